#include "physics/motion/tick.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/motion/currents.hpp"
#include "physics/motion/move.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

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
         !rules.modified && before.lacked_support == after.lacked_support &&
         before.in_water == after.in_water && before.stuck == Stuck::no && after.grounded &&
         !has(moved.nearby, feature::special) && v.y == 0 &&
         std::max({std::abs(v.x), std::abs(v.z), std::abs(moved.achieved.y)}) <
             too_slow_for_walls &&
         same_bits(after.velocity, coasted(rules, v));
}

bool still_rests(const Level& level, const Motion& motion, Rest& rest) {
  if (rest.revision != level.revision() && rest.revision != 0) {
    const bool same = level.same_shapes(rest.revision, grown(cells_of(motion.box), 2));
    rest.revision = same ? level.revision() : 0;
  }
  return rest.revision != 0;
}

bool is_above(const Motion& motion, std::optional<double> limit) {
  return limit && motion.position.y > *limit;
}

bool is_in_height(const RunSetup& setup, Cell cell) {
  return cell.y >= setup.height.min && cell.y < setup.height.max;
}

/// Sand cannot rest on that cell.
bool is_gap(RunContext& context, Cell cell) {
  return cell.y >= context.setup.ground && *context.level.at(cell).sand_falls_through;
}

/// Old sand breaks here, which takes in the world's lowest row.
bool is_outside_for_sand(const RunSetup& setup, Cell cell) {
  return cell.y <= setup.height.min ||
         cell.y >= setup.height.max + (setup.rules.sand_lasts_on_world_top ? 1 : 0);
}

/// Absent while a moving piston holds it.
std::optional<Event> settle_sand(RunContext& context, Cell cell, bool needs_support) {
  const Block& block = context.level.at(cell);
  if (block.name() == "moving_piston") {
    return std::nullopt;
  }
  const bool supported = !needs_support || !is_gap(context, above(cell, -1));
  return block.replaceable && supported && is_in_height(context.setup, cell) ? Event::land
                                                                             : Event::broke;
}

/// The cell of water in which concrete powder turns solid, after a move from `start`.
std::optional<Cell> hardening_cell(RunContext& context, const Motion& motion, Vec3 start) {
  if (dot(motion.velocity, motion.velocity) > 1 &&
      has(context.level.survey_along(start, motion.position, 1), feature::fluid)) {
    if (const auto source = water_along(context, motion, start, motion.position)) {
      return source;
    }
  }
  const Cell cell = cell_at(motion.position);
  return context.level.at(cell).fluid == Fluid::water ? std::optional(cell) : std::nullopt;
}

}  // namespace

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

Ticked tick_tnt(RunContext& context, Motion& motion, Rest& rest, bool bursts) {
  const Rules& rules = context.rules;
  if (!bursts && still_rests(context.level, motion, rest) &&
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
  motion.in_water =
      has(moved.nearby, feature::fluid) && enter_fluids(context, motion, rules.currents_push_tnt);
  if (motion.in_water) {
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

bool tick_tnt_on(RunContext& context, Motion& motion, Rest& rest, int ticks) {
  for (; ticks > 0 && !still_rests(context.level, motion, rest); --ticks) {
    if (tick_tnt(context, motion, rest, false).end) {
      return false;
    }
  }
  Vec3 velocity = motion.velocity;
  for (; ticks > 0 && rest.coasting; --ticks) {
    velocity = coasted(context.rules, velocity);
  }
  motion.velocity = velocity;
  return true;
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
  if (rules.sand_flies_on_over_gaps && motion.grounded && !ticked.wet &&
      is_gap(context, cell_at(motion.position - Vec3{0, 0.01F, 0}))) {
    motion.grounded = false;
    return ticked;
  }
  if (ticked.wet || (motion.grounded && !moved.rebounded)) {
    rub_on_ground(rules, motion.velocity);
    ticked.end = settle_sand(context, ticked.cell, !ticked.wet);
  } else if (age > longest_fall ||
             (age > longest_fall_outside && is_outside_for_sand(context.setup, ticked.cell))) {
    ticked.end = Event::broke;
  }
  if (!rules.sand_drag_before_landing) {
    motion.velocity = motion.velocity * rules.drag;
  }
  return ticked;
}

}  // namespace tntaim
