#pragma once

#include "physics/stage.hpp"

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
Moved move(Stage& stage, Body& body);

}  // namespace tntaim
