#include "io/report/text_table.hpp"

#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "io/report/colour.hpp"

namespace tntaim {

void write_table(std::ostream& out, const std::vector<TextColumn>& columns, std::size_t rows,
                 const std::function<TextRow(std::size_t)>& row_at) {
  std::vector<std::size_t> widths(columns.size());
  for (std::size_t row = 0; row < rows; ++row) {
    const TextRow cells = row_at(row);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(cells.at(i)));
    }
  }
  TextRow headings;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    headings.push_back(columns[i].heading);
    if (widths[i] > 0) {
      widths[i] = std::max(widths[i], display_width(columns[i].heading));
    }
  }
  const auto line_of = [&](const TextRow& cells) {
    std::string line;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (widths[i] > 0) {
        const std::size_t padding = widths[i] - display_width(cells[i]);
        const std::size_t before = columns[i].align == Align::right ? padding : 0;
        line.append(2 + before, ' ').append(printable(cells[i])).append(padding - before, ' ');
      }
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
  };
  if (rows > 0) {
    out << coloured(out, Colour::bold, line_of(headings)) << '\n';
  }
  for (std::size_t row = 0; row < rows; ++row) {
    out << line_of(row_at(row)) << '\n';
  }
}

}  // namespace tntaim
