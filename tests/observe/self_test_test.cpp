#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "base/files.hpp"
#include "io/scene/places.hpp"
#include "io/scene/recording.hpp"
#include "observe/watch.hpp"
#include "support/diagnostics.hpp"
#include "support/trial.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::test {
namespace {

constexpr Vec3 feet{0.5, 64, 0.5};

Scene yard() {
  Trial trial;
  trial.blocks({-30, 60, -30}, {30, 63, 30}, "grass_block")
      .blocks({3, 64, -9}, {3, 66, 9}, "stone");
  return trial.scene;
}

/// Carries the plan out on a server whose real constants are `physics`.
Prediction carried_out(const Scene& stage, const Physics& physics = {}) {
  Trial server(stage);
  server.physics(physics);
  int ticks = 0;
  for (const PlannedSpawn& spawn : plan_self_test(stage, {}, feet).spawns) {
    server.tnt(spawn.position, spawn.velocity, spawn.fuse).last().entity = spawn.entity;
    // Whatever is not removed by then has burst.
    ticks = std::max(ticks, spawn.remove_after.value_or(spawn.fuse));
  }
  return server.run(ticks);
}

Recording recorded(const Scene& stage, const Physics& physics = {}) {
  return {stage, frames_of(carried_out(stage, physics).entities)};
}

}  // namespace

TEST_CASE("the self-test's shots are harmless") {
  Scene stage = yard();
  stage.blocks.push_back({{{-20, 319, -20}, {20, 319, 20}}, "glass"});
  const Prediction shots = carried_out(stage);
  CHECK(shots.broken.empty());
  CHECK(shots.stacks.empty());
  REQUIRE_FALSE(shots.explosions.empty());
  for (const Explosion& blast : shots.explosions) {
    CHECK(blast.centre.y > 320 + 32);
  }
}

TEST_CASE("self-test TNT that is never removed has no blast") {
  const std::vector<PlannedSpawn> spawns = plan_self_test(yard(), {}, feet).spawns;
  REQUIRE(spawns.size() > 3);
  for (const PlannedSpawn& spawn : spawns) {
    const bool bursts_in_the_sky = spawn.position.y > 320 + 32 && spawn.fuse < 10;
    CHECK((bursts_in_the_sky || spawn.power == 0));
  }
}

TEST_CASE("no TNT is thrown into a portal, and none bursts where a height nerf would delete it") {
  Scene stage = yard();
  stage.blocks.push_back({{{-2, 64, -2}, {2, 66, 2}}, "nether_portal"});
  stage.server = Server::paper;
  stage.physics.tnt_height_nerf = 256;
  CHECK(plan_self_test(stage, {}, feet).spawns.empty());
}

TEST_CASE("a server that agrees passes") {
  const Verdict verdict = judge_self_test(recorded(yard()));
  CHECK(verdict.outcome == SelfTestOutcome::passed);
  CHECK(verdict.checks == std::vector<std::string>{"flight", "push", "collision"});
  CHECK(verdict.trace.compared > 100);
}

TEST_CASE("a server with wrong constants fails") {
  const Physics wrong = GENERATE(Physics{.gravity = 1 + 1e-12}, Physics{.drag = 1 - 1e-12},
                                 Physics{.blast_power = 1.001}, Physics{.restitution = 0.1});
  const Verdict verdict = judge_self_test(recorded(yard(), wrong));
  CHECK(verdict.outcome == SelfTestOutcome::failed);
  CHECK(verdict.summary.code == "selftest_failed");
}

TEST_CASE("one wrong bit fails") {
  Recording recording = recorded(yard());
  double& x = recording.frames.at(9).entities.back().velocity.x;
  x = std::nextafter(x, 9.0);
  const Verdict verdict = judge_self_test(recording);
  CHECK(verdict.outcome == SelfTestOutcome::failed);
  CHECK(verdict.trace.parting.value().tick == 10);
}

TEST_CASE("a server that spawns nothing does not pass") {
  CHECK(judge_self_test({yard()}).outcome == SelfTestOutcome::inconclusive);
}

TEST_CASE("shots in chunks that do not tick give no verdict") {
  const ChunkRange elsewhere{{50, 50}, {51, 51}};
  const Verdict verdict = judge_self_test(recorded(yard(), {.ticking_chunks = elsewhere}));
  CHECK(verdict.outcome == SelfTestOutcome::inconclusive);
  CHECK(verdict.trace.parting.value().cause.code == "cause_frozen");
}

TEST_CASE("the written recording gives the same verdict without the terrain") {
  const Physics physics = GENERATE(Physics{}, Physics{.restitution = 0.1});
  Recording on_server = recorded(yard(), physics);
  on_server.stage.blocks.clear();
  const Verdict verdict = judge_self_test(on_server, Cannon(yard()).world());
  const Recording saved = read_recording(write_recording(verdict.recording));
  const Verdict again = judge_self_test(saved);
  CHECK(again.summary == verdict.summary);
  CHECK(saved.frames.back().entities == on_server.frames.back().entities);
}

TEST_CASE("a damaged or newer recording is refused") {
  const auto problem = [](std::string_view text) { return refusal([&] { read_recording(text); }); };
  CHECK(problem(R"({"format": 2, "novelty": 1})").code == "newer_recording");
  CHECK(argument(problem(R"({"format": 1, "stage": {"game": "26.3"}, "frames": [
      {"tick": 0, "gone": [{"id": "x"}]}]})"),
                 "where") == "frames[0].gone[0].id");
}

// A recording that `/tntaim selftest` wrote becomes a test by being put into this folder.
TEST_CASE("every kept recording passes") {
  int replayed = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/observe/recordings")) {
    if (entry.path().extension() == ".json") {
      const Verdict verdict =
          judge_self_test(read_recording(read_file(entry.path(), limits::scene_bytes)));
      CAPTURE(entry.path(), verdict.trace.parting.value_or(Parting{}).cause);
      CHECK(verdict.outcome == SelfTestOutcome::passed);
      ++replayed;
    }
  }
  CHECK(replayed > 0);
}

TEST_CASE("a flight recorded in the game agrees with its version, and not with 26.3") {
  std::ifstream csv("../shared/recordings/tnt_free_flight.csv");
  if (!csv) {
    SKIP("../shared/recordings is not there");
  }
  Recording recording;
  std::string line;
  std::getline(csv, line);
  while (std::getline(csv, line) && line.starts_with("1,")) {
    const std::vector<double> row = parse_numbers(line, 8);
    const int tick = static_cast<int>(row[1]);
    const Sample state{
        1, EntityKind::tnt, {row[2], row[3], row[4]}, {row[5], row[6], row[7]}, 200 - tick};
    recording.frames.push_back({tick, {}, {state}});
  }
  const Verdict verdict = judge_self_test(recording);
  CHECK(verdict.trace.compared == 2);
  CHECK_FALSE(verdict.trace.parting);
  recording.stage.game = parse_game_version("26.3");
  CHECK(judge_self_test(recording).outcome == SelfTestOutcome::failed);
}

}  // namespace tntaim::test
