#include <catch2/generators/catch_generators.hpp>

#include "support/same_prediction.hpp"
#include "support/trial.hpp"

namespace tntaim::test {

TEST_CASE("Among hundreds of entities, a blast pushes those that a look at each one finds") {
  Scene scene{.game = parse_game_version(GENERATE("1.8.8", "26.2")),
              .ground = 64,
              .blocks = {{{{300, 64, 0}, {303, 64, 0}}, "tnt"}}};
  // They burst in three ticks, and some cross into another's reach in the tick of its blast.
  for (int i = 0; i < 200; ++i) {
    scene.groups.push_back({.name = "tnt" + std::to_string(i),
                            .positions = {{3.0 * i, 64, 0.5}},
                            .velocities = {{i % 7 == 0 ? 60.0 : 0, 0.2, 0}},
                            .fuse = 2 + (i % 3)});
  }
  Trial trial(scene);
  const Prediction quick = trial.run(40);
  CHECK(quick.entities.size() > scene.groups.size());
  trial.options.exhaustive = true;
  check_same(quick, trial.run(40));
}

}  // namespace tntaim::test
