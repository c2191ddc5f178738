#include "solve/solver.hpp"

#include "base/text.hpp"
#include "solve/choice/goal.hpp"
#include "solve/choice/robust.hpp"
#include "solve/choice/shortfall.hpp"
#include "solve/choice/stacking.hpp"
#include "solve/grid.hpp"
#include "solve/payload_watch.hpp"
#include "solve/reason.hpp"
#include "solve/scatter.hpp"

namespace tntaim {
namespace {

/// Certain damage takes several runs to tell, and the goal `hit` does not need it.
constexpr std::size_t most_hits_with_damage = 5;

bool aims_pearls(const Scene& scene) {
  return std::ranges::any_of(scene.groups, [](const Group& group) {
    return group.payload && group.entity == EntityKind::pearl;
  });
}

/// Lets `so_far` see a search's work, for as long as this lives.
class Watching {
 public:
  Watching(SolveContext& solving, BestSoFar& so_far) : solving_(solving) {
    solving.best_so_far = &so_far;
    solving.on_candidate = [&so_far](const Candidate& candidate) { so_far.offer(candidate); };
  }
  ~Watching() {
    solving_.best_so_far = nullptr;
    solving_.on_candidate = nullptr;
  }
  Watching(const Watching&) = delete;
  Watching(Watching&&) = delete;
  Watching& operator=(const Watching&) = delete;
  Watching& operator=(Watching&&) = delete;

 private:
  SolveContext& solving_;
};

}  // namespace

Solver::Solver(const Cannon& cannon, SolveOptions options, const Control& control)
    : options_(std::move(options)),
      solving_(cannon, {options_.ticks, options_.intact, options_.exhaustive}, control),
      goal_(goal_of(solving_, options_)),
      records_(solving_) {}

bool Solver::shares_work() const {
  return !aims_pearls(solving_.cannon.scene) && (goal_ != Goal::hit || cached_.outcomes);
}

SolveResult Solver::answer(const Target& target) {
  turn_to(target);
  const Ranking ranking{solving_.aim_at(target), options_.filters, options_.prefer,
                        options_.tolerance, goal_};
  BestSoFar::Publish publish;
  if (options_.on_best_so_far) {
    publish = [&](std::vector<Candidate> best) {
      options_.on_best_so_far(partial_result(ranking, std::move(best)));
    };
  }
  BestSoFar so_far(ranking, static_cast<std::size_t>(options_.top), std::move(publish));
  std::optional<Watching> watching;
  if (options_.keep_partial || options_.on_best_so_far) {
    watching.emplace(solving_, so_far);
  }
  try {
    return search_to_the_end(ranking, so_far);
  } catch (const Interrupted&) {
    if (!options_.keep_partial || so_far.kept().empty()) {
      throw;
    }
  }
  SolveResult result = partial_result(ranking, so_far.kept());
  result.missing = solving_.missing();
  return result;
}

/// Where there is one payload and it is no pearl, its end serves every target. Of several, the one
/// that stands for them is chosen anew from the ends of all.
void Solver::turn_to(const Target& target) {
  options_.target = target;
  if (!std::exchange(has_answered_, true)) {
    cached_ = recall(solving_, options_);
    return;
  }
  if (options_.exhaustive || aims_pearls(solving_.cannon.scene)) {
    cached_ = {};
    records_.clear();
  }
  std::erase_if(cached_.shots, [](const auto& known) {
    return std::ranges::any_of(*known.second, &Outcome::one_of_several);
  });
  if (!cached_.outcomes || std::ranges::none_of(*cached_.outcomes, &Outcome::one_of_several)) {
    return;
  }
  std::vector<Outcome> outcomes = *cached_.outcomes;
  const Grid grid(solving_.cannon.dials, {}, options_.filters.dials);
  const Aim aim = solving_.aim_at(target);
  solving_.for_each(outcomes.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
      if (outcomes[index].one_of_several) {
        const Setting setting = grid.at(index);
        outcomes[index] = median_of(records_.of(context, setting, aim, Detail::ends)->ends, aim,
                                    solving_.muzzle(setting));
      }
    }
  });
  cached_.outcomes = std::make_shared<const std::vector<Outcome>>(std::move(outcomes));
}

std::unique_ptr<Search> Solver::search_by(const Ranking& ranking) {
  if (goal_ != Goal::hit) {
    return search_goal(solving_, ranking, records_);
  }
  std::unique_ptr<Search> banks =
      options_.exhaustive || solving_.cannon.wiring ? nullptr : search_banks(solving_, ranking);
  return banks ? std::move(banks) : search_grid(solving_, ranking, cached_);
}

