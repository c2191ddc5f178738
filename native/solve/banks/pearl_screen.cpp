#include "solve/banks/pearl_screen.hpp"

namespace tntaim {
namespace {

constexpr Vec3 up{0, 1, 0};
/// Of the first tick. It stands for a hit at the very start, where the forms would divide by zero.
constexpr double almost_none = 1e-10;

Box box_around(const Target& target, double radius) {
  const Vec3 reach{radius, target.any_height ? never : radius, radius};
  const Vec3 centre{target.point.x, target.any_height ? 0 : target.point.y, target.point.z};
  return {centre - reach, centre + reach};
}

/// The free paths of a region, with their start at zero.
struct Paths {
  std::array<Interval, 3> speeds;
  Span span;
  bool is_one_tick = false;

  /// Whether one may be in the box before it has gone that share of the span.
  [[nodiscard]] bool may_meet(const Box& box, double share = 1) const {
    const double length = span.last.carry - span.first.carry;
    Interval carry{span.first.carry, span.first.carry + (length * share)};
    for (const int axis : {0, 2}) {
      const bool flipped = speeds[axis].high < 0;
      const Interval speed = flipped ? around(0) - speeds[axis] : speeds[axis];
      const Interval away = flipped ? around(0) - extent(box, axis) : extent(box, axis);
      if (speed.low > 0) {
        carry = common(carry, {away.low / speed.high, away.high / speed.low});
      } else if (!(speed * span.last.carry).meets(away)) {
        return false;
      }
    }
    if (carry.is_empty()) {
      return false;
    }
    const auto height_at = [&](double at) {
      const Interval drop{span.first.drop, span.last.drop};
      // Late ticks are too short to tell a share of.
      const bool is_straight = is_one_tick && length > 1e-3;
      const double gone = is_straight ? (at - span.first.carry) / length : 0;
      return (speeds[1] * at) -
             (is_straight ? around(drop.low + ((drop.high - drop.low) * gone)) : drop);
    };
    return enclosing(height_at(carry.low), height_at(carry.high)).meets(extent(box, 1));
  }

