/// A command's FILE, which is a scene or a schematic.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "tntaim/scan.hpp"

namespace tntaim::cli {

/// What a command needs of a schematic. Finding dials takes many runs. A `build` is loaded as for
/// a shot, and all of it is the body; it needs no button.
enum class Need : std::uint8_t { blocks, build, shot, dials };

/// The scene of an --into, if there is one.
std::optional<Scene> read_into(const std::optional<std::string>& file, const Console& console);

/// Makes a machine of it. A schematic must have been imported `to_fire`.
Scanned scan_imported(Imported imported, std::optional<Cell> press, bool find_dials);

/// With the game and the server that were asked for. Adds to `warnings`.
Scene read_cannon(const SceneArgs& args, Need need, const Console& console,
                  std::vector<Diagnostic>& warnings);

}  // namespace tntaim::cli
