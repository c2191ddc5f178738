/// Containers: their levels for comparators, and items passing between them.
#pragma once

#include <optional>

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// 0 for a block that is no container.
int slot_count(const Part& part);

/// The cell must hold a container.
Container& container_at(Machine& machine, Cell cell);
/// Null if there is none. One that is not modelled is named, and counts as none.
Container* find_container(Machine& machine, Cell cell);

/// Into the first slot that is empty, or holds that item and has room. Tells nobody.
bool insert(const Machine& machine, Container& container, Item item);
/// Gives one item to the container in that cell, if it has room. `hopper` is the giver, if one.
bool give(Machine& machine, Cell cell, Item item, const Container* hopper);

/// What a comparator reads from that cell; absent if the block there has no level.
std::optional<int> level_of(Machine& machine, Cell cell);
/// Tells whether there was one.
bool poke_comparators(Machine& machine, Cell cell);

void run_hoppers(Machine& machine);
/// False once every hopper has had a turn since the last change, and moved nothing.
bool hoppers_may_act(const Machine& machine);

}  // namespace tntaim::machinery
