#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {

Exit run(const PredictArgs& args, const Console& console) {
  OpenScene scene(args.scene, console);
  PredictOptions options = args.options;
  options.ticks = scene.ticks();
  options.intact = scene.intact();
  Prediction prediction = scene.run([&](const Cannon& cannon) {
    return predict(cannon, scene.setting(), options, console.control());
  });
  const PredictReport report{scene.cannon(), scene.setting(), std::move(prediction),
                             args.every_tick};
  print_report(report, report.prediction.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
