#include "base/arithmetic.hpp"

#include <algorithm>
#include <bit>

namespace tntaim {
namespace {

constexpr unsigned fraction_bits = 52;
constexpr std::uint64_t fraction_mask = (std::uint64_t{1} << fraction_bits) - 1;

std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }

}  // namespace

// Between two powers of two, doubles are evenly spaced, so each addition moves the sum by the same
// whole number of spaces. A tie is the exception, but only once: it leaves the sum even.
double add_repeatedly(double sum, double step, std::int64_t times) {
  while (times >= 3) {
    const std::uint64_t first = bits_of(sum);
    const std::uint64_t second = bits_of(sum += step);
    const std::uint64_t third = bits_of(sum += step);
    times -= 2;
    if (third == second) {
      return sum;
    }
    if ((((first ^ second) | (second ^ third)) >> fraction_bits) != 0) {
      continue;
    }
    const auto stride = static_cast<std::int64_t>(third - second);
    const auto fraction = static_cast<std::int64_t>(third & fraction_mask);
    const std::int64_t room =
        stride > 0 ? static_cast<std::int64_t>(fraction_mask) - fraction : fraction - 1;
    // Both are below 2^52, so the quotient cannot round up to the next whole number.
    const auto fit = static_cast<std::int64_t>(static_cast<double>(room) /
                                               std::abs(static_cast<double>(stride)));
    const std::int64_t taken = std::clamp<std::int64_t>(fit, 0, times);
    sum = std::bit_cast<double>(third + static_cast<std::uint64_t>(taken * stride));
    times -= taken;
  }
  for (; times > 0; --times) {
    sum += step;
  }
  return sum;
}

Vec3 add_repeatedly(Vec3 sum, Vec3 step, std::int64_t times) {
  // The first binades are too short to be worth a division, and three plain sums overlap in time.
  constexpr std::int64_t plain_start = 32;
  constexpr std::int64_t plain_whole = 96;
  for (std::int64_t left = times <= plain_whole ? times : plain_start; left > 0; --left, --times) {
    sum = sum + step;
  }
  return {add_repeatedly(sum.x, step.x, times), add_repeatedly(sum.y, step.y, times),
          add_repeatedly(sum.z, step.z, times)};
}

}  // namespace tntaim
