/// The effects of the blocks that an entity is inside.
#pragma once

#include <optional>

#include "physics/motion/touched_cells.hpp"
#include "physics/run_context.hpp"

namespace tntaim {

/// After a move of the feet from `start`. A move that `wanted` some way took three legs; a pearl
/// goes straight.
void touch_blocks(RunContext& context, Motion& motion, Vec3 start, std::optional<Vec3> wanted = {});

/// Warns of blocks on that way whose effect is not modelled. The context must have warnings.
void warn_of_passed_blocks(RunContext& context, const Motion& motion, Vec3 from, Vec3 to,
                           std::optional<Vec3> wanted = {});

/// Whether the entity's box meets that one on the stretch.
bool sweeps(EntityKind kind, const Stretch& stretch, const Box& solid);

/// In a pearl's first tick: the bubble columns that its whole box is in.
void touch_bubbles(RunContext& context, Motion& motion);

}  // namespace tntaim
