#include "io/minecraft/export/formats.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "world/direction.hpp"

namespace tntaim::exports {
namespace {

constexpr std::string_view author = "tntaim";

void write_palette(NbtWriter& out, std::string_view key, const Contents& contents) {
  out.compounds(key, contents.palette.size(),
                [&](std::size_t i) { contents.form.write_state(out, *contents.palette[i]); });
}

/// Lowest bits first; an index may straddle two longs.
std::vector<std::uint64_t> packed_cells(const Contents& contents) {
  const unsigned bits = imports::index_bits(contents.palette.size(), 2);
  std::vector<std::uint64_t> longs(((contents.cells.size() * bits) + 63) / 64);
  std::size_t at = 0;
  for (const std::uint64_t index : contents.cells) {
    longs[at / 64] |= index << (at % 64);
    if ((at % 64) + bits > 64) {
      longs[(at / 64) + 1] |= index >> (64 - (at % 64));
    }
    at += bits;
  }
  return longs;
}

/// Litematica refuses a version that is later than its own.
int litematic_version(const SavedForm& form) {
  if (form.is_from({1, 20, 5})) {
    return 7;
  }
  return form.is_from({1, 18, 2}) ? 6 : 5;
}

void write_region(NbtWriter& out, const Contents& contents) {
  out.compound("Position", [&] { out.coordinates({}); });
  out.compound("Size", [&] { out.coordinates(contents.size); });
  write_palette(out, "BlockStatePalette", contents);
  out.long_array("BlockStates", packed_cells(contents));
  out.compounds("TileEntities", contents.entities.size(), [&](std::size_t i) {
    const PlannedBlock& planned = *contents.entities[i];
    out.text("id", contents.form.entity_id(*planned.block));
    out.coordinates(contents.place_of(planned.cell));
    contents.form.write_entity(out, planned);
  });
  for (const char* list : {"Entities", "PendingBlockTicks", "PendingFluidTicks"}) {
    out.compounds(list, 0);
  }
}

/// Seven bits to a byte, lowest first.
std::string varint_cells(const Contents& contents) {
  constexpr unsigned more = 0x80;
  std::string bytes;
  for (std::uint32_t index : contents.cells) {
    for (; index >= more; index >>= 7U) {
      bytes += static_cast<char>(index | more);
    }
    bytes += static_cast<char>(index);
  }
  return bytes;
}

bool may_be_a_support(const Contents& contents, const PlannedBlock& planned) {
  using enum Direction;
  return !planned.block->boxes.empty() &&
         std::ranges::any_of(std::array{down, up, north, south, west, east}, [&](Direction side) {
           const Cell next = planned.cell + side;
           if (!contents.plan.bounds.contains(next)) {
             return false;
           }
           const Block& block = *contents.palette[contents.cells[contents.index_of(next)]];
           return !block.air && !block.open_water && !is_cube(block);
         });
}

}  // namespace

void write_litematic(NbtWriter& out, const Contents& contents, std::string_view name) {
  const auto cells = static_cast<int>(contents.cells.size());
  out.compound("", [&] {
    out.int32("Version", litematic_version(contents.form));
    out.int32("SubVersion", 1);
    out.int32("MinecraftDataVersion", contents.form.data_version());
    out.compound("Metadata", [&] {
      out.text("Name", name);
      out.text("Author", author);
      out.text("Description", "Lowest corner: " + cell_text(contents.plan.bounds.from));
      out.int32("RegionCount", 1);
      out.int32("TotalVolume", cells);
      out.int32("TotalBlocks", cells - static_cast<int>(std::ranges::count(contents.cells, 0U)));
      out.int64("TimeCreated", 0);
      out.int64("TimeModified", 0);
      out.compound("EnclosingSize", [&] { out.coordinates(contents.size); });
    });
    out.compound("Regions", [&] { out.compound(name, [&] { write_region(out, contents); }); });
  });
}

// Version 2, since WorldEdit reads version 3 only from 7.3.
void write_sponge(NbtWriter& out, const Contents& contents, std::string_view name) {
  out.compound("Schematic", [&] {
    out.int32("Version", 2);
    out.int32("DataVersion", contents.form.data_version());
    out.int16("Width", contents.size.x);
    out.int16("Height", contents.size.y);
    out.int16("Length", contents.size.z);
    // With these, //paste puts the lowest corner at the player, and //paste -o where it belongs.
    out.cell_as_array("Offset", contents.plan.bounds.from);
    out.compound("Metadata", [&] {
      out.text("Name", name);
      out.text("Author", author);
      for (const char* key : {"WEOffsetX", "WEOffsetY", "WEOffsetZ"}) {
        out.int32(key, 0);
      }
    });
    out.int32("PaletteMax", static_cast<int>(contents.palette.size()));
    out.compound("Palette", [&] {
      for (std::size_t i = 0; i < contents.palette.size(); ++i) {
        out.int32(contents.form.state(*contents.palette[i]).text(), static_cast<int>(i));
      }
    });
    out.byte_array("BlockData", varint_cells(contents));
    out.compounds("Entities", 0);
    out.compounds("BlockEntities", contents.entities.size(), [&](std::size_t i) {
      const PlannedBlock& planned = *contents.entities[i];
      out.text("Id", contents.form.entity_id(*planned.block));
      out.cell_as_array("Pos", contents.place_of(planned.cell));
      contents.form.write_entity(out, planned);
    });
  });
}

void write_structure(NbtWriter& out, const Contents& contents) {
  // A cell that is not listed is left as it is. The game places the blocks that have data last, so
  // dust on a dispenser would drop: such a block is listed twice, first without its data.
  std::vector<bool> is_skipped = contents.is_ground;
  for (const PlannedBlock* planned : contents.entities) {
    is_skipped[contents.index_of(planned->cell)] = !may_be_a_support(contents, *planned);
  }
  std::vector<Cell> cells;
  for_each_cell(contents.plan.bounds, [&](Cell cell) {
    if (!is_skipped[contents.index_of(cell)]) {
      cells.push_back(cell);
    }
  });
  out.compound("", [&] {
    out.int32("DataVersion", contents.form.data_version());
    out.cell_as_list("size", contents.size);
    write_palette(out, "palette", contents);
    out.compounds("blocks", cells.size() + contents.entities.size(), [&](std::size_t i) {
      const PlannedBlock* planned =
          i < cells.size() ? nullptr : contents.entities[i - cells.size()];
      const Cell cell = planned == nullptr ? cells[i] : planned->cell;
      out.cell_as_list("pos", contents.place_of(cell));
      out.int32("state", static_cast<int>(contents.cells[contents.index_of(cell)]));
      if (planned != nullptr) {
        out.compound("nbt", [&] {
          out.text("id", contents.form.entity_id(*planned->block));
          contents.form.write_entity(out, *planned);
        });
      }
    });
    out.compounds("entities", 0);
  });
}

}  // namespace tntaim::exports
