/// What an explosion does to blocks.
#pragma once

#include <vector>

#include "physics/blast/push.hpp"

namespace tntaim {

struct Doomed {
  Cell cell;
  /// Even the weakest draw breaks it.
  bool certain = false;
  friend bool operator==(const Doomed&, const Doomed&) = default;
};

/// The cells that no ray of this burst can leave.
CellRange blast_reach(const Burst& burst);

/// The blocks that some draw breaks, in ascending order of cell.
std::vector<Doomed> doomed_blocks(Stage& stage, const Burst& burst);

}  // namespace tntaim
