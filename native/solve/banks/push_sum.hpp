#pragma once

#include "solve/banks/interval.hpp"
#include "solve/banks/screen.hpp"

namespace tntaim {

/// The least value on offer that is not below `value`, which must not be past the last.
int offered_from(const Dial& dial, double value);
/// The greatest that is not above `value`, which must not be before the first.
int offered_up_to(const Dial& dial, double value);

/// With counts n, the payload leaves at base + sum of n[i] * push[i], but for rounding.
class PushSum {
 public:
  PushSum(const Banks& banks, const BankCase& bank_case);

  [[nodiscard]] PushSum scaled_by(Vec3 factors) const;

  [[nodiscard]] std::size_t banks() const { return banks_->count; }
  [[nodiscard]] const Dial& dial(std::size_t bank) const { return *banks_->dials[bank]; }
  [[nodiscard]] Vec3 push(std::size_t bank) const { return pushes_[bank]; }

  [[nodiscard]] Vec3 at(const BankCounts& counts) const;
  [[nodiscard]] Vec3 middle(const Region& region) const;
  [[nodiscard]] Interval along(Vec3 direction, const Region& region) const {
    Interval sum = around(dot(direction, base_));
    for (std::size_t bank = 0; bank < banks(); ++bank) {
      const double each = dot(direction, pushes_[bank]);
      sum.low += std::min(each * region.least[bank], each * region.most[bank]);
      sum.high += std::max(each * region.least[bank], each * region.most[bank]);
    }
    return sum;
  }
  /// Drops the counts that cannot keep `along` within `allowed`. False if none is left.
  bool keep(Vec3 direction, Interval allowed, Region& region) const;

  /// On each axis, what the sum would be if no push cancelled another.
  [[nodiscard]] Vec3 size(const Region& region) const;
  /// As a share of that size, how far the game's sum may be from this one.
  [[nodiscard]] double rounding(const Region& region) const;

 private:
  const Banks* banks_;
  Vec3 base_;
  std::array<Vec3, most_banks> pushes_{};
  // A bank may have several groups.
  Vec3 base_size_;
  std::array<Vec3, most_banks> sizes_{};
  double base_additions_ = 0;
  std::array<double, most_banks> additions_{};
};

}  // namespace tntaim
