// Seeded scenes on the servers and versions that no recording covers.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "sim/random_scene.hpp"
#include "support/same_prediction.hpp"
#include "tntaim/format.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::test {

TEST_CASE("With stacked entities and breaking blocks, no shortcut changes a bit") {
  const auto [game, server] = GENERATE(table<const char*, Server>({{"1.8.8", Server::paper},
                                                                   {"1.17.1", Server::spigot},
                                                                   {"1.21.7", Server::paper},
                                                                   {"1.21.11", Server::paper},
                                                                   {"26.3", Server::vanilla}}));
  for (unsigned seed = 0; seed < 10; ++seed) {
    Trial trial = RandomScene(game, server, seed).trial.physics({.max_tnt_per_tick = 6});
    const Prediction quick = trial.run(60);
    trial.options.exhaustive = true;
    CAPTURE(game, seed);
    check_same(quick, trial.run(60));
  }
}

TEST_CASE("Sand that falls one after another onto a tall stack lands as the reference's") {
  Trial trial(GENERATE("1.8.8", "1.16.5", "1.21.11"));
  trial.ground(4).blocks({1, 4, 0}, {1, 200, 0}, "stone");
  trial.sand({0.5, 190, 0.5}, {0.3, -300, 0}).times(170);
  const Prediction quick = trial.run(3);
  REQUIRE(quick.stacks.size() == 1);
  CHECK(quick.stacks.front().height == 170);
  trial.options.exhaustive = true;
  check_same(quick, trial.run(3));
}

TEST_CASE("Large cannons, with few in each group, fire the reference's shots") {
  const auto [file, count] =
      GENERATE(table<const char*, int>({{"tests/data/cases/factions-2000.json", 30},
                                        {"tests/bench/factions-kicked.json", 30},
                                        {"tests/data/cases/wargear-100.json", 60},
                                        {"tests/data/cases/pool-1.8.json", 50},
                                        {"tests/bench/dry-wall.json", 30}}));
  CAPTURE(file);
  Scene scene = read_scene_file(file);
  for (Group& group : scene.groups) {
    group.count = {count};
  }
  const Cannon cannon(scene);
  const Setting setting = cannon.default_setting();
  check_same(predict(cannon, setting, {.paths = Paths::all, .seed = 1}),
             predict(cannon, setting, {.paths = Paths::all, .seed = 1, .exhaustive = true}));
  CHECK(spread(cannon, setting, {.shots = 4}).ends ==
        spread(cannon, setting, {.shots = 4, .exhaustive = true}).ends);
}

}  // namespace tntaim::test
