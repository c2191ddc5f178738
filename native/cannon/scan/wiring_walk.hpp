/// Which cells belong to an input, by where the blocks lie. It errs toward too many.
#pragma once

#include <span>
#include <vector>

#include "machinery/parts.hpp"
#include "tntaim/control.hpp"
#include "world/level.hpp"

namespace tntaim::scanning {

struct WiredCells {
  /// The blocks that act on each other, upstream and downstream. In ascending order.
  std::vector<Cell> parts{};
  /// Where TNT or sand may appear.
  std::vector<Cell> outlets{};
  /// Where it may fall, float or rise to before it is thrown, and where pistons move blocks.
  std::vector<Cell> spaces{};
};

/// Throws `InputError` if an input's cell holds another block, or past `most_cells`.
WiredCells walk_wiring(Level& level, const machinery::Parts& parts, std::span<const Cell> inputs,
                       int most_cells, const Control& control);

[[noreturn]] void refuse_build_size(int most_cells);

}  // namespace tntaim::scanning
