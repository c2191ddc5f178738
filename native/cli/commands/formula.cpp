#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/parse_file.hpp"
#include "io/report/models/formula_report.hpp"

namespace tntaim::cli {
namespace {

using formula::Observation;

constexpr double fuse_ticks = 80;

double height_at_start(const std::vector<Observation>& observed) {
  const auto found = std::ranges::find(observed, 0.0, &Observation::ticks);
  return found == observed.end() ? 0 : found->y.value_or(0);
}

double flight_ticks(std::optional<double> seconds, const std::vector<Observation>& observed) {
  if (!seconds) {
    return observed.empty() ? fuse_ticks
                            : std::ranges::max(observed, {}, &Observation::ticks).ticks;
  }
  // 1.15 s is 23 ticks, though 1.15 * 20 need not be 23.
  const double ticks = *seconds * formula::ticks_per_second;
  return std::abs(ticks - std::round(ticks)) < 1e-9 ? std::round(ticks) : ticks;
}

double velocity(const char* option, std::optional<double> typed, std::optional<double> observed) {
  if (!typed && !observed) {
    refuse("missing_option",
           "{option} is missing. Give --v0r and --v0y; or --reach or --furthest; or an --observed "
           "file with the velocity in the tick of the push.",
           {{"option", option}});
  }
  return typed ? *typed : *observed;
}

}  // namespace

Exit run(const FormulaArgs& args, const Console& console) {
  formula::Report report;
  formula::Measurements measured;
  if (args.observed) {
    measured = parse_file(console, *args.observed, [&](std::string_view bytes) {
      return formula::read_observations(bytes, args.push_tick);
    });
  }
  report.observed = std::move(measured.rows);
  report.warnings = std::move(measured.warnings);
  report.ticks = flight_ticks(args.seconds, report.observed);
  const double y0 = args.y0.value_or(height_at_start(report.observed));

  if (const auto point = args.reach) {
    report.launch = formula::launch_reaching(point->front(), point->back(), y0, report.ticks);
    report.reachable = true;
  } else if (const auto speed = args.furthest) {
    const auto best = formula::furthest_launch(*speed, y0, args.floor.value_or(y0),
                                               static_cast<int>(report.ticks));
    report.launch = best.launch;
    report.ticks = best.tick;
    report.reachable = best.reachable;
  } else {
    report.launch = {velocity("--v0r", args.v0r, measured.v0r),
                     velocity("--v0y", args.v0y, measured.v0y), y0};
  }
  if (report.ticks != std::floor(report.ticks)) {
    report.warnings.push_back(diagnostic(
        "between_ticks",
        "That is {ticks} ticks, and the game has no state between two. A tick is 0.05 seconds.",
        {{"ticks", rounded_text(report.ticks, 3)}}));
  }
  print_report(report, report.warnings, args.output, console);
  return report.reachable.value_or(true) ? Exit::done : Exit::out_of_reach;
}

}  // namespace tntaim::cli
