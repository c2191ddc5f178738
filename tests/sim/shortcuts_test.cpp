// Seeded scenes on the servers and versions that no recording covers.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "sim/random_scene.hpp"
#include "support/same_prediction.hpp"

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

}  // namespace tntaim::test
