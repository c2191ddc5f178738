#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/output.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {
namespace {

DamageReport one_blast(OpenScene& scene, Vec3 centre, float power) {
  BlastReport blast =
      scene.run([&](const Cannon& cannon) { return blast_at(cannon, centre, power); });
  const bool in_fluid = scene.cannon().world().at(cell_at(centre)).fluid != Fluid::none;
  const Explosion explosion{.centre = centre, .power = power, .group = -1, .in_fluid = in_fluid};
  return {scene.cannon(), std::nullopt, {explosion}, std::move(blast)};
}

DamageReport whole_shot(OpenScene& scene, const Control& control) {
  const PredictOptions options{
      .ticks = scene.ticks(), .intact = scene.intact(), .paths = Paths::none};
  Prediction shot = scene.run(
      [&](const Cannon& cannon) { return predict(cannon, scene.setting(), options, control); });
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

}  // namespace

Exit run(const BlastArgs& args, const Console& console) {
  OpenScene scene(args.scene, console, args.at ? Need::blocks : Need::shot);
  const DamageReport report = args.at ? one_blast(scene, *args.at, static_cast<float>(args.power))
                                      : whole_shot(scene, console.control());
  print_report(report, report.blast.warnings, args.output, console);
  return Exit::done;
}

}  // namespace tntaim::cli
