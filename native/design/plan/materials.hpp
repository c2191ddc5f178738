/// The items that blocks are placed with.
#pragma once

#include <span>

#include "tntaim/plan.hpp"

namespace tntaim {

/// Empty if the block comes by itself.
std::string item_for(const Block& block);

/// The most first.
std::vector<Material> count_materials(std::span<const Layer> layers);

}  // namespace tntaim
