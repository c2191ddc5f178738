// How 1.8 differs from 1.16.5. The expected values are derived from docs/machines.md. A block that
// starts powered but has not noticed shows when an update reaches it.
#include "support/versions.hpp"

namespace tntaim::test {
namespace {

Prediction run_1_8(const Scene& scene, int ticks = 30) {
  return run(in_game("1.8.9", scene), ticks);
}

Prediction run_1_16(const Scene& scene, int ticks = 30) {
  return run(in_game("1.16.5", scene), ticks);
}

}  // namespace

TEST_CASE("In 1.8 lone dust powers every side, and a corner none") {
  const Scene lone =
      around_powered_stone({put({1, 65, 0}, "redstone_wire"), put({2, 65, 0}, "redstone_lamp")});
  CHECK(ticks_of(run_1_8(lone), {2, 65, 0}) == Ticks{0});
  CHECK(ticks_of(run_1_16(lone), {2, 65, 0}).empty());

  // It links to the repeater, and to the dust under the TNT.
  const Scene corner = around_powered_stone(
      {put({1, 65, 0}, "redstone_wire"), put({1, 64, 1}, "stone"), put({2, 65, 0}, "tnt"),
       put({1, 65, 1}, "repeater[facing=north]"), put({2, 64, 0}, "redstone_wire")});
  CHECK(run_1_8(corner).entities.empty());
  CHECK(ticks_of(run_1_8(corner), {1, 65, 1}) == Ticks{2});
  CHECK(run_1_16(corner).entities.size() == 1);
}

TEST_CASE("In 1.8 dust goes out in 15 steps, each with its seven updates") {
  Scene scene = machine_of({put({1, 64, 0}, "redstone_wire[east=side,west=side,power=15]")});
  scene.blocks.front().block = "lever[face=floor,powered=true]";
  CHECK(last_state(run_1_8(scene), {1, 64, 0}) ==
        "redstone_wire[east=side,north=none,power=0,south=none,west=side]");
  const auto passes_100_updates = [&](std::string_view game) {
    Rules rules = rules_for(parse_game_version(game));
    rules.machinery.longest_chain = 100;
    return has_code(predict(Cannon(in_game(game, scene), {}, rules), {}).warnings, "update_limit");
  };
  CHECK(passes_100_updates("1.8.9"));
  CHECK_FALSE(passes_100_updates("1.16.5"));
}

TEST_CASE("In 1.8 a short pulse ends after a repeater that was booked earlier turns on") {
  // Both are due in tick 12. The dispenser fires again only if it loses its power in between.
  Scene scene = machine_of(
      {put({1, 64, 0}, "repeater[facing=west,delay=3]"), tnt_dispenser({2, 64, 0}),
       put({3, 64, 0}, "repeater[facing=east,delay=4]"), put({4, 64, 0}, "lever[face=floor]")});
  scene.inputs = {{{0, lever_cell}, {1, lever_cell}, {4, {4, 64, 0}}}};
  CHECK(run_1_8(scene).entities.size() == 1);
  CHECK(run_1_16(scene).entities.size() == 2);
}

TEST_CASE("In 1.8 a repeater sends its updates twice") {
  // The first round finds the piston blocked by the TNT, and then lights that.
  const Scene scene =
      machine_of({put({1, 64, 0}, "repeater[facing=west]"), put({2, 64, -2}, "redstone_block"),
                  put({2, 64, -1}, "piston[facing=south]"), put({2, 64, 0}, "stone"),
                  put({2, 64, 1}, "tnt"), put({2, 64, 2}, "obsidian")});
  CHECK(ticks_of(run_1_8(scene, 2), {2, 64, -1}) == Ticks{2});
  CHECK(ticks_of(run_1_16(scene, 2), {2, 64, -1}).empty());
}

TEST_CASE("In 1.8 a torch books itself again just before it runs") {
  // The repeater updates it in tick 2, so it has a booking for tick 4 when its input ends in 3.
  Scene scene = around_powered_stone({put({2, 64, 0}, "redstone_wall_torch[facing=east]"),
                                      put({4, 64, 0}, "repeater[facing=east]"),
                                      put({5, 64, 0}, "lever[face=floor]")});
  scene.inputs = {{{0, lever_cell}, {0, {5, 64, 0}}, {3, lever_cell}}};
  CHECK(ticks_of(run_1_8(scene), {2, 64, 0}) == Ticks{2, 4});
  CHECK(ticks_of(run_1_16(scene), {2, 64, 0}) == Ticks{2, 5});
}

TEST_CASE("In 1.8 a comparator ignores a redstone block, and is on with equal inputs") {
  Scene scene = machine_of({put({1, 64, 0}, "comparator[facing=west,mode=subtract]"),
                            put({2, 64, 0}, "redstone_lamp"), put({1, 64, 1}, "redstone_block")});
  CHECK(ticks_of(run_1_8(scene), {2, 64, 0}) == Ticks{2});
  CHECK(ticks_of(run_1_16(scene), {2, 64, 0}).empty());

  scene.blocks.back() = put({1, 64, 2}, "redstone_block");
  scene.blocks.push_back(put({1, 64, 1}, "repeater[facing=south,powered=true]"));
  scene.blocks[1].output = 1;
  CHECK(ticks_of(run_1_8(scene), {1, 64, 0}) == Ticks{2});
  CHECK(ticks_of(run_1_8(scene), {2, 64, 0}).empty());
  CHECK(ticks_of(run_1_16(scene), {1, 64, 0}).empty());
}

TEST_CASE("Paper's fix-cannons makes a torch update the west before the north") {
  Scene scene =
      in_game("1.8.9",
              around_powered_stone({put({1, 65, 0}, "redstone_torch"), tnt_dispenser({1, 65, -2}),
                                    put({1, 65, -3}, "redstone_block"), tnt_dispenser({-1, 65, 0}),
                                    put({-2, 65, 0}, "redstone_block")}),
              Server::paper);
  CHECK(first_to_fire(scene) == Cell{1, 65, -2});
  scene.physics.fix_cannons = true;
  CHECK(first_to_fire(scene) == Cell{-1, 65, 0});
}

TEST_CASE("Paper's fix-cannons makes dust update the east before the south") {
  // Those two neighbours share a bucket, so the order in which they were added decides.
  Scene scene = in_game("1.8.9",
                        machine_of({put({1, 64, 0}, "redstone_wire"), tnt_dispenser({1, 64, 2}),
                                    put({1, 64, 3}, "redstone_block"), tnt_dispenser({3, 64, 0}),
                                    put({4, 64, 0}, "redstone_block")}),
                        Server::paper);
  CHECK(first_to_fire(scene) == Cell{1, 64, 2});
  scene.physics.fix_cannons = true;
  CHECK(first_to_fire(scene) == Cell{3, 64, 0});
}

TEST_CASE("In 1.8 sand falls on an update from dust that is two steps away") {
  const Scene scene =
      machine_of({put({1, 64, 0}, "redstone_wire[east=side,west=side]"), put({1, 65, 1}, "sand")});
  CHECK(ticks_of(run_1_8(scene), {1, 65, 1}) == Ticks{2});
  CHECK(ticks_of(run_1_16(scene), {1, 65, 1}).empty());
}

TEST_CASE("In 1.8 support follows the material") {
  const auto drops = [](const char* block, const char* holder) {
    const Scene scene =
        with_lever_at({0, 65, 0}, {put({1, 64, 0}, holder), put({1, 65, 0}, block)});
    return last_state(run_1_8(scene), {1, 65, 0}) == "air";
  };
  CHECK(drops("redstone_wire", "glass"));
  CHECK_FALSE(drops("redstone_wire", "glowstone"));
  CHECK_FALSE(drops("redstone_wire", "stone_slab[type=top]"));
  CHECK(drops("repeater", "glowstone"));
  CHECK_FALSE(drops("repeater", "hopper"));
  CHECK_FALSE(drops("redstone_torch", "glass"));
  CHECK(drops("redstone_torch", "glowstone"));
  // It needs a block at its hinge.
  CHECK(drops("oak_trapdoor", "stone"));
}

TEST_CASE("In 1.8 a trapdoor follows its power, and one opened by hand warns near a source") {
  Scene scene =
      machine_of({put({1, 64, 0}, "oak_trapdoor[facing=north]"), put({1, 64, 1}, "stone")});
  scene.inputs->push_back({3, lever_cell});
  CHECK(ticks_of(run_1_8(scene), {1, 64, 0}) == Ticks{0, 3});
  CHECK(run_1_8(scene).warnings.empty());
  scene.blocks[0].block = "lever[face=floor,powered=true]";
  scene.blocks[1].block = "oak_trapdoor[facing=north,open=true]";
  CHECK(argument(warning(run_1_8(scene).warnings, "unconfirmed_machinery"), "tick") == "0");
}

TEST_CASE("In 1.8 water takes its turn among the other blocks") {
  // Both are due in tick 5, and the water was booked first.
  Scene scene = machine_of({put({1, 64, 0}, "water"),
                            put({2, 64, 0}, "dispenser[facing=west]", {{"bucket", 1}}),
                            put({3, 64, 0}, "lever[face=floor]")});
  scene.inputs->push_back({1, {3, 64, 0}});
  CHECK(last_state(run_1_8(scene, 5), {1, 64, 1}) == "water[level=1]");
  CHECK(last_state(run_1_8(scene, 5), {1, 64, 0}) == "air");
  CHECK(last_state(run_1_16(scene, 5), {1, 64, 1}).empty());
}

TEST_CASE("In 1.8 water hands its own level down, even as it dries up") {
  Scene scene = machine_of({put({0, 65, 0}, "water[level=1]")});
  CHECK(last_state(run_1_8(scene, 5), lever_cell) == "water[level=7]");
  CHECK(ticks_of(run_1_16(scene, 5), lever_cell) == Ticks{0});
  scene.blocks.push_back(put({1, 65, 0}, "water"));
  CHECK(last_state(run_1_8(scene, 5), lever_cell) == "water[level=9]");
  CHECK(last_state(run_1_16(scene, 5), lever_cell) == "water[level=8]");
}

TEST_CASE("In 1.8 water runs seven cells, or only toward the nearest hole") {
  Scene scene = machine_of({put({1, 64, 0}, "water")});
  const Prediction flat = run_1_8(scene, 60);
  CHECK(ticks_of(flat, {8, 64, 0}) == Ticks{35});
  CHECK(ticks_of(flat, {9, 64, 0}).empty());
  scene =
      with_lever_at({0, 65, 0}, {{{{-9, 64, -9}, {5, 64, 9}}, "stone"}, put({1, 65, 0}, "water")});
  const Prediction ledge = run_1_8(scene, 5);
  CHECK(ticks_of(ledge, {2, 65, 0}) == Ticks{5});
  CHECK(ticks_of(ledge, {1, 65, 1}).empty());
}

TEST_CASE("In 1.8 a bucket waterlogs nothing") {
  const Scene scene = machine_of({put({1, 64, 0}, "dispenser[facing=east]", {{"water_bucket", 1}}),
                                  put({2, 64, 0}, "stone_slab")});
  CHECK(ticks_of(run_1_8(scene), {2, 64, 0}).empty());
  CHECK(ticks_of(run_1_16(scene), {2, 64, 0}) == Ticks{4});
}

TEST_CASE("On Paper 1.8 water that changes its level does not update the block below") {
  const Scene scene = with_lever_at(
      {0, 65, 0}, {put({1, 65, 0}, "water[level=5]"), put({2, 65, 0}, "water[level=6]"),
                   put({1, 64, 0}, "redstone_lamp"), put({2, 64, 0}, "redstone_block")});
  CHECK(ticks_of(run_1_8(scene, 5), {1, 64, 0}) == Ticks{5});
  CHECK(ticks_of(run(in_game("1.8.9", scene, Server::paper), 5), {1, 64, 0}).empty());
}

TEST_CASE("In 1.8 a piston's load updates itself as it leaves, and no TNT is duplicated") {
  const Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]"), put({2, 64, 0}, "tnt"),
                                  put({2, 64, 1}, "redstone_block"), put({3, 64, 0}, "stone")});
  const Prediction old = run_1_8(scene, 3);
  CHECK(old.entities.size() == 1);
  CHECK(last_state(old, {3, 64, 0}) == "air");
  CHECK(last_state(old, {4, 64, 0}) == "stone");
  CHECK(run_1_16(scene, 3).entities.empty());
}

