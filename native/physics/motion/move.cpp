#include "physics/motion/move.hpp"

#include <cmath>
#include <tuple>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/motion/clip.hpp"
#include "physics/motion/touch.hpp"

namespace tntaim {
namespace {

Vec3 wanted_way(Motion& motion, Vec3 v) {
  if (motion.stuck == Stuck::no) {
    return v;
  }
  const Vec3 scale =
      motion.stuck == Stuck::cobweb ? Vec3{0.25, 0.05F, 0.25} : Vec3{0.9F, 1.5, 0.9F};
  motion.stuck = Stuck::no;
  motion.velocity = {};
  return {v.x * scale.x, v.y * scale.y, v.z * scale.z};
}

/// A wide sweep in a world that is still being copied would ask for every column under it.
Features survey_sweep(RunContext& context, const Motion& motion, Vec3 way) {
  const CellRange cells = grown(cells_of(stretched(motion.box, way)), 1);
  if (context.level.all_known() || is_small_sweep(cells)) {
    return context.level.survey(cells);
  }
  Features nearby = 0;
  Box box = motion.box;
  for (const int axis : axis_order(way, context.rules)) {
    Vec3 leg;
    leg[axis] = way[axis];
    nearby |= context.level.survey(grown(cells_of(stretched(box, leg)), 1));
    box = shifted(box, leg);
  }
  // Once a leg can be cut short, the next may run anywhere in the sweep.
  const bool may_turn =
      has(nearby, feature::shape) || motion.box.lo.y + way.y < context.setup.ground;
  return may_turn ? nearby | feature::shape | feature::oversized | feature::special | feature::fluid
                  : nearby;
}

/// How far an entity gets where no block is near. Absent where the finer points of `clip` may
/// matter: for a tiny or a huge way, under the ground, and near the world border.
std::optional<Vec3> way_over_ground(const RunContext& context, const Motion& motion, Vec3 way) {
  constexpr double huge = 500;
  const auto is_usual = [](double part) {
    return part == 0 || (std::abs(part) >= epsilon && std::abs(part) < huge);
  };
  const double gap = context.setup.ground - motion.box.lo.y;
  const bool lands = motion.box.lo.y + way.y < context.setup.ground;
  const Vec3 achieved{way.x, lands ? std::max(way.y, gap) : way.y, way.z};
  const bool plain = gap <= 0 && is_usual(way.x) && is_usual(way.y) && is_usual(way.z) &&
                     is_usual(achieved.y) &&
                     std::max(std::abs(motion.position.x), std::abs(motion.position.z)) <
                         world_border - (2 * huge);
  return plain ? std::optional(achieved) : std::nullopt;
}

bool is_applied(const Rules& rules, Vec3 wanted, Vec3 achieved) {
  const double square = dot(achieved, achieved);
  return square > epsilon || rules.tiny_moves == TinyMoves::kept ||
         (rules.tiny_moves == TinyMoves::dropped_if_clipped &&
          dot(wanted, wanted) - square < epsilon);
}

void displace(const Rules& rules, Motion& motion, Vec3 way) {
  if (rules.box_is_state) {
    motion.box = shifted(motion.box, way);
    motion.position = feet_of(motion.box);
  } else {
    motion.position = motion.position + way;
    motion.box = box_at(motion.kind, motion.position);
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

/// Of the blocks within 1e-6 under that box, the one whose centre is nearest the feet.
std::optional<Cell> nearest_under(RunContext& context, const Motion& motion, const Box& box,
                                  Features nearby) {
  const Box sliver{{box.lo.x, box.lo.y - 1e-6, box.lo.z}, {box.hi.x, box.lo.y, box.hi.z}};
  std::optional<Cell> nearest;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](Cell cell) {
    const Vec3 apart = corner_of(cell) + Vec3{0.5, 0.5, 0.5} - motion.position;
    const double square = dot(apart, apart);
    if (square < least || (square == least && std::tie(nearest->y, nearest->z, nearest->x) <
                                                  std::tie(cell.y, cell.z, cell.x))) {
      least = square;
      nearest = cell;
    }
  };
  gather_obstacles(context, motion, sliver, nearby);
  for (const Obstacle& obstacle : context.obstacles) {
    consider(obstacle.cell);
  }
  if (sliver.lo.y < context.setup.ground) {
    const int y = ground_layer(context.setup);
    const auto last = [](double high) { return -floor_to_int(-high) - 1; };
    for_each_cell(
        {{floor_to_int(box.lo.x), y, floor_to_int(box.lo.z)}, {last(box.hi.x), y, last(box.hi.z)}},
        consider);
  }
  return nearest;
}

/// The block that a grounded entity rests on; or, if it has just left it, the one behind.
std::optional<Cell> find_support(RunContext& context, Motion& motion, const Moved& moved,
                                 bool applied) {
  if (!context.rules.support_is_block_rested_on || !motion.grounded) {
    motion.lacked_support = false;
    return std::nullopt;
  }
  // What stopped the fall is then sure to be found, and only a special block matters.
  const bool reached_it = applied || std::abs(moved.achieved.y) < 5e-7;
  if (reached_it && !motion.lacked_support && !has(moved.nearby, feature::special)) {
    return std::nullopt;
  }
  std::optional<Cell> found = nearest_under(context, motion, motion.box, moved.nearby);
  if (!found && !motion.lacked_support) {
    const Box behind = shifted(motion.box, {-moved.achieved.x, 0, -moved.achieved.z});
    found = nearest_under(context, motion, behind, moved.nearby);
  }
  motion.lacked_support = !found;
  return found;
}

/// A fast move through water, a ladder or the like starts the count of the fall anew.
void break_fall(RunContext& context, Motion& motion, Vec3 way) {
  const Rules& rules = context.rules;
  if (rules.fall_reset == FallReset::never || motion.fallen == 0 || dot(way, way) < 1) {
    return;
  }
  const double size = std::sqrt(dot(way, way));
  const Vec3 ray =
      rules.fall_reset == FallReset::eight_blocks ? (way / size) * std::min(size, 8.0) : way;
  if (meets_fall_breaker(context, motion.position, motion.position + ray)) {
    motion.fallen = 0;
  }
}

void count_fall(const Rules& rules, Motion& motion, double rise) {
  if (motion.grounded) {
    motion.fallen = 0;
  } else if (rise < 0 && (rules.falls_count_in_water || !motion.in_water)) {
    const double sum = motion.fallen - as_float(rise);
    motion.fallen = rules.float_fall_distance ? as_float(sum) : sum;
  }
}

/// Blocks under the ground's top are part of the ground.
Behaviour behaviour_under(RunContext& context, const Motion& motion, Cell column, double depth) {
  const Cell cell{column.x, floor_to_int(motion.position.y - depth), column.z};
  return cell.y + 1 < context.setup.ground ? Behaviour::plain : context.level.at(cell).behaviour;
}

/// Absent if that block does not bounce.
std::optional<double> bounce(const Rules& rules, Behaviour support, const Motion& motion,
                             double achieved) {
  const bool slime = support == Behaviour::slime;
  if (!slime && !(support == Behaviour::bed && rules.beds_bounce)) {
    return std::nullopt;
  }
  const double vy = motion.velocity.y;
  if (rules.bounce == Bounce::restitution) {
    const bool fast_enough = rules.bounces_at_gravity ? -vy >= rules.gravity : -vy > rules.gravity;
    if (!motion.grounded || !fast_enough) {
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

void slow_on_slime(const Rules& rules, Motion& motion, Behaviour support) {
  const double speed = std::abs(motion.velocity.y);
  if (rules.slime_slows && motion.grounded && support == Behaviour::slime && speed < 0.1) {
    scale_sideways(motion.velocity, 0.4 + (speed * 0.2));
  }
}

void apply_speed_factor(RunContext& context, Motion& motion, Cell column) {
  const auto slows = [](Behaviour block) {
    return block == Behaviour::soul_sand || block == Behaviour::honey;
  };
  const Block& inside = context.level.at(cell_at(motion.position));
  const double depth = context.rules.support_is_block_rested_on ? double{0.500001F} : 0.5000001;
  if (!context.rules.soul_sand_slows_per_cell &&
      (slows(inside.behaviour) ||
       (!inside.open_water && slows(behaviour_under(context, motion, column, depth))))) {
    scale_sideways(motion.velocity, 0.4F);
  }
}

Moved move_by(RunContext& context, Motion& motion, Vec3 wanted) {
  const Rules& rules = context.rules;
  const Vec3 start = motion.position;
  Moved moved{.nearby = survey_sweep(context, motion, wanted)};
  const std::optional<Vec3> plain =
      has(moved.nearby, feature::shape) ? std::nullopt : way_over_ground(context, motion, wanted);
  const Vec3 achieved = plain ? *plain : clip(context, motion, wanted, moved.nearby);
  const bool applied = is_applied(rules, wanted, achieved);
  if (applied) {
    if (has(context.setup.world.data().features, feature::powder_snow) &&
        has(moved.nearby, feature::shape | feature::fluid)) {
      break_fall(context, motion, achieved);
    }
    displace(rules, motion, achieved);
  }

  const bool clipped_y = achieved.y != wanted.y;
  motion.grounded = clipped_y && wanted.y < 0;
  moved.achieved = achieved;
  context.support = find_support(context, motion, moved, applied);
  const Cell column = context.support.value_or(cell_at(motion.position));
  count_fall(rules, motion, achieved.y);
  stop_at_walls(rules, motion.velocity, wanted, achieved);

  const bool special = has(moved.nearby, feature::special) || context.tells_touches;
  const Behaviour support =
      special ? behaviour_under(context, motion, column, 0.2F) : Behaviour::plain;
  if (clipped_y) {
    const std::optional<double> bounced = bounce(rules, support, motion, achieved.y);
    motion.velocity.y = bounced ? *bounced : rebound(rules, motion.velocity.y);
    moved.rebounded = !bounced && motion.velocity.y > 0;
  }
  if (special) {
    if (rules.speed_factor_first) {
      apply_speed_factor(context, motion, column);
    }
    slow_on_slime(rules, motion, support);
    touch_blocks(context, motion, start, wanted);
    if (!rules.speed_factor_first) {
      apply_speed_factor(context, motion, column);
    }
  }
  return moved;
}

}  // namespace

Moved move(RunContext& context, Motion& motion) {
  return move_by(context, motion, wanted_way(motion, motion.velocity));
}

void shove(RunContext& context, Motion& motion, Vec3 way) {
  if (way != Vec3{}) {
    const Vec3 scaled = wanted_way(motion, way);
    move_by(context, motion, context.rules.machinery.cobweb_scales_shove ? scaled : way);
  } else if (context.rules.touched_cells != TouchedCells::final_box) {
    const Cell column = context.support.value_or(cell_at(motion.position));
    slow_on_slime(context.rules, motion, behaviour_under(context, motion, column, 0.2F));
    touch_blocks(context, motion, motion.position);
  }
}

}  // namespace tntaim
