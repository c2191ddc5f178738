#pragma once

#include "io/minecraft/schematic/block_grid.hpp"

namespace tntaim::imports {

/// Adds what the numbered format leaves to a block's neighbours, by the rules of the game that it
/// is read for: links, arms, corners, locks, and what each half of a door knows of the other.
void derive_states(BlockGrid& grid, const Rules& rules);

}  // namespace tntaim::imports
