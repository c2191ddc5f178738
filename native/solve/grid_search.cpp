#include <algorithm>

#include "solve/grid.hpp"
#include "solve/search.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

class GridSearch final : public Search {
 public:
  GridSearch(SolveContext& solving, const Ranking& ranking, CachedOutcomes& cached)
      : solving_(solving), target_(ranking.aim), grid_(solving.cannon.dials), cached_(cached) {
    if (!cached_.outcomes) {
      const SettingRunner runner(
          solving, grid_.size(),
          [this](std::size_t index, Setting& setting) { grid_.get(index, setting); });
      cached_.outcomes = std::make_shared<const std::vector<Outcome>>(runner.fire(target_));
      cached_.grew = true;
    }
  }

  std::vector<Candidate> best(std::size_t count, bool allow_damage) override {
    std::vector<Ranked> waiting;
    waiting.reserve(cached_.outcomes->size());
    for (std::uint32_t index = 0; index < cached_.outcomes->size(); ++index) {
      if (const double miss = miss_of(target_, (*cached_.outcomes)[index]); miss != never) {
        waiting.push_back({miss, index});
      }
    }
    std::vector<Candidate> spared;
    std::vector<Candidate> damaging;
    // Damage takes a whole run to tell, so it is asked only of those that the answer may need.
    for (std::size_t batch = count; spared.size() < count && !waiting.empty(); batch *= 2) {
      for (Candidate& candidate : take_nearest(waiting, batch)) {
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
    double miss = 0;
    std::uint32_t index = 0;
    std::int64_t tnt = 0;
  };

  /// Moves the nearest `count` out of `waiting`, in the total order.
  std::vector<Candidate> take_nearest(std::vector<Ranked>& waiting, std::size_t count) {
    const auto last =
        waiting.begin() + static_cast<std::ptrdiff_t>(std::min(count, waiting.size()));
    std::ranges::nth_element(waiting, last - 1, {}, &Ranked::miss);
    const double furthest = (last - 1)->miss;
    const auto tied_end = std::partition(
        last, waiting.end(), [&](const Ranked& other) { return other.miss == furthest; });
    Setting setting;
    std::vector<Spawn> spawns;
    for (Ranked& ranked : std::span(waiting.begin(), tied_end)) {
      grid_.get(ranked.index, setting);
      solving_.cannon.resolve(setting, spawns);
      ranked.tnt = solving_.tnt_used(solving_.context(), setting, spawns);
    }
    std::ranges::partial_sort(waiting.begin(), last, tied_end, {},
                              [](const Ranked& r) { return std::tuple(r.miss, r.tnt, r.index); });
    const std::span nearest(waiting.begin(), last);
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
  AimPoint target_;
  Grid grid_;
  CachedOutcomes& cached_;
};

}  // namespace

std::unique_ptr<Search> search_grid(SolveContext& solving, const Ranking& ranking,
                                    CachedOutcomes& cached) {
  return std::make_unique<GridSearch>(solving, ranking, cached);
}

}  // namespace tntaim
