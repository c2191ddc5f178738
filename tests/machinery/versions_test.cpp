// How 1.16.5, 1.21 and Paper differ from the recordings. The expected values are derived from
// docs/machines.md. A block that starts powered but has not noticed shows when an update reaches
// it.
#include "support/versions.hpp"

namespace tntaim::test {

TEST_CASE("Before 1.21.5 a torch that changes sends its updates twice") {
  // The first round finds the piston blocked by the TNT on its slime, and then lights that.
  const Scene scene = around_powered_stone({put({1, 65, 0}, "redstone_torch"),
                                            put({1, 65, -2}, "piston[facing=east]"),
                                            put({0, 65, -2}, "redstone_block"),
                                            put({2, 65, -2}, "stone"),
                                            {{{3, 65, -2}, {3, 65, -1}}, "slime_block"},
                                            put({3, 65, 0}, "tnt"),
                                            put({3, 65, 1}, "redstone_block"),
                                            put({4, 65, 0}, "obsidian")});
  CHECK(ticks_of(run(in_game("1.21.4", scene), 2), {1, 65, -2}) == Ticks{2});
  CHECK(ticks_of(run(in_game("1.21.5", scene), 2), {1, 65, -2}).empty());
}

TEST_CASE("Before 1.21.5 a crushed torch updates the load before that moves") {
  const Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]"), put({2, 64, 0}, "tnt"),
                                  put({2, 64, 1}, "redstone_block"), put({3, 64, 0}, "stone"),
                                  put({4, 64, 0}, "redstone_torch")});
  CHECK(run(in_game("1.21.4", scene), 5).entities.size() == 1);
  CHECK(run(in_game("1.21.5", scene), 5).entities.empty());
}

TEST_CASE("Before 1.21.2 an observer hears of water's new level before a torch does") {
  const Scene scene = machine_of(
      {put({1, 64, 0}, "water[level=5]"), put({2, 64, 0}, "water[level=6]"),
       put({1, 64, -1}, "observer[facing=south]"), tnt_dispenser({1, 64, -2}),
       put({1, 65, 1}, "stone"), put({1, 65, 0}, "redstone_wall_torch[facing=north,lit=false]"),
       tnt_dispenser({1, 66, 0})});
  CHECK(first_to_fire(in_game("1.21.1", scene)) == Cell{1, 64, -2});
  CHECK(first_to_fire(in_game("1.21.2", scene)) == Cell{1, 66, 0});
}

TEST_CASE("In 1.16.5 dust sends shape updates over an edge to any block") {
  const Scene scene =
      machine_of({put({1, 64, 0}, "redstone_wire[east=side,west=side]"), put({2, 65, 0}, "sand")});
  CHECK(ticks_of(run(in_game("1.16.5", scene)), {2, 65, 0}) == Ticks{2});
  CHECK(ticks_of(run(in_game("1.21", scene)), {2, 65, 0}).empty());
}

TEST_CASE("In 1.16.5 dust and diodes stay on a trapdoor that opens") {
  for (const char* block : {"redstone_wire", "repeater"}) {
    const Scene scene =
        machine_of({put({1, 64, 0}, "oak_trapdoor[half=top]"), put({1, 65, 0}, block)});
    CHECK(last_state(run(in_game("1.16.5", scene)), {1, 65, 0}).empty());
    CHECK(last_state(run(in_game("1.21", scene)), {1, 65, 0}) == "air");
  }
}

TEST_CASE("In 1.16.5 dust does not link to dust over a low trapdoor") {
  const Scene scene =
      machine_of({put({1, 64, 0}, "redstone_wire[power=15]"), put({2, 64, 0}, "redstone_block"),
                  put({1, 64, 1}, "oak_trapdoor"), put({1, 65, 1}, "redstone_wire")});
  CHECK(last_state(run(in_game("1.16.5", scene)), {1, 64, 0}) ==
        "redstone_wire[east=side,north=none,power=15,south=none,west=side]");
  CHECK(last_state(run(in_game("1.21", scene)), {1, 64, 0}) ==
        "redstone_wire[east=side,north=none,power=15,south=side,west=side]");
}

TEST_CASE("In 1.16.5 a comparator that stays off still passes on an update") {
  const Scene scene = machine_of({{{{1, 64, 0}, {2, 64, 0}}, "redstone_wire[east=side,west=side]"},
                                  put({3, 64, 0}, "comparator[facing=west]"),
                                  put({3, 64, 1}, "redstone_block"),
                                  put({5, 64, 0}, "redstone_lamp"),
                                  put({6, 64, 0}, "redstone_block")});
  const Prediction old = run(in_game("1.16.5", scene));
  CHECK(ticks_of(old, {5, 64, 0}) == Ticks{2});
  CHECK(ticks_of(old, {3, 64, 0}).empty());
  CHECK(ticks_of(run(in_game("1.21", scene)), {5, 64, 0}).empty());
}

