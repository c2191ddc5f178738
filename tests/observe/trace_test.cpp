#include <catch2/catch_test_macros.hpp>
#include <sstream>

#include "io/scene/recording.hpp"
#include "observe/watch.hpp"
#include "support/diagnostics.hpp"
#include "support/trial.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Trial thrown() { return Trial().tnt({0.5, 100, 0.5}, {1, 0, 0}, 30); }

/// What really happened, replayed in the world as it was believed to be.
Parting parting_of(const std::vector<Track>& real, const Trial& believed) {
  const Trace traced = trace({stage_of(believed.scene), frames_of(real)});
  REQUIRE(traced.parting);
  return *traced.parting;
}

template <typename Change>
std::vector<Track> changed_from(std::size_t tick, const Change& change) {
  std::vector<Track> tracks = fired(thrown().scene);
  std::ranges::for_each(std::span(tracks.at(0).path).subspan(tick), change);
  return tracks;
}

void check_parting(const Parting& parting, int tick, std::string_view code) {
  CHECK(parting.cause.code == code);
  CHECK(parting.tick == tick);
}

}  // namespace

TEST_CASE("a shot that the engine reproduces has no parting") {
  const Trace traced = trace(watched(shaft(16, 40)));
  CHECK_FALSE(traced.parting);
  CHECK(traced.flights.size() == 17);
  CHECK(traced.compared == 17 * 80);
  CHECK(traced.flights.back().error == 0);
}

TEST_CASE("the first tick that differs is found, with its cause") {
  SECTION("a wall that was not in the copy") {
    // Its front is at 0.99 + 50 (1 - 0.98^n): 5.80 after five ticks, 6.70 after six.
    const Trial walled = thrown().blocks({6, 90, -1}, {6, 105, 1}, "obsidian");
    check_parting(parting_of(fired(walled.scene), thrown()), 6, "cause_block");
    check_parting(parting_of(fired(thrown().scene), walled), 6, "cause_block");
  }
  SECTION("another version's drag") {
    check_parting(parting_of(fired(thrown().on("26.3").scene), thrown()), 1, "cause_constants");
  }
  SECTION("other constants, seen first in still water") {
    const Scene real = shaft(12, 40);
    for (const Physics& physics : {Physics{.gravity = 1.1}, Physics{.drag = 0.999}}) {
      const Scene modded = Trial(real).physics(physics).scene;
      check_parting(parting_of(fired(modded), Trial(real)), 1, "cause_constants");
    }
  }
  SECTION("a blast that was not recorded") {
    Trial pushed = thrown();
    pushed.charge({2, 99, 0.5}).at_tick(4);
    check_parting(parting_of({fired(pushed.scene).front()}, thrown()), 5, "cause_unseen_push");
  }
  SECTION("a weaker blast") {
    const Trial pair = thrown().tnt({-1, 100, 0.5}, {1, 0, 0}, 3);
    const Parting parting =
        parting_of(fired(Trial(pair).physics({.blast_power = 0.5}).scene), pair);
    check_parting(parting, 3, "cause_push");
    CHECK(parting.flight == 0);
  }
  SECTION("max-tnt-per-tick") {
    const Trial pair = thrown().times(2);
    const Trial limited = Trial(pair).on("1.21.11", Server::paper).physics({.max_tnt_per_tick = 1});
    CHECK(parting_of(fired(pair.scene), limited).cause.code == "cause_not_frozen");
    const auto skipped =
        changed_from(7, [before = fired(thrown().scene)[0].path[6]](PathPoint& state) {
          state = {state.tick, before.position, before.velocity, before.fuse};
        });
    check_parting(parting_of(skipped, thrown()), 7, "cause_frozen");
  }
  SECTION("a teleport, and the same beside a piston") {
    const auto moved = changed_from(2, [](PathPoint& state) { state.position.z += 1; });
    check_parting(parting_of(moved, thrown()), 2, "cause_moved");
    const Parting parting = parting_of(moved, thrown().block({1, 99, -1}, "piston"));
    check_parting(parting, 2, "cause_machinery");
    CHECK(mentions(parting.cause, "piston"));
  }
  SECTION("a changed fuse") {
    const auto longer = changed_from(9, [](PathPoint& state) { state.fuse += 20; });
    check_parting(parting_of(longer, thrown()), 9, "cause_fuse");
  }
  SECTION("a removal") {
    std::vector<Track> removed = fired(thrown().scene, {}, 12);
    removed.at(0).end.event = Event::removed;
    check_parting(parting_of(removed, thrown()), 12, "cause_removed");
  }
  SECTION("a current that the server ignores") {
    Trial stream;
    stream.ground(64).block({0, 64, 0}, "water").block({1, 64, 0}, "water[level=1]");
    stream.tnt({0.5, 64, 0.5}, {0.01, 0, 0}, 9);
    Trial still = Trial(stream).on("1.21.11", Server::paper);
    still.physics({.prevent_tnt_from_moving_in_water = true});
    check_parting(parting_of(fired(still.scene), stream), 1, "cause_fluid");
  }
}

