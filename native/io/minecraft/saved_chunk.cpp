#include "io/minecraft/saved_chunk.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"

namespace tntaim::imports {
namespace {

/// Values of a chunk's DataVersion at which its layout changed: in snapshots of 1.13 and 1.16.
constexpr int first_with_palettes = 1451;
constexpr int first_with_padded_longs = 2529;

constexpr std::size_t section_cells = 4096;

/// Chunks at the edge of the explored world are saved half made, and still lack blocks.
bool fully_generated(const Nbt& chunk) {
  // The world that 1.18 found on upgrading is whole; only the cave layer under it is pending.
  if (chunk.find("below_zero_retrogen")) {
    return true;
  }
  const std::optional<Nbt> tag = chunk.find("Status");
  if (!tag) {
    return true;
  }
  std::string_view status = tag->text();
  status.remove_prefix(status.find(':') + 1);
  return status == "full" || status == "fullchunk" || status == "postprocessed";
}

SectionRef read_section(const Nbt& section, PackedIndices::Layout layout, SavedBlocks& blocks) {
  const std::optional<Nbt> states = section.find("block_states");
  const std::optional<Nbt> list = states ? states->find("palette") : section.find("Palette");
  if (!list) {
    return nullptr;  // It holds only light.
  }
  std::vector<BlockRef> palette = blocks.palette(*list);
  if (palette.size() == 1) {
    return palette.front()->air ? nullptr : make_section(std::move(palette));
  }
  const Nbt data = states ? states->at("data") : section.at("BlockStates");
  PackedIndices indices(data.long_array(), index_bits(palette.size(), 4), layout, section_cells);
  std::vector<std::uint16_t> cells(section_cells);
  indices.read(cells);
  const auto size = static_cast<std::uint16_t>(palette.size());
  if (std::ranges::count_if(cells, [size](std::uint16_t cell) { return cell >= size; }) > 0) {
    refuse_damaged("it uses a block that its palette lacks");
  }
  return make_section(std::move(palette), cells);
}

}  // namespace

Column read_chunk(std::string_view data, SavedBlocks& blocks) {
  const Nbt root = Nbt::root(data);
  const std::optional<Nbt> version_tag = root.find("DataVersion");
  const int version = version_tag ? version_tag->integer() : 0;
  if (version < first_with_palettes) {
    refuse("old_chunk",
           "The chunk was saved by 1.12 or earlier. Open a copy of the world in 1.13 or later, and "
           "choose Optimize World.");
  }
  // Before 1.18 everything was one level down.
  const std::optional<Nbt> level = root.find("Level");
  const Nbt chunk = level.value_or(root);
  if (!fully_generated(chunk)) {
    return {ColumnStatus::unloaded};
  }

  const auto layout = version < first_with_padded_longs ? PackedIndices::Layout::straddling
                                                        : PackedIndices::Layout::padded;
  std::map<int, SectionRef> sections;
  if (const std::optional<Nbt> list = level ? chunk.find("Sections") : chunk.at("sections")) {
    list->for_each_element([&](const Nbt& section) {
      const int y = section.at("Y").integer();
      if (!std::in_range<std::int8_t>(y) || sections.contains(y)) {
        refuse_damaged("section " + std::to_string(y) + " is out of place");
      }
      sections[y] = read_section(section, layout, blocks);
    });
  }
  std::erase_if(sections, [](const auto& entry) { return entry.second == nullptr; });

  Column column;
  column.lowest_section = sections.empty() ? 0 : sections.begin()->first;
  for (auto& [y, section] : sections) {
    column.sections.resize(static_cast<std::size_t>(y - column.lowest_section));
    column.sections.push_back(std::move(section));
  }
  return column;
}

}  // namespace tntaim::imports
