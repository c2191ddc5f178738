#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

/// Lets water, and then lava, push the entity if it is `pushed` by them. Tells whether it is in
/// water.
bool enter_fluids(RunContext& context, Motion& motion, bool pushed);

}  // namespace tntaim
