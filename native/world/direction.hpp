/// The six sides of a cell.
#pragma once

#include <array>
#include <cstdint>

#include "world/cells.hpp"

namespace tntaim {

enum class Direction : std::uint8_t { down, up, north, south, west, east };

constexpr Direction opposite(Direction side) {
  return static_cast<Direction>(static_cast<unsigned>(side) ^ 1U);
}

constexpr int axis_of(Direction side) {
  return side <= Direction::up ? 1 : (side <= Direction::south ? 2 : 0);
}

/// +1 or -1, along its axis.
constexpr int sign_of(Direction side) { return (static_cast<unsigned>(side) & 1U) != 0 ? 1 : -1; }

constexpr Cell step_of(Direction side) {
  constexpr std::array<Cell, 6> steps{
      {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
  return steps[static_cast<std::size_t>(side)];
}

/// The neighbour on that side.
constexpr Cell operator+(Cell cell, Direction side) { return cell + step_of(side); }
constexpr Cell operator-(Cell cell, Direction side) { return cell + opposite(side); }

}  // namespace tntaim
