#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <random>

#include "base/arithmetic.hpp"

namespace tntaim {
namespace {

double one_by_one(double sum, double step, int times) {
  for (int i = 0; i < times; ++i) {
    sum += step;
  }
  return sum;
}

TEST_CASE("repeated pushes sum as they do one by one, which is not count times push") {
  CHECK(add_repeatedly(0.0, 0.1, 1'000'000) == one_by_one(0, 0.1, 1'000'000));
  CHECK(add_repeatedly(0.0, 0.1, 1'000'000) != 0.1 * 1'000'000);

  std::mt19937_64 bits(1);
  // Short mantissas make exact ties, and opposite signs carry the sum through zero.
  const auto number = [&](int widest_exponent) {
    const auto mantissa = static_cast<double>(bits() >> (11 + (bits() % 52)));
    const int exponent = static_cast<int>(bits() % static_cast<unsigned>(widest_exponent));
    return std::ldexp(bits() % 2 == 0 ? mantissa : -mantissa, -exponent);
  };
  for (int trial = 0; trial < 20'000; ++trial) {
    const double sum = number(50);
    const double step = number(70);
    const auto times = static_cast<int>(bits() % 3000);
    if (add_repeatedly(sum, step, times) != one_by_one(sum, step, times)) {
      FAIL("trial " << trial);
    }
  }
}

TEST_CASE("a push of one and a half spaces ties, and rounds to even each time") {
  constexpr double space = 0x1p-52;
  CHECK(add_repeatedly(1 + space, 1.5 * space, 1001) == 1 + (2002 * space));
}

}  // namespace
}  // namespace tntaim
