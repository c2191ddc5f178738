#include <algorithm>
#include <unordered_set>

#include "cannon/scan/steps.hpp"
#include "machinery/cell_map.hpp"

namespace tntaim::scanning {
namespace {

/// Blocks that go on for longer than this, sideways, are terrain and no barrel.
constexpr int longest_barrel = 24;

/// Adds what is built on to the box, above the floor that the wiring stands on.
CellRange with_attachments(Level& level, const CellRange& box, int lowest_y) {
  CellRange reach = grown(box, longest_barrel);
  reach.to.y = INT32_MAX;
  std::vector<Cell> open;
  level.for_each_block(box, feature::any, [&](Cell cell, const Block& /*block*/) {
    if (cell.y >= lowest_y) {
      open.push_back(cell);
    }
  });
  std::unordered_set<Cell, machinery::CellHash> seen;
  CellRange whole = box;
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction side : machinery::order::plain) {
      const Cell next = cell + side;
      if (next.y < lowest_y || box.contains(next) || level.at(next).air ||
          !seen.insert(next).second) {
        continue;
      }
      if (!reach.contains(next)) {
        return box;
      }
      whole = enclosing(whole, {next, next});
      open.push_back(next);
    }
  }
  return whole;
}

}  // namespace

CellRange find_body(const Cannon& cannon, const WiredCells& wired) {
  Level level(cannon.world());
  CellRange wiring = no_cells;
  for (const Cell cell : wired.parts) {
    wiring = enclosing(wiring, {cell, cell});
  }
  CellRange box = grown(wiring, 2);
  for (const Cell cell : wired.spaces) {
    if (level.bounds().contains(cell)) {
      box = enclosing(box, grown({cell, cell}, 1));
    }
  }
  return with_attachments(level, box, wiring.from.y);
}

}  // namespace tntaim::scanning
