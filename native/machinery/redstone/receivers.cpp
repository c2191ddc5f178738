// Blocks that follow their power and give none: lamps, doors, note blocks and copper bulbs.
#include "machinery/matter/water.hpp"
#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

void check_lamp(Machine& machine, Cell cell, const Part& lamp) {
  if (lamp.on == is_powered(machine, cell)) {
    return;
  }
  if (lamp.on) {
    machine.book(cell, lamp, 4);
  } else {
    machine.write(cell, machine.parts.with(lamp, Property::lit, true), quietly);
  }
}

void darken_lamp(Machine& machine, Cell cell, const Part& lamp) {
  if (lamp.on && !is_powered(machine, cell)) {
    machine.write(cell, machine.parts.with(lamp, Property::lit, false), quietly);
  }
}

void open_if(Machine& machine, Cell cell, const Part& part, bool powered) {
  if (part.on == powered) {
    return;
  }
  const Parts& parts = machine.parts;
  machine.write(cell,
                parts.with(parts.with(part, Property::powered, powered), Property::open, powered),
                quietly);
  if (part.water != 0) {
    book_water(machine, cell, part);
  }
}

void check_hinged(Machine& machine, Cell cell, const Part& part) {
  open_if(machine, cell, part, is_powered(machine, cell));
}

const Part& fit_gate(Machine& machine, Cell cell, const Part& gate, Direction side,
                     const Part& neighbour) {
  if (axis_of(side) != axis_of(across(gate.side))) {
    return gate;
  }
  return machine.parts.with(
      gate, Property::in_wall,
      neighbour.role == Role::wall || machine.at(cell - side).role == Role::wall);
}

Direction other_half(const Machine& machine, const Part& door) {
  return machine.parts.get(door, Property::half) == 0 ? Direction::down : Direction::up;
}

void check_door(Machine& machine, Cell cell, const Part& door) {
  open_if(machine, cell, door,
          is_powered(machine, cell) || is_powered(machine, cell + other_half(machine, door)));
}

const Part& follow_other_half(Machine& machine, Cell cell, const Part& door, Direction side,
                              const Part& neighbour) {
  const Parts& parts = machine.parts;
  if (side == other_half(machine, door)) {
    return neighbour.role == Role::door && other_half(machine, neighbour) != side
               ? parts.with(neighbour, Property::half, parts.get(door, Property::half))
               : parts.air();
  }
  return side == Direction::down && !holds(machine.faces(cell + side).full, Direction::up)
             ? parts.air()
             : door;
}

void check_note_block(Machine& machine, Cell cell, const Part& block) {
  if (machine.rules.note_blocks_change && block.on != is_powered(machine, cell)) {
    machine.write(cell, machine.parts.with(block, Property::powered, !block.on), loudly);
  }
}

const Part& choose_instrument(Machine& machine, Cell cell, const Part& block, Direction side,
                              const Part& /*neighbour*/) {
  const bool hears_heads = machine.rules.note_blocks_hear_heads;
  if (!machine.rules.note_blocks_change ||
      !(side == Direction::down || (side == Direction::up && hears_heads))) {
    return block;
  }
  const Parts& parts = machine.parts;
  const Part& over = machine.at(above(cell));
  const Part& under = machine.at(above(cell, -1));
  const Part& chosen = hears_heads && parts.has_tag(over, tag::mob_head)
                           ? over
                           : (parts.has_tag(under, tag::mob_head) ? parts.air() : under);
  return parts.with(block, Property::instrument, parts.instrument(chosen));
}

void check_bulb(Machine& machine, Cell cell, const Part& bulb) {
  if (bulb.on == is_powered(machine, cell)) {
    return;
  }
  const Parts& parts = machine.parts;
  const bool lit = (parts.get(bulb, Property::lit) != 0) == bulb.on;
  machine.write(cell, parts.with(parts.with(bulb, Property::powered, !bulb.on), Property::lit, lit),
                loudly);
}

}  // namespace

const Reactions reactions::lamp{.neighbour_update = check_lamp, .run = darken_lamp};
const Reactions reactions::trapdoor{check_hinged};
const Reactions reactions::gate{check_hinged, fit_gate};
const Reactions reactions::door{check_door, follow_other_half};
const Reactions reactions::note_block{check_note_block, choose_instrument};
const Reactions reactions::bulb{.neighbour_update = check_bulb, .arrive = when_new<check_bulb>};

}  // namespace tntaim::machinery
