/// The game's walk through the cells that a segment crosses.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/arithmetic.hpp"
#include "tntaim/geometry.hpp"

namespace tntaim {

/// Ties go to Z, then Y, then X.
constexpr int soonest_axis(Vec3 times) {
  if (times.x < times.y) {
    return times.x < times.z ? 0 : 2;
  }
  return times.y < times.z ? 1 : 2;
}

class GridWalk {
 public:
  GridWalk(Vec3 start, Vec3 way) : cell_(cell_at(start)) {
    for (int axis = 0; axis < 3; ++axis) {
      step_[axis] = (way[axis] > 0 ? 1 : 0) - (way[axis] < 0 ? 1 : 0);
      pitch_[axis] =
          step_[axis] == 0 ? std::numeric_limits<double>::max() : step_[axis] / way[axis];
      const double fraction = start[axis] - std::floor(start[axis]);
      next_[axis] = pitch_[axis] * (step_[axis] > 0 ? 1 - fraction : fraction);
    }
  }

  [[nodiscard]] Cell cell() const { return cell_; }

  /// False at the segment's end.
  bool advance() {
    if (!(next_.x <= 1 || next_.y <= 1 || next_.z <= 1)) {
      return false;
    }
    axis_ = soonest_axis(next_);
    cell_[axis_] += step_[axis_];
    next_[axis_] += pitch_[axis_];
    return true;
  }

  /// The share of the way at which the next step is taken.
  [[nodiscard]] double share() const { return next_[soonest_axis(next_)]; }

  /// Takes every step before that share at once, with the same rounding.
  void skip_to(double until) {
    for (int axis = 0; axis < 3; ++axis) {
      // Rounding cannot add up to a step in a way as long as the world.
      const int steps = std::max(0, floor_to_int((until - next_[axis]) / pitch_[axis]) - 1);
      next_[axis] = add_repeatedly(next_[axis], pitch_[axis], steps);
      cell_[axis] += step_[axis] * steps;
      for (; step_[axis] != 0 && next_[axis] < until; next_[axis] += pitch_[axis]) {
        cell_[axis] += step_[axis];
      }
    }
  }

  /// Whether the last step went beyond those cells for good.
  [[nodiscard]] bool has_left(const CellRange& cells) const {
    return (step_[axis_] > 0 && cell_[axis_] > cells.to[axis_]) ||
           (step_[axis_] < 0 && cell_[axis_] < cells.from[axis_]);
  }

 private:
  Cell cell_;
  Cell step_;
  Vec3 pitch_;
  Vec3 next_;
  int axis_ = 0;
};

}  // namespace tntaim
