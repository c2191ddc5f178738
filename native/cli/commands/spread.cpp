#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {

Exit run(const SpreadArgs& args, const Console& console) {
  OpenScene scene(args.scene, console);
  SpreadOptions options = args.options;
  options.ticks = scene.ticks();
  options.intact = scene.intact();
  WorkerPool pool(args.threads);
  Spread result = scene.run([&](const Cannon& cannon) {
    return spread(cannon, scene.setting(), options, console.control(&pool));
  });
  const SpreadReport report{scene.cannon(), scene.setting(), options, std::move(result)};
  print_report(report, report.spread.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
