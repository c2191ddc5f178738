// A piston decides when it is updated, and starts in the block events of a tick.
#include <algorithm>
#include <ranges>

#include "machinery/hash_order.hpp"
#include "machinery/old/reactions.hpp"
#include "machinery/phases.hpp"
#include "machinery/pistons/moving.hpp"
#include "machinery/pistons/search.hpp"
#include "machinery/redstone/dust.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

bool is_sticky(const Part& piston) { return piston.role == Role::sticky_piston; }

bool has_power(Machine& machine, Cell cell, const Part& piston) {
  return is_quasi_powered(machine, cell, bit_of(piston.side));
}

bool& is_queued(Machine& machine, const PistonEvent& event) {
  const auto bits = [](auto value, unsigned place) {
    return static_cast<unsigned>(value) << place;
  };
  return machine.pistons
      .queued[{event.cell, bits(event.role, 8) | bits(event.action, 4) | bits(event.facing, 0)}];
}

void add_event(Machine& machine, Cell cell, const Part& piston, PistonAction action) {
  const PistonEvent event{cell, piston.role, action, piston.side};
  if (!std::exchange(is_queued(machine, event), true)) {
    machine.pistons.events.push_back(event);
  }
}

void decide(Machine& machine, Cell cell, const Part& piston) {
  if (piston.on == has_power(machine, cell, piston)) {
    return;
  }
  if (!piston.on) {
    if (find_load(machine, cell, piston.side, true)) {
      add_event(machine, cell, piston, PistonAction::extend);
    }
    return;
  }
  if (machine.rules.pistons_of_1_8) {
    machine.write(cell, machine.parts.with(piston, Property::extended, false), quietly);
    add_event(machine, cell, piston, PistonAction::retract);
    return;
  }
  const MovingBlock* far = still_extending(machine, cell, piston.side);
  const bool about_to_land = far != nullptr && far->turns == 2 && !machine.before_entities &&
                             far->last_turn != machine.clock;
  add_event(machine, cell, piston,
            far != nullptr && !about_to_land ? PistonAction::drop : PistonAction::retract);
}

std::vector<const Part*> parts_at(Machine& machine, std::span<const Cell> cells) {
  std::vector<const Part*> parts(cells.size());
  std::ranges::transform(cells, parts.begin(), [&](Cell cell) { return &machine.at(cell); });
  return parts;
}

/// Turns the load, and for a push the head, into moving blocks.
void start_moving(Machine& machine, Cell cell, const Part& piston, bool extending,
                  std::span<const Cell> moved, std::span<const Part* const> noted) {
  const Parts& parts = machine.parts;
  const Direction facing = piston.side;
  for (std::size_t i = moved.size(); i-- > 0;) {
    const Cell to = extending ? moved[i] + facing : moved[i] - facing;
    machine.write(to, parts.moving(facing, false), quietly.of_piston());
    if (const Role role = noted[i]->role; role >= Role::tnt && role <= Role::concrete_powder) {
      machine.entities.carry(moved[i], to);
    }
    const bool duplicates = machine.rules.pistons_duplicate;
    add_moving(machine, to, {duplicates ? noted[i] : &machine.at(moved[i]), facing, extending});
    if (!duplicates) {
      machine.write(moved[i], parts.air(), silently.of_piston());
    }
  }
  if (extending) {
    machine.write(cell + facing, parts.moving(facing, is_sticky(piston)), quietly.of_piston());
    add_moving(machine, cell + facing,
               {&parts.head(facing, is_sticky(piston)), facing, true, true});
  }
}

/// False if the blocks cannot be moved.
bool shift(Machine& machine, Cell cell, const Part& piston, bool extending) {
  const std::optional<Load> load = find_load(machine, cell, piston.side, extending);
  if (!load) {
    return false;
  }
  const Part& air = machine.parts.air();
  const std::vector<const Part*> noted = parts_at(machine, load->moved);
  const std::vector<const Part*> crushed = parts_at(machine, load->crushed);
  const bool leave_at_once = machine.rules.crushed_leave_at_once;
  for (const Cell each : load->crushed | std::views::reverse) {
    const Part& there = machine.at(each);
    machine.write(each, air, silently);
    if (leave_at_once) {
      machine.leave(each, there);
    }
  }
  start_moving(machine, cell, piston, extending, load->moved, noted);

  std::vector<Cell> vacated;
  for (const Cell each : load->moved) {
    if (machine.at(each).role != Role::moving &&
        std::ranges::find(vacated, each) == vacated.end()) {
      vacated.push_back(each);
    }
  }
  sort_by_hash(vacated);
  for (const Cell each : vacated) {
    machine.write(each, air, silently.of_piston());
  }
  for (const Cell each : vacated) {
    machine.send_shapes(each, air);
  }
  for (std::size_t i = crushed.size(); i-- > 0;) {
    if (!leave_at_once) {
      machine.leave(load->crushed[i], *crushed[i]);
    }
    send_diagonal_shapes(machine, load->crushed[i], *crushed[i], Machine::deepest_shapes);
    machine.update_around(load->crushed[i]);
  }
  for (const Cell each : load->moved | std::views::reverse) {
    machine.update_around(each);
  }
  if (extending) {
    machine.update_around(cell + piston.side);
  }
  return true;
}

