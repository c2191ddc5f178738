#include "tntaim/solve.hpp"

#include "solve/checks.hpp"
#include "solve/reason.hpp"
#include "solve/scatter.hpp"
#include "solve/shared_runs/volley.hpp"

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

Solution solution_of(const Workshop& shop, const Target& target, Candidate candidate,
                     std::vector<Spawn>& spawns) {
  shop.cannon.resolve(candidate.setting, spawns);
  const Vec3 offset = offset_from(target, candidate.outcome.position);
  const Vec3 line = line_of_fire(muzzle_of(spawns), candidate.outcome.position, target);
  return {.setting = std::move(candidate.setting),
          .miss = candidate.miss,
          .end = candidate.outcome.end(),
          .offset = offset,
          .gunner = gunner_offset(line, offset),
          .tnt = candidate.tnt,
          .self_damage = candidate.self_damage};
}

void rank_by_hit_chance(Workshop& shop, const SolveOptions& options, Memory& memory,
                        std::vector<Solution>& solutions) {
  std::vector<const Setting*> unshot;
  for (const Solution& solution : solutions) {
    if (!memory.shots.contains(solution.setting)) {
      unshot.push_back(&solution.setting);
    }
  }
  if (!unshot.empty()) {
    const Volley volley(shop, unshot.size(),
                        [&](std::size_t index, Setting& setting) { setting = *unshot[index]; });
    std::vector<std::vector<Outcome>> shots =
        volley.fire_shots(options.target, options.seed, options.shots);
    for (std::size_t i = 0; i < unshot.size(); ++i) {
      memory.shots[*unshot[i]] = std::make_shared<const std::vector<Outcome>>(std::move(shots[i]));
    }
    memory.grew = true;
  }
  for (Solution& solution : solutions) {
    solution.scatter =
        scatter_of(*memory.shots[solution.setting], options.target, options.tolerance);
  }
  // Those that never hit stay in their order, so that an unreachable target shows its nearest miss.
  std::ranges::stable_sort(solutions, {}, [&](const Solution& solution) {
    const Scatter& scatter = *solution.scatter;
    return std::tuple(solution.self_damage && !options.allow_damage, -scatter.hit_chance,
                      scatter.hit_chance > 0 ? scatter.radius95 : 0);
  });
}

std::vector<Diagnostic> warnings_of(Workshop& shop, const Search& search, const Target& target,
                                    std::span<const Solution> solutions) {
  std::vector<Diagnostic> warnings =
      solutions.empty() ? shop.cannon.warnings
                        : shop.warnings_of(solutions.front().setting, solutions.front().end);
  if (!solutions.empty() && solutions.front().self_damage) {
    warnings.push_back(diagnostic("may_break_cannon",
                                  "The best setting may break the cannon itself. Put its charges "
                                  "in water, or build it of stronger blocks."));
  }
  if (!solutions.empty()) {
    shop.warn_if_below_world(target, solutions.front().end, warnings);
  }
  const auto unfinished = std::ranges::count_if(search.outcomes(), [](const Outcome& outcome) {
    return !outcome.counts && outcome.event == Event::running;
  });
  if (unfinished > 0 && !solutions.empty()) {
    warnings.push_back(diagnostic(
        "ticks_ran_out",
        "{count} of the settings had not ended after {ticks} ticks, and were left out. Allow more "
        "ticks.",
        {{"count", std::to_string(unfinished)}, {"ticks", std::to_string(shop.shooting.ticks)}}));
  }
  if (std::optional<Diagnostic> doubt = search.doubt()) {
    warnings.push_back(std::move(*doubt));
  }
  return warnings;
}

}  // namespace

SolveResult solve(const Cannon& cannon, const SolveOptions& options, const Control& control) {
  check(options);
  Workshop shop(cannon, {options.ticks, options.intact, options.exhaustive}, control);
  Memory memory = recall(shop, options);
  shop.work_toward(options.robust ? 0.2F : 0.95F);
  std::unique_ptr<Search> search =
      options.exhaustive ? nullptr : search_banks(shop, options.target);
  if (!search) {
    search = search_grid(shop, options.target, memory);
  }
  const auto top = static_cast<std::size_t>(options.top);
  const int wanted =
      options.robust ? std::max(options.top, options.robust_candidates) : options.top;
  std::vector<Candidate> best =
      search->best(static_cast<std::size_t>(wanted), options.allow_damage);

  SolveResult result{.reachable = !best.empty() && best.front().miss <= options.tolerance,
                     .modified = cannon.rules().modified};
  if (!result.reachable) {
    result.reason = why_unreachable(shop, *search, options, best.empty() ? nullptr : best.data());
  }
  std::vector<Spawn> spawns;
  result.solutions.reserve(best.size());
  for (Candidate& candidate : best) {
    result.solutions.push_back(solution_of(shop, options.target, std::move(candidate), spawns));
  }
  shop.work_toward(1);
  if (options.robust && shop.missing().empty()) {
    rank_by_hit_chance(shop, options, memory, result.solutions);
  }
  result.solutions.resize(std::min(top, result.solutions.size()));
  result.warnings = warnings_of(shop, *search, options.target, result.solutions);
  result.missing = shop.missing();
  remember(shop, options, std::move(memory));
  return result;
}

}  // namespace tntaim
