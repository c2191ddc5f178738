#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/parse_file.hpp"
#include "io/report/models/formula_report.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

using formula::Observation;

constexpr double fuse_ticks = 80;

std::optional<double> observed_at(const std::vector<Observation>& observed, double ticks,
                                  std::optional<double> Observation::* quantity) {
  const auto found = std::ranges::find(observed, ticks, &Observation::ticks);
  return found == observed.end() ? std::nullopt : (*found).*quantity;
}

double flight_ticks(const Arguments& arguments, const std::vector<Observation>& observed) {
  const auto seconds = arguments.number("--seconds", 0, limits::ticks / formula::ticks_per_second);
  if (!seconds) {
    return observed.empty() ? fuse_ticks
                            : std::ranges::max(observed, {}, &Observation::ticks).ticks;
  }
  // 1.15 s is 23 ticks, though 1.15 * 20 need not be 23.
  const double ticks = *seconds * formula::ticks_per_second;
  return std::abs(ticks - std::round(ticks)) < 1e-9 ? std::round(ticks) : ticks;
}

double velocity(const Arguments& arguments, const std::string& option,
                std::optional<double> observed) {
  const auto typed = arguments.number(option, -formula::max_speed, formula::max_speed);
  if (!typed && !observed) {
    refuse("missing_option",
           "{option} is missing. Give --v0r and --v0y; or --reach or --furthest; or an --observed "
           "file with the velocity in the tick of the push.",
           {{"option", option}});
  }
  return typed ? *typed : *observed;
}

void check_options(const Arguments& arguments) {
  arguments.forbid_both("--json", "--csv");
  arguments.forbid_both("--reach", "--furthest");
  for (const char* search : {"--reach", "--furthest"}) {
    for (const char* given : {"--v0r", "--v0y", "--observed"}) {
      arguments.forbid_both(search, given);
    }
  }
  arguments.require_with("--floor", "--furthest");
  arguments.require_with("--push-tick", "--observed");
}

Exit run(const Arguments& arguments, const Console& console) {
  check_options(arguments);
  formula::Report report;
  if (arguments.has("--observed")) {
    const int push_tick =
        arguments.whole("--push-tick", 0, std::numeric_limits<int>::max()).value_or(1);
    report.observed = parse_file(
        console, arguments.text("--observed"),
        [&](std::string_view bytes) { return formula::read_observations(bytes, push_tick); });
  }
  report.ticks = flight_ticks(arguments, report.observed);
  const double y0 = arguments.number("--y0", -limits::coordinate, limits::coordinate)
                        .value_or(observed_at(report.observed, 0, &Observation::y).value_or(0));

  if (const auto point = arguments.numbers("--reach", 2)) {
    report.launch = formula::launch_reaching(point->front(), point->back(), y0, report.ticks);
    report.reachable = true;
  } else if (const auto speed = arguments.number("--furthest", 0, formula::max_speed)) {
    const auto best = formula::furthest_launch(*speed, y0, arguments.number("--floor").value_or(y0),
                                               static_cast<int>(report.ticks));
    report.launch = best.launch;
    report.ticks = best.tick;
    report.reachable = best.reachable;
  } else {
    report.launch = {
        velocity(arguments, "--v0r", observed_at(report.observed, 1, &Observation::vr)),
        velocity(arguments, "--v0y", observed_at(report.observed, 1, &Observation::vy)), y0};
  }
  if (report.ticks != std::floor(report.ticks)) {
    report.warnings.push_back(diagnostic(
        "between_ticks",
        "That is {ticks} ticks, and the game has no state between two. A tick is 0.05 seconds.",
        {{"ticks", rounded_text(report.ticks, 3)}}));
  }
  print_report(report, report.warnings, arguments, console);
  return report.reachable.value_or(true) ? Exit::done : Exit::out_of_reach;
}

}  // namespace

Command formula_command() {
  const Options options{
      {"--v0r", "R", "Horizontal velocity, in blocks per tick, read after the tick of the push"},
      {"--v0y", "Y", "Vertical velocity, likewise"},
      {"--y0", "H", "Height a tick earlier (default 0)"},
      {"--seconds", "T", "Time of flight (default 4, a whole fuse; or as long as was observed)"},
      {"--reach", "R Y", "Find the velocity that is at this point after --seconds"},
      {"--furthest", "SPEED", "Find the launch of this speed that gets furthest within --seconds"},
      {"--floor", "Y", "With --furthest: the height that it must not be below (default --y0)"},
      {"--observed", "CSV", "Compare with measurements: tick or seconds, and any of r, y, vr, vy"},
      {"--push-tick", "N",
       "With --observed: that file's number for the tick of the push (default 1)"}};
  return {.name = "formula",
          .summary = "Closed forms for TNT in open air: published, integral and exact",
          .options = options + output_options(),
          .examples = {"tntaim formula --v0r 3 --v0y 2 --y0 64 --seconds 4 --svg flight.svg",
                       "tntaim formula --reach 120 70 --y0 64 --seconds 3",
                       "tntaim formula --furthest 4 --y0 64",
                       "tntaim formula --observed shot.csv --svg shot.svg"},
          .run = run};
}

}  // namespace tntaim::cli
