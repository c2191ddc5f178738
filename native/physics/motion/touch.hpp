/// The effects of the blocks that an entity is inside.
#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

/// After a move from `start`, the entity's earlier box. Pearls go straight; others take three legs.
void touch_blocks(RunContext& context, Motion& motion, const Box& start, Vec3 wanted,
                  Vec3 achieved);

/// Warns of blocks on that way whose effect is not known exactly. The context must have warnings.
void warn_of_passed_blocks(RunContext& context, const Motion& motion, const Box& start, Vec3 wanted,
                           Vec3 achieved);

/// Only the bubble columns that the entity is in now.
void touch_bubbles(RunContext& context, Motion& motion);

/// Applies the blocks in the cells that the entity is in now.
void touch_in_place(RunContext& context, Motion& motion);

}  // namespace tntaim
