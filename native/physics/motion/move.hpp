#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

struct Moved {
  /// Of the blocks within one cell of the way.
  Features nearby = 0;
  /// It bounced off the floor by a modded restitution.
  bool rebounded = false;
  /// How far it could go, even if that was too little to be applied.
  Vec3 achieved{};
};

/// Moves TNT or sand by its velocity, against the blocks. Sets `grounded`, and may alter the
/// velocity.
Moved move(RunContext& context, Motion& motion);

/// The same for a piston's shove along one axis, which adds no velocity. Even with no way to go,
/// the blocks that it touches act; `context.support` must be the entity's.
void shove(RunContext& context, Motion& motion, Vec3 way);

}  // namespace tntaim
