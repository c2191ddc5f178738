/// Blocks on their way: two turns of half a block each, and a third in which they land.
#pragma once

#include "machinery/machine.hpp"

namespace tntaim::machinery {

/// Null if there is none.
MovingBlock* find_moving(Machine& machine, Cell cell);
/// Null unless the piston's far cell holds a block that is on its way out.
const MovingBlock* still_extending(Machine& machine, Cell cell, Direction facing);
/// Gives the moving block that was just written in that cell what it carries.
void add_moving(Machine& machine, Cell cell, MovingBlock moving);
/// Lands the moving block in that cell at once, if there is one.
void cut_short(Machine& machine, Cell cell);
void run_moving_blocks(Machine& machine);

/// How far from its cell it is.
Vec3 offset_of(const MovingBlock& moving);
/// Gives the level its shape. To an entity that is being shoved its way it is `hollow`.
void set_shape(Machine& machine, Cell cell, MovingBlock& moving, bool hollow = false);

}  // namespace tntaim::machinery
