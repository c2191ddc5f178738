#include "solve/banks/screen.hpp"

#include "cannon/dial.hpp"
#include "physics/motion/tick.hpp"

namespace tntaim {
namespace {

double norm(Vec3 a) { return std::sqrt(dot(a, a)); }
double size_of(Vec3 a) { return std::abs(a.x) + std::abs(a.y) + std::abs(a.z); }
Vec3 cross(Vec3 a, Vec3 b) {
  return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}

bool is_plain(const Dial& dial) { return dial.range.step == 1 && dial.sums.empty(); }

/// The least value on offer that is not below `value`, which must not be past the last.
int offered_from(const Dial& dial, double value) {
  return is_plain(dial) ? -floor_to_int(-value) : dial.value(index_from(dial, value));
}

/// The greatest that is not above `value`, which must not be before the first.
int offered_up_to(const Dial& dial, double value) {
  return is_plain(dial) ? floor_to_int(value)
                        : dial.value(index_from(dial, floor_to_int(value) + 1) - 1);
}

}  // namespace

FlightForms::FlightForms(const Rules& rules, EntityKind kind)
    : drag_(kind == EntityKind::pearl ? rules.pearl_drag : rules.drag),
      gravity_(kind == EntityKind::pearl ? rules.pearl_gravity : rules.gravity),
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

Screen::Screen(const SolveContext& solving, const Banks& banks, const BankCase& bank_case,
               const FlightForms& forms, const Target& target)
    : forms_(forms),
      banks_(banks.dials.size()),
      start_(bank_case.state.motion.position),
      velocity_(bank_case.state.motion.velocity),
      way_(Vec3{} - offset_from(target, start_)),
      any_height_(target.any_height),
      fixed_speed_(size_of(velocity_)) {
  for (const PinnedPush& pinned : bank_case.pinned_pushes) {
    const Vec3 push = pinned.push.value_or(Vec3{});
    velocity_ = velocity_ + (push * pinned.base);
    fixed_count_ += std::abs(pinned.base);
    fixed_speed_ += size_of(push) * std::abs(pinned.base);
    if (pinned.bank) {
      pushes_[*pinned.bank] = pushes_[*pinned.bank] + push;
      pinned_pushes_[*pinned.bank] += 1;
      speeds_[*pinned.bank] += size_of(push);
    }
  }
  for (std::size_t bank = 0; bank < banks_; ++bank) {
    dials_[bank] = &solving.cannon.dials[banks.dials[bank]];
    strengths_[bank] = norm(masked(pushes_[bank]));
  }
  choose_bound_axes();

  const RunSetup& setup = solving.cannon.setup;
  if (bank_case.payload.kind != EntityKind::pearl) {
    // The longest move that the game may drop.
    drift_per_tick_ = setup.rules.tiny_moves == TinyMoves::dropped ? 4e-4 : 0;
    return;
  }
  // Before 1.14 a fast pearl's ray gives up, and may pass the ground.
  const double ground = setup.rules.stepping_ray_walk ? no_ground : setup.ground;
  const double floor = std::max<double>(ground, setup.height.min - void_depth) - 0.01;
  ticks_below_floor_ = setup.rules.pearl_moves_after_drag ? 1 : 2;
  floor_ = start_.y > floor + 0.01 ? floor : no_ground;
  const World::Data& world = setup.world.data();
  roof_ = std::max(setup.ground, is_empty(world.bounds) ? no_ground : world.bounds.to.y + 2.0);
}

// The gauges are the dual basis of as many pushes as are independent, filled up with directions in
// which none pushes. Any directions would be sound; these make each bound tight.
void Screen::choose_bound_axes() {
  std::vector<BoundAxis> basis;
  std::vector<Vec3> orthonormal;
  const auto try_to_add = [&](Vec3 way, std::optional<std::size_t> bank, double least_share) {
    Vec3 rest = way;
    for (const Vec3& known : orthonormal) {
      rest = rest - (known * dot(rest, known));
    }
    if (basis.size() < 3 && norm(rest) > least_share * norm(way)) {
      orthonormal.push_back(rest * (1 / norm(rest)));
      basis.push_back({bank ? way : orthonormal.back(), bank});
    }
  };
  if (any_height_) {
    try_to_add({0, 1, 0}, std::nullopt, 0);
  }
  std::array<std::size_t, most_banks> order{0, 1, 2, 3};
  const auto reach = [&](std::size_t bank) {
    return bank < banks_ ? strengths_[bank] * (dials_[bank]->range.max - dials_[bank]->range.min)
                         : 0;
  };
  std::ranges::sort(order, std::greater(), reach);
  for (const std::size_t bank : order) {
    if (reach(bank) > 0) {
      try_to_add(masked(pushes_[bank]), bank, 1e-6);
    }
  }
  for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 1, 0}}) {
    try_to_add(axis, std::nullopt, 0.5);
  }
  for (std::size_t i = any_height_ ? 1 : 0; i < basis.size(); ++i) {
    const Vec3 dual = masked(cross(basis[(i + 1) % 3].direction, basis[(i + 2) % 3].direction));
    bound_axes_.push_back({dual * (1 / norm(dual)), basis[i].bank});
  }
}

