/// The two ways to find the best settings: run them all, or screen pinned banks.
#pragma once

#include <memory>

#include "solve/cached_outcomes.hpp"
#include "solve/ranking.hpp"
#include "solve/solve_context.hpp"

namespace tntaim {

class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search(Search&&) = delete;
  Search& operator=(const Search&) = delete;
  Search& operator=(Search&&) = delete;
  virtual ~Search() = default;

  /// The best `count`, best first. Those that may break the body come last, unless that is allowed.
  [[nodiscard]] virtual std::vector<Candidate> best(std::size_t count, bool allow_damage) = 0;
  /// Of every setting; empty if they were not all run.
  [[nodiscard]] virtual std::span<const Outcome> outcomes() const { return {}; }
  /// That of `outcomes()[index]`.
  [[nodiscard]] virtual Setting setting_at(std::size_t /*index*/) const { return {}; }
  /// How many settings were left out because their payload outlasts the ticks.
  [[nodiscard]] virtual double unfinished() const = 0;
  /// Set if a better setting may have been overlooked.
  [[nodiscard]] virtual std::optional<Diagnostic> doubt() const { return std::nullopt; }
};

/// `ranking` must outlive the search. Throws `InputError` if there are too many settings.
std::unique_ptr<Search> search_grid(SolveContext& solving, const Ranking& ranking,
                                    CachedOutcomes& cached);

/// Null unless one payload is pushed only by pinned groups, all while it is in one place.
std::unique_ptr<Search> search_banks(SolveContext& solving, const Ranking& ranking);

}  // namespace tntaim
