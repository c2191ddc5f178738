/// What moving blocks do to entities.
#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// Before the block's progress grows.
void shove_entities(Machine& machine, Cell cell, const MovingBlock& moving);

}  // namespace tntaim::machinery
