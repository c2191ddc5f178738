/// Columns of numbers, as a spreadsheet or a person saves them.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tntaim {

/// Where a `#` starts a comment, or `npos`. A spreadsheet's error, such as #N/A, is none.
std::size_t comment_at(std::string_view line);

/// Takes commas, semicolons, tabs or spaces between cells; quotes; decimal commas; and titles,
/// comments, a row of units and empty rows. Errors name the line.
class NumberTable {
 public:
  /// The header is the first row with two of the `known` headings, which are in lower case. A
  /// heading matches in any case, and without a unit in brackets.
  NumberTable(std::string_view bytes, std::span<const std::string_view> known);

  [[nodiscard]] bool has_header() const { return !headings_.empty(); }
  /// The first column with one of these headings.
  [[nodiscard]] std::optional<std::size_t> column(
      std::initializer_list<std::string_view> headings) const;

  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] std::size_t width(std::size_t row) const { return rows_[row].cells.size(); }
  /// Absent if the column is, or if the cell is empty.
  [[nodiscard]] std::optional<double> find(std::size_t row,
                                           std::optional<std::size_t> column) const;
  [[nodiscard]] double at(std::size_t row, std::size_t column) const;

  /// Throws `InputError` at that row's line.
  [[noreturn]] void fail(std::size_t row, std::string_view code, std::string_view message) const;

 private:
  struct Row {
    std::size_t line;
    std::vector<std::string> cells;
  };

  [[nodiscard]] bool has_decimal_commas() const;

  std::vector<std::string> headings_;
  std::vector<Row> rows_;
  char separator_ = ',';
  char thousands_mark_ = ',';
};

}  // namespace tntaim
