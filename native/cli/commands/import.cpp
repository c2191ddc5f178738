#include "tntaim/import.hpp"

#include <algorithm>
#include <ostream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/report/wording.hpp"
#include "tntaim/format.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::cli {
namespace {

/// An option that does nothing for this kind of file must not seem to have worked.
void warn_of_idle_options(const ImportOptions& options, Imported& imported) {
  using enum ImportFormat;
  const ImportFormat format = imported.format;
  const bool schematic = format == sponge_schematic || format == litematic;
  for (const auto& [option, idle] :
       {std::pair{"--cannon", !options.cannon.empty() && format != pearl_calculator_list &&
                                  format != carpet_log},
        {"--pearl-at", options.pearl_at && (schematic || format == ratio || format == carpet_log)},
        {"--replay", options.replay && format != carpet_log},
        {"--tick-unit", options.tick_unit && format != ratio},
        {"--at", options.at && !schematic},
        {"--body", options.body && !schematic}}) {
    if (idle) {
      imported.warnings.push_back(diagnostic(
          "option_has_no_effect", "{option} has no effect on this kind of file ({format}).",
          {{"option", option}, {"format", std::string(to_string(format))}}));
    }
  }
}

void protect_groups(const ImportArgs& args, const Imported& imported) {
  const auto loss = std::ranges::find(imported.warnings, "groups_replaced", &Diagnostic::code);
  if (loss != imported.warnings.end() && args.into && same_file(args.output, *args.into)) {
    refuse("would_overwrite", "{loss} So that they are not lost, give --output another name.",
           {{"loss", loss->message}});
  }
}

}  // namespace

Exit run(const ImportArgs& args, const Console& console) {
  const std::string& file = args.file;
  ImportOptions options = args.options;
  if (args.into) {
    options.into =
        within("--into", [&] { return read_scene(console.read(*args.into, limits::scene_bytes)); });
  }
  std::error_code unreadable;
  const bool pasted =
      file.starts_with('#') && !std::filesystem::exists(path_from_utf8(file), unreadable);
  const std::string bytes = pasted ? file : console.read(file, limits::import_bytes);
  Imported imported =
      within(pasted ? "the share code" : file, [&] { return import_cannon(bytes, options); });
  protect_groups(args, imported);
  console.write(args.output, [&](std::ostream& out) { out << write_scene(imported.scene); });
  warn_of_idle_options(options, imported);
  console.warn(imported.warnings);
  if (imported.target) {
    console.err() << "The file's last shot: --target " << target_text(*imported.target) << '\n';
  }
  return Exit::done;
}

}  // namespace tntaim::cli
