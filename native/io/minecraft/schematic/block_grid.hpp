/// A box of cells, as a schematic holds it, and the few fills that give the same blocks.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "tntaim/block.hpp"
#include "tntaim/scene.hpp"

namespace tntaim::imports {

struct BlockGrid {
  /// Its width, height and length.
  Cell size;
  /// Null where the file leaves the cell as it is.
  std::vector<BlockRef> palette{};
  /// Indices into the palette, at (y * length + z) * width + x.
  std::vector<std::uint16_t> cells{};

  /// In place of an index: the cell needs no fill, or has one already.
  static constexpr std::uint16_t covered = 0xFFFF;

  [[nodiscard]] CellRange range() const { return {{}, {size.x - 1, size.y - 1, size.z - 1}}; }
  [[nodiscard]] std::uint16_t& at(Cell cell) {
    return cells[(((static_cast<std::size_t>(cell.y) * size.z) + cell.z) * size.x) + cell.x];
  }
  /// Throws `InputError` if the palette lacks it.
  [[nodiscard]] std::uint16_t checked(std::uint32_t index) const;
};

/// Collects fills, up to the limit.
class FillList {
 public:
  /// With `for_saving`, also refuses more than a scene file can hold.
  explicit FillList(bool for_saving) : for_saving_(for_saving) {}

  /// Covers the grid's blocks, but for air, with boxes; its lowest corner goes to `corner`.
  void add(BlockGrid grid, Cell corner);
  void add(BlockFill fill);
  std::vector<BlockFill> take() { return std::move(fills_); }

 private:
  bool for_saving_;
  std::vector<BlockFill> fills_;
  std::int64_t text_bytes_ = 0;
};

}  // namespace tntaim::imports