void retract(Machine& machine, const PistonEvent& event, const Part& piston) {
  const Parts& parts = machine.parts;
  const Cell cell = event.cell;
  const Direction facing = piston.side;
  const Cell head = cell + facing;
  cut_short(machine, head);
  const Part& base = parts.moving(facing, is_sticky(piston));
  const Part& carried =
      parts.with(parts.with(piston, Property::extended, false), Property::facing, event.facing);
  machine.write(cell, base, silently);
  add_moving(machine, cell, {&carried, facing, false, true});
  machine.update_around(cell);
  machine.send_shapes(cell, base);

  if (!is_sticky(piston)) {
    if (machine.rules.pistons_break_anything || &machine.at(head) == &parts.head(facing, false)) {
      machine.remove(head);
    }
  } else if (still_extending(machine, cell, facing) != nullptr) {
    cut_short(machine, head + facing);
  } else if (event.action == PistonAction::retract &&
             can_be_dragged(machine, head + facing, opposite(facing))) {
    if (machine.at(head).role == Role::head) {
      machine.write(head, parts.air(), silently);
    }
    shift(machine, cell, piston, false);
  } else {
    machine.remove(head);
  }
}

void start(Machine& machine, const PistonEvent& event, const Part& piston) {
  const Part& extended = machine.parts.with(piston, Property::extended, true);
  const bool powered = has_power(machine, event.cell, piston);
  if (machine.rules.pistons_of_1_8) {
    old::start_piston(machine, event, piston, powered);
  } else if (event.action == PistonAction::extend) {
    if (powered && shift(machine, event.cell, piston, true)) {
      machine.write(event.cell, extended, loudly.of_piston());
    }
  } else if (powered) {
    machine.write(event.cell, extended, quietly);
  } else {
    retract(machine, event, piston);
  }
}

bool has_base(Machine& machine, Cell cell, const Part& head) {
  const Part& base = machine.at(cell - head.side);
  return base.is_piston() && base.on && base.side == head.side &&
         is_sticky(base) == (machine.parts.get(head, Property::type) != 0);
}

bool is_held(Machine& machine, Cell cell, const Part& head) {
  const Part& behind = machine.at(cell - head.side);
  return (behind.role == Role::moving && behind.side == head.side) || has_base(machine, cell, head);
}

void pass_to_base(Machine& machine, Cell cell, const Part& head) {
  if (is_held(machine, cell, head)) {
    machine.update(cell - head.side);
  }
}

const Part& keep_head(Machine& machine, Cell cell, const Part& head, Direction side,
                      const Part& /*neighbour*/) {
  return side == opposite(head.side) && !is_held(machine, cell, head) ? machine.parts.air() : head;
}

void break_base(Machine& machine, Cell cell, const Part& head) {
  if (has_base(machine, cell, head)) {
    machine.remove(cell - head.side);
  }
}

}  // namespace

void run_block_events(Machine& machine) {
  std::deque<PistonEvent>& events = machine.pistons.events;
  // An event that is taken no longer keeps out its equal. 1.8 takes all that are waiting at once.
  for (std::ptrdiff_t taken = 0; !events.empty(); --taken) {
    machine.count_work();
    if (taken == 0) {
      taken = machine.rules.pistons_of_1_8 ? std::ssize(events) : 1;
      std::for_each_n(events.begin(), taken,
                      [&](const PistonEvent& each) { is_queued(machine, each) = false; });
    }
    const PistonEvent event = events.front();
    events.pop_front();
    const Part& piston = machine.at(event.cell);
    if (piston.role == event.role &&
        (machine.rules.pistons_break_anything || piston.side == event.facing)) {
      start(machine, event, piston);
    }
  }
}

const Reactions reactions::piston{.neighbour_update = decide, .arrive = when_new<decide>};
const Reactions reactions::head{
    .neighbour_update = pass_to_base, .shape_update = keep_head, .leave = break_base};

}  // namespace tntaim::machinery
