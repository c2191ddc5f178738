/// A scan's result in words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim::scanning {

/// The first few, and how many more there are.
std::string cells_text(std::span<const Cell> cells);

/// Lists the buttons and levers that there are to choose from.
[[noreturn]] void refuse_choice_of_input(const World& world, std::span<const Cell> controls);

std::vector<Diagnostic> findings_of(const Cannon& cannon);

}  // namespace tntaim::scanning
