/// The game's own roundings.
#pragma once

#include <cmath>
#include <cstdint>

#include "tntaim/geometry.hpp"

namespace tntaim {

/// Rounds to binary32, and widens again.
constexpr double as_float(double value) { return static_cast<float>(value); }

constexpr Vec3 operator/(Vec3 a, double by) { return {a.x / by, a.y / by, a.z / by}; }

/// Exactly what adding `step` to `sum` that many times gives, in time that grows with the number of
/// binades crossed. `sum + step * times` rounds differently.
double add_repeatedly(double sum, double step, std::int64_t times);
Vec3 add_repeatedly(Vec3 sum, Vec3 step, std::int64_t times);

}  // namespace tntaim