SolveResult Solver::search_to_the_end(const Ranking& ranking, BestSoFar& so_far) {
  const float after_search = is_robust(options_) && is_random(solving_.cannon) ? 0.2F : 0.95F;
  solving_.work_toward(after_search);
  const std::unique_ptr<Search> search = search_by(ranking);
  std::vector<Candidate> best = candidates_of(solving_, *search, options_);
  so_far.settle(best);
  if (is_robust(options_) && is_random(solving_.cannon)) {
    // The first range of kicked shots may take long.
    so_far.publish_now();
  }

  SolveResult result{.reachable = !best.empty() && ranking.succeeds(best.front()),
                     .modified = solving_.cannon.setup.rules.modified,
                     .goal = goal_};
  if (!result.reachable) {
    result.reason =
        why_not(solving_, *search, ranking, options_, best.empty() ? nullptr : best.data(),
                [this](const Ranking& looser) { return search_by(looser); });
  }
  solving_.work_toward(after_search);
  std::vector<Trial> trials;
  if (is_robust(options_) && solving_.missing().empty()) {
    trials = rank_robustly(solving_, ranking, options_, std::exchange(best, {}), cached_);
    for (const Trial& trial : trials) {
      best.push_back(trial.candidate);
    }
  }
  best.resize(std::min(static_cast<std::size_t>(options_.top), best.size()));
  result.solutions.reserve(best.size());
  for (std::size_t i = 0; i < best.size(); ++i) {
    Solution& solution = result.solutions.emplace_back(solution_of(best[i]));
    solution.scatter = trials.empty() ? std::nullopt : std::optional(trials[i].scatter);
  }
  solving_.work_toward(1);
  add_effects(ranking, best, result.solutions);
  result.warnings = warnings_of(*search, result.solutions);
  if (!trials.empty() && trials.front().shots && !best.front().self_damage) {
    warn_of_short_shots(solving_, best.front().setting, *trials.front().shots, result.warnings);
  }
  result.missing = solving_.missing();
  if (options_.cache != nullptr) {
    remember(solving_, options_, std::exchange(cached_, {}));
  }
  return result;
}

Solution Solver::solution_of(Candidate candidate) const {
  const Target& target = options_.target;
  const Vec3 offset = offset_from(target, candidate.outcome.position);
  const Vec3 line =
      line_of_fire(solving_.muzzle(candidate.setting), candidate.outcome.position, target);
  return {.setting = std::move(candidate.setting),
          .miss = candidate.miss,
          .end = candidate.outcome.end(),
          .offset = offset,
          .gunner = gunner_offset(line, offset),
          .tnt = candidate.tnt,
          .self_damage = candidate.self_damage,
          .stack = goal_ == Goal::hit ? std::nullopt : std::optional(candidate.effect.stack()),
          .breaches = candidate.effect.breaches};
}

void Solver::add_effects(const Ranking& ranking, std::span<const Candidate> best,
                         std::span<Solution> solutions) {
  const Aim aim = ranking.aim;
  const auto add = [&](RunContext& context, std::size_t i) {
    const Outcome& outcome = best[i].outcome;
    const bool with_damage =
        goal_ != Goal::hit || (outcome.event == Event::explode && i < most_hits_with_damage);
    Solution& solution = solutions[i];
    const auto shot = records_.of(context, solution.setting, aim,
                                  with_damage ? Detail::certain_blasts : Detail::ends);
    if (outcome.one_of_several) {
      solution.payloads = count_payloads(ranking, *shot);
    }
    if (with_damage) {
      const Effect effect = effect_on(*aim, goal_, *shot);
      solution.broken = effect.broken;
      solution.breaches = effect.breaches;
      solution.depth = depth_at({aim->point, aim->any_height || goal_ == Goal::stack},
                                solving_.muzzle(solution.setting), *shot);
    }
  };
  std::vector<std::size_t> wanted;
  for (std::size_t i = 0; i < best.size(); ++i) {
    if (goal_ != Goal::hit || best[i].outcome.one_of_several) {
      wanted.push_back(i);
    }
  }
  solving_.for_each(wanted.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
    for (const std::size_t i : std::span(wanted).subspan(first, end - first)) {
      add(context, i);
    }
  });
}

std::vector<Diagnostic> Solver::warnings_of(const Search& search,
                                            std::span<const Solution> solutions) {
  std::vector<Diagnostic> warnings = solving_.cannon.warnings;
  if (!solutions.empty()) {
    const Solution& best = solutions.front();
    warnings = solving_.warnings_of(best.setting, best.end);
    if (best.self_damage) {
      warnings.push_back(diagnostic("may_break_cannon",
                                    "The best setting may break the cannon itself. Put its charges "
                                    "in water, or build it of stronger blocks."));
    }
    if (goal_ != Goal::hit) {
      std::ranges::move(stacking_warnings(solving_, best.setting, options_.target),
                        std::back_inserter(warnings));
    }
    if (const double unfinished = search.unfinished(); unfinished > 0) {
      warnings.push_back(diagnostic(
          "ticks_ran_out",
          "{count} of the settings had not ended after {ticks} ticks, and were left out. Allow "
          "more ticks.",
          {{"count", rounded_text(unfinished, 0)}, {"ticks", std::to_string(options_.ticks)}}));
    }
  }
  if (std::optional<Diagnostic> doubt = search.doubt()) {
    warnings.push_back(std::move(*doubt));
  }
  return warnings;
}

SolveResult Solver::partial_result(const Ranking& ranking, std::vector<Candidate> best) const {
  SolveResult result{.reachable = ranking.succeeds(best.front()),
                     .modified = solving_.cannon.setup.rules.modified,
                     .warnings = solving_.cannon.warnings,
                     .goal = goal_,
                     .partial = true};
  for (Candidate& candidate : best) {
    result.solutions.push_back(solution_of(std::move(candidate)));
  }
  result.warnings.push_back(stopped_early_warning());
  return result;
}

}  // namespace tntaim