  /// Within this share of the span, every path has gone so many blocks or has ended.
  [[nodiscard]] double share_for(double blocks) const {
    const double speed = std::max(speeds[0].least_size(), speeds[2].least_size());
    return std::min(blocks / (speed * (span.last.carry - span.first.carry)), 1.0);
  }
};

}  // namespace

std::vector<BlockBox> boxes_to_hit(RunContext& context, const Target& target, double radius) {
  constexpr std::size_t most_boxes = 32;
  const CellRange cells = grown(cells_of(box_around(target, std::min(radius, 1e8))), 2);
  std::optional<std::vector<BlockBox>> boxes = block_boxes(context, EntityKind::pearl, cells);
  if (!boxes || boxes->size() > most_boxes) {
    const CellRange known = known_bounds(context.setup.world.data(), cells);
    boxes = {{grown(box_of(known), 1), BlockBox::Kind::other}};
  }
  if (context.setup.ground != no_ground) {
    boxes->push_back(ground_box(context.setup.ground));
  }
  return std::move(*boxes);
}

PearlScreen::PearlScreen(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
                         const BankCase& bank_case, const FlightForms& forms,
                         const std::vector<BlockBox>* to_hit)
    : rules_(solving.cannon.setup.rules),
      ranking_(ranking),
      case_(bank_case),
      forms_(forms),
      to_hit_(to_hit),
      sum_(banks, bank_case),
      start_(bank_case.state.motion.position),
      way_(Vec3{} - offset_from(ranking.aim, start_)),
      miss_(sum_, way_, {1, ranking.aim.any_height ? 0.0 : 1.0, 1}),
      ticks_(bank_case.last_tick - bank_case.state.tick) {
  // Before 1.14 a fast pearl's ray gives up, and may pass the ground.
  const double ground = solving.cannon.setup.ground;
  if (!rules_.stepping_ray_walk && start_.y > ground) {
    floor_ = ground - 0.01;
  }
  for (std::size_t bank = 0; bank < banks.count; ++bank) {
    only_lifts_[bank] = ranking.aim.any_height && to_hit == nullptr &&
                        std::ranges::all_of(bank_case.pinned_pushes, [&](const PinnedPush& pinned) {
                          const Vec3 push = pinned.push.value_or(Vec3{});
                          return pinned.bank != bank || (push.x == 0 && push.z == 0);
                        });
    has_lifting_bank_ = has_lifting_bank_ || only_lifts_[bank];
  }
}

Span PearlScreen::span_of(const Region& region) const {
  Span span{forms_.after(region.first_tick), forms_.after(region.last_tick)};
  if (to_hit_ != nullptr) {
    span.first = region.first_tick > 1
                     ? forms_.after(region.first_tick - 1)
                     : Moment{span.first.carry * almost_none, span.first.drop * almost_none};
  }
  return span;
}

// Each tick rounds by at most a few times 2^-53 of what it handles.
Vec3 PearlScreen::slack_of(const Region& region, const Span& span) const {
  const Vec3 flown = (sum_.size(region) * span.last.carry) + Vec3{1, span.last.drop + 1, 1};
  const Vec3 handled = flown + sizes(start_) + sizes(way_);
  const Vec3 slack = (flown * sum_.rounding(region)) + (handled * (1e-15 * (region.last_tick + 8)));
  if (to_hit_ == nullptr) {
    return slack;
  }
  // Before 1.14 a ray that is on a cell's boundary goes back by 1e-4 of its length, on each axis.
  const double tick = forms_.after(region.first_tick).carry - span.first.carry;
  const Vec3 longest_ray = (sum_.size(region) * tick) + Vec3{0, span.last.drop, 0};
  return slack + (longest_ray * (rules_.stepping_ray_walk ? 4e-4 : 0)) +
         (flown * (region.first_tick == 1 ? almost_none : 0));
}

/// Drops what is too low to count, or has met the ground by then.
bool PearlScreen::keep_aloft(Region& region, const Span& span, double slack) const {
  const Interval high_enough{ranking_.lowest_y() - slack - start_.y, never};
  const Interval climb = sum_.along(up, region);
  const double lowest = std::min(height(span.first, climb.low), height(span.last, climb.low));
  if (lowest < ranking_.lowest_y() && !sum_.keep(up, speeds_to(high_enough, up, span), region)) {
    return false;
  }
  const int ticks_before = to_hit_ != nullptr ? 1 : 0;
  return floor_ == no_ground ||
         height(forms_.after(region.first_tick - ticks_before), climb.high) + slack >= floor_;
}

/// Whether every pearl here is still closing in, and above the world's bottom, a tick later. None
/// is then measured at these ticks.
bool PearlScreen::comes_nearer_later(const Region& region, Vec3 slack) const {
  if (!ranking_.aim.any_height || region.last_tick >= ticks_) {
    return false;
  }
  const Moment last = forms_.after(region.last_tick);
  const Moment next = forms_.after(region.last_tick + 1);
  const double climb = sum_.along(up, region).low;
  const double lowest =
      std::min(height(forms_.after(region.first_tick), climb), height(next, climb));
  const double speed = norm(
      {sum_.along({1, 0, 0}, region).most_size(), 0, sum_.along({0, 0, 1}, region).most_size()});
  const double closing = sum_.along(way_, region).low - (speed * speed * next.carry);
  return lowest - (2 * slack.y) > ranking_.aim.bottom &&
         closing * (next.carry - last.carry) > 4 * (slack.x + slack.z) * norm(way_);
}

bool PearlScreen::may_hit(const Region& region, const Span& span, double radius, Vec3 slack) const {
  const Paths paths{{sum_.along(unit_along(0), region), sum_.along(up, region),
                     sum_.along(unit_along(2), region)},
                    span,
                    region.first_tick == region.last_tick};
  const Box near = box_around(ranking_.aim, radius);
  const Vec3 margin = slack + Vec3{1e-6, 1e-6, 1e-6};
  const auto may_meet = [&](const Box& box, double share) {
    Box part;
    for (int axis = 0; axis < 3; ++axis) {
      const Interval both = grown(common(extent(box, axis), extent(near, axis)), margin[axis]);
      if (both.is_empty()) {
        return false;
      }
      part.lo[axis] = both.low - start_[axis];
      part.hi[axis] = both.high - start_[axis];
    }
    return paths.may_meet(part, share);
  };
  const auto may_meet_face = [&](const Box& box, int axis) {
    Box low = box;
    Box high = box;
    low.hi[axis] = box.lo[axis];
    high.lo[axis] = box.hi[axis];
    return std::ranges::any_of(std::array{low, high}, [&](const Box& face) {
      return std::isfinite(face.lo[axis]) && may_meet(face, 1);
    });
  };
  return std::ranges::any_of(*to_hit_, [&](const BlockBox& one) {
    if (!paths.is_one_tick) {
      return may_meet(one.box, 1);
    }
    // Before 1.14 a ray gives up after 201 cells, and stops at faces from either side.
    if (rules_.stepping_ray_walk) {
      return may_meet(one.box, paths.share_for(205));
    }
    // A later one also stops inside a block: after a thousandth of its length, or in the next cell
    // if it starts in one.
    const double early = std::max(paths.share_for(2), 0.0011);
    return may_meet(one.box, 1) &&
           (one.kind != BlockBox::Kind::solid || may_meet(one.box, early) ||
            may_meet_face(one.box, 0) || may_meet_face(one.box, 1) || may_meet_face(one.box, 2));
  });
}

bool PearlScreen::differs_only_in_height(const Region& region) const {
  bool alike = has_lifting_bank_;
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    alike = alike && (only_lifts_[bank] || region.least[bank] == region.most[bank]);
  }
  return alike;
}