TEST_CASE("In 1.16.5 a plate feels nothing within an eighth of its edge") {
  Scene scene = machine_of({put({5, 64, 0}, "oak_pressure_plate")});
  // It reaches 0.1 into the cell.
  scene.groups = {{.name = "tnt", .positions = {{4.61, 64, 0.5}}, .velocities = {{}}}};
  CHECK(ticks_of(run(in_game("1.16.5", scene), 5), {5, 64, 0}).empty());
  CHECK(ticks_of(run(in_game("1.21", scene), 5), {5, 64, 0}) == Ticks{1});
}

TEST_CASE("In 1.16.5 a note block ignores a change above it") {
  const Scene scene = with_lever_at({0, 65, 0}, {put({0, 64, 0}, "note_block[instrument=bell]")});
  CHECK(last_state(run(in_game("1.16.5", scene)), {0, 64, 0}) ==
        "note_block[instrument=bell,note=0,powered=true]");
  CHECK(last_state(run(in_game("1.21", scene)), {0, 64, 0}) ==
        "note_block[instrument=basedrum,note=0,powered=true]");
}

TEST_CASE("In 1.16.5 water washes rails away") {
  const Scene scene = machine_of({put({1, 64, 0}, "water"), put({2, 64, 0}, "rail")});
  CHECK(last_state(run(in_game("1.16.5", scene), 5), {2, 64, 0}) == "water[level=1]");
  CHECK(last_state(run(in_game("1.21", scene), 5), {2, 64, 0}).empty());
}

TEST_CASE("On Paper a hopper waits when nothing on offer fits") {
  // Only the dirt that the dropper adds in tick 4 fits. Paper tries in ticks 1 and 9.
  const Scene pulling = with_lever_at(
      {0, 65, 0}, {put({1, 65, 0}, "dropper[facing=east]", {{"dirt", 1}}),
                   put({2, 65, 0}, "barrel", {{"stone", 1}}),
                   put({2, 64, 0}, "hopper[facing=north]", std::vector<ItemStack>(5, {"dirt", 1})),
                   put({3, 64, 0}, "comparator[facing=west]")});
  CHECK(ticks_of(run(pulling), {3, 64, 0}) == Ticks{4 + 2});
  Scene paper = in_game("26.2", pulling, Server::paper);
  CHECK(ticks_of(run(paper), {3, 64, 0}) == Ticks{9 + 2});
  paper.physics.cooldown_when_full = false;
  CHECK(ticks_of(run(paper), {3, 64, 0}) == Ticks{4 + 2});
}

TEST_CASE("On Paper a hopper's comparator hears of a pull before the giver's") {
  const Scene scene =
      machine_of({put({5, 65, 0}, "barrel", {{"stone", 9}}), put({6, 64, 0}, "glass"),
                  put({6, 65, 0}, "comparator[facing=west]"), tnt_dispenser({7, 65, 0}),
                  put({5, 64, 0}, "hopper[facing=north]"),
                  put({5, 64, 1}, "comparator[facing=north]"), tnt_dispenser({5, 64, 2})});
  CHECK(first_to_fire(scene) == Cell{7, 65, 0});
  CHECK(first_to_fire(in_game("26.2", scene, Server::paper)) == Cell{5, 64, 2});
}

TEST_CASE("A part whose rule is not confirmed is named when it is reached, and still works") {
  const Scene scene =
      machine_of({put({1, 64, 0}, "repeater[facing=west]"),
                  put({2, 64, 0}, "powered_rail[shape=east_west]"), put({9, 64, 0}, "tripwire")});
  const Prediction shot = run(in_game("1.8.9", scene));
  REQUIRE(shot.warnings.size() == 1);
  const Diagnostic named = warning(shot.warnings, "unconfirmed_machinery");
  CHECK(argument(named, "block") == "powered_rail");
  CHECK(argument(named, "cell") == "2 64 0");
  CHECK(argument(named, "tick") == "2");
  CHECK(ticks_of(shot, {2, 64, 0}) == Ticks{2});
  for (const char* game : {"1.16.5", "1.21", "1.21.4", "26.1", "26.3"}) {
    CHECK(run(in_game(game, scene)).warnings.empty());
  }
  CHECK(has_code(run(in_game("1.12.2", scene)).warnings, "unconfirmed_machinery"));
}

TEST_CASE("A shove past a cobweb is not confirmed from 1.21.2 to 1.21.6") {
  Scene scene = machine_of({put({1, 64, 0}, "piston[facing=east]"), put({2, 64, 1}, "cobweb")});
  scene.groups = {{.name = "tnt", .positions = {{2.25, 64, 0.9}}, .velocities = {{}}}};
  const Prediction shot = run(in_game("1.21.4", scene), 2);
  CHECK(argument(warning(shot.warnings, "unconfirmed_machinery"), "block") == "cobweb");
  CHECK_FALSE(has_code(run(in_game("1.21.1", scene), 2).warnings, "unconfirmed_machinery"));
}

}  // namespace tntaim::test
