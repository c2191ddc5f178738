#include "cannon/edits.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

TEST_CASE("a cannon is stood before the player, its body two blocks off") {
  const Scene shaft = example_scene("shaft");
  const Placement north = placement_before(shaft, {10.5, 70, -3.5}, {30, 64, -90});
  CHECK(north.facing == Facing::north);
  CHECK(north.origin == Cell{10, 70, -7});
  CHECK(moved(shaft, north).body->to.z == -6);
  CHECK(placement_before(shaft, {0.5, 64, 0.5}, {-90, 64, 3}).origin == Cell{-3, 64, 0});
}

TEST_CASE("a learned cannon that is moved may stand in any world") {
  Scene scene = example_scene("shaft");
  scene.learned = Learned{"overworld"};
  const Scene elsewhere = moved(scene, {{9, 70, 9}});
  CHECK(elsewhere.origin == Cell{9, 70, 9});
  CHECK(elsewhere.learned == Learned{});
}

TEST_CASE("renaming a group renames every mention of it") {
  Scene scene = example_scene("shaft");
  scene.groups.push_back({.name = "echo", .positions = {{}}, .tick = {2, {}, "shot"}});
  scene.modes.push_back({"high", "", {{.group = "shot", .fuse = 60}}});
  scene.learned = Learned{"world", {{"shot.tick", 4, 8}}};
  const Scene renamed = with_group_renamed(scene, "SHOT", "ball");
  CHECK(Cannon(renamed).dials().at(1).name == "ball.tick");
  CHECK(renamed.groups[2].tick.follows == "ball");
  CHECK(renamed.modes[0].changes[0].group == "ball");
  CHECK(renamed.learned->observed[0].dial == "ball.tick");

  CHECK(argument(refusal([&] { with_group_renamed(scene, "shoot", "x"); }), "nearest") == "shot");
  for (const char* bad : {"", "a.b", "a b", "a\nb"}) {
    CHECK(refusal([&] { with_group_renamed(scene, "shot", bad); }).code == "bad_new_group_name");
  }
  CHECK(refusal([&] { with_range(scene, "echo.tick", 0, 9, 1); }).code == "dial_follows");
}

TEST_CASE("a link in another letter case is renamed too") {
  Scene scene = example_scene("shaft");
  scene.groups.at(0).name = "Charge";
  scene.groups.push_back({.name = "echo", .positions = {{}}, .count = {0, {}, "charge"}});
  scene.modes.push_back({"high", "", {{.group = "CHARGE", .fuse = 60}}});
  const Cannon renamed(with_group_renamed(scene, "Charge", "powder"));
  CHECK(renamed.scene().groups[2].count.follows == "powder");
  CHECK(renamed.scene().modes[0].changes[0].group == "powder");
}

TEST_CASE("a group is found in either width") {
  Scene scene = example_scene("shaft");
  scene.groups.at(0).name = "火薬１";
  CHECK(with_range(scene, "火薬1.count", 2, 3, 1).groups[0].count.dial->max == 3);
  CHECK(with_group_renamed(scene, "火薬１", "powder").groups[0].name == "powder");
}

TEST_CASE("a dial keeps its default for as long as it offers it") {
  const Scene shaft = example_scene("shaft");
  CHECK(Cannon(with_range(shaft, "charge.count", 2, 40, 2)).default_setting() == Setting{12, 40});
  CHECK(Cannon(with_range(shaft, "charge.count", 13, 40, 1)).default_setting() == Setting{13, 40});
  CHECK_THROWS_AS(with_range(shaft, "charge.count", 9, 3, 1), InputError);
  CHECK(refusal([&] { with_range(shaft, "mode", 0, 1, 1); }).code == "not_a_number_dial");
}

TEST_CASE("a fixed count can become a dial, and its one value is what was observed") {
  Scene scene = example_scene("shaft");
  scene.learned.emplace();
  const Scene edited = with_range(scene, "shot.count", 1, 3, 1);
  CHECK(edited.groups[1].count.dial == DialRange{1, 3, 1, 1});
  CHECK(edited.learned->observed == std::vector{ObservedDial{"shot.count", 1, 1}});
}

TEST_CASE("switches offer their sums") {
  const Scene shaft = example_scene("shaft");
  const Scene switched = with_switches(shaft, "charge.count", {3, 6, 20});
  CHECK(Cannon(switched).dials().at(0).sums == std::vector{3, 6, 9, 20, 23, 26, 29});
  CHECK(Cannon(with_switches(switched, "charge.count", {})).dials().at(0).offers(4));
  CHECK(refusal([&] { with_switches(shaft, "shot.tick", {2}); }).code == "switches_on_tick");
}

}  // namespace tntaim::test
