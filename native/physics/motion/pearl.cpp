// A pearl is a point that flies straight, and ends at the first thing that its ray meets.
#include <algorithm>
#include <cmath>

#include "physics/blast/ray.hpp"
#include "physics/motion/currents.hpp"
#include "physics/motion/tick.hpp"
#include "physics/motion/touch.hpp"

namespace tntaim {
namespace {

void drag(const Rules& rules, Motion& pearl) {
  pearl.velocity = pearl.velocity * (pearl.in_water ? rules.pearl_water_drag : rules.pearl_drag);
}

void put(Motion& pearl, Vec3 position) {
  pearl.position = position;
  pearl.box = box_at(EntityKind::pearl, position);
}

bool is_in_void(const RunSetup& setup, const Motion& pearl) {
  return pearl.position.y < setup.height.min - void_depth;
}

/// The point itself if it is inside the world border.
Vec3 inside_border(Vec3 point) {
  const auto is_inside = [](double at) { return at >= -world_border && at < world_border; };
  const auto clamped = [](double at) {
    return std::clamp(at, -world_border, world_border - 1e-5F);
  };
  return is_inside(point.x) && is_inside(point.z)
             ? point
             : Vec3{clamped(point.x), point.y, clamped(point.z)};
}

/// The nearest point at which the ray meets one of those entities.
std::optional<Vec3> hit_on_entity(const Rules& rules, std::span<const Box> others, int age,
                                  Vec3 from, Vec3 to) {
  const float margin = rules.pearl_hit_margin_grows
                           ? std::clamp(static_cast<float>(age - 2) / 20.0F, 0.0F, 0.3F)
                           : 0.3F;
  std::optional<Vec3> nearest;
  for (const Box& other : others) {
    const Box box = grown(other, margin);
    std::optional<Vec3> point;
    if (rules.stepping_ray_walk) {
      point = meets_faces(box, from, to);
    } else if (const std::optional<double> share = enters_box(box, from, to - from)) {
      point = from + ((to - from) * *share);
    }
    if (point &&
        (!nearest || dot(*point - from, *point - from) < dot(*nearest - from, *nearest - from))) {
      nearest = point;
    }
  }
  return nearest;
}

struct Trace {
  Features nearby = 0;
  std::optional<Vec3> hit{};
};

Trace trace(RunContext& context, Motion& pearl, int age, std::span<const Box> others) {
  const Rules& rules = context.rules;
  cap_speed(rules, pearl.velocity);
  const Vec3 from = pearl.position;
  const Vec3 to = from + pearl.velocity;
  // The walk stretches a ray by 1e-7 of its length, which is far at a pearl cannon's speeds.
  const double stretch = epsilon * (std::abs(pearl.velocity.x) + std::abs(pearl.velocity.y) +
                                    std::abs(pearl.velocity.z));
  Trace traced{.nearby = context.level.survey_along(from, to, 1.5 + stretch)};
  const bool near_ground = std::min(from.y, to.y) < context.setup.ground + 1;
  std::optional<RayHit> block;
  if (has(traced.nearby, feature::shape) || (near_ground && rules.stepping_ray_walk)) {
    block = cast_ray(context, pearl, from, to);
  } else if (near_ground) {
    block = cast_at_ground(context, from, to);
  }
  if (block) {
    traced.hit = block->point;
    if (context.warnings != nullptr && block->cell) {
      context.warnings->relied_on(*block->cell, context.level.at(*block->cell));
    }
  }
  if (const Vec3 end = traced.hit.value_or(to);
      rules.pearl_hits_border && inside_border(end) != end && inside_border(from) == from) {
    traced.hit = inside_border(end);
  }
  if (const auto point = hit_on_entity(rules, others, age, from, traced.hit.value_or(to))) {
    traced.hit = point;
  }
  return traced;
}

/// Up to 1.21.1.
std::optional<Event> move_then_slow(RunContext& context, Motion& pearl, int age,
                                    std::span<const Box> others) {
  const bool lost = is_in_void(context.setup, pearl);
  pearl.in_water = has(context.level.survey(grown(cells_of(pearl.box), 1)), feature::fluid) &&
                   enter_fluids(context, pearl, true);
  const Trace traced = trace(context, pearl, age, others);
  const bool special = has(traced.nearby, feature::special) || context.tells_touches;
  if (special && context.warnings != nullptr) {
    warn_of_passed_blocks(context, pearl, pearl.position,
                          traced.hit.value_or(pearl.position + pearl.velocity));
  }
  if (traced.hit) {
    put(pearl, *traced.hit);
    return Event::hit;
  }
  if (special && context.rules.pearl_touches_blocks) {
    touch_blocks(context, pearl, pearl.position);
  }
  put(pearl, pearl.position + pearl.velocity);
  drag(context.rules, pearl);
  pearl.velocity.y -= context.rules.pearl_gravity;
  return lost ? std::optional(Event::removed) : std::nullopt;
}

std::optional<Event> slow_then_move(RunContext& context, Motion& pearl, int age,
                                    std::span<const Box> others) {
  if (age == 1 && context.rules.pearl_touches_blocks) {
    touch_bubbles(context, pearl);
  }
  pearl.velocity.y -= context.rules.pearl_gravity;
  drag(context.rules, pearl);
  const Trace traced = trace(context, pearl, age, others);
  const Vec3 from = pearl.position;
  put(pearl, traced.hit.value_or(from + pearl.velocity));
  if ((has(traced.nearby, feature::special) || context.tells_touches) &&
      context.rules.pearl_touches_blocks) {
    touch_blocks(context, pearl, from);
  }
  pearl.in_water = has(traced.nearby, feature::fluid) && enter_fluids(context, pearl, true);
  if (is_in_void(context.setup, pearl)) {
    return Event::removed;
  }
  return traced.hit ? std::optional(Event::hit) : std::nullopt;
}

}  // namespace

Ticked tick_pearl(RunContext& context, Motion& motion, int age, std::span<const Box> others) {
  const std::optional<Event> end = context.rules.pearl_moves_after_drag
                                       ? slow_then_move(context, motion, age, others)
                                       : move_then_slow(context, motion, age, others);
  return {.end = !end && left_world(context, motion) ? Event::removed : end};
}

}  // namespace tntaim
