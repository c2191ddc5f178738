/// A user's measurements of a shot.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "tntaim/models.hpp"

namespace tntaim::formula {

struct Observation {
  double ticks = 0;
  std::optional<double> r{};
  std::optional<double> y{};
  std::optional<double> vr{};
  std::optional<double> vy{};
};

/// One of the four things that the forms give.
struct Quantity {
  std::string_view name;
  std::string_view unit;
  double State::* computed;
  std::optional<double> Observation::* observed;
};

inline constexpr std::array<Quantity, 4> quantities{{
    {"r", "blocks", &State::r, &Observation::r},
    {"y", "blocks", &State::y, &Observation::y},
    {"vr", "blocks/tick", &State::vr, &Observation::vr},
    {"vy", "blocks/tick", &State::vy, &Observation::vy},
}};

struct Measurements {
  std::vector<Observation> rows{};
  /// As far as they tell it.
  std::optional<double> v0r{};
  std::optional<double> v0y{};
  /// What was taken for granted.
  std::vector<Diagnostic> warnings{};
};

/// Reads the CSV of a trace, pasted lines of /data get, or CSV with a column "tick" or "seconds"
/// and any of r, y, vr and vy; x and z may stand for r, and vx and vz for vr. `push_tick` is the
/// file's number for the tick of the push: if absent, it is found in the first two, and 1 in the
/// last. Rows before the tick ahead of it are left out, as is the velocity in that tick, which
/// lacks the push.
Measurements read_observations(std::string_view bytes, std::optional<int> push_tick = {});

}  // namespace tntaim::formula
