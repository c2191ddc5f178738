#pragma once

#include <optional>
#include <span>

#include "tntaim/solve.hpp"

namespace tntaim {

/// A cannon's settings, numbered so that a lower number has lower dial values, in the dials' order.
class Grid {
 public:
  /// A dial with a value in `held` stays at it; any other stays within its `bounds`.
  explicit Grid(const std::vector<Dial>& dials, std::span<const std::optional<int>> held = {},
                std::span<const std::optional<DialBounds>> bounds = {});

  /// A double, since there may be more than an integer can count.
  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] bool can_be_simulated() const;
  /// Throws `InputError` unless they can be simulated one by one.
  [[nodiscard]] std::size_t size() const;
  void get(std::size_t index, Setting& setting) const;
  [[nodiscard]] Setting at(std::size_t index) const;

 private:
  const std::vector<Dial>& dials_;
  /// For each dial, the index of its first value, and how many it takes.
  std::vector<std::pair<int, int>> spans_;
  double count_ = 1;
};

}  // namespace tntaim
