/// Splits boxes of counts and ticks, best bound first, and runs what the screens cannot rule out.
#pragma once

#include "solve/banks/frontier.hpp"

namespace tntaim {

/// Each screen with the case that it is for.
struct Screens {
  struct One {
    std::uint32_t bank_case = 0;
    std::unique_ptr<Screen> screen;
  };

  std::vector<One> all{};
  /// If set, makes `all` cover every end within that radius of the target; false if it cannot.
  std::function<bool(double radius)> widen{};
};

class BranchAndBound {
 public:
  /// It gives up after about `most_runs`; eight splits count as one.
  BranchAndBound(SolveContext& solving, const Ranking& ranking, const Banks& banks,
                 Shortlist& shortlist, double most_runs);

  /// False if it gave up, and some settings were never looked at.
  bool search(Screens& screens);

 private:
  [[nodiscard]] bool has_given_up() const { return effort_left_ < 0; }
  [[nodiscard]] double radius_for(const Region& region, double radius) const;
  [[nodiscard]] Rank rank_of(const Region& region, double miss) const;
  bool keep_affordable(Region& region) const;
  void search_within(const Screens& screens, double radius, double likely);
  void run_cheapest(std::uint32_t bank_case, double radius);
  void run(const Choice& choice);

  /// What is known of a case before any setting is run.
  struct Start {
    std::optional<Region> whole;
    /// What the payload achieves before the pushes, which no setting falls short of.
    Outcome assured;
    double assured_miss = never;
    bool cheapest_were_run = false;
  };

  SolveContext& solving_;
  const Ranking& ranking_;
  const Banks& banks_;
  Shortlist& shortlist_;
  double most_runs_;
  /// The preference orders the settings within the tolerance.
  bool has_cost_;
  double effort_left_ = 0;
  std::vector<Start> starts_;
};

}  // namespace tntaim
