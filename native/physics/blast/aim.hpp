/// The point of an entity that an explosion works from.
#pragma once

#include "physics/motion/motion.hpp"

namespace tntaim {

struct AimedPoint {
  /// The distance is measured this far above the feet.
  double rise = 0;
  /// The push aims this far above that.
  double lift = 0;
};

constexpr AimedPoint aim_at(const Rules& rules, EntityKind kind) {
  if (rules.pushes_aim_at_middle && kind != EntityKind::pearl) {
    return {.rise = side_of(kind) / 2};
  }
  const bool at_feet =
      kind == EntityKind::tnt || (kind == EntityKind::sand && rules.blasts_aim_at_sand_feet);
  return {.lift = at_feet ? 0 : double{static_cast<float>(side_of(kind)) * 0.85F}};
}

}  // namespace tntaim
