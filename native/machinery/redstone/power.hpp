/// Who powers whom. Nothing is stored: power is worked out afresh at each question.
#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// The strong output that `cell` gets from `giver`, its neighbour on that side.
int strong_from(Machine& machine, Cell cell, Direction side, const Part& giver);
/// What `cell` receives from its neighbour on that side, through it if it is a conductor.
int signal_from(Machine& machine, Cell cell, Direction side);
/// The greatest signal from all six sides, if no dust gave any.
int signal_without_dust(Machine& machine, Cell cell);

bool is_powered(Machine& machine, Cell cell, Sides left_out = 0);
/// Dispensers, droppers and pistons also count the power of the cell above them.
bool is_quasi_powered(Machine& machine, Cell cell, Sides left_out = 0);

/// Updates the output cell of a diode or observer, and then around it, but not the sender.
void send_forward(Machine& machine, Cell cell, const Part& part);
/// Around the cell, and around the block that holds it.
void update_with_holder(Machine& machine, Cell cell, const Part& part);

}  // namespace tntaim::machinery
