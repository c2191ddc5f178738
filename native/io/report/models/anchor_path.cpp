#include <array>
#include <cmath>

#include "base/text.hpp"
#include "io/report/models/number_table.hpp"
#include "io/report/models/tether_files.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::tether {

std::vector<Waypoint> read_anchor_path(std::string_view bytes) {
  constexpr std::array<std::string_view, 6> headings{"tick", "ticks",    "x",
                                                     "y",    "anchor_x", "anchor_y"};
  const NumberTable table(bytes, headings);
  auto tick_column = table.column({"tick", "ticks"});
  auto x_column = table.column({"anchor_x", "x"});
  auto y_column = table.column({"anchor_y", "y"});
  if (const std::size_t width = table.width(0); !table.has_header() && width <= 3) {
    tick_column = width == 3 ? std::optional<std::size_t>(0) : std::nullopt;
    x_column = width - 2;
    y_column = width - 1;
  }
  if (!x_column || !y_column) {
    refuse("no_anchor_columns", "The columns are unclear. Head them tick, x and y.");
  }

  std::vector<Waypoint> path;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!table.has_header() && table.width(row) != table.width(0)) {
      table.fail(row, "uneven_rows", "Give this row as many cells as the first.");
    }
    const double tick = tick_column ? table.at(row, *tick_column) : static_cast<double>(row + 1);
    const int earliest = path.empty() ? 0 : path.back().tick + 1;
    if (tick < earliest || tick > limits::ticks || tick != std::floor(tick)) {
      table.fail(row, "bad_anchor_tick",
                 "Ticks must be whole, from 0 to 100,000, and each later than the one before.");
    }
    path.push_back({static_cast<int>(tick), {table.at(row, *x_column), table.at(row, *y_column)}});
  }
  return path;
}

}  // namespace tntaim::tether
