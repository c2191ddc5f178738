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

bool left_world(RunContext& context, const Motion& motion) {
  const Vec3& at = motion.position;
  const bool left = std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) > limits::coordinate;
  if (left && context.warnings != nullptr) {
    context.warnings->left_world();
  }
  return left;
}

Moved fall(RunContext& context, Motion& motion) {
  motion.velocity.y -= context.rules.gravity;
  cap_speed(context.rules, motion.velocity);
  return move(context, motion);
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
bool only_coasts(const Rules& rules, const Motion& before, const Motion& after,
                 const Moved& moved) {
  constexpr double too_slow_for_walls = 9e-6;
  const Vec3& v = before.velocity;
  return rules.wall_stop == WallStop::each_axis_tolerant && rules.tiny_moves != TinyMoves::kept &&
         !rules.modified && before.stuck == Stuck::no && after.grounded &&
         !has(moved.nearby, feature::special) && v.y == 0 &&
         std::max({std::abs(v.x), std::abs(v.z), std::abs(moved.achieved.y)}) <
             too_slow_for_walls &&
         same_bits(after.velocity, coasted(rules, v));
}

bool is_above(const Motion& motion, std::optional<double> limit) {
  return limit && motion.position.y > *limit;
}

bool is_in_height(const RunSetup& setup, Cell cell) {
  return cell.y >= setup.height.min && cell.y < setup.height.max;
}

/// Absent while a moving piston holds it.
std::optional<Event> settle_sand(RunContext& context, Cell cell, bool needs_support) {
  const Block& block = context.level.at(cell);
  if (block.name() == "moving_piston") {
    return std::nullopt;
  }
  const bool supported = !needs_support || cell.y - 1 < context.setup.ground ||
                         !context.level.at(above(cell, -1)).replaceable;
  return block.replaceable && supported && is_in_height(context.setup, cell) ? Event::land
                                                                             : Event::broke;
}

/// The cell of water in which concrete powder turns solid, after a move from `start`.
std::optional<Cell> hardening_cell(RunContext& context, const Motion& motion, Vec3 start) {
  if (dot(motion.velocity, motion.velocity) > 1 &&
      has(context.level.survey_along(start, motion.position, 1), feature::fluid)) {
    if (const auto source = water_source_along(context, start, motion.position)) {
      return source;
    }
  }
  const Cell cell = cell_at(motion.position);
  return context.level.at(cell).fluid == Fluid::water ? std::optional(cell) : std::nullopt;
}

void wet_pearl(RunContext& context, Motion& motion) {
  motion.in_water = has(context.level.survey(grown(cells_of(motion.box), 1)), feature::fluid) &&
                    enter_fluids(context, motion, true);
}

void drag_pearl(const Rules& rules, Motion& motion) {
  motion.velocity = motion.velocity * (motion.in_water ? rules.pearl_water_drag : rules.pearl_drag);
}

void put_pearl(Motion& motion, Vec3 position) {
  motion.position = position;
  motion.box = box_at(EntityKind::pearl, position);
}

struct PearlWay {
  Features nearby = 0;
  std::optional<RayHit> hit{};
};

PearlWay trace_pearl(RunContext& context, Motion& motion) {
  cap_speed(context.rules, motion.velocity);
  const Vec3 to = motion.position + motion.velocity;
  // The walk stretches a ray by 1e-7 of its length, which is far at a pearl cannon's speeds.
  const double stretch = epsilon * (std::abs(motion.velocity.x) + std::abs(motion.velocity.y) +
                                    std::abs(motion.velocity.z));
  PearlWay way{.nearby = context.level.survey_along(motion.position, to, 1.5 + stretch)};
  if (has(way.nearby, feature::shape)) {
    way.hit = cast_ray(context, motion, motion.position, to);
  } else if (std::min(motion.position.y, to.y) < context.setup.ground) {
    way.hit = cast_at_ground(context, motion.position, to);
  }
  if (context.warnings != nullptr && way.hit && way.hit->cell) {
    context.warnings->relied_on(*way.hit->cell, context.level.at(*way.hit->cell));
  }
  return way;
}

bool tick_pearl_moving_first(RunContext& context, Motion& motion) {
  wet_pearl(context, motion);
  const PearlWay way = trace_pearl(context, motion);
  const bool special = has(way.nearby, feature::special);
  if (special && context.warnings != nullptr) {
    warn_of_passed_blocks(context, motion, motion.box, {},
                          way.hit ? way.hit->point - motion.position : motion.velocity);
  }
  if (way.hit) {
    put_pearl(motion, way.hit->point);
    return true;
  }
  if (special && context.rules.pearl_touches_blocks) {
    touch_in_place(context, motion);
  }
  put_pearl(motion, motion.position + motion.velocity);
  drag_pearl(context.rules, motion);
  motion.velocity.y -= context.rules.pearl_gravity;
  return false;
}

bool tick_pearl_moving_last(RunContext& context, Motion& motion, bool first_tick) {
  if (first_tick && context.rules.pearl_touches_blocks) {
    touch_bubbles(context, motion);
  }
  motion.velocity.y -= context.rules.pearl_gravity;
  drag_pearl(context.rules, motion);
  const PearlWay way = trace_pearl(context, motion);
  const Box start = motion.box;
  const Vec3 from = motion.position;
  put_pearl(motion, way.hit ? way.hit->point : from + motion.velocity);
  if (has(way.nearby, feature::special) && context.rules.pearl_touches_blocks) {
    touch_blocks(context, motion, start, motion.velocity, motion.position - from);
  }
  motion.in_water = has(way.nearby, feature::fluid) && enter_fluids(context, motion, true);
  return way.hit.has_value();
}

}  // namespace

