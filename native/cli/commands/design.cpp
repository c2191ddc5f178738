#include <cmath>
#include <ostream>

#include "cli/busy.hpp"
#include "cli/commands.hpp"
#include "cli/read_cannon.hpp"
#include "cli/terrain.hpp"
#include "cli/write_schematic.hpp"
#include "io/report/building/design_report.hpp"
#include "io/report/building/plan_report.hpp"
#include "solve/terrain_loop.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {
namespace {

Design design_in_terrain(const DesignArgs& args, const Console& console) {
  const Vec3 spot = args.options.from.value_or(args.options.target);
  Scene surroundings{.game = args.game,
                     .server = args.server,
                     .physics = with_settings({}, args.physics),
                     .ground = std::floor(spot.y)};
  TerrainSource terrain = open_terrain(args.terrain, surroundings);
  TerrainLoop loop(terrain.world);
  if (terrain.load) {
    loop = TerrainLoop(terrain.world, [&](const std::vector<Chunk>& missing) {
      return terrain.load(loop.world(), missing, terrain.warnings);
    });
  }
  WorkerPool pool(args.threads);
  const Busy busy(console);
  Design found = loop.run(spot, [&] {
    return design(surroundings, loop.world(), args.options, console.control(&pool));
  });
  found.warnings.insert(found.warnings.end(), terrain.warnings.begin(), terrain.warnings.end());
  return found;
}

/// Returns the lines that tell of them.
std::string write_files(const DesignArgs& args, Design& found, const Console& console) {
  const Plan layers = plan(found.scene);
  if (args.svg) {
    console.write(*args.svg, [&](std::ostream& out) { write_svg(out, layers); });
  }
  if (args.scene) {
    console.write(*args.scene, [&](std::ostream& out) { out << write_scene(found.scene); });
  }
  if (!args.output) {
    return args.svg || args.scene ? ""
                                  : "To build it, add --output cannon.litematic, or --svg "
                                    "layers.svg for a picture of each layer.\n";
  }
  const Exported exported = write_schematic(layers, *args.output, console);
  found.warnings.insert(found.warnings.end(), exported.warnings.begin(), exported.warnings.end());
  return pasting_text(exported, *args.output);
}

}  // namespace

Exit run(const DesignArgs& args, const Console& console) {
  if (args.output) {
    within("--output", [&] { return parse_schematic_name(*args.output); });
  }
  Design found = design_in_terrain(args, console);
  const std::string files = found.reachable ? write_files(args, found, console) : "";
  const bool printed = found.reachable && (args.svg == "-" || args.scene == "-");
  if (args.json && !printed) {
    write_json(console.out(), found);
  } else {
    if (!printed) {
      write_text(console.out(), found, args.options);
      console.out() << (files.empty() ? "" : "\n") << files;
    }
    console.warn(found.warnings);
  }
  return found.reachable ? Exit::done : Exit::out_of_reach;
}

}  // namespace tntaim::cli
