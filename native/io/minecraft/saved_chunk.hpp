#pragma once

#include <string_view>

#include "io/minecraft/saved_blocks.hpp"
#include "tntaim/world.hpp"

namespace tntaim::imports {

/// The blocks in a chunk's unpacked NBT data; `unloaded` if it is not fully generated.
Column read_chunk(std::string_view data, SavedBlocks& blocks);

}  // namespace tntaim::imports
