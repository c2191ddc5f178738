/// The linear screen. With counts n, the payload leaves at v = v0 + sum of n[i] * push[i], and
/// after k ticks it is at start + v * carry(k) - (0, drop(k), 0), but for rounding. The screen
/// bounds that over a box of counts and a range of ticks. It only ever rules settings out.
#pragma once

#include "solve/banks/bank_case.hpp"

namespace tntaim {

/// Free flight after some ticks.
struct Moment {
  double carry = 0;
  double drop = 0;
};

class FlightForms {
 public:
  FlightForms(const Rules& rules, EntityKind kind);
  [[nodiscard]] Moment after(int ticks) const {
    return ticks < std::ssize(early_) ? early_[static_cast<std::size_t>(ticks)] : computed(ticks);
  }

 private:
  [[nodiscard]] Moment computed(int ticks) const;
  [[nodiscard]] Moment from_sums(double sum, double sum_of_sums) const;

  double drag_;
  double gravity_;
  /// Whether drag, or gravity, acts before the move within a tick.
  bool drag_first_;
  bool gravity_first_;
  std::array<Moment, 256> early_{};
};

/// Some settings of one case, at some ticks after the push. Both ends are included.
struct Region {
  /// No setting here comes nearer at these ticks.
  double bound = 0;
  BankCounts least{};
  BankCounts most{};
  int first_tick = 0;
  int last_tick = 0;
  std::uint32_t screen = 0;
};

class Screen {
 public:
  Screen(const SolveContext& solving, const Banks& banks, const BankCase& bank_case,
         const FlightForms& forms, const Target& target);

  /// Shrinks the region to what may come within `radius`, and raises its bound. False if nothing
  /// may.
  /// Without `hits`, it overlooks a pearl that ends on a block between two ticks.
  bool narrow(Region& region, double radius, bool hits) const;
  [[nodiscard]] bool can_hit() const { return roof_ != no_ground; }
  /// Halves it where it is widest, and returns the upper half; absent if it is one setting that
  /// is worth running.
  std::optional<Region> split(Region& region) const;

 private:
  struct Interval {
    double low = 0;
    double high = 0;
  };
  /// A direction in which at most one bank of a basis pushes.
  struct BoundAxis {
    Vec3 direction;
    std::optional<std::size_t> bank{};
  };
  struct Span {
    Moment first;
    Moment last;
  };

  void choose_bound_axes();
  [[nodiscard]] Vec3 masked(Vec3 way) const { return {way.x, any_height_ ? 0 : way.y, way.z}; }
  [[nodiscard]] Interval speed_along(Vec3 direction, const Region& region) const;
  [[nodiscard]] double height(const Moment& at, double climb) const {
    return start_.y + (climb * at.carry) - at.drop;
  }
  [[nodiscard]] bool may_hit_within(const Region& region, double radius, double slack) const;
  [[nodiscard]] std::optional<Span> span_of(const Region& region, double radius, double slack,
                                            bool hits) const;
  [[nodiscard]] double slack_of(const Region& region) const;
  bool narrow_by(const BoundAxis& bound_axis, Region& region, const Span& span,
                 double radius) const;
  [[nodiscard]] Vec3 middle_velocity(const Region& region) const;
  [[nodiscard]] double least_distance(const Region& region, const Span& span) const;

  const FlightForms& forms_;
  std::size_t banks_;
  std::array<const Dial*, most_banks> dials_{};
  std::array<Vec3, most_banks> pushes_{};
  /// The length of each push, in the directions that count.
  std::array<double, most_banks> strengths_{};
  Vec3 start_;
  Vec3 velocity_;
  /// From the start to the target.
  Vec3 way_;
  bool any_height_;
  std::vector<BoundAxis> bound_axes_;
  /// No flight goes on below the one, and none hits anything above the other.
  double floor_ = no_ground;
  double roof_ = no_ground;
  /// A pearl is seen below the floor in this many ticks.
  int ticks_below_floor_ = 1;
  // For the slack.
  double fixed_count_ = 0;
  double fixed_speed_ = 0;
  std::array<double, most_banks> pinned_pushes_{};
  std::array<double, most_banks> speeds_{};
  double drift_per_tick_ = 0;
};

}  // namespace tntaim
