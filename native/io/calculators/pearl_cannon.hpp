/// What all pearl calculators describe: banks of TNT, held in place, that burst around one pearl.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/calculators/readers.hpp"

namespace tntaim::imports {

struct Bank {
  /// Zero: as many as the engine takes.
  int max = 0;
  std::vector<int> switches{};
  /// The count that the other tool last showed.
  int last = 0;
};

/// One choice of the dial `mode`.
struct PearlShot {
  std::string name;
  std::string bits{};
  Vec3 pearl{};
  Vec3 motion{};
  /// The feet of each bank's TNT; if the cannon is `measured`, the push of one.
  Vec3 red{};
  Vec3 blue{};
};

struct PearlCannon {
  Bank red{};
  Bank blue{};
  Bank vertical{};
  std::optional<Vec3> vertical_position{};
  /// The first is the default.
  std::vector<PearlShot> shots{};
  bool measured = false;
};

/// Replaces the scene's groups and modes.
void set_pearl_cannon(const PearlCannon& cannon, Imported& imported);

/// What one TNT with its feet at `tnt` adds to the pearl's velocity.
Vec3 push_on_pearl(Vec3 pearl, Vec3 tnt, const Rules& rules);
/// The reverse. Absent if no TNT can give that push.
std::optional<Vec3> tnt_for_push(Vec3 pearl, Vec3 push, const Rules& rules);

}  // namespace tntaim::imports
