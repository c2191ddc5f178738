/// After k free ticks, what left at velocity v is at start + v * carry(k) - (0, drop(k), 0), but
/// for rounding.
#pragma once

#include <array>

#include "tntaim/rules.hpp"
#include "tntaim/scene.hpp"

namespace tntaim {

struct Moment {
  double carry = 0;
  double drop = 0;
};

class FlightForms {
 public:
  FlightForms(const Rules& rules, EntityKind kind);

  [[nodiscard]] Moment after(int ticks) const {
    return ticks < std::ssize(early_) ? early_[static_cast<std::size_t>(ticks)] : computed(ticks);
  }
  /// How far currents can take TNT along one axis in so many ticks.
  [[nodiscard]] double drift(int ticks) const {
    return strongest_current_ * (ticks - after(ticks).carry) / (1 - drag_);
  }

 private:
  [[nodiscard]] Moment computed(int ticks) const;
  [[nodiscard]] Moment from_sums(double sum, double sum_of_sums) const;

  double drag_;
  double gravity_;
  double strongest_current_;
  /// Whether drag, or gravity, acts before the move within a tick.
  bool drag_first_;
  bool gravity_first_;
  std::array<Moment, 128> early_{};
};

}  // namespace tntaim
