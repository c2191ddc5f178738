/// What the readers of all formats fill in. Their cells count from the schematic's lowest corner.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/minecraft/saved_blocks.hpp"
#include "io/minecraft/schematic/block_grid.hpp"
#include "tntaim/import.hpp"

namespace tntaim::imports {

inline constexpr const char* smaller_area =
    "Save a smaller area, or read the map itself with --world.";

/// Refuses a total past the limit, before anything is decoded.
std::size_t count_cells(Cell size, std::size_t so_far = 0);
/// Its Width, Height and Length.
Cell sides_of(const Nbt& root);
/// The elements of a list that may be absent.
void for_each_in(const Nbt& holder, std::string_view list, const Nbt::Visitor& visit);

class Paste {
 public:
  /// Both must outlive it.
  Paste(const ImportOptions& options, const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  SavedBlocks& blocks() { return blocks_; }

  void set_size(Cell size);
  /// Sets the size, and makes a grid of it.
  BlockGrid whole_grid(Cell size);

  /// Takes a container or comparator out of a grid that lies at `offset`, with the data of its
  /// block entity. Any other block stays.
  void store(BlockGrid& grid, Cell offset, Cell cell, const Nbt& data);
  /// The file holds a scheduled tick for that cell of the grid.
  void note_booking(BlockGrid& grid, Cell offset, Cell cell);
  /// Its position counts from `offset`; but from `saved_corner` if it would else lie outside.
  void note_entity(const Nbt& entity, Cell offset, Cell saved_corner = {});
  /// Adds the grid, and then what was taken out of it, so that hoppers keep the file's order.
  void add(BlockGrid grid, Cell offset);

  void finish(Imported& imported);

 private:
  void warn_once(Diagnostic warning);
  void load_dispensers(std::vector<BlockFill>& fills);

  const ImportOptions& options_;
  const Rules& rules_;
  CellRange bounds_{};
  SavedBlocks blocks_;
  FillList fills_;
  std::vector<BlockFill> stored_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace tntaim::imports
