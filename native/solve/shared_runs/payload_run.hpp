/// A lone payload. Until it ends it changes nothing for the others, so it can be moved on its own
/// through blasts that were worked out beforehand.
#pragma once

#include "physics/blast/push.hpp"
#include "solve/outcome.hpp"

namespace tntaim {

struct PayloadState {
  Motion motion;
  /// The last tick that it has had. Its fuse is the caller's business.
  int tick = 0;
  Rest rest{};
  /// Set once nothing can change its outcome.
  bool over = false;
  /// How it ended, in `tick`.
  Event event = Event::running;
  Closest closest{};
};

/// What a run depends on besides the payload's state.
struct PayloadRun {
  const Spawn& spawn;
  const Aim& aim;
  int ticks = 0;

  [[nodiscard]] PayloadState start(const Rules& rules, const std::optional<Draws>& draws) const;
  /// The last tick that can matter.
  [[nodiscard]] int last_tick(const Rules& rules) const;
  /// How many of the game's ticks it has had when an entity of that order acts in that tick.
  [[nodiscard]] int ticks_before(int tick, std::pair<int, int> order) const {
    const int last = std::max(spawn.start(), spawn.order() < order ? tick : tick - 1);
    // Nothing tells the ticks of a pause apart.
    return spawn.pauses() && spawn.is_held(last + 1) ? spawn.release : last;
  }

  void advance(RunContext& context, PayloadState& state, int until) const;
  /// The same when no more pushes will come, so that a pearl past its best tick can be left.
  void finish(RunContext& context, PayloadState& state) const;
  /// After `finish`; for TNT, after its ticks up to `last_tick`.
  [[nodiscard]] Outcome outcome(const Rules& rules, const PayloadState& state) const;
};

}  // namespace tntaim
