/// Operations that search a cannon's settings.
#include <algorithm>
#include <array>
#include <chrono>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "base/turn.hpp"
#include "bridge/operations/operations.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/typed.hpp"
#include "observe/flights.hpp"
#include "solve/choice/best_so_far.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::bridge {
namespace {

/// Keeps one answer to a few megabytes.
constexpr int most_solutions = 1'000;

template <typename Enum, std::size_t Count>
Enum choice_in(const JsonView& word, const std::array<Enum, Count>& choices) {
  std::array<std::string_view, Count> names{};
  std::ranges::transform(choices, names.begin(), [](Enum choice) { return to_string(choice); });
  return choices.at(word.parsed([&](std::string_view text) { return parse_choice(text, names); }));
}

Filters filters_in(const JsonView& criteria, const Cannon& cannon) {
  Filters filters;
  for (const auto& [dial, values] :
       dial_pairs(cannon, criteria.at("dials"), criteria.find("typed"))) {
    filters.set(cannon, dial, values);
  }
  filters.max_tnt = max_tnt_in(criteria);
  if (const std::optional<JsonView> tick = criteria.find("min_tick")) {
    filters.min_tick = tick->whole(0, limits::ticks);
  }
  if (const std::optional<JsonView> y = criteria.find("min_y")) {
    filters.min_y = y->number(-limits::coordinate, limits::coordinate);
  }
  return filters;
}

void add_criteria(const JsonView& criteria, const Cannon& cannon, SolveOptions& options) {
  options.filters = filters_in(criteria, cannon);
  options.prefer = choice_in(
      criteria.at("prefer"),
      std::array{Preference::nearest, Preference::tnt, Preference::time, Preference::chance});
  if (const std::optional<JsonView> goal = criteria.find("goal")) {
    options.goal = choice_in(*goal, std::array{Goal::hit, Goal::stack, Goal::breach});
  }
  if (const std::optional<JsonView> both = criteria.find("dimensions")) {
    constexpr std::array all{Dimension::overworld, Dimension::nether, Dimension::end};
    options.dimensions = {choice_in(both->at("cannon"), all), choice_in(both->at("user"), all)};
  }
}

SolveOptions solve_options(Job& job, const Target& target) {
  const JsonView arguments = job.arguments();
  SolveOptions options{.target = target,
                       .top = arguments.at("top").whole(1, most_solutions),
                       .tolerance = tolerance_of(job),
                       .ticks = ticks_of(job),
                       .intact = intact_of(job),
                       .allow_damage = arguments.at("allow_damage").boolean(),
                       .robust = arguments.at("robust").boolean(),
                       .shots = shots_of(job),
                       .cache = &job.caches().solves};
  if (const std::optional<JsonView> candidates = arguments.find("candidates")) {
    options.robust_candidates = candidates->whole(1, most_solutions);
  }
  if (const std::optional<JsonView> criteria = arguments.find("criteria")) {
    add_criteria(*criteria, job.saved_cannon(), options);
  }
  return options;
}

/// A search stops a little before the job must, to leave time for the arc of its best setting.
Control with_time_for_arc(Control control) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration longest = std::chrono::seconds(1);
  if (control.deadline) {
    *control.deadline -= std::min(longest, (*control.deadline - Clock::now()) / 10);
  }
  return control;
}

/// The search for one target, which begins again each time that it has been given more columns.
class Aiming {
 public:
  Aiming(Job& job, bool keep_partial) : job_(job), options_(solve_options(job, target_of(job))) {
    options_.keep_partial = keep_partial;
    if (job.arguments().find("feet")) {
      stand_before(job, options_.target.point);
      if (job.handle() != job.request().cannon) {
        moved_ = cannon_json(job);
      }
    }
  }

  SolveReport report() {
    while (job_.terrain().load_ahead(job_.cannon(), options_, job_.control())) {
    }
    std::optional<SolveResult>& result = job_.solving().result;
    if (!result) {
      result = search();
      if (options_.keep_partial) {
        offer(job_.cannon(), *result);
      }
    }
    std::optional<Prediction> shot;
    if (!result->solutions.empty()) {
      const Solution& best = result->solutions.front();
      // A pearl is aimed for one tick of its flight, and its arc ends there.
      const int ticks = best.end.event == Event::running ? best.end.tick : options_.ticks;
      shot = run_shot(job_, best.setting, ticks);
    }
    const auto confirms = [&](const Track& track) { return track.end == result->solutions[0].end; };
    if (result->partial && !(shot && std::ranges::any_of(shot->entities, confirms))) {
      warn_of_missing_columns(*result);
    }
    return {job_.cannon(), options_, std::move(*result), std::move(shot)};
  }

