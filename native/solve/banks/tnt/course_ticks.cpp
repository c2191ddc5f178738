#include "solve/banks/tnt/course_ticks.hpp"

namespace tntaim {
namespace {

using Kind = BlockBox::Kind;
using Order = Course::Order;

constexpr auto start = &CourseAxis::start;
constexpr auto end = &CourseAxis::end;
constexpr Interval tiny{-epsilon, epsilon};
/// Powder snow carries what has fallen further.
constexpr double longest_soft_fall = 2.5;

double before(double value) { return std::nextafter(value, -never); }
double after(double value) { return std::nextafter(value, never); }

Interval passed(const CourseAxis& axis) { return enclosing(axis.start.range, axis.end.range); }

template <typename Holds>
bool on_all_axes(const Holds& holds) {
  return holds(1) && holds(0) && holds(2);
}

bool may_pass(const Course& course, const Box& box) {
  return on_all_axes([&](int axis) { return passed(course.axes[axis]).meets(extent(box, axis)); });
}

bool may_be_in(const Course& course, Place CourseAxis::* place, const Box& box) {
  return on_all_axes(
      [&](int axis) { return (course.axes[axis].*place).range.meets(extent(box, axis)); });
}

bool is_ground(const Zone& zone) { return zone.faces.hi.x == never; }

bool may_overflow(const std::array<Line, 3>& way, const std::array<Interval, 3>& launch) {
  // The entity's own cells, and one more on each side.
  constexpr double margin = 5;
  double cells = 1;
  for (int axis = 0; axis < 3; ++axis) {
    cells *= way[axis].at(launch[axis]).most_size() + margin;
  }
  return cells >= 0x1p31;
}

std::array<Interval, 3> launch_of(const Course& course) {
  return {course.axes[0].launch, course.axes[1].launch, course.axes[2].launch};
}

/// As it was when the tick began, but for what has been learned of its launch.
void lose(Course& course) {
  for (CourseAxis& axis : course.axes) {
    axis.end = axis.start;
  }
  course.is_lost = true;
  ++course.ticks_left;
}

/// Where the other axis is while the course moves along `axis`.
Place CourseAxis::* place_during(const Course& course, int axis, int other) {
  const bool is_done =
      other == 1 || (axis != 1 && (other == 2) == (course.order == Order::z_first));
  return is_done ? end : start;
}

}  // namespace

Zone::Zone(const BlockBox& block, const Rules& rules) : kind(block.kind) {
  const Box own = box_at(EntityKind::tnt, {});
  faces = {block.box.lo - own.hi, block.box.hi - own.lo};
  double depth = 0;
  if (kind == Kind::solid) {
    depth = rules.clipping == Clipping::exact ? 0 : epsilon;
  } else if (kind == Kind::cobweb || kind == Kind::powder_snow) {
    depth = rules.touch_shrink;
  }
  inner = grown(faces, -depth);
  for (int axis = 0; axis < 3 && !is_ground(*this); ++axis) {
    inner.lo[axis] = after(inner.lo[axis]);
    inner.hi[axis] = before(inner.hi[axis]);
  }
  inner.hi.y = is_ground(*this) ? before(inner.hi.y) : inner.hi.y;
}

bool may_take(const Course& course, const std::array<Interval, 3>& launch, const Rules& rules) {
  if (course.overflow && !may_overflow(*course.overflow, launch)) {
    return false;
  }
  // While both level axes move, they have had the same factors.
  const bool is_x_smaller =
      (course.order == Order::z_first) == (rules.axis_order == AxisOrder::larger_first);
  const Interval smaller = launch[is_x_smaller ? 0 : 2];
  const Interval larger = launch[is_x_smaller ? 2 : 0];
  return course.order == Order::either || smaller.least_size() <= larger.most_size() * (1 + 1e-9);
}

/// `act` returns false to drop the course. What it splits off is added afterwards.
template <typename Act>
void CourseTicks::for_each(std::vector<Course>& courses, const Act& act) {
  for (std::size_t i = courses.size(); i-- > 0;) {
    if (!courses[i].is_lost && !act(courses[i])) {
      courses[i] = courses.back();
      courses.pop_back();
    }
  }
  courses.insert(courses.end(), split_.begin(), split_.end());
  split_.clear();
}

/// Splits off the parts that are not within `allowed`. False if nothing else is left.
bool CourseTicks::carve(Course& course, int axis, Place CourseAxis::* place, Interval allowed) {
  const Interval range = (course.axes[axis].*place).range;
  const auto split_off = [&](Interval part) {
    if (CourseAxis kept = course.axes[axis]; kept.keep(place, part)) {
      split_.emplace_back(course).axes[axis] = kept;
    }
  };
  if (range.low < allowed.low) {
    split_off({-never, before(allowed.low)});
  }
  if (range.high > allowed.high) {
    split_off({after(allowed.high), never});
  }
  return range.lies_in(allowed) || course.axes[axis].keep(place, allowed);
}

bool CourseTicks::keep_ending_in(Course& course, const Box& box) {
  return on_all_axes([&](int axis) { return carve(course, axis, end, extent(box, axis)); });
}

/// The same for the parts whose whole move stays on one side of the box.
bool CourseTicks::keep_passing(Course& course, const Box& box) {
  const auto carve_side = [&](int axis, Interval clear, Interval reached) {
    CourseAxis& whole = course.axes[axis];
    if (CourseAxis away = whole; away.keep(start, clear) && away.keep(end, clear)) {
      split_.emplace_back(course).axes[axis] = away;
    }
    CourseAxis from = whole;
    CourseAxis to = whole;
    const bool starts_there = from.keep(start, reached);
    const bool ends_there = to.keep(end, reached);
    if (starts_there && ends_there) {
      whole.launch = enclosing(from.launch, to.launch);
      whole.start.range = enclosing(from.start.range, to.start.range);
      whole.end.range = enclosing(from.end.range, to.end.range);
    } else {
      whole = starts_there ? from : to;
    }
    return starts_there || ends_there;
  };
  return on_all_axes([&](int axis) {
    return carve_side(axis, {-never, before(box.lo[axis])}, {box.lo[axis], never}) &&
           carve_side(axis, {after(box.hi[axis]), never}, {-never, box.hi[axis]});
  });
}

void CourseTicks::begin_move(Course& course) const {
  const Vec3 scale = course.stuck == Stuck::no       ? Vec3{1, 1, 1}
                     : course.stuck == Stuck::cobweb ? Vec3{0.25, 0.05F, 0.25}
                                                     : Vec3{0.9F, 1.5, 0.9F};
  course.axes[1].speed.offset = course.axes[1].speed.offset - around(rules_.gravity);
  for (int i = 0; i < 3; ++i) {
    CourseAxis& axis = course.axes[i];
    axis.way = axis.speed * scale[i];
    axis.start = axis.end;
    axis.is_stopped = false;
    const double size = axis.way.at(axis.launch).most_size();
    if (size == 0) {
      axis.way = {};
      continue;
    }
    // The game may turn a tiny way into none; and it rounds, as these lines do.
    axis.way.offset = grown(
        axis.way.offset, (2 * epsilon) + (size * 1e-11) + (axis.start.range.most_size() * 1e-15));
    axis.end = {axis.start.line + axis.way, axis.start.range + axis.way.at(axis.launch)};
    axis.end.range = common(axis.end.range, axis.end.line.at(axis.launch));
  }
  course.grounded = false;
  --course.ticks_left;
}

void CourseTicks::lose_in_unfollowed(std::vector<Course>& courses) {
  for (const Zone* zone : near_) {
    for_each(courses, [&](Course& course) {
      const bool acts = zone->kind == Kind::other ||
                        (zone->kind == Kind::powder_snow && course.fallen > longest_soft_fall);
      if (acts && may_pass(course, zone->faces)) {
        if (!keep_passing(course, zone->faces)) {
          return false;
        }
        lose(course);
      } else if (zone->kind == Kind::solid && course.may_be_in_solid && !is_ground(*zone) &&
                 may_be_in(course, start, zone->inner)) {
        // The faces between its blocks would stop it.
        if (!on_all_axes(
                [&](int axis) { return carve(course, axis, start, extent(zone->inner, axis)); })) {
          return false;
        }
        lose(course);
      }
      return true;
    });
  }
  for (Course& course : courses) {
    course.may_be_in_solid = false;
  }
}

void CourseTicks::choose_order(std::vector<Course>& courses) {
  if (rules_.axis_order != AxisOrder::larger_first &&
      rules_.axis_order != AxisOrder::smaller_first) {
    return;
  }
  for_each(courses, [&](Course& course) {
    const auto is_in_the_way = [&](const Zone* zone) {
      return zone->kind == Kind::solid && !is_ground(*zone) &&
             course.axes[1].end.range.meets(extent(zone->inner, 1)) &&
             may_pass(course, zone->faces);
    };
    if (course.order != Order::either || course.axes[0].way.is_zero() ||
        course.axes[2].way.is_zero() || std::ranges::none_of(near_, is_in_the_way)) {
      return true;
    }
    course.order = Order::z_first;
    if (may_take(course, launch_of(course), rules_)) {
      split_.push_back(course);
    }
    course.order = Order::x_first;
    return may_take(course, launch_of(course), rules_);
  });
}

/// Splits off what does not run into that face, and stops the rest at it.
bool CourseTicks::meet(Course& course, const Zone& solid, int axis, bool forward) {
  const double face = forward ? solid.faces.lo[axis] : solid.faces.hi[axis];
  const Interval outside = forward ? Interval{-never, before(solid.inner.lo[axis])}
                                   : Interval{after(solid.inner.hi[axis]), never};
  const Interval beyond = forward ? Interval{face, never} : Interval{-never, face};
  const std::array others{(axis + 1) % 3, (axis + 2) % 3};
  CourseAxis& along = course.axes[axis];
  if (!along.start.range.meets(outside) || !along.end.range.meets(beyond) ||
      !std::ranges::all_of(others, [&](int other) {
        const Place& place = course.axes[other].*place_during(course, axis, other);
        return place.range.meets(extent(solid.inner, other));
      })) {
    return true;
  }
  for (const int other : others) {
    if (!carve(course, other, place_during(course, axis, other), extent(solid.inner, other))) {
      return false;
    }
  }
  if (!carve(course, axis, start, outside)) {
    return false;
  }
  // A wall that takes off less than 1e-5 holds the entity, but may leave it its speed.
  const double soft = axis == 1 ? 2 * epsilon : 1.1e-5;
  CourseAxis short_of = along;
  short_of.end = {{grown(along.end.line.offset, soft), along.end.line.factor},
                  grown(along.end.range, soft)};
  if (short_of.keep(end, outside)) {
    split_.emplace_back(course).axes[axis] = short_of;
  }
  if (!along.keep(end, beyond)) {
    return false;
  }
  const std::array way{course.axes[0].way, course.axes[1].way, course.axes[2].way};
  if (rules_.obstacle_search_overflows && may_overflow(way, launch_of(course))) {
    Course& overlooked = split_.emplace_back(course);
    overlooked.overflow = overlooked.overflow.value_or(way);
    overlooked.may_be_in_solid = true;
  }
  // Before 1.13 the least rounding puts an entity inside. There is none if both numbers are on one
  // side of zero, and the block's is a short binary fraction.
  const Box own = box_at(EntityKind::tnt, {});
  const double front = forward ? own.hi[axis] : own.lo[axis];
  const double plane = (face + front) * 1024;
  const Interval from = along.start.range + around(front);
  const bool may_round = rules_.clipping == Clipping::exact &&
                         (std::abs(plane - std::round(plane)) > 1e-6 ||
                          (plane > 0 ? from.low < 0 : plane < 0 && from.high > 0));
  const Interval stop = around(face, may_round ? 1e-8 : 0);
  course.may_be_in_solid = course.may_be_in_solid || may_round;
  along.end = {{stop}, stop};
  along.is_stopped = true;
  course.grounded = axis == 1 ? !forward : course.grounded;
  return true;
}

void CourseTicks::take_leg(std::vector<Course>& courses, int axis, bool is_last) {
  for (const bool forward : {false, true}) {
    const auto distance = [&](const Zone* zone) {
      return forward ? zone->faces.lo[axis] : -zone->faces.hi[axis];
    };
    std::ranges::sort(near_, {}, [&](const Zone* zone) { return std::pair(distance(zone), zone); });
    for (const Zone* zone : near_) {
      if (zone->kind != Kind::solid || distance(zone) == -never) {
        continue;
      }
      for_each(courses, [&](Course& course) {
        const CourseAxis& along = course.axes[axis];
        const Interval way = along.way.at(along.launch);
        const bool is_its_turn = axis != 0 || is_last == (course.order == Order::z_first);
        const bool moves = !along.is_stopped && (forward ? way.high > 0 : way.low < 0);
        return !is_its_turn || !moves || meet(course, *zone, axis, forward);
      });
    }
  }
}

/// A tiny way that the game turns into none counts as stopped, even in free air. Downward that is a
/// landing; along Z it lets some versions keep the speed along X at a wall.
void CourseTicks::snap_tiny_ways(std::vector<Course>& courses, int axis) {
  for_each(courses, [&](Course& course) {
    const CourseAxis& along = course.axes[axis];
    const bool matters = axis == 1 || course.axes[0].is_stopped;
    if (!matters || along.is_stopped || along.way.is_zero() ||
        !along.way.at(along.launch).meets(tiny)) {
      return true;
    }
    if (CourseAxis slow = along; slow.keep_launch(along.way.reaching(tiny, along.launch))) {
      Course& snapped = split_.emplace_back(course);
      slow.end = slow.start;
      slow.is_stopped = true;
      snapped.axes[axis] = slow;
      snapped.grounded = snapped.grounded || axis == 1;
    }
    return true;
  });
}

void CourseTicks::end_move(Course& course) const {
  auto& [x, y, z] = course.axes;
  std::array<Interval, 3> achieved;
  double least_square = 0;
  for (int i = 0; i < 3; ++i) {
    const CourseAxis& axis = course.axes[i];
    achieved[i] = axis.is_stopped ? axis.end.range - axis.start.range : axis.way.at(axis.launch);
    least_square += achieved[i].least_size() * achieved[i].least_size();
  }
  const bool may_be_dropped =
      least_square <= 1.1 * epsilon &&
      (rules_.tiny_moves == TinyMoves::dropped ||
       (rules_.tiny_moves != TinyMoves::kept && (x.is_stopped || y.is_stopped || z.is_stopped)));
  const bool keeps_x = rules_.wall_stop == WallStop::corner_keeps_x && z.is_stopped;
  for (int i = 0; i < 3; ++i) {
    CourseAxis& axis = course.axes[i];
    if (may_be_dropped) {
      constexpr double longest_dropped = 3.2e-4;
      const Interval undone = enclosing(common(achieved[i], around(0, longest_dropped)), around(0));
      axis.end = {{axis.end.line.offset - undone, axis.end.line.factor}, axis.end.range - undone};
    }
    const bool loses_speed = course.stuck != Stuck::no || (axis.is_stopped && !(i == 0 && keeps_x));
    const double friction = course.grounded ? rules_.ground_factor : 1;
    axis.speed = loses_speed ? Line{} : axis.speed * (rules_.drag * friction);
  }
  course.stuck = Stuck::no;
  course.fallen = course.grounded ? 0 : course.fallen + std::max(0.0, -achieved[1].low);
}

void CourseTicks::touch(std::vector<Course>& courses, const Zone& zone) {
  const Stuck stuck = zone.kind == Kind::cobweb ? Stuck::cobweb : Stuck::powder_snow;
  const bool only_ends = rules_.touched_cells == TouchedCells::final_box;
  const Box path = grown(zone.inner, only_ends ? 0 : 2e-5);
  const auto stick = [&](Course& course, bool is_certain) {
    const bool may_pass_over = stuck == Stuck::powder_snow && course.fallen > longest_soft_fall;
    if (!is_certain || may_pass_over || (course.stuck != Stuck::no && course.stuck != stuck)) {
      // Each doubt doubles the courses.
      constexpr int most_doubts = 3;
      if (++course.doubts > most_doubts) {
        course.is_lost = is_exact_;
        return;
      }
      split_.push_back(course);
    }
    course.stuck = stuck;
    course.fallen = 0;
  };
  const auto is_inside = [&](const Course& course, Place CourseAxis::* place) {
    return on_all_axes([&](int axis) {
      return (course.axes[axis].*place).range.lies_in(extent(zone.inner, axis));
    });
  };
  for_each(courses, [&](Course& course) {
    return !may_be_in(course, end, zone.inner) || keep_ending_in(course, zone.inner);
  });
  for_each(courses, [&](Course& course) {
    if (is_inside(course, end) ||
        (rules_.touched_cells == TouchedCells::legs_wanted && is_inside(course, start))) {
      stick(course, true);
    } else if (!only_ends && may_pass(course, path)) {
      if (!keep_passing(course, path)) {
        return false;
      }
      stick(course, false);
    }
    return true;
  });
}

void CourseTicks::tick(std::vector<Course>& courses, std::span<const Zone* const> zones) {
  begin_move(courses.front());
  near_.clear();
  for (const Zone* zone : zones) {
    if (may_pass(courses.front(), grown(zone->faces, 1e-3))) {
      near_.push_back(zone);
    }
  }
  const bool only_ground = near_.empty() || (near_.size() == 1 && is_ground(*near_.front()));
  if (is_exact_ && !only_ground) {
    lose_in_unfollowed(courses);
  }
  take_leg(courses, 1, false);
  if (rules_.clipping != Clipping::exact) {
    snap_tiny_ways(courses, 1);
  }
  if (!only_ground) {
    choose_order(courses);
    take_leg(courses, 0, false);
    take_leg(courses, 2, false);
    take_leg(courses, 0, true);
    if (rules_.wall_stop == WallStop::corner_keeps_x) {
      snap_tiny_ways(courses, 2);
    }
  }
  for_each(courses, [&](Course& course) {
    end_move(course);
    return true;
  });
  // What acts after the last move changes nothing.
  if (only_ground || std::ranges::all_of(courses, [](const Course& course) {
        return course.is_lost || course.ticks_left == 0;
      })) {
    return;
  }
  for (const Zone* zone : near_) {
    if (zone->kind == Kind::cobweb || zone->kind == Kind::powder_snow) {
      touch(courses, *zone);
    } else if (zone->kind == Kind::current && is_exact_) {
      for_each(courses, [&](Course& course) {
        if (!may_be_in(course, end, zone->inner)) {
          return true;
        }
        course.is_lost = keep_ending_in(course, zone->inner);
        return course.is_lost;
      });
    }
  }
}

}  // namespace tntaim
