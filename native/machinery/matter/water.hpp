#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// Books the water that `part` is or holds.
void book_water(Machine& machine, Cell cell, const Part& part);
/// Runs a booking, if its cell still holds that kind of water.
void run_water(Machine& machine, const CellKey& booked);
/// Fills a block that can be waterlogged, unless it is so already.
void waterlog(Machine& machine, Cell cell, const Part& part);

}  // namespace tntaim::machinery
