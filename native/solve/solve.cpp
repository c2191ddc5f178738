#include "tntaim/solve.hpp"

#include "solve/checks.hpp"
#include "solve/reason.hpp"
#include "solve/scatter.hpp"
#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

/// Robust ranking holds each candidate's shots at once.
constexpr double most_robust_shots = 1 << 23;

void check(const SolveOptions& options) {
  require_target(options.target);
  require_option("number of solutions", options.top, 1, limits::solutions);
  require_distance("tolerance", options.tolerance);
  if (options.robust) {
    require_option("number of shots", options.shots, 1, limits::shots);
    const double most = std::floor(most_robust_shots / options.shots);
    require_option("number of robust solutions", std::max(options.top, options.robust_candidates),
                   1, most);
  }
}

Solution solution_of(const SolveContext& solving, const Target& target, Candidate candidate,
                     std::vector<Spawn>& spawns) {
  solving.cannon.resolve(candidate.setting, spawns);
  const Vec3 offset = offset_from(target, candidate.outcome.position);
  const Vec3 line = line_of_fire(solving.cannon.muzzle(spawns), candidate.outcome.position, target);
  return {.setting = std::move(candidate.setting),
          .miss = candidate.miss,
          .end = candidate.outcome.end(),
          .offset = offset,
          .gunner = gunner_offset(line, offset),
          .tnt = candidate.tnt,
          .self_damage = candidate.self_damage};
}

void rank_by_hit_chance(SolveContext& solving, const SolveOptions& options, CachedOutcomes& cached,
                        std::vector<Solution>& solutions) {
  std::vector<const Setting*> unshot;
  for (const Solution& solution : solutions) {
    if (!cached.shots.contains(solution.setting)) {
      unshot.push_back(&solution.setting);
    }
  }
  if (!unshot.empty()) {
    const SettingRunner runner(solving, unshot.size(), [&](std::size_t index, Setting& setting) {
      setting = *unshot[index];
    });
    std::vector<std::vector<Outcome>> shots =
        runner.fire_shots(solving.aim_at(options.target), options.seed, options.shots);
    for (std::size_t i = 0; i < unshot.size(); ++i) {
      cached.shots[*unshot[i]] = std::make_shared<const std::vector<Outcome>>(std::move(shots[i]));
    }
    cached.grew = true;
  }
  for (Solution& solution : solutions) {
    solution.scatter = scatter_of(*cached.shots[solution.setting], solving.aim_at(options.target),
                                  options.tolerance);
  }
  // Those that never hit stay in their order, so that an unreachable target shows its nearest miss.
  std::ranges::stable_sort(solutions, {}, [&](const Solution& solution) {
    const Scatter& scatter = *solution.scatter;
    return std::tuple(solution.self_damage && !options.allow_damage, -scatter.hit_chance,
                      scatter.hit_chance > 0 ? scatter.radius95 : 0);
  });
}

std::vector<Diagnostic> warnings_of(SolveContext& solving, const Search& search,
                                    const Target& target, std::span<const Solution> solutions) {
  std::vector<Diagnostic> warnings =
      solutions.empty() ? solving.cannon.warnings
                        : solving.warnings_of(solutions.front().setting, solutions.front().end);
  if (!solutions.empty() && solutions.front().self_damage) {
    warnings.push_back(diagnostic("may_break_cannon",
                                  "The best setting may break the cannon itself. Put its charges "
                                  "in water, or build it of stronger blocks."));
  }
  if (!solutions.empty()) {
    solving.warn_if_below_world(target, solutions.front().end, warnings);
  }
  const double unfinished = search.unfinished();
  if (unfinished > 0 && !solutions.empty()) {
    warnings.push_back(diagnostic(
        "ticks_ran_out",
        "{count} of the settings had not ended after {ticks} ticks, and were left out. Allow more "
        "ticks.",
        {{"count", rounded_text(unfinished, 0)},
         {"ticks", std::to_string(solving.run_limits.ticks)}}));
  }
  if (std::optional<Diagnostic> doubt = search.doubt()) {
    warnings.push_back(std::move(*doubt));
  }
  return warnings;
}

}  // namespace

SolveResult solve(const Cannon& cannon, const SolveOptions& options, const Control& control) {
  check(options);
  SolveContext solving(cannon, {options.ticks, options.intact, options.exhaustive}, control);
  CachedOutcomes cached = recall(solving, options);
  solving.work_toward(options.robust ? 0.2F : 0.95F);
  const Ranking ranking{solving.aim_at(options.target)};
  std::unique_ptr<Search> search =
      options.exhaustive || solving.cannon.wiring ? nullptr : search_banks(solving, ranking);
  if (!search) {
    search = search_grid(solving, ranking, cached);
  }
  const auto top = static_cast<std::size_t>(options.top);
  const int wanted =
      options.robust ? std::max(options.top, options.robust_candidates) : options.top;
  std::vector<Candidate> best =
      search->best(static_cast<std::size_t>(wanted), options.allow_damage);

  SolveResult result{.reachable = !best.empty() && best.front().miss <= options.tolerance,
                     .modified = cannon.rules().modified};
  if (!result.reachable) {
    result.reason =
        why_unreachable(solving, *search, options, best.empty() ? nullptr : best.data());
  }
  std::vector<Spawn> spawns;
  result.solutions.reserve(best.size());
  for (Candidate& candidate : best) {
    result.solutions.push_back(solution_of(solving, options.target, std::move(candidate), spawns));
  }
  solving.work_toward(1);
  if (options.robust && solving.missing().empty()) {
    rank_by_hit_chance(solving, options, cached, result.solutions);
  }
  result.solutions.resize(std::min(top, result.solutions.size()));
  result.warnings = warnings_of(solving, *search, options.target, result.solutions);
  if (!result.solutions.empty()) {
    const Solution& first = result.solutions.front();
    if (first.scatter && !first.self_damage) {
      warn_of_short_shots(solving, first.setting, *cached.shots[first.setting], result.warnings);
    }
  }
  result.missing = solving.missing();
  remember(solving, options, std::move(cached));
  return result;
}

}  // namespace tntaim