  Json json_with_arcs(const SolveReport& report) {
    Json object = json_of(report);
    object["entities"] = report.best ? arcs_json(job_, report.best->entities) : Json::array();
    if (!moved_.is_null()) {
      object["moved"] = moved_;
    }
    return object;
  }

 private:
  static void warn_of_missing_columns(SolveResult& result) {
    if (!result.missing.empty()) {
      result.warnings.push_back(diagnostic(
          "terrain_not_copied",
          "Time ran out before all the terrain was read, so a block may be in the way. Check the "
          "shot with predict."));
    }
  }

  SolveResult search() {
    std::optional<SolveResult>& provisional = job_.solving().provisional;
    while (true) {
      SolveResult found = search_once();
      if (found.partial) {
        return provisional ? *provisional : found;
      }
      if (options_.keep_partial && !found.missing.empty() && !found.solutions.empty()) {
        provisional = unfinished(found);
        offer(job_.cannon(), *provisional);
      }
      if (!job_.terrain().load(found.missing, start_of(job_.saved_cannon().scene()))) {
        return found;
      }
    }
  }

  SolveResult search_once() {
    ++job_.caches().solved;
    const Cannon cannon = job_.cannon();
    if (!options_.keep_partial) {
      return solve(cannon, options_, job_.control());
    }
    SolveOptions watched = options_;
    if (!job_.solving().provisional) {
      watched.on_best_so_far = [&](const SolveResult& best) { offer(cannon, best); };
    }
    return solve(cannon, watched, with_time_for_arc(job_.control()));
  }

  static SolveResult unfinished(SolveResult result) {
    result.partial = true;
    result.reason.reset();
    result.warnings.insert(result.warnings.begin(), stopped_early_warning());
    return result;
  }

  void offer(const Cannon& cannon, SolveResult result) {
    if (!result.solutions.empty()) {
      // The solve's other threads may be waiting for this call to end.
      const KeepCore keep;
      warn_of_missing_columns(result);
      job_.offer(json_with_arcs({cannon, options_, std::move(result)}));
    }
  }

  Job& job_;
  SolveOptions options_;
  /// The cannon, if it had to be stood anew.
  Json moved_;
};

}  // namespace

Json solve_target(Job& job) {
  const std::optional<JsonView> keep_partial = job.arguments().find("keep_partial");
  Aiming aiming(job, keep_partial && keep_partial->boolean());
  return aiming.json_with_arcs(aiming.report());
}

Json draw_solution(Job& job) {
  std::ostringstream svg;
  write_svg(svg, Aiming(job, false).report());
  return svg.str();
}

Json solve_targets(Job& job) {
  const JsonView list = job.arguments().at("targets");
  SolveOptions options = solve_options(job, {});
  constexpr std::size_t most_in_all = 10'000;
  if (list.size() * static_cast<std::size_t>(options.top) > most_in_all) {
    refuse("too_many_answers",
           "That asks for more than {limit} settings in all. Give fewer targets at once.",
           {{"limit", std::to_string(most_in_all)}});
  }
  std::vector<Target> targets;
  for (std::size_t i = 0; i < list.size(); ++i) {
    targets.push_back(target_in(list.item(i)));
  }
  struct Answers {
    std::vector<SolveResult> results;
    std::vector<Chunk> missing{};
  };
  Answers answers = run_cannon(job, [&](const Cannon& cannon) {
    ++job.caches().solved;
    Answers all{solve_each(cannon, targets, options, job.control())};
    for (const SolveResult& result : all.results) {
      observed::add_missing(all.missing, result.missing);
    }
    return all;
  });
  const Cannon cannon = job.cannon();
  Json objects = Json::array();
  for (std::size_t i = 0; i < targets.size(); ++i) {
    options.target = targets[i];
    objects.push_back(json_of(SolveReport{cannon, options, std::move(answers.results[i])}));
    objects.back()["entities"] = Json::array();
  }
  return objects;
}

}  // namespace tntaim::bridge
