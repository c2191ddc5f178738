/// What the tests of other versions share.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "support/machines.hpp"

namespace tntaim::test {

using Ticks = std::vector<int>;

inline Scene in_game(std::string_view game, Scene scene, Server server = Server::vanilla) {
  scene.game = parse_game_version(game);
  scene.server = server;
  return scene;
}

/// Its lever is on the west side of a stone at (1, 64, 0), and powers that.
inline Scene around_powered_stone(std::vector<BlockFill> blocks) {
  Scene scene = machine_of(std::move(blocks));
  scene.blocks.front().block = "lever[face=wall,facing=west]";
  scene.blocks.push_back(put({1, 64, 0}, "stone"));
  return scene;
}

/// Its lever is on the east side of a stone.
inline Scene with_lever_at(Cell cell, std::vector<BlockFill> blocks) {
  Scene scene = machine_of(std::move(blocks));
  scene.blocks.front() = put(cell, "lever[face=wall,facing=east]");
  scene.blocks.push_back(put({cell.x - 1, cell.y, cell.z}, "stone"));
  scene.inputs = {{{0, cell}}};
  return scene;
}

inline BlockFill tnt_dispenser(Cell cell) {
  return put(cell, "dispenser[facing=up]", {{"tnt", 2}});
}

/// Two dispensers must fire in one tick.
inline Cell first_to_fire(const Scene& scene) {
  const Prediction shot = run(scene, 12);
  REQUIRE(shot.entities.size() == 2);
  REQUIRE(shot.entities[0].path.front().tick == shot.entities[1].path.front().tick);
  return *shot.entities[0].source;
}

}  // namespace tntaim::test
