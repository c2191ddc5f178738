#include "physics/motion/kick.hpp"

#include <cmath>
#include <numbers>

#include "base/arithmetic.hpp"

namespace tntaim {
namespace {

struct Turn {
  double sine;
  double cosine;
};

/// Within a rounding or two of the true values, and, unlike the C library's, the same everywhere.
Turn turn_of(double angle) {
  // A quarter turn in two parts; the first has few enough bits for its multiples to be exact.
  constexpr double quarter_high = 0x1.921fb54p+0;
  constexpr double quarter_low = 0x1.10b4611a62633p-30;
  const double quarters = std::floor((angle / quarter_high) + 0.5);
  const double rest = (angle - (quarters * quarter_high)) - (quarters * quarter_low);
  const double square = rest * rest;
  double sine = 1;
  double cosine = 1;
  for (int power = 18; power >= 4; power -= 2) {
    sine = 1 - (sine * (square / (power * (power + 1))));
    cosine = 1 - (cosine * (square / (power * (power - 1))));
  }
  sine = rest - (rest * (sine * (square / 6)));
  cosine = 1 - (cosine * (square / 2));
  switch (static_cast<unsigned>(floor_to_int(quarters)) & 3U) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

}  // namespace

Vec3 kicked_hop(double u, const Rules& rules) {
  if (!rules.sideways_kick) {
    return priming_hop;
  }
  if (rules.float_kick) {
    const Turn turn = turn_of(as_float((u * std::numbers::pi) * 2));
    return {-static_cast<float>(turn.sine) * 0.02F, priming_hop.y,
            -static_cast<float>(turn.cosine) * 0.02F};
  }
  const Turn turn = turn_of(u * 6.2831854820251465);
  return {-turn.sine * 0.02, priming_hop.y, -turn.cosine * 0.02};
}

Vec3 lit_tnt_feet(const Rules& rules, Cell cell) {
  const auto middle = [&](std::int32_t low) {
    return rules.lit_tnt_centre_is_float ? double{static_cast<float>(low) + 0.5F} : low + 0.5;
  };
  return {middle(cell.x), cell.y + rules.lit_tnt_lift, middle(cell.z)};
}

}  // namespace tntaim
