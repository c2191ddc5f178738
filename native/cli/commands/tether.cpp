#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/parse_file.hpp"
#include "io/report/models/tether_files.hpp"
#include "io/report/models/tether_report.hpp"

namespace tntaim::cli {

Exit run(const TetherArgs& args, const Console& console) {
  tether::Setup setup = args.setup;
  if (args.anchor_path) {
    setup.anchor_path = parse_file(console, *args.anchor_path, tether::read_anchor_path);
  }
  tether::ConstantSetting constants;
  if (args.constants) {
    constants = parse_file(console, *args.constants, tether::read_constants);
  }
  setup.multipliers = constants.multipliers;

  tether::Report report{setup.arena, tether::simulate(setup, args.ticks)};
  auto& warnings = report.run.warnings;
  warnings.insert(warnings.begin(), constants.warnings.begin(), constants.warnings.end());
  print_report(report, warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
