/// How a builder corrects what a scan found. As with edits.hpp, each throws `InputError`, and
/// whether the result makes sense as a whole is left to `Cannon`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim {

/// Puts the cell last in that dial, which is made if it is new, and takes it out of any other.
/// The name "payload" stands for the payload.
Scene with_cell_added(const Cannon& machine, const std::string& dial, Cell cell);
/// Without a cell, the whole dial goes. Its blocks then stay as they were scanned.
Scene with_cell_removed(Scene machine, std::string_view dial, std::optional<Cell> cell);
Scene with_dial_renamed(Scene machine, std::string_view dial, const std::string& name);
/// One weight for each of the dial's levers.
Scene with_weights(Scene machine, std::string_view dial, std::vector<int> weights);

}  // namespace tntaim
