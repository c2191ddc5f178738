/// Writes CSV, row by row.
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <string_view>

#include "tntaim/geometry.hpp"

namespace tntaim {

class CsvWriter {
 public:
  explicit CsvWriter(std::ostream& out) : out_(&out) {}

  /// Text that a spreadsheet would run as a formula gets an apostrophe in front.
  CsvWriter& text(std::string_view value);
  CsvWriter& texts(std::initializer_list<std::string_view> values);
  /// Reads back exactly. The cell is empty if the number is not finite.
  CsvWriter& number(double value);
  CsvWriter& flag(bool value);
  /// Three cells.
  CsvWriter& point(Vec3 value);
  void end_row();

 private:
  std::ostream* out_;
  /// Each cell is followed by a comma.
  std::string row_;
};

}  // namespace tntaim
