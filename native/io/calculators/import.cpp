#include "tntaim/import.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/schematic/schematic.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim {
namespace {

using namespace imports;

[[noreturn]] void refuse_unknown_format() {
  refuse("unknown_import",
         "This is no file that we can import. We read the JSON of PearlCalculatorCore, "
         "PearlCalculatorRS and LSP, share codes, ratios, Carpet's TNT log, .schem, .litematic, "
         ".schematic and structure .nbt.");
}

/// Cannons are passed around in chats, between lines of three backticks.
std::string_view without_code_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  const std::string_view block = trimmed(text);
  const std::size_t first_line_end = block.find('\n');
  if (!block.starts_with(fence) || !block.ends_with(fence) ||
      block.find_first_of(" #{") < first_line_end || first_line_end == std::string_view::npos) {
    return text;
  }
  return block.substr(first_line_end, block.size() - fence.size() - first_line_end);
}

/// A brace comes before anything but space and comments.
bool is_json_object(std::string_view text) {
  for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*");
       text = trimmed(text)) {
    const std::string_view closer = text.starts_with("//") ? "\n" : "*/";
    const std::size_t end = text.find(closer, 2);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + closer.size());
  }
  return text.starts_with('{');
}

void read_json(std::string_view bytes, const Destination& destination, Imported& imported) {
  const JsonDocument document(bytes);
  const JsonView root = document.root();
  if (is_pearl_calculator(root)) {
    read_pearl_calculator(root, destination, imported);
  } else if (is_lsp(root)) {
    read_lsp(root, destination, imported);
  } else if (root.find("format") && root.find("game")) {
    refuse("already_a_scene", "This is already a scene. Use it as it is, without importing it.");
  } else {
    refuse_unknown_format();
  }
}

void read_text(std::string_view bytes, const Destination& destination, Imported& imported) {
  const std::string whole = decode_text(bytes);
  const std::string_view decoded = without_code_fence(whole);
  if (trimmed(decoded).empty()) {
    refuse("empty_import", "The file is empty. Save or copy it again.");
  }
  if (is_json_object(decoded)) {
    read_json(decoded, destination, imported);
    return;
  }
  const std::string text = ascii_folded(decoded);
  if (is_share_code(text)) {
    read_share_code(text, destination, imported);
  } else if (is_carpet_log(text)) {
    read_carpet_log(text, destination, imported);
  } else if (is_ratio(text)) {
    read_ratio(text, destination, imported);
  } else {
    refuse_unknown_format();
  }
}

Diagnostic groups_replaced(std::span<const Group> groups) {
  std::vector<std::string> names(groups.size());
  std::ranges::transform(groups, names.begin(), &Group::name);
  return diagnostic("groups_replaced",
                    "The file holds a whole cannon, which takes the place of the scene's modes "
                    "and of its groups: {groups}.",
                    {{"groups", excerpt(joined(names), 200)}});
}

}  // namespace

std::string_view to_string(ImportFormat format) {
  constexpr std::array<std::string_view, 10> names{
      "pearl_calculator", "pearl_calculator_list", "share_code", "lsp",       "ratio",
      "carpet_log",       "sponge_schematic",      "litematic",  "structure", "numbered_schematic"};
  return names.at(static_cast<std::size_t>(format));
}

Imported import_cannon(std::string_view bytes, const ImportOptions& options) {
  check_size(bytes.size(), "The file", limits::import_bytes);
  std::optional<Schematic> schematic;
  if (starts_like_schematic(bytes)) {
    schematic.emplace(bytes);
  }
  Imported imported{options.into.value_or(Scene{})};
  Scene& scene = imported.scene;
  if (options.game || options.into) {
    scene.game = options.game.value_or(scene.game);
  } else if (const auto saved_by = schematic ? schematic->game(imported.warnings) : std::nullopt) {
    scene.game = *saved_by;
  } else {
    refuse(
        "import_needs_game",
        "The file does not say which game version it is for. Give one, such as --game {example}.",
        {{"example", schematic && schematic->format() == ImportFormat::numbered_schematic
                         ? "1.8.8"
                         : "1.21.11"}});
  }
  scene.server = options.server.value_or(scene.server);
  const Destination destination{options, rules_for(scene.game, scene.server, scene.physics)};

  if (schematic) {
    schematic->paste(options, destination.rules, imported);
  } else {
    read_text(bytes, destination, imported);
    // What the engine would refuse later is refused now, while the file is still at hand.
    static_cast<void>(Cannon(scene));
    if (options.into && !options.into->groups.empty() && imported.format != ImportFormat::ratio) {
      imported.warnings.push_back(groups_replaced(options.into->groups));
    }
  }
  return imported;
}

}  // namespace tntaim
