// Water advances and drains one cell every five ticks, and only a dry cell is ever filled by its
// neighbour. Water is given as in `Part::water`.
#include "machinery/matter/water.hpp"

#include <algorithm>

#include "machinery/cover.hpp"
#include "machinery/reactions.hpp"

namespace tntaim::machinery {
namespace {

constexpr int no_way_down = 1000;

/// Sources and flowing water are two kinds.
CellKey key_of(Cell cell, const Part& part) { return {cell, part.water == source_water ? 1U : 0U}; }

bool is_sealed(Machine& machine, Cell cell, Direction side) {
  const std::vector<Box>& own = machine.context.level.at(cell).boxes;
  const std::vector<Box>& other = machine.context.level.at(cell + side).boxes;
  if (own.empty() && other.empty()) {
    return false;
  }
  const int axis = axis_of(side);
  std::vector<Box> section;
  for (const auto& [boxes, face] : {std::pair{&own, side}, std::pair{&other, opposite(side)}}) {
    const bool sticks_out =
        std::ranges::any_of(*boxes, [&, toward = sign_of(face)](const Box& box) {
          return toward > 0 ? box.hi[axis] > 1 : box.lo[axis] < 0;
        });
    if (!sticks_out) {
      add_cross_section(section, *boxes, face);
    }
  }
  return covers(section, whole_cell, axis);
}

bool is_open(Machine& machine, Cell cell, Direction side) {
  const Part& part = machine.at(cell + side);
  return part.water != source_water && (part.washable || part.waterloggable) &&
         !is_sealed(machine, cell, side);
}

bool is_over_hole(Machine& machine, Cell cell) {
  const Part& below = machine.at(above(cell, -1));
  return (below.water != 0 || below.washable) && !is_sealed(machine, cell, Direction::down);
}

int due_water(Machine& machine, Cell cell) {
  int sources = 0;
  int most = 0;
  for (const Direction side : order::compass) {
    const int water = machine.at(cell + side).water;
    if (water != 0 && !is_sealed(machine, cell, side)) {
      sources += water == source_water ? 1 : 0;
      most = std::max(most, std::min(water, falling_water));
    }
  }
  const Part& below = machine.at(above(cell, -1));
  if (sources >= 2 && (below.solid || below.water == source_water)) {
    return source_water;
  }
  if (machine.at(above(cell)).water != 0 && !is_sealed(machine, cell, Direction::up)) {
    return falling_water;
  }
  return std::max(most - 1, 0);
}

bool accepts(const Part& part, int water) { return !part.waterloggable || water == source_water; }

void fill(Machine& machine, Cell cell, int water) {
  const Part& part = machine.at(cell);
  if (part.role == Role::not_modelled) {
    machine.not_modelled(cell);
  }
  if (part.waterloggable) {
    waterlog(machine, cell, part);
  } else {
    machine.write(cell, machine.parts.water(water), loudly);
  }
}

/// The fewest steps from `cell`, which was entered going `way`, to a cell over a hole. It looks no
/// further than `most` steps.
int steps_to_hole(Machine& machine, Cell cell, Direction way, int most) {
  if (is_over_hole(machine, cell)) {
    return 0;
  }
  int least = no_way_down;
  for (const Direction side : order::compass) {
    if (most > 0 && side != opposite(way) && !machine.at(cell + side).waterloggable &&
        is_open(machine, cell, side)) {
      least = std::min(least, 1 + steps_to_hole(machine, cell + side, side, most - 1));
      most = std::min(most, least - 1);
    }
  }
  return least;
}

void spread_sideways(Machine& machine, Cell cell) {
  constexpr int furthest_hole = 4;
  constexpr std::array sides{Direction::north, Direction::south, Direction::west, Direction::east};
  const auto is_dry_and_open = [&](Direction side) {
    return machine.at(cell + side).water == 0 && is_open(machine, cell, side);
  };
  if (std::ranges::none_of(sides, is_dry_and_open)) {
    return;
  }
  struct Way {
    int distance = no_way_down + 1;
    int due = 0;
  };
  std::array<Way, sides.size()> ways;
  int least = no_way_down;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Cell next = cell + sides[i];
    if (!is_open(machine, cell, sides[i])) {
      continue;
    }
    if (const int due = due_water(machine, next); accepts(machine.at(next), due)) {
      ways[i] = {steps_to_hole(machine, next, sides[i], std::min(least, furthest_hole)),
                 machine.at(next).water == 0 ? due : 0};
      least = std::min(least, ways[i].distance);
    }
  }
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (ways[i].distance == least && ways[i].due != 0) {
      fill(machine, cell + sides[i], ways[i].due);
    }
  }
}

void spread(Machine& machine, Cell cell, int water) {
  const Cell below = above(cell, -1);
  bool sideways = water == source_water || !is_over_hole(machine, cell);
  if (machine.at(below).water == 0 && is_open(machine, cell, Direction::down)) {
    if (const int due = due_water(machine, below); accepts(machine.at(below), due)) {
      fill(machine, below, due);
      sideways = std::ranges::count_if(order::compass, [&](Direction side) {
                   return machine.at(cell + side).water == source_water;
                 }) >= 3;
    }
  }
  if (sideways && water > 1) {
    spread_sideways(machine, cell);
  }
}

void check_water(Machine& machine, Cell cell, const Part& part) {
  book_water(machine, cell, part);
  // It would turn into a bubble column.
  if (part.water == source_water &&
      machine.parts.has_tag(machine.at(above(cell, -1)), tag::makes_bubbles)) {
    machine.not_modelled(above(cell, -1));
  }
}

const Part& book_near_source(Machine& machine, Cell cell, const Part& part, Direction /*side*/,
                             const Part& neighbour) {
  if (part.water == source_water || neighbour.water == source_water) {
    book_water(machine, cell, part);
  }
  return part;
}

}  // namespace

void book_water(Machine& machine, Cell cell, const Part& part) {
  machine.fluid_ticks.book(key_of(cell, part), machine.clock + 5, 0);
}

void waterlog(Machine& machine, Cell cell, const Part& part) {
  if (part.water == 0) {
    const Part& wet = machine.parts.with(part, Property::waterlogged, true);
    machine.write(cell, wet, loudly);
    book_water(machine, cell, wet);
  }
}

void run_water(Machine& machine, const CellKey& booked) {
  machine.count_work();
  const Cell cell = booked.cell;
  const Part& part = machine.at(cell);
  if (part.water == 0 || key_of(cell, part) != booked) {
    return;
  }
  const int water = part.water == source_water ? source_water : due_water(machine, cell);
  if (water != part.water) {
    const bool shapes_first = machine.rules.water_shapes_first && water != 0;
    machine.write(cell, machine.parts.water(water), shapes_first ? quietly : loudly);
    if (shapes_first) {
      machine.update_around(cell);
    }
  }
  if (water != 0) {
    spread(machine, cell, water);
  }
}

const Reactions reactions::water{.neighbour_update = check_water,
                                 .shape_update = book_near_source,
                                 .arrive = [](Machine& machine, Cell cell, const Part& part,
                                              Arrival) { check_water(machine, cell, part); }};

}  // namespace tntaim::machinery
