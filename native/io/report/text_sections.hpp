/// The parts that the tables of several reports share.
#pragma once

#include <string_view>

#include "io/report/bearing.hpp"
#include "io/report/text_table.hpp"

namespace tntaim {

using Columns = std::vector<TextColumn>;

/// Lists that are not the answer itself are cut short at this; JSON and CSV have all.
inline constexpr std::size_t most_rows = 40;

template <typename Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void write_modified(std::ostream& out, bool modified);
/// Nothing if there are no rows.
void write_section(std::ostream& out, std::string_view heading, const Columns& columns,
                   std::size_t rows, const std::function<TextRow(std::size_t)>& row_at,
                   std::size_t most = most_rows);

Columns dial_columns(const Cannon& cannon);
TextRow dial_cells(const Cannon& cannon, const Setting& setting);
Columns bearing_columns();
TextRow bearing_cells(Bearing way);
std::string damage_cell(bool self_damage);

}  // namespace tntaim
