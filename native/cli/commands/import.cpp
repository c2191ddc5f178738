#include "tntaim/import.hpp"

#include <algorithm>
#include <ostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/report/wording.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::cli {
namespace {

TickUnit parse_tick_unit(const std::string& word) {
  constexpr std::array<std::string_view, 2> names{"game", "redstone"};
  return static_cast<TickUnit>(parse_choice(word, names));
}

std::array<double, 2> parse_place(const std::string& text) {
  const Vec3 point = parse_target(text).point;
  return {point.x, point.z};
}

ImportOptions import_options(const Arguments& arguments, const Console& console) {
  return {.game = arguments.parsed("--game", parse_game_version),
          .server = arguments.parsed("--server", parse_server),
          .cannon = arguments.text("--cannon"),
          .pearl_at = arguments.parsed("--pearl-at", parse_place),
          .replay = arguments.has("--replay"),
          .tick_unit = arguments.parsed("--tick-unit", parse_tick_unit),
          .at = arguments.parsed("--at", parse_cell),
          .body = arguments.has("--body"),
          .into = arguments.parsed("--into", [&](const std::string& file) {
            return read_scene(console.read(file, limits::scene_bytes));
          })};
}

/// An option that does nothing for this kind of file must not seem to have worked.
void warn_of_idle_options(const Arguments& arguments, Imported& imported) {
  using enum ImportFormat;
  const ImportFormat format = imported.format;
  const bool schematic = format == sponge_schematic || format == litematic;
  for (const auto& [option, applies] :
       {std::pair{"--cannon", format == pearl_calculator_list || format == carpet_log},
        {"--pearl-at", !schematic && format != ratio && format != carpet_log},
        {"--replay", format == carpet_log},
        {"--tick-unit", format == ratio},
        {"--at", schematic},
        {"--body", schematic}}) {
    if (arguments.has(option) && !applies) {
      imported.warnings.push_back(diagnostic(
          "option_has_no_effect", "{option} has no effect on this kind of file ({format}).",
          {{"option", option}, {"format", std::string(to_string(format))}}));
    }
  }
}

void protect_groups(const Arguments& arguments, const Imported& imported) {
  const auto loss = std::ranges::find(imported.warnings, "groups_replaced", &Diagnostic::code);
  if (loss != imported.warnings.end() && arguments.same_file("--output", "--into")) {
    refuse("would_overwrite", "{loss} So that they are not lost, give --output another name.",
           {{"loss", loss->message}});
  }
}

Exit run(const Arguments& arguments, const Console& console) {
  const std::string file = arguments.text("FILE");
  const ImportOptions options = import_options(arguments, console);
  std::error_code unreadable;
  const bool pasted =
      file.starts_with('#') && !std::filesystem::exists(arguments.path("FILE"), unreadable);
  const std::string bytes = pasted ? file : console.read(file, limits::import_bytes);
  Imported imported;
  try {
    imported = import_cannon(bytes, options);
  } catch (const InputError& error) {
    Arguments::refuse_in(pasted ? "the share code" : file, error);
  }
  protect_groups(arguments, imported);
  console.write(arguments.has("--output") ? arguments.text("--output") : "-",
                [&](std::ostream& out) { out << write_scene(imported.scene); });
  warn_of_idle_options(arguments, imported);
  console.warn(imported.warnings);
  if (imported.target) {
    console.err() << "The file's last shot: --target " << target_text(*imported.target) << '\n';
  }
  return Exit::done;
}

}  // namespace

Command import_command() {
  return {"import",
          "Print another tool's cannon, or a schematic, as a scene",
          {{"FILE", "FILE",
            "PearlCalculator or LSP JSON, a share code, a ratio, a Carpet TNT log, .schem or "
            ".litematic; - is standard input",
            true},
           {"--game", "VERSION", "The game version; needed without --into"},
           {"--server", "NAME", "vanilla, spigot or paper"},
           {"--into", "SCENE", "Add to this scene; a whole cannon replaces its groups"},
           {"--output", "FILE", "Write the scene to this file"},
           {"--json", "", "Changes nothing: a scene is JSON"},
           {"--cannon", "NAME", "Which cannon or shot of several: its name or number"},
           {"--pearl-at", "X Z", "Move a pearl cannon so that its pearl is here"},
           {"--tick-unit", "UNIT", "What a ratio counts: game or redstone ticks"},
           {"--replay", "", "Keep a log's random kicks, to repeat that very shot"},
           {"--at", "X Y Z", "Where a schematic's lowest corner goes (0 0 0)"},
           {"--body", "", "The schematic is the cannon itself, not scenery"}},
          {"tntaim import settings.json --game 1.21.11 --output ftl.json",
           "tntaim import '#SHARECODE' --game 1.21.11 --pearl-at 100.5 -20.5",
           "tntaim import ratio.txt --game 1.8.8 --tick-unit redstone",
           "tntaim import castle.schem --into cannon.json --at 140 64 -10"},
          run};
}

}  // namespace tntaim::cli
