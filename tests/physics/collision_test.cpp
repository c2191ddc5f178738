// TNT against the shapes of blocks.
#include <catch2/generators/catch_generators.hpp>

#include "physics/rule_checks.hpp"

namespace tntaim::test {
namespace {

constexpr Vec3 start{0.5, 100, 0.5};

Trial wall_at(int x, const char* block = "stone") {
  return Trial().blocks({x, 90, -3}, {x, 120, 3}, block);
}

}  // namespace

TEST_CASE("Reported: fast TNT that meets a wall, dry or watered, loses vx and keeps climbing") {
  Trial trial = wall_at(3).on(GENERATE("1.16.5", "1.20.1", "1.21.11"));
  if (GENERATE(false, true)) {
    trial.blocks({1, 90, -3}, {2, 120, 3}, "water");
  }
  const Track track = trial.tnt(start, {5, 0.5, 0}).track(3);
  CHECK(track.path.at(1).position.x == about(3 - half_side));
  CHECK(track.path.at(1).velocity == Vec3{0, (0.5 - 0.04) * 0.98, 0});
  CHECK(track.path.at(2).position.y == about(100 + 0.46 + ((0.46 * 0.98) - 0.04)));
  CHECK(track.path.at(3).position.y > track.path.at(2).position.y);
}

TEST_CASE("Reported: a shot of (3, 0, 1) past a corner depends on its facing in 1.8 alone") {
  const Facing facing = GENERATE(Facing::north, Facing::east, Facing::south, Facing::west);
  CAPTURE(facing);
  // The pillar stops a shot that goes forward first, and not one that steps aside first.
  const Scene east = Trial().blocks({2, 98, 0}, {2, 102, 0}, "stone").tnt(start, {3, 0, 1}).scene;
  Trial trial(place(east, {.origin = {}, .facing = facing}));
  const auto ahead = [=](const Trial& shot) {
    return dot(shot.after(1).position - start, direction_of(facing));
  };
  const auto stopped = about(1.5 - half_side);
  const bool along_x = facing == Facing::east || facing == Facing::west;
  CHECK(ahead(trial.on("1.21")) == stopped);
  CHECK(ahead(trial.on("1.8")) == (along_x ? stopped : about(3)));
  if (!along_x) {
    check_change(&Rules::axis_order, trial, ahead, On{"1.13.2", about(3)}, On{"1.14", stopped});
  }
  trial.on("1.8.8", Server::paper).physics({.fix_east_west_cannoning = true});
  check_rule(&Rules::axis_order, AxisOrder::larger_first, trial, ahead, about(3));
}

TEST_CASE("Reported: centred TNT that moves 0.01000005 toward a wall keeps its speed from 1.18.2") {
  // The gap is 0.00999999, so the wall takes off less than the 1e-5 that counts as a collision.
  const Trial trial = wall_at(1).tnt(start, {0.01000005, 0, 0});
  check_change(&Rules::wall_stop, trial, velocity_after(1, x_axis), On{"1.18.1", 0.0},
               On{"1.18.2", 0.01000005 * 0.98});
  CHECK(trial.after(1).position.x == about(1 - half_side));
  CHECK(trial.after(2).velocity.x == 0);
}

TEST_CASE("From 1.14 to 1.18.1, vx survives a corner") {
  Trial trial = wall_at(1).blocks({-3, 90, 1}, {3, 120, 1}, "stone").tnt(start, {0.5, 0, 0.25});
  check_change(&Rules::wall_stop, trial, velocity_after(1, x_axis), On{"1.13.2", 0.0},
               On{"1.14", 0.49});
  check_change(&Rules::wall_stop, trial, velocity_after(1, x_axis), On{"1.18.1", 0.49},
               On{"1.18.2", 0.0});
  CHECK(trial.on("1.16.5").after(1).velocity.z == 0);
}

TEST_CASE("The vertical leg comes first") {
  // A diagonal would hit the wall halfway up.
  const Trial trial = Trial().blocks({2, 100, 0}, {2, 103, 0}, "stone").tnt(start, {4, 4.5, 0});
  CHECK(trial.after(1).position.x == 4.5);
}

TEST_CASE("Nothing tunnels, at any speed") {
  const double speed = GENERATE(600.0, 1e5);
  CHECK(wall_at(500, "glass_pane[north=true,south=true]")
            .tnt(start, {speed, 0, 0})
            .after(1)
            .position.x == about(500 + (7.0 / 16) - half_side));
}

TEST_CASE("TNT does not step up, and passes through other TNT") {
  const Trial carpet = Trial().ground(100).block({1, 100, 0}, "white_carpet").tnt(start, {1, 0, 0});
  CHECK(carpet.after(1).position == Vec3{1 - half_side, 100, 0.5});
  CHECK(Trial().ground(100).tnt({1.5, 100, 0.5}).tnt(start, {2, 0, 0}).after(1).position.x == 2.5);
}

TEST_CASE("A fence reaches half a block into the cell above") {
  Trial trial(GENERATE("1.8.9", "1.21.11"));
  trial.block({2, 99, 0}, "oak_fence").tnt({0.5, 100.3, 0.5}, {3, 0, 0});
  CHECK(trial.after(1).position.x == about(2 + (6.0 / 16) - half_side));
}

TEST_CASE("A ladder is 2/16 thick in 1.8, and 3/16 later") {
  check_change(&Rules::blocks, wall_at(1, "ladder[facing=west]").tnt(start, {2, 0, 0}),
               position_after(1, x_axis), On{"1.8.9", about(2 - (2.0 / 16) - half_side)},
               On{"1.16.5", about(2 - (3.0 / 16) - half_side)});
}

TEST_CASE("A wall that TNT overlaps by less than 1e-7 stops it, except in 1.8") {
  const double x = 1 - half_side + 5e-8;
  check_change(&Rules::clipping, wall_at(1).tnt({x, 100, 0.5}, {2, 0, 0}),
               position_after(1, x_axis), On{"1.8.9", about(x + 2)}, On{"1.16.5", about(x, 1e-7)});
}

TEST_CASE("A move under 1e-7 beside an obstacle snaps to nothing, except on Paper") {
  Trial trial("26.2");
  trial.blocks({-1, 99, -1}, {1, 99, 2}, "stone").tnt(start, {5e-8, 0, 0.5});
  check_rule(&Rules::clipping, Clipping::paper, trial, position_after(1, x_axis), 0.5);
  check_rule(&Rules::clipping, Clipping::tolerant, trial.on("26.2", Server::paper),
             position_after(1, x_axis), 0.5 + 5e-8);
}

TEST_CASE("An obstacle that no leg of a fast move nears still snaps a move under 1e-7") {
  const double speed = GENERATE(4, 12, 60);
  const bool exhaustive = GENERATE(false, true);
  CAPTURE(speed, exhaustive);
  const auto x_after = [&](Server server, const char* block) {
    Trial trial = Trial().on("26.2", server).block({0, 100, 3}, block);
    trial.options.exhaustive = exhaustive;
    return trial.tnt(start, {5e-8, -speed, speed}).after(1).position.x;
  };
  CHECK(x_after(Server::vanilla, "air") == 0.5 + 5e-8);
  CHECK(x_after(Server::vanilla, "stone") == 0.5);
  // Paper has its own clipping only for shapes of one box.
  CHECK(x_after(Server::paper, "stone") == 0.5 + 5e-8);
  CHECK(x_after(Server::paper, "oak_stairs") == 0.5);
}

TEST_CASE("1.18: a move along one axis is no longer clipped in the cell's own coordinates") {
  // Seen from the cell below, 0.1 is 1.1, which rounds.
  Trial trial = Trial().block({0, -1, 0}, "stone").tnt({0.5, 0.1, 0.5}, {0, -1, 0});
  trial.scene.height = {-64, 320};
  check_change(&Rules::single_axis_clips_locally, trial, position_after(1, y_axis),
               On{"1.17.1", 0.1 + (1 - (0.1 + 1))}, On{"1.18", 0.0});
}

TEST_CASE("A cube does not stop TNT that is already inside, but an inner plane of a shape does") {
  CHECK(
      Trial().block({0, 100, 0}, "stone").tnt({0.5, 100.9, 0.5}, {0, -2, 0}).after(1).position.y ==
      about(98.86));
  // Seven eighths high, so cut into eighths.
  Trial sunk = Trial().block({0, 100, 0}, "soul_sand").tnt({0.5, 100.8, 0.5}, {0, -2, 0});
  CHECK(sunk.after(1).position.y == about(100.75));
  CHECK(sunk.on("1.8.9").after(1).position.y == about(98.76, 1e-8));
}

}  // namespace tntaim::test
