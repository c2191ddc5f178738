/// A command's FILE, which is a scene, a schematic or another tool's cannon.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "tntaim/scan.hpp"

namespace tntaim::cli {

/// What a command needs of a schematic. Finding dials takes many runs. A `build` is loaded as for
/// a shot, and all of it is the body; it needs no button.
enum class Need : std::uint8_t { blocks, build, shot, dials };

/// For messages.
std::string source_name(const std::string& file);

/// A share code, a file or a bundled example, as `file` names it.
std::string read_source(const std::string& file, const Console& console);

/// With each "KEY=VALUE" of --physics.
Physics with_settings(Physics physics, std::span<const std::string> settings);

/// Of each option that does nothing for this kind of file, and so must not seem to have worked.
/// Without a format, the file is a scene.
std::vector<Diagnostic> idle_options(const ImportOptions& options,
                                     std::optional<ImportFormat> format);

/// The scene of an --into, if there is one.
std::optional<Scene> read_into(const std::optional<std::string>& file, const Console& console);

/// Makes a machine of it. A schematic must have been imported `to_fire`.
Scanned scan_imported(Imported imported, std::optional<Cell> press, bool find_dials,
                      const Console& console);

/// With the game, the server and the physics that were asked for. Adds to `warnings`.
Scene read_cannon(const SceneArgs& args, Need need, const Console& console,
                  std::vector<Diagnostic>& warnings);

}  // namespace tntaim::cli
