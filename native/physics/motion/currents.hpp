#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

/// Lets water, and then lava, push the entity if it is `pushed` by them. Tells whether it is in
/// water.
bool enter_fluids(RunContext& context, Motion& motion, bool pushed);

/// The water of a cell, if it pushes no TNT.
std::optional<Box> still_water_in(RunContext& context, Cell cell, const Block& block);
/// How deep on each axis TNT must reach into water to be in it.
Vec3 fluid_trim(const Rules& rules);

}  // namespace tntaim
