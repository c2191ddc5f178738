#include <algorithm>
#include <ostream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/open_scene.hpp"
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

Exit run(const Arguments& arguments, const Console& console) {
  OpenScene scene(arguments, console);
  const TableOptions options{scene.ticks(), scene.intact(), scene.held()};
  WorkerPool pool(thread_count(arguments));
  const RangeTable table = scene.run(
      [&](const Cannon& cannon) { return range_table(cannon, options, {.pool = &pool}); });
  console.warn(table.warnings);
  const UcsmFiles files = export_ucsm(scene.cannon(), table, arguments.has("--allow-damage"));
  if (files.points.empty()) {
    refuse("nothing_to_export",
           "No setting ends without harming the cannon. Raise --ticks, or add --allow-damage.");
  }
  write_ucsm(files, arguments.path("--ucsm"));

  const Scene& placed = scene.cannon().scene();
  console.out() << "Wrote " << std::ranges::count(files.points, '\n') << " of "
                << counted(std::ssize(table.rows), "setting") << " to Pt.txt and Ct.txt in "
                << printable(arguments.text("--ucsm")) << ".\nIn the game: /ucsm origin "
                << cell_text(placed.origin.value_or(Cell{})) << ' '
                << name_of(placed.facing.value_or(Facing::east)) << '\n';
  if (table.modified) {
    console.out() << modified_notice << '\n';
  }
  return Exit::done;
}

}  // namespace

Command export_command() {
  const Options own{scene_argument(),
                    {"--ucsm", "DIR", "Write Pt.txt and Ct.txt, for the mod UCSM, here", true},
                    {"--allow-damage", "", "Keep the settings that may break the cannon"},
                    set_option(),
                    threads_option()};
  return {"export",
          "Write a cannon's range table for another tool",
          own + run_options(),
          {"tntaim export shaft --ucsm config/ucsm/shaft"},
          run};
}

}  // namespace tntaim::cli
