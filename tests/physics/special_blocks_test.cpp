// Blocks that bounce, slow, hold or lift what touches them.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "physics/rule_checks.hpp"

namespace tntaim::test {
namespace {

constexpr double float_drag = 0.98F;

/// Falls at 1 + g onto the block in cell (0, 63, 0), from half a block above its top.
Trial dropped_on(const char* block, double top = 64, double x = 0.5) {
  return Trial().block({0, 63, 0}, block).tnt({x, top + 0.5, 0.5}, {0, -1, 0});
}

/// What is left of a rebound at the end of the tick: the ground turns it back downward.
double after_ground(double rebound, double drag = 0.98) { return rebound * drag * -0.5; }

/// A marked entity moves a quarter as far, so it falls behind in its second tick.
bool webbed(const Trial& trial) {
  Trial free = trial;
  std::erase_if(free.scene.blocks, [](const BlockFill& fill) { return fill.block == "cobweb"; });
  return trial.after(2).position != free.after(2).position;
}

/// Its side touches a honey block, and after one move its feet are at 65.26.
Trial beside_honey(double vz) {
  return Trial()
      .block({1, 65, 0}, "honey_block")
      .tnt({1.0625 - half_side, 65.6, 0.5}, {0, -0.3, vz});
}

Trial in_bubbles(bool down, const char* above, double vy) {
  Trial trial;
  trial.block({0, 64, 0}, down ? "bubble_column[drag=true]" : "bubble_column[drag=false]");
  // One move brings it to 64.01, wholly inside that cell.
  return trial.block({0, 65, 0}, above).tnt({0.5, 64.01 - vy, 0.5}, {0, vy + 0.04, 0});
}

}  // namespace

TEST_CASE("Slime returns 0.8 of a fall, and all of it in 1.8") {
  check_change(&Rules::bounce, dropped_on("slime_block"), velocity_after(1, y_axis),
               On{"1.8.9", after_ground(1.0 + 0.04F, float_drag)},
               On{"1.16.5", after_ground(1.04 * 0.8)});
}

TEST_CASE("1.12: beds bounce") {
  const Trial trial = dropped_on("red_bed", 63 + (9.0 / 16));
  const auto bounces = [](const Trial& shot) { return shot.after(1).velocity.y < 0; };
  check_change(&Rules::beds_bounce, trial, bounces, On{"1.11.2", false}, On{"1.12", true});
  CHECK(trial.after(1).velocity.y == after_ground(1.04 * 0.66F * 0.8));
}

TEST_CASE("26.2: a bounce allows for the part of the move that was made") {
  const double q = 0.5 / 1.04;
  const double rebound = ((q * 0.04) + 1.04) * (1 + (q * (float_drag - 1)));
  check_change(&Rules::bounce, dropped_on("slime_block"), velocity_after(1, y_axis),
               On{"26.1.2", after_ground(1.04 * 0.8)},
               On{"26.2", after_ground(rebound * 0.8F, float_drag)});
  CHECK(dropped_on("red_bed", 63 + (9.0 / 16)).on("26.3").after(1).velocity.y ==
        after_ground(rebound * fl(0.75 * 0.8F), float_drag));
  // Gravity alone is too little to bounce.
  CHECK(Trial("26.3").block({0, 63, 0}, "slime_block").tnt({0.5, 64, 0.5}).after(1).velocity.y ==
        0);
}

TEST_CASE("Slime slows what slides on it, except in 1.8") {
  check_change(&Rules::slime_slows,
               Trial().block({0, 63, 0}, "slime_block").tnt({0.5, 64, 0.5}, {0.25, 0, 0}),
               velocity_after(1, x_axis), On{"1.8.9", 0.25 * float_drag * 0.7F},
               On{"1.16.5", 0.25 * (0.4 + (0.04 * 0.8 * 0.2)) * 0.98 * 0.7});
}

TEST_CASE("1.20: TNT that overhangs a block is supported by that block, not by the air") {
  check_change(&Rules::support_is_block_rested_on, dropped_on("slime_block", 64, 1.2),
               velocity_after(1, y_axis), On{"1.19.4", 0.0}, On{"1.20", after_ground(1.04 * 0.8)});
}

TEST_CASE("Soul sand slows once, but in 1.8 once for each cell touched") {
  check_change(
      &Rules::soul_sand_slows_per_cell,
      Trial().blocks({0, 63, 0}, {1, 63, 0}, "soul_sand").tnt({0.5, 63.875, 0.5}, {0.25, 0, 0}),
      velocity_after(1, x_axis), On{"1.8.9", 0.25 * 0.4 * 0.4 * float_drag * 0.7F},
      On{"1.16.5", 0.25 * 0.4F * 0.98 * 0.7});
}

TEST_CASE("Soul sand and honey slow what flies low over them, unless it is in water") {
  Trial trial = Trial().block({0, 63, 0}, GENERATE("soul_sand", "honey_block"));
  trial.tnt({0.5, 64.4, 0.5}, {0.25, 0, 0});
  CHECK(trial.after(1).velocity.x == 0.25 * 0.4F * 0.98);
  CHECK(trial.block({0, 64, 0}, "water").after(1).velocity.x == 0.25 * 0.98);
}

TEST_CASE("TNT slides down the side of honey, by a new formula from 1.21.2") {
  check_change(&Rules::honey_undoes_drag, beside_honey(0), velocity_after(1, y_axis),
               On{"1.21.1", -0.05 * 0.98}, On{"1.21.2", (-0.05 - 0.08) * float_drag * 0.98});
  CHECK(beside_honey(0.25).on("1.21.1").after(1).velocity.z == about(0.25 * (0.05 / 0.34) * 0.98));
}

TEST_CASE("A pearl slides down the side of honey too") {
  Trial trial = Trial().block({1, 65, 0}, "honey_block").pearl({0.9, 65.6, 0.5}, {0, -0.3, 0});
  CHECK(trial.on("1.21.1").after(1).position.y == 65.6 - 0.05);
  CHECK(trial.on("1.21.2").after(1).velocity.y == (-0.05 - 0.08) * float_drag);
}

TEST_CASE("1.21.2: the speed factor comes before the effects of touched blocks") {
  const bool first = GENERATE(false, true);
  const double vy = -0.3 - 0.04;
  const double slide = -0.05 / (first ? (vy / float_drag) + 0.08 : vy);
  const auto result = [=](double vz, bool factor_first) {
    return (factor_first ? vz * 0.4F * slide : vz * slide * 0.4F) * 0.98;
  };
  // Both only multiply, so the order shows in the last bit, and only for some speeds.
  double vz = 0.1;
  while (result(vz, true) == result(vz, false)) {
    vz += 0.001;
  }
  check_rule(&Rules::speed_factor_first, !first,
             beside_honey(vz).block({0, 64, 0}, "soul_sand").on(first ? "1.21.2" : "1.21.1"),
             velocity_after(1, z_axis), result(vz, first));
}

TEST_CASE("A cobweb scales the next move, and takes all speed") {
  Trial trial(GENERATE("1.16.5", "1.21.11"));
  const Track track =
      trial.block({0, 100, 0}, "cobweb").tnt({0.5, 100.5, 0.5}, {0.25, 0, 0}).track(2);
  CHECK(track.path.at(1).position.x == 0.75);
  CHECK(track.path.at(2).position.x == about(0.75 + (0.25 * 0.98 * 0.25)));
  CHECK(track.path.at(2).position.y == about(100.46 - (((0.04 * 0.98) + 0.04) * 0.05F)));
  CHECK(track.path.at(2).velocity == Vec3{});
}

TEST_CASE("A cell counts as touched past 0.001, from 1.19.3 past 1e-7, from 1.21.2 past 1e-5") {
  const auto overlapping = [](double depth) {
    return Trial().blocks({1, 99, 0}, {1, 100, 0}, "cobweb").tnt({1 - half_side + depth, 100, 0.5});
  };
  check_change(&Rules::touch_shrink, overlapping(5e-4), webbed, On{"1.19.2", false},
               On{"1.19.3", true});
  check_change(&Rules::touch_shrink, overlapping(5e-6), webbed, On{"1.21.1", true},
               On{"1.21.2", false});
}

TEST_CASE("Cells on the way count from 1.21.2, along the legs from 1.21.5, reordered in 1.21.9") {
  const auto web_at = [](Cell cell, Vec3 velocity) {
    return Trial().block(cell, "cobweb").tnt({0.5, 100.01, 0.5}, velocity);
  };
  check_change(&Rules::touched_cells, web_at({2, 100, 0}, {4, 0.04, 0}), webbed,
               On{"1.21.1", false}, On{"1.21.2", true});
  // At the corner of the two legs, far from the straight line.
  check_change(&Rules::touched_cells, web_at({4, 100, 0}, {4, 0.04, 3}), webbed,
               On{"1.21.4", false}, On{"1.21.5", true});
  // X is the longer leg as wanted, but a wall makes it the shorter as achieved.
  check_change(&Rules::touched_cells, web_at({2, 100, 1}, {6, 0.04, 4}).block({3, 100, 0}, "stone"),
               webbed, On{"1.21.8", false}, On{"1.21.9", true});
}

TEST_CASE("Powder snow holds TNT like a web, carries sand, and stops a long fall") {
  const Trial snow = Trial().block({0, 63, 0}, "powder_snow");
  const Track sinking = Trial(snow).tnt({0.5, 64, 0.5}, {0.1, 0, 0}).track(2);
  CHECK(sinking.path.at(1).position.y == about(63.96));
  CHECK(sinking.path.at(2).position.y == about(63.96 - (((0.04 * 0.98) + 0.04) * 1.5)));
  CHECK(sinking.path.at(2).position.x == about(0.6 + (0.098 * 0.9F)));
  CHECK(sinking.path.at(2).velocity == Vec3{});

  CHECK(Trial(snow).sand({0.5, 64.5, 0.5}).end().position.y == about(64));

  const Track falling = Trial(snow).tnt({0.5, 70, 0.5}).track();
  const auto landing = std::ranges::find(falling.path, true, &PathPoint::grounded);
  REQUIRE(landing != falling.path.end());
  CHECK(landing->position.y == about(63.0 + 0.9F));
}

TEST_CASE("Bubble columns add to vy up to a cap, and do more at the surface") {
  const auto vy_after = [](bool down, const char* above, double vy) {
    return in_bubbles(down, above, vy).on("1.21.1").after(1).velocity.y / 0.98;
  };
  CHECK(vy_after(false, "water", 0.2) == about(0.26));
  CHECK(vy_after(false, "water", 0.69) == about(0.7));
  CHECK(vy_after(false, "air", 0.69) == about(0.79));
  CHECK(vy_after(false, "air", 1.75) == about(1.8));
  CHECK(vy_after(true, "water", -0.2) == about(-0.23));
  CHECK(vy_after(true, "water", -0.5) == about(-0.3));
  CHECK(vy_after(true, "air", -0.5) == about(-0.53));
  CHECK(vy_after(true, "air", -1) == about(-0.9));
}

TEST_CASE("By 1.21.7 a bubble column's surface may lie under any block without shape or fluid") {
  check_change(&Rules::bubbles_surface_by_shape, in_bubbles(false, "oak_sign", 0.2),
               velocity_after(1, y_axis), On{"1.21.4", about(0.26 * 0.98)},
               On{"1.21.7", about(0.3 * 0.98)});
}

TEST_CASE("Bubble columns lift pearls, up to the same cap as TNT") {
  Trial trial = Trial().blocks({0, 60, 0}, {0, 90, 0}, "bubble_column[drag=false]");
  check_rule(&Rules::pearl_touches_blocks, false, Trial(trial).on("1.16.5").pearl({0.5, 64.3, 0.5}),
             velocity_after(1, y_axis), (0.06 * 0.8F) - 0.03F);
  const auto past_cap = [](const Trial& shot) { return shot.after(1).velocity.y > 0.7; };
  check_rule(&Rules::pearl_bubbles_uncapped, true, trial.pearl({0.5, 64.3, 0.5}, {0, 2, 0}),
             past_cap, false);
}

}  // namespace tntaim::test
