/// The --output of the commands that give a build.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "tntaim/export.hpp"

namespace tntaim::cli {

/// For an option's value: refuses a name that tells no format, before any work is done.
std::string parse_schematic_name(const std::string& file);

/// Writes the file that was typed, whole or not at all.
Exported write_schematic(const Plan& plan, const std::string& file, const Console& console);

/// Lines for people: what was written, and how to put it in its place.
std::string pasting_text(const Exported& exported, const std::string& file);

}  // namespace tntaim::cli
