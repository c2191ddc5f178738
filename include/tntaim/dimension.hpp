/// The game's dimensions, and coordinates through a Nether portal.
#pragma once

#include <cstdint>
#include <string_view>

#include "tntaim/geometry.hpp"

namespace tntaim {

enum class Dimension : std::uint8_t { overworld, nether, end };

constexpr std::string_view to_string(Dimension dimension) {
  if (dimension == Dimension::nether) {
    return "nether";
  }
  return dimension == Dimension::end ? "end" : "overworld";
}

/// As a portal does: x and z are 8 times as large outside the Nether, and y stays.
constexpr Vec3 through_portal(Vec3 point, Dimension from, Dimension to) {
  const double scale = (from == Dimension::nether ? 8.0 : 1.0) / (to == Dimension::nether ? 8 : 1);
  return {point.x * scale, point.y, point.z * scale};
}

/// The cannon stands in one dimension, and its user counts blocks in that or another.
struct Dimensions {
  Dimension cannon = Dimension::nether;
  Dimension user = Dimension::overworld;

  [[nodiscard]] constexpr Vec3 to_cannon(Vec3 point) const {
    return through_portal(point, user, cannon);
  }
  [[nodiscard]] constexpr Vec3 to_user(Vec3 point) const {
    return through_portal(point, cannon, user);
  }
  friend bool operator==(const Dimensions&, const Dimensions&) = default;
};

}  // namespace tntaim
