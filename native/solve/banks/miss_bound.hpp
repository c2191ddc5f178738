#pragma once

#include "solve/banks/flight_forms.hpp"
#include "solve/banks/push_sum.hpp"

namespace tntaim {

/// From one moment of free flight to a later one.
struct Span {
  Moment first;
  Moment last;
};

/// The launch speeds along `direction` that are `away` from the start at some moment of the span.
Interval speeds_to(Interval away, Vec3 direction, const Span& span);

/// Bounds the length of sum * carry - (0, drop, 0) - way, over a region.
class MissBound {
 public:
  /// `measured` is 1 for each axis that counts, and 0 for the others.
  MissBound(const PushSum& sum, Vec3 way, Vec3 measured);

  /// Shrinks the region to what may come within `radius`, and returns how near it may; or `never`.
  /// On each axis the payload may be `slack` away from the formula.
  double narrow(Region& region, const Span& span, double radius, Vec3 slack) const;

  /// The bank whose counts spread the shots most, and how far for each unit of carry.
  struct Widest {
    std::optional<std::size_t> bank{};
    double width = 0;
  };
  [[nodiscard]] Widest widest(const Region& region) const;
  void halve(const Region& region, std::size_t bank, std::vector<Region>& parts) const;

  /// More banks push than there are directions to aim in.
  [[nodiscard]] bool has_spare_banks() const { return has_spare_banks_; }
  /// Adds each setting that the formula puts within `radius` at that moment, nearest first. False,
  /// and adds none, unless they are few and halving would be slow to find them.
  bool list(const Region& region, const Moment& at, double radius,
            std::vector<Region>& parts) const;

 private:
  void choose_directions();
  [[nodiscard]] Vec3 offset(Vec3 velocity, const Moment& at) const {
    return (velocity * at.carry) - Vec3{0, at.drop * measured_.y, 0} - way_;
  }
  [[nodiscard]] double least_distance(const Region& region, const Span& span, Vec3 slack) const;
  [[nodiscard]] bool is_worth_listing(const Region& region, const Moment& at, double radius) const;

  PushSum sum_;
  Vec3 way_;
  Vec3 measured_;
  std::array<double, most_banks> strengths_{};
  /// In each, at most one bank of a basis pushes.
  std::array<Vec3, 3> directions_{};
  std::size_t direction_count_ = 0;
  bool has_spare_banks_ = false;
};

}  // namespace tntaim
