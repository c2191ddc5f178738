#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "cannon/scan/wiring_walk.hpp"
#include "machinery/cell_map.hpp"
#include "tntaim/limits.hpp"
#include "tntaim/scan.hpp"

namespace tntaim {
namespace {

/// In ascending order. A mount or a lip may stand a step further off than a wall or a support.
std::vector<Cell> with_surroundings(const scanning::WiredCells& wired, int most_cells) {
  std::unordered_set<Cell, machinery::CellHash> cells;
  const auto add = [&](std::span<const Cell> middles, int margin) {
    for (const Cell middle : middles) {
      for_each_cell(grown({middle, middle}, margin), [&](Cell cell) { cells.insert(cell); });
      if (std::ssize(cells) > most_cells) {
        scanning::refuse_build_size(most_cells);
      }
    }
  };
  add(wired.parts, 1);
  add(wired.spaces, 1);
  add(wired.outlets, 2);
  std::vector<Cell> sorted(cells.begin(), cells.end());
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace

CopiedBuild copy_build(const World& world, Cell input, BlockSet blocks, int most_cells,
                       const Control& control) {
  most_cells = std::min(most_cells, limits::copied_cells);
  const machinery::Parts& parts = machinery::Parts::of(blocks);
  Level level(world);
  const scanning::WiredCells wired =
      scanning::walk_wiring(level, parts, {&input, 1}, most_cells, control);

  CopiedBuild copy{.body = no_cells};
  std::optional<Cell> unknown;
  for (const Cell cell : with_surroundings(wired, most_cells)) {
    const Block& block = level.at(cell);
    const machinery::Part& part = parts[block.id];
    const bool listed = block.id != StateId::unlisted;
    const std::string state = block.air ? "air" : (listed ? block.state : "stone");
    unknown = listed || block.air ? unknown : cell;
    copy.body = enclosing(copy.body, {cell, cell});

    const bool stores = part.is_container() || part.role == machinery::Role::comparator;
    if (stores && std::ranges::binary_search(wired.parts, cell)) {
      copy.storing.push_back(copy.blocks.size());
    }
    if (!stores && !copy.blocks.empty() && copy.blocks.back().block == state &&
        copy.blocks.back().cells.to + Direction::south == cell) {
      copy.blocks.back().cells.to = cell;
    } else {
      copy.blocks.push_back({{cell, cell}, state});
    }
  }
  if (unknown) {
    copy.warnings.push_back(diagnostic(
        "scan_unknown_block",
        "{block} at {cell} is not known, and is copied as stone, like any other such block.",
        {{"block", std::string(level.at(*unknown).name())}, {"cell", cell_text(*unknown)}}));
  }
  copy.missing = {level.reads().missing.begin(), level.reads().missing.end()};
  if (level.take_unchecked() && copy.missing.empty()) {
    copy.warnings.push_back(diagnostic(
        "wiring_unloaded",
        "The wiring reaches a chunk that is not loaded, so some may be left out. Stand nearer."));
  }
  return copy;
}

}  // namespace tntaim
