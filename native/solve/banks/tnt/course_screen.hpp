#pragma once

#include "solve/banks/miss_bound.hpp"
#include "solve/banks/tnt/course_finder.hpp"

namespace tntaim {

/// Bounds the ends of the settings that take one course.
class CourseScreen final : public Screen {
 public:
  CourseScreen(const Rules& rules, const Ranking& ranking, const PushSum& sum, const Course& course,
               const Leeway& leeway);

  bool narrow(Region& region, double radius) const override;
  bool divide(const Region& region, double radius, std::vector<Region>& parts) const override;
  [[nodiscard]] bool has_spare_banks() const override { return miss_.has_spare_banks(); }

 private:
  /// The axes on which the end is a line in the launch speed, as `MissBound` takes them.
  struct Linear {
    Vec3 measured;
    Vec3 factors;
    Vec3 way;
    Vec3 slack;
  };

  [[nodiscard]] Linear linear_part() const;
  [[nodiscard]] Interval launch_toward(int axis, double radius) const;
  [[nodiscard]] std::array<Interval, 3> launch_of(const Region& region, Vec3 rounding) const;
  /// How far off it is on the linear axes, and on the others.
  [[nodiscard]] std::pair<double, double> least_offsets(
      const std::array<Interval, 3>& launch) const;
  [[nodiscard]] Vec3 rounding_of(const Region& region) const {
    return sum_.size(region) * sum_.rounding(region);
  }

  const Rules& rules_;
  const Ranking& ranking_;
  PushSum sum_;
  Course course_;
  Leeway leeway_;
  Linear linear_;
  MissBound miss_;
};

}  // namespace tntaim
