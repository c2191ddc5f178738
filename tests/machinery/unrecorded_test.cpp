// Rules that no recording tests: other versions, servers' settings, blasts and limits. The expected
// values are derived from docs/machines.md.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/recorded_cases.hpp"
#include "support/versions.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Scene hopper_into_barrel(std::vector<ItemStack> in_barrel = {}) {
  return machine_of({put({5, 64, 0}, "hopper[facing=east]", {{"stone", 64}}),
                     put({6, 64, 0}, "barrel", std::move(in_barrel)),
                     put({4, 64, 0}, "comparator[facing=east]")});
}

Scene tnt_before_piston(std::string_view game) {
  Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]")}, game);
  scene.groups = {{.name = "tnt", .positions = {{2.25, 64, 0.5}}, .velocities = {{}}}};
  return scene;
}

}  // namespace

TEST_CASE("Paper does not duplicate TNT unless it is allowed to") {
  // The TNT is powered, but has not noticed. The torch drops beside it while the slime starts.
  Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]"),
                            put({2, 64, 0}, "slime_block"),
                            {{{1, 65, 0}, {2, 65, 0}}, "slime_block"},
                            put({2, 64, 1}, "tnt"),
                            put({2, 65, 1}, "wall_torch[facing=south]"),
                            put({2, 64, 2}, "redstone_block")});
  const auto lit = [&] {
    const Prediction shot = run(scene, 10);
    CHECK(last_state(shot, {3, 64, 1}) == "tnt[unstable=false]");
    return shot.entities.size();
  };
  CHECK(lit() == 1);
  scene.server = Server::paper;
  CHECK(lit() == 0);
  scene.physics.allow_piston_duplication = true;
  CHECK(lit() == 1);
}

TEST_CASE("Spigot's settings change how fast a hopper empties") {
  Scene scene = hopper_into_barrel();
  const auto emptied = [&] { return ticks_of(run(scene, 1000), {4, 64, 0}).back(); };
  // The first item goes in tick 1, and the comparator follows the last two ticks later.
  CHECK(emptied() == 1 + (63 * 8) + 2);
  scene.physics.hopper_transfer = 3;
  CHECK(emptied() == 1 + (63 * 3) + 2);
  scene.physics.hopper_amount = 16;
  CHECK(emptied() == 1 + (3 * 3) + 2);
  scene.physics.hopper_amount = 0;
  CHECK(argument(refusal([&] { run(scene); }), "key") == "hopper_amount");
}

TEST_CASE("A hopper that finds no room lets the run end") {
  Scene scene = hopper_into_barrel({{"dirt", (26 * 64) + 1}});
  CHECK(run(scene).warnings.empty());
  scene.server = Server::paper;
  CHECK(run(scene).warnings.empty());
}

TEST_CASE("Bookings past the server's limit wait for the next tick") {
  Scene scene = machine_of(
      {put({-1, 64, 0}, "repeater[facing=east]"), put({1, 64, 0}, "repeater[facing=west]")});
  scene.physics.max_block_ticks = 1;
  const Prediction shot = run(scene);
  CHECK(ticks_of(shot, {-1, 64, 0}) == Ticks{2});
  CHECK(ticks_of(shot, {1, 64, 0}) == Ticks{3});
}

TEST_CASE("Paper can stop note blocks from changing") {
  Scene scene = machine_of({put({1, 64, 0}, "note_block")});
  CHECK(ticks_of(run(scene), {1, 64, 0}) == Ticks{0});
  scene.physics.disable_noteblock_updates = true;
  CHECK(ticks_of(run(scene), {1, 64, 0}).empty());
}

TEST_CASE("Where sand starts depends on the version") {
  const auto [game, lift] = GENERATE(
      table<const char*, double>({{"1.8.9", 0}, {"1.16.5", 0.009999990463256836}, {"1.18.2", 0}}));
  const Prediction shot = run(in_game(game, with_lever_at({0, 65, 0}, {put({1, 65, 0}, "sand")})));
  REQUIRE(shot.entities.size() == 1);
  const Track& sand = shot.entities.front();
  CHECK(sand.path.front().tick == 2);
  CHECK(std::abs(sand.path.front().position.y - (65 + lift - 0.04)) < 1e-8);
  CHECK(ticks_of(shot, {1, 65, 0}) == Ticks{2});
}

TEST_CASE("A piston of 1.8 shoves by fixed distances") {
  const auto final_x = [](std::string_view game) {
    return run(tnt_before_piston(game), 5).entities.front().end.position.x;
  };
  // Twice 0.5625 leaves 2.885 inside the head's cell, so it gets 0.25 more as the head lands.
  CHECK(std::abs(final_x("1.8.9") - (2.25 + 0.5625 + 0.5625 + 0.25)) < 1e-9);
  CHECK(std::abs(final_x("26.2") - (2.25 + 0.51 + 0.51)) < 1e-9);
}

