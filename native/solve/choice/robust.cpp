#include "solve/choice/robust.hpp"

#include <array>

#include "solve/checks.hpp"
#include "solve/choice/goal.hpp"
#include "solve/payload_watch.hpp"
#include "solve/scatter.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

/// Each candidate's shots are held at once.
constexpr int most_shots_held = 1 << 23;
/// Of the settings within the tolerance, for the preference `chance`.
constexpr std::size_t most_compared = 1000;
/// With several payloads, half of the surplus candidates go after the first two, and the rest after
/// the last.
constexpr std::array shots_before_dropping{25, 50, 100};

bool is_ranked_by_chance(const SolveOptions& options) {
  return options.prefer == Preference::chance ||
         (options.robust && options.prefer == Preference::nearest);
}

class Trials {
 public:
  Trials(SolveContext& solving, const Ranking& ranking, const SolveOptions& options,
         CachedOutcomes& cached)
      : solving_(solving), ranking_(ranking), options_(options), cached_(cached) {}

  /// In the search's order.
  std::vector<Trial> all;

  /// Scores each by its first `shots`.
  void fire(int shots) {
    if (ranking_.goal == Goal::hit) {
      fire_to_hit(static_cast<std::size_t>(shots));
    } else {
      fire_for_goal(static_cast<std::size_t>(shots));
    }
    for (Trial& trial : all) {
      trial.scatter = scatter_of(std::span(*trial.shots).first(static_cast<std::size_t>(shots)),
                                 ranking_.aim, ranking_.tolerance);
      if (ranking_.goal != Goal::hit) {
        trial.scatter.hit_chance = static_cast<double>(trial.successes) / shots;
      }
    }
  }

  void score_without_kicks() {
    for (Trial& trial : all) {
      const double miss = trial.candidate.miss;
      trial.scatter = {ranking_.succeeds(trial.candidate) ? 1.0 : 0.0, miss, miss};
    }
  }

  void keep_best(std::size_t count) {
    sort();
    all.resize(std::min(count, all.size()));
    std::ranges::sort(all, std::cref(ranking_), &Trial::candidate);
  }

  /// Those that never succeed stay in their order, so that an answer out of reach shows its
  /// nearest miss.
  void sort() {
    std::ranges::stable_sort(all, {}, [&](const Trial& trial) {
      const auto& [chance, radius50, radius95] = trial.scatter;
      const bool for_hit = ranking_.goal == Goal::hit;
      const bool nominal_counts = !for_hit || options_.prefer == Preference::chance;
      const bool stacks = ranking_.goal == Goal::stack;
      return std::tuple(trial.candidate.self_damage && !options_.allow_damage,
                        nominal_counts && !ranking_.succeeds(trial.candidate),
                        stacks ? -trial.candidate.effect.stack() : 0, -chance,
                        for_hit && chance > 0 ? radius95 : 0);
    });
  }

 private:
  void fire_to_hit(std::size_t shots) {
    std::vector<Trial*> lacking;
    std::size_t first = shots;
    for (Trial& trial : all) {
      const auto known = cached_.shots.find(trial.candidate.setting);
      trial.shots = known == cached_.shots.end() ? nullptr : known->second;
      if (const std::size_t have = trial.shots ? trial.shots->size() : 0; have < shots) {
        lacking.push_back(&trial);
        first = std::min(first, have);
      }
    }
    if (lacking.empty()) {
      return;
    }
    const SettingRunner runner(solving_, lacking.size(), [&](std::size_t i, Setting& setting) {
      setting = lacking[i]->candidate.setting;
    });
    std::vector<std::vector<Outcome>> fired = runner.fire_shots(
        ranking_.aim, options_.seed, static_cast<int>(shots - first), static_cast<int>(first));
    for (std::size_t i = 0; i < lacking.size(); ++i) {
      extend(*lacking[i], first, std::move(fired[i]));
      cached_.shots[lacking[i]->candidate.setting] = lacking[i]->shots;
    }
    cached_.grew = true;
  }

