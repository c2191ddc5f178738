#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {

Exit run(const TableArgs& args, const Console& console) {
  OpenScene scene(args.scene, console, Need::dials);
  const TableOptions options{scene.ticks(), scene.intact(), scene.held()};
  WorkerPool pool(args.threads);
  RangeTable table = scene.run(
      [&](const Cannon& cannon) { return range_table(cannon, options, console.control(&pool)); });
  const TableReport report{scene.cannon(), std::move(table)};
  print_report(report, report.table.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
