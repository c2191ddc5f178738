#include "design/search/candidates.hpp"

#include <algorithm>
#include <cmath>

#include "tntaim/predict.hpp"
#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

/// A site that is chosen is at least this far off, so that the burst spares the cannon.
constexpr double nearest_site = 20;
/// The spot may be this far from the payload's column: half a cannon, and the spot's radius.
constexpr double furthest_shift = 13;
/// The ground beside the spot may be lower than the spot.
constexpr int lowest_below_spot = 3;

// In blocks of the build.
constexpr double cost_of_tnt = 3;
constexpr double cost_of_missing_by_one = 20;
constexpr double cost_of_deck = 45;
constexpr double cost_of_deck_layer = 3;

struct Interval {
  double least = 0;
  double most = 0;
};

/// A payload's flight in open air, as the sums of its moves. Each candidate is run exactly later.
class Flight {
 public:
  explicit Flight(const Rules& rules) : slide_factor_(rules.drag * rules.ground_factor) {
    double speed = 1;
    double falling = 0;
    for (std::size_t tick = 1; tick <= ticks; ++tick) {
      falling += rules.gravity;
      travel_.at(tick) = travel_.at(tick - 1) + speed;
      fall_.at(tick) = fall_.at(tick - 1) + falling;
      speed *= rules.drag;
      falling *= rules.drag;
    }
  }

  /// Blocks for each unit of velocity, over the whole fuse.
  [[nodiscard]] double travel() const { return travel_.back(); }
  [[nodiscard]] double rise(double upward, std::size_t tick = ticks) const {
    return (upward * travel_[tick]) - fall_[tick];
  }
  /// Likewise over level ground at that rise; absent if it does not come down on that.
  [[nodiscard]] std::optional<double> travel_over(double ground, double upward) const {
    std::size_t landed = ticks + 1;
    while (landed > 1 && rise(upward, landed - 1) < ground) {
      --landed;
    }
    if (landed > ticks || (landed == 1 && ground > 0)) {
      return std::nullopt;
    }
    const double last_move = travel_[landed] - travel_[landed - 1];
    const double slowed = std::pow(slide_factor_, static_cast<double>(ticks - landed));
    return travel_[landed] + (last_move * slide_factor_ * (1 - slowed) / (1 - slide_factor_));
  }

 private:
  static constexpr auto ticks = std::size_t{80};
  double slide_factor_;
  std::array<double, ticks + 1> travel_{};
  std::array<double, ticks + 1> fall_{};
};

/// Each muzzle height with each lift under it.
std::vector<Layout> every_lift() {
  std::vector<Layout> layouts{{.muzzle = 1}, {.muzzle = 2}, {.muzzle = 3}};
  for (int depth = shallowest_lift; depth <= deepest_lift; ++depth) {
    for (int water = 0; water <= highest_lift_water; ++water) {
      for (int charges = 1; charges <= most_lift_charges; ++charges) {
        layouts.push_back({.muzzle = water + depth, .lift = {depth, charges}});
      }
    }
  }
  return layouts;
}

/// The payload's dispenser is to its side. Its first move is upward, then along its faster axis,
/// then along the other.
bool clears_dispenser(Vec3 push) {
  constexpr double past_it = 1.1;
  constexpr double both_kicks = 0.04;
  return push.y > past_it || (push.x > past_it && push.x > push.z + both_kicks);
}

class Finder {
 public:
  Finder(const Pushes& pushes, const Rules& rules, const Landscape& landscape,
         const DesignOptions& options, Landing landing)
      : pushes_(pushes),
        landscape_(landscape),
        options_(options),
        landing_(landing),
        flight_(rules),
        kick_(std::abs(priming_velocity(0, rules).z)) {}

  std::vector<Candidate> find() && {
    for (const Facing facing : {Facing::north, Facing::east, Facing::south, Facing::west}) {
      for (const bool mirror : {false, true}) {
        try_frame({{{}, facing, mirror}});
      }
    }
    std::ranges::stable_sort(found_, {}, &Candidate::cost);
    return std::move(found_);
  }

 private:
  /// Those whose charges carry the payload that far along their axis.
  [[nodiscard]] std::vector<Well> wells_for(Interval range) const {
    // A slide covers less than a flight.
    constexpr double least_share = 0.4;
    const double share = landing_ == Landing::after_slide ? least_share : 1;
    std::vector<Well> wells;
    for (const bool low : {false, true}) {
      for (Well well{nearest_well, low}; well.distance <= furthest_well; ++well.distance) {
        for (well.charges = 1; well.charges <= most_charges; ++well.charges) {
          const double far = pushes_.of(well).mean.x * well.charges * flight_.travel();
          if (far >= range.least && far * share <= range.most) {
            wells.push_back(well);
          }
        }
      }
    }
    return wells;
  }

