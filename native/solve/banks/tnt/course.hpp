/// TNT slides, lands and stops, each axis by itself. So among boxes its launch velocities fall into
/// boxes too, within each of which it meets the same things in the same ticks, and where it is on
/// an axis is linear in its launch speed on that axis. Such a box is a course.
#pragma once

#include "solve/banks/interval.hpp"

namespace tntaim {

/// offset + factor * launch speed. The factor is never negative.
struct Line {
  Interval offset{0, 0};
  double factor = 0;

  [[nodiscard]] Interval at(Interval launch) const { return offset + (launch * factor); }
  [[nodiscard]] bool is_zero() const { return factor == 0 && offset.most_size() == 0; }
  /// Of those launch speeds, the ones that may put it within `allowed`.
  [[nodiscard]] Interval reaching(Interval allowed, Interval launch) const {
    if (factor > 0) {
      return common(launch, (allowed - offset) * (1 / factor));
    }
    return offset.meets(allowed) ? launch : Interval{never, -never};
  }
};

constexpr Line operator+(const Line& a, const Line& b) {
  return {a.offset + b.offset, a.factor + b.factor};
}
constexpr Line operator*(const Line& line, double scale) {
  return {line.offset * scale, line.factor * scale};
}

/// The payload's feet on one axis.
struct Place {
  Line line;
  /// Also what the line cannot tell: that it has not passed a face.
  Interval range;
};

struct CourseAxis {
  Interval launch;
  Line speed;
  /// Of the latest tick: the wanted move, and the places before and after it.
  Line way{};
  Place start{};
  Place end;
  bool is_stopped = false;

  /// False if no launch speed is left.
  bool keep_launch(Interval allowed) {
    launch = common(launch, allowed);
    if (launch.is_empty()) {
      return false;
    }
    start.range = common(start.range, start.line.at(launch));
    end.range = common(end.range, end.line.at(launch));
    return !start.range.is_empty() && !end.range.is_empty();
  }
  bool keep(Place CourseAxis::* place, Interval allowed) {
    Place& kept = this->*place;
    kept.range = common(kept.range, allowed);
    return !kept.range.is_empty() && keep_launch(kept.line.reaching(kept.range, launch));
  }
};

struct Course {
  enum class Order : std::uint8_t { either, x_first, z_first };

  std::array<CourseAxis, 3> axes;
  std::uint32_t bank_case = 0;
  int ticks_left = 0;
  /// It met what is not followed, so only the most that it can still travel is known.
  bool is_lost = false;
  Stuck stuck = Stuck::no;
  bool grounded = false;
  /// At most.
  double fallen = 0;
  /// How often it was split into two that have the same launch velocities.
  int doubts = 0;
  bool may_be_in_solid = false;

  // What else its launch velocities must meet, which is no box.
  /// Of the level legs of its moves.
  Order order = Order::either;
  /// The move in which the game overlooked an obstacle, since it could not count the cells.
  std::optional<std::array<Line, 3>> overflow{};
};

}  // namespace tntaim
