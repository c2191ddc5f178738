/// Tables for people, in aligned columns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace tntaim {

enum class Align : std::uint8_t { left, right };

struct TextColumn {
  std::string heading;
  Align align = Align::right;
};

using TextRow = std::vector<std::string>;

/// Asks for each row twice, to measure and to print, so that a long table is never held whole.
/// A column in which every cell is empty is left out.
void write_table(std::ostream& out, const std::vector<TextColumn>& columns, std::size_t rows,
                 const std::function<TextRow(std::size_t)>& row_at);

}  // namespace tntaim
