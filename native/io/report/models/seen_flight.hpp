/// One entity's flight as the game or a trace shows it, in the world's coordinates and with no word
/// of when it was pushed.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/report/models/number_table.hpp"
#include "io/report/models/observations.hpp"
#include "tntaim/geometry.hpp"

namespace tntaim::formula {

struct SeenState {
  int tick = 0;
  std::optional<Vec3> position{};
  std::optional<Vec3> velocity{};
};

struct SeenFlight {
  /// Never empty, and in ascending order of tick.
  std::vector<SeenState> states{};
  std::vector<Diagnostic> warnings{};
};

/// Lines of /data get, whose first is tick 0. Absent if there are none.
std::optional<SeenFlight> read_pasted_flight(std::string_view text);
SeenFlight furthest_traced_flight(const NumberTable& table);

/// From the tick before the push on. Without `push_tick`, the push is the last sudden gain of
/// speed.
Measurements measurements_of(const SeenFlight& flight, std::optional<int> push_tick);

}  // namespace tntaim::formula
