#include "base/text.hpp"
#include "cli/busy.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/read_cannon.hpp"
#include "cli/terrain.hpp"
#include "io/report/building/site_report.hpp"

namespace tntaim::cli {

Exit run(const SiteArgs& args, const Console& console) {
  const SceneArgs& given = args.scene;
  if (given.origin || given.facing || given.mirror || given.terrain.schematic) {
    refuse(
        "site_is_placed",
        "site chooses the origin and the facing, and moves the scene's blocks with them. Leave "
        "out {option}: name a spot with --near, and terrain with --world.",
        {{"option", given.origin ? "--origin"
                                 : (given.facing ? "--facing"
                                                 : (given.mirror ? "--mirror" : "--schematic"))}});
  }
  SiteReport report{args.options, {}};
  Scene scene = read_cannon(given, Need::dials, console, report.warnings);
  const std::optional<double> ground = scene.ground;
  TerrainSource terrain = open_terrain(given.terrain, scene);
  // It tells which of the cannon's layers stands on the map's ground.
  scene.ground = ground;

  SiteOptions& options = report.options;
  options.ticks = given.ticks;
  options.intact = given.intact;
  if (terrain.load) {
    options.terrain = {terrain.world, [&](const std::vector<Chunk>& missing) {
                         terrain.world = terrain.load(terrain.world, missing, terrain.warnings);
                         return terrain.world;
                       }};
  }
  WorkerPool pool(args.threads);
  report.result = within(source_name(given.file), [&] {
    const Busy busy(console);
    return site(scene, options, console.control(&pool));
  });

  const auto warn = [&](const std::vector<Diagnostic>& more) {
    report.warnings.insert(report.warnings.end(), more.begin(), more.end());
  };
  warn(terrain.warnings);
  if (!report.result.sites.empty()) {
    warn(report.result.sites.front().warnings);
  }
  print_report(report, report.warnings, args.output, console);
  return report.result.sites.empty() ? Exit::out_of_reach : Exit::done;
}

}  // namespace tntaim::cli
