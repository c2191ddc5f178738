#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

/// Lets each erupting geyser under the entity lift it. Tells whether one changed anything.
bool lift_by_geysers(RunContext& context, Motion& motion);

}  // namespace tntaim
