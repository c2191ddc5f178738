/// What a tick asks of the machinery, and what it tells it.
#pragma once

#include <optional>

#include "machinery/machine.hpp"

namespace tntaim::machinery {

void run_block_ticks(Machine& machine);
void run_fluid_ticks(Machine& machine);
/// Pistons start to move.
void run_block_events(Machine& machine);
/// Hoppers, and then moving blocks.
void run_block_entities(Machine& machine);

/// Uses the button or lever in that cell, as a player does.
void press(Machine& machine, Cell cell);
/// Lets plates and tripwire answer the move that physics has just made.
void sense_touches(Machine& machine);
/// A falling block becomes a block.
void land(Machine& machine, Cell cell, const Block& block);

/// A cell where something is still to happen; absent once the machinery has come to rest.
std::optional<Cell> busy_cell(const Machine& machine);
/// A whole tick, in a world without entities.
void tick_alone(Machine& machine);

/// The cells of the journal whose state differs now, in ascending order. Empties the journal.
std::vector<Cell> changed_cells(Level& level, std::vector<Overwritten>& journal);

}  // namespace tntaim::machinery
