#pragma once

#include <map>
#include <vector>

#include "tntaim/predict.hpp"

namespace tntaim::test {

inline std::vector<Cell> cells_left_changed(const World& before, const Prediction& prediction) {
  std::map<Cell, bool> differs;
  for (const BlockChange& change : *prediction.changes) {
    differs[change.cell] = change.block->id != before.at(change.cell).id;
  }
  std::vector<Cell> cells;
  for (const auto& [cell, is_different] : differs) {
    if (is_different) {
      cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace tntaim::test
