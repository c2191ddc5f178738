// The wired examples fire as the cannons that they are named for, and are then ready again.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>

#include "examples/left_changed.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/predict.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::test {
namespace {

/// Calls `visit(wired, unwired, delay)` for each delay in each facing. The order of dust's updates
/// depends on its coordinates, so each time the cannons stand somewhere else.
template <typename Visit>
void for_each_delay(const std::string& name, const Visit& visit) {
  const Scene wired = example_scene(name + "-wired");
  const Scene unwired = example_scene(name);
  const DialRange delays = Cannon(wired).dials().at(1).range;
  int site = 0;
  for (const Facing facing : {Facing::north, Facing::east, Facing::south, Facing::west}) {
    for (int delay = delays.min; delay <= delays.max; delay += delays.step, ++site) {
      const Placement where{{(site * 997) - 50'000, (site * 13 % 200) - 40, 30'000 - (site * 613)},
                            facing,
                            site % 3 == 0};
      CAPTURE(name, where.origin, facing, where.mirror, delay);
      visit(Cannon(place(wired, where)), Cannon(place(unwired, where)), delay);
    }
  }
}

World blocks_set_for(const Cannon& cannon, int delay) {
  Scene built = cannon.scene();
  const std::vector<BlockFill> repeaters = cannon.changes({0, delay}).at(1);
  built.blocks.insert(built.blocks.end(), repeaters.begin(), repeaters.end());
  return Cannon(built).world();
}

}  // namespace

TEST_CASE("A wired example only adds blocks to its cannon, and each rests on a whole block") {
  const std::string name = GENERATE("shaft", "water-trough");
  const Cannon unwired(example_scene(name));
  const Cannon wired(without_scenery(example_scene(name + "-wired")));
  const CellRange body = *wired.scene().body;
  for (int x = body.from.x; x <= body.to.x; ++x) {
    for (int y = body.from.y; y <= body.to.y; ++y) {
      for (int z = body.from.z; z <= body.to.z; ++z) {
        const Block& old = unwired.world().at({x, y, z});
        const Block& block = wired.world().at({x, y, z});
        CAPTURE(name, x, y, z, block.state);
        CHECK((old.air || old.id == block.id));
        if (block.name() == "redstone_wire" || block.name() == "repeater" ||
            block.name() == "stone_button") {
          CHECK(wired.world().at({x, y - 1, z}).boxes == std::vector<Box>{{{0, 0, 0}, {1, 1, 1}}});
        }
      }
    }
  }
}

TEST_CASE("At every setting a wired example fires what is loaded, and ends as it was built") {
  for_each_delay(
      GENERATE("shaft", "water-trough"), [](const Cannon& wired, const Cannon&, int delay) {
        const World before = blocks_set_for(wired, delay);
        for (int count = 0; count <= wired.dials().at(0).range.max; ++count) {
          // A shot that too few charges leave at the muzzle is not the wiring's doing.
          const Prediction shot = predict(wired, {count, delay},
                                          {.intact = true, .paths = Paths::all, .changes = true});
          CAPTURE(count, shot.warnings);
          CHECK(shot.warnings.empty());
          CHECK(cells_left_changed(before, shot).empty());
          REQUIRE(std::ssize(shot.entities) == count + 1);
          CHECK(std::ranges::count_if(shot.entities, [&](const Track& tnt) {
                  return !tnt.payload && tnt.end.tick + delay == shot.entities.back().end.tick;
                }) == count);
        }
      });
}

TEST_CASE("A wired example fires the same shot again and again") {
  Scene scene = example_scene(GENERATE("shaft-wired", "water-trough-wired"));
  constexpr int between_shots = 200;
  const Cell button = scene.inputs->front().press;
  scene.inputs = {{0, button}, {between_shots, button}, {2 * between_shots, button}};
  const Cannon cannon(scene);
  const Prediction shots = predict(cannon, cannon.default_setting(), {.changes = true});
  CHECK(cells_left_changed(cannon.world(), shots).empty());
  REQUIRE(shots.entities.size() == 3);
  End expected = shots.entities.front().end;
  for (const Track& shot : shots.entities) {
    CHECK(shot.end == expected);
    expected.tick += between_shots;
  }
}

TEST_CASE("A wired example throws its shot where the unwired one does, to the last bit") {
  const std::string name = GENERATE("shaft", "water-trough");
  for_each_delay(name, [](const Cannon& wired, const Cannon& unwired, int delay) {
    const DialRange counts = unwired.dials().at(0).range;
    for (int count = counts.min; count <= counts.max; ++count) {
      const Prediction shot = predict(wired, {count, delay});
      const Prediction expected = predict(unwired, {count, delay});
      CAPTURE(count);
      CHECK(shot.entities.at(0).end.position == expected.entities.at(0).end.position);
      CHECK(shot.self_damage == expected.self_damage);
    }
  });
}

TEST_CASE("Solving a wired example gives what running every setting whole does") {
  const Cannon cannon(place(example_scene(GENERATE("shaft-wired", "water-trough-wired")),
                            {{37, 64, -5}, Facing::south}));
  SolveOptions options{.target = {{37.5, 64, 50}}, .top = 1000, .tolerance = 1000};
  const auto quick = solve(cannon, options).solutions;
  options.exhaustive = true;
  const auto whole = solve(cannon, options).solutions;
  REQUIRE(quick.size() == whole.size());
  CHECK(quick.size() > 300);
  for (std::size_t i = 0; i < quick.size(); ++i) {
    CHECK(quick[i].setting == whole[i].setting);
    CHECK(quick[i].miss == whole[i].miss);
    CHECK(quick[i].self_damage == whole[i].self_damage);
  }
}

}  // namespace tntaim::test
