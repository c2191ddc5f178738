#pragma once

#include <cstdint>
#include <unordered_map>

#include "tntaim/geometry.hpp"

namespace tntaim::machinery {

/// A cell, and a number that tells apart several things there.
struct CellKey {
  Cell cell;
  std::uint32_t tag = 0;
  friend bool operator==(const CellKey&, const CellKey&) = default;
};

/// Cheaper than `PlaceHash`, and enough for the standard maps, which divide by a prime.
struct CellHash {
  std::size_t operator()(Cell cell) const noexcept {
    return (static_cast<std::size_t>(cell.x) * 73'856'093U) +
           (static_cast<std::size_t>(cell.y) * 19'349'663U) +
           (static_cast<std::size_t>(cell.z) * 83'492'791U);
  }
  std::size_t operator()(const CellKey& key) const noexcept { return (*this)(key.cell) + key.tag; }
};

template <typename Value>
using CellMap = std::unordered_map<Cell, Value, CellHash>;

}  // namespace tntaim::machinery
