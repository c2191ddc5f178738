/// Points to draw: along flights, and along the edges of a box.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "tntaim/predict.hpp"

namespace tntaim::bridge {

struct DottedArc {
  /// Evenly spaced along the path, from its start to its end.
  std::vector<Vec3> dots{};
  /// Those from this index on lie past the loaded terrain.
  std::size_t checked = 0;
};

/// One for each track, with at most `most` dots in all: the spacing widens to keep within that. A
/// track with the same path as an earlier one has none.
std::vector<DottedArc> dotted_arcs(std::span<const Track> tracks, double spacing, std::size_t most);

/// The corners, and a dot for each block of an edge up to sixteen.
std::vector<Vec3> outline_of(const CellRange& cells);

}  // namespace tntaim::bridge
