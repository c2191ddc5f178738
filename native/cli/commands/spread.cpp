#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "io/scene/places.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

Exit run(const Arguments& arguments, const Console& console) {
  OpenScene scene(arguments, console);
  SpreadOptions options{.target = arguments.parsed("--target", parse_target),
                        .ticks = scene.ticks(),
                        .intact = scene.intact(),
                        .exhaustive = arguments.has("--exhaustive")};
  options.radius = arguments.number("--radius", 0, largest_radius).value_or(options.radius);
  options.shots = arguments.whole("--shots", 1, limits::shots).value_or(options.shots);
  options.seed = arguments.seed("--seed").value_or(options.seed);
  WorkerPool pool(thread_count(arguments));
  Spread result = scene.run([&](const Cannon& cannon) {
    return spread(cannon, scene.setting(), options, {.pool = &pool});
  });
  const SpreadReport report{scene.cannon(), scene.setting(), options, std::move(result)};
  print_report(report, report.spread.warnings, arguments, console);
  return Exit::done;
}

}  // namespace

Command spread_command() {
  return {"spread",
          "Fire one setting many times: hit chance and scatter",
          Options{scene_argument(),
                  set_option(),
                  {"--target", "X Y Z", "Measure from here, not from the shot without kicks"},
                  {"--radius", "BLOCKS", "The largest miss that is a hit (2)"},
                  {"--shots", "N", "How many shots (1000)"},
                  {"--seed", "N", "The same seed gives the same shots (0)"},
                  {"--exhaustive", "", "Take no shortcut; the result is the same"},
                  threads_option()} +
              output_options() + run_options(),
          {"tntaim spread shaft --set charge.count=16 --svg scatter.svg",
           "tntaim spread shaft --target 90.5 65 0.5 --radius 1 --shots 10000 --seed 7"},
          run};
}

}  // namespace tntaim::cli
