/// What the blocks beside a changed cell do at once, where blocks are not live: what hung on it
/// drops, and fences and panes lose or gain an arm. Falling and flowing only get a warning.
#pragma once

#include <map>
#include <span>

#include "physics/run_context.hpp"

namespace tntaim {

/// The cells whose blocks drop once those are emptied, directly or one after another. With each
/// comes the index of the emptied cell that it hung on.
std::map<Cell, std::size_t> dropped_with(Level& level, std::span<const Cell> emptied);

/// `matters` tells whether any entity is left that could notice, and so whether to warn.
void react_to_breaking(RunContext& context, std::span<const Cell> broken, bool matters);
void react_to_landing(RunContext& context, Cell landed, bool matters);

}  // namespace tntaim
