#include <algorithm>

#include "solve/choice/best_so_far.hpp"
#include "solve/grid.hpp"
#include "solve/search.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

class GridSearch final : public Search {
 public:
  GridSearch(SolveContext& solving, const Ranking& ranking, CachedOutcomes& cached)
      : solving_(solving),
        ranking_(ranking),
        grid_(solving.cannon.dials, {}, ranking.filters.dials),
        cached_(cached) {
    if (!cached_.outcomes) {
      SettingRunner::OnOutcome on_outcome;
      if (solving.best_so_far != nullptr) {
        on_outcome = [this](RunContext& context, std::size_t index, const Outcome& outcome) {
          offer(context, index, outcome);
        };
      }
      const SettingRunner runner(
          solving, grid_.size(),
          [this](std::size_t index, Setting& setting) { grid_.get(index, setting); },
          std::move(on_outcome));
      cached_.outcomes = std::make_shared<const std::vector<Outcome>>(runner.fire(ranking.aim));
      cached_.grew = true;
    }
  }

  std::vector<Candidate> best(std::size_t count, bool allow_damage) override {
    std::vector<Ranked> waiting = admitted();
    std::vector<Candidate> spared;
    std::vector<Candidate> damaging;
    // Damage takes a whole run to tell, so it is asked only of those that the answer may need.
    for (std::size_t batch = count; spared.size() < count && !waiting.empty(); batch *= 2) {
      for (Candidate& candidate : take_best(waiting, batch)) {
        std::vector<Candidate>& list = candidate.self_damage && !allow_damage ? damaging : spared;
        if (list.size() < count) {
          list.push_back(std::move(candidate));
        }
      }
    }
    std::ranges::move(damaging, std::back_inserter(spared));
    spared.resize(std::min(count, spared.size()));
    return spared;
  }

  [[nodiscard]] std::span<const Outcome> outcomes() const override { return *cached_.outcomes; }

  [[nodiscard]] Setting setting_at(std::size_t index) const override { return grid_.at(index); }

  [[nodiscard]] double unfinished() const override {
    return static_cast<double>(std::ranges::count_if(outcomes(), [](const Outcome& outcome) {
      return !outcome.counts && outcome.event == Event::running;
    }));
  }

 private:
  struct Ranked {
    std::int64_t cost = 0;
    double miss = 0;
    std::uint32_t index = 0;
    /// Negative until it is needed.
    std::int64_t tnt = -1;
  };

  void offer(RunContext& context, std::size_t index, const Outcome& outcome) const {
    const double miss = miss_of(ranking_.aim, outcome);
    if (ranking_.admits_outcome(outcome) && solving_.best_so_far->may_want(miss)) {
      Candidate candidate{grid_.at(index), outcome, miss};
      std::vector<Spawn> spawns;
      solving_.cannon.resolve(candidate.setting, spawns);
      candidate.tnt = solving_.tnt_used(context, candidate.setting, spawns);
      if (ranking_.admits_tnt(candidate.tnt)) {
        solving_.best_so_far->offer(candidate);
      }
    }
  }

  void count_tnt(std::span<Ranked> settings) {
    Setting setting;
    std::vector<Spawn> spawns;
    for (Ranked& ranked : settings) {
      if (ranked.tnt < 0) {
        grid_.get(ranked.index, setting);
        solving_.cannon.resolve(setting, spawns);
        ranked.tnt = solving_.tnt_used(solving_.context(), setting, spawns);
      }
    }
  }

  /// But for the limit on TNT, which may take a run to count.
  std::vector<Ranked> admitted() {
    std::vector<Ranked> all;
    all.reserve(cached_.outcomes->size());
    for (std::uint32_t index = 0; index < cached_.outcomes->size(); ++index) {
      if (const Outcome& outcome = (*cached_.outcomes)[index]; ranking_.admits_outcome(outcome)) {
        Ranked& ranked = all.emplace_back(Ranked{0, miss_of(ranking_.aim, outcome), index});
        if (ranking_.prefer == Preference::tnt && ranked.miss <= ranking_.tolerance) {
          count_tnt({&ranked, 1});
        }
        ranked.cost = ranking_.cost(ranked.miss, ranked.tnt, outcome.tick);
      }
    }
    return all;
  }

  /// Moves the best `count` out of `waiting`, and returns those within the limit on TNT, in order.
  std::vector<Candidate> take_best(std::vector<Ranked>& waiting, std::size_t count) {
    const auto last =
        waiting.begin() + static_cast<std::ptrdiff_t>(std::min(count, waiting.size()));
    const auto first_keys = [](const Ranked& one) { return std::pair(one.cost, one.miss); };
    std::ranges::nth_element(waiting, last - 1, {}, first_keys);
    const auto worst = first_keys(*(last - 1));
    const auto tied_end = std::partition(
        last, waiting.end(), [&](const Ranked& other) { return first_keys(other) == worst; });
    count_tnt({waiting.begin(), tied_end});
    std::ranges::partial_sort(waiting.begin(), last, tied_end, {}, [](const Ranked& r) {
      return std::tuple(r.cost, r.miss, r.tnt, r.index);
    });
    const std::span nearest(waiting.begin(),
                            std::remove_if(waiting.begin(), last, [&](const Ranked& one) {
                              return !ranking_.admits_tnt(one.tnt);
                            }));
    find_damage(nearest);
    std::vector<Candidate> taken;
    for (const Ranked& ranked : nearest) {
      const bool damage =
          !cached_.damage.empty() && cached_.damage[ranked.index] == Damage::possible;
      taken.push_back({grid_.at(ranked.index), (*cached_.outcomes)[ranked.index], ranked.miss,
                       ranked.tnt, damage});
    }
    waiting.erase(waiting.begin(), last);
    return taken;
  }

  void find_damage(std::span<const Ranked> settings) {
    if (is_empty(solving_.cannon.setup.body)) {
      return;
    }
    cached_.damage.resize(cached_.outcomes->size(), Damage::unknown);
    std::vector<std::uint32_t> unknown;
    for (const Ranked& ranked : settings) {
      if (cached_.damage[ranked.index] == Damage::unknown) {
        unknown.push_back(ranked.index);
        cached_.grew = true;
      }
    }
    solving_.for_each(unknown.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
      for (const std::uint32_t index : std::span(unknown).subspan(first, end - first)) {
        cached_.damage[index] =
            solving_.may_damage_itself(context, grid_.at(index), (*cached_.outcomes)[index])
                ? Damage::possible
                : Damage::none;
      }
    });
  }

  SolveContext& solving_;
  const Ranking& ranking_;
  Grid grid_;
  CachedOutcomes& cached_;
};

}  // namespace

std::unique_ptr<Search> search_grid(SolveContext& solving, const Ranking& ranking,
                                    CachedOutcomes& cached) {
  return std::make_unique<GridSearch>(solving, ranking, cached);
}

}  // namespace tntaim
