#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// By its links as they would be now, whatever it has stored.
bool dust_points_to(Machine& machine, Cell cell, const Part& dust, Direction side);

/// Tells the dust that `part` links to over an edge. Nothing unless `part` is dust.
void send_diagonal_shapes(Machine& machine, Cell cell, const Part& part, int depth);

}  // namespace tntaim::machinery
