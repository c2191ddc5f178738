/// Small machines, written in a few lines.
#pragma once

#include <string>
#include <vector>

#include "support/diagnostics.hpp"
#include "tntaim/predict.hpp"

namespace tntaim::test {

inline BlockFill put(Cell cell, std::string block, std::vector<ItemStack> items = {}) {
  return {{cell, cell}, std::move(block), std::move(items)};
}

inline constexpr Cell lever_cell{0, 64, 0};

/// On the ground at y = 64, with a lever in `lever_cell` that is flipped after tick 0.
inline Scene machine_of(std::vector<BlockFill> blocks, std::string_view game = "26.2") {
  blocks.insert(blocks.begin(), put(lever_cell, "lever[face=floor]"));
  return {.game = parse_game_version(game),
          .ground = 64,
          .blocks = std::move(blocks),
          .inputs = std::vector<Input>{{0, lever_cell}}};
}

inline Prediction run(const Scene& scene, int ticks = 200) {
  const Cannon cannon(scene);
  return predict(cannon, cannon.default_setting(),
                 {.ticks = ticks, .paths = Paths::all, .changes = true});
}

/// The ticks in which that cell changed.
inline std::vector<int> ticks_of(const Prediction& prediction, Cell cell) {
  std::vector<int> ticks;
  for (const BlockChange& change : *prediction.changes) {
    if (change.cell == cell) {
      ticks.push_back(change.tick);
    }
  }
  return ticks;
}

/// The state after its last change; empty if it never changed.
inline std::string last_state(const Prediction& prediction, Cell cell) {
  std::string state;
  for (const BlockChange& change : *prediction.changes) {
    state = change.cell == cell ? change.block->state : state;
  }
  return state;
}

}  // namespace tntaim::test
