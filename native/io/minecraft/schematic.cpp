// Sponge schematics, as WorldEdit saves them, and Litematica's.
#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/block_grid.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/saved_blocks.hpp"
#include "io/minecraft/unpack.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

constexpr const char* smaller_area = "Save a smaller area, or read the map itself with --world.";
constexpr int newest_sponge = 3;
/// Litematica's own numbering: 5 came with the block states of 1.13.
constexpr int oldest_litematic = 5;
constexpr int newest_litematic = 7;

[[noreturn]] void refuse_numeric_ids() {
  refuse("old_schematic",
         "This schematic has the numbered blocks of 1.12 or earlier. Load it in 1.13 or later, "
         "and save it again as .schem or .litematic.");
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

/// Refuses a total past the limit, before anything is decoded.
std::size_t count_cells(Cell size, std::size_t so_far = 0) {
  const double cells = static_cast<double>(size.x) * size.y * size.z;
  if (cells + static_cast<double>(so_far) > limits::schematic_cells) {
    refuse_over_limit("cells in the schematic", limits::schematic_cells, smaller_area);
  }
  return static_cast<std::size_t>(cells);
}

std::uint16_t checked_index(std::uint32_t index, const BlockGrid& grid) {
  if (index >= grid.palette.size() || grid.palette[index] == nullptr) {
    refuse_damaged("it uses block " + std::to_string(index) + ", which its palette lacks");
  }
  return static_cast<std::uint16_t>(index);
}

/// Gathers the schematic's regions into fills.
class Paste {
 public:
  explicit Paste(const Destination& destination)
      : corner_(destination.options.at.value_or(Cell{})),
        blocks_(destination.rules.blocks),
        fills_(destination.options.for_saving) {}

  void read_sponge(const Nbt& schematic);
  void read_litematic(const Nbt& root);
  void finish(bool body, Imported& imported);

 private:
  void set_size(Cell size);

  Cell corner_;
  CellRange bounds_{};
  SavedBlocks blocks_;
  FillList fills_;
};

void Paste::set_size(Cell size) {
  for (int axis = 0; axis < 3; ++axis) {
    if (size[axis] <= 0) {
      refuse("empty_schematic", "The schematic has no cells. Select an area and save it again.");
    }
    const double far_side = static_cast<double>(corner_[axis]) + size[axis] - 1;
    if (corner_[axis] < -limits::coordinate || far_side > limits::coordinate) {
      refuse("schematic_outside_world",
             "At {at}, the schematic reaches past 30 million blocks. Put it nearer.",
             {{"at", cell_text(corner_)}});
    }
    bounds_.from[axis] = corner_[axis];
    bounds_.to[axis] = static_cast<int>(far_side);
  }
}

void Paste::read_sponge(const Nbt& schematic) {
  const int version = schematic.at("Version").integer();
  refuse_if_newer("Sponge schematic", version, newest_sponge);
  const auto side = [&](std::string_view name) -> int {
    return static_cast<std::uint16_t>(schematic.at(name).integer());
  };
  BlockGrid grid{{side("Width"), side("Height"), side("Length")}};
  set_size(grid.size);
  grid.cells.resize(count_cells(grid.size));

  const std::optional<Nbt> holder = version < 3 ? schematic : schematic.find("Blocks");
  if (!holder) {
    return;  // Version 3 may hold only biomes or entities.
  }
  holder->at("Palette").for_each_member([&](const Nbt& entry) {
    const BlockRef& block = blocks_.find(entry.name());
    const int index = entry.integer();
    if (index < 0 || index >= limits::block_states) {
      refuse_damaged("its palette numbers a block " + std::to_string(index));
    }
    const auto slot = static_cast<std::size_t>(index);
    grid.palette.resize(std::max(grid.palette.size(), slot + 1));
    grid.palette[slot] = block;
  });
  ByteReader data(holder->at(version < 3 ? "BlockData" : "Data").byte_array());
  for (std::uint16_t& cell : grid.cells) {
    cell = checked_index(data.varint(), grid);
  }
  fills_.add(std::move(grid), corner_);
}

struct LitematicRegion {
  Nbt tag;
  Cell corner;
  Cell size;
};

LitematicRegion locate_region(const Nbt& tag) {
  const Nbt position = tag.at("Position");
  const Nbt size = tag.at("Size");
  LitematicRegion region{tag, {}, {}};
  for (int axis = 0; axis < 3; ++axis) {
    const std::string_view key = std::string_view("xyz").substr(static_cast<std::size_t>(axis), 1);
    const std::int64_t start = position.at(key).integer();
    const std::int64_t extent = size.at(key).integer();
    if (static_cast<double>(std::max(std::abs(start), std::abs(extent))) > limits::coordinate) {
      refuse_damaged("a region in it is larger than the world");
    }
    // A region that was selected from its far corner has a negative size.
    region.corner[axis] = static_cast<int>(extent < 0 ? start + extent + 1 : start);
    region.size[axis] = static_cast<int>(std::abs(extent));
  }
  return region;
}

void Paste::read_litematic(const Nbt& root) {
  const int version = root.at("Version").integer();
  refuse_if_newer("Litematica", version, newest_litematic);
  if (version < oldest_litematic) {
    refuse_numeric_ids();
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
  set_size(size);

  for (const LitematicRegion& region : regions) {
    BlockGrid grid{region.size, blocks_.palette(region.tag.at("BlockStatePalette"))};
    grid.cells.resize(count_cells(grid.size));
    PackedIndices indices(region.tag.at("BlockStates").long_array(),
                          index_bits(grid.palette.size(), 2), PackedIndices::Layout::straddling,
                          grid.cells.size());
    for (std::uint16_t& cell : grid.cells) {
      cell = checked_index(indices.next(), grid);
    }
    fills_.add(std::move(grid),
               {corner_.x + region.corner.x - lowest.x, corner_.y + region.corner.y - lowest.y,
                corner_.z + region.corner.z - lowest.z});
  }
}

void Paste::finish(bool body, Imported& imported) {
  std::vector<BlockFill>& blocks = imported.scene.blocks;
  if (body) {
    // A cannon's hollows must stay hollow, whatever terrain it is stood in.
    blocks.push_back({bounds_, "air"});
    imported.scene.body = bounds_;
  }
  std::ranges::move(fills_.take(), std::back_inserter(blocks));
  imported.warnings = blocks_.warnings();
}

}  // namespace

bool is_schematic(std::string_view bytes) {
  using namespace std::string_view_literals;
  // A compound's tag and the high byte of its name's length; UTF-16 text goes on differently.
  return is_gzip(bytes) || bytes.starts_with("\x0a\0\0"sv) ||
         bytes.starts_with("\x0a\0\x09Schematic"sv);
}

void read_schematic(std::string_view bytes, const Destination& destination, Imported& imported) {
  const std::optional<std::string> unpacked =
      is_gzip(bytes) ? inflated(bytes, limits::schematic_unpacked_bytes) : std::string(bytes);
  if (!unpacked) {
    refuse_over_limit("bytes in the unpacked schematic", limits::schematic_unpacked_bytes,
                      smaller_area);
  }
  const Nbt root = Nbt::root(*unpacked);
  std::optional<Nbt> sponge;
  bool litematic = false;
  root.for_each_member([&](const Nbt& member) {
    if (member.name() == "Materials") {
      refuse_numeric_ids();
    }
    litematic = litematic || member.name() == "Regions";
    if (member.name() == "Schematic" || member.name() == "Width") {
      sponge = member.name() == "Schematic" ? member : root;
    }
  });

  Paste paste(destination);
  if (litematic) {
    imported.format = ImportFormat::litematic;
    paste.read_litematic(root);
  } else if (sponge) {
    imported.format = ImportFormat::sponge_schematic;
    paste.read_sponge(*sponge);
  } else {
    refuse("unknown_schematic",
           "The file holds NBT data, but no schematic. Save it as .schem with WorldEdit, or as "
           ".litematic. For a whole world, use --world.");
  }
  paste.finish(destination.options.body, imported);
}

}  // namespace tntaim::imports
