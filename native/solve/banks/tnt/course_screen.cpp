#include "solve/banks/tnt/course_screen.hpp"

namespace tntaim {
namespace {

/// The lines hold all of the flight already.
constexpr Moment at_end{1, 0};

/// What `radius` leaves for the other axes.
double rest_of(double radius, double used) {
  return std::sqrt(std::max(0.0, (radius - used) * (radius + used))) + (radius * 1e-7);
}

}  // namespace

CourseScreen::CourseScreen(const Rules& rules, const Ranking& ranking, const PushSum& sum,
                           const Course& course, const Leeway& leeway)
    : rules_(rules),
      ranking_(ranking),
      sum_(sum),
      course_(course),
      leeway_(leeway),
      linear_(linear_part()),
      miss_(sum.scaled_by(linear_.factors), linear_.way, linear_.measured) {}

CourseScreen::Linear CourseScreen::linear_part() const {
  Linear linear;
  for (int axis = 0; axis < 3; ++axis) {
    const CourseAxis& along = course_.axes[axis];
    const bool stays =
        course_.ticks_left == 0 || (axis != 1 && along.speed.is_zero() && !leeway_.has_currents);
    if (stays && along.end.line.factor > 0 && !(axis == 1 && ranking_.aim.any_height)) {
      const Interval offset = along.end.line.offset;
      linear.measured[axis] = 1;
      linear.factors[axis] = along.end.line.factor;
      linear.way[axis] = ranking_.aim.point[axis] - offset.middle();
      linear.slack[axis] = ((offset.high - offset.low) / 2) + 1e-6 + (epsilon * course_.ticks_left);
    }
  }
  return linear;
}

/// The course's launch speeds that may end within `radius` of the target on that axis.
Interval CourseScreen::launch_toward(int axis, double radius) const {
  const CourseAxis& along = course_.axes[axis];
  Interval wanted = around(ranking_.aim.point[axis], radius);
  if (axis == 1) {
    wanted = common(ranking_.aim.any_height ? Interval{} : wanted, {ranking_.lowest_y(), never});
  }
  if (course_.ticks_left == 0) {
    return along.end.line.reaching(grown(wanted, 1e-6), along.launch);
  }
  if (axis == 1) {
    return along.launch;
  }
  // A lost course ends between where it is and where it would fly to.
  const double drift = leeway_.has_currents ? leeway_.forms->drift(course_.ticks_left) : 0;
  wanted = grown(wanted, drift + 0.02);
  const Line near = along.end.line;
  const Line far = near + (along.speed * leeway_.forms->after(course_.ticks_left).carry);
  const auto either = [&](Interval allowed) {
    const Interval stopped = near.reaching(allowed, along.launch);
    const Interval flown = far.reaching(allowed, along.launch);
    return stopped.is_empty() ? flown : (flown.is_empty() ? stopped : enclosing(stopped, flown));
  };
  return common(either({wanted.low, never}), either({-never, wanted.high}));
}

std::array<Interval, 3> CourseScreen::launch_of(const Region& region, Vec3 rounding) const {
  std::array<Interval, 3> launch;
  for (int axis = 0; axis < 3; ++axis) {
    launch[axis] = common(grown(sum_.along(unit_along(axis), region), rounding[axis]),
                          course_.axes[axis].launch);
  }
  return launch;
}

std::pair<double, double> CourseScreen::least_offsets(const std::array<Interval, 3>& launch) const {
  Vec3 offset;
  for (int axis = 0; axis < 3; ++axis) {
    if (axis != 1 || !ranking_.aim.any_height) {
      offset[axis] =
          leeway_.end_of(course_, axis, launch[axis]).distance_to(ranking_.aim.point[axis]);
    }
  }
  const Vec3 linear = scaled(offset, linear_.measured);
  return {norm(linear), norm(offset - linear)};
}

bool CourseScreen::narrow(Region& region, double radius) const {
  const Vec3 rounding = rounding_of(region);
  for (int axis = 0; axis < 3; ++axis) {
    const Interval launch = launch_toward(axis, radius);
    if (launch.is_empty() || !sum_.keep(unit_along(axis), grown(launch, rounding[axis]), region)) {
      return false;
    }
  }
  const std::array<Interval, 3> launch = launch_of(region, rounding);
  if (std::ranges::any_of(launch, &Interval::is_empty) || !may_take(course_, launch, rules_)) {
    return false;
  }
  const auto [by_axis, apart] = least_offsets(launch);
  if (apart > radius) {
    return false;
  }
  const double linear =
      std::max(by_axis, miss_.narrow(region, {at_end, at_end}, rest_of(radius, apart),
                                     linear_.slack + scaled(rounding, linear_.factors)));
  region.bound = std::max(region.bound, norm({linear, apart, 0}) * (1 - 1e-14));
  return region.bound <= radius;
}

bool CourseScreen::divide(const Region& region, double radius, std::vector<Region>& parts) const {
  std::optional<std::size_t> bank = miss_.widest(region).bank;
  if (!bank) {
    return false;
  }
  const Vec3 rounding = rounding_of(region);
  const double slack = norm(linear_.slack + scaled(rounding, linear_.factors));
  const double apart = least_offsets(launch_of(region, rounding)).second;
  if (miss_.list(region, at_end, rest_of(radius, apart) + slack, parts)) {
    return true;
  }
  // With an axis that is not linear, what sets the launch apart matters as much.
  if (linear_.measured.x == 0 || linear_.measured.z == 0 || miss_.widest(region).width == 0) {
    double widest = -1;
    for (std::size_t each = 0; each < sum_.banks(); ++each) {
      const double width = norm(sum_.push(each)) * (region.most[each] - region.least[each]);
      if (region.most[each] > region.least[each] && width > widest) {
        widest = width;
        bank = each;
      }
    }
  }
  miss_.halve(region, *bank, parts);
  return true;
}

}  // namespace tntaim
