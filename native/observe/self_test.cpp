#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "observe/replay.hpp"

namespace tntaim {
namespace {

using observed::Flight;

/// An inert entity is removed long before this, and has no blast should that ever fail.
constexpr int endless_fuse = 32'000;
constexpr int watched_ticks = 16;
/// Six times the reach of a blast.
constexpr double sky_clearance = 48;

PlannedSpawn inert(const char* name, EntityKind entity, Vec3 position, Vec3 velocity) {
  return {name, entity, 0, position, velocity, endless_fuse, 0, watched_ticks};
}

/// The offsets are lopsided, so that no mistake cancels itself by symmetry.
void add_sky_shots(std::vector<PlannedSpawn>& spawns, Vec3 centre) {
  const EntityKind tnt = EntityKind::tnt;
  // One inert entity ticks before the charges and the others after, which tests the order too.
  spawns.push_back(inert("sky", tnt, centre + Vec3{2.3, 0.7, -1.1}, {0.03, 0.31, -0.02}));
  spawns.push_back({"charge", tnt, 0, centre, {0.011, 0.2, -0.017}, 4});
  spawns.push_back({"charge", tnt, 0, centre + Vec3{-1.3, -0.4, 0.6}, {-0.05, 0.1, 0.07}, 4});
  spawns.push_back({"charge", tnt, 0, centre + Vec3{0.4, -2.9, 1.7}, {0, 0.4, 0}, 7});
  spawns.push_back(inert("sky", tnt, centre + Vec3{-3.1, 1.9, 2.7}, {0.2, 0, 0.1}));
  spawns.push_back(inert("sky", EntityKind::sand, centre + Vec3{1.2, 3.4, 3.9}, {0, 0.1, 0}));
  spawns.push_back(inert("sky", EntityKind::pearl, centre + Vec3{-2.2, 2.6, -4.3}, {0.1, 0.2, 0}));
}

bool sky_is_open(const Rules& rules, double y) {
  const double top = y + sky_clearance;
  return rules.tnt_height_limit.value_or(top) >= top &&
         rules.sand_height_limit.value_or(top) >= top;
}

/// A throw that meets a portal or leaves the loaded world could escape its removal.
bool is_safe(const PlannedSpawn& spawn, const Scene& stage, const World& terrain,
             std::vector<Chunk>& missing) {
  const std::array samples{Sample{0, spawn.entity, spawn.position, spawn.velocity, spawn.fuse}};
  const Cannon cannon(live_scene(stage, samples), terrain);
  PredictOptions options;
  options.paths = Paths::all;
  options.ticks = 2 * watched_ticks;
  const Prediction prediction = predict(cannon, {}, options);
  observed::add_missing(missing, prediction.missing);
  return !prediction.entities.front().unchecked_from &&
         prediction.warnings.size() == cannon.warnings().size();
}

bool was_pushed(const Flight& flight, std::span<const Flight> flights) {
  return std::ranges::any_of(flights, [&](const Flight& charge) {
    const PathPoint* state = flight.at(charge.last_tick());
    return charge.burst && &charge != &flight && state != nullptr &&
           state->tick > flight.first_tick() &&
           observed::within_reach(charge.states.back().position, charge.power, state->position);
  });
}

std::vector<std::string> checks_covered(std::span<const Flight> flights) {
  const auto flew = [](const Flight& flight) { return flight.states.size() > 3; };
  const auto pushed = [&](const Flight& flight) { return was_pushed(flight, flights); };
  const auto landed = [](const Flight& flight) {
    return std::ranges::any_of(std::span(flight.states).subspan(1), &PathPoint::grounded);
  };
  std::vector<std::string> checks;
  if (std::ranges::any_of(flights, flew)) {
    checks.emplace_back("flight");
  }
  if (std::ranges::any_of(flights, pushed)) {
    checks.emplace_back("push");
  }
  if (std::ranges::any_of(flights, landed)) {
    checks.emplace_back("collision");
  }
  return checks;
}

void conclude(Verdict& verdict, const Scene& stage) {
  const std::optional<Parting>& parting = verdict.trace.parting;
  // Chunks that are not there or do not tick say nothing about the server's physics.
  if (parting && parting->cause.code != "cause_unloaded" && parting->cause.code != "cause_frozen") {
    verdict.outcome = SelfTestOutcome::failed;
    verdict.summary = diagnostic(
        "selftest_failed",
        "This server differs from the engine's {game} in tick {tick}, so answers may be wrong. "
        "Please report this, with the recording.",
        {{"game", to_string(stage.game)}, {"tick", std::to_string(parting->tick)}});
  } else if (parting || verdict.checks.size() < 2) {
    verdict.summary = diagnostic(
        "selftest_inconclusive",
        "Too little was seen to tell. Stand on open ground where TNT may spawn, and try again.");
  } else {
    verdict.outcome = SelfTestOutcome::passed;
    verdict.summary = diagnostic(
        "selftest_passed", "All {states} states match the engine's {game} bit for bit: {checks}.",
        {{"states", std::to_string(verdict.trace.compared)},
         {"game", to_string(stage.game)},
         {"checks", joined(verdict.checks)}});
  }
}

}  // namespace

SelfTestPlan plan_self_test(const Scene& stage, const World& terrain, Vec3 feet) {
  const Rules rules = rules_for(stage.game, stage.server, stage.physics);
  const double top = stage.height ? stage.height->max : rules.world_top;
  const Vec3 sky{feet.x, std::max(top, feet.y) + sky_clearance, feet.z};
  SelfTestPlan plan;
  if (sky_is_open(rules, sky.y)) {
    add_sky_shots(plan.spawns, sky);
  }
  for (const Vec3 velocity : {Vec3{0.83, -0.6, 0.29}, Vec3{-0.37, -1.3, 0.91},
                              Vec3{-1.1, 0.15, -0.47}, Vec3{0.21, -0.05, -1.27}}) {
    const PlannedSpawn thrown = inert("ground", EntityKind::tnt, feet + Vec3{0, 0.7, 0}, velocity);
    if (is_safe(thrown, stage, terrain, plan.missing)) {
      plan.spawns.push_back(thrown);
    }
  }
  return plan;
}

Verdict judge_self_test(const Recording& recording, const World& terrain, const Control& control) {
  const std::vector<Flight> flights = observed::flights_of(recording);
  Verdict verdict;
  verdict.recording = recording;
  if (!flights.empty()) {
    const observed::Strictness bit_for_bit{0, false};
    verdict.trace =
        observed::trace_flights(flights, recording.stage, terrain, bit_for_bit, control);
    verdict.recording.stage.blocks = verdict.trace.scene.blocks;
    verdict.checks = checks_covered(flights);
  }
  conclude(verdict, recording.stage);
  return verdict;
}

}  // namespace tntaim
