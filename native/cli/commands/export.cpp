#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
#include "cli/write_schematic.hpp"
#include "io/report/building/plan_report.hpp"
#include "io/report/wording.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import.hpp"

namespace tntaim::cli {
namespace {

void write_ucsm(const UcsmFiles& files, const std::filesystem::path& folder) {
  // If the folder cannot be made, writing the first file says why.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  write_file(folder / "Pt.txt", [&](std::ostream& out) { out << files.points; });
  write_file(folder / "Ct.txt", [&](std::ostream& out) { out << files.settings; });
}

Exit export_table(const ExportArgs& args, const Console& console) {
  OpenScene scene(args.scene, console, Need::dials);
  const TableOptions options{scene.ticks(), scene.intact(), scene.held()};
  WorkerPool pool(args.threads);
  const RangeTable table = scene.run(
      [&](const Cannon& cannon) { return range_table(cannon, options, console.control(&pool)); });
  console.warn(table.warnings);
  const UcsmFiles files = export_ucsm(scene.cannon(), table, args.allow_damage);
  if (files.points.empty()) {
    refuse("nothing_to_export",
           "No setting ends without harming the cannon. Raise --ticks, or add --allow-damage.");
  }
  write_ucsm(files, path_from_utf8(*args.ucsm));

  const Scene& placed = scene.cannon().scene();
  console.out() << "Wrote " << std::ranges::count(files.points, '\n') << " of "
                << counted(std::ssize(table.rows), "settings") << " to Pt.txt and Ct.txt in "
                << printable(*args.ucsm) << ".\nIn the game: /ucsm origin "
                << cell_text(placed.origin.value_or(Cell{})) << ' '
                << name_of(placed.facing.value_or(Facing::east)) << '\n';
  if (table.modified) {
    console.out() << modified_notice << '\n';
  }
  return Exit::done;
}

Exit export_blocks(const ExportArgs& args, const Console& console) {
  const std::string file = within("--output", [&] { return parse_schematic_name(*args.output); });
  const Exported exported = write_schematic(open_plan(args.scene, console), file, console);
  if (args.json) {
    write_json(console.out(), exported);
  } else {
    console.out() << pasting_text(exported, file);
    console.warn(exported.warnings);
  }
  return Exit::done;
}

}  // namespace

Exit run(const ExportArgs& args, const Console& console) {
  if (!args.output && !args.ucsm) {
    refuse("nothing_to_write",
           "export needs --output FILE for a schematic, or --ucsm DIR for a range table.");
  }
  return args.output ? export_blocks(args, console) : export_table(args, console);
}

}  // namespace tntaim::cli
