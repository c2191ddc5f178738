/// A plan as a file that Litematica, WorldEdit or a structure block loads.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/plan.hpp"

namespace tntaim {

enum class ExportFormat : std::uint8_t { litematic, sponge_schematic, structure };

/// By the ending of a file's name: .litematic, .schem or .nbt. Throws `InputError` for any other.
ExportFormat export_format_of(std::string_view file_name);

struct Exported {
  /// The whole file. The same plan gives the same bytes.
  std::string bytes;
  /// Where its lowest corner belongs.
  Cell corner;
  /// Its width, height and length.
  Cell size;
  /// The plan's, and: over_structure_limit, ground_in_file.
  std::vector<Diagnostic> warnings{};
};

/// `name` is what Litematica shows. Throws `InputError` for a game before 1.13.2.
Exported export_schematic(const Plan& plan, ExportFormat format, std::string_view name = "cannon");

}  // namespace tntaim
