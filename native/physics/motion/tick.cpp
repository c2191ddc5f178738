#include "physics/motion/tick.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/motion/currents.hpp"
#include "physics/motion/move.hpp"
#include "physics/motion/touch.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

void cap_speed(const Rules& rules, Vec3& v) {
  if (rules.max_speed) {
    const double speed = std::sqrt(dot(v, v));
    if (speed > *rules.max_speed) {
      v = v * (*rules.max_speed / speed);
    }
  }
}

bool left_world(Stage& stage, const Body& body) {
  const Vec3& at = body.position;
  const bool left = std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) > limits::coordinate;
  if (left && stage.notes != nullptr) {
    stage.notes->left_world();
  }
  return left;
}

Moved fall(Stage& stage, Body& body) {
  body.velocity.y -= stage.rules.gravity;
  cap_speed(stage.rules, body.velocity);
  return move(stage, body);
}

void rub_on_ground(const Rules& rules, Vec3& v) {
  v = {v.x * rules.ground_factor, v.y * -0.5, v.z * rules.ground_factor};
}

/// The velocity after a tick on a plain floor.
Vec3 coasted(const Rules& rules, Vec3 v) {
  v = Vec3{v.x, 0, v.z} * rules.drag;
  rub_on_ground(rules, v);
  return v;
}

/// Whether every later tick is like this one: a move too small to be applied, and too slow for a
/// wall to stop, with no block or current acting.
bool only_coasts(const Rules& rules, const Body& before, const Body& after, const Moved& moved) {
  constexpr double too_slow_for_walls = 9e-6;
  const Vec3& v = before.velocity;
  return rules.wall_stop == WallStop::each_axis_tolerant && rules.tiny_moves != TinyMoves::kept &&
         !rules.modified && before.stuck == Stuck::no && after.grounded &&
         !has(moved.nearby, feature::special) && v.y == 0 &&
         std::max({std::abs(v.x), std::abs(v.z), std::abs(moved.achieved.y)}) <
             too_slow_for_walls &&
         same_bits(after.velocity, coasted(rules, v));
}

bool is_above(const Body& body, std::optional<double> limit) {
  return limit && body.position.y > *limit;
}

bool is_in_height(const Arena& arena, Cell cell) {
  return cell.y >= arena.height.min && cell.y < arena.height.max;
}

/// Absent while a moving piston holds it.
std::optional<Event> settle_sand(Stage& stage, Cell cell, bool needs_support) {
  const Block& block = stage.terrain.at(cell);
  if (block.name() == "moving_piston") {
    return std::nullopt;
  }
  const bool supported = !needs_support || cell.y - 1 < stage.arena.ground ||
                         !stage.terrain.at(above(cell, -1)).replaceable;
  return block.replaceable && supported && is_in_height(stage.arena, cell) ? Event::land
                                                                           : Event::broke;
}

/// The cell of water in which concrete powder turns solid, after a move from `start`.
std::optional<Cell> hardening_cell(Stage& stage, const Body& body, Vec3 start) {
  if (dot(body.velocity, body.velocity) > 1 &&
      has(stage.terrain.survey_along(start, body.position, 1), feature::fluid)) {
    if (const auto source = water_source_along(stage, start, body.position)) {
      return source;
    }
  }
  const Cell cell = cell_at(body.position);
  return stage.terrain.at(cell).fluid == Fluid::water ? std::optional(cell) : std::nullopt;
}

void wet_pearl(Stage& stage, Body& body) {
  body.in_water = has(stage.terrain.survey(grown(cells_of(body.box), 1)), feature::fluid) &&
                  enter_fluids(stage, body, true);
}

void drag_pearl(const Rules& rules, Body& body) {
  body.velocity = body.velocity * (body.in_water ? rules.pearl_water_drag : rules.pearl_drag);
}

void put_pearl(Body& body, Vec3 position) {
  body.position = position;
  body.box = box_at(EntityKind::pearl, position);
}

struct PearlWay {
  Features nearby = 0;
  std::optional<RayHit> hit{};
};

PearlWay trace_pearl(Stage& stage, Body& body) {
  cap_speed(stage.rules, body.velocity);
  const Vec3 to = body.position + body.velocity;
  // The walk stretches a ray by 1e-7 of its length, which is far at a pearl cannon's speeds.
  const double stretch =
      epsilon * (std::abs(body.velocity.x) + std::abs(body.velocity.y) + std::abs(body.velocity.z));
  PearlWay way{.nearby = stage.terrain.survey_along(body.position, to, 1.5 + stretch)};
  if (has(way.nearby, feature::shape)) {
    way.hit = cast_ray(stage, body, body.position, to);
  } else if (std::min(body.position.y, to.y) < stage.arena.ground) {
    way.hit = cast_at_ground(stage, body.position, to);
  }
  if (stage.notes != nullptr && way.hit && way.hit->cell) {
    stage.notes->relied_on(*way.hit->cell, stage.terrain.at(*way.hit->cell));
  }
  return way;
}

