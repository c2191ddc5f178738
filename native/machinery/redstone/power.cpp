#include "machinery/redstone/power.hpp"

#include <algorithm>

#include "machinery/redstone/dust.hpp"

namespace tntaim::machinery {
namespace {

/// Of `giver`, which is in that cell and has `toward` among the sides that it may power.
int output_of(Machine& machine, Cell cell, const Part& giver, Direction toward, bool with_dust) {
  if (giver.role == Role::dust) {
    return with_dust && (toward == Direction::down || dust_points_to(machine, cell, giver, toward))
               ? giver.output
               : 0;
  }
  if (giver.role == Role::comparator) {
    const auto found = machine.stored.comparator_outputs.find(cell);
    return found == machine.stored.comparator_outputs.end() ? 0 : found->second;
  }
  return giver.output;
}

int received(Machine& machine, Cell cell, Direction side, bool with_dust) {
  const Cell next = cell + side;
  const Part& giver = machine.at(next);
  int signal = holds(giver.weak, opposite(side))
                   ? output_of(machine, next, giver, opposite(side), with_dust)
                   : 0;
  if (giver.conductor) {
    for (const Direction further : order::plain) {
      const Part& behind = machine.at(next + further);
      if (holds(behind.strong, opposite(further)) && behind.output > signal) {
        signal = std::max(signal,
                          output_of(machine, next + further, behind, opposite(further), with_dust));
      }
    }
  }
  return signal;
}

}  // namespace

int strong_from(Machine& machine, Cell cell, Direction side, const Part& giver) {
  return holds(giver.strong, opposite(side))
             ? output_of(machine, cell + side, giver, opposite(side), true)
             : 0;
}

int signal_from(Machine& machine, Cell cell, Direction side) {
  return received(machine, cell, side, true);
}

int signal_without_dust(Machine& machine, Cell cell) {
  int signal = 0;
  for (const Direction side : order::plain) {
    signal = std::max(signal, received(machine, cell, side, false));
  }
  return signal;
}

bool is_powered(Machine& machine, Cell cell, Sides left_out) {
  return std::ranges::any_of(order::plain, [&](Direction side) {
    return !holds(left_out, side) && signal_from(machine, cell, side) > 0;
  });
}

bool is_quasi_powered(Machine& machine, Cell cell, Sides left_out) {
  return is_powered(machine, cell, left_out) || is_powered(machine, above(cell));
}

void send_forward(Machine& machine, Cell cell, const Part& part) {
  const Cell output = cell - part.side;
  machine.update(output);
  machine.update_around(output, bit_of(part.side));
}

void update_with_holder(Machine& machine, Cell cell, const Part& part) {
  machine.update_around(cell);
  machine.update_around(cell + part.side);
}

}  // namespace tntaim::machinery
