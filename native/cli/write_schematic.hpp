/// What the commands that give a build share: its plan, and its --output.
#pragma once

#include <string>

#include "cli/commands.hpp"
#include "tntaim/export.hpp"

namespace tntaim::cli {

/// Of a command's FILE, placed and set as was asked.
Plan open_plan(const SceneArgs& args, const Console& console);

/// For an option's value: refuses a name that tells no format, before any work is done.
std::string parse_schematic_name(const std::string& file);

/// Writes the file that was typed, whole or not at all.
Exported write_schematic(const Plan& plan, const std::string& file, const Console& console);

/// Lines for people: what was written, and how to put it in its place.
std::string pasting_text(const Exported& exported, const std::string& file);

}  // namespace tntaim::cli
