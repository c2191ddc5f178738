/// The effects of the blocks that an entity is inside.
#pragma once

#include "physics/stage.hpp"

namespace tntaim {

/// After a move from `start`, the body's earlier box. Pearls go straight; others take three legs.
void touch_blocks(Stage& stage, Body& body, const Box& start, Vec3 wanted, Vec3 achieved);

/// Warns of blocks on that way whose effect is not known exactly. The stage must have notes.
void note_passed_blocks(Stage& stage, const Body& body, const Box& start, Vec3 wanted,
                        Vec3 achieved);

/// Only the bubble columns that the body is in now.
void touch_bubbles(Stage& stage, Body& body);

/// Applies the blocks in the cells that the body is in now.
void touch_in_place(Stage& stage, Body& body);

}  // namespace tntaim
