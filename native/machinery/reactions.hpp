/// The rules of every role. Each is defined in the file for its subject.
#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// Those from 1.13 on.
const ReactionTable& all_reactions();
ReactionTable reactions_for(const MachineRules& rules);

/// A shape update for any block that `Part::side` holds by its face or, standing, by its centre.
const Part& keep_if_held(Machine& machine, Cell cell, const Part& part, Direction side,
                         const Part& neighbour);

/// An arriving rule that checks the block as a neighbour update would, if its kind is new there.
template <void (*check)(Machine&, Cell, const Part&)>
void when_new(Machine& machine, Cell cell, const Part& part, Arrival arrival) {
  if (arrival.is_new) {
    check(machine, cell, part);
  }
}

namespace reactions {
extern const Reactions dust;
extern const Reactions lever, button, redstone_torch;
extern const Reactions repeater, comparator, observer;
extern const Reactions lamp, trapdoor, gate, door, note_block, bulb;
extern const Reactions rail;
extern const Reactions plate, tripwire, hook;
extern const Reactions dispenser, hopper, chest;
extern const Reactions tnt, sand, concrete_powder, scaffolding;
extern const Reactions water;
extern const Reactions fence, wall, leaves;
extern const Reactions held, carpet, sign, stairs, plant, not_modelled;
extern const Reactions piston, head;
}  // namespace reactions

}  // namespace tntaim::machinery
