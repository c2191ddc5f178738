#include "cli/read_cannon.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/busy.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/schematic/schematic.hpp"
#include "io/scene/scene_reader.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {
namespace {

bool is_share_code(const std::string& typed) {
  std::error_code unreadable;
  return trimmed(ascii_folded(typed)).starts_with('#') &&
         !std::filesystem::exists(path_from_utf8(typed), unreadable);
}

/// Absent if it is another tool's cannon.
std::optional<Scene> own_scene(std::string_view bytes) {
  try {
    return read_scene(bytes);
  } catch (const InputError&) {
    if (!imports::is_known_text(bytes)) {
      throw;
    }
    return std::nullopt;
  }
}

Scene as_asked(Scene scene, const SceneArgs& args) {
  if (args.at || args.into || (args.terrain.schematic_at && !args.terrain.schematic)) {
    refuse("not_a_schematic",
           "{option} is for a schematic, and this is a scene. To move a scene use --origin, and to "
           "add blocks to it, --schematic.",
           {{"option", args.into ? "--into" : (args.at ? "--at" : "--schematic-at")}});
  }
  scene.game = args.game.value_or(scene.game);
  scene.server = args.server.value_or(scene.server);
  scene.physics = with_settings(scene.physics, args.physics);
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

ImportOptions import_options(const SceneArgs& args, std::optional<Scene> into) {
  ImportOptions options = args.import;
  options.game = args.game;
  options.server = args.server;
  options.at = args.at;
  options.for_saving = false;
  options.physics = with_settings(into ? into->physics : Physics{}, args.physics);
  options.into = std::move(into);
  return options;
}

Imported from_other_tool(std::string_view bytes, const SceneArgs& args, ImportOptions options) {
  if (args.press) {
    refuse("press_without_machine",
           "--press is for a schematic or a machine, and this is neither.");
  }
  if (args.terrain.world) {
    options.wall = 0;
  }
  return import_cannon(bytes, options);
}

/// Its warnings are those that the command's own run does not give.
Imported from_schematic(std::string_view bytes, const SceneArgs& args, ImportOptions options,
                        Need need, const Console& console) {
  const TerrainArgs& terrain = args.terrain;
  if (args.at_is_taken && terrain.schematic && terrain.schematic_at) {
    refuse("two_schematics",
           "--schematic-at could mean either schematic. Make a scene of one with tntaim import.");
  }
  options.at = args.at_is_taken ? terrain.schematic_at : args.at;
  options.to_fire = need != Need::blocks;
  Imported imported = import_cannon(bytes, options);
  if (need == Need::blocks) {
    return imported;
  }
  // The scan also tells where the cannon stands and which way it fires.
  const bool find_dials =
      imported.scene.dials.empty() &&
      (need == Need::dials || !args.set.empty() || args.origin || args.facing || args.mirror);
  const ImportFormat format = imported.format;
  const std::optional<CellRange> whole = imported.bounds;
  if (need == Need::build && !find_dials) {
    imported.scene.body = whole;
    return imported;
  }
  std::vector<Diagnostic> warnings = std::exchange(imported.warnings, {});
  Scanned scanned = scan_imported(std::move(imported), args.press, find_dials, console);
  scanned.scene.body = need == Need::build ? whole : scanned.scene.body;
  std::ranges::copy_if(scanned.warnings, std::back_inserter(warnings), [&](const Diagnostic& one) {
    return one.code == "scan_no_floor" ? !terrain.world && !terrain.schematic
                                       : one.code.starts_with("scan_");
  });
  if (find_dials && need == Need::dials) {
    warnings.push_back(dials_found(scanned.scene));
  }
  return {.scene = std::move(scanned.scene), .format = format, .warnings = std::move(warnings)};
}

}  // namespace

std::string source_name(const std::string& file) {
  if (is_share_code(file)) {
    return "the share code";
  }
  return file == "-" ? "standard input" : file;
}

/// A file of that name wins over a bundled example.
std::string read_source(const std::string& file, const Console& console) {
  if (is_share_code(file)) {
    return file;
  }
  std::error_code ignored;
  const std::filesystem::path path = path_from_utf8(file);
  const bool is_there = std::filesystem::exists(path, ignored);
  if (file == "-" || path.has_parent_path() ||
      (is_there && !std::filesystem::is_directory(path, ignored))) {
    return console.read(file, limits::scene_bytes);
  }
  std::vector<std::string> names;
  for (const Example& example : examples()) {
    if (example.name == lower_case(file)) {
      return std::string(example.text);
    }
    names.emplace_back(example.name);
  }
  if (is_there) {
    return console.read(file, limits::scene_bytes);
  }
  refuse("no_such_scene",
         "{file}: there is no such file. Did you mean the bundled \"{nearest}\"? Check its name "
         "and folder, or name a bundled cannon; tntaim examples lists them.",
         {{"file", printable(file)}, {"nearest", nearest_word(path_text(path.stem()), names)}});
}

Physics with_settings(Physics physics, std::span<const std::string> settings) {
  for (const std::string& setting : settings) {
    physics = with_physics_setting(std::move(physics), setting);
  }
  return physics;
}

std::vector<Diagnostic> idle_options(const ImportOptions& options,
                                     std::optional<ImportFormat> format) {
  using enum ImportFormat;
  const bool schematic = format && is_schematic(*format);
  const bool pearls = format && !schematic && format != ratio && format != carpet_log;
  const bool stand_in = format == ratio && !options.into;
  std::vector<Diagnostic> warnings;
  for (const auto& [option, idle] :
       {std::pair{"--cannon", !options.cannon.empty() && format != pearl_calculator_list &&
                                  format != carpet_log},
        {"--pearl-at", options.pearl_at && !pearls},
        {"--replay", options.replay && format != carpet_log},
        {"--tick-unit", options.tick_unit && format != ratio},
        {"--wall", options.wall && !stand_in},
        {"--wall-block", options.wall_block && (!stand_in || options.wall == 0)},
        {"--guider", options.guider && !stand_in},
        {"--at", options.at && !schematic},
        {"--body", options.body && !schematic}}) {
    if (idle) {
      warnings.push_back(diagnostic(
          "option_has_no_effect", "{option} has no effect on this kind of file ({format}).",
          {{"option", option}, {"format", std::string(format ? to_string(*format) : "scene")}}));
    }
  }
  return warnings;
}

std::optional<Scene> read_into(const std::optional<std::string>& file, const Console& console) {
  if (!file) {
    return std::nullopt;
  }
  return within("--into", [&] { return read_scene(read_source(*file, console)); });
}

Scanned scan_imported(Imported imported, std::optional<Cell> press, bool find_dials,
                      const Console& console) {
  const Busy busy(console);
  Scanned scanned =
      scan(std::move(imported.scene), {press, imported.bounds, find_dials}, console.control());
  scanned.warnings.insert(scanned.warnings.begin(), imported.warnings.begin(),
                          imported.warnings.end());
  return scanned;
}

Scene read_cannon(const SceneArgs& args, Need need, const Console& console,
                  std::vector<Diagnostic>& warnings) {
  const std::string bytes = read_source(args.file, console);
  const ImportOptions options = import_options(args, read_into(args.into, console));
  return within(source_name(args.file), [&] {
    const bool schematic = imports::starts_like_schematic(bytes);
    if (std::optional<Scene> scene = schematic ? std::nullopt : own_scene(bytes)) {
      warnings = idle_options(options, std::nullopt);
      return as_asked(std::move(*scene), args);
    }
    Imported imported = schematic ? from_schematic(bytes, args, options, need, console)
                                  : from_other_tool(bytes, args, options);
    warnings = std::move(imported.warnings);
    std::ranges::move(idle_options(options, imported.format), std::back_inserter(warnings));
    return std::move(imported.scene);
  });
}

}  // namespace tntaim::cli
