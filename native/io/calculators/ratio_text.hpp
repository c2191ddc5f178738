/// The text of a factions ratio, as players write it: "hammer  Amount: 458  Tick: 10".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/import.hpp"

namespace tntaim::imports {

struct RatioLine {
  std::size_t number = 0;
  /// Fit for a group: in lower case, with hyphens for spaces, and unlike the others.
  std::string name{};
  std::optional<int> amount{};
  /// The fraction orders groups within a tick.
  std::optional<double> tick{};
  /// If the line itself says what it counts.
  std::optional<TickUnit> unit{};
};

std::vector<RatioLine> read_ratio_lines(std::string_view text, std::vector<Diagnostic>& warnings);

}  // namespace tntaim::imports
