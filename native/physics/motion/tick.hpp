/// One entity's tick, in the game's order. Fuses and explosions are the caller's.
#pragma once

#include <optional>
#include <span>

#include "physics/run_context.hpp"
#include "tntaim/outcome.hpp"

namespace tntaim {

struct Ticked {
  /// How it ended, if it did.
  std::optional<Event> end{};
  /// For `land`: where, and whether in water.
  Cell cell{};
  bool wet = false;
};

/// In the tick that it `bursts`, fluids no longer push it.
Ticked tick_tnt(RunContext& context, Motion& motion, Rest& rest, bool bursts);
/// That many ticks without a burst or a warning. False if it is removed in one of them.
bool tick_tnt_on(RunContext& context, Motion& motion, Rest& rest, int ticks);
/// `age` counts this tick. Concrete powder `hardens` in water.
Ticked tick_sand(RunContext& context, Motion& motion, int age, bool hardens);
/// `others` are the boxes of the TNT and sand that it may hit.
Ticked tick_pearl(RunContext& context, Motion& motion, int age, std::span<const Box> others = {});

/// A modded server's limit.
void cap_speed(const Rules& rules, Vec3& v);
/// Whether it is past the world's very edge, which is warned of.
bool left_world(RunContext& context, const Motion& motion);

/// Outside the scene's ticking chunks, nothing ticks.
inline bool is_frozen(const Rules& rules, const Motion& motion) {
  if (!rules.ticking_chunks) {
    return false;
  }
  const auto& [from, to] = *rules.ticking_chunks;
  const Chunk at = chunk_of(cell_at(motion.position));
  return at.x < from.x || at.x > to.x || at.z < from.z || at.z > to.z;
}

/// A pearl this far below the world is removed.
inline constexpr int void_depth = 64;

}  // namespace tntaim
