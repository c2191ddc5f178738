#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "tntaim/world.hpp"
#include "world/cells.hpp"
#include "world/features.hpp"

namespace tntaim {

/// Changed only before it is shared.
class Section {
 public:
  static constexpr std::size_t cell_count = 4096;

  /// A copy of `original`, which may be null, to be filled and then sealed.
  static std::shared_ptr<Section> draft(const Section* original);
  Section(std::vector<BlockRef> palette, std::span<const std::uint16_t> cells);

  /// Takes any cell of the world, and uses its place within its section.
  [[nodiscard]] const Block& at(Cell cell) const {
    return *palette_[cells_.empty() ? 0 : cells_[index_of(cell)]];
  }
  /// Encloses every block that is not air, in the section's own coordinates.
  [[nodiscard]] const CellRange& bounds() const { return bounds_; }
  [[nodiscard]] Features features() const { return features_; }
  /// What a blast ray loses in the weakest block here.
  [[nodiscard]] float least_cost() const { return least_cost_; }
  /// Of the contents, whatever the palette's order. Set by `seal`.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  [[nodiscard]] std::size_t bytes() const;

  /// `cells` are in the section's own coordinates. The summaries above only ever widen.
  void fill(const CellRange& cells, const BlockRef& block);
  /// The same for one cell, which may be any of the world.
  void set(Cell cell, const BlockRef& block);
  /// Makes the summaries tight, and sets the hash.
  void seal();

 private:
  static std::size_t index_of(Cell cell) {
    const auto local = [](std::int32_t value) { return static_cast<std::size_t>(value) & 15U; };
    return (local(cell.y) << 8U) | (local(cell.z) << 4U) | local(cell.x);
  }
  std::uint16_t palette_index(const BlockRef& block);
  void drop_unused_blocks();
  void include(const Block& block);

  std::vector<BlockRef> palette_;
  /// Empty if every cell is `palette_[0]`.
  std::vector<std::uint16_t> cells_;
  /// Where in the palette a block was last found, by the low bits of its hash. Empty until `set`.
  std::vector<std::uint16_t> hints_;
  CellRange bounds_ = no_cells;
  Features features_ = 0;
  float least_cost_ = std::numeric_limits<float>::infinity();
  std::uint64_t hash_ = 0;
};

inline constexpr CellRange whole_section{{0, 0, 0}, {15, 15, 15}};

/// The part of `cells` that lies in that section, in the section's own coordinates.
constexpr CellRange within_section(const CellRange& cells, Cell section) {
  const Cell first = first_cell_of(section);
  const CellRange part = common(cells, {first, first + whole_section.to});
  const Cell back{-first.x, -first.y, -first.z};
  return {part.from + back, part.to + back};
}

}  // namespace tntaim