TEST_CASE("TNT that is spawned after its turn starts a tick later") {
  Recording recording = watched(thrown().scene);
  const Sample spawn = recording.frames.front().spawned.at(0);
  recording.frames.front().spawned.clear();
  recording.frames.insert(recording.frames.begin(), {server_tick, {spawn}, {spawn}});
  const Trace traced = trace(recording);
  CHECK_FALSE(traced.parting);
  CHECK(traced.compared == 30);
}

TEST_CASE("the exported scene gives the same flights without the terrain") {
  Scene real = shaft(16, 40);
  real.ground.reset();
  real.blocks.insert(real.blocks.begin(), {{{-20, 50, -40}, {200, 63, 40}}, "stone"});
  real.blocks.push_back({{{60, 64, -9}, {60, 110, 9}}, "obsidian"});
  const Recording recording{{}, frames_of(fired(real))};
  const Trace traced = trace(recording, Cannon(real).world());
  REQUIRE_FALSE(traced.parting);

  const Prediction offline = predict(Cannon(read_scene(write_scene(traced.scene))), {});
  REQUIRE(offline.entities.size() == traced.flights.size());
  for (std::size_t i = 0; i < offline.entities.size(); ++i) {
    CHECK(offline.entities[i].path == traced.flights[i].predicted);
  }
  CHECK(offline.entities.back().end.position.x < 60);
}

TEST_CASE("a mod's block is exported as stone, with a warning") {
  const std::vector<World::Fill> wall{
      {{{6, 90, -1}, {6, 105, 1}}, hosted_block("mod:plating", {{{0, 0, 0}, {1, 1, 1}}}, 1200)}};
  const Trace traced = trace(watched(thrown().scene), World().with_blocks(wall));
  CHECK(mentions(warning(traced.warnings, "block_replaced"), "mod:plating"));
  CHECK(traced.scene.blocks.at(0).block == "stone");
}

TEST_CASE("the CSV has both states of every tick") {
  std::ostringstream out;
  write_csv(out, trace(watched(thrown().scene)));
  const std::string csv = out.str();
  CHECK(csv.starts_with("group,tick,real_x,real_y,real_z,real_vx,real_vy,real_vz,real_fuse,"));
  CHECK(csv.find("tnt1,1,1.5,99.96,0.5,0.98,-0.0392,0,29,1.5,99.96,0.5,0.98,-0.0392,0,29,0") !=
        std::string::npos);
  CHECK(std::ranges::count(csv, '\n') == 1 + 31);
}

TEST_CASE("a live scene keeps the order in which entities tick") {
  const Sample charge{1, EntityKind::tnt, {0.5, 100, 0.5}, {}, 1};
  const Sample shot{2, EntityKind::tnt, {2.5, 100, 0.5}, {}, 50};
  const auto after_one_tick = [](const std::vector<Sample>& entities, std::size_t index) {
    const Cannon cannon(live_scene({}, entities));
    return predict(cannon, {}, {.ticks = 1, .paths = Paths::all}).entities.at(index).end.position.x;
  };
  // Only what ticks after the charge moves in the tick of its blast.
  CHECK(after_one_tick({charge, shot}, 1) > 3);
  CHECK(after_one_tick({shot, charge}, 0) == 2.5);
}