Ticked tick_tnt(RunContext& context, Motion& motion, Rest& rest, bool bursts) {
  const Rules& rules = context.rules;
  if (rest.revision == context.level.revision() && !bursts &&
      (context.warnings == nullptr || !context.warnings->has_doubts())) {
    if (rest.coasting) {
      motion.velocity = coasted(rules, motion.velocity);
    }
    return {};
  }
  const Motion before = motion;
  const Moved moved = fall(context, motion);
  if (is_above(motion, rules.tnt_height_limit) || left_world(context, motion)) {
    return {.end = Event::removed};
  }
  motion.velocity = motion.velocity * rules.drag;
  if (motion.grounded && !moved.rebounded) {
    rub_on_ground(rules, motion.velocity);
  }
  if (bursts) {
    return {.end = Event::explode};
  }
  if (has(moved.nearby, feature::fluid) && enter_fluids(context, motion, rules.currents_push_tnt)) {
    motion.fallen = 0;
  }
  if (context.use_shortcuts && motion.position == before.position) {
    const bool still = same_bits(before, motion);
    if (still || only_coasts(rules, before, motion, moved)) {
      rest = {context.level.revision(), !still};
    }
  }
  return {};
}

Ticked tick_sand(RunContext& context, Motion& motion, int age, bool hardens) {
  constexpr int longest_fall = 600;
  constexpr int longest_fall_outside = 100;
  const Rules& rules = context.rules;
  const Vec3 start = motion.position;
  const Moved moved = fall(context, motion);
  if (is_above(motion, rules.sand_height_limit) || left_world(context, motion)) {
    return {.end = Event::removed};
  }
  if (rules.sand_drag_before_landing) {
    motion.velocity = motion.velocity * rules.drag;
  }
  const std::optional<Cell> water = hardens ? hardening_cell(context, motion, start) : std::nullopt;
  Ticked ticked{.cell = water.value_or(cell_at(motion.position)), .wet = water.has_value()};
  if (ticked.wet || (motion.grounded && !moved.rebounded)) {
    rub_on_ground(rules, motion.velocity);
    ticked.end = settle_sand(context, ticked.cell, !ticked.wet);
  } else if (age > longest_fall ||
             (age > longest_fall_outside && !is_in_height(context.setup, ticked.cell))) {
    ticked.end = Event::broke;
  }
  if (!rules.sand_drag_before_landing) {
    motion.velocity = motion.velocity * rules.drag;
  }
  return ticked;
}

Ticked tick_pearl(RunContext& context, Motion& motion, bool first_tick) {
  const bool hit = context.rules.pearl_moves_after_drag
                       ? tick_pearl_moving_last(context, motion, first_tick)
                       : tick_pearl_moving_first(context, motion);
  if (hit) {
    return {.end = Event::hit};
  }
  if (motion.position.y < context.setup.height.min - void_depth || left_world(context, motion)) {
    return {.end = Event::removed};
  }
  return {};
}

}  // namespace tntaim
