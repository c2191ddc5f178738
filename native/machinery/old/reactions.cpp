// Without shape updates, a block looks at its support on every neighbour update. Fences, panes and
// walls worked out their arms when asked, so the shape updates that keep those right stay.
#include "machinery/old/reactions.hpp"

#include <algorithm>

#include "machinery/redstone/power.hpp"

namespace tntaim::machinery::old {
namespace {

bool is_opaque_cube(const Part& part) {
  return part.conductor || part.role == Role::redstone_block;
}

bool is_named(const Machine& machine, const Part& part, std::string_view ending) {
  return machine.parts.block(part)->name().ends_with(ending);
}

bool is_step(const Machine& machine, const Part& part) {
  return part.role == Role::stairs || is_named(machine, part, "_slab");
}

bool is_fence(const Part& part) {
  return part.role == Role::fence || part.role == Role::nether_fence;
}

bool is_held(Machine& machine, Cell cell, const Part& part) {
  const bool stands = part.side == Direction::down;
  const Part& below = machine.at(above(cell, -1));
  const Part& holder = machine.at(cell + part.side);
  switch (part.role) {
    case Role::dust:
      return has_solid_top(machine, below) || is_named(machine, below, "glowstone");
    case Role::torch:
    case Role::redstone_torch:
      return stands ? has_solid_top(machine, below) || is_fence(below) ||
                          below.role == Role::wall || is_named(machine, below, "glass")
                    : is_opaque_cube(holder);
    case Role::trapdoor: {
      const Part& hinge = machine.at(cell - part.side);
      return is_opaque_cube(hinge) || is_step(machine, hinge) ||
             is_named(machine, hinge, "glowstone");
    }
    case Role::carpet:
      return !below.is_air();
    case Role::sign:
      return holder.solid;
    default:
      if (part.is_sensor()) {
        return has_solid_top(machine, below) || is_fence(below);
      }
      return stands ? has_solid_top(machine, below) : holder.conductor;
  }
}

void check_support(Machine& machine, Cell cell, const Part& part) { drops(machine, cell, part); }

void check_torch(Machine& machine, Cell cell, const Part& torch) {
  if (!drops(machine, cell, torch) && torch.on == (signal_from(machine, cell, torch.side) > 0)) {
    machine.book(cell, torch, 2);
  }
}

void remove_torch(Machine& machine, Cell cell, const Part& torch) {
  if (torch.on) {
    reactions::redstone_torch.leave(machine, cell, torch);
  }
}

/// The updates of a source reach two steps far.
bool is_near_source(Machine& machine, Cell cell) {
  return std::ranges::any_of(order::plain, [&](Direction first) {
    return machine.at(cell + first).source ||
           std::ranges::any_of(order::plain, [&](Direction second) {
             return machine.at(cell + first + second).source;
           });
  });
}

void check_trapdoor(Machine& machine, Cell cell, const Part& trapdoor) {
  if (drops(machine, cell, trapdoor)) {
    return;
  }
  const Parts& parts = machine.parts;
  if (const bool powered = is_powered(machine, cell); powered || trapdoor.on) {
    const Part& swung = parts.with(trapdoor, Property::open, powered);
    machine.write(cell, parts.with(swung, Property::powered, powered), quietly);
  } else if (parts.get(trapdoor, Property::open) != 0 && is_near_source(machine, cell)) {
    // One opened by hand shuts if a source sent the update, but updates here have no sender.
    machine.unconfirmed(cell, trapdoor);
  }
}

void book_sand(Machine& machine, Cell cell, const Part& sand) { machine.book(cell, sand, 2); }

ReactionTable make_table() {
  ReactionTable all = machinery::all_reactions();
  const auto of = [&](Role role) -> Reactions& { return all.at(static_cast<std::size_t>(role)); };
  const auto replace = [&](decltype(Reactions::neighbour_update) rule,
                           std::initializer_list<Role> roles) {
    for (const Role role : roles) {
      of(role).neighbour_update = rule;
      of(role).shape_update = nullptr;
    }
  };
  replace(check_support, {Role::lever, Role::stone_button, Role::wooden_button, Role::stone_plate,
                          Role::wooden_plate, Role::gold_plate, Role::iron_plate, Role::hook,
                          Role::torch, Role::attached, Role::carpet, Role::sign});
  replace(check_torch, {Role::redstone_torch});
  of(Role::redstone_torch).leave = remove_torch;
  replace(check_trapdoor, {Role::trapdoor});
  replace(book_sand, {Role::sand});
  replace(nullptr, {Role::note_block, Role::leaves});
  for (const Role role : {Role::dust, Role::repeater, Role::comparator}) {
    of(role).shape_update = nullptr;
  }
  of(Role::water) = water;
  of(Role::head) = head;
  return all;
}

}  // namespace

const ReactionTable& all_reactions() {
  static const ReactionTable table = make_table();
  return table;
}

bool has_solid_top(const Machine& machine, const Part& part) {
  return is_opaque_cube(part) || part.role == Role::hopper ||
         (holds(part.faces.full, Direction::up) && is_step(machine, part));
}

bool drops(Machine& machine, Cell cell, const Part& part) {
  if (is_held(machine, cell, part)) {
    return false;
  }
  machine.remove(cell);
  return true;
}

}  // namespace tntaim::machinery::old
