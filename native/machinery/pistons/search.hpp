/// Which blocks a piston moves, and in which order.
#pragma once

#include <optional>
#include <vector>

#include "machinery/machine.hpp"

namespace tntaim::machinery {

struct Load {
  std::vector<Cell> moved{};
  std::vector<Cell> crushed{};
};

/// Absent if the blocks cannot be moved.
std::optional<Load> find_load(Machine& machine, Cell piston, Direction facing, bool extending);

/// Whether a block that is not air can go that way, when it is not pushed from directly behind.
bool can_be_dragged(Machine& machine, Cell cell, Direction travel);

}  // namespace tntaim::machinery
