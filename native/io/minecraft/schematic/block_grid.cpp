#include "io/minecraft/schematic/block_grid.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::uint16_t covered = BlockGrid::covered;
static_assert(limits::block_states <= covered);

std::span<std::uint16_t> row(BlockGrid& grid, const CellRange& box, int y, int z) {
  return {&grid.at({box.from.x, y, z}), static_cast<std::size_t>(box.to.x - box.from.x) + 1};
}

bool holds_only(BlockGrid& grid, const CellRange& box, std::uint16_t index) {
  for (int y = box.from.y; y <= box.to.y; ++y) {
    for (int z = box.from.z; z <= box.to.z; ++z) {
      if (!std::ranges::all_of(row(grid, box, y, z), [index](auto at) { return at == index; })) {
        return false;
      }
    }
  }
  return true;
}

/// Grows a box of one block from `start`, as far as it goes along X, then Z, then Y.
CellRange take_box(BlockGrid& grid, Cell start, std::uint16_t index) {
  CellRange box{start, start};
  for (const int axis : {0, 2, 1}) {
    CellRange layer = box;
    while (box.to[axis] + 1 < grid.size[axis]) {
      layer.from[axis] = layer.to[axis] = box.to[axis] + 1;
      if (!holds_only(grid, layer, index)) {
        break;
      }
      ++box.to[axis];
    }
  }
  for (int y = box.from.y; y <= box.to.y; ++y) {
    for (int z = box.from.z; z <= box.to.z; ++z) {
      std::ranges::fill(row(grid, box, y, z), covered);
    }
  }
  return box;
}

}  // namespace

std::uint16_t BlockGrid::checked(std::uint32_t index) const {
  if (index >= palette.size() || palette[index] == nullptr) {
    refuse_damaged("it uses block " + std::to_string(index) + ", which its palette lacks");
  }
  return static_cast<std::uint16_t>(index);
}

void FillList::add(BlockGrid grid, Cell corner) {
  std::vector<std::uint8_t> wanted;
  for (const BlockRef& block : grid.palette) {
    wanted.push_back(block != nullptr && !block->air ? 1 : 0);
  }
  for (std::size_t at = 0; at < grid.cells.size(); ++at) {
    const std::uint16_t index = grid.cells[at];
    if (index == covered || wanted[index] == 0) {
      continue;
    }
    const auto offset = static_cast<int>(at);
    const int rows = offset / grid.size.x;
    CellRange box =
        take_box(grid, {offset % grid.size.x, rows / grid.size.z, rows % grid.size.z}, index);
    for (int axis = 0; axis < 3; ++axis) {
      box.from[axis] += corner[axis];
      box.to[axis] += corner[axis];
    }
    add({box, grid.palette[index]->state});
  }
}

void FillList::add(BlockFill fill) {
  if (for_saving_) {
    constexpr std::int64_t punctuation = 48;
    constexpr std::int64_t room = limits::scene_bytes - (1 << 20);
    text_bytes_ += std::ssize(cell_text(fill.cells.from)) + std::ssize(cell_text(fill.cells.to)) +
                   std::ssize(fill.block) + punctuation;
    for (const ItemStack& stack : fill.items) {
      text_bytes_ += std::ssize(stack.item) + punctuation;
    }
    if (text_bytes_ > room) {
      refuse_over_limit("bytes in the scene that this schematic would make", room,
                        "Save a smaller area, or use it unimported, with --schematic.");
    }
  }
  if (std::ssize(fills_) >= limits::schematic_boxes) {
    refuse_over_limit("separate boxes of blocks in the schematic", limits::schematic_boxes,
                      "Save a smaller area, or read the map itself with --world.");
  }
  fills_.push_back(std::move(fill));
}

}  // namespace tntaim::imports
