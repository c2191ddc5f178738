/// The one end that stands for a setting, and how far off it is.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <span>

#include "sim/batch.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A target in its world.
struct AimPoint : Target {
  /// A payload under this height is no hit, and a pearl is not measured there.
  double bottom;

  constexpr AimPoint(const Target& target, double world_bottom)
      : Target(target), bottom(world_bottom) {}
};

/// Absent: pearls fly to their end, and of several payloads the median range is taken.
using Aim = std::optional<AimPoint>;

struct Outcome {
  Vec3 position;
  int tick = 0;
  Event event = Event::running;
  /// TNT or sand that is still flying, or was removed, is no solution.
  bool counts = false;
  /// It is known that all else had ended before the payload did, and had spared the body.
  bool charges_spare_body = false;
  /// It stands for several payloads, so another target may choose another.
  bool one_of_several = false;

  [[nodiscard]] End end() const { return {event, tick, position}; }
};

inline float payload_power(std::span<const Spawn> spawns) {
  const auto payload = std::ranges::find_if(
      spawns, [](const Spawn& spawn) { return spawn.payload && spawn.count > 0; });
  // A machine's is of no group.
  return payload == spawns.end() ? Spawn{}.power : payload->power;
}

/// Of TNT or sand; or of a pearl without a target.
constexpr Outcome outcome_of(const End& end) {
  return {end.position, end.tick, end.event,
          end.event != Event::running && end.event != Event::removed};
}

constexpr Vec3 offset_from(const Target& target, Vec3 position) {
  const Vec3 offset = position - target.point;
  return {offset.x, target.any_height ? 0 : offset.y, offset.z};
}

inline double distance_from(const Target& target, Vec3 position) {
  const Vec3 offset = offset_from(target, position);
  return std::sqrt(dot(offset, offset));
}

inline double miss_of(const AimPoint& aim, const Outcome& outcome) {
  return outcome.counts && outcome.position.y >= aim.bottom ? distance_from(aim, outcome.position)
                                                            : never;
}

/// A pearl's best tick so far: the earliest of equals, from tick 1.
struct Closest {
  Outcome outcome{};
  double miss = never;

  void consider(const AimPoint& aim, const End& at) {
    const double distance = distance_from(aim, at.position);
    if (distance < miss && at.tick >= 1 && at.position.y >= aim.bottom) {
      miss = distance;
      outcome = {at.position, at.tick, at.event, true};
    }
  }
};

}  // namespace tntaim
