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

  [[nodiscard]] std::int64_t tnt(const BankCounts& counts) const;
  [[nodiscard]] bool breaks_body(const BankCounts& counts) const;
};

struct Banks {
  /// Each bank's dial.
  std::vector<std::size_t> dials{};
  std::vector<BankCase> cases{};
  /// Fluids or the world border may turn or slow the payload, which the screen does not foresee.
  bool may_overlook = false;
  /// The settings whose payload outlasts the ticks.
  double unfinished = 0;
};

/// Absent if the cannon is of another kind, or is better run setting by setting.
std::optional<Banks> find_banks(SolveContext& solving, const Aim& aim);

}  // namespace tntaim