Screen::Interval Screen::speed_along(Vec3 direction, const Region& region) const {
  const double base = dot(direction, velocity_);
  Interval speed{base, base};
  for (std::size_t bank = 0; bank < banks_; ++bank) {
    const double each = dot(direction, pushes_[bank]);
    speed.low += std::min(each * region.least[bank], each * region.most[bank]);
    speed.high += std::max(each * region.least[bank], each * region.most[bank]);
  }
  return speed;
}

// Each push and each tick rounds by at most 2^-53 of what it handles; this allows nine times that,
// and 1e-9 of the whole for the forms themselves.
double Screen::slack_of(const Region& region) const {
  double roundings = fixed_count_ + region.last_tick;
  double speed = fixed_speed_;
  for (std::size_t bank = 0; bank < banks_; ++bank) {
    roundings += pinned_pushes_[bank] * region.most[bank];
    speed += speeds_[bank] * region.most[bank];
  }
  const Moment last = forms_.after(region.last_tick);
  const double extent = (speed * last.carry) + last.drop + 1;
  return (1e-15 * (roundings + 8) * (extent + size_of(start_) + size_of(way_))) + (1e-9 * extent) +
         (drift_per_tick_ * region.last_tick);
}

/// Whether a path may be low enough to meet a block while it is that near the target.
bool Screen::may_hit_within(const Region& region, double radius, double slack) const {
  const Moment before = forms_.after(region.first_tick - 1);
  const Moment last = forms_.after(region.last_tick);
  const double climb = speed_along({0, 1, 0}, region).low;
  const Vec3 across{way_.x, 0, way_.z};
  const double speed = speed_along(across, region).low;
  const double passed =
      speed > 0 ? std::min(last.carry, norm(across) * (norm(across) + radius + slack) / speed)
                : last.carry;
  const double lowest = std::max(std::min(height(before, climb), height(last, climb)),
                                 height({climb < 0 ? passed : before.carry, last.drop}, climb));
  return lowest - slack <= roof_;
}

/// Absent if every flight here has ended before these ticks.
std::optional<Screen::Span> Screen::span_of(const Region& region, double radius, double slack,
                                            bool hits) const {
  const Moment before = forms_.after(region.first_tick - 1);
  Span span{forms_.after(region.first_tick), forms_.after(region.last_tick)};
  const Moment last_above = forms_.after(std::max(0, region.first_tick - ticks_below_floor_));
  if (height(last_above, speed_along({0, 1, 0}, region).high) + slack < floor_) {
    return std::nullopt;
  }
  if (hits && may_hit_within(region, radius, slack)) {
    constexpr double almost_none = 1e-10;
    span.first = region.first_tick > 1
                     ? before
                     : Moment{span.first.carry * almost_none, span.first.drop * almost_none};
  }
  return span;
}

