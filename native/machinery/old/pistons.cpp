// The pistons of 1.8. They decide and search as today's do.
#include <algorithm>
#include <ranges>

#include "machinery/cover.hpp"
#include "machinery/old/reactions.hpp"
#include "machinery/phases.hpp"
#include "machinery/pistons/moving.hpp"
#include "machinery/pistons/search.hpp"
#include "physics/motion/move.hpp"

namespace tntaim::machinery::old {
namespace {

bool shift(Machine& machine, Cell cell, const Part& piston, bool extending) {
  const Parts& parts = machine.parts;
  const Direction facing = piston.side;
  const std::optional<Load> load = find_load(machine, cell, facing, extending);
  if (!load) {
    return false;
  }
  for (const Cell each : load->crushed | std::views::reverse) {
    machine.remove(each);
  }
  for (const Cell from : load->moved | std::views::reverse) {
    const Cell to = extending ? from + facing : from - facing;
    const Part& carried = machine.at(from);
    machine.remove(from);
    machine.write(to, parts.moving(facing, false), quietly);
    machine.entities.carry(from, to);
    add_moving(machine, to, {&carried, facing, extending});
  }
  if (extending) {
    const bool sticky = piston.role == Role::sticky_piston;
    machine.write(cell + facing, parts.moving(facing, sticky), quietly);
    add_moving(machine, cell + facing, {&parts.head(facing, sticky), facing, true, true});
  }
  for (const std::vector<Cell>* cells : {&load->crushed, &load->moved}) {
    for (const Cell each : *cells | std::views::reverse) {
      machine.update_around(each);
    }
  }
  if (extending) {
    machine.update_around(cell + facing);
    machine.update_around(cell);
  }
  return true;
}

void retract(Machine& machine, Cell cell, const Part& piston) {
  const Parts& parts = machine.parts;
  const Direction facing = piston.side;
  const bool sticky = piston.role == Role::sticky_piston;
  const Cell front = cell + facing;
  cut_short(machine, front);
  machine.write(cell, parts.moving(facing, sticky), loudly);
  add_moving(machine, cell, {&parts.with(piston, Property::extended, false), facing, false, true});
  if (!sticky) {
    machine.remove(front);
  } else if (still_extending(machine, cell, facing) != nullptr) {
    cut_short(machine, front + facing);
  } else if (can_be_dragged(machine, front + facing, opposite(facing))) {
    machine.remove(front);
    shift(machine, cell, piston, false);
  }
}

void check_head(Machine& machine, Cell cell, const Part& part) {
  if (machine.at(cell - part.side).is_piston()) {
    machine.update(cell - part.side);
  } else {
    machine.remove(cell);
  }
}

void break_base(Machine& machine, Cell cell, const Part& part) {
  if (const Part& base = machine.at(cell - part.side); base.is_piston() && base.on) {
    machine.remove(cell - part.side);
  }
}

}  // namespace

const Reactions head{.neighbour_update = check_head, .leave = break_base};

void start_piston(Machine& machine, const PistonEvent& event, const Part& piston, bool powered) {
  const bool extends = event.action == PistonAction::extend;
  if (powered && (!extends || shift(machine, event.cell, piston, true))) {
    machine.write(event.cell, machine.parts.with(piston, Property::extended, true), quietly);
  } else if (!powered && !extends) {
    retract(machine, event.cell, piston);
  }
}

/// It does not travel: the side that the piston faces grows with a push, and shrinks with a pull.
std::optional<Box> moving_box(const Parts& parts, const MovingBlock& moving, int turns) {
  const std::vector<Box>& boxes = parts.block(*moving.carried)->boxes;
  if (boxes.empty()) {
    return std::nullopt;
  }
  Box box = moving.of_piston ? whole_cell : bounds_of(boxes);
  const int axis = axis_of(moving.facing);
  const int sign = sign_of(moving.facing);
  (sign > 0 ? box.hi : box.lo)[axis] -= sign * (moving.extending ? 2 - turns : turns) / 2.0;
  if (box.lo[axis] > box.hi[axis]) {
    std::swap(box.lo[axis], box.hi[axis]);
  }
  box.hi.y = std::min(box.hi.y, 2.0);
  return box;
}

void shove_entities(Machine& machine, Cell cell, const MovingBlock& moving, bool lands) {
  const std::optional<Box> reach =
      moving_box(machine.parts, moving, moving.extending ? std::min(moving.turns, 2) : 0);
  if (!reach || !(lands || moving.extending)) {
    return;
  }
  const int axis = axis_of(moving.facing);
  Vec3 way;
  way[axis] = sign_of(moving.facing) * (lands ? 0.25 : 0.5625);
  for (const FoundEntity& entity : machine.entities.find(shifted(*reach, corner_of(cell)))) {
    if (moving.carried->role == Role::slime && moving.extending) {
      entity.motion->velocity[axis] = sign_of(moving.facing);
    } else {
      shove(machine.context, *entity.motion, way);
      sense_touches(machine);
    }
  }
}

}  // namespace tntaim::machinery::old
