/// What solving a cannon has found that the next aim can use again.
#pragma once

#include <map>
#include <memory>

#include "solve/solve_context.hpp"

namespace tntaim {

enum class Damage : std::uint8_t { unknown, none, possible };

struct CachedOutcomes {
  using Outcomes = std::shared_ptr<const std::vector<Outcome>>;

  /// By the grid's numbering.
  Outcomes outcomes{};
  std::vector<Damage> damage{};
  /// The seeded shots of single settings.
  std::map<Setting, Outcomes> shots{};
  /// The hashes of the sections that all this rests on; absent if it rests on the whole world.
  std::optional<std::map<Cell, std::uint64_t>> sections{std::in_place};
  /// There is something new to keep.
  bool grew = false;
};

/// Empty unless the options' cache has outcomes that hold for this cannon in its world.
CachedOutcomes recall(const SolveContext& solving, const SolveOptions& options);
/// Does nothing without a cache, or while columns are missing.
void remember(const SolveContext& solving, const SolveOptions& options, CachedOutcomes cached);

}  // namespace tntaim
