#include "io/report/timeline.hpp"

#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"

namespace tntaim::cli {

Exit run(const TimelineArgs& args, const Console& console) {
  OpenScene scene(args.scene, console);
  const PredictOptions options{
      .ticks = scene.ticks(), .intact = scene.intact(), .paths = Paths::all};
  const Prediction prediction = scene.run([&](const Cannon& cannon) {
    return predict(cannon, scene.setting(), options, console.control());
  });
  const TimelineReport report =
      timeline_of(scene.cannon(), scene.setting(), prediction, options.ticks);
  print_report(report, report.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
