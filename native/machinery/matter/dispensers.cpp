// Dispensers and droppers, and the TNT block.
#include <algorithm>

#include "machinery/matter/containers.hpp"
#include "machinery/matter/water.hpp"
#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

void light(Machine& machine, Cell cell) {
  machine.entities.add_tnt(cell, cell);
  machine.remove(cell);
}

void check_tnt(Machine& machine, Cell cell, const Part& /*tnt*/) {
  if (is_powered(machine, cell)) {
    light(machine, cell);
  }
}

void check_dispenser(Machine& machine, Cell cell, const Part& dispenser) {
  if (dispenser.on == is_quasi_powered(machine, cell)) {
    return;
  }
  if (!dispenser.on) {
    machine.book(cell, dispenser, 4);
  }
  machine.write(cell, machine.parts.with(dispenser, Property::triggered, !dispenser.on), quietly);
}

/// The game draws one of the filled slots. Null if there is none.
Slot* pick_slot(Machine& machine, Cell cell, Container& container) {
  const auto is_filled = [](const Slot& slot) { return slot.count > 0; };
  const auto first = std::ranges::find_if(container.slots, is_filled);
  if (first == container.slots.end()) {
    return nullptr;
  }
  if (std::ranges::any_of(container.slots, [&](const Slot& slot) {
        return is_filled(slot) && slot.item != first->item;
      })) {
    machine.warn(
        "random_slot",
        "In tick {tick} the dispenser or dropper at {cell} picks at random among different "
        "items. It is taken to pick {item}, the first; load one kind only.",
        cell, {{"item", machine.items.name(first->item)}});
  }
  return &*first;
}

void throw_out(Machine& machine, Cell cell, Item item) {
  machine.warn("item_not_modelled",
               "In tick {tick} the dispenser or dropper at {cell} puts out {item}, which is not "
               "followed any further. If the build relies on it, the real shot differs.",
               cell, {{"item", machine.items.name(item)}});
}

bool pour(Machine& machine, Cell cell) {
  const Part& part = machine.at(cell);
  if (part.waterloggable) {
    waterlog(machine, cell, part);
    return true;
  }
  if (part.solid && !part.replaceable) {
    return false;
  }
  if (!machine.rules.water_evaporates) {
    if (!part.is_air() && part.role != Role::water) {
      machine.remove(cell);
    }
    machine.write(cell, machine.parts.water(source_water), loudly);
  }
  return true;
}

bool scoop(Machine& machine, Cell cell) {
  const Part& part = machine.at(cell);
  if (part.water != source_water) {
    return false;
  }
  machine.write(cell,
                part.waterloggable ? machine.parts.with(part, Property::waterlogged, false)
                                   : machine.parts.air(),
                loudly);
  return true;
}

void dispense(Machine& machine, Cell cell, Container& container, Slot& slot, Cell front) {
  const Item item = slot.item;
  if (item == Item::flint_and_steel) {
    if (machine.at(front).role == Role::tnt) {
      light(machine, front);
    } else if (machine.at(front).is_air()) {
      throw_out(machine, cell, item);
    }
    return;
  }
  // A comparator that the bucket's water updates still reads the old contents.
  const bool poured = item == Item::water_bucket && pour(machine, front);
  const bool scooped = item == Item::bucket && scoop(machine, front);
  --slot.count;
  if (item == Item::tnt) {
    machine.entities.add_tnt(front, cell);
  } else if (!poured && !scooped) {
    throw_out(machine, cell, item);
  } else if (const Item left = poured ? Item::bucket : Item::water_bucket; slot.count == 0) {
    slot = {left, 1};
  } else if (!insert(machine, container, left)) {
    throw_out(machine, cell, left);
  }
}

void drop(Machine& machine, Cell cell, Slot& slot, Cell front) {
  if (find_container(machine, front) == nullptr) {
    --slot.count;
    throw_out(machine, cell, slot.item);
  } else if (give(machine, front, slot.item, nullptr)) {
    --slot.count;
  }
}

void fire(Machine& machine, Cell cell, const Part& part) {
  Container& container = container_at(machine, cell);
  Slot* slot = pick_slot(machine, cell, container);
  if (slot == nullptr) {
    return;
  }
  if (part.role == Role::dropper) {
    drop(machine, cell, *slot, cell + part.side);
  } else {
    dispense(machine, cell, container, *slot, cell + part.side);
  }
  machine.last_change = machine.clock;
  container.was_noticed = poke_comparators(machine, cell) || container.was_noticed;
}

}  // namespace

const Reactions reactions::tnt{.neighbour_update = check_tnt, .arrive = when_new<check_tnt>};
const Reactions reactions::dispenser{
    .neighbour_update = check_dispenser,
    .run = fire,
    .leave = [](Machine& machine, Cell cell, const Part&) { poke_comparators(machine, cell); }};

}  // namespace tntaim::machinery
