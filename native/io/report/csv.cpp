#include "io/report/csv.hpp"

#include <cmath>
#include <ostream>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace tntaim {

CsvWriter& CsvWriter::text(std::string_view value) {
  std::string cell = printable(value);
  if (trimmed(ascii_folded(cell)).find_first_of("=+-@") == 0) {
    cell.insert(0, 1, '\'');
  }
  // Some spreadsheets split on semicolons.
  if (cell.find_first_of("\",;") == std::string::npos) {
    row_ += cell;
  } else {
    row_ += '"';
    for (const char letter : cell) {
      row_.append(letter == '"' ? 2 : 1, letter);
    }
    row_ += '"';
  }
  row_ += ',';
  return *this;
}

CsvWriter& CsvWriter::texts(std::initializer_list<std::string_view> values) {
  for (const std::string_view value : values) {
    text(value);
  }
  return *this;
}

CsvWriter& CsvWriter::number(double value) {
  if (std::isfinite(value)) {
    row_ += exact_text(value);
  }
  row_ += ',';
  return *this;
}

CsvWriter& CsvWriter::flag(bool value) {
  row_ += value ? "true," : "false,";
  return *this;
}

CsvWriter& CsvWriter::point(Vec3 value) { return number(value.x).number(value.y).number(value.z); }

void CsvWriter::end_row() {
  if (!row_.empty()) {
    row_.pop_back();
  }
  row_ += '\n';
  *out_ << row_;
  row_.clear();
}

}  // namespace tntaim
