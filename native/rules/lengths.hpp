/// Lengths and directions, rounded as each version of the game does.
#pragma once

#include <cmath>

#include "base/arithmetic.hpp"
#include "tntaim/rules.hpp"

namespace tntaim {

inline double length(Vec3 a, const Rules& rules) {
  const double exact = std::sqrt(dot(a, a));
  return rules.float_lengths ? as_float(exact) : exact;
}

inline Vec3 unit(Vec3 a, const Rules& rules) {
  const double size = length(a, rules);
  return size < rules.unit_threshold ? Vec3{} : a / size;
}

}  // namespace tntaim
