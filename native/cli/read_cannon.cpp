#include "cli/read_cannon.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "io/minecraft/schematic/schematic.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

/// A file of that name wins over a bundled example.
std::string scene_bytes(const std::string& name, const Console& console) {
  std::error_code ignored;
  const std::filesystem::path file = path_from_utf8(name);
  const bool is_there = std::filesystem::exists(file, ignored);
  if (name == "-" || file.has_parent_path() ||
      (is_there && !std::filesystem::is_directory(file, ignored))) {
    return console.read(name, limits::scene_bytes);
  }
  std::vector<std::string> names;
  for (const Example& example : examples()) {
    if (example.name == lower_case(name)) {
      return std::string(example.text);
    }
    names.emplace_back(example.name);
  }
  if (is_there) {
    return console.read(name, limits::scene_bytes);
  }
  refuse("no_such_scene",
         "{file}: there is no such file. Check its name and folder, or name a bundled example, "
         "such as \"{nearest}\"; tntaim examples lists them.",
         {{"file", printable(name)}, {"nearest", nearest_word(path_text(file.stem()), names)}});
}

Scene from_scene_file(std::string_view bytes, const SceneArgs& args) {
  if (args.at || args.into || (args.terrain.schematic_at && !args.terrain.schematic)) {
    refuse("not_a_schematic",
           "{option} is for a schematic, and this is a scene. To move a scene use --origin, and to "
           "add blocks to it, --schematic.",
           {{"option", args.into ? "--into" : (args.at ? "--at" : "--schematic-at")}});
  }
  Scene scene = read_scene(bytes);
  scene.game = args.game.value_or(scene.game);
  scene.server = args.server.value_or(scene.server);
  if (args.press) {
    scene.inputs = {{0, *args.press}};
  }
  return scene;
}

Diagnostic dials_found(const Scene& scene) {
  std::vector<std::string> names(scene.dials.size());
  std::ranges::transform(scene.dials, names.begin(), &MachineDial::name);
  return diagnostic("dials_scanned",
                    "A scan found these dials: {dials}. To see or correct them, use tntaim import "
                    "with --scan.",
                    {{"dials", names.empty() ? "none" : excerpt(joined(names), 200)}});
}

Scene from_schematic(std::string_view bytes, const SceneArgs& args, std::optional<Scene> into,
                     Need need, std::vector<Diagnostic>& warnings) {
  const TerrainArgs& terrain = args.terrain;
  if (args.at_is_taken && terrain.schematic && terrain.schematic_at) {
    refuse("two_schematics",
           "--schematic-at could mean either schematic. Make a scene of one with tntaim import.");
  }
  Imported imported = import_cannon(bytes, {.game = args.game,
                                            .server = args.server,
                                            .at = args.at_is_taken ? terrain.schematic_at : args.at,
                                            .for_saving = false,
                                            .into = std::move(into),
                                            .to_fire = need != Need::blocks});
  if (need == Need::blocks) {
    warnings = std::move(imported.warnings);
    return std::move(imported.scene);
  }
  // The scan also tells where the cannon stands and which way it fires.
  const bool find_dials =
      imported.scene.dials.empty() &&
      (need == Need::dials || !args.set.empty() || args.origin || args.facing || args.mirror);
  warnings = std::exchange(imported.warnings, {});
  const std::optional<CellRange> whole = imported.bounds;
  if (need == Need::build && !find_dials) {
    imported.scene.body = whole;
    return std::move(imported.scene);
  }
  Scanned scanned = scan_imported(std::move(imported), args.press, find_dials);
  scanned.scene.body = need == Need::build ? whole : scanned.scene.body;
  // The command's own run gives the others.
  std::ranges::copy_if(scanned.warnings, std::back_inserter(warnings), [&](const Diagnostic& one) {
    return one.code == "scan_no_floor" ? !terrain.world && !terrain.schematic
                                       : one.code.starts_with("scan_");
  });
  if (find_dials && need == Need::dials) {
    warnings.push_back(dials_found(scanned.scene));
  }
  return std::move(scanned.scene);
}

}  // namespace

std::optional<Scene> read_into(const std::optional<std::string>& file, const Console& console) {
  if (!file) {
    return std::nullopt;
  }
  return within("--into", [&] { return read_scene(console.read(*file, limits::scene_bytes)); });
}

Scanned scan_imported(Imported imported, std::optional<Cell> press, bool find_dials) {
  Scanned scanned = scan(std::move(imported.scene), {press, imported.bounds, find_dials});
  scanned.warnings.insert(scanned.warnings.begin(), imported.warnings.begin(),
                          imported.warnings.end());
  return scanned;
}

Scene read_cannon(const SceneArgs& args, Need need, const Console& console,
                  std::vector<Diagnostic>& warnings) {
  const std::string bytes = scene_bytes(args.file, console);
  std::optional<Scene> into = read_into(args.into, console);
  return within(args.file == "-" ? "standard input" : args.file, [&] {
    return imports::starts_like_schematic(bytes)
               ? from_schematic(bytes, args, std::move(into), need, warnings)
               : from_scene_file(bytes, args);
  });
}

}  // namespace tntaim::cli
