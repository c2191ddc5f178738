// A machine's dials, payload and placing, and what its scene may not say.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/machines.hpp"
#include "support/same_prediction.hpp"
#include "support/wired_shaft.hpp"

namespace tntaim::test {
namespace {

/// The scene without dials that a builder gets by making the changes.
Scene rebuilt(const Cannon& cannon, const Setting& setting) {
  Scene scene = cannon.scene();
  scene.dials.clear();
  for (const std::vector<BlockFill>& changes : cannon.changes(setting)) {
    scene.blocks.insert(scene.blocks.end(), changes.begin(), changes.end());
  }
  return read_scene(write_scene(scene));
}

/// One lever fires three dispensers through repeaters. The others each lock one of those.
Scene gated_banks() {
  Scene scene = machine_of({{{{1, 64, 0}, {11, 64, 0}}, "redstone_wire"}});
  MachineDial dial{"off", MachineDialKind::levers, {}, {1, 2, 4}};
  for (const int x : {1, 5, 9}) {
    scene.blocks.insert(
        scene.blocks.end(),
        {put({x, 64, 1}, "redstone_wire"), put({x, 64, 2}, "repeater[facing=north]"),
         put({x, 64, 3}, "dispenser[facing=south]", {{"tnt", 1}}),
         put({x + 1, 64, 2}, "repeater[facing=east]"), put({x + 2, 64, 2}, "lever[face=floor]")});
    dial.cells.push_back({x + 2, 64, 2});
  }
  scene.dials = {dial};
  return scene;
}

}  // namespace

TEST_CASE("A machine's dials default to the build, and offer only what its blocks can make") {
  const Cannon cannon(wired_shaft());
  CHECK(cannon.default_setting() == Setting{12, 42});
  const Dial& delay = cannon.dials().back();
  CHECK((delay.range.min == 12 && delay.range.max == 48 && delay.range.step == 2));
  Setting setting = cannon.default_setting();
  CHECK(argument(refusal([&] { cannon.set(setting, "delay", "50"); }), "nearest") == "48");
  CHECK(std::ranges::all_of(cannon.changes(setting), &std::vector<BlockFill>::empty));
  CHECK(cannon.tnt_used({5, 20}) == 6);
  CHECK((read_scene(write_scene(cannon.scene())) == cannon.scene()));
}

TEST_CASE("The changes of a setting, added to the scene, make that setting") {
  const auto [scene, setting] = GENERATE(table<Scene, Setting>(
      {{wired_shaft(), {21, 48}}, {wired_shaft(), {7, 14}}, {gated_banks(), {5}}}));
  const Cannon cannon(scene);
  check_same(predict(cannon, setting, {.paths = Paths::all}),
             predict(Cannon(rebuilt(cannon, setting)), {}, {.paths = Paths::all}));
}

TEST_CASE("Repeaters delay the payload by their total") {
  const Cannon cannon(wired_shaft());
  const int delay = GENERATE(12, 30, 48);
  const Prediction shot = predict(cannon, {12, delay});
  REQUIRE(shot.entities.size() == 1);
  CHECK(shot.entities.front().source == Cell{3, 65, -1});
  CHECK(shot.entities.front().path.front().tick == delay + 4);
  CHECK(shot.tnt_used == 13);
}

TEST_CASE("The redstone behind a dial's levers has settled before the first input") {
  const Cannon cannon(gated_banks());
  const Prediction shot = predict(cannon, {5}, {.ticks = 10, .paths = Paths::all});
  REQUIRE(shot.entities.size() == 1);
  CHECK(shot.entities.front().source == Cell{5, 64, 3});

  Scene scene = gated_banks();
  scene.blocks.push_back(put({3, 64, 3}, "tnt"));
  CHECK(refusal([&] { predict(Cannon(scene), {1}); }).code == "lever_sets_off_machine");
}

TEST_CASE("Without a named payload, what leaves the body is aimed") {
  Scene scene = wired_shaft();
  const Prediction named = predict(Cannon(scene), {12, 42});
  scene.payload.clear();
  const Prediction found = predict(Cannon(scene), {12, 42});
  check_same(named, found);
  CHECK(found.arrivals.size() == 1);
}

TEST_CASE("A block stays the payload when a piston has moved it") {
  Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]"), put({2, 64, 0}, "tnt"),
                            put({3, 64, 1}, "redstone_block")});
  scene.payload = {{2, 64, 0}};
  const Prediction shot = predict(Cannon(scene), {});
  REQUIRE(shot.entities.size() == 1);
  CHECK(shot.entities.front().source == Cell{3, 64, 0});
}

TEST_CASE("A machine is turned with its inputs, dials, payload and contents") {
  const Scene turned = place(wired_shaft(), {{100, 10, 0}, Facing::south});
  CHECK(turned.inputs->front().press == Cell{101, 75, -4});
  CHECK(turned.payload.front() == Cell{101, 75, 3});
  const Prediction shot = predict(Cannon(turned), {12, 42});
  REQUIRE(shot.entities.size() == 1);
  CHECK(shot.entities.front().end.position.z > 30);
  CHECK(shot.tnt_used == 13);
}

TEST_CASE("What a machine's scene gets wrong is refused, with its place") {
  const auto refused = [](const auto& spoil) {
    Scene scene = gated_banks();
    spoil(scene);
    const Diagnostic error = refusal([&] { Cannon{scene}; });
    return error.code + ' ' + argument(error, "where");
  };
  CHECK(refused([](Scene& s) { s.inputs->front().tick = -1; }) == "out_of_range inputs[0].tick");
  CHECK(refused([](Scene& s) { s.inputs.reset(); }) == "machine_without_inputs dials");
  CHECK(refused([](Scene& s) { s.dials[0].cells[0] = {1, 64, 0}; }) == "wrong_block dials.off");
  CHECK(refused([](Scene& s) { s.dials[0].cells[0] = {7, 64, 2}; }) ==
        "cell_in_two_dials dials.off");
  CHECK(refused([](Scene& s) { s.dials[0].weights.pop_back(); }) == "bad_weights dials.off");
  CHECK(refused([](Scene& s) { s.blocks[0].items = {{"tnt"}}; }) == "items_do_not_fit blocks[0]");
  CHECK(refused([](Scene& s) { s.blocks[4].items = {{"tnt", 577}}; }) ==
        "items_do_not_fit blocks[4]");
  CHECK(refused([](Scene& s) { s.blocks[0].output = 3; }) == "output_without_comparator blocks[0]");
  CHECK(refused([](Scene& s) { s.blocks[1].block = "moving_piston"; }) ==
        "machine_in_motion blocks[1]");
  CHECK(refusal([] { predict(Cannon(Scene{}), {}, {.changes = true}); }).code == "not_a_machine");
}

}  // namespace tntaim::test
