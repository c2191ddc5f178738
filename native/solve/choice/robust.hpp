/// Fires the best settings with seeded kicks, and ranks them by how often they succeed.
#pragma once

#include "solve/search.hpp"

namespace tntaim {

constexpr bool is_robust(const SolveOptions& options) {
  return options.robust || options.prefer == Preference::chance;
}

/// Throws `InputError` past a limit.
void check_robust(const SolveOptions& options);

/// The best of the search: as many as the answer lists, or as a robust ranking chooses from.
std::vector<Candidate> candidates_of(const SolveContext& solving, Search& search,
                                     const SolveOptions& options);

struct Trial {
  Candidate candidate;
  /// Empty if no shot differs from the candidate's own.
  CachedOutcomes::Outcomes shots{};
  int successes = 0;
  Scatter scatter{};
};

/// The best `options.top` of them, best first.
std::vector<Trial> rank_robustly(SolveContext& solving, const Ranking& ranking,
                                 const SolveOptions& options, std::vector<Candidate> candidates,
                                 CachedOutcomes& cached);

}  // namespace tntaim
