#include <array>

#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

Paths parse_paths(const std::string& word) {
  constexpr std::array<std::string_view, 2> choices{"payloads", "all"};
  return parse_choice(word, choices) == 0 ? Paths::payloads : Paths::all;
}

Exit run(const Arguments& arguments, const Console& console) {
  arguments.require_with("--shot", "--seed");
  OpenScene scene(arguments, console);
  const PredictOptions options{
      .ticks = scene.ticks(),
      .intact = scene.intact(),
      .paths = arguments.parsed("--paths", parse_paths).value_or(Paths::payloads),
      .seed = arguments.seed("--seed"),
      .shot = arguments.whole("--shot", 0, limits::shots - 1).value_or(0),
      .exhaustive = arguments.has("--exhaustive")};
  Prediction prediction =
      scene.run([&](const Cannon& cannon) { return predict(cannon, scene.setting(), options); });
  const PredictReport report{scene.cannon(), scene.setting(), std::move(prediction),
                             arguments.has("--every-tick")};
  print_report(report, report.prediction.warnings, arguments, console);
  return Exit::done;
}

}  // namespace

Command predict_command() {
  return {"predict",
          "Run one setting: the path of the shot and where it ends",
          Options{scene_argument(),
                  set_option(),
                  {"--paths", "WHICH", "List \"all\" entities, not just the \"payloads\""},
                  {"--every-tick", "", "Print every tick of every path in the tables"},
                  {"--seed", "N", "Draw the random priming kicks of this seed"},
                  {"--shot", "N", "Replay this shot of spread's, with its --seed (0)"},
                  {"--exhaustive", "", "Take no shortcut; the result is the same"}} +
              output_options() + run_options(),
          {"tntaim predict shaft --set charge.count=16 --set shot.tick=40",
           "tntaim predict cannon.json --origin 120 70 -35 --facing north --svg shot.svg",
           "tntaim predict trough --paths all --csv > paths.csv"},
          run};
}

}  // namespace tntaim::cli
