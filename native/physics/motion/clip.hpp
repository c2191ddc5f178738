#pragma once

#include <array>

#include "physics/stage.hpp"

namespace tntaim {

/// The order in which the legs of a move are taken.
std::array<int, 3> axis_order(Vec3 way, const Rules& rules);

/// How much of the way the body's box can go. `nearby` covers the blocks within one cell of it.
Vec3 clip(Stage& stage, const Body& body, Vec3 way, Features nearby);

/// Whether a sweep is small enough to look at every cell of. A larger one goes leg by leg.
constexpr bool is_small_sweep(const CellRange& cells) { return volume(cells) <= 2048; }

/// The cells whose blocks this body would rest on or hit within `space`, in the game's order.
void gather_obstacles(Stage& stage, const Body& body, const Box& space, Features nearby);

}  // namespace tntaim
