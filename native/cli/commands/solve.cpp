#include <chrono>

#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {

Exit run(const SolveArgs& args, const Console& console) {
  SolveOptions options = args.options;
  OpenScene scene(args.scene, console, Need::dials);
  options.ticks = scene.ticks();
  options.intact = scene.intact();
  WorkerPool pool(args.threads);
  std::chrono::duration<double> spent{};
  SolveResult result = scene.run([&](const Cannon& cannon) {
    const auto start = std::chrono::steady_clock::now();
    SolveResult found = solve(cannon, options, console.control(&pool));
    spent += std::chrono::steady_clock::now() - start;
    return found;
  });
  SolveReport report{scene.cannon(), options, std::move(result)};
  if (args.stats) {
    report.seconds = spent.count();
  }
  if (args.output.svg && !report.result.solutions.empty()) {
    const Solution& best = report.result.solutions.front();
    // What a pearl does after its best tick is not drawn.
    const int ticks = best.end.event == Event::running ? best.end.tick : options.ticks;
    report.best = scene.run([&](const Cannon& cannon) {
      return predict(cannon, best.setting, {.ticks = ticks, .intact = options.intact});
    });
    report.cannon = scene.cannon();
  }
  print_report(report, report.result.warnings, args.output, console);
  return report.result.reachable ? Exit::done : Exit::out_of_reach;
}

}  // namespace tntaim::cli
