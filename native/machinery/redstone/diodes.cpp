// Repeaters, comparators and observers. Each takes its input from `side`, and outputs opposite.
#include <algorithm>

#include "machinery/matter/containers.hpp"
#include "machinery/old/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

void set_powered(Machine& machine, Cell cell, const Part& part, bool powered) {
  machine.write(cell, machine.parts.with(part, Property::powered, powered), quietly);
}

void place_repeater(Machine& machine, Cell cell, const Part& part, Arrival arrival) {
  send_forward(machine, cell, part);
  if (machine.rules.repeaters_announce_twice && !arrival.is_new) {
    send_forward(machine, cell, part);
  }
}

void place_comparator(Machine& machine, Cell cell, const Part& part, Arrival arrival) {
  if (arrival.is_new || !machine.rules.comparators_of_1_8) {
    send_forward(machine, cell, part);
  }
}

/// Removes a diode that has lost its support.
bool falls_off(Machine& machine, Cell cell) {
  const Cell below = above(cell, -1);
  if (machine.rules.only_neighbour_updates ? old::has_solid_top(machine, machine.at(below))
                                           : machine.faces(below).rim != 0) {
    return false;
  }
  machine.remove(cell);
  machine.update_widely(cell, machine.rules.fixed_cannon_order ? order::fixed_diode : order::plain);
  return true;
}

const Part& keep_if_carried(Machine& machine, Cell cell, const Part& diode, Direction side,
                            const Part& neighbour) {
  return side == Direction::down && machine.rules.redstone_drops_on_shape &&
                 machine.faces(cell + side, neighbour).rim == 0
             ? machine.parts.air()
             : diode;
}

bool is_imminent(const Machine& machine, Cell cell, const Part& part) {
  return machine.block_ticks.is_imminent(Machine::key_of(cell, part));
}

bool feeds_diode(Machine& machine, Cell cell, const Part& diode) {
  const Part& fed = machine.at(cell - diode.side);
  return fed.is_diode() && fed.side != opposite(diode.side);
}

int rear_signal(Machine& machine, Cell cell, const Part& diode) {
  const Part& rear = machine.at(cell + diode.side);
  return rear.role == Role::dust ? rear.output : signal_from(machine, cell, diode.side);
}

bool is_locked(Machine& machine, Cell cell, const Part& repeater) {
  const auto locks = [&](Direction side) {
    const Part& part = machine.at(cell + side);
    return part.is_diode() && strong_from(machine, cell, side, part) > 0;
  };
  return locks(across(repeater.side)) || locks(opposite(across(repeater.side)));
}

void book_repeater(Machine& machine, Cell cell, const Part& repeater, int priority) {
  machine.book(cell, repeater, 2 * machine.parts.get(repeater, Property::delay), priority);
}

void check_repeater(Machine& machine, Cell cell, const Part& repeater) {
  if (!falls_off(machine, cell) && repeater.on != (rear_signal(machine, cell, repeater) > 0) &&
      !is_locked(machine, cell, repeater) && !is_imminent(machine, cell, repeater)) {
    book_repeater(machine, cell, repeater,
                  feeds_diode(machine, cell, repeater) ? -3 : (repeater.on ? -2 : -1));
  }
}

void run_repeater(Machine& machine, Cell cell, const Part& repeater) {
  if (is_locked(machine, cell, repeater)) {
    return;
  }
  const bool input = rear_signal(machine, cell, repeater) > 0;
  if (!repeater.on) {
    set_powered(machine, cell, repeater, true);
    if (!input) {
      book_repeater(machine, cell, repeater, machine.rules.short_pulse_priority);
    }
  } else if (!input) {
    set_powered(machine, cell, repeater, false);
  }
}

const Part& refresh_lock(Machine& machine, Cell cell, const Part& repeater, Direction side,
                         const Part& neighbour) {
  const Part& kept = keep_if_carried(machine, cell, repeater, side, neighbour);
  return kept.is_air() || axis_of(side) == axis_of(repeater.side)
             ? kept
             : machine.parts.with(repeater, Property::locked, is_locked(machine, cell, repeater));
}

