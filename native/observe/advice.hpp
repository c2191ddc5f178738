/// A real shot beside the setting that a solve advised.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tntaim/observed.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::observed {

template <typename Value>
struct Difference {
  std::string group;
  EntityKind entity = EntityKind::tnt;
  Value real{};
  Value advised{};
};

struct Miss {
  /// Of the payload, as in `Solution`.
  Vec3 position{};
  double distance = 0;
  GunnerOffset gunner{};
  /// False if it was still in flight when the recording ended.
  bool ended = true;
};

/// Each list has only the groups that differ.
struct AdviceCheck {
  std::vector<Difference<int>> counts{};
  /// Real ticks are shifted so that the first charge has its advised one.
  std::vector<Difference<int>> ticks{};
  /// The first payload, and groups that stood elsewhere in relation to it.
  std::vector<Difference<Vec3>> places{};
  /// Absent if no payload was seen.
  std::optional<Miss> miss{};
};

/// Matches the shot fired nearest to `builder` with the groups of `setting`.
AdviceCheck check_advice(const Recording& recording, Vec3 builder, const Cannon& cannon,
                         const Setting& setting, const Target& target, const Control& control = {});

}  // namespace tntaim::observed