TEST_CASE("Up to 1.21.8 a cobweb scales a shove") {
  const auto first_shove = [](std::string_view game) {
    Scene scene = tnt_before_piston(game);
    scene.groups.front().positions = {{2.25, 64, 0.9}};
    scene.blocks.push_back(put({2, 64, 1}, "cobweb"));
    return run(scene, 1).entities.front().end.position.x - 2.25;
  };
  CHECK(std::abs(first_shove("1.21.7") - (0.51 * 0.25)) < 1e-9);
  CHECK(std::abs(first_shove("1.21.10") - 0.51) < 1e-9);
}

TEST_CASE("Without held updates, a line of dust still carries its power") {
  const Scene scene =
      machine_of({{{{1, 64, 0}, {15, 64, 0}}, "redstone_wire[east=side,west=side]"}}, "1.16.5");
  REQUIRE_FALSE(rules_for(scene.game).machinery.updates_are_held);
  CHECK(last_state(run(scene), {15, 64, 0}) ==
        "redstone_wire[east=side,north=none,power=1,south=none,west=side]");
}

TEST_CASE("Another implementation of redstone gives a warning") {
  Scene scene = machine_of({});
  scene.physics.redstone_implementation = "alternate-current";
  CHECK(has_code(run(scene).warnings, "other_redstone"));
}

TEST_CASE("A door opens as a whole, and a sign drops with its wall") {
  const Prediction shot =
      run(machine_of({put({-1, 64, 0}, "iron_door[half=lower]"),
                      put({-1, 65, 0}, "iron_door[half=upper]"), put({1, 64, 0}, "tnt"),
                      put({2, 64, 0}, "oak_wall_sign[facing=east]")}),
          1);
  CHECK(last_state(shot, {-1, 65, 0}) ==
        "iron_door[facing=north,half=upper,hinge=left,open=true,powered=true]");
  CHECK(last_state(shot, {2, 64, 0}) == "air");
}

TEST_CASE("What is not modelled is named, with its cell and tick") {
  const char* const block = GENERATE("crafter", "lava", "command_block");
  Scene scene = machine_of({put({1, 64, 0}, block), put({9, 64, 0}, "sculk_sensor")});
  scene.inputs->front().tick = 7;
  const Prediction shot = run(scene);
  REQUIRE(shot.warnings.size() == 1);
  const Diagnostic named = warning(shot.warnings, "machinery_not_modelled");
  CHECK(argument(named, "block") == block);
  CHECK(argument(named, "cell") == "1 64 0");
  CHECK(argument(named, "tick") == "7");
}

TEST_CASE("A dispenser's random pick, and what it throws out, are named") {
  const Prediction shot =
      run(machine_of({put({1, 64, 0}, "dispenser[facing=east]", {{"sand", 1}, {"tnt", 1}})}));
  CHECK(argument(warning(shot.warnings, "random_slot"), "tick") == "4");
  CHECK(argument(warning(shot.warnings, "item_not_modelled"), "item") == "sand");
}

TEST_CASE("An input that finds nothing to press is named") {
  Scene scene = machine_of({});
  scene.inputs->push_back({3, {1, 64, 0}});
  CHECK(argument(warning(run(scene).warnings, "nothing_to_press"), "cell") == "1 64 0");
}

TEST_CASE("A clock that never stops ends with the ticks") {
  Scene endless = read_scene(recorded_machine("dispenser-on-observer-clock")["scene"].dump());
  endless.inputs->resize(1);
  for (BlockFill& fill : endless.blocks) {
    fill.items.clear();
  }
  const Prediction shot = run(endless, 5000);
  CHECK(argument(warning(shot.warnings, "machine_runs_on"), "tick") == "5000");
  CHECK(shot.changes->back().tick > 4990);
}

TEST_CASE("The rest of a chain of updates that is too long is dropped") {
  const Scene scene =
      machine_of({{{{1, 64, 0}, {15, 64, 0}}, "redstone_wire[east=side,west=side]"}});
  Rules rules = rules_for(scene.game);
  rules.machinery.longest_chain = 20;
  const Prediction shot = predict(Cannon(scene, {}, rules), {}, {.changes = true});
  CHECK(argument(warning(shot.warnings, "update_limit"), "limit") == "20");
  CHECK(ticks_of(shot, {1, 64, 0}) == Ticks{0});
  CHECK(ticks_of(shot, {15, 64, 0}).empty());
}

TEST_CASE("Blocks that a blast takes send their updates") {
  Scene scene = machine_of(
      {put({20, 64, 0}, "glass"), {{{20, 65, 0}, {20, 80, 0}}, "sand"}, put({22, 64, 0}, "tnt")});
  scene.groups = {{.name = "tnt", .positions = {{21.5, 64, 0.5}}, .fuse = 5, .pinned = true}};
  const Prediction shot = run(scene);
  CHECK(ticks_of(shot, {20, 64, 0}).front() == 5);
  CHECK(has_code(shot.warnings, "machine_damaged"));
  const auto lit = std::ranges::find(shot.entities, true, &Track::chained);
  REQUIRE(lit != shot.entities.end());
  CHECK(lit->source == Cell{22, 64, 0});
  CHECK(lit->end.tick == 5 + 20);
  const auto sand = std::ranges::find(shot.entities, EntityKind::sand, &Track::entity);
  REQUIRE(sand != shot.entities.end());
  CHECK(sand->path.front().tick == 5 + 2);
}

}  // namespace tntaim::test
