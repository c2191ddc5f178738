#include "physics/motion/move.hpp"

#include <cmath>
#include <tuple>

#include "base/arithmetic.hpp"
#include "physics/motion/clip.hpp"
#include "physics/motion/touch.hpp"

namespace tntaim {
namespace {

Vec3 wanted_way(Body& body) {
  const Vec3 v = body.velocity;
  if (body.stuck == Stuck::no) {
    return v;
  }
  const Vec3 scale = body.stuck == Stuck::cobweb ? Vec3{0.25, 0.05F, 0.25} : Vec3{0.9F, 1.5, 0.9F};
  body.stuck = Stuck::no;
  body.velocity = {};
  return {v.x * scale.x, v.y * scale.y, v.z * scale.z};
}

/// A wide sweep in a world that is still being copied would ask for every column under it.
Features survey_sweep(Stage& stage, const Body& body, Vec3 way) {
  const CellRange cells = grown(cells_of(stretched(body.box, way)), 1);
  if (stage.terrain.all_known() || is_small_sweep(cells)) {
    return stage.terrain.survey(cells);
  }
  Features nearby = 0;
  Box box = body.box;
  for (const int axis : axis_order(way, stage.rules)) {
    Vec3 leg;
    leg[axis] = way[axis];
    nearby |= stage.terrain.survey(grown(cells_of(stretched(box, leg)), 1));
    box = shifted(box, leg);
  }
  // Once a leg can be cut short, the next may run anywhere in the sweep.
  const bool may_turn = has(nearby, feature::shape) || body.box.lo.y + way.y < stage.arena.ground;
  return may_turn ? nearby | feature::shape | feature::oversized | feature::special | feature::fluid
                  : nearby;
}

bool is_applied(const Rules& rules, Vec3 wanted, Vec3 achieved) {
  const double square = dot(achieved, achieved);
  return square > epsilon || rules.tiny_moves == TinyMoves::kept ||
         (rules.tiny_moves == TinyMoves::dropped_if_clipped &&
          dot(wanted, wanted) - square < epsilon);
}

void displace(const Rules& rules, Body& body, Vec3 way) {
  if (rules.box_is_state) {
    body.box = shifted(body.box, way);
    body.position = feet_of(body.box);
  } else {
    body.position = body.position + way;
    body.box = box_at(body.kind, body.position);
  }
}

/// Zero in the game itself.
double rebound(const Rules& rules, double speed) {
  const double back = -speed * rules.restitution;
  return back == 0 || std::abs(back) < rules.rest_speed ? 0 : back;
}

void stop_at_walls(const Rules& rules, Vec3& v, Vec3 wanted, Vec3 achieved) {
  const auto clipped = [&](int axis) {
    return rules.wall_stop == WallStop::each_axis_tolerant
               ? std::abs(achieved[axis] - wanted[axis]) >= double{1e-5F}
               : achieved[axis] != wanted[axis];
  };
  if (clipped(2)) {
    v.z = rebound(rules, v.z);
  }
  if (clipped(0) && !(rules.wall_stop == WallStop::corner_keeps_x && clipped(2))) {
    v.x = rebound(rules, v.x);
  }
}

/// The column of the block that the body rests on, or else the one under its middle.
Cell support_column(Stage& stage, const Body& body, Features nearby) {
  Cell nearest = cell_at(body.position);
  if (!stage.rules.support_is_block_rested_on || !body.grounded) {
    return nearest;
  }
  const Box& box = body.box;
  gather_obstacles(stage, body,
                   {{box.lo.x, box.lo.y - 1e-6, box.lo.z}, {box.hi.x, box.lo.y, box.hi.z}}, nearby);
  double least = std::numeric_limits<double>::infinity();
  for (const auto& [cell, block] : stage.obstacles) {
    const Vec3 apart = corner_of(cell) + Vec3{0.5, 0.5, 0.5} - body.position;
    const double square = dot(apart, apart);
    if (square < least || (square == least && std::tie(nearest.y, nearest.z, nearest.x) <
                                                  std::tie(cell.y, cell.z, cell.x))) {
      least = square;
      nearest = cell;
    }
  }
  return nearest;
}

/// Blocks under the ground's top are part of the ground.
Behaviour behaviour_under(Stage& stage, const Body& body, Cell column, double depth) {
  const Cell cell{column.x, floor_to_int(body.position.y - depth), column.z};
  return cell.y + 1 < stage.arena.ground ? Behaviour::plain : stage.terrain.at(cell).behaviour;
}

/// Absent if that block does not bounce.
std::optional<double> bounce(const Rules& rules, Behaviour support, const Body& body,
                             double achieved) {
  const bool slime = support == Behaviour::slime;
  if (!slime && !(support == Behaviour::bed && rules.beds_bounce)) {
    return std::nullopt;
  }
  const double vy = body.velocity.y;
  if (rules.bounce == Bounce::restitution) {
    if (!body.grounded || !(-vy > rules.gravity)) {
      return 0;
    }
    const double share = achieved / vy;
    const double kept = slime ? double{0.8F} : as_float(0.75 * 0.8F);
    return (((share * rules.gravity) - vy) * (1 + (share * (double{0.98F} - 1)))) * kept;
  }
  if (!(vy < 0)) {
    return vy;
  }
  if (!slime) {
    return (-vy * 0.66F) * 0.8;
  }
  return rules.bounce == Bounce::full ? -vy : -vy * 0.8;
}

void scale_sideways(Vec3& v, double by) {
  v.x *= by;
  v.z *= by;
}

void slow_on_slime(const Rules& rules, Body& body, Behaviour support) {
  const double speed = std::abs(body.velocity.y);
  if (rules.slime_slows && body.grounded && support == Behaviour::slime && speed < 0.1) {
    scale_sideways(body.velocity, 0.4 + (speed * 0.2));
  }
}

void apply_speed_factor(Stage& stage, Body& body, Cell column) {
  const auto slows = [](Behaviour block) {
    return block == Behaviour::soul_sand || block == Behaviour::honey;
  };
  const Block& inside = stage.terrain.at(cell_at(body.position));
  const double depth = stage.rules.support_is_block_rested_on ? double{0.500001F} : 0.5000001;
  if (!stage.rules.soul_sand_slows_per_cell &&
      (slows(inside.behaviour) ||
       (!inside.open_water && slows(behaviour_under(stage, body, column, depth))))) {
    scale_sideways(body.velocity, 0.4F);
  }
}

}  // namespace

Moved move(Stage& stage, Body& body) {
  const Rules& rules = stage.rules;
  const Vec3 wanted = wanted_way(body);
  const Box start = body.box;
  Moved moved{.nearby = survey_sweep(stage, body, wanted)};
  const bool unhindered = !has(moved.nearby, feature::shape) && !rules.single_axis_clips_locally &&
                          start.lo.y + std::min(wanted.y, 0.0) >= stage.arena.ground;
  const Vec3 achieved = unhindered ? wanted : clip(stage, body, wanted, moved.nearby);
  const bool applied = is_applied(rules, wanted, achieved);
  if (applied) {
    displace(rules, body, achieved);
  }

  const bool clipped_y = achieved.y != wanted.y;
  body.grounded = clipped_y && wanted.y < 0;
  body.fallen = body.grounded ? 0 : body.fallen - static_cast<float>(std::min(achieved.y, 0.0));
  moved.achieved = achieved;
  stop_at_walls(rules, body.velocity, wanted, achieved);

  const bool special = has(moved.nearby, feature::special);
  const Cell column = special ? support_column(stage, body, moved.nearby) : Cell{};
  const Behaviour support = special ? behaviour_under(stage, body, column, 0.2F) : Behaviour::plain;
  if (clipped_y) {
    const std::optional<double> bounced = bounce(rules, support, body, achieved.y);
    body.velocity.y = bounced ? *bounced : rebound(rules, body.velocity.y);
    moved.rebounded = !bounced && body.velocity.y > 0;
  }
  if (special) {
    if (rules.speed_factor_first) {
      apply_speed_factor(stage, body, column);
    }
    slow_on_slime(rules, body, support);
    touch_blocks(stage, body, start, wanted, applied ? achieved : Vec3{});
    if (!rules.speed_factor_first) {
      apply_speed_factor(stage, body, column);
    }
  }
  return moved;
}

}  // namespace tntaim
