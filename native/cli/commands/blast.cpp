#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "io/scene/places.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

DamageReport one_blast(OpenScene& scene, Vec3 centre, float power) {
  BlastReport blast =
      scene.run([&](const Cannon& cannon) { return blast_at(cannon, centre, power); });
  const bool in_fluid = scene.cannon().world().at(cell_at(centre)).fluid != Fluid::none;
  const Explosion explosion{.centre = centre, .power = power, .group = -1, .in_fluid = in_fluid};
  return {scene.cannon(), std::nullopt, {explosion}, std::move(blast)};
}

DamageReport whole_shot(OpenScene& scene) {
  const PredictOptions options{
      .ticks = scene.ticks(), .intact = scene.intact(), .paths = Paths::none};
  Prediction shot =
      scene.run([&](const Cannon& cannon) { return predict(cannon, scene.setting(), options); });
  if (shot.tnt_left) {
    shot.warnings.push_back(diagnostic(
        "tnt_left",
        "After {ticks} ticks some TNT has yet to explode, so more may break. Raise --ticks.",
        {{"ticks", std::to_string(options.ticks)}}));
  }
  return {scene.cannon(),
          scene.setting(),
          std::move(shot.explosions),
          {std::move(shot.broken), std::move(shot.warnings)}};
}

Exit run(const Arguments& arguments, const Console& console) {
  arguments.forbid_both("--at", "--set");
  arguments.require_with("--power", "--at");
  const std::optional<Vec3> centre = arguments.parsed("--at", parse_point);
  const auto power =
      static_cast<float>(arguments.number("--power", 0, limits::blast_power).value_or(4));
  OpenScene scene(arguments, console);
  const DamageReport report = centre ? one_blast(scene, *centre, power) : whole_shot(scene);
  print_report(report, report.blast.warnings, arguments, console);
  return Exit::done;
}

}  // namespace

Command blast_command() {
  return {"blast",
          "List the blocks that a shot will break, and those that it may",
          Options{scene_argument(),
                  set_option(),
                  {"--at", "X Y Z", "Fire no shot: set off one blast, centred here"},
                  {"--power", "P", "That blast's power (4, as TNT)"}} +
              output_options() + run_options(),
          {"tntaim blast trough --set charge.count=12",
           "tntaim blast trough --at 69.5 68 0.5 --svg crater.svg"},
          run};
}

}  // namespace tntaim::cli
