/// The order in which the game's small hash sets give up their cells. It depends on where in the
/// world they lie, so a machine must be run where it stands.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "tntaim/geometry.hpp"

namespace tntaim::machinery {

constexpr std::uint32_t bucket_of(Cell cell) {
  const auto bits = [](std::int32_t value) { return static_cast<std::uint32_t>(value); };
  const std::uint32_t hash = bits(cell.x) + (31 * bits(cell.y)) + (961 * bits(cell.z));
  return (hash ^ (hash >> 16U)) & 15U;
}

/// For at most 12 cells, given in the order added. `std::stable_sort` would allocate.
constexpr void sort_by_hash(std::span<Cell> cells) {
  for (std::size_t next = 1; next < cells.size(); ++next) {
    const std::uint32_t bucket = bucket_of(cells[next]);
    for (std::size_t i = next; i > 0 && bucket_of(cells[i - 1]) > bucket; --i) {
      std::swap(cells[i - 1], cells[i]);
    }
  }
}

}  // namespace tntaim::machinery
