#include <array>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/parse_file.hpp"
#include "io/report/models/tether_files.hpp"
#include "io/report/models/tether_report.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

tether::Vec2 pair_of(const Arguments& arguments, std::string_view option) {
  const auto numbers = arguments.numbers(option, 2);
  return numbers ? tether::Vec2{numbers->front(), numbers->back()} : tether::Vec2{};
}

tether::Overstretch parse_overstretch(std::string_view word) {
  constexpr std::array<std::string_view, 2> names{"hold", "snap"};
  return static_cast<tether::Overstretch>(parse_choice(word, names));
}

Exit run(const Arguments& arguments, const Console& console) {
  arguments.forbid_both("--json", "--csv");
  arguments.require_with("--stretch-growth", "--max-stretch");
  arguments.require_with("--at-max-stretch", "--max-stretch");
  const auto number = [&](std::string_view option) { return arguments.number(option).value_or(0); };
  tether::Setup setup{.anchor = pair_of(arguments, "--anchor"),
                      .position = pair_of(arguments, "--position"),
                      .velocity = pair_of(arguments, "--velocity"),
                      .mass = number("--mass"),
                      .radius = number("--radius"),
                      .arena = pair_of(arguments, "--arena"),
                      .max_speed = number("--max-speed"),
                      .rest_speed = number("--rest-speed"),
                      .growth = number("--growth"),
                      .max_stretch = arguments.number("--max-stretch"),
                      .stretch_growth = number("--stretch-growth"),
                      .overstretch = arguments.parsed("--at-max-stretch", parse_overstretch)
                                         .value_or(tether::Overstretch::hold)};
  if (arguments.has("--anchor-path")) {
    setup.anchor_path =
        parse_file(console, arguments.text("--anchor-path"), tether::read_anchor_path);
  }
  tether::ConstantSetting constants;
  if (arguments.has("--constants")) {
    constants = parse_file(console, arguments.text("--constants"), tether::read_constants);
  }
  setup.multipliers = constants.multipliers;

  const int ticks = arguments.whole("--ticks", 0, limits::ticks).value_or(1000);
  tether::Report report{setup.arena, tether::simulate(setup, ticks)};
  auto& warnings = report.run.warnings;
  warnings.insert(warnings.begin(), constants.warnings.begin(), constants.warnings.end());
  print_report(report, warnings, arguments, console);
  return Exit::done;
}

}  // namespace

Command tether_command() {
  constexpr bool required = true;
  const Options options{
      {"--anchor", "X Y", "Where the tether is held, in pixels; y points down", required},
      {"--position", "X Y", "The ball's centre", required},
      {"--velocity", "X Y", "Pixels per tick of 1/40 s (default 0 0)"},
      {"--mass", "M", "In kg", required},
      {"--radius", "R", "In pixels", required},
      {"--arena", "W H", "The walls span (0, 0) to this", required},
      {"--max-speed", "S", "The speed cap, in pixels per tick", required},
      {"--ticks", "N", "How long to run (default 1000)"},
      {"--constants", "INI", "Multipliers, from the file's [ConstantSetting] section"},
      {"--anchor-path", "CSV", "Move the anchor through rows of tick, x and y"},
      {"--rest-speed", "S", "A bounce slower than this is none (default 0)"},
      {"--growth", "G", "Mass and radius grow by this share of their first values in each tick"},
      {"--max-stretch", "L", "The greatest stretch beyond the natural length (default none)"},
      {"--stretch-growth", "L", "Added to --max-stretch in each tick"},
      {"--at-max-stretch", "hold|snap", "What the tether does there (default hold)"}};
  return {.name = "tether",
          .summary = "A ball on an elastic tether, as in the game Pendulumania",
          .options = options + output_options(),
          .examples = {"tntaim tether --anchor 320 120 --position 520 100 --velocity 0 12 --mass 2 "
                       "--radius 8 --arena 640 480 --max-speed 30 --ticks 400 --svg swing.svg"},
          .run = run};
}

}  // namespace tntaim::cli
