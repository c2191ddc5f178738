#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "cannon/edits.hpp"
#include "observe/flights.hpp"
#include "observe/watch.hpp"
#include "support/diagnostics.hpp"
#include "support/trial.hpp"

namespace tntaim::test {
namespace {

constexpr Vec3 beside_shaft{-3, 64, 0.5};

Lesson learned_from(const Recording& recording, std::optional<Scene> earlier = {},
                    Vec3 builder = beside_shaft) {
  return learn(recording, {}, {builder, "world", std::move(earlier)});
}

Prediction run(const Scene& scene, int charges, int delay) {
  return predict(Cannon(scene), {charges, delay});
}

/// Six charges in a pool, and a payload on the ground beside them.
Scene pool_cannon(int delay, Vec3 payload = {2.5, 64, 0.5}) {
  Trial trial;
  trial.ground(64).block({0, 64, 0}, "water");
  trial.add({.name = "charge", .positions = {{0.5, 64, 0.5}}, .velocities = {{}}, .count = {6}});
  trial.tnt(payload).at_tick(delay);
  return trial.scene;
}

/// Its payload is dispensed a block too far out, and stays there for five ticks; then something
/// that the engine cannot know of pulls it in.
Recording with_piston(int delay, Vec3 waiting = {2.5, 64, 0.5}) {
  const Scene scene = pool_cannon(delay, waiting);
  std::vector<Track> tracks = fired(scene);
  for (PathPoint& state : std::span(tracks.back().path).first(6)) {
    state.position.x += 1;
  }
  return {stage_of(scene), frames_of(tracks)};
}

}  // namespace

TEST_CASE("one shot gives back the cannon that fired it, without its kicks") {
  const std::uint64_t seed = GENERATE(1U, 2U, 3U);
  const int delay = GENERATE(10, 40, 70);
  const Scene real = shaft(21, delay);
  const Lesson lesson = learned_from(watched(real, seed));
  const std::vector<Group>& groups = lesson.scene.groups;

  REQUIRE(groups.size() == 2);
  CHECK(groups[0].name == "charge");
  CHECK(groups[0].positions == real.groups[0].positions);
  CHECK(groups[0].count.dial == DialRange{1, 21, 1, 21});
  CHECK(groups[0].velocities.empty());
  CHECK_FALSE(groups[0].payload);
  CHECK(groups[1].name == "shot");
  CHECK(groups[1].positions == real.groups[1].positions);
  CHECK(groups[1].tick.dial == real.groups[1].tick.dial);
  CHECK(groups[1].velocities.empty());
  CHECK(groups[1].payload);
  CHECK(lesson.shot == Setting{21, delay});
  CHECK(lesson.scene.facing == Facing::east);
  CHECK(lesson.scene.learned ==
        Learned{"world", {{"charge.count", 21, 21}, {"shot.tick", delay, delay}}, 0, false, 1});
  CHECK(lesson.notes.empty());
  CHECK(run(lesson.scene, 13, 52).entities.at(0).end == run(real, 13, 52).entities.at(0).end);
}

TEST_CASE("a setting outside what was observed is called extrapolated") {
  const Scene once = learned_from(watched(shaft(16, 30))).scene;
  CHECK_FALSE(has_code(run(once, 16, 30).warnings, "extrapolated"));
  CHECK(has_code(run(once, 12, 40).warnings, "extrapolated"));

  const Scene twice = learned_from(watched(shaft(10, 50)), once).scene;
  CHECK(twice.learned->shots == 2);
  CHECK_FALSE(has_code(run(twice, 12, 40).warnings, "extrapolated"));
  CHECK(has_code(run(twice, 12, 52).warnings, "extrapolated"));
  // The smaller second shot did not make it forget the upper dispensers.
  CHECK(run(twice, 16, 30).entities.at(0).end == run(shaft(16, 30), 16, 30).entities.at(0).end);
}

TEST_CASE("a second shot keeps the builder's names and switches") {
  Scene edited = learned_from(watched(shaft(15, 40))).scene;
  edited = with_group_renamed(edited, "charge", "power");
  edited = with_switches(edited, "power.count", {3, 6, 6});
  const Lesson lesson = learned_from(watched(shaft(9, 44)), edited);
  CHECK(lesson.scene.groups.at(0).name == "power");
  CHECK(lesson.scene.groups.at(0).count.dial->switches == std::vector{3, 6, 6});
  CHECK(lesson.scene.learned->observed.at(0) == ObservedDial{"power.count", 9, 15});
}

TEST_CASE("another cannon under the same name starts afresh") {
  const Scene elsewhere = place(shaft(12, 40), {{0, 64, 9}});
  const Scene earlier = learned_from(watched(elsewhere)).scene;
  CHECK(learned_from(watched(shaft(12, 40)), earlier).scene.learned->shots == 1);
}

TEST_CASE("a neighbour's shot is not mixed in") {
  const int their_start = GENERATE(0, 7);
  Scene both = shaft(12, 40);
  const Scene theirs = place(shaft(20, 30), {{0, 64, 12}});
  both.blocks.insert(both.blocks.end(), theirs.blocks.begin(), theirs.blocks.end());
  for (Group group : Cannon(theirs).groups({20, 30})) {
    group.name += '2';
    group.tick.value += their_start;
    both.groups.push_back(group);
  }
  const Recording recording = watched(both);

  const Lesson mine = learned_from(recording);
  CHECK(mine.shot == Setting{12, 40});
  CHECK(mine.ignored == 21);
  const Lesson neighbours = learned_from(recording, {}, {-3, 64, 11});
  CHECK(neighbours.shot == Setting{20, 30});
  CHECK(neighbours.ignored == 13);
}

TEST_CASE("groups are told apart by tick and place, and later payloads follow the first") {
  Trial trial;
  trial.ground(64).blocks({0, 64, -2}, {0, 64, 2}, "water");
  trial.tnt({0.5, 64, -1.5}).times(3).tnt({0.5, 64, 2.5}).times(3);
  trial.tnt({2.5, 64.5, 0.5}).at_tick(60).tnt({2.5, 64.5, 0.5}).at_tick(64);
  const Scene scene = learned_from(watched(trial.scene)).scene;

  REQUIRE(scene.groups.size() == 4);
  CHECK(scene.groups[0].positions == std::vector{Vec3{0.5, 64, -1.5}});
  CHECK(scene.groups[1].name == "charge2");
  CHECK(scene.groups[1].positions == std::vector{Vec3{0.5, 64, 2.5}});
  CHECK(scene.groups[3].tick == Amount{4, std::nullopt, "shot"});
  // These had no priming kick, so the velocity that they did have is kept.
  CHECK(scene.groups[2].velocities == std::vector{Vec3{}});
}

TEST_CASE("places whose dispensers take turns stay one group, in their order") {
  Trial trial;
  trial.ground(64).blocks({0, 64, -2}, {0, 64, 2}, "water");
  const std::vector<Vec3> turns{{0.5, 64, -1.5}, {0.5, 64, 2.5}};
  trial.add({.name = "", .positions = turns, .count = {6}}).tnt({2.5, 64.5, 0.5}).at_tick(60);
  const Scene scene = learned_from(watched(trial.scene)).scene;
  REQUIRE(scene.groups.size() == 2);
  CHECK(scene.groups[0].positions == turns);
}

TEST_CASE("charges that max-tnt-per-tick holds back are still one group") {
  Trial trial(pool_cannon(70));
  trial.on("1.21.11", Server::paper).physics({.max_tnt_per_tick = 5});
  const Lesson lesson = learned_from(watched(trial.scene));
  CHECK(lesson.shot == Setting{6, 70});
  CHECK(lesson.scene.learned->replay_error == 0);
}

TEST_CASE("machinery locks the delay until a shot with another delay confirms it") {
  const Lesson first = learned_from(with_piston(30));
  CHECK(first.scene.learned->machinery);
  CHECK(argument(warning(first.notes, "learned_machinery"), "tick") == "36");
  CHECK(first.scene.learned->replay_error == 0);
  const Group& payload = first.scene.groups.at(1);
  CHECK(payload.positions == std::vector{Vec3{2.5, 64, 0.5}});
  // Lit in tick 30, it has burned for 49 ticks by tick 79.
  CHECK(payload.fuse == 31);
  CHECK_FALSE(payload.tick.dial);
  CHECK(predict(Cannon(first.scene), {6}).entities.at(0).end.position == first.real_end);
  CHECK(refusal([&] { with_range(first.scene, "shot.tick", 0, 9, 1); }).code == "dial_locked");

  SECTION("the same delay confirms nothing") {
    CHECK_FALSE(learned_from(with_piston(30), first.scene).scene.groups.at(1).tick.dial);
  }
  SECTION("nor does a payload that waited somewhere else") {
    const Lesson moved = learned_from(with_piston(10, {3.1, 64, 0.5}), first.scene);
    CHECK_FALSE(moved.scene.groups.at(1).tick.dial);
  }
  SECTION("another delay does, and a third is then predicted") {
    const Lesson second = learned_from(with_piston(10), first.scene);
    CHECK(has_code(second.notes, "learned_confirmed"));
    CHECK(second.shot == Setting{6, 10});
    const End predicted = run(second.scene, 6, 4).entities.at(0).end;
    const End real = fired(pool_cannon(4)).back().end;
    CHECK(predicted.tick == real.tick);
    CHECK(observed::distance(predicted.position, real.position) < 1e-6);
  }
}

TEST_CASE("a replay that ends far from the real shot says so, and why") {
  Recording recording = watched(shaft(21, 40));
  recording.stage.blocks.push_back({{{20, 64, -5}, {20, 120, 5}}, "obsidian"});
  const Lesson lesson = learned_from(recording);
  CHECK(lesson.scene.learned->replay_error > 20);
  CHECK_FALSE(lesson.scene.learned->machinery);
  CHECK(has_code(lesson.notes, "learned_poorly"));
  CHECK(has_code(lesson.notes, "cause_block"));
}

TEST_CASE("what is no shot is refused") {
  const auto code = [](const Recording& recording, Vec3 builder) {
    return refusal([&] { learned_from(recording, {}, builder); }).code;
  };
  CHECK(code({}, beside_shaft) == "no_shot_seen");
  CHECK(code(watched(shaft(12, 40)), {-30, 64, 0}) == "no_shot_seen");
  CHECK(code(watched(Trial().ground(64).tnt({0.5, 64, 0.5}).times(3).scene), beside_shaft) ==
        "no_payload_seen");
  Recording backwards = watched(shaft(12, 40));
  std::swap(backwards.frames[3], backwards.frames[4]);
  CHECK(code(backwards, beside_shaft) == "recording_out_of_order");
}

}  // namespace tntaim::test
