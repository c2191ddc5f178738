// Levers, buttons and redstone torches.
#include "machinery/phases.hpp"
#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

void flip(Machine& machine, Cell cell, const Part& part) {
  machine.write(cell, machine.parts.with(part, Property::powered, !part.on), loudly);
  update_with_holder(machine, cell, part);
}

void release_button(Machine& machine, Cell cell, const Part& button) {
  if (button.on) {
    flip(machine, cell, button);
  }
}

void leave_switch(Machine& machine, Cell cell, const Part& part) {
  if (part.on) {
    update_with_holder(machine, cell, part);
  }
}

void announce_torch(Machine& machine, Cell cell, const Part& /*torch*/) {
  machine.update_widely(cell, machine.rules.fixed_cannon_order ? order::fixed_torch : order::plain);
}

void place_torch(Machine& machine, Cell cell, const Part& torch, Arrival arrival) {
  announce_torch(machine, cell, torch);
  if (machine.rules.torches_announce_twice && !arrival.is_new) {
    announce_torch(machine, cell, torch);
  }
}

bool torch_is_wrong(Machine& machine, Cell cell, const Part& torch) {
  return torch.on == (signal_from(machine, cell, torch.side) > 0);
}

void check_torch(Machine& machine, Cell cell, const Part& torch) {
  if (torch_is_wrong(machine, cell, torch) &&
      !machine.block_ticks.is_imminent(Machine::key_of(cell, torch))) {
    machine.book(cell, torch, 2);
  }
}

void run_torch(Machine& machine, Cell cell, const Part& torch) {
  constexpr int remembered_ticks = 60;
  constexpr std::size_t burns_out_at = 8;
  constexpr int burnt_out_ticks = 160;
  if (!torch_is_wrong(machine, cell, torch)) {
    return;
  }
  std::vector<int>& switch_offs = machine.switch_offs[cell];
  std::erase_if(switch_offs, [&](int tick) { return machine.clock - tick > remembered_ticks; });
  if (torch.on) {
    machine.write(cell, machine.parts.with(torch, Property::lit, false), loudly);
    switch_offs.push_back(machine.clock);
    if (switch_offs.size() >= burns_out_at) {
      machine.book(cell, torch, burnt_out_ticks);
    }
  } else if (switch_offs.size() < burns_out_at) {
    machine.write(cell, machine.parts.with(torch, Property::lit, true), loudly);
  }
}

}  // namespace

void press(Machine& machine, Cell cell) {
  const Part& part = machine.at(cell);
  if (part.role == Role::lever) {
    flip(machine, cell, part);
  } else if (!part.is_pressed_by_player()) {
    machine.warn("nothing_to_press",
                 "After tick {tick} an input presses {cell}, which holds no button or lever then. "
                 "Check its coordinates.",
                 cell);
  } else if (!part.on) {
    flip(machine, cell, part);
    machine.book(cell, part, part.role == Role::stone_button ? 20 : 30);
  }
}

const Reactions reactions::lever{.shape_update = keep_if_held, .leave = leave_switch};

const Reactions reactions::button{
    .shape_update = keep_if_held, .run = release_button, .leave = leave_switch};

const Reactions reactions::redstone_torch{check_torch, keep_if_held, run_torch, place_torch,
                                          announce_torch};

}  // namespace tntaim::machinery
