#include "solve/banks/tnt/course_finder.hpp"

namespace tntaim {
namespace {

using Kind = BlockBox::Kind;

/// They take about 40 MB.
constexpr std::size_t most_waiting = 60'000;

void add_ground(std::vector<BlockBox>& blocks, double ground) {
  if (ground != no_ground) {
    blocks.push_back(ground_box(ground));
  }
}

/// The top of the highest block at or under the target.
double ground_under(RunContext& context, const Target& target) {
  const RunSetup& setup = context.setup;
  Cell cell = cell_at(target.point);
  const int top = setup.height.max - 1;
  for (cell.y = target.any_height ? top : std::min(cell.y, top); cell.y >= setup.height.min;
       --cell.y) {
    if (const std::vector<Box>& boxes = context.level.at(cell).boxes; !boxes.empty()) {
      const auto height = [](const Box& box) { return box.hi.y; };
      return std::max(setup.ground, cell.y + height(std::ranges::max(boxes, {}, height)));
    }
  }
  return setup.ground;
}

}  // namespace

Interval Leeway::end_of(const Course& course, int axis, Interval launch) const {
  const CourseAxis& along = course.axes[axis];
  // For the rounding where it was stopped.
  const Interval place = grown(common(along.end.range, along.end.line.at(launch)), 1e-6);
  if (course.ticks_left == 0) {
    return place;
  }
  // Powder snow lengthens a move along Y by half.
  const double carry = forms->after(course.ticks_left).carry * (axis == 1 ? 1.5 : 1 + 1e-9);
  const Interval way = enclosing(along.speed.at(launch), around(0)) * carry;
  if (axis == 1) {
    return {-never, may_rise || has_currents ? never : place.high + way.high};
  }
  const double drift = has_currents ? forms->drift(course.ticks_left) : 0;
  return grown(place + way, drift + (epsilon * course.ticks_left));
}

std::unique_ptr<CourseFinder> CourseFinder::exact(SolveContext& solving, const Ranking& ranking,
                                                  const Banks& banks, const FlightForms& forms) {
  RunContext& context = solving.context();
  context.level.restore(nullptr);
  std::optional<std::vector<BlockBox>> blocks =
      context.level.all_known() ? block_boxes(context, EntityKind::tnt, context.level.bounds())
                                : std::nullopt;
  if (!blocks) {
    return nullptr;
  }
  add_ground(*blocks, context.setup.ground);
  return std::make_unique<CourseFinder>(solving, ranking, banks, forms, *blocks, true);
}

std::unique_ptr<CourseFinder> CourseFinder::rough(SolveContext& solving, const Ranking& ranking,
                                                  const Banks& banks, const FlightForms& forms) {
  RunContext& context = solving.context();
  context.level.restore(nullptr);
  CellRange muzzle = no_cells;
  for (const BankCase& bank_case : banks.cases) {
    muzzle = enclosing(muzzle, grown(cells_of(bank_case.state.motion.box), 3));
  }
  std::vector<BlockBox> blocks =
      block_boxes(context, EntityKind::tnt, muzzle).value_or(std::vector<BlockBox>{});
  add_ground(blocks, ground_under(context, ranking.aim));
  return std::make_unique<CourseFinder>(solving, ranking, banks, forms, blocks, false);
}

CourseFinder::CourseFinder(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
                           const FlightForms& forms, std::span<const BlockBox> blocks,
                           bool is_exact)
    : solving_(solving),
      ranking_(ranking),
      banks_(banks),
      leeway_{&forms},
      ticks_(solving.cannon.setup.rules, is_exact),
      // More would take longer than running every flight.
      ticks_left_(banks.can_be_simulated ? 50'000 + (4 * banks.flights) : 5e6) {
  const Rules& rules = solving.cannon.setup.rules;
  for (const BlockBox& block : blocks) {
    zones_.emplace_back(block, rules);
    leeway_.has_currents = leeway_.has_currents || (is_exact && block.kind == Kind::current);
    leeway_.may_rise = leeway_.may_rise || (is_exact && block.kind == Kind::other);
  }
  for (std::uint32_t index = 0; index < banks.cases.size(); ++index) {
    const BankCase& bank_case = banks.cases[index];
    sums_.emplace_back(banks, bank_case);
    const Motion& motion = bank_case.state.motion;
    Course course{.axes = {},
                  .bank_case = index,
                  .ticks_left = bank_case.last_tick - bank_case.state.tick,
                  .stuck = motion.stuck,
                  .fallen = motion.fallen,
                  .may_be_in_solid = true};
    for (int axis = 0; axis < 3; ++axis) {
      // Old versions go by the entity's box, whose middle is rounded.
      const bool is_rounded = axis != 1 && rules.clipping == Clipping::exact;
      const Interval place = around(motion.position[axis], is_rounded ? 1e-8 : 0);
      course.axes[axis] = {.launch = {}, .speed = {.factor = 1}, .end = {{place}, place}};
    }
    if (bank_case.is_flying() && bank_case.last_tick == bank_case.payload.burst_tick(rules)) {
      add(course);
    }
  }
}

/// Drops it if no counts take it.
void CourseFinder::add(Course course) {
  const PushSum& sum = sums_[course.bank_case];
  Region counts{.least = banks_.least, .most = banks_.most};
  const Vec3 rounding = sum.size(counts) * sum.rounding(counts);
  for (int axis = 0; axis < 3; ++axis) {
    if (!sum.keep(unit_along(axis), grown(course.axes[axis].launch, rounding[axis]), counts)) {
      return;
    }
  }
  std::array<Interval, 3> launch;
  Vec3 offset;
  for (int axis = 0; axis < 3; ++axis) {
    if (!course.axes[axis].keep_launch(
            grown(sum.along(unit_along(axis), counts), rounding[axis]))) {
      return;
    }
    launch[axis] = course.axes[axis].launch;
    const Interval end = leeway_.end_of(course, axis, launch[axis]);
    if (axis == 1 && end.high < ranking_.lowest_y()) {
      return;
    }
    offset[axis] =
        axis == 1 && ranking_.aim.any_height ? 0 : end.distance_to(ranking_.aim.point[axis]);
  }
  if (!may_take(course, launch, solving_.cannon.setup.rules)) {
    return;
  }
  if (unused_.empty()) {
    unused_.push_back(waiting_.size());
    waiting_.emplace_back();
  }
  waiting_[unused_.back()] = course;
  nearest_.emplace(norm(offset), unused_.back());
  unused_.pop_back();
}

/// Up to the tick in which it splits.
void CourseFinder::follow(const Course& course) {
  std::array<Interval, 3> reach;
  for (int axis = 0; axis < 3; ++axis) {
    reach[axis] = grown(leeway_.end_of(course, axis, course.axes[axis].launch), 1);
  }
  ahead_.clear();
  for (const Zone& zone : zones_) {
    if (reach[0].meets(extent(zone.faces, 0)) && reach[1].meets(extent(zone.faces, 1)) &&
        reach[2].meets(extent(zone.faces, 2))) {
      ahead_.push_back(&zone);
    }
  }
  constexpr double zones_per_tick = 32;
  ticks_left_ -= static_cast<double>(zones_.size()) / zones_per_tick;
  parts_.assign(1, course);
  while (parts_.size() == 1 && parts_.front().ticks_left > 0 && !parts_.front().is_lost) {
    ticks_.tick(parts_, ahead_);
    ticks_left_ -= static_cast<double>(parts_.size() * (ahead_.size() + 1)) / 2;
  }
  for (const Course& part : parts_) {
    add(part);
  }
}

std::optional<Course> CourseFinder::next(double radius) {
  for (int turn = 1; !has_given_up() && !nearest_.empty() && nearest_.top().first <= radius;
       ++turn) {
    if (turn % 32 == 0) {
      solving_.control.check();
    }
    const std::size_t index = nearest_.top().second;
    nearest_.pop();
    unused_.push_back(index);
    if (waiting_[index].is_lost || waiting_[index].ticks_left == 0) {
      return waiting_[index];
    }
    follow(waiting_[index]);
    ticks_left_ = waiting_.size() > most_waiting ? -1 : ticks_left_;
  }
  return std::nullopt;
}

}  // namespace tntaim
