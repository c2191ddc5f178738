/// From a scene's blocks, inputs and dials to a machine that can be run.
#pragma once

#include "cannon/cannon_data.hpp"

namespace tntaim {

/// For a machine, fills in `wiring`. `blocks` has one for each of the scene's. Throws `InputError`.
void plan_wiring(Cannon::Data& data, std::span<const BlockRef> blocks);

/// Adds a dial for each of the scene's `dials`. Throws `InputError`.
void plan_machine_dials(Cannon::Data& data);

/// Sets the machine's dials, in order. If `changes` is given, it gets for each of the cannon's
/// dials the cells that this changed.
MachineStart set_machine(const Cannon::Data& data, const Setting& setting,
                         std::vector<std::vector<BlockFill>>* changes = nullptr);

/// Those that differ from the build at that value of a dial of levers.
std::vector<Cell> levers_to_flip(const Cannon::Data& data, const Dial& dial, int value);

/// The build with any of its levers flipped. Absent where `set_machine` would refuse that.
std::optional<MachineStart> flip_levers(const Cannon::Data& data, std::span<const Cell> levers);

}  // namespace tntaim
