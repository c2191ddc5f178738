#include "machinery/matter/containers.hpp"

#include <algorithm>

#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"
#include "rules/mechanisms.hpp"

namespace tntaim::machinery {
namespace {

bool is_empty(const Container& container) {
  return std::ranges::all_of(container.slots, [](const Slot& slot) { return slot.count == 0; });
}

bool is_full(const Machine& machine, const Container& container) {
  return std::ranges::all_of(container.slots, [&](const Slot& slot) {
    return slot.count >= machine.items.limit(slot.item);
  });
}

int level_of(const Machine& machine, const Container& container) {
  float filled = 0;
  for (const Slot& slot : container.slots) {
    filled += static_cast<float>(slot.count) / static_cast<float>(machine.items.limit(slot.item));
  }
  filled /= static_cast<float>(container.slots.size());
  return filled > 0 ? floor_to_int(filled * 14.0F) + 1 : 0;
}

/// Moves up to `hopper_amount` items from the first slot of `giver` whose item fits.
bool move_items(Machine& machine, Cell from, Container& giver, Cell to) {
  const bool from_hopper = machine.at(from).role == Role::hopper;
  for (Slot& slot : giver.slots) {
    int moved = 0;
    while (slot.count > 0 && moved < machine.rules.hopper_amount) {
      --slot.count;
      if (!from_hopper && !machine.rules.giver_pokes_last) {
        poke_comparators(machine, from);
      }
      if (!give(machine, to, slot.item, from_hopper ? &giver : nullptr)) {
        ++slot.count;
        break;
      }
      ++moved;
    }
    if (moved > 0) {
      return true;
    }
  }
  return false;
}

/// The receiver has room, but not for any of the items on offer.
void find_no_room(const Machine& machine, Container& hopper) {
  if (machine.rules.hopper_cools_when_full) {
    hopper.cooldown = machine.rules.hopper_transfer;
  }
}

bool push(Machine& machine, Cell cell, Container& hopper, Cell front) {
  const Container* receiver = is_empty(hopper) ? nullptr : find_container(machine, front);
  if (receiver == nullptr || is_full(machine, *receiver)) {
    return false;
  }
  if (move_items(machine, cell, hopper, front)) {
    return true;
  }
  find_no_room(machine, hopper);
  return false;
}

bool pull(Machine& machine, Cell cell, Container& hopper) {
  Container* giver = is_full(machine, hopper) ? nullptr : find_container(machine, above(cell));
  if (giver == nullptr || is_empty(*giver)) {
    return false;
  }
  if (!move_items(machine, above(cell), *giver, cell)) {
    find_no_room(machine, hopper);
    return false;
  }
  poke_comparators(machine, above(cell));
  return true;
}

void run_hopper(Machine& machine, Cell cell, Container& hopper) {
  hopper.last_turn = machine.clock;
  hopper.cooldown = std::max(hopper.cooldown - 1, 0);
  if (hopper.cooldown > 0) {
    return;
  }
  const Part& part = machine.at(cell);
  const bool pushed = part.on && push(machine, cell, hopper, cell + part.side);
  const bool pulled = part.on && pull(machine, cell, hopper);
  if (pushed || pulled) {
    if ((machine.rules.unconfirmed & mechanism::hoppers) != 0) {
      machine.unconfirmed(cell, part);
    }
    hopper.cooldown = machine.rules.hopper_transfer;
    poke_comparators(machine, cell);
  } else if (machine.rules.hopper_check > 1) {
    hopper.cooldown = machine.rules.hopper_check;
  }
}

void check_hopper(Machine& machine, Cell cell, const Part& hopper) {
  machine.write(cell, machine.parts.with(hopper, Property::enabled, !is_powered(machine, cell)),
                quietly);
}

void poke_on_leaving(Machine& machine, Cell cell, const Part& /*part*/) {
  poke_comparators(machine, cell);
}

}  // namespace

int slot_count(const Part& part) {
  if (!part.is_container()) {
    return 0;
  }
  return part.role == Role::hopper ? 5 : (part.role == Role::chest ? 27 : 9);
}

Container& container_at(Machine& machine, Cell cell) {
  const auto [found, is_new] = machine.stored.containers.try_emplace(cell);
  if (is_new) {
    const Part& part = machine.at(cell);
    found->second.slots.resize(static_cast<std::size_t>(slot_count(part)));
    // The scene gives every container of its own, so this is one of the terrain.
    machine.warn(
        "unknown_contents",
        "In tick {tick} the machinery uses the container at {cell}, which is not among the "
        "scene's blocks. It is taken to be empty and idle.",
        cell);
  }
  return found->second;
}

Container* find_container(Machine& machine, Cell cell) {
  const Part& part = machine.at(cell);
  const bool double_chest =
      part.role == Role::chest && machine.parts.get(part, Property::type) != 0;
  if (double_chest || machine.parts.has_tag(part, tag::other_container)) {
    machine.not_modelled(cell);
  }
  if (!part.is_container()) {
    return nullptr;
  }
  Container& container = container_at(machine, cell);
  container.was_noticed = true;
  return &container;
}

bool insert(const Machine& machine, Container& container, Item item) {
  const auto slot = std::ranges::find_if(container.slots, [&](const Slot& each) {
    return each.count == 0 || (each.item == item && each.count < machine.items.limit(item));
  });
  if (slot == container.slots.end()) {
    return false;
  }
  *slot = {item, slot->count + 1};
  return true;
}

bool give(Machine& machine, Cell cell, Item item, const Container* hopper) {
  Container& receiver = container_at(machine, cell);
  const bool was_empty = is_empty(receiver);
  if (!insert(machine, receiver, item)) {
    return false;
  }
  if (machine.rules.hopper_waits_after_any_item) {
    receiver.cooldown = receiver.cooldown <= 1 ? machine.rules.hopper_transfer : receiver.cooldown;
  } else if (was_empty) {
    const bool had_turn = hopper != nullptr && receiver.last_turn >= hopper->last_turn;
    receiver.cooldown = machine.rules.hopper_transfer - (had_turn ? 1 : 0);
  }
  machine.last_change = machine.clock;
  poke_comparators(machine, cell);
  return true;
}

std::optional<int> level_of(Machine& machine, Cell cell) {
  const Parts& parts = machine.parts;
  const Part& part = machine.at(cell);
  if (!parts.has_tag(part, tag::has_level)) {
    return std::nullopt;
  }
  if (part.role == Role::bulb) {
    return parts.get(part, Property::lit) * full_power;
  }
  if (part.role == Role::vessel) {
    return parts.get(part, Property::level);
  }
  if (!part.is_container()) {
    machine.not_modelled(cell);
    return 0;
  }
  return level_of(machine, *find_container(machine, cell));
}

bool poke_comparators(Machine& machine, Cell cell) {
  bool found = false;
  for (const Direction side : order::compass) {
    const Cell next = machine.at(cell + side).conductor ? cell + side + side : cell + side;
    if (machine.at(next).role == Role::comparator) {
      machine.update(next);
      found = true;
    }
  }
  return found;
}

void run_hoppers(Machine& machine) {
  for (const Cell cell : machine.stored.hoppers) {
    if (const auto found = machine.stored.containers.find(cell);
        found != machine.stored.containers.end()) {
      run_hopper(machine, cell, found->second);
    }
  }
}

bool hoppers_may_act(const Machine& machine) {
  const int longest_wait = std::max({machine.rules.hopper_transfer, machine.rules.hopper_check, 1});
  return !machine.stored.hoppers.empty() && machine.clock - machine.last_change <= longest_wait;
}

const Reactions reactions::hopper{.neighbour_update = check_hopper, .leave = poke_on_leaving};
const Reactions reactions::chest{.leave = poke_on_leaving};

}  // namespace tntaim::machinery