bool Screen::narrow_by(const BoundAxis& bound_axis, Region& region, const Span& span,
                       double radius) const {
  // Both 1 / carry and drop / carry are monotonic, so the span's ends bound them.
  const double along = dot(bound_axis.direction, way_);
  const double early = 1 / span.first.carry;
  const double late = 1 / span.last.carry;
  const auto [least_lift, most_lift] =
      std::minmax({bound_axis.direction.y * span.first.drop * early,
                   bound_axis.direction.y * span.last.drop * late});
  const double least = std::min((along - radius) * early, (along - radius) * late) + least_lift;
  const double most = std::max((along + radius) * early, (along + radius) * late) + most_lift;
  const Interval speed = speed_along(bound_axis.direction, region);
  if (speed.low > most || speed.high < least) {
    return false;
  }
  if (!bound_axis.bank) {
    return true;
  }
  const std::size_t bank = *bound_axis.bank;
  const double each = dot(bound_axis.direction, pushes_[bank]);
  int& low = region.least[bank];
  int& high = region.most[bank];
  // How many of this bank can be spared from its fastest end, and from its slowest.
  const double spare_of_fastest = (speed.high - least) / std::abs(each);
  const double spare_of_slowest = (most - speed.low) / std::abs(each);
  const double from = high - (each > 0 ? spare_of_fastest : spare_of_slowest);
  const double to = low + (each > 0 ? spare_of_slowest : spare_of_fastest);
  low = from > low ? offered_from(*dials_[bank], from) : low;
  high = to < high ? offered_up_to(*dials_[bank], to) : high;
  return low <= high;
}

Vec3 Screen::middle_velocity(const Region& region) const {
  Vec3 velocity = velocity_;
  for (std::size_t bank = 0; bank < banks_; ++bank) {
    velocity = velocity + (pushes_[bank] * ((region.least[bank] + region.most[bank]) / 2.0));
  }
  return velocity;
}

/// How far beyond the target the whole region lies, looking toward the nearest point of its axis.
double Screen::least_distance(const Region& region, const Span& span) const {
  const Vec3 velocity = middle_velocity(region);
  const auto offset_at = [&](const Moment& at) {
    return masked((velocity * at.carry) - Vec3{0, at.drop, 0} - way_);
  };
  const Vec3 first = offset_at(span.first);
  const Vec3 axis = offset_at(span.last) - first;
  const double share =
      axis == Vec3{} ? 0 : std::clamp(-dot(first, axis) / dot(axis, axis), 0.0, 1.0);
  const Vec3 look = first + (axis * share);
  const double size = norm(look);
  if (!(size > 1e-9)) {
    return 0;
  }
  const double speed = speed_along(look, region).low;
  const auto along = [&](double carry, double drop) { return (speed * carry) - (look.y * drop); };
  double least =
      std::min(along(span.first.carry, span.first.drop), along(span.last.carry, span.last.drop));
  // An arc of several ticks bulges upward, which matters only when looking down on it.
  if (look.y < 0 && region.first_tick < region.last_tick) {
    least = std::min(least, along(span.last.carry, span.first.drop));
  }
  return (least - dot(look, way_)) / size;
}

bool Screen::narrow(Region& region, double radius, bool hits) const {
  const double slack = slack_of(region);
  const std::optional<Span> span = span_of(region, radius, slack, hits);
  if (!span || !std::ranges::all_of(bound_axes_, [&](const BoundAxis& bound_axis) {
        return narrow_by(bound_axis, region, *span, radius + slack);
      })) {
    return false;
  }
  region.bound = std::max(region.bound, least_distance(region, *span) - slack);
  return region.bound <= radius;
}

std::optional<Region> Screen::split(Region& region) const {
  const Moment last = forms_.after(region.last_tick);
  std::optional<std::size_t> widest;
  double width = 0;
  for (std::size_t bank = 0; bank < banks_; ++bank) {
    const double own = strengths_[bank] * (region.most[bank] - region.least[bank]) * last.carry;
    if (region.most[bank] > region.least[bank] && (!widest || own > width)) {
      widest = bank;
      width = own;
    }
  }
  Region upper = region;
  if (region.first_tick < region.last_tick) {
    const Moment first = forms_.after(region.first_tick);
    const double length = ((last.carry - first.carry) * norm(masked(middle_velocity(region)))) +
                          (any_height_ ? 0 : last.drop - first.drop);
    constexpr double negligible = 1e-3;
    if (length > (widest ? width / 2 : negligible)) {
      // Early ticks are the long ones.
      region.last_tick =
          floor_to_int(std::sqrt(static_cast<double>(region.first_tick) * region.last_tick));
      upper.first_tick = region.last_tick + 1;
      return upper;
    }
  }
  if (!widest) {
    return std::nullopt;
  }
  const int middle = (region.least[*widest] + region.most[*widest]) / 2;
  region.most[*widest] = offered_up_to(*dials_[*widest], middle);
  upper.least[*widest] = offered_from(*dials_[*widest], middle + 1);
  return upper;
}

}  // namespace tntaim
