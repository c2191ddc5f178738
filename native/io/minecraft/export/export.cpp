#include "tntaim/export.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/minecraft/export/formats.hpp"
#include "world/direction.hpp"

namespace tntaim {
namespace {

using exports::Contents;

constexpr int longest_structure_side = 48;
/// WorldEdit reads more, but other readers take the sides for signed numbers.
constexpr int longest_sponge_side = 32'767;

/// The first block that may lean on, or be held in by, ground that the file turns into air.
const PlannedBlock* block_beside_ground(const Contents& contents) {
  using enum Direction;
  const auto is_ground = [&](Cell cell) {
    return contents.plan.bounds.contains(cell) && contents.is_ground[contents.index_of(cell)];
  };
  for (const Layer& layer : contents.plan.layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      const auto touches = [&](Direction side) { return is_ground(planned.cell + side); };
      if (!exports::is_cube(*planned.block) &&
          std::ranges::any_of(std::array{down, north, south, west, east}, touches)) {
        return &planned;
      }
    }
  }
  return nullptr;
}

std::optional<Diagnostic> caution(const Contents& contents, ExportFormat format) {
  const int longest = std::max({contents.size.x, contents.size.y, contents.size.z});
  if (format == ExportFormat::sponge_schematic && longest > longest_sponge_side) {
    refuse("too_long_for_schem",
           "The build is {length} blocks long, and a .schem holds {limit}. Use .litematic.",
           {{"length", std::to_string(longest)}, {"limit", std::to_string(longest_sponge_side)}});
  }
  if (format == ExportFormat::structure) {
    if (longest <= longest_structure_side) {
      return std::nullopt;
    }
    return diagnostic(
        "over_structure_limit",
        "The build is {length} blocks long, and a structure block loads at most "
        "{limit}. Load it with /place template, or export a .litematic or .schem.",
        {{"length", std::to_string(longest)}, {"limit", std::to_string(longest_structure_side)}});
  }
  const PlannedBlock* leaning = block_beside_ground(contents);
  if (leaning == nullptr) {
    return std::nullopt;
  }
  return diagnostic(
      "ground_in_file",
      "The {block} at {cell} touches ground that is air in the file. Paste it "
      "without its air, as //paste -a does.",
      {{"block", std::string(leaning->block->name())}, {"cell", cell_text(leaning->cell)}});
}

}  // namespace

ExportFormat export_format_of(std::string_view file_name) {
  const std::string name = lower_case(file_name);
  if (name.ends_with(".litematic")) {
    return ExportFormat::litematic;
  }
  if (name.ends_with(".schem")) {
    return ExportFormat::sponge_schematic;
  }
  if (!name.ends_with(".nbt")) {
    refuse("unknown_export_format",
           "The name \"{file}\" tells no format that can be written. End it in .litematic for "
           "Litematica, .schem for WorldEdit, or .nbt for a structure block.",
           {{"file", excerpt(file_name)}});
  }
  return ExportFormat::structure;
}

Exported export_schematic(const Plan& plan, ExportFormat format, std::string_view name) {
  const exports::SavedForm form(plan.game);
  const Contents contents(plan, form);
  Exported exported{{}, plan.bounds.from, contents.size, plan.warnings};
  if (std::optional<Diagnostic> warning = caution(contents, format)) {
    exported.warnings.push_back(std::move(*warning));
  }
  const std::string title = name.empty() ? "cannon" : excerpt(name);
  exports::NbtWriter out;
  if (format == ExportFormat::litematic) {
    write_litematic(out, contents, title);
  } else if (format == ExportFormat::sponge_schematic) {
    write_sponge(out, contents, title);
  } else {
    write_structure(out, contents);
  }
  exported.bytes = out.gzipped();
  return exported;
}

}  // namespace tntaim
