/// Which settings an answer may hold, and in what order. Every search goes by this.
#pragma once

#include <array>
#include <tuple>

#include "solve/outcome.hpp"

namespace tntaim {

/// Of a shot's sand stacks, the one nearest to the target's column, and of those the highest.
struct NearestStack {
  std::int64_t square_distance = std::numeric_limits<std::int64_t>::max();
  int height = 0;
  int x = 0;
  int z = 0;

  [[nodiscard]] std::pair<std::int64_t, int> rank() const { return {square_distance, -height}; }
};

/// What a shot does at the target. Only the goals `stack` and `breach` look at it.
struct Effect {
  NearestStack sand{};
  int broken = 0;
  bool breaches = false;
  /// Less than that may turn out to be certain.
  bool is_upper_bound = false;

  [[nodiscard]] int stack() const { return sand.square_distance == 0 ? sand.height : 0; }
};

struct Candidate {
  Setting setting{};
  Outcome outcome{};
  double miss = 0;
  std::int64_t tnt = 0;
  bool self_damage = false;
  Effect effect{};
};

struct Ranking {
  /// Of a setting that the preference does not favour.
  static constexpr std::int64_t no_cost = std::numeric_limits<std::int64_t>::max();

  AimPoint aim;
  /// Their `dials` leave each dial at least one value.
  Filters filters{};
  /// `chance` counts as `nearest` here.
  Preference prefer = Preference::nearest;
  double tolerance = 0;
  Goal goal = Goal::hit;

  [[nodiscard]] bool succeeds(const Candidate& candidate) const {
    if (goal == Goal::hit) {
      return candidate.miss <= tolerance;
    }
    return goal == Goal::stack ? candidate.effect.stack() > 0 : candidate.effect.breaches;
  }

  [[nodiscard]] bool admits_value(std::size_t dial, int value) const {
    if (dial >= filters.dials.size() || !filters.dials[dial]) {
      return true;
    }
    return value >= filters.dials[dial]->least && value <= filters.dials[dial]->most;
  }
  [[nodiscard]] bool admits_tnt(std::int64_t tnt) const {
    return tnt <= filters.max_tnt.value_or(tnt);
  }
  /// A pearl is measured at its best tick whatever the filters, and then kept or left out.
  [[nodiscard]] bool admits_outcome(const Outcome& outcome) const {
    return outcome.counts && outcome.position.y >= lowest_y() &&
           outcome.tick >= filters.min_tick.value_or(outcome.tick);
  }
  [[nodiscard]] double lowest_y() const {
    return std::max(aim.bottom, filters.min_y.value_or(aim.bottom));
  }
  [[nodiscard]] bool admits(const Candidate& candidate) const {
    for (std::size_t dial = 0; dial < candidate.setting.size(); ++dial) {
      if (!admits_value(dial, candidate.setting[dial])) {
        return false;
      }
    }
    return admits_tnt(candidate.tnt) && admits_outcome(candidate.outcome);
  }

  /// What the preference wants least of, for a setting within the tolerance.
  [[nodiscard]] std::int64_t cost(double miss, std::int64_t tnt, int tick) const {
    if (miss > tolerance || (prefer != Preference::tnt && prefer != Preference::time)) {
      return no_cost;
    }
    return prefer == Preference::tnt ? tnt : tick;
  }
  [[nodiscard]] std::int64_t cost(const Candidate& candidate) const {
    return cost(candidate.miss, candidate.tnt, candidate.outcome.tick);
  }

  /// Settings that do nothing toward the goal are alike in this.
  [[nodiscard]] std::array<std::int64_t, 5> rank_by_goal(const Candidate& candidate) const {
    const auto& [sand, broken, breaches, is_upper_bound] = candidate.effect;
    const int tick = prefer == Preference::time ? candidate.outcome.tick : 0;
    if (goal == Goal::stack && sand.height > 0) {
      return {sand.square_distance, -sand.height, tick, candidate.tnt, 0};
    }
    if (goal == Goal::breach && broken > 0) {
      return {breaches ? 0 : 1, breaches ? 0 : -broken, tick, candidate.tnt, -broken};
    }
    return {no_cost, 0, 0, 0, 0};
  }

  /// The total order, but for damage. For an algorithm, pass it by `std::cref`.
  bool operator()(const Candidate& a, const Candidate& b) const {
    if (goal != Goal::hit && rank_by_goal(a) != rank_by_goal(b)) {
      return rank_by_goal(a) < rank_by_goal(b);
    }
    const auto key = [this](const Candidate& one) {
      return std::tuple<std::int64_t, double, std::int64_t, const Setting&>(cost(one), one.miss,
                                                                            one.tnt, one.setting);
    };
    return key(a) < key(b);
  }
};

}  // namespace tntaim
