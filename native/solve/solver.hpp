/// The steps from a target to its answer, and what they keep for the next target.
#pragma once

#include "solve/choice/best_so_far.hpp"
#include "solve/choice/shot_record.hpp"
#include "solve/search.hpp"

namespace tntaim {

class Solver {
 public:
  /// The options must have been checked.
  Solver(const Cannon& cannon, SolveOptions options, const Control& control);

  SolveResult answer(const Target& target);
  /// Whether the last answer has left work that the next can use.
  [[nodiscard]] bool shares_work() const;

 private:
  void turn_to(const Target& target);
  std::unique_ptr<Search> search_by(const Ranking& ranking);
  SolveResult search_to_the_end(const Ranking& ranking, BestSoFar& so_far);
  [[nodiscard]] Solution solution_of(Candidate candidate) const;
  void add_effects(const Ranking& ranking, std::span<const Candidate> best,
                   std::span<Solution> solutions);
  std::vector<Diagnostic> warnings_of(const Search& search, std::span<const Solution> solutions);
  [[nodiscard]] SolveResult partial_result(const Ranking& ranking,
                                           std::vector<Candidate> best) const;

  SolveOptions options_;
  SolveContext solving_;
  Goal goal_;
  CachedOutcomes cached_;
  ShotRecords records_;
  bool has_answered_ = false;
};

}  // namespace tntaim
