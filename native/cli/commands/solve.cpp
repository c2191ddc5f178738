#include <chrono>

#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "io/scene/places.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

SolveOptions read_options(const Arguments& arguments) {
  arguments.require_with("--shots", "--robust");
  arguments.require_with("--seed", "--robust");
  SolveOptions options{.target = arguments.parsed("--target", parse_target).value()};
  options.top = arguments.whole("--top", 1, limits::solutions).value_or(options.top);
  options.tolerance =
      arguments.number("--tolerance", 0, largest_radius).value_or(options.tolerance);
  options.allow_damage = arguments.has("--allow-damage");
  options.robust = arguments.has("--robust");
  options.shots = arguments.whole("--shots", 1, limits::shots).value_or(options.shots);
  options.seed = arguments.seed("--seed").value_or(options.seed);
  options.exhaustive = arguments.has("--exhaustive");
  return options;
}

Exit run(const Arguments& arguments, const Console& console) {
  SolveOptions options = read_options(arguments);
  OpenScene scene(arguments, console);
  options.ticks = scene.ticks();
  options.intact = scene.intact();
  WorkerPool pool(thread_count(arguments));
  std::chrono::duration<double> spent{};
  SolveResult result = scene.run([&](const Cannon& cannon) {
    const auto start = std::chrono::steady_clock::now();
    SolveResult found = solve(cannon, options, {.pool = &pool});
    spent += std::chrono::steady_clock::now() - start;
    return found;
  });
  SolveReport report{scene.cannon(), options, std::move(result)};
  if (arguments.has("--stats")) {
    report.seconds = spent.count();
  }
  if (arguments.has("--svg") && !report.result.solutions.empty()) {
    const Solution& best = report.result.solutions.front();
    // What a pearl does after its best tick is not drawn.
    const int ticks = best.end.event == Event::running ? best.end.tick : options.ticks;
    report.best = scene.run([&](const Cannon& cannon) {
      return predict(cannon, best.setting, {.ticks = ticks, .intact = options.intact});
    });
    report.cannon = scene.cannon();
  }
  print_report(report, report.result.warnings, arguments, console);
  return report.result.reachable ? Exit::done : Exit::out_of_reach;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Find the settings that hit a target",
          Options{scene_argument(),
                  {"--target", "X Y Z", "Where the shot should end; Y may be \"any\"", true},
                  {"--top", "N", "List this many settings (5)"},
                  {"--tolerance", "BLOCKS", "The largest miss that is a hit (2)"},
                  {"--robust", "", "Rank by hit chance over random priming kicks"},
                  {"--shots", "N", "Shots for each setting that --robust tries (400)"},
                  {"--seed", "N", "The seed of those shots (0)"},
                  {"--allow-damage", "", "Accept settings that may break the cannon"},
                  {"--exhaustive", "", "Take no shortcut; the result is the same"},
                  {"--stats", "", "Tell how long the solve took"},
                  threads_option()} +
              output_options() + run_options(),
          {"tntaim solve shaft --target 144 64 0.5 --robust",
           "tntaim solve two-bank --target 1145 any 1419 --json",
           "tntaim solve cannon.json --origin 120 70 -35 --facing north --target 120 72 -160 --svg "
           "shot.svg"},
          run};
}

}  // namespace tntaim::cli
