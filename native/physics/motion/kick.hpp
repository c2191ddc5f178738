/// The random part of lighting TNT.
#pragma once

#include <cstdint>

#include "base/hash.hpp"
#include "tntaim/rules.hpp"

namespace tntaim {

inline constexpr Vec3 priming_hop{0, 0.2F, 0};

/// For a uniform draw `u` in [0, 1).
Vec3 kicked_hop(double u, const Rules& rules);

/// One shot's draws. Each depends only on who asks, so adding a charge changes no other's kick.
struct Draws {
  std::uint64_t seed = 0;
  int shot = 0;

  [[nodiscard]] constexpr double of(int group, int index, int purpose = 0) const {
    return uniform(mix_int(mix_int(mix_int(mix_int(mix(0, seed), shot), group), index), purpose));
  }
};

/// Where the TNT of that block appears.
Vec3 lit_tnt_feet(const Rules& rules, Cell cell);
/// And that of a dispenser which faces that cell.
constexpr Vec3 dispensed_tnt_feet(const Rules& rules, Cell cell) {
  return corner_of(cell) + Vec3{0.5, rules.dispensed_tnt_lift, 0.5};
}

}  // namespace tntaim
