#pragma once

#include <memory>
#include <unordered_map>

#include "base/hash.hpp"
#include "tntaim/world.hpp"
#include "world/section.hpp"

namespace tntaim {

/// What a column that the world lacks is taken for.
enum class Absent : std::uint8_t { air, missing, unloaded };

struct StoredColumn {
  Column column;
  /// False if only fills gave it.
  bool given = false;
  // Summaries of the sections.
  CellRange bounds = no_cells;
  Features features = 0;
  std::uint64_t hash = 0;

  [[nodiscard]] const Section* section(int y) const {
    const auto index = static_cast<std::size_t>(std::int64_t{y} - column.lowest_section);
    return index < column.sections.size() ? column.sections[index].get() : nullptr;
  }
};

struct World::Data {
  Absent absent = Absent::air;
  std::unordered_map<Chunk, std::shared_ptr<const StoredColumn>, PlaceHash> columns{};
  // Summaries of the columns.
  CellRange bounds = no_cells;
  Features features = 0;
  std::uint64_t hash = 0;

  [[nodiscard]] const StoredColumn* find(Chunk chunk) const {
    const auto found = columns.find(chunk);
    return found == columns.end() ? nullptr : found->second.get();
  }
  /// Absent if the column is missing.
  [[nodiscard]] std::optional<ColumnStatus> status(const StoredColumn* stored) const;
  /// Of all that a run can learn by reading that section.
  [[nodiscard]] std::uint64_t section_hash(Cell section) const;
};

}  // namespace tntaim