bool tick_pearl_moving_first(Stage& stage, Body& body) {
  wet_pearl(stage, body);
  const PearlWay way = trace_pearl(stage, body);
  const bool special = has(way.nearby, feature::special);
  if (special && stage.notes != nullptr) {
    note_passed_blocks(stage, body, body.box, {},
                       way.hit ? way.hit->point - body.position : body.velocity);
  }
  if (way.hit) {
    put_pearl(body, way.hit->point);
    return true;
  }
  if (special && stage.rules.pearl_touches_blocks) {
    touch_in_place(stage, body);
  }
  put_pearl(body, body.position + body.velocity);
  drag_pearl(stage.rules, body);
  body.velocity.y -= stage.rules.pearl_gravity;
  return false;
}

bool tick_pearl_moving_last(Stage& stage, Body& body, bool first_tick) {
  if (first_tick && stage.rules.pearl_touches_blocks) {
    touch_bubbles(stage, body);
  }
  body.velocity.y -= stage.rules.pearl_gravity;
  drag_pearl(stage.rules, body);
  const PearlWay way = trace_pearl(stage, body);
  const Box start = body.box;
  const Vec3 from = body.position;
  put_pearl(body, way.hit ? way.hit->point : from + body.velocity);
  if (has(way.nearby, feature::special) && stage.rules.pearl_touches_blocks) {
    touch_blocks(stage, body, start, body.velocity, body.position - from);
  }
  body.in_water = has(way.nearby, feature::fluid) && enter_fluids(stage, body, true);
  return way.hit.has_value();
}

}  // namespace

Ticked tick_tnt(Stage& stage, Body& body, Rest& rest, bool bursts) {
  const Rules& rules = stage.rules;
  if (rest.revision == stage.terrain.revision() && !bursts &&
      (stage.notes == nullptr || !stage.notes->has_doubts())) {
    if (rest.coasting) {
      body.velocity = coasted(rules, body.velocity);
    }
    return {};
  }
  const Body before = body;
  const Moved moved = fall(stage, body);
  if (is_above(body, rules.tnt_height_limit) || left_world(stage, body)) {
    return {.end = Event::removed};
  }
  body.velocity = body.velocity * rules.drag;
  if (body.grounded && !moved.rebounded) {
    rub_on_ground(rules, body.velocity);
  }
  if (bursts) {
    return {.end = Event::explode};
  }
  if (has(moved.nearby, feature::fluid) && enter_fluids(stage, body, rules.currents_push_tnt)) {
    body.fallen = 0;
  }
  if (stage.tuned && body.position == before.position) {
    const bool still = same_bits(before, body);
    if (still || only_coasts(rules, before, body, moved)) {
      rest = {stage.terrain.revision(), !still};
    }
  }
  return {};
}

Ticked tick_sand(Stage& stage, Body& body, int age, bool hardens) {
  constexpr int longest_fall = 600;
  constexpr int longest_fall_outside = 100;
  const Rules& rules = stage.rules;
  const Vec3 start = body.position;
  const Moved moved = fall(stage, body);
  if (is_above(body, rules.sand_height_limit) || left_world(stage, body)) {
    return {.end = Event::removed};
  }
  if (rules.sand_drag_before_landing) {
    body.velocity = body.velocity * rules.drag;
  }
  const std::optional<Cell> water = hardens ? hardening_cell(stage, body, start) : std::nullopt;
  Ticked ticked{.cell = water.value_or(cell_at(body.position)), .wet = water.has_value()};
  if (ticked.wet || (body.grounded && !moved.rebounded)) {
    rub_on_ground(rules, body.velocity);
    ticked.end = settle_sand(stage, ticked.cell, !ticked.wet);
  } else if (age > longest_fall ||
             (age > longest_fall_outside && !is_in_height(stage.arena, ticked.cell))) {
    ticked.end = Event::broke;
  }
  if (!rules.sand_drag_before_landing) {
    body.velocity = body.velocity * rules.drag;
  }
  return ticked;
}

Ticked tick_pearl(Stage& stage, Body& body, bool first_tick) {
  const bool hit = stage.rules.pearl_moves_after_drag
                       ? tick_pearl_moving_last(stage, body, first_tick)
                       : tick_pearl_moving_first(stage, body);
  if (hit) {
    return {.end = Event::hit};
  }
  if (body.position.y < stage.arena.height.min - void_depth || left_world(stage, body)) {
    return {.end = Event::removed};
  }
  return {};
}

}  // namespace tntaim
