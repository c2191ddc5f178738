// The formats with a palette of named blocks.
#include "io/minecraft/schematic/formats.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/import_limits.hpp"
#include "world/cells.hpp"

namespace tntaim::imports {
namespace {

constexpr int newest_sponge = 3;
/// Litematica's own numbering: 5 came with the block states of 1.13.
constexpr int oldest_litematic = 5;
constexpr int newest_litematic = 7;
/// The data version of the snapshot that brought those.
constexpr int first_with_block_states = 1451;

[[noreturn]] void refuse_old_names() {
  refuse("old_schematic",
         "This file has the block names of 1.12 or earlier. Save it as .schematic, or load it in "
         "1.13 or later and save it again.");
}

void refuse_if_newer(std::string format, int version, int newest) {
  if (version > newest) {
    refuse("newer_schematic",
           "This is version {version} of the {format} format, and we read up to {newest}. Save it "
           "in an older version, or update tntaim.",
           {{"version", std::to_string(version)},
            {"format", std::move(format)},
            {"newest", std::to_string(newest)}});
  }
}

Cell within_world(Cell cell) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(static_cast<double>(cell[axis])) > limits::coordinate) {
      refuse_damaged("a region in it is larger than the world");
    }
  }
  return cell;
}

void read_sponge_blocks(const Nbt& holder, int version, BlockGrid grid, Paste& paste) {
  holder.at("Palette").for_each_member([&](const Nbt& entry) {
    const BlockRef& block = paste.blocks().find(entry.name());
    const int index = entry.integer();
    if (index < 0 || index >= limits::block_states) {
      refuse_damaged("its palette numbers a block " + std::to_string(index));
    }
    const auto slot = static_cast<std::size_t>(index);
    grid.palette.resize(std::max(grid.palette.size(), slot + 1));
    grid.palette[slot] = block;
  });
  ByteReader data(holder.at(version < 3 ? "BlockData" : "Data").byte_array());
  for (std::uint16_t& cell : grid.cells) {
    cell = grid.checked(data.varint());
  }
  for (const std::string_view list : {"TileEntities", "BlockEntities"}) {
    for_each_in(holder, list, [&](const Nbt& entity) {
      if (const std::optional<Nbt> place = entity.find("Pos")) {
        paste.store(grid, {}, place->cell(),
                    version < 3 ? entity : entity.find("Data").value_or(entity));
      }
    });
  }
  paste.add(std::move(grid), {});
}

struct LitematicRegion {
  Nbt tag;
  /// The corner that was selected first.
  Cell position;
  Cell corner{};
  Cell size{};
};

LitematicRegion locate_region(const Nbt& tag) {
  LitematicRegion region{tag, within_world(tag.at("Position").cell())};
  const Cell extent = within_world(tag.at("Size").cell());
  for (int axis = 0; axis < 3; ++axis) {
    // A region that was selected from its far corner has a negative size.
    region.corner[axis] = region.position[axis] + std::min(extent[axis] + 1, 0);
    region.size[axis] = std::abs(extent[axis]);
  }
  return region;
}

void read_region(const LitematicRegion& region, Cell shift, Paste& paste) {
  const Cell offset = region.corner + shift;
  BlockGrid grid{region.size, paste.blocks().palette(region.tag.at("BlockStatePalette"))};
  grid.cells.resize(count_cells(grid.size));
  PackedIndices indices(region.tag.at("BlockStates").long_array(),
                        index_bits(grid.palette.size(), 2), PackedIndices::Layout::straddling,
                        grid.cells.size());
  for (std::uint16_t& cell : grid.cells) {
    cell = grid.checked(indices.next());
  }
  for (const std::string_view list : {"PendingBlockTicks", "PendingFluidTicks"}) {
    for_each_in(region.tag, list,
                [&](const Nbt& tick) { paste.note_booking(grid, offset, tick.cell()); });
  }
  for_each_in(region.tag, "TileEntities", [&](const Nbt& entity) {
    if (entity.find("x")) {
      paste.store(grid, offset, entity.cell(), entity);
    }
  });
  for_each_in(region.tag, "Entities",
              [&](const Nbt& entity) { paste.note_entity(entity, region.position + shift); });
  paste.add(std::move(grid), offset);
}

}  // namespace

void read_sponge(const Nbt& root, Paste& paste) {
  const int version = root.at("Version").integer();
  refuse_if_newer("Sponge schematic", version, newest_sponge);
  BlockGrid grid = paste.whole_grid(sides_of(root));
  // Version 3 may hold only biomes or entities.
  if (const std::optional<Nbt> holder = version < 3 ? root : root.find("Blocks")) {
    read_sponge_blocks(*holder, version, std::move(grid), paste);
  }
  // Before version 3, WorldEdit leaves entities at their places in the world.
  const std::optional<Nbt> offset = version < 3 ? root.find("Offset") : std::nullopt;
  for_each_in(root, "Entities", [&](const Nbt& entity) {
    paste.note_entity(entity, {}, offset ? offset->cell() : Cell{});
  });
}

void read_litematic(const Nbt& root, Paste& paste) {
  const int version = root.at("Version").integer();
  refuse_if_newer("Litematica", version, newest_litematic);
  if (version < oldest_litematic) {
    refuse_old_names();
  }
  std::vector<LitematicRegion> regions;
  std::size_t cells = 0;
  root.at("Regions").for_each_member([&](const Nbt& tag) {
    regions.push_back(locate_region(tag));
    cells += count_cells(regions.back().size, cells);
    if (std::cmp_greater(regions.size(), limits::schematic_regions)) {
      refuse_over_limit("regions in the schematic", limits::schematic_regions, smaller_area);
    }
  });

  Cell lowest = regions.empty() ? Cell{} : regions.front().corner;
  Cell size{};
  for (int axis = 0; axis < 3; ++axis) {
    for (const LitematicRegion& region : regions) {
      lowest[axis] = std::min(lowest[axis], region.corner[axis]);
    }
    for (const LitematicRegion& region : regions) {
      size[axis] = std::max(size[axis], region.corner[axis] + region.size[axis] - lowest[axis]);
    }
  }
  paste.set_size(size);
  for (const LitematicRegion& region : regions) {
    read_region(region, {-lowest.x, -lowest.y, -lowest.z}, paste);
  }
}

void read_structure(const Nbt& root, Paste& paste) {
  if (const std::optional<Nbt> version = root.find("DataVersion");
      version && version->integer() < first_with_block_states) {
    refuse_old_names();
  }
  BlockGrid grid = paste.whole_grid(root.at("size").cell());
  // Of several palettes the game draws one. Only its own shipwrecks have them.
  for_each_in(root, "palettes", [&](const Nbt& palette) {
    if (grid.palette.empty()) {
      grid.palette = paste.blocks().palette(palette);
    }
  });
  if (grid.palette.empty()) {
    grid.palette = paste.blocks().palette(root.at("palette"));
  }
  std::ranges::fill(grid.cells, BlockGrid::covered);
  root.at("blocks").for_each_element([&](const Nbt& block) {
    const Cell cell = block.at("pos").cell();
    if (!grid.range().contains(cell)) {
      refuse_damaged("a block in it lies outside its size");
    }
    grid.at(cell) = grid.checked(static_cast<std::uint32_t>(block.at("state").integer()));
    if (const std::optional<Nbt> data = block.find("nbt")) {
      paste.store(grid, {}, cell, *data);
    }
  });
  for_each_in(root, "entities", [&](const Nbt& entity) { paste.note_entity(entity, {}); });
  paste.add(std::move(grid), {});
}

}  // namespace tntaim::imports
