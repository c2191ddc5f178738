/// The three kinds of file, written from one box of cells.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/minecraft/export/saved_form.hpp"

namespace tntaim::exports {

/// A plan as every format holds it. The plan must outlive it.
struct Contents {
  Contents(const Plan& source, const SavedForm& saved_form);

  /// From the lowest corner.
  [[nodiscard]] Cell place_of(Cell cell) const;
  [[nodiscard]] std::size_t index_of(Cell cell) const;

  const Plan& plan;
  const SavedForm& form;
  Cell size;
  /// Air comes first, as Litematica needs.
  std::vector<const Block*> palette;
  /// Indices into the palette, at (y * length + z) * width + x.
  std::vector<std::uint32_t> cells;
  /// The cells of the scene's ground, about which the plan says nothing more.
  std::vector<bool> is_ground;
  /// The blocks that have a block entity. Hoppers come last, in the order in which they tick.
  std::vector<const PlannedBlock*> entities;
};

inline bool is_cube(const Block& block) { return block.boxes == std::vector<Box>{{{}, {1, 1, 1}}}; }

void write_litematic(NbtWriter& out, const Contents& contents, std::string_view name);
void write_sponge(NbtWriter& out, const Contents& contents, std::string_view name);
void write_structure(NbtWriter& out, const Contents& contents);

}  // namespace tntaim::exports
