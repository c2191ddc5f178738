/// The files that go with a tether run. Errors and warnings name the line.
#pragma once

#include <string_view>
#include <vector>

#include "tntaim/models.hpp"

namespace tntaim::tether {

struct ConstantSetting {
  Multipliers multipliers{};
  std::vector<Diagnostic> warnings{};
};

/// The `[ConstantSetting]` section of an INI file in Shift JIS, UTF-8 or UTF-16, in any letter
/// case.
ConstantSetting read_constants(std::string_view bytes);

/// CSV with the columns tick, x and y; or x and y alone, one row for each tick from 1.
std::vector<Waypoint> read_anchor_path(std::string_view bytes);

}  // namespace tntaim::tether
