#include "io/report/text_sections.hpp"

#include <algorithm>
#include <ostream>

#include "base/text.hpp"
#include "io/report/wording.hpp"

namespace tntaim {

void write_modified(std::ostream& out, bool modified) {
  if (modified) {
    out << modified_notice << '\n';
  }
}

void write_section(std::ostream& out, std::string_view heading, const Columns& columns,
                   std::size_t rows, const std::function<TextRow(std::size_t)>& row_at,
                   std::size_t most) {
  if (rows > 0) {
    out << '\n' << heading << '\n';
    write_table(out, columns, std::min(rows, most), row_at);
  }
  if (rows > most) {
    out << "  and " << rows - most << " more; --json lists all\n";
  }
}

Columns dial_columns(const Cannon& cannon) {
  Columns columns;
  for (const Dial& dial : cannon.dials()) {
    columns.push_back({dial.name, dial.kind == DialKind::mode ? Align::left : Align::right});
  }
  return columns;
}

TextRow dial_cells(const Cannon& cannon, const Setting& setting) {
  TextRow cells;
  for (std::size_t i = 0; i < setting.size(); ++i) {
    cells.push_back(value_text(cannon, cannon.dials().at(i), setting[i]));
  }
  return cells;
}

Columns bearing_columns() { return {{"r"}, {"θ"}}; }
TextRow bearing_cells(Bearing way) { return {length_text(way.r), rounded_text(way.theta, 2)}; }

std::string damage_cell(bool self_damage) { return self_damage ? "may break the cannon" : ""; }

}  // namespace tntaim
