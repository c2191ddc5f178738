#include "solve/shared_runs/rider.hpp"

#include "physics/motion/tick.hpp"

namespace tntaim {
namespace {

/// A pearl keeps its heading, so once it recedes only currents could bring it back.
bool recedes_for_good(const Stage& stage, const Rider& rider, const Target& target,
                      int ticks_left) {
  // Water and Nether lava together, rounded up; drag keeps their sum over the ticks bounded.
  constexpr double strongest_push = 0.022;
  const bool dry =
      stage.terrain.all_known() && !has(stage.arena.world.data().features, feature::fluid);
  const double drift = dry ? 0
                           : ticks_left * strongest_push *
                                 std::min<double>(ticks_left, 1 / (1 - stage.rules.pearl_drag));
  // Far more than the rounding of all the ticks to come.
  const double beyond_doubt = rider.closest.miss + drift + 1e-3;
  const Vec3 across = offset_from({target.point, true}, rider.body.position);
  return dot(across, rider.body.velocity) >= 0 && dot(across, across) > beyond_doubt * beyond_doubt;
}

}  // namespace

Rider Ride::mount(const Rules& rules, const std::optional<Draws>& draws) const {
  Rider rider{.body = spawn.body(0, rules, draws), .tick = spawn.start()};
  const int first_seen = std::max(1, spawn.tick);
  if (aim && spawn.kind == EntityKind::pearl && first_seen <= std::min(spawn.start(), ticks)) {
    rider.closest.consider(*aim, {Event::running, first_seen, rider.body.position});
  }
  return rider;
}

int Ride::last_tick(const Rules& rules) const {
  return spawn.kind == EntityKind::tnt ? std::min(ticks, spawn.burst_tick(rules)) : ticks;
}

void Ride::advance(Stage& stage, Rider& rider, int until) const {
  while (rider.tick < until && !rider.over) {
    Ticked ticked;
    const int age = rider.tick + 1 - spawn.start();
    const bool frozen = is_frozen(stage.rules, rider.body);
    if (frozen) {
      rider.over = true;
    } else if (spawn.kind == EntityKind::tnt) {
      ticked = tick_tnt(stage, rider.body, rider.rest, false);
    } else if (spawn.kind == EntityKind::sand) {
      ticked = tick_sand(stage, rider.body, age, spawn.landing->wet != nullptr);
    } else {
      ticked = tick_pearl(stage, rider.body, age == 1);
    }
    ++rider.tick;
    if (ticked.end) {
      rider.over = true;
      rider.event = *ticked.end;
    }
    if (aim && spawn.kind == EntityKind::pearl) {
      rider.closest.consider(*aim, {rider.event, rider.tick, rider.body.position});
    }
  }
}

void Ride::finish(Stage& stage, Rider& rider) const {
  const int last = last_tick(stage.rules);
  if (!aim || spawn.kind != EntityKind::pearl) {
    advance(stage, rider, last);
    return;
  }
  while (rider.tick < last && !rider.over &&
         !recedes_for_good(stage, rider, *aim, last - rider.tick)) {
    advance(stage, rider, rider.tick + 1);
  }
}

Outcome Ride::outcome(const Rules& rules, const Rider& rider) const {
  if (rider.closest.outcome.counts) {
    return rider.closest.outcome;
  }
  if (rider.event != Event::running) {
    return outcome_of({rider.event, rider.tick, rider.body.position});
  }
  const bool burst =
      spawn.kind == EntityKind::tnt && !rider.over && rider.tick == spawn.burst_tick(rules);
  return outcome_of(
      {burst ? Event::explode : Event::running, burst ? rider.tick : ticks, rider.body.position});
}

}  // namespace tntaim
