// A line that turns off counts down in many small steps. None can be skipped, since their updates
// decide in which order dispensers are booked.
#include "machinery/redstone/dust.hpp"

#include <algorithm>

#include "machinery/hash_order.hpp"
#include "machinery/old/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

constexpr Sides north_south = bit_of(Direction::north) | bit_of(Direction::south);
constexpr Sides west_east = bit_of(Direction::west) | bit_of(Direction::east);

bool is_dust(Machine& machine, Cell cell) { return machine.at(cell).role == Role::dust; }

bool carries_dust(Machine& machine, Cell cell, const Part& part) {
  return holds(machine.faces(cell, part).full, Direction::up) || part.role == Role::hopper;
}

bool draws_dust(const Part& part, Direction side) {
  if (part.role == Role::repeater) {
    return axis_of(part.side) == axis_of(side);
  }
  return part.role == Role::observer ? part.side == side : part.source;
}

bool can_be_climbed(Machine& machine, Cell cell, const Part& part) {
  if (machine.rules.dust_points_straight) {
    return part.conductor;
  }
  return carries_dust(machine, cell, part) ||
         (part.role == Role::trapdoor && machine.rules.dust_climbs_trapdoors);
}

Link natural_link(Machine& machine, Cell cell, Direction side) {
  const Cell next = cell + side;
  const Part& part = machine.at(next);
  if (can_be_climbed(machine, next, part) && is_dust(machine, above(next)) &&
      !machine.at(above(cell)).conductor) {
    return holds(machine.faces(next, part).full, opposite(side)) ? Link::up : Link::side;
  }
  return draws_dust(part, side) || (!part.conductor && is_dust(machine, above(next, -1)))
             ? Link::side
             : Link::none;
}

/// One link makes a line, and none a cross unless the dust may stay a dot.
Sides completed(Sides natural, bool may_be_dot) {
  if (natural == 0 && may_be_dot) {
    return 0;
  }
  return natural | ((natural & north_south) == 0 ? west_east : 0) |
         ((natural & west_east) == 0 ? north_south : 0);
}

const Part& with_full_links(Machine& machine, Cell cell, const Part& dust, bool may_be_dot) {
  const Part* linked = &dust;
  for (const Direction side : order::compass) {
    linked = &machine.parts.with(*linked, arm_toward(side), natural_link(machine, cell, side));
  }
  const Sides added = completed(linked->links, may_be_dot) ^ linked->links;
  for (const Direction side : order::compass) {
    if (holds(added, side)) {
      linked = &machine.parts.with(*linked, arm_toward(side), Link::side);
    }
  }
  return *linked;
}

const Part& relink(Machine& machine, Cell cell, const Part& dust, Direction side,
                   const Part& neighbour) {
  if (side == Direction::down) {
    return carries_dust(machine, cell + side, neighbour) || !machine.rules.redstone_drops_on_shape
               ? dust
               : machine.parts.air();
  }
  if (side == Direction::up) {
    return with_full_links(machine, cell, dust, dust.links == 0);
  }
  const Link link = natural_link(machine, cell, side);
  if ((link != Link::none) == holds(dust.links, side) && dust.links != (north_south | west_east)) {
    return machine.parts.with(dust, arm_toward(side), link);
  }
  return with_full_links(machine, cell, dust, false);
}

/// `target` is the signal that it gets from other blocks than dust.
int with_nearby_dust(Machine& machine, Cell cell, int target) {
  if (target == full_power) {
    return target;
  }
  const auto take_from = [&](const Part& part) {
    target = std::max(target, part.role == Role::dust ? part.output - 1 : 0);
  };
  if (machine.rules.dust_counts_down) {
    take_from(machine.at(cell));
  }
  for (const Direction side : order::compass) {
    const Cell next = cell + side;
    const Part& part = machine.at(next);
    take_from(part);
    if (!part.conductor) {
      take_from(machine.at(above(next, -1)));
    } else if (!machine.at(above(cell)).conductor) {
      take_from(machine.at(above(next)));
    }
  }
  return target;
}