TEST_CASE("In 1.8 a sticky piston pulls its block back, unless the pulse is short") {
  const auto after_pulse = [](int ticks) {
    Scene scene =
        machine_of({put({1, 64, 0}, "sticky_piston[facing=east]"), put({2, 64, 0}, "stone")});
    scene.inputs->push_back({ticks, lever_cell});
    const Prediction shot = run_1_8(scene);
    CHECK(last_state(shot, {1, 64, 0}) == "sticky_piston[extended=false,facing=east]");
    CHECK(ticks_of(shot, {1, 64, 0}) == Ticks{1, ticks, ticks + 1, ticks + 3});
    return last_state(shot, {2, 64, 0}) + " " + last_state(shot, {3, 64, 0});
  };
  CHECK(after_pulse(10) == "stone air");
  CHECK(after_pulse(2) == "air stone");
}

TEST_CASE("In 1.8 a moving block shoves only within its own cell") {
  const auto shoved = [](double x) {
    Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]")});
    scene.groups = {{.name = "tnt", .positions = {{x, 64, 0.5}}, .velocities = {{}}}};
    return run_1_8(scene, 5).entities.front().end.position.x - x;
  };
  // The first turn covers only the rear half.
  CHECK(std::abs(shoved(3) - 0.5625) < 1e-9);
  CHECK(std::abs(shoved(1.5)) < 1e-9);
}

TEST_CASE("In 1.8 a piston cannot move a note block") {
  const Scene scene =
      machine_of({put({1, 64, 0}, "piston[facing=east]"), put({2, 64, 0}, "note_block")});
  CHECK(ticks_of(run_1_8(scene), {1, 64, 0}).empty());
  CHECK(ticks_of(run_1_16(scene), {1, 64, 0}) == Ticks{1});
}

TEST_CASE("In 1.8 an item delays a hopper that is about to act") {
  // The third item arrives in tick 9, just before the second would leave.
  Scene scene = machine_of({put({1, 64, 0}, "dropper[facing=east]", {{"stone", 1}}),
                            put({2, 64, 0}, "hopper[facing=east]", {{"stone", 2}}),
                            put({3, 64, 0}, "chest"), put({2, 64, 1}, "comparator[facing=north]")});
  scene.inputs->front().tick = 5;
  CHECK(ticks_of(run_1_8(scene), {2, 64, 1}) == Ticks{3, 16 + 8 + 2});
  CHECK(ticks_of(run_1_16(scene), {2, 64, 1}) == Ticks{3, 9 + 8 + 2});
}

}  // namespace tntaim::test
