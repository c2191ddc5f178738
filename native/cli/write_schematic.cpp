#include "cli/write_schematic.hpp"

#include <fmt/format.h>

#include <ostream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/open_scene.hpp"

namespace tntaim::cli {
namespace {

std::string name_of(const std::string& file) { return path_text(path_from_utf8(file).stem()); }

std::string loading_text(const std::string& file, const std::string& corner) {
  const std::string name = printable(name_of(file));
  switch (export_format_of(file)) {
    case ExportFormat::litematic:
      return "In Litematica, load it and set the placement's origin to " + corner + '.';
    case ExportFormat::sponge_schematic:
      return "With WorldEdit: //schem load " + name + ", then //paste -o.";
    case ExportFormat::structure:
      break;
  }
  return "Load it with a structure block, or: /place template " + name + ' ' + corner;
}

}  // namespace

Plan open_plan(const SceneArgs& args, const Console& console) {
  OpenScene scene(args, console, Need::build);
  struct Planned : Plan {
    std::vector<Chunk> missing{};
  };
  Planned planned = scene.run(
      [&](const Cannon& cannon) { return Planned{plan(with_setting(cannon, scene.setting()))}; });
  return std::move(static_cast<Plan&>(planned));
}

std::string parse_schematic_name(const std::string& file) {
  export_format_of(file);
  return file;
}

Exported write_schematic(const Plan& plan, const std::string& file, const Console& console) {
  Exported exported = export_schematic(plan, export_format_of(file), name_of(file));
  console.write(file, [&](std::ostream& out) { out << exported.bytes; });
  return exported;
}

std::string pasting_text(const Exported& exported, const std::string& file) {
  const std::string corner = cell_text(exported.corner);
  return fmt::format("Wrote {}: {} x {} x {} blocks, whose lowest corner belongs at {}.\n{}\n",
                     printable(file), exported.size.x, exported.size.y, exported.size.z, corner,
                     loading_text(file, corner));
}

}  // namespace tntaim::cli
