/// A cannon whose one payload is pushed only by pinned groups, all while it is in one place. Each
/// group's push is then the same whatever the counts, and a setting is just a sum of pushes.
#pragma once

#include <array>

#include "solve/shared_runs/payload_run.hpp"
#include "solve/solve_context.hpp"

namespace tntaim {

/// A bank is a count dial.
inline constexpr std::size_t most_banks = 4;
using BankCounts = std::array<int, most_banks>;

/// One pinned group.
struct PinnedPush {
  /// Its count is `base`, plus that bank's value.
  std::optional<std::size_t> bank{};
  int base = 0;
  std::optional<Vec3> push{};
  bool breaks_body = false;
  friend bool operator==(const PinnedPush&, const PinnedPush&) = default;

  [[nodiscard]] int count(const BankCounts& counts) const {
    return base + (bank ? counts[*bank] : 0);
  }
};

/// One value for each dial that is not a bank.
struct BankCase {
  Setting setting;
  Spawn payload;
  /// As the pushes find it.
  PayloadState state;
  /// In the order that they burst.
  std::vector<PinnedPush> pinned_pushes{};
  /// The last tick of the payload that can matter.
  int last_tick = 0;
  /// No pinned group may break a block, and all burst before `last_tick`.
  bool charges_are_harmless = true;
  /// Only its fuse tells it from the case before it, and that is no shorter.
  bool shares_flight = false;

  /// Whether anything comes after the pushes.
  [[nodiscard]] bool is_flying() const { return !state.over && state.tick < last_tick; }
  /// After the pushes, added one by one as the game adds them.
  [[nodiscard]] Vec3 velocity(const BankCounts& counts) const;
  [[nodiscard]] std::int64_t tnt(const BankCounts& counts) const;
  [[nodiscard]] bool breaks_body(const BankCounts& counts) const;
};

struct Banks {
  std::size_t count = 0;
  /// Each bank's dial, its index, and the counts that the filters leave it.
  std::array<const Dial*, most_banks> dials{};
  std::array<std::size_t, most_banks> dial_indices{};
  BankCounts least{};
  BankCounts most{};
  std::vector<BankCase> cases{};
  EntityKind payload = EntityKind::pearl;
  /// There are few enough settings to run each.
  bool can_be_simulated = false;
  /// Settings, counting those that share a flight as one.
  double flights = 0;
  /// Fluids or the world border may turn or slow a pearl, and the border TNT, which the screens do
  /// not foresee.
  bool may_overlook = false;
  /// The settings whose payload outlasts the ticks.
  double unfinished = 0;
};

/// Absent if the cannon is of another kind, or is better run setting by setting.
std::optional<Banks> find_banks(SolveContext& solving, const Ranking& ranking);

}  // namespace tntaim
