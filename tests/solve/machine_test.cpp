// A machine is solved from its scripts where they hold. The answers must be those of running its
// blocks and entities together.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/machines.hpp"
#include "support/wired_shaft.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::test {
namespace {

/// Few enough settings to run each from tick 0.
Scene small_shaft() {
  Scene scene = wired_shaft();
  scene.dials[0].cells.resize(12);
  scene.dials[0].cells.erase(scene.dials[0].cells.begin(), scene.dials[0].cells.begin() + 6);
  scene.dials[1].cells.resize(2);
  return scene;
}

Scene with(Scene scene, const BlockFill& fill) {
  scene.blocks.push_back(fill);
  return scene;
}

Scene dry_shaft() { return with(small_shaft(), put({0, 64, 0}, "air")); }

Scene unnamed_payload() {
  Scene scene = small_shaft();
  scene.payload.clear();
  return scene;
}

}  // namespace

TEST_CASE("A machine's best setting is the recorded one that ends on the target") {
  const nlohmann::json end = recorded_machine("shaft-12-40")["entities"].back()["path"].back();
  const SolveResult result = solve(Cannon(wired_shaft()), {.target = {{end[1], end[2], end[3]}}});
  REQUIRE(result.reachable);
  CHECK(result.solutions.front().setting == Setting{12, 42});
  CHECK(result.solutions.front().miss == 0);
  CHECK(result.solutions.front().tnt == 13);
}

TEST_CASE("A machine's answers are equal with and without shortcuts") {
  const Scene scene = GENERATE(small_shaft(), dry_shaft(), unnamed_payload(),
                               with(small_shaft(), put({-4, 65, -2}, "piston[facing=north]")),
                               with(small_shaft(), put({0, 66, 2}, "comparator[facing=north]")),
                               with(small_shaft(), {{{30, 64, -3}, {30, 80, 3}}, "stone"}));
  const Cannon cannon(scene);
  SolveOptions options{.target = {{45, 64, 0}}, .top = 100, .robust = true, .shots = 2};
  const SolveResult fast = solve(cannon, options);
  options.exhaustive = true;
  const SolveResult slow = solve(cannon, options);
  CHECK(fast.solutions.size() > 10);
  CHECK((fast.solutions == slow.solutions));
  CHECK(fast.warnings == slow.warnings);
}

TEST_CASE("A machine's table and spread end where its predictions do") {
  const Cannon cannon(small_shaft());
  const RangeTable table = range_table(cannon);
  REQUIRE(table.rows.size() == 7 * 7);
  for (const TableRow& row : table.rows) {
    const Prediction shot = predict(cannon, row.setting);
    CHECK(row.end == shot.entities.at(0).end);
    CHECK(row.tnt == shot.tnt_used);
  }
  const Setting setting = cannon.default_setting();
  const Spread shots = spread(cannon, setting, {.shots = 3, .seed = 9});
  CHECK(shots.ends[0] != shots.ends[2]);
  CHECK(shots.ends[2] == predict(cannon, setting, {.seed = 9, .shot = 2}).entities.at(0).end);
}

}  // namespace tntaim::test
