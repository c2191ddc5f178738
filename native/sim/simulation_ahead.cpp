// Until something bursts or lands, or a pearl flies, no entity acts on another. So TNT that enters
// before then can have all those ticks at once.
#include "physics/motion/waiting.hpp"
#include "sim/simulation.hpp"

namespace tntaim {

int Simulation::last_quiet_tick(std::span<const Spawn> spawns) const {
  const Rules& rules = context_.rules;
  const bool watched = observer_.watches_tnt() && options_.stop_when != StopWhen::self_damage;
  if (!context_.use_shortcuts || watched || machine_ || context_.warnings != nullptr ||
      rules.ticking_chunks || has(context_.setup.world.data().features, feature::geyser)) {
    return 0;
  }
  // More at once would leave the control unchecked for too long.
  constexpr int most_ahead = 400;
  int last = std::min(options_.ticks, most_ahead);
  std::int64_t moving_tnt = 0;
  for (const Spawn& spawn : spawns) {
    const bool tnt = spawn.kind == EntityKind::tnt;
    last = std::min(last, tnt ? spawn.burst_tick(rules) - 1 : spawn.start());
    moving_tnt += tnt && !spawn.pinned ? spawn.count : 0;
  }
  return moving_tnt <= rules.tnt_ticks_allowed.value_or(INT32_MAX) ? last : 0;
}

void Simulation::go_ahead(Batches::iterator first_new) {
  const std::ranges::subrange entered(first_new, batches_.end());
  std::vector<WaitingTnt> waiting;
  waiting.reserve(entered.front().states.size());
  for (Batch& batch : entered) {
    const Spawn& spawn = batch.spawn;
    if (spawn.kind != EntityKind::tnt || spawn.pinned) {
      continue;
    }
    const int held = std::min(spawn.release, quiet_until_) -
                     std::min(std::max(spawn.freeze, tick_), quiet_until_);
    const int turns = quiet_until_ - tick_ - std::max(held, 0);
    batch.ahead_until = quiet_until_;
    for (EntityState& state : batch.states) {
      state.age += turns;
      state.fuse -= turns;
      waiting.push_back({&state.motion, &state.rest, turns});
    }
  }
  if (!tick_waiting(context_, waiting, control_)) {
    for (Batch& batch : entered) {
      batch = Batch(batch.spawn, context_.rules, options_.draws, true);
    }
  }
}

}  // namespace tntaim