TEST_CASE("the spawns of a shot fly as the prediction of their seed") {
  const Scene scene = shaft(9, 30);
  const std::vector<PlannedSpawn> spawns = planned_shot(Cannon(scene), {9, 30}, 77);
  REQUIRE(spawns.size() == 10);
  Trial trial(stage_of(scene));
  for (const PlannedSpawn& spawn : spawns) {
    trial.tnt(spawn.position, spawn.velocity, spawn.fuse).at_tick(spawn.tick);
  }
  CHECK(trial.end() == fired(scene, 77).back().end);
  CHECK(spawns[0].velocity != spawns[1].velocity);
  CHECK(refusal([] { planned_shot(Trial().charge({0, 0, 0}).cannon(), {}, 0); }).code ==
        "cannot_fire");
}

TEST_CASE("a cannon that is not built fires just its payload, along the same arc") {
  const Scene scene = shaft(16, 40);
  const Cannon cannon(scene);
  CHECK(plan_firing(cannon, cannon.world(), {16, 40}, 5).spawns.size() == 17);

  const Firing firing = plan_firing(cannon, {}, {16, 40}, 5);
  CHECK(firing.payload_only);
  REQUIRE(firing.spawns.size() == 1);
  const PlannedSpawn& spawn = firing.spawns[0];
  CHECK(spawn.tick == 0);
  CHECK(Trial().ground(64).tnt(spawn.position, spawn.velocity, spawn.fuse).end().position ==
        fired(scene, 5).back().end.position);

  Scene sealed = scene;
  sealed.blocks.push_back({{{4, 64, -1}, {4, 70, 1}}, "obsidian"});
  sealed.blocks.push_back({{{3, 66, 0}, {3, 66, 0}}, "obsidian"});
  CHECK(refusal([&] { plan_firing(Cannon(sealed), {}, {16, 40}, 5); }).code ==
        "payload_stays_in_cannon");
}

TEST_CASE("a payload that bursts in the tick of its push cannot be spawned in flight") {
  const Cannon cannon(example_scene("wargear-volley"));
  CHECK(refusal([&] { plan_firing(cannon, {}, {80, 0}, 5); }).code == "payload_ends_at_once");
  CHECK(plan_firing(cannon, {}, {80, 2}, 5).spawns.size() == 8);
}

TEST_CASE("a cannon that holds its charges is told from one that is not built") {
  for (const char* name : {"all-direction", "wargear-volley", "sand-stacker", "shaft"}) {
    const Cannon cannon(example_scene(name));
    Setting setting = cannon.default_setting();
    if (name == std::string_view("wargear-volley")) {
      setting = {80, 2};
    }
    CHECK(plan_firing(cannon, cannon.world(), setting, 5).held == (name != std::string("shaft")));
  }
}

TEST_CASE("concrete powder is followed, replayed and spawned as itself") {
  Scene pool{.ground = 64, .blocks = {{{{0, 64, 0}, {0, 69, 0}}, "water"}}};
  Sample powder{1, EntityKind::sand, {0.5, 75, 0.5}};
  const auto lands_at = [&] {
    const Cannon cannon(live_scene(pool, std::span(&powder, 1)));
    return predict(cannon, {}, {.paths = Paths::all}).entities.at(0).end.position.y;
  };
  CHECK(lands_at() == 64);
  powder.block = "red_concrete_powder";
  // It sets in the first water that it meets.
  CHECK(lands_at() > 69);

  const Scene scene = live_scene(pool, std::span(&powder, 1));
  CHECK(planned_shot(Cannon(scene), {}, 0).at(0).block == powder.block);
  Recording recording = watched(scene);
  recording.frames.at(0).spawned.at(0).block = powder.block;
  CHECK_FALSE(trace(recording).parting);
}

TEST_CASE("a prediction is followed only so far past the end of its real flight") {
  std::vector<Track> tracks = fired(Trial().tnt({0.5, 100, 0.5}, {}, 900).times(2).scene, {}, 500);
  tracks[0].path.resize(11);
  const Trace traced = trace({{}, frames_of(tracks)});
  CHECK(traced.flights.at(0).predicted.back().tick == 10 + 100);
}

}  // namespace tntaim::test
