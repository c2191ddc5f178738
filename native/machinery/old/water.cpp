// Water before 1.13 waits in the queue of all other blocks, and hands on its own `level`: 0 for a
// source, 1 more for each step sideways, and 8 more for falling.
#include <algorithm>

#include "machinery/old/reactions.hpp"

namespace tntaim::machinery::old {
namespace {

constexpr int delay = 5;
constexpr int dry = -1;
constexpr int falling = 8;
constexpr int no_way_down = 1000;

int level_at(Machine& machine, Cell cell) {
  const Part& part = machine.at(cell);
  return part.role == Role::water ? machine.parts.get(part, Property::level) : dry;
}

const Part& water_of(const Parts& parts, int level) {
  return parts.with(parts.water(source_water), Property::level, level);
}

int fallen(int level) { return level >= falling ? level : level + falling; }

bool is_blocked(Machine& machine, Cell cell) { return !machine.at(cell).washable; }

int due_level(Machine& machine, Cell cell) {
  int sources = 0;
  int least = falling;
  for (const Direction side : order::compass) {
    if (const int level = level_at(machine, cell + side); level != dry) {
      sources += level == 0 ? 1 : 0;
      least = std::min(least, level >= falling ? 0 : level);
    }
  }
  const Cell below = above(cell, -1);
  if (sources >= 2 && (machine.at(below).solid || level_at(machine, below) == 0)) {
    return 0;
  }
  if (const int over = level_at(machine, above(cell)); over != dry) {
    return fallen(over);
  }
  return least + 1 < falling ? least + 1 : dry;
}

/// Tells whether the cell was open and dry.
bool fill(Machine& machine, Cell cell, int level) {
  const Part& part = machine.at(cell);
  if (!part.washable || part.role == Role::water) {
    return false;
  }
  if (part.role == Role::not_modelled) {
    machine.not_modelled(cell);
  }
  machine.write(cell, water_of(machine.parts, level), loudly);
  return true;
}

/// From `cell`, which is entered going `way`; above `no_way_down` if water cannot enter it.
int steps_to_hole(Machine& machine, Cell cell, Direction way, int most) {
  if (is_blocked(machine, cell) || level_at(machine, cell) == 0) {
    return no_way_down + 1;
  }
  if (!is_blocked(machine, above(cell, -1))) {
    return 0;
  }
  int least = no_way_down;
  for (const Direction side : order::compass) {
    if (most > 0 && side != opposite(way)) {
      least = std::min(least, 1 + steps_to_hole(machine, cell + side, side, most - 1));
    }
  }
  return least;
}

void spread_sideways(Machine& machine, Cell cell, int level) {
  constexpr int furthest_hole = 4;
  constexpr std::array sides{Direction::north, Direction::south, Direction::west, Direction::east};
  std::array<int, sides.size()> distances{};
  std::ranges::transform(sides, distances.begin(), [&](Direction side) {
    return steps_to_hole(machine, cell + side, side, furthest_hole);
  });
  const int least = std::min(std::ranges::min(distances), no_way_down);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (distances[i] == least) {
      fill(machine, cell + sides[i], level);
    }
  }
}

void run(Machine& machine, Cell cell, const Part& part) {
  const int before = level_at(machine, cell);
  const int level = before == 0 ? 0 : due_level(machine, cell);
  if (level == dry) {
    machine.write(cell, machine.parts.air(), loudly);
  } else if (level != before) {
    machine.write(cell, water_of(machine.parts, level), quietly);
    machine.book(cell, part, delay);
    machine.update_around(cell, machine.rules.water_updates_below ? 0 : bit_of(Direction::down));
  }
  // Even water that has just dried up fills the cell below, with level 7.
  const Cell below = above(cell, -1);
  if (fill(machine, below, fallen(level)) || level == dry || level == falling - 1) {
    return;
  }
  if (level == 0 || is_blocked(machine, below)) {
    spread_sideways(machine, cell, level >= falling ? 1 : level + 1);
  }
}

/// Only still water answers, and water with a booking for this tick is not still.
void wake(Machine& machine, Cell cell, const Part& part) {
  if (!machine.block_ticks.is_imminent(Machine::key_of(cell, part))) {
    machine.book(cell, part, delay);
  }
}

void arrive(Machine& machine, Cell cell, const Part& part, Arrival arrival) {
  if (arrival.is_new) {
    machine.book(cell, part, delay);
  } else {
    wake(machine, cell, part);
  }
}

}  // namespace

const Reactions water{.neighbour_update = wake, .run = run, .arrive = arrive};

}  // namespace tntaim::machinery::old
