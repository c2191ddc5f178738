/// What moving blocks do to entities.
#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// Before the block's progress grows.
void shove_entities(Machine& machine, Cell cell, const MovingBlock& moving);

/// After its progress has grown, or just before it lands.
void shove_as_in_1_8(Machine& machine, Cell cell, const MovingBlock& moving, bool lands);

}  // namespace tntaim::machinery
