/// The rules from before 1.13, where they are more than a switch away from today's.
#pragma once

#include "machinery/reactions.hpp"

namespace tntaim::machinery::old {

/// Today's rules, but for those that neighbour updates drove then.
const ReactionTable& all_reactions();

/// Removes a block that has lost its support, and tells whether it did.
bool drops(Machine& machine, Cell cell, const Part& part);
/// What held diodes then, and with glowstone dust.
bool has_solid_top(const Machine& machine, const Part& part);

extern const Reactions water;

/// What a piston does with its event. Gives every cell that it empties all its updates.
void start_piston(Machine& machine, const PistonEvent& event, const Part& piston, bool powered);
extern const Reactions head;
/// The box with which a moving block stops entities, or shoves them, within its cell.
std::optional<Box> moving_box(const Parts& parts, const MovingBlock& moving, int turns);
/// After its progress has grown, or just before it lands.
void shove_entities(Machine& machine, Cell cell, const MovingBlock& moving, bool lands);

}  // namespace tntaim::machinery::old
