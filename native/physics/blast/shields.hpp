#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

/// Fills the scratch's `shields` with all that may stop a ray between the centre and TNT or sand
/// whose feet are within `feet`. False, with nothing done, if that takes more than `most_cells`.
bool gather_shields(RunContext& context, const Box& feet, Vec3 centre, double most_cells);

}  // namespace tntaim
