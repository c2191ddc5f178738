#include <chrono>
#include <ranges>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cannon/spelling.hpp"
#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "io/report/models/number_table.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {
namespace {

constexpr std::int64_t most_bytes_of_targets = 4 << 20;
constexpr std::size_t most_targets = 10'000;

std::vector<Target> targets_of_lines(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::vector<Target> targets;
  int number = 0;
  for (const auto part : std::views::split(text, '\n')) {
    const std::string folded = ascii_folded({part.begin(), part.end()});
    const std::string_view line = trimmed(std::string_view(folded).substr(0, comment_at(folded)));
    ++number;
    if (!line.empty()) {
      targets.push_back(
          within("line " + std::to_string(number), [&] { return parse_target(line); }));
    }
  }
  return targets;
}

/// A spreadsheet's, under the headings x, z and perhaps y. Absent if it has no such headings.
std::optional<std::vector<Target>> targets_of_table(std::string_view bytes) {
  const NumberTable table(bytes, std::to_array<std::string_view>({"x", "y", "z"}));
  const std::optional<std::size_t> x = table.column({"x"});
  const std::optional<std::size_t> z = table.column({"z"});
  if (!x || !z) {
    return std::nullopt;
  }
  std::vector<Target> targets;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::optional<double> y = table.find(row, table.column({"y"}));
    targets.push_back({{table.at(row, *x), y.value_or(0), table.at(row, *z)}, !y});
  }
  return targets;
}

std::vector<Target> read_targets(std::string_view bytes) {
  std::vector<Target> targets;
  try {
    targets = targets_of_lines(bytes);
  } catch (const InputError&) {
    std::optional<std::vector<Target>> rows = targets_of_table(bytes);
    if (!rows) {
      throw;
    }
    targets = std::move(*rows);
  }
  if (targets.empty() || targets.size() > most_targets) {
    refuse("bad_targets",
           "The file holds {count} targets. Give from 1 to {limit}, one on each line.",
           {{"count", std::to_string(targets.size())}, {"limit", std::to_string(most_targets)}});
  }
  return targets;
}

std::optional<Dimensions> dimensions_of(const SolveArgs& args) {
  if (!args.target_in) {
    return std::nullopt;
  }
  const TerrainArgs& terrain = args.scene.terrain;
  return Dimensions{terrain.world ? terrain.dimension : args.cannon_in, *args.target_in};
}

/// In the cannon's dimension.
std::vector<Target> targets_of(const SolveArgs& args, const Console& console) {
  if (!args.target && !args.targets) {
    refuse("no_target", "Give --target X Y Z, or --targets FILE. See tntaim solve --help.");
  }
  std::vector<Target> targets =
      args.target ? std::vector{*args.target} : within(*args.targets, [&] {
        return read_targets(console.read(*args.targets, most_bytes_of_targets));
      });
  if (const std::optional<Dimensions> dimensions = dimensions_of(args)) {
    for (Target& target : targets) {
      target.point = dimensions->to_cannon(target.point);
    }
  }
  return targets;
}

SolveOptions options_of(const SolveArgs& args, const OpenScene& scene) {
  SolveOptions options = args.options;
  options.ticks = scene.ticks();
  options.intact = scene.intact();
  options.dimensions = dimensions_of(args);
  options.keep_partial = true;
  for (const std::string& assignment : args.bounds) {
    within("--set " + excerpt(assignment), [&] {
      const auto [dial, values] = dial_and_value(scene.cannon(), assignment);
      options.filters.set(scene.cannon(), dial, values);
    });
  }
  return options;
}

/// As `OpenScene::run` wants one result.
struct Answers {
  std::vector<SolveResult> each;
  std::vector<Chunk> missing{};
  std::vector<Diagnostic> warnings{};
};

Answers gathered(std::vector<SolveResult> each, std::size_t targets) {
  std::set<Chunk> missing;
  for (const SolveResult& result : each) {
    missing.insert(result.missing.begin(), result.missing.end());
  }
  Answers answers{std::move(each)};
  if (answers.each.size() < targets) {
    answers.warnings.push_back(
        diagnostic("targets_left", "The search was stopped before the last {count} of the targets.",
                   {{"count", std::to_string(targets - answers.each.size())}}));
  }
  const bool stopped =
      answers.each.size() < targets || std::ranges::any_of(answers.each, &SolveResult::partial);
  if (!stopped) {
    answers.missing.assign(missing.begin(), missing.end());
  } else if (!missing.empty()) {
    answers.warnings.push_back(diagnostic(
        "terrain_left",
        "The search was stopped before all its terrain was read, so blocks may be in the way."));
  }
  return answers;
}

void add_flight(OpenScene& scene, SolveReport& report) {
  const Solution& best = report.result.solutions.front();
  // What a pearl does after its best tick is not drawn.
  const int ticks = best.end.event == Event::running ? best.end.tick : report.options.ticks;
  report.best = scene.run([&](const Cannon& cannon) {
    return predict(cannon, best.setting, {.ticks = ticks, .intact = report.options.intact});
  });
  report.cannon = scene.cannon();
}

/// The first of each kind.
std::vector<Diagnostic> warnings_of(const TargetsReport& report) {
  std::vector<Diagnostic> warnings;
  for (const SolveReport& answer : report.answers) {
    for (Diagnostic warning : answer.result.warnings) {
      if (std::ranges::find(warnings, warning.code, &Diagnostic::code) == warnings.end()) {
        warnings.push_back(std::move(warning));
      }
    }
  }
  return warnings;
}

void print_all(const TargetsReport& report, const OutputArgs& output, const Console& console) {
  if (output.json) {
    write_json(console.out(), report);
    return;
  }
  if (output.csv) {
    write_csv(console.out(), report);
  } else {
    write_text(console.out(), report);
  }
  console.warn(warnings_of(report));
}

}  // namespace

Exit run(const SolveArgs& args, const Console& console) {
  const std::vector<Target> targets = targets_of(args, console);
  SceneArgs scene_args = args.scene;
  if (const std::optional<Dimensions> dimensions = dimensions_of(args)) {
    scene_args.terrain.dimension = dimensions->cannon;
  }
  OpenScene scene(scene_args, console, Need::dials);
  SolveOptions options = options_of(args, scene);
  WorkerPool pool(args.threads);
  std::chrono::duration<double> spent{};
  Answers answers = scene.run([&](const Cannon& cannon) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<SolveResult> each = solve_each(cannon, targets, options, console.control(&pool));
    spent += std::chrono::steady_clock::now() - start;
    return gathered(std::move(each), targets.size());
  });

  TargetsReport report{.seconds = args.stats ? std::optional(spent.count()) : std::nullopt};
  bool all_in_reach = answers.each.size() == targets.size();
  for (SolveResult& result : answers.each) {
    options.target = targets[report.answers.size()];
    all_in_reach = all_in_reach && result.reachable;
    result.warnings.insert(result.warnings.end(), answers.warnings.begin(), answers.warnings.end());
    report.answers.push_back({scene.cannon(), options, std::move(result)});
  }
  if (args.targets) {
    print_all(report, args.output, console);
  } else {
    SolveReport& only = report.answers.front();
    only.seconds = report.seconds;
    if (args.output.svg && !only.result.solutions.empty()) {
      add_flight(scene, only);
    }
    print_report(only, only.result.warnings, args.output, console);
  }
  return all_in_reach ? Exit::done : Exit::out_of_reach;
}

}  // namespace tntaim::cli
