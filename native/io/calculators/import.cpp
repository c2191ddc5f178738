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
  for (text = trimmed(text);
       text.starts_with("//") || text.starts_with("/*") || text.starts_with('#');
       text = trimmed(text)) {
    const std::string_view closer = text.starts_with("/*") ? "*/" : "\n";
    const std::size_t end = text.find(closer, closer.size());
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + closer.size());
  }
  return text.starts_with('{');
}

template <typename Content>
struct Reader {
  bool (*is_for)(Content);
  void (*read)(Content, const Destination&, Imported&);
};

constexpr auto json_readers =
    std::to_array<Reader<const JsonView&>>({{is_measured_config, read_measured_config},
                                            {is_pearl_calculator, read_pearl_calculator},
                                            {is_lsp, read_lsp}});
constexpr auto text_readers = std::to_array<Reader<std::string_view>>(
    {{is_share_code, read_share_code}, {is_carpet_log, read_carpet_log}, {is_ratio, read_ratio}});

/// Null if none is for this content.
template <typename Readers>
const Readers::value_type* reader_for(const Readers& readers, const auto& content) {
  const auto found = std::ranges::find_if(readers, [&](auto one) { return one.is_for(content); });
  return found == readers.end() ? nullptr : &*found;
}

/// Any file but a schematic.
class TextFile {
 public:
  explicit TextFile(std::string_view bytes) {
    const std::string whole = decode_text(bytes);
    const std::string_view decoded = without_code_fence(whole);
    if (trimmed(decoded).empty()) {
      refuse("empty_import", "The file is empty. Save or copy it again.");
    }
    if (is_json_object(decoded)) {
      json_reader_ = reader_for(json_readers, json_.emplace(decoded).root());
    } else {
      text_ = ascii_folded(decoded);
      text_reader_ = reader_for(text_readers, text_);
    }
    if (json_reader_ == nullptr && text_reader_ == nullptr) {
      refuse_unknown();
    }
  }

  std::optional<GameVersion> game(const ImportOptions& options,
                                  std::vector<Diagnostic>& warnings) const {
    return json_ ? pearl_calculator_game(json_->root(), options.cannon, warnings)
                 : logged_game(text_);
  }

  void read(const Destination& destination, Imported& imported) const {
    if (!json_) {
      text_reader_->read(text_, destination, imported);
      return;
    }
    ReadValues read_values;
    const JsonView root(json_->root().value(), {}, &read_values);
    json_reader_->read(root, destination, imported);
    if (const std::vector<std::string> unread = root.unread_keys(); !unread.empty()) {
      imported.warnings.push_back(diagnostic("keys_left_out", "These keys were left out: {keys}.",
                                             {{"keys", excerpt(joined(unread), 2000)}}));
    }
  }

 private:
  [[noreturn]] void refuse_unknown() const {
    if (json_ && json_->root().find("game")) {
      refuse("already_a_scene", "This is already a scene. Use it as it is, without importing it.");
    }
    if (text_.find("INFO]") != std::string::npos) {
      refuse("log_without_tnt",
             "This log holds no TNT. With the Carpet mod, run /log tnt full, fire, and import the "
             "log again.");
    }
    refuse("unknown_import",
           "This is no file that we can import. We read the JSON of PearlCalculatorCore, "
           "PearlCalculatorRS, Pearl-Calculator-rs and LSP, share codes, ratios, Carpet's TNT log, "
           ".schem, .litematic, .schematic and structure .nbt.");
  }

  std::optional<JsonDocument> json_;
  std::string text_;
  const Reader<const JsonView&>* json_reader_ = nullptr;
  const Reader<std::string_view>* text_reader_ = nullptr;
};

Diagnostic groups_replaced(std::span<const Group> groups) {
  std::vector<std::string> names(groups.size());
  std::ranges::transform(groups, names.begin(), &Group::name);
  return diagnostic("groups_replaced",
                    "The file holds a whole cannon, which takes the place of the scene's modes "
                    "and of its groups: {groups}.",
                    {{"groups", excerpt(joined(names), 200)}});
}

}  // namespace

bool imports::is_known_text(std::string_view bytes) {
  try {
    static_cast<void>(TextFile(bytes));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string_view to_string(ImportFormat format) {
  constexpr std::array<std::string_view, 11> names{"pearl_calculator",
                                                   "pearl_calculator_list",
                                                   "share_code",
                                                   "lsp",
                                                   "ratio",
                                                   "carpet_log",
                                                   "sponge_schematic",
                                                   "litematic",
                                                   "structure",
                                                   "numbered_schematic",
                                                   "measured_pearl_config"};
  return names.at(static_cast<std::size_t>(format));
}

Imported import_cannon(std::string_view bytes, const ImportOptions& options) {
  check_size(bytes.size(), "The file", limits::import_bytes);
  std::optional<Schematic> schematic;
  std::optional<TextFile> text;
  if (starts_like_schematic(bytes)) {
    schematic.emplace(bytes);
  } else {
    text.emplace(bytes);
  }
  Imported imported{options.into.value_or(Scene{})};
  Scene& scene = imported.scene;
  if (options.game || options.into) {
    scene.game = options.game.value_or(scene.game);
  } else if (const auto saved_by = schematic ? schematic->game(imported.warnings)
                                             : text->game(options, imported.warnings)) {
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
  scene.physics = options.physics.value_or(scene.physics);
  const Destination destination{options, rules_for(scene.game, scene.server, scene.physics)};

  if (schematic) {
    schematic->paste(options, destination.rules, imported);
  } else {
    text->read(destination, imported);
    // What the engine would refuse later is refused now, while the file is still at hand.
    static_cast<void>(Cannon(scene));
    if (options.into && !options.into->groups.empty() && imported.format != ImportFormat::ratio) {
      imported.warnings.push_back(groups_replaced(options.into->groups));
    }
  }
  return imported;
}

}  // namespace tntaim
