#include "tntaim/import.hpp"

#include <algorithm>
#include <ostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/read_cannon.hpp"
#include "io/minecraft/schematic/schematic.hpp"
#include "io/report/wording.hpp"
#include "tntaim/format.hpp"

namespace tntaim::cli {
namespace {

void warn_of_idle_options(const ImportOptions& options, Imported& imported) {
  std::ranges::move(idle_options(options, imported.format), std::back_inserter(imported.warnings));
}

void protect_groups(const ImportArgs& args, const Imported& imported) {
  const auto loss = std::ranges::find(imported.warnings, "groups_replaced", &Diagnostic::code);
  if (loss != imported.warnings.end() && args.into && same_file(args.output, *args.into)) {
    refuse("would_overwrite", "{loss} So that they are not lost, give --output another name.",
           {{"loss", loss->message}});
  }
}

bool has_dispenser(const Scene& scene) {
  return std::ranges::any_of(
      scene.blocks, [](const BlockFill& fill) { return fill.block.starts_with("dispenser["); });
}

/// A scene is taken as it is, so that one can be scanned again after a change.
Imported read_build(std::string_view bytes, const ImportArgs& args, ImportOptions options) {
  if (imports::starts_like_schematic(bytes)) {
    options.to_fire = true;
    Imported imported = import_cannon(bytes, options);
    warn_of_idle_options(options, imported);
    return imported;
  }
  if (options.at || options.into || options.body) {
    refuse("not_a_schematic", "--at, --into and --body are for a schematic, and this is none.");
  }
  Imported imported{read_scene(bytes)};
  imported.scene.game = options.game.value_or(imported.scene.game);
  imported.scene.server = options.server.value_or(imported.scene.server);
  imported.scene.physics = with_settings(imported.scene.physics, args.physics);
  return imported;
}

Exit import_machine(const ImportArgs& args, const ImportOptions& options, std::string_view bytes,
                    const Console& console) {
  if (args.scan && options.into && !options.into->dials.empty() &&
      same_file(args.output, args.into.value_or(""))) {
    refuse("would_overwrite",
           "A scan replaces the scene's dials. So that they are not lost, give --output another "
           "name.");
  }
  const Scanned scanned = within(args.file, [&] {
    return scan_imported(read_build(bytes, args, options), args.press, args.scan, console);
  });
  console.write(args.output, [&](std::ostream& out) { out << write_scene(scanned.scene); });
  for (const Diagnostic& finding : scanned.findings) {
    console.err() << finding.message << '\n';
  }
  if (args.scan) {
    console.err() << R"(To correct this, edit "inputs", "body", "payload" or "dials" in the scene.)"
                  << '\n';
  }
  console.warn(scanned.warnings);
  return Exit::done;
}

}  // namespace

Exit run(const ImportArgs& args, const Console& console) {
  const std::string& file = args.file;
  ImportOptions options = args.options;
  options.into = read_into(args.into, console);
  options.physics = with_settings(options.into ? options.into->physics : Physics{}, args.physics);
  const std::string bytes = read_source(file, console);
  if (args.scan || args.press) {
    return import_machine(args, options, bytes, console);
  }
  Imported imported = within(source_name(file), [&] { return import_cannon(bytes, options); });
  protect_groups(args, imported);
  console.write(args.output, [&](std::ostream& out) { out << write_scene(imported.scene); });
  warn_of_idle_options(options, imported);
  console.warn(imported.warnings);
  if (!args.into && is_schematic(imported.format) && has_dispenser(imported.scene)) {
    console.err() << "Its blocks are not live. To make a cannon of them, add --scan.\n";
  }
  if (imported.target) {
    console.err() << "The file's last shot: --target " << target_text(*imported.target) << '\n';
  }
  return Exit::done;
}

}  // namespace tntaim::cli
