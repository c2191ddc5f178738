/// What an explosion does to blocks.
#pragma once

#include <vector>

#include "physics/blast/push.hpp"

namespace tntaim {

struct BlastedBlock {
  Cell cell;
  /// Even the weakest draw breaks it.
  bool certain = false;
  friend bool operator==(const BlastedBlock&, const BlastedBlock&) = default;
};

/// The cells that no ray of this blast can leave.
CellRange blast_reach(const Blast& blast);

/// The blocks that some draw breaks, in ascending order of cell.
std::vector<BlastedBlock> blasted_blocks(RunContext& context, const Blast& blast);

}  // namespace tntaim
