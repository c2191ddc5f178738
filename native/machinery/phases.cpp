#include "machinery/phases.hpp"

#include <algorithm>

#include "machinery/matter/containers.hpp"
#include "machinery/matter/water.hpp"
#include "machinery/pistons/moving.hpp"

namespace tntaim::machinery {

void run_block_ticks(Machine& machine) {
  machine.block_ticks.run_due(machine.clock, machine.rules.block_ticks_allowed,
                              [&](const CellKey& booked) { machine.run(booked); });
}

void run_fluid_ticks(Machine& machine) {
  machine.fluid_ticks.run_due(machine.clock, machine.rules.fluid_ticks_allowed,
                              [&](const CellKey& booked) { run_water(machine, booked); });
}

void run_block_entities(Machine& machine) {
  run_hoppers(machine);
  run_moving_blocks(machine);
}

std::optional<Cell> busy_cell(const Machine& machine) {
  for (const Schedule* schedule : {&machine.block_ticks, &machine.fluid_ticks}) {
    if (!schedule->empty()) {
      return schedule->next_cell();
    }
  }
  if (!machine.pistons.events.empty()) {
    return machine.pistons.events.front().cell;
  }
  if (!machine.pistons.turn_order.empty()) {
    return machine.pistons.turn_order.front().cell;
  }
  return hoppers_may_act(machine) ? std::optional(machine.stored.hoppers.front()) : std::nullopt;
}

void tick_alone(Machine& machine) {
  ++machine.clock;
  machine.before_entities = true;
  run_block_ticks(machine);
  run_fluid_ticks(machine);
  run_block_events(machine);
  machine.before_entities = false;
  run_block_entities(machine);
}

std::vector<Cell> changed_cells(Level& level, std::vector<Overwritten>& journal) {
  std::ranges::stable_sort(journal, {}, &Overwritten::cell);
  const auto later_writes = std::ranges::unique(journal, {}, &Overwritten::cell);
  std::vector<Cell> changed;
  for (const auto& [cell, block] : std::span(journal.begin(), later_writes.begin())) {
    if (level.at(cell).state != block->state) {
      changed.push_back(cell);
    }
  }
  journal.clear();
  return changed;
}

}  // namespace tntaim::machinery
