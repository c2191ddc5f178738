#pragma once

#include <array>

#include "physics/run_context.hpp"

namespace tntaim {

/// The order in which the legs of a move are taken.
std::array<int, 3> axis_order(Vec3 way, const Rules& rules);

/// How much of the way the entity's box can go. `nearby` covers the blocks within one cell of it.
Vec3 clip(RunContext& context, const Motion& motion, Vec3 way, Features nearby);

/// Whether a sweep is small enough to look at every cell of. A larger one goes leg by leg.
constexpr bool is_small_sweep(const CellRange& cells) { return volume(cells) <= 2048; }

/// The cells whose blocks this entity would rest on or hit within `space`, in the game's order.
void gather_obstacles(RunContext& context, const Motion& motion, const Box& space, Features nearby);

}  // namespace tntaim
