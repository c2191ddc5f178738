// MCEdit's format: for each cell a block's number, and four bits of data.
#include <algorithm>
#include <array>
#include <map>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/schematic/derived_states.hpp"
#include "io/minecraft/schematic/formats.hpp"
#include "world/block_table.hpp"

namespace tntaim::imports {
namespace {

struct Numbered {
  int number;
  /// Of a block, its states by data value, parted by spaces; the list repeats. Of an item, its
  /// name.
  std::string_view text;
};

#include "io/minecraft/schematic/numbered_data.inc"

std::string_view text_of(std::span<const Numbered> sorted, int number) {
  const auto found = std::ranges::lower_bound(sorted, number, {}, &Numbered::number);
  return found != sorted.end() && found->number == number ? found->text : "";
}

/// A mod's block gets a name that no table has.
std::string state_of(unsigned number, unsigned data) {
  const auto states = block_table::split(text_of(numbered_blocks, static_cast<int>(number)), ' ');
  return states.empty() ? "number:" + std::to_string(number)
                        : std::string(states[data % states.size()]);
}

}  // namespace

std::string numbered_item(int number) {
  const std::string_view name = text_of(numbered_items, number);
  return name.empty() ? "number:" + std::to_string(number) : std::string(name);
}

void read_numbered(const Nbt& root, Paste& paste) {
  if (const std::string_view materials = root.at("Materials").text(); materials != "Alpha") {
    refuse(
        "foreign_schematic",
        "This schematic numbers its blocks as \"{materials}\" does, not as Java Edition. Convert "
        "it with MCEdit.",
        {{"materials", excerpt(materials)}});
  }
  BlockGrid grid = paste.whole_grid(sides_of(root));
  ByteReader numbers(root.at("Blocks").byte_array());
  ByteReader data(root.at("Data").byte_array());
  const std::optional<Nbt> added = root.find("AddBlocks");
  const std::string_view high_bits = added ? added->byte_array() : "";

  std::vector<std::uint16_t> indices(std::size_t{1} << 16U, BlockGrid::covered);
  std::map<const Block*, std::uint16_t> listed;
  for (std::size_t at = 0; at < grid.cells.size(); ++at) {
    // Two cells to a byte, the first in the low half.
    const unsigned pair =
        at / 2 < high_bits.size() ? static_cast<std::uint8_t>(high_bits[at / 2]) : 0U;
    const unsigned number = (((pair >> (at % 2 * 4)) & 15U) << 8U) | numbers.byte();
    const unsigned value = data.byte() & 15U;
    std::uint16_t& index = indices[(number << 4U) | value];
    if (index == BlockGrid::covered) {
      const BlockRef& block = paste.blocks().find(state_of(number, value));
      const auto [entry, is_new] = listed.try_emplace(block.get(), grid.palette.size());
      if (is_new) {
        grid.palette.push_back(block);
      }
      index = entry->second;
    }
    grid.cells[at] = index;
  }
  derive_states(grid, paste.rules());

  for_each_in(root, "TileEntities", [&](const Nbt& entity) {
    if (entity.find("x")) {
      paste.store(grid, {}, entity.cell(), entity);
    }
  });
  for_each_in(root, "TileTicks",
              [&](const Nbt& tick) { paste.note_booking(grid, {}, tick.cell()); });
  const auto origin = [&](std::string_view name) {
    const std::optional<Nbt> tag = root.find(name);
    return tag ? tag->integer() : 0;
  };
  const Cell saved_corner{origin("WEOriginX"), origin("WEOriginY"), origin("WEOriginZ")};
  for_each_in(root, "Entities",
              [&](const Nbt& entity) { paste.note_entity(entity, {}, saved_corner); });
  paste.add(std::move(grid), {});
}

}  // namespace tntaim::imports
