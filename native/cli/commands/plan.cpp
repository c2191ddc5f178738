#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/write_schematic.hpp"
#include "io/report/building/plan_report.hpp"

namespace tntaim::cli {

Exit run(const PlanArgs& args, const Console& console) {
  const Plan made = open_plan(args.scene, console);
  print_report(made, made.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
