/// What an explosion does to an entity.
#pragma once

#include <map>
#include <optional>

#include "physics/run_context.hpp"

namespace tntaim {

struct Blast {
  Vec3 centre;
  float power = 4;
  /// What counts as certain is what breaks with every ray at this draw, from 0 up to 1.
  float least_draw = 0;
};

/// The blast of TNT whose feet are there.
constexpr Blast blast_of(const Rules& rules, Vec3 feet, float power) {
  return {{feet.x, feet.y + rules.blast_centre_lift, feet.z}, power * rules.blast_power_scale};
}

/// Paper's `optimize-explosions`: exposures by centre and box, for one tick.
using ExposureMemory = std::map<std::array<double, 9>, float>;

/// What the blast adds to the entity's velocity; absent if it is out of reach.
std::optional<Vec3> impulse(RunContext& context, const Blast& blast, const Motion& motion,
                            ExposureMemory* memory = nullptr);

}  // namespace tntaim