  /// A shot succeeds if it stacks as high as the one without kicks, or breaks the target's block.
  void fire_for_goal(std::size_t shots) {
    const std::size_t first = all.front().shots ? all.front().shots->size() : 0;
    std::vector<std::vector<Outcome>> fired(all.size(), std::vector<Outcome>(shots - first));
    std::vector<std::atomic<int>> successes(all.size());
    const Aim aim = ranking_.aim;
    solving_.for_each(shots - first, [&](RunContext& context, std::size_t from, std::size_t end) {
      for (std::size_t shot = from; shot < end; ++shot) {
        for (std::size_t i = 0; i < all.size(); ++i) {
          const Candidate& nominal = all[i].candidate;
          ShotRecord record =
              record_shot(solving_, context, nominal.setting, aim, detail_for(ranking_.goal),
                          Draws{options_.seed, static_cast<int>(first + shot)});
          const Effect effect = effect_on(*aim, ranking_.goal, record);
          const bool succeeds = ranking_.goal == Goal::breach
                                    ? effect.breaches
                                    : effect.stack() >= std::max(1, nominal.effect.stack());
          successes[i] += succeeds ? 1 : 0;
          fired[i][shot] = median_of(std::move(record.ends), aim, solving_.muzzle(nominal.setting));
        }
      }
    });
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i].successes += successes[i];
      extend(all[i], first, std::move(fired[i]));
    }
  }

  static void extend(Trial& trial, std::size_t kept, std::vector<Outcome> later) {
    if (kept > 0) {
      later.insert(later.begin(), trial.shots->begin(),
                   trial.shots->begin() + static_cast<std::ptrdiff_t>(kept));
    }
    trial.shots = std::make_shared<const std::vector<Outcome>>(std::move(later));
  }

  SolveContext& solving_;
  const Ranking& ranking_;
  const SolveOptions& options_;
  CachedOutcomes& cached_;
};

void drop_early(SolveContext& solving, const SolveOptions& options, Trials& trials) {
  const auto top = static_cast<std::size_t>(options.top);
  const float from = solving.progress_goal();
  float share = 0;
  for (const int shots : shots_before_dropping) {
    if (shots >= options.shots || trials.all.size() <= top) {
      return;
    }
    share += 0.17F;
    solving.work_toward(from + ((1 - from) * share));
    trials.fire(shots);
    const std::size_t surplus = trials.all.size() - top;
    trials.keep_best(top + (shots == shots_before_dropping.back() ? 0 : surplus / 2));
  }
}

}  // namespace

void check_robust(const SolveOptions& options) {
  if (is_robust(options)) {
    require_option("number of shots", options.shots, 1, limits::shots);
    const int most = most_shots_held / options.shots;
    require_option("number of robust solutions", std::max(options.top, options.robust_candidates),
                   1, most);
  }
}

std::vector<Candidate> candidates_of(const SolveContext& solving, Search& search,
                                     const SolveOptions& options) {
  const bool reranked = is_ranked_by_chance(options) && is_random(solving.cannon);
  auto count = static_cast<std::size_t>(reranked ? std::max(options.top, options.robust_candidates)
                                                 : options.top);
  std::vector<Candidate> best = search.best(count, options.allow_damage);
  if (!reranked || options.prefer != Preference::chance) {
    return best;
  }
  const auto is_within = [&](const Candidate& one) { return one.miss <= options.tolerance; };
  const std::size_t least = best.size();
  const std::size_t most =
      std::min(most_compared, static_cast<std::size_t>(most_shots_held / options.shots));
  while (best.size() == count && count < most && is_within(best.back())) {
    count = std::min(2 * count, most);
    best = search.best(count, options.allow_damage);
  }
  while (best.size() > least && !is_within(best.back())) {
    best.pop_back();
  }
  return best;
}

std::vector<Trial> rank_robustly(SolveContext& solving, const Ranking& ranking,
                                 const SolveOptions& options, std::vector<Candidate> candidates,
                                 CachedOutcomes& cached) {
  Trials trials(solving, ranking, options, cached);
  for (Candidate& candidate : candidates) {
    trials.all.push_back({std::move(candidate)});
  }
  if (trials.all.empty()) {
    return {};
  }
  if (!is_random(solving.cannon)) {
    trials.score_without_kicks();
    return std::move(trials.all);
  }
  // A lone payload's shots share their charges, so a candidate less would save little.
  if (trials.all.front().candidate.outcome.one_of_several) {
    drop_early(solving, options, trials);
  }
  solving.work_toward(1);
  trials.fire(options.shots);
  if (is_ranked_by_chance(options)) {
    trials.sort();
  }
  trials.all.resize(std::min(static_cast<std::size_t>(options.top), trials.all.size()));
  return std::move(trials.all);
}

}  // namespace tntaim