/// Of such a region, by the game's own steps. Its settings tie to the bit, and no bound with slack
/// could rule out the dearer ones.
double PearlScreen::exact_miss(const Region& region) const {
  Vec3 position = start_;
  Vec3 velocity = case_.velocity(region.least);
  velocity.y = 0;
  double least = never;
  for (int tick = 1; tick <= region.last_tick; ++tick) {
    const Vec3 before = position;
    const Vec3 slowed = velocity * rules_.pearl_drag;
    position = position + (rules_.pearl_moves_after_drag ? slowed : velocity);
    velocity = slowed;
    if (tick >= region.first_tick || position == before) {
      least = std::min(least, distance_from(ranking_.aim, position));
    }
    if (position == before) {
      break;
    }
  }
  return least;
}

bool PearlScreen::narrow(Region& region, double radius) const {
  const Span span = span_of(region);
  const Vec3 slack = slack_of(region, span);
  region.bound = std::max(region.bound, miss_.narrow(region, span, radius, slack));
  if (region.bound > radius || !keep_aloft(region, span, slack.y)) {
    return false;
  }
  if (to_hit_ != nullptr) {
    return may_hit(region, span, radius, slack);
  }
  // Without that filter, the nearer tick counts and soon shrinks the radius.
  if (ranking_.filters.min_y && comes_nearer_later(region, slack)) {
    return false;
  }
  if (differs_only_in_height(region)) {
    region.bound = exact_miss(region);
  }
  return region.bound <= radius;
}

bool PearlScreen::divide(const Region& region, double radius, std::vector<Region>& parts) const {
  const Span span{forms_.after(region.first_tick), forms_.after(region.last_tick)};
  const auto length_at = [&](Vec3 speed) {
    const double fall = ranking_.aim.any_height ? 0 : span.last.drop - span.first.drop;
    speed.y = ranking_.aim.any_height ? 0 : speed.y;
    return ((span.last.carry - span.first.carry) * norm(speed)) + fall;
  };
  const MissBound::Widest widest = miss_.widest(region);
  constexpr double negligible = 1e-3;
  double longest = widest.bank ? widest.width * span.last.carry / 2 : negligible;
  if (has_spare_banks() && widest.bank) {
    const double length = length_at(sum_.size(region));
    if (length <= radius &&
        miss_.list(region, span.last, radius + length + norm(slack_of(region, span)), parts)) {
      return true;
    }
    longest = std::min(longest, radius / 4);
  }
  const bool by_tick = widest.bank && differs_only_in_height(region);
  if (region.first_tick < region.last_tick &&
      (by_tick || length_at(sum_.middle(region)) > longest)) {
    // Early ticks are the long ones.
    const int middle =
        floor_to_int(std::sqrt(static_cast<double>(region.first_tick) * region.last_tick));
    parts.emplace_back(region).last_tick = middle;
    parts.emplace_back(region).first_tick = middle + 1;
    return true;
  }
  if (widest.bank) {
    miss_.halve(region, *widest.bank, parts);
  }
  return widest.bank.has_value();
}

}  // namespace tntaim
