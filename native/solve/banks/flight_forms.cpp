#include "solve/banks/flight_forms.hpp"

#include <algorithm>
#include <cmath>

namespace tntaim {
namespace {

// Rounded up. What is nearly still gets at least the second, in any fluid.
constexpr double water_push = 0.0141;
constexpr double least_push = 0.0046;

}  // namespace

FlightForms::FlightForms(const Rules& rules, EntityKind kind)
    : drag_(kind == EntityKind::pearl ? rules.pearl_drag : rules.drag),
      gravity_(kind == EntityKind::pearl ? rules.pearl_gravity : rules.gravity),
      strongest_current_(water_push + std::max(rules.lava_push, least_push)),
      drag_first_(kind == EntityKind::pearl && rules.pearl_moves_after_drag),
      gravity_first_(kind != EntityKind::pearl || rules.pearl_moves_after_drag) {
  double sum = 0;
  double sum_of_sums = 0;
  for (std::size_t ticks = 1; ticks < early_.size(); ++ticks) {
    sum = (sum * drag_) + 1;
    sum_of_sums += sum;
    early_[ticks] = from_sums(sum, sum_of_sums);
  }
}

Moment FlightForms::from_sums(double sum, double sum_of_sums) const {
  const double scale = drag_first_ ? drag_ : 1;
  return {scale * sum, scale * gravity_ * (gravity_first_ ? sum_of_sums : sum_of_sums - sum)};
}

Moment FlightForms::computed(int ticks) const {
  const double sum = (1 - std::pow(drag_, ticks)) / (1 - drag_);
  return from_sums(sum, (ticks - (drag_ * sum)) / (1 - drag_));
}

}  // namespace tntaim
