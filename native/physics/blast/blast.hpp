/// What an explosion does to blocks.
#pragma once

#include <vector>

#include "physics/blast/push.hpp"

namespace tntaim {

/// Each ray of a blast draws a number from 0 up to this.
inline constexpr float highest_draw = 1 - 0x1p-24F;

struct BlastedBlock {
  Cell cell;
  /// Even the weakest draw breaks it.
  bool certain = false;
  friend bool operator==(const BlastedBlock&, const BlastedBlock&) = default;
};

/// The cells that no ray of this blast can leave.
CellRange blast_reach(const Blast& blast);

/// The blocks that some draw breaks, in ascending order of cell. With `only_certain`, those that
/// every draw breaks.
std::vector<BlastedBlock> blasted_blocks(RunContext& context, const Blast& blast,
                                         bool only_certain = false);

}  // namespace tntaim