int target_power(Machine& machine, Cell cell) {
  DustMemory& memory = machine.dust_memory;
  const auto bits = [](std::int32_t value) { return static_cast<std::uint32_t>(value); };
  DustMemory::Known& known =
      memory
          .known[(bits(cell.x) + (11 * bits(cell.z)) + (53 * bits(cell.y))) % memory.known.size()];
  if (known.cell != cell || !machine.context.use_shortcuts) {
    known = {cell};
  }
  if (known.signal_at != memory.changes_beside_dust) {
    known.signal_at = memory.changes_beside_dust;
    known.signal = signal_without_dust(machine, cell);
  }
  if (known.target_at != memory.changes) {
    known.target_at = memory.changes;
    known.target = with_nearby_dust(machine, cell, known.signal);
  }
  return known.target;
}

void update_seven_cells(Machine& machine, Cell cell) {
  std::array<Cell, 7> cells{cell};
  std::ranges::transform(machine.rules.fixed_cannon_order ? order::update : order::plain,
                         cells.begin() + 1, [&](Direction side) { return cell + side; });
  sort_by_hash(cells);
  for (const Cell each : cells) {
    machine.update_around(each);
  }
}

bool falls_off(Machine& machine, Cell cell, const Part& dust) {
  if (machine.rules.only_neighbour_updates) {
    return old::drops(machine, cell, dust);
  }
  const Cell below = above(cell, -1);
  if (carries_dust(machine, below, machine.at(below))) {
    return false;
  }
  machine.remove(cell);
  return true;
}

void follow_power(Machine& machine, Cell cell, const Part& dust) {
  if (falls_off(machine, cell, dust)) {
    return;
  }
  if (const int target = target_power(machine, cell); target != dust.output) {
    machine.write(cell, machine.parts.with(dust, Property::power, target), quietly);
    update_seven_cells(machine, cell);
  }
}

void leave(Machine& machine, Cell cell, const Part& dust) {
  machine.update_widely(cell);
  if (target_power(machine, cell) != dust.output) {
    update_seven_cells(machine, cell);
  }
  const auto update_if_dust = [&](Cell other) {
    if (is_dust(machine, other)) {
      machine.update_around(other);
      machine.update_widely(other, machine.rules.fixed_cannon_order ? order::shape : order::plain);
    }
  };
  for (const Direction side : order::compass) {
    update_if_dust(cell + side);
  }
  for (const Direction side : order::compass) {
    update_if_dust(above(cell + side, machine.at(cell + side).conductor ? 1 : -1));
  }
}

}  // namespace

bool dust_points_to(Machine& machine, Cell cell, const Part& dust, Direction side) {
  Sides natural = 0;
  for (const Direction each : order::compass) {
    if (natural_link(machine, cell, each) != Link::none) {
      natural |= bit_of(each);
    }
  }
  if (machine.rules.dust_points_straight) {
    return natural == 0 || (natural & ~bit_of(side)) == bit_of(opposite(side));
  }
  return holds(completed(natural, dust.links == 0), side);
}

void send_diagonal_shapes(Machine& machine, Cell cell, const Part& part, int depth) {
  for (const Direction side : order::compass) {
    if (!holds(part.links, side) || is_dust(machine, cell + side)) {
      continue;
    }
    for (const int rise : {-1, 1}) {
      const Cell other = above(cell + side, rise);
      if (const Role role = machine.at(other).role;
          machine.rules.diagonal_shapes_reach_all ? role != Role::observer : role == Role::dust) {
        machine.update_shape(other, opposite(side), machine.at(above(cell, rise)), depth);
      }
    }
  }
}

const Reactions reactions::dust{
    .neighbour_update = follow_power, .shape_update = relink, .leave = leave};

}  // namespace tntaim::machinery
