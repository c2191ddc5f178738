/// Finds the entities near a blast without a look at each of the others. Batches that entered one
/// after another are mostly near each other, so each stretch of the list gets one bounding box.
#pragma once

#include <limits>

#include "sim/batch.hpp"
#include "world/cells.hpp"

namespace tntaim {

/// It serves one pass over the batches, in which each moves only in its own turn.
class BatchIndex {
 public:
  void start_pass() {
    size_ = 0;
    turn_ = 0;
  }
  void next_turn() { ++turn_; }

  /// As `for_each_pushable`, but it may leave out those whose position is outside `near`.
  template <typename Visit>
  void for_each_near(Batches& batches, const Box& near, const Visit& visit) {
    if (batches.size() <= stretch_length) {
      for_each_pushable(batches, visit);
      return;
    }
    catch_up(batches);
    for (const Stretch& stretch : stretches_) {
      if (overlap(stretch.positions, near)) {
        for_each_pushable(stretch.batches, visit);
      }
    }
  }

 private:
  static constexpr std::size_t stretch_length = 64;

  struct Stretch {
    std::ranges::subrange<Batches::iterator> batches;
    Box positions{};

    void measure() {
      constexpr double far = std::numeric_limits<double>::infinity();
      positions = {{far, far, far}, {-far, -far, -far}};
      for_each_pushable(batches, [&](const EntityState& state) {
        positions = enclosing(positions, state.motion.position);
      });
    }
  };

  void catch_up(Batches& batches) {
    if (size_ == batches.size()) {
      for (std::size_t i = measured_in_turn_ / stretch_length; i <= turn_ / stretch_length; ++i) {
        stretches_[i].measure();
      }
    } else {
      size_ = batches.size();
      stretches_.clear();
      for (auto first = batches.begin(); first != batches.end();) {
        const auto end = std::ranges::next(first, stretch_length, batches.end());
        stretches_.emplace_back(Stretch{{first, end}}).measure();
        first = end;
      }
    }
    measured_in_turn_ = turn_;
  }

  std::vector<Stretch> stretches_;
  /// Of the list that `stretches_` divides. During a pass it can only grow.
  std::size_t size_ = 0;
  std::size_t turn_ = 0;
  std::size_t measured_in_turn_ = 0;
};

}  // namespace tntaim