  void try_frame(const Stand& frame) {
    Interval ahead{nearest_site, furthest_site};
    Interval aside;
    if (options_.from) {
      const Vec3 way = options_.target - *options_.from;
      const auto around = [&](Vec3 axis) {
        return Interval{dot(way, axis) - furthest_shift, dot(way, axis) + furthest_shift};
      };
      ahead = around(frame.forward());
      aside = around(frame.sideways());
    }
    std::vector<Well> sides = wells_for(aside);
    if (aside.least <= 0 && aside.most >= 0) {
      sides.emplace_back();
    }
    for (const Well& main : wells_for(ahead)) {
      for (const Well& side : sides) {
        // The bearing does not depend on the lift, or on a slide.
        const Vec3 push = pushes_.of({.main = main, .side = side}).mean;
        if (side.charges == 0 || (push.z * ahead.most >= push.x * aside.least &&
                                  push.z * ahead.least <= push.x * aside.most)) {
          try_wells(frame, main, side);
        }
      }
    }
  }

  void try_wells(const Stand& frame, const Well& main, const Well& side) {
    for (Layout layout : lifts_) {
      layout.main = main;
      layout.side = side;
      if (layout.tnt() <= options_.max_tnt.value_or(layout.tnt()) &&
          fits(main, layout.muzzle, layout.lift) && fits(side, layout.muzzle, layout.lift)) {
        try_layout(frame, layout);
      }
    }
  }

  void try_layout(const Stand& frame, const Layout& layout) {
    const Vec3 target = options_.target;
    const double spot_y = std::ceil(options_.from ? options_.from->y : std::floor(target.y));
    const Push push = pushes_.of(layout);
    if (!clears_dispenser(push.mean)) {
      return;
    }
    if (landing_ == Landing::after_slide) {
      const double ground = std::floor(target.y) - spot_y - layout.muzzle;
      if (const std::optional<double> travel = flight_.travel_over(ground, push.mean.y)) {
        try_stand(frame, layout, push, *travel, {spot_y, std::floor(target.y)});
      }
      return;
    }
    const double rise = layout.muzzle + flight_.rise(push.mean.y);
    for (const double base : {std::floor(target.y - rise), std::floor(target.y - rise) + 1}) {
      if (!options_.from || (base >= spot_y - lowest_below_spot && base <= spot_y + highest_deck)) {
        try_stand(frame, layout, push, flight_.travel(), {base, base + rise});
      }
    }
  }

  struct Heights {
    double base = 0;
    double burst = 0;
  };

  void try_stand(Stand stand, const Layout& layout, const Push& push, double travel,
                 Heights heights) {
    const Vec3 velocity = stand.turned(push.mean);
    const Vec3 start = options_.target - (velocity * travel);
    stand.placement.origin = cell_at({start.x, heights.base, start.z});
    const Vec3 muzzle = stand.muzzle(layout);

    // Nearly every shot ends within the kick's ring, widened by this many standard deviations.
    constexpr double deviations = 1.25;
    const auto spread = [&](double variance) {
      return deviations * travel * std::sqrt(std::max(variance, 0.0));
    };
    const double worst =
        std::hypot(std::hypot(muzzle.x - start.x, muzzle.z - start.z) + (kick_ * travel) +
                       spread(std::max(push.variance.x, push.variance.z)),
                   std::abs(heights.burst - options_.target.y) + spread(push.variance.y));
    if (worst > options_.tolerance || !in_place(muzzle) ||
        !landscape_.open(stand.placement.origin)) {
      return;
    }
    if (const std::optional<int> drop = landscape_.drop_under(stand.placement.origin)) {
      const int blocks = blocks_of(layout.main, layout.muzzle) +
                         blocks_of(layout.side, layout.muzzle) +
                         blocks_of(layout.lift, layout.muzzle);
      const double deck = *drop == 0 ? 0 : cost_of_deck + (cost_of_deck_layer * *drop);
      found_.push_back(
          {layout, stand, velocity,
           blocks + deck + (cost_of_tnt * layout.tnt()) + (cost_of_missing_by_one * worst)});
    }
  }

  [[nodiscard]] bool in_place(Vec3 muzzle) const {
    const Vec3 off = muzzle - options_.from.value_or(options_.target);
    const double far = std::max(std::abs(off.x), std::abs(off.z));
    return options_.from ? far <= furthest_shift : far >= nearest_site && far <= furthest_site;
  }

  const Pushes& pushes_;
  const Landscape& landscape_;
  const DesignOptions& options_;
  Landing landing_;
  Flight flight_;
  double kick_;
  std::vector<Layout> lifts_ = every_lift();
  std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> candidates(const Pushes& pushes, const Rules& rules,
                                  const Landscape& landscape, const DesignOptions& options,
                                  Landing landing) {
  return Finder(pushes, rules, landscape, options, landing).find();
}

}  // namespace tntaim::designing
