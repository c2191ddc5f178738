#pragma once

#include <algorithm>
#include <cmath>

#include "solve/outcome.hpp"

namespace tntaim {

/// Both ends are included.
struct Interval {
  double low = -never;
  double high = never;

  [[nodiscard]] bool is_empty() const { return low > high; }
  [[nodiscard]] bool meets(Interval other) const { return low <= other.high && high >= other.low; }
  [[nodiscard]] bool lies_in(Interval other) const {
    return low >= other.low && high <= other.high;
  }
  [[nodiscard]] double distance_to(double value) const {
    return std::max({low - value, value - high, 0.0});
  }
  [[nodiscard]] double least_size() const { return distance_to(0); }
  [[nodiscard]] double most_size() const { return std::max(-low, high); }
  [[nodiscard]] double middle() const { return (low + high) / 2; }
};

constexpr Interval operator+(Interval a, Interval b) { return {a.low + b.low, a.high + b.high}; }
constexpr Interval operator-(Interval a, Interval b) { return {a.low - b.high, a.high - b.low}; }
/// `scale` must not be negative.
constexpr Interval operator*(Interval a, double scale) { return {a.low * scale, a.high * scale}; }

constexpr Interval around(double middle, double by = 0) { return {middle - by, middle + by}; }
constexpr Interval grown(Interval a, double by) { return {a.low - by, a.high + by}; }
constexpr Interval common(Interval a, Interval b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}
constexpr Interval enclosing(Interval a, Interval b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}
constexpr Interval extent(const Box& box, int axis) { return {box.lo[axis], box.hi[axis]}; }

// On each axis by itself.
constexpr Vec3 scaled(Vec3 a, Vec3 by) { return {a.x * by.x, a.y * by.y, a.z * by.z}; }
inline Vec3 sizes(Vec3 a) { return {std::abs(a.x), std::abs(a.y), std::abs(a.z)}; }

inline double norm(Vec3 a) { return std::sqrt(dot(a, a)); }
constexpr Vec3 unit_along(int axis) {
  Vec3 unit;
  unit[axis] = 1;
  return unit;
}

}  // namespace tntaim
