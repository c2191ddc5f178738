// Pressure plates and tripwire, which entities set off.
#include <algorithm>
#include <cmath>

#include "machinery/phases.hpp"
#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"
#include "physics/motion/touch.hpp"

namespace tntaim::machinery {
namespace {

int plate_output(Machine& machine, Cell cell, const Part& plate) {
  if (plate.role == Role::stone_plate) {
    return 0;
  }
  const double inset = machine.rules.plate_inset;
  const Box reach{{inset, 0, inset}, {1 - inset, 0.25, 1 - inset}};
  const auto count =
      static_cast<float>(machine.entities.find(shifted(reach, corner_of(cell))).size());
  const float most =
      plate.role == Role::wooden_plate ? 1.0F : (plate.role == Role::gold_plate ? 15.0F : 150.0F);
  return static_cast<int>(std::ceil(std::min(count, most) / most * 15.0F));
}

void check_plate(Machine& machine, Cell cell, const Part& plate) {
  const int output = plate_output(machine, cell, plate);
  const bool weighted = machine.parts.has(plate, Property::power);
  if (output != plate.output) {
    machine.write(cell,
                  weighted ? machine.parts.with(plate, Property::power, output)
                           : machine.parts.with(plate, Property::powered, output > 0),
                  quietly);
    update_with_holder(machine, cell, plate);
  }
  if (output > 0) {
    machine.book(cell, plate, weighted ? 10 : 20);
  }
}

void run_plate(Machine& machine, Cell cell, const Part& plate) {
  if (plate.on) {
    check_plate(machine, cell, plate);
  }
}

const Part& keep_plate(Machine& machine, Cell cell, const Part& plate, Direction side,
                       const Part& /*neighbour*/) {
  if (side != Direction::down) {
    return plate;
  }
  const Faces below = machine.faces(cell + side);
  return below.rim != 0 || below.centre != 0 ? plate : machine.parts.air();
}

void lift_plate(Machine& machine, Cell cell, const Part& plate) {
  if (plate.on) {
    update_with_holder(machine, cell, plate);
  }
}

/// The farthest that a hook can be from any wire of its line, or from the other hook.
constexpr int longest_line = 41;
constexpr int hook_delay = 10;

void scan_line(Machine& machine, Cell cell, const Part& hook) {
  const Parts& parts = machine.parts;
  const Direction way = opposite(hook.side);
  bool powered = false;
  int wires = 0;
  Cell end = cell + way;
  for (; wires < longest_line - 1 && machine.at(end).role == Role::tripwire; end = end + way) {
    ++wires;
    powered =
        powered || (machine.at(end).on && parts.get(machine.at(end), Property::disarmed) == 0);
  }
  const Part& far = machine.at(end);
  const bool attached = wires > 0 && far.role == Role::hook && far.side == way;
  if (attached != (parts.get(hook, Property::attached) != 0)) {
    machine.not_modelled(cell);
  }
  const auto set = [&](Cell at, const Part& each) {
    machine.write(at,
                  parts.with(parts.with(each, Property::attached, attached), Property::powered,
                             attached && powered),
                  loudly);
    update_with_holder(machine, at, each);
  };
  if (attached) {
    set(end, far);
  }
  set(cell, hook);
}

void report_to_hooks(Machine& machine, Cell cell) {
  for (const Direction way : {Direction::south, Direction::west}) {
    Cell end = cell + way;
    for (int i = 1; i < longest_line && machine.at(end).role == Role::tripwire; ++i) {
      end = end + way;
    }
    if (const Part& hook = machine.at(end); hook.role == Role::hook && hook.side == way) {
      machine.book(end, hook, hook_delay);
      scan_line(machine, end, hook);
    }
  }
}

Box wire_box(const Machine& machine, Cell cell, const Part& wire) {
  const bool attached = machine.parts.get(wire, Property::attached) != 0;
  return shifted({{0, attached ? 0.0625 : 0, 0}, {1, attached ? 0.15625 : 0.5, 1}},
                 corner_of(cell));
}

void set_wire(Machine& machine, Cell cell, const Part& wire, bool on) {
  if (on != wire.on) {
    machine.write(cell, machine.parts.with(wire, Property::powered, on), loudly);
    report_to_hooks(machine, cell);
  }
  if (on || machine.rules.tripwire_waits) {
    machine.book(cell, wire, on ? hook_delay : 0);
  }
}

void trip_wire(Machine& machine, const TouchedCell& touch, const Part& wire) {
  const bool waits = machine.rules.tripwire_waits &&
                     machine.block_ticks.is_waiting(Machine::key_of(touch.cell, wire));
  if (machine.rules.tripwire_changes && !waits &&
      sweeps(touch.kind, {touch.from, touch.to}, wire_box(machine, touch.cell, wire))) {
    set_wire(machine, touch.cell, wire, true);
  }
}

void run_wire(Machine& machine, Cell cell, const Part& wire) {
  if (wire.on) {
    set_wire(machine, cell, wire, !machine.entities.find(wire_box(machine, cell, wire)).empty());
  }
}

const Part& join_wire(Machine& machine, Cell /*cell*/, const Part& wire, Direction side,
                      const Part& neighbour) {
  if (axis_of(side) == 1 || !machine.rules.tripwire_changes) {
    return wire;
  }
  return machine.parts.with(
      wire, arm_toward(side),
      neighbour.role == Role::tripwire || (neighbour.role == Role::hook && neighbour.side == side));
}

void cut_line(Machine& machine, Cell cell, const Part& part) { machine.not_modelled(cell, part); }

}  // namespace

void sense_touches(Machine& machine) {
  for (const TouchedCell& touch : machine.context.touched) {
    const Part& part = machine.at(touch.cell);
    if (part.role == Role::tripwire && !part.on) {
      trip_wire(machine, touch, part);
    } else if (part.is_sensor() && !part.on) {
      check_plate(machine, touch.cell, part);
    }
  }
  machine.context.touched.clear();
}

const Reactions reactions::plate{.shape_update = keep_plate, .run = run_plate, .leave = lift_plate};
const Reactions reactions::tripwire{.shape_update = join_wire, .run = run_wire, .leave = cut_line};
const Reactions reactions::hook{.shape_update = keep_if_held, .run = scan_line, .leave = cut_line};

}  // namespace tntaim::machinery
