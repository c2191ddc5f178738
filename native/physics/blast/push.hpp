/// What an explosion does to an entity.
#pragma once

#include <map>
#include <optional>

#include "physics/stage.hpp"

namespace tntaim {

struct Burst {
  Vec3 centre;
  float power = 4;
};

/// The burst of TNT whose feet are there.
constexpr Burst burst_at(const Rules& rules, Vec3 feet, float power) {
  return {{feet.x, feet.y + rules.blast_centre_lift, feet.z}, power * rules.blast_power_scale};
}

/// The share of the body's sample rays that reach the centre.
float exposure(Stage& stage, const Body& body, Vec3 centre);

/// Paper's `optimize-explosions`: exposures by centre and box, for one tick.
using ExposureMemory = std::map<std::array<double, 9>, float>;

/// What the burst adds to the body's velocity; absent if it is out of reach.
std::optional<Vec3> impulse(Stage& stage, const Burst& burst, const Body& body,
                            ExposureMemory* memory = nullptr);

}  // namespace tntaim
