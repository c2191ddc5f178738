/// Standing a cannon on a real map.
#pragma once

#include <optional>
#include <vector>

#include "tntaim/world.hpp"

namespace tntaim::siting {

/// Ground that is more uneven than this is no site.
inline constexpr int widest_gap = 3;

struct Footing {
  /// The top of the highest ground under the cannon, and how much lower the lowest is.
  int ground = 0;
  int gap = 0;
};

/// The columns under `body` that the world lacks.
std::vector<Chunk> missing_under(const World& world, const CellRange& body);

/// For a cannon that fills `body` when its ground is at `floor`; the search for the real ground
/// starts there. Absent if that is unknown, wet or too uneven, or leaves the cannon no room.
std::optional<Footing> footing_of(const World& world, const CellRange& body, int floor);

}  // namespace tntaim::siting