int comparator_rear(Machine& machine, Cell cell, const Part& comparator) {
  const Cell rear = cell + comparator.side;
  if (const std::optional<int> level = level_of(machine, rear)) {
    return *level;
  }
  const int signal = rear_signal(machine, cell, comparator);
  return signal < full_power && machine.at(rear).conductor
             ? level_of(machine, rear + comparator.side).value_or(signal)
             : signal;
}

int comparator_side(Machine& machine, Cell cell, Direction side) {
  const Part& part = machine.at(cell + side);
  return part.role == Role::dust ||
                 (part.role == Role::redstone_block && !machine.rules.comparators_of_1_8)
             ? part.output
             : strong_from(machine, cell, side, part);
}

bool subtracts(const Machine& machine, const Part& comparator) {
  return machine.parts.get(comparator, Property::mode) != 0;
}

struct Wanted {
  int output;
  bool on;
};

Wanted wanted_by(Machine& machine, Cell cell, const Part& comparator) {
  const int rear = comparator_rear(machine, cell, comparator);
  const Direction side = across(comparator.side);
  const int sides = std::max(comparator_side(machine, cell, side),
                             comparator_side(machine, cell, opposite(side)));
  const bool subtracting = subtracts(machine, comparator);
  const int output = sides > rear ? 0 : rear - (subtracting ? sides : 0);
  return {machine.rules.comparator_stores_rear && !subtracting ? rear : output,
          machine.rules.comparators_of_1_8 ? rear > 0 && rear >= sides : output > 0};
}

void check_comparator(Machine& machine, Cell cell, const Part& comparator) {
  if (falls_off(machine, cell) || is_imminent(machine, cell, comparator)) {
    return;
  }
  const Wanted wanted = wanted_by(machine, cell, comparator);
  if (wanted.output != machine.stored.comparator_outputs[cell] || comparator.on != wanted.on) {
    machine.book(cell, comparator, 2, feeds_diode(machine, cell, comparator) ? -1 : 0);
  }
}

void run_comparator(Machine& machine, Cell cell, const Part& comparator) {
  const Wanted wanted = wanted_by(machine, cell, comparator);
  machine.dust_memory.note_change(false);
  if (std::exchange(machine.stored.comparator_outputs[cell], wanted.output) != wanted.output ||
      !subtracts(machine, comparator)) {
    set_powered(machine, cell, comparator, wanted.on);
    send_forward(machine, cell, comparator);
  }
}

bool is_waiting(const Machine& machine, Cell cell, const Part& observer) {
  return machine.block_ticks.is_waiting(Machine::key_of(cell, observer));
}

const Part& observe(Machine& machine, Cell cell, const Part& observer, Direction side,
                    const Part& /*neighbour*/) {
  if (side == observer.side && !observer.on) {
    machine.book(cell, observer, 2);
  }
  return observer;
}

void run_observer(Machine& machine, Cell cell, const Part& observer) {
  set_powered(machine, cell, observer, !observer.on);
  if (!observer.on) {
    machine.book(cell, observer, 2);
  }
  send_forward(machine, cell, observer);
}

void place_observer(Machine& machine, Cell cell, const Part& observer, Arrival arrival) {
  if (arrival.is_new && observer.on && !is_waiting(machine, cell, observer)) {
    machine.write(cell, machine.parts.with(observer, Property::powered, false), silently);
    send_forward(machine, cell, observer);
  }
}

void remove_observer(Machine& machine, Cell cell, const Part& observer) {
  if (observer.on && is_waiting(machine, cell, observer)) {
    send_forward(machine, cell, observer);
  }
}

}  // namespace

const Reactions reactions::repeater{check_repeater, refresh_lock, run_repeater, place_repeater,
                                    send_forward};
const Reactions reactions::comparator{check_comparator, keep_if_carried, run_comparator,
                                      place_comparator, send_forward};
const Reactions reactions::observer{nullptr, observe, run_observer, place_observer,
                                    remove_observer};

}  // namespace tntaim::machinery
