#include "tntaim/solve.hpp"

#include "solve/checks.hpp"
#include "solve/choice/filters.hpp"
#include "solve/choice/robust.hpp"
#include "solve/solver.hpp"

namespace tntaim {
namespace {

void check(const Cannon& cannon, std::span<const Target> targets, const SolveOptions& options) {
  for (const Target& target : targets) {
    require_target(target);
    if (options.goal == Goal::breach && target.any_height) {
      refuse("breach_needs_height",
             "A breach is of one block, so its target needs a height. Give all three coordinates.");
    }
  }
  require_option("number of solutions", options.top, 1, limits::solutions);
  require_distance("tolerance", options.tolerance);
  check_robust(options);
  check_filters(cannon.dials(), options.filters);
}

/// With `keep_partial`, an interruption only ends the list.
std::vector<SolveResult> answered(std::vector<std::optional<SolveResult>>& answers,
                                  bool keep_partial, const std::function<void()>& work) {
  try {
    work();
  } catch (const Interrupted&) {
    if (!keep_partial || !answers.front()) {
      throw;
    }
  }
  std::vector<SolveResult> first;
  for (std::size_t i = 0; i < answers.size() && answers[i]; ++i) {
    first.push_back(std::move(*answers[i]));
  }
  return first;
}

}  // namespace

SolveResult solve(const Cannon& cannon, const SolveOptions& options, const Control& control) {
  check(cannon, {&options.target, 1}, options);
  return Solver(cannon, options, control).answer(options.target);
}

std::vector<SolveResult> solve_each(const Cannon& cannon, std::span<const Target> targets,
                                    const SolveOptions& options, const Control& control) {
  check(cannon, targets, options);
  if (targets.empty()) {
    return {};
  }
  SolveOptions each = options;
  if (targets.size() == 1) {
    return {Solver(cannon, each, control).answer(targets.front())};
  }
  each.cache = nullptr;
  each.on_best_so_far = nullptr;
  // Each target's own progress would start from 0 again.
  Control quiet = control;
  quiet.progress = nullptr;
  std::vector<std::optional<SolveResult>> answers(targets.size());
  std::atomic<int> done = 0;
  const auto answer = [&](Solver& solver, std::size_t i) {
    control.check();
    answers[i] = solver.answer(targets[i]);
    if (control.progress != nullptr) {
      control.progress->store(static_cast<float>(++done) / static_cast<float>(targets.size()));
    }
  };
  return answered(answers, options.keep_partial, [&] {
    Solver first(cannon, each, quiet);
    answer(first, 0);
    if (first.shares_work() || control.pool == nullptr || options.exhaustive) {
      for (std::size_t i = 1; i < targets.size(); ++i) {
        answer(first, i);
      }
      return;
    }
    control.pool->for_each(targets.size() - 1, [&](std::size_t i) {
      Solver own(cannon, each, quiet);
      answer(own, i + 1);
    });
  });
}

}  // namespace tntaim
