#pragma once

#include <cmath>

#include "tntaim/geometry.hpp"

namespace tntaim {

/// The compass point nearest to this direction.
inline Facing facing_along(Vec3 way) {
  if (std::abs(way.x) >= std::abs(way.z)) {
    return way.x >= 0 ? Facing::east : Facing::west;
  }
  return way.z >= 0 ? Facing::south : Facing::north;
}

}  // namespace tntaim
