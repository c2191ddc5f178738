#include "tntaim/site.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/predict.hpp"

using namespace tntaim;
using namespace tntaim::test;

namespace {

/// Of a shot from that site, fired afresh.
double miss_from(const Scene& scene, const Site& one, Vec3 target, const World& terrain = {}) {
  const Prediction shot =
      predict(Cannon(place(scene, one.placement), terrain), one.solution.setting);
  CHECK_FALSE(shot.self_damage);
  const Vec3 off = shot.entities.at(0).end.position - target;
  return std::sqrt(dot(off, off));
}

World stone_up_to(const std::vector<CellRange>& boxes) {
  std::vector<World::Fill> fills;
  for (const CellRange& box : boxes) {
    fills.push_back({box, find_block("stone")});
  }
  return World().with_blocks(fills);
}

}  // namespace

TEST_CASE("every site hits when the cannon is placed there") {
  const Vec3 target{-1400.5, 64, 730.5};
  for (const char* name : {"shaft", "shaft-wired"}) {
    const Scene scene = example_scene(name);
    const SiteResult result = site(scene, {.target = {target}, .top = 2, .shots = 50});
    REQUIRE(result.sites.size() == 2);
    for (const Site& one : result.sites) {
      CHECK(miss_from(scene, one, target) == one.solution.miss);
      CHECK(one.solution.miss <= 2);
      CHECK(one.placement.origin.y == 64);
    }
  }
}

TEST_CASE("the site is on the side of the spot that is given, and at its height") {
  const Scene scene = example_scene("shaft");
  const SiteOptions options{
      .target = {{500.5, 80, 500.5}}, .close_to = Vec3{503, 80, 570}, .shots = 50};
  const Site best = site(scene, options).sites.at(0);
  CHECK(best.placement.facing == Facing::north);
  CHECK(best.placement.origin.y == 80);
  CHECK(std::abs(best.placement.origin.z - 570) <= 10);
  CHECK(miss_from(scene, best, options.target.point) <= 2);
}

TEST_CASE("a pearl cannon is moved until the target is in its reach") {
  const Scene scene = example_scene("two-bank");
  const SiteResult result = site(scene, {.target = {{4e6, 0, 900}, true}, .top = 1, .shots = 2});
  REQUIRE(result.sites.size() == 1);
  const Cannon moved(place(scene, result.sites[0].placement));
  CHECK(solve(moved, {.target = {{4e6, 0, 900}, true}}).reachable);
}

TEST_CASE("sand is sited to stack in the target's column") {
  const SiteOptions options{.target = {{100, 64, 100}}, .top = 1, .shots = 2};
  const Site best = site(example_scene("sand-stacker"), options).sites.at(0);
  const SandStack stack = predict(best.cannon, best.solution.setting).stacks.at(0);
  CHECK((stack.x == 100 && stack.z == 100));
  CHECK(stack.height > 1);
}

TEST_CASE("on a map the cannon stands on the ground, and not behind a wall") {
  const Scene scene = example_scene("shaft");
  // A plain at y = 70, a terrace at 73 in the east, and a wall west of the target.
  const World map = stone_up_to({{{-250, 69, -20}, {250, 69, 20}},
                                 {{40, 70, -20}, {250, 72, 20}},
                                 {{-12, 70, -20}, {-12, 250, 20}}});
  const SiteOptions options{
      .target = {{0.5, 70, 0.5}}, .top = 1, .shots = 20, .terrain = SiteTerrain{map}};
  const Site best = site(scene, options).sites.at(0);
  CHECK(best.placement.facing == Facing::west);
  CHECK(best.placement.origin.y == (best.placement.origin.x >= 39 ? 73 : 70));
  CHECK(miss_from(without_scenery(scene), best, options.target.point, map) <= 2);
}

TEST_CASE("without a site there is a reason") {
  const Scene scene = example_scene("shaft");
  const Target target{{0.5, 70, 0.5}};
  CHECK(site(scene, {.target = target, .ticks = 10}).reason.value().code == "no_shot_to_site");
  const SiteTerrain island{stone_up_to({{{-1, 69, -1}, {1, 69, 1}}})};
  CHECK(site(scene, {.target = target, .terrain = island}).reason.value().code == "no_site");
  CHECK(refusal([&] { site(scene, {.target = target, .top = 0}); }).code == "bad_option");
}
