#include "io/report/models/number_table.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/models/lines.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

/// In order of trust: a file with semicolons may have decimal commas as well.
constexpr std::string_view separators = "\t;|, ";
constexpr std::size_t max_columns = 64;
constexpr std::size_t max_rows = limits::ticks + 1;
constexpr std::size_t max_title_lines = 100;

/// Without the empty cells at the end. A comment has none.
std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      quoted = !quoted;
    } else if (letter != separator || quoted) {
      cells.back() += letter;
    } else if (cells.size() == max_columns) {
      break;
    } else if (separator != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) {
    cell = std::string(trimmed(cell));
  }
  while (!cells.empty() && (cells.back().empty() || comment_at(cells.front()) == 0)) {
    cells.pop_back();
  }
  return cells;
}

std::string heading_of(std::string_view cell) {
  return lower_case(trimmed(cell.substr(0, cell.find_first_of("(["))));
}

std::optional<double> number_of(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return try_number(cell);
}

/// 1,234 may be a thousand, or one and a bit.
bool may_group_thousands(std::string_view cell, char mark) {
  cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
  const std::size_t at = cell.find(mark);
  return at >= 1 && at <= 3 && !cell.starts_with('0') && cell.size() == at + 4;
}

bool is_number(const std::string& cell) { return number_of(cell).has_value(); }

}  // namespace

std::size_t comment_at(std::string_view line) {
  constexpr auto errors = std::to_array<std::string_view>(
      {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"});
  const std::size_t at = line.find('#');
  const auto is_there = [&](std::string_view error) { return line.substr(at).starts_with(error); };
  return at == std::string_view::npos || std::ranges::any_of(errors, is_there)
             ? std::string_view::npos
             : at;
}

NumberTable::NumberTable(std::string_view bytes, std::span<const std::string_view> known) {
  const std::string text = ascii_folded(decode_text(bytes));
  const auto is_known = [&](const std::string& cell) {
    return std::ranges::find(known, heading_of(cell)) != known.end();
  };

  // The first line that is a header, or else the first that is all numbers.
  std::size_t first_row = 0;
  for_each_line(text, [&](std::size_t number, std::string_view line) {
    for (const char separator : separators) {
      const auto cells = cells_of(line, separator);
      const auto named = static_cast<std::size_t>(std::ranges::count_if(cells, is_known));
      // A title may mention x and y, so between spaces every word must be a heading.
      if (named >= 2 && (separator != ' ' || named == cells.size())) {
        std::ranges::transform(cells, std::back_inserter(headings_), heading_of);
        separator_ = separator;
        first_row = number + 1;
        return false;
      }
      if (first_row == 0 && cells.size() >= 2 && std::ranges::all_of(cells, is_number)) {
        separator_ = separator;
        first_row = number;
      }
    }
    return number < max_title_lines;
  });

  for_each_line(text, [&](std::size_t number, std::string_view line) {
    auto cells = cells_of(line, separator_);
    const bool is_units = number == first_row && std::ranges::none_of(cells, is_number);
    if (number >= first_row && !cells.empty() && !is_units) {
      rows_.push_back({number, std::move(cells)});
      if (rows_.size() > max_rows) {
        fail(max_rows, "too_many_rows", "A table may have one row for each of 100,000 ticks.");
      }
      if (has_header() && rows_.back().cells.size() > headings_.size()) {
        fail(rows_.size() - 1, "too_many_cells",
             "This row has more cells than the header. Write decimals with a point.");
      }
    }
    return true;
  });
  if (first_row == 0 || rows_.empty()) {
    refuse("no_rows", "There are no rows of numbers. Give a CSV file with a header and rows.");
  }
  thousands_mark_ = has_decimal_commas() ? '.' : ',';
}

bool NumberTable::has_decimal_commas() const {
  bool has_points = false;
  for (const Row& row : rows_) {
    for (const std::string& cell : row.cells) {
      if (cell.find(',') != std::string::npos && is_number(cell) &&
          !may_group_thousands(cell, ',')) {
        return true;
      }
      has_points = has_points || cell.find('.') != std::string::npos;
    }
  }
  return separator_ == ';' && !has_points;
}

std::optional<std::size_t> NumberTable::column(
    std::initializer_list<std::string_view> headings) const {
  for (const std::string_view heading : headings) {
    if (std::ranges::count(headings_, heading) > 1) {
      refuse("repeated_column", "Two columns are headed {heading}. Rename or remove one.",
             {{"heading", std::string(heading)}});
    }
    if (const auto found = std::ranges::find(headings_, heading); found != headings_.end()) {
      return static_cast<std::size_t>(found - headings_.begin());
    }
  }
  return std::nullopt;
}

std::optional<double> NumberTable::find(std::size_t row, std::optional<std::size_t> column) const {
  if (!column || *column >= width(row) || rows_[row].cells[*column].empty()) {
    return std::nullopt;
  }
  const std::string& cell = rows_[row].cells[*column];
  const auto number = number_of(cell);
  if (!number || may_group_thousands(cell, thousands_mark_)) {
    throw InputError(
        at_line(diagnostic("bad_cell", "\"{value}\" is not clearly a number. Write it like 1234.5.",
                           {{"value", excerpt(cell)}}),
                rows_[row].line));
  }
  return number;
}

double NumberTable::at(std::size_t row, std::size_t column) const {
  const auto number = find(row, column);
  if (!number) {
    fail(row, "empty_cell", "A number is missing from this row. Fill it in, or remove the row.");
  }
  return *number;
}

void NumberTable::fail(std::size_t row, std::string_view code, std::string_view message) const {
  throw InputError(at_line(diagnostic(code, message), rows_[row].line));
}

}  // namespace tntaim
