#include "world/section.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace tntaim {

Section::Section(std::vector<BlockRef> palette, std::span<const std::uint16_t> cells)
    : palette_(std::move(palette)), cells_(cells.begin(), cells.end()) {}

std::shared_ptr<Section> Section::draft(const Section* original) {
  return original != nullptr ? std::make_shared<Section>(*original)
                             : std::make_shared<Section>(std::vector{air_block()},
                                                         std::span<const std::uint16_t>{});
}

std::size_t Section::bytes() const {
  return sizeof(Section) + (palette_.capacity() * sizeof(BlockRef)) +
         (cells_.capacity() * sizeof(std::uint16_t));
}

void Section::include(const Block& block) {
  features_ |= block.features;
  if (!block.air) {
    least_cost_ = std::min(least_cost_, block.ray_cost);
  }
}

void Section::drop_unused_blocks() {
  constexpr std::uint16_t unused = UINT16_MAX;
  std::vector<std::uint16_t> renumbered(palette_.size(), unused);
  std::vector<BlockRef> used;
  for (std::uint16_t& cell : cells_) {
    if (renumbered[cell] == unused) {
      renumbered[cell] = static_cast<std::uint16_t>(used.size());
      used.push_back(palette_[cell]);
    }
    cell = renumbered[cell];
  }
  if (used.empty()) {
    used.push_back(palette_.front());
  }
  palette_ = std::move(used);
}

std::uint16_t Section::palette_index(const BlockRef& block) {
  const auto found = std::ranges::find(palette_, block->hash, &Block::hash);
  if (found != palette_.end()) {
    return static_cast<std::uint16_t>(found - palette_.begin());
  }
  if (palette_.size() >= 2 * cell_count) {
    drop_unused_blocks();
  }
  palette_.push_back(block);
  return static_cast<std::uint16_t>(palette_.size() - 1);
}

void Section::fill(const CellRange& cells, const BlockRef& block) {
  include(*block);
  if (!block->air) {
    bounds_ = enclosing(bounds_, cells);
  }
  if (cells == whole_section) {
    palette_ = {block};
    cells_ = std::vector<std::uint16_t>();
    return;
  }
  cells_.resize(cell_count);
  const std::uint16_t index = palette_index(block);
  for (int y = cells.from.y; y <= cells.to.y; ++y) {
    for (int z = cells.from.z; z <= cells.to.z; ++z) {
      std::fill_n(&cells_[index_of({cells.from.x, y, z})], cells.to.x - cells.from.x + 1, index);
    }
  }
}

void Section::set(Cell cell, const BlockRef& block) {
  constexpr std::size_t hint_count = 512;
  if (hints_.empty()) {
    hints_.resize(hint_count);
  }
  if (cells_.empty()) {
    cells_.resize(cell_count);
  }
  std::uint16_t& hint = hints_[block->hash % hint_count];
  if (hint >= palette_.size() || palette_[hint]->hash != block->hash) {
    hint = palette_index(block);
  }
  cells_[index_of(cell)] = hint;
  include(*block);
  if (!block->air) {
    const Cell local{cell.x & 15, cell.y & 15, cell.z & 15};
    bounds_ = enclosing(bounds_, {local, local});
  }
}

void Section::seal() {
  // The palette is now in order of first use, so equal contents have equal indices.
  drop_unused_blocks();
  features_ = 0;
  least_cost_ = std::numeric_limits<float>::infinity();
  hash_ = 0;
  std::vector<std::uint8_t> filled;
  for (const BlockRef& block : palette_) {
    include(*block);
    hash_ = mix(hash_, block->hash);
    filled.push_back(block->air ? 0 : 1);
  }
  if (palette_.size() == 1) {
    cells_ = std::vector<std::uint16_t>();
    bounds_ = palette_.front()->air ? no_cells : whole_section;
    return;
  }
  const bool has_air = std::ranges::find(filled, 0) != filled.end();
  bounds_ = has_air ? no_cells : whole_section;
  for (int y = 0; y < 16; ++y) {
    for (int z = 0; z < 16; ++z) {
      const auto row = std::span(cells_).subspan(index_of({0, y, z}), 16);
      for (std::size_t x = 0; x < 16; x += 4) {
        const auto at = [&](std::size_t i) { return std::uint64_t{row[x + i]} << (48 - (16 * i)); };
        hash_ = mix(hash_, at(0) | at(1) | at(2) | at(3));
      }
      unsigned taken = 0;
      for (unsigned x = 0; x < 16 && has_air; ++x) {
        taken |= unsigned{filled[row[x]]} << x;
      }
      if (taken != 0) {
        bounds_ = enclosing(
            bounds_, {{std::countr_zero(taken), y, z}, {31 - std::countl_zero(taken), y, z}});
      }
    }
  }
}

SectionRef make_section(std::vector<BlockRef> palette, std::span<const std::uint16_t> cells) {
  if (palette.empty() || std::ranges::find(palette, nullptr) != palette.end() ||
      (!cells.empty() && cells.size() != Section::cell_count) ||
      (!cells.empty() && std::ranges::max(cells) >= palette.size())) {
    refuse("bad_section",
           "A section needs a palette of blocks, and either no cells or 4096 indices into it.");
  }
  auto section = std::make_shared<Section>(std::move(palette), cells);
  section->seal();
  return section->features() == 0 ? nullptr : section;
}

}  // namespace tntaim
