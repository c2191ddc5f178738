// Each remedy is applied as a user would apply it, and must bring the target into reach.
#include <catch2/catch_test_macros.hpp>

#include "io/scene/typed.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "world/cells.hpp"

using namespace tntaim;
using namespace tntaim::test;

namespace {

Diagnostic reason_for(const Scene& scene, const SolveOptions& options, const World& terrain = {}) {
  return solve(Cannon(scene, terrain), options).reason.value();
}

int number(const Diagnostic& reason, std::string_view name) {
  return std::stoi(argument(reason, name));
}

Scene moved(const Scene& scene, const Diagnostic& reason) {
  const Cell by{number(reason, "east"), number(reason, "up"), number(reason, "south")};
  return place(scene,
               {scene.origin.value_or(Cell{}) + by, parse_facing(argument(reason, "facing"))});
}

bool reaches(const Scene& scene, const SolveOptions& options) {
  return solve(Cannon(scene), options).reachable;
}

}  // namespace

TEST_CASE("the move that a reason names brings the target into reach") {
  for (const char* name : {"shaft", "water-trough-wired"}) {
    for (const Vec3 point :
         {Vec3{900, 64, 0.5}, Vec3{100, 64, 40}, Vec3{-350, 64, 0.5}, Vec3{0.5, 64, 0.5},
          Vec3{100, 300, 0.5}, Vec3{100, 10, 0.5}, Vec3{-7000, 66, 12000}}) {
      const Scene scene = example_scene(name);
      CAPTURE(name, point);
      const Diagnostic reason = reason_for(scene, {.target = {point}});
      CAPTURE(reason.message);
      REQUIRE(argument(reason, "remedy").starts_with("move"));
      CHECK(reaches(moved(scene, reason), {.target = {point}}));
    }
  }
}

TEST_CASE("a move holds under the filters that were given") {
  const Scene scene = example_scene("shaft");
  for (const Filters& filters : {Filters{.max_tnt = 10}, Filters{.min_y = 80}}) {
    const SolveOptions options{.target = {{900, 81, 0.5}}, .filters = filters};
    CHECK(reaches(moved(scene, reason_for(scene, options)), options));
  }
}

TEST_CASE("a remedy is in words too") {
  const Scene shaft = example_scene("shaft");
  // The shaft fires along z = 0.5, so it must come 14 blocks north, whatever else it does.
  const Diagnostic aside = reason_for(shaft, {.target = {{100, 64, -13.5}}});
  CHECK(aside.code == "off_line");
  CHECK(mentions(aside, "14 blocks further north"));
  CHECK(mentions(reason_for(shaft, {.target = {{0.5, 64, -100}}}), "facing north"));
}

TEST_CASE("a target past every shot is too far, wherever it lies") {
  const Scene shaft = example_scene("shaft");
  CHECK(reason_for(shaft, {.target = {{300, 64, 400}}}).code == "too_far");
  CHECK(reason_for(shaft, {.target = {{-900, 64, 0.5}}}).code == "too_far");
  CHECK(reason_for(shaft, {.target = {{-90, 64, 0.5}}}).code == "off_line");
}

TEST_CASE("so many more charges reach the target, and one fewer does not") {
  Scene scene = example_scene("shaft");
  DialRange& charges = *scene.groups.front().count.dial;
  charges = {4, 8};
  const SolveOptions options{.target = {{98, 64, 0.5}}};
  const Diagnostic reason = reason_for(scene, options);
  REQUIRE(reason.code == "too_far");
  charges.max += number(reason, "more");
  CHECK(reaches(scene, options));
  --charges.max;
  CHECK_FALSE(reaches(scene, options));
}

TEST_CASE("a pearl cannon gets a move too") {
  const Scene scene = example_scene("two-bank");
  const SolveOptions options{.target = {{3e6, 0, -2e6}, true}};
  const Diagnostic reason = reason_for(scene, options);
  CHECK(reason.code == "too_far");
  CHECK(reaches(moved(scene, reason), options));
}

TEST_CASE("a move is promised outright only if the wall that stays behind allows it") {
  const Scene open = example_scene("shaft");
  const BlockFill wall{{{30, 64, -5}, {30, 200, 5}}, "obsidian"};
  Scene walled = open;
  walled.blocks.push_back(wall);
  const SolveOptions options{.target = {{100, 64, 0.5}}};
  const Diagnostic reason = reason_for(walled, options);
  Scene rebuilt = moved(open, reason);
  if (argument(reason, "remedy") == "move") {
    rebuilt.blocks.push_back(wall);
  } else {
    CHECK(mentions(reason, "On open, level ground"));
  }
  CHECK(reaches(rebuilt, options));
}

TEST_CASE("a machine with wiring outside its body is moved whole") {
  Scene scene = example_scene("shaft-wired");
  scene.body->from.z = -2;
  const SolveOptions options{.target = {{100, 64, 40}}};
  const Diagnostic reason = reason_for(scene, options);
  CHECK(mentions(reason, "other blocks"));
  CHECK(reaches(moved(scene, reason), options));
}

TEST_CASE("on a map, a move is promised for level ground") {
  const Scene scene = example_scene("shaft");
  const World::Fill plain{{{-20, 63, -20}, {400, 63, 20}}, find_block("stone")};
  const SolveOptions options{.target = {{300, 64, 9.5}}};
  const Diagnostic reason =
      reason_for(without_scenery(scene), options, World().with_blocks({&plain, 1}));
  CHECK(argument(reason, "remedy") == "move_on_level");
  CHECK(solve(Cannon(moved(without_scenery(scene), reason), World().with_blocks({&plain, 1})),
              options)
            .reachable);
}

TEST_CASE("where no move helps, the tolerance or the ticks that would are named") {
  const Scene shaft = example_scene("shaft");
  SolveOptions options{.target = {{100, 64, 0.9}}, .tolerance = 0.01};
  options.tolerance = std::stod(argument(reason_for(shaft, options), "tolerance"));
  CHECK(reaches(shaft, options));
  // The default shot enters in tick 40, with a fuse of 80.
  CHECK(number(reason_for(shaft, {.target = {{100, 64, 0.5}}, .ticks = 50}), "needs") == 120);
}
