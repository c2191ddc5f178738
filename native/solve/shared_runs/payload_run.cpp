#include "solve/shared_runs/payload_run.hpp"

#include "physics/motion/tick.hpp"

namespace tntaim {
namespace {

/// A pearl keeps its heading, so once it recedes only currents could bring it back.
bool recedes_for_good(const RunContext& context, const PayloadState& state, const Target& target,
                      int ticks_left) {
  // Water and Nether lava together, rounded up; drag keeps their sum over the ticks bounded.
  constexpr double strongest_push = 0.022;
  const bool dry =
      context.level.all_known() && !has(context.setup.world.data().features, feature::fluid);
  const double drift = dry ? 0
                           : ticks_left * strongest_push *
                                 std::min<double>(ticks_left, 1 / (1 - context.rules.pearl_drag));
  // Far more than the rounding of all the ticks to come.
  const double beyond_doubt = state.closest.miss + drift + 1e-3;
  const Vec3 across = offset_from({target.point, true}, state.motion.position);
  return dot(across, state.motion.velocity) >= 0 &&
         dot(across, across) > beyond_doubt * beyond_doubt;
}

}  // namespace

PayloadState PayloadRun::start(const Rules& rules, const std::optional<Draws>& draws) const {
  PayloadState state{.motion = spawn.motion(0, rules, draws), .tick = spawn.start()};
  const int first_seen = std::max(1, spawn.tick);
  if (aim && spawn.kind == EntityKind::pearl && first_seen <= std::min(spawn.start(), ticks)) {
    state.closest.consider(*aim, {Event::running, first_seen, state.motion.position});
  }
  return state;
}

int PayloadRun::last_tick(const Rules& rules) const {
  return spawn.kind == EntityKind::tnt ? std::min(ticks, spawn.burst_tick(rules)) : ticks;
}

void PayloadRun::advance(RunContext& context, PayloadState& state, int until) const {
  while (state.tick < until && !state.over) {
    if (spawn.is_held(state.tick + 1)) {
      state.tick = std::min(until, spawn.release);
      continue;
    }
    Ticked ticked;
    const int age = spawn.turn_in(state.tick + 1);
    const bool frozen = is_frozen(context.rules, state.motion);
    if (frozen) {
      state.over = true;
    } else if (spawn.kind == EntityKind::tnt) {
      ticked = tick_tnt(context, state.motion, state.rest, false);
    } else if (spawn.kind == EntityKind::sand) {
      ticked = tick_sand(context, state.motion, age, spawn.landing->wet != nullptr);
    } else {
      ticked = tick_pearl(context, state.motion, age);
    }
    ++state.tick;
    if (ticked.end) {
      state.over = true;
      state.event = *ticked.end;
    }
    if (aim && spawn.kind == EntityKind::pearl) {
      state.closest.consider(*aim, {state.event, state.tick, state.motion.position});
    }
  }
}

void PayloadRun::finish(RunContext& context, PayloadState& state) const {
  const int last = last_tick(context.rules);
  if (!aim || spawn.kind != EntityKind::pearl) {
    advance(context, state, last);
    return;
  }
  while (state.tick < last && !state.over &&
         !recedes_for_good(context, state, *aim, last - state.tick)) {
    advance(context, state, state.tick + 1);
  }
}

Outcome PayloadRun::outcome(const Rules& rules, const PayloadState& state) const {
  if (state.closest.outcome.counts) {
    return state.closest.outcome;
  }
  if (state.event != Event::running) {
    return outcome_of({state.event, state.tick, state.motion.position});
  }
  const bool burst =
      spawn.kind == EntityKind::tnt && !state.over && state.tick == spawn.burst_tick(rules);
  return outcome_of(
      {burst ? Event::explode : Event::running, burst ? state.tick : ticks, state.motion.position});
}

}  // namespace tntaim
