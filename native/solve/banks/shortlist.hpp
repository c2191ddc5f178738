/// The best settings so far, and the runs that may join them.
#pragma once

#include <unordered_set>

#include "solve/banks/flight_forms.hpp"
#include "solve/banks/screen.hpp"

namespace tntaim {

/// The ranking's order, without the setting itself.
struct Rank {
  std::int64_t cost = 0;
  double miss = 0;
  std::int64_t tnt = 0;
  friend auto operator<=>(const Rank&, const Rank&) = default;
};

struct Choice {
  std::uint32_t bank_case = 0;
  BankCounts counts{};
  friend bool operator==(const Choice&, const Choice&) = default;
};

class Shortlist {
 public:
  /// For the best `count`, among all settings or only those that spare the body.
  Shortlist(SolveContext& solving, const Ranking& ranking, const Banks& banks,
            const FlightForms& forms, std::size_t count, bool spare_body);

  /// The settings of that case that are worth a look; absent if there is none.
  [[nodiscard]] std::optional<Region> whole_region(std::uint32_t bank_case) const;

  [[nodiscard]] std::size_t size() const { return best_.size(); }
  [[nodiscard]] std::size_t wanted() const { return count_; }
  /// No setting that misses by more can join.
  [[nodiscard]] double radius() const;
  /// The same for those whose cost, if within the tolerance, is at least this.
  [[nodiscard]] double radius_at(std::int64_t cost) const;
  [[nodiscard]] bool may_take(const Rank& rank) const { return rank <= worst_; }
  [[nodiscard]] bool has_tried(const Choice& choice) const { return tried_.contains(choice); }

  /// Runs it push by push, unless it has been run. A long search puts runs off, to share them out
  /// between threads; when it does, does not depend on their number.
  void run(const Choice& choice);
  /// The same for it and the later cases that share its flight. Each is asked for only once.
  void run_shared(const Choice& choice);
  /// Does the runs that were put off.
  void catch_up();

  /// Best first.
  [[nodiscard]] std::vector<Candidate> take();

 private:
  struct ChoiceHash {
    std::size_t operator()(const Choice& choice) const noexcept;
  };
  struct Flight {
    Choice first;
    bool is_shared = false;
    std::vector<Candidate> found{};
  };

  [[nodiscard]] Rank rank_of(const Candidate& candidate) const {
    return {ranking_.cost(candidate), candidate.miss, candidate.tnt};
  }
  void put_off(Flight flight);
  void fly(RunContext& context, Flight& flight) const;
  [[nodiscard]] bool may_come_near(const Motion& motion, int ticks_left) const;
  void consider(RunContext& context, const Choice& choice, const PayloadState& state,
                std::vector<Candidate>& found) const;
  void keep(Candidate candidate);

  SolveContext& solving_;
  const Ranking& ranking_;
  Aim aim_;
  const Banks& banks_;
  const FlightForms& forms_;
  std::size_t count_;
  bool spare_body_;
  bool may_drift_;
  std::unordered_set<Choice, ChoiceHash> tried_;
  std::size_t flown_ = 0;
  std::vector<Flight> put_off_;
  /// Once full, a heap with the worst on top.
  std::vector<Candidate> best_;
  Rank worst_{Ranking::no_cost, never, 0};
};

}  // namespace tntaim
