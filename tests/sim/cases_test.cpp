// Faults that builders have met. The values are worked out from the rules.
#include <cmath>

#include "physics/rule_checks.hpp"
#include "support/diagnostics.hpp"
#include "support/same_prediction.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Trial from_file(const std::string& name) {
  return Trial(read_scene_file("tests/data/cases/" + name + ".json"));
}

bool breaks(const Prediction& prediction, Cell cell) {
  return std::ranges::find(prediction.broken, cell, &BrokenBlock::cell) != prediction.broken.end();
}

}  // namespace

TEST_CASE("Spigot and Paper push no pearls up to 1.18.1") {
  Trial trial = from_file("pearl-on-old-spigot");
  CHECK(trial.after(12).position.y == about(91.49299249296918));
  CHECK(has_code(trial.run(1).warnings, "pearls_not_pushed"));
  const auto stays = [](const Trial& each) { return each.after(12).position.x == 3.5; };
  check_change(&Rules::blasts_push_pearls, trial, stays, On{"1.18.1", true}, On{"1.18.2", false});
  CHECK_FALSE(stays(trial.on("1.17.1")));
}

TEST_CASE("Scaffolding stops only what is above it") {
  const Vec3 end = from_file("scaffolding").after(3).position;
  CHECK(end.x == about(18.1424, 1e-6));
  CHECK(end.y == about(79.8908, 1e-4));
  CHECK(Trial().block({0, 80, 0}, "scaffolding").tnt({0.5, 83, 0.5}).end().position.y == 81);
}

TEST_CASE("Before 1.16 a lit block's centre is a float") {
  const auto lit_at = [](const Trial& trial) {
    const Track lit = trial.run().entities.back();
    CHECK(lit.chained);
    return lit.path.front().position.x;
  };
  check_change(&Rules::lit_tnt_centre_is_float, from_file("far-tnt-block"), lit_at,
               On{"1.12.2", 9'000'002.0}, On{"1.16.5", 9'000'001.5});
}

TEST_CASE("A group that freezes keeps what it touched") {
  Trial trial = from_file("frozen-in-snow");
  const End end = trial.run().entities.front().end;
  CHECK(end.position.x == about(225.425, 0.001));
  CHECK(end.position.z == about(0.5, 0.001));
  // Two ticks of its fuse before the pause, and thirteen after.
  CHECK(end.tick == 12 + 13);
  trial.scene.groups.front().release.reset();
  CHECK(refusal([&] { return trial.cannon(); }).code == "freeze_without_release");
}

TEST_CASE("The game's search for obstacles overflows, but Paper's does not") {
  Trial trial = from_file("long-diagonal");
  check_rule(&Rules::obstacle_search_overflows, false, trial, position_after(1, y_axis),
             about(99.96));
  CHECK(argument(warning(trial.run().warnings, "sweep_overflow"), "cell") == "0 299 0");
  CHECK(Trial(trial).on("1.21.11", Server::paper).end().position.y == 300);
  // Southward, the block under it is among the first that the game looks at.
  trial.last().velocities = {{4000, -200, 4000}};
  CHECK(trial.end().position.y == 300);
}

TEST_CASE("With falling_block_parity a modern stacker makes one stack") {
  Trial trial = from_file("modern-stacker");
  trial.options.paths = Paths::none;
  const std::vector<SandStack> stacks = trial.run().stacks;
  REQUIRE(stacks.size() == 1);
  CHECK(std::tuple(stacks[0].x, stacks[0].bottom, stacks[0].height) == std::tuple(31, -63, 200));
}

TEST_CASE("Paper from 1.21.4 to 1.21.8 weights each cell's current by its own depth") {
  // TNT at z = 1 spans two cells, of different depth.
  Trial trial = Trial("1.21.8", Server::paper).ground(64);
  trial.block({0, 64, 0}, "water[level=6]").block({1, 64, 0}, "water[level=7]");
  trial.block({0, 64, 1}, "water[level=7]").tnt({0.5, 64, 1});
  // The first cell, 2/9 high, flows equally east and south. The second, 1/9 high, flows south.
  const auto east_over_south = [](double second_weight) {
    const double first = ((2.0 / 9) - 0.001) * std::sqrt(0.5);
    return about(first / (first + second_weight), 1e-4);
  };
  const auto measured = [](const Trial& each) {
    const Vec3 v = each.after(1).velocity;
    return v.x / v.z;
  };
  check_change(&Rules::currents, trial, measured, On{"1.21.8", east_over_south((1.0 / 9) - 0.001)},
               On{"1.21.9", east_over_south((2.0 / 9) - 0.001)});
  CHECK(rules_for({1, 21, 3}, Server::paper).currents == Currents::levels);
  CHECK(rules_for({1, 21, 8}).currents == Currents::levels);
}

TEST_CASE("A height nerf of 0 is off in format 1, and a height in format 2 from 1.19") {
  const auto scene_of = [](int format, const std::string& game) {
    return read_scene(R"({"format": )" + std::to_string(format) + R"(, "game": ")" + game +
                      R"(", "server": "paper", "physics": {"tnt_height_nerf": 0},
                      "groups": [{"name": "a", "position": [0, 5, 0]}]})");
  };
  CHECK(Trial(scene_of(1, "1.21.4")).end().event == Event::explode);
  CHECK(Trial(scene_of(2, "1.18.2")).end().event == Event::explode);
  CHECK(Trial(read_scene(write_scene(scene_of(2, "1.21.4")))).end().event == Event::removed);

  Scene off = scene_of(1, "1.21.4");
  CHECK(write_scene(off).find(R"("format": 1)") != std::string::npos);
  off.physics.falling_block_parity = true;
  CHECK(write_scene(off).find(R"("format": 2)") != std::string::npos);
  CHECK(Trial(read_scene(write_scene(off))).end().event == Event::explode);
}

TEST_CASE("Shortcuts change no warning") {
  Trial trial = from_file("warning-differs");
  const Prediction quick = trial.run();
  trial.options.exhaustive = true;
  check_same(quick, trial.run());
}

TEST_CASE("What one blast may break no longer shields from the next") {
  const Trial once =
      Trial().ground(64).blocks({2, 64, 0}, {6, 64, 0}, "stone").charge({0.5, 64, 0.5});
  Trial twice = Trial(once).times(2);
  // The strongest ray reaches x = 3 with 3.2 left once stone at 2 is gone, and stone takes 1.89.
  CHECK_FALSE(breaks(once.run(), {3, 64, 0}));
  CHECK(breaks(twice.run(), {3, 64, 0}));
  twice.scene.body = {{3, 64, 0}, {6, 64, 0}};
  CHECK(twice.run().self_damage);
}

TEST_CASE("A ladder drops with its wall") {
  Trial trial = Trial().block({1, 64, 0}, "glass").block({2, 64, 0}, "ladder[facing=east]");
  trial.add(
      {.name = "weak", .positions = {{0.9, 64.5, 0.5}}, .fuse = 1, .power = 1, .pinned = true});
  trial.tnt({2.5, 68, 0.5});
  CHECK(trial.end().position.y < 64);
  CHECK(breaks(trial.run(), {2, 64, 0}));
  CHECK(argument(warning(trial.run().warnings, "block_reacts"), "block") == "ladder");
}

}  // namespace tntaim::test
