// Sand and its like, concrete powder, and scaffolding.
#include <algorithm>

#include "machinery/phases.hpp"
#include "machinery/reactions.hpp"

namespace tntaim::machinery {
namespace {

template <int delay>
void book_on_arrival(Machine& machine, Cell cell, const Part& part, Arrival /*arrival*/) {
  machine.book(cell, part, delay);
}

template <int delay>
const Part& book_on_shape(Machine& machine, Cell cell, const Part& part, Direction /*side*/,
                          const Part& /*neighbour*/) {
  machine.book(cell, part, delay);
  return part;
}

void fall(Machine& machine, Cell cell, const Part& part) {
  const Parts& parts = machine.parts;
  if (machine.rules.sand_leaves_at_once) {
    machine.remove(cell);
  }
  machine.entities.add_falling(
      cell, parts.block(parts.with(part, Property::waterlogged, false)),
      part.role == Role::concrete_powder ? parts.block(parts.hardened(part)) : nullptr);
}

void fall_if_free(Machine& machine, Cell cell, const Part& part) {
  const Cell below = above(cell, -1);
  if (&machine.at(below) != &machine.parts.bedrock() &&
      *machine.context.level.at(below).sand_falls_through) {
    fall(machine, cell, part);
  }
}

bool touches_water(Machine& machine, Cell cell) {
  return std::ranges::any_of(order::plain, [&](Direction side) {
    const Part& part = machine.at(cell + side);
    return side != Direction::down && part.water != 0 && !holds(part.faces.full, opposite(side));
  });
}

const Part& harden_or_book(Machine& machine, Cell cell, const Part& powder, Direction side,
                           const Part& neighbour) {
  return touches_water(machine, cell) ? machine.parts.hardened(powder)
                                      : book_on_shape<2>(machine, cell, powder, side, neighbour);
}

void run_scaffolding(Machine& machine, Cell cell, const Part& part) {
  constexpr int unsupported = 7;
  const Parts& parts = machine.parts;
  const auto distance_at = [&](Cell other) {
    const Part& there = machine.at(other);
    return there.role == Role::scaffolding ? parts.get(there, Property::distance) : unsupported;
  };
  const Cell below = above(cell, -1);
  const bool stacked = machine.at(below).role == Role::scaffolding;
  int distance =
      !stacked && holds(machine.faces(below).full, Direction::up) ? 0 : distance_at(below);
  for (const Direction side : order::compass) {
    distance = std::min(distance, distance_at(cell + side) + 1);
  }
  const Part& measured = parts.with(parts.with(part, Property::distance, distance),
                                    Property::bottom, distance > 0 && !stacked);
  if (distance < unsupported) {
    machine.write(cell, measured, loudly);
  } else if (parts.get(part, Property::distance) == unsupported) {
    // It lands by a rule of its own.
    machine.not_modelled(cell);
    fall(machine, cell, measured);
  } else {
    machine.remove(cell);
  }
}

}  // namespace

void land(Machine& machine, Cell cell, const Block& block) {
  const Part& part = machine.parts[block.id];
  const bool was_wet = machine.at(cell).water != 0;
  machine.write(cell, part, loudly);
  if (part.role == Role::concrete_powder && (was_wet || touches_water(machine, cell))) {
    machine.write(cell, machine.parts.hardened(part), loudly);
  }
}

const Reactions reactions::sand{nullptr, book_on_shape<2>, fall_if_free, book_on_arrival<2>};
const Reactions reactions::concrete_powder{nullptr, harden_or_book, fall_if_free,
                                           book_on_arrival<2>};
const Reactions reactions::scaffolding{nullptr, book_on_shape<1>, run_scaffolding,
                                       book_on_arrival<1>};

}  // namespace tntaim::machinery
