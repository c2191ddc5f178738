/// One reader for each kind of text that `import_cannon` takes.
#pragma once

#include <string_view>

#include "io/scene/json.hpp"
#include "tntaim/import.hpp"

namespace tntaim::imports {

/// What the file is imported for.
struct Destination {
  ImportOptions options;
  Rules rules;
};

/// Whether this is another tool's text, and so no damaged scene.
bool is_known_text(std::string_view bytes);

// Each reader finds `imported.scene` started, with its game, and adds to it. Text is UTF-8.

bool is_pearl_calculator(const JsonView& root);
/// The last release of the range that the file names, if it names one.
std::optional<GameVersion> pearl_calculator_game(const JsonView& root, const std::string& cannon,
                                                 std::vector<Diagnostic>& warnings);
void read_pearl_calculator(const JsonView& root, const Destination& destination,
                           Imported& imported);

bool is_lsp(const JsonView& root);
void read_lsp(const JsonView& root, const Destination& destination, Imported& imported);

bool is_measured_config(const JsonView& root);
void read_measured_config(const JsonView& root, const Destination& destination, Imported& imported);

bool is_share_code(std::string_view text);
void read_share_code(std::string_view text, const Destination& destination, Imported& imported);

/// Also of Carpet's log of explosions, which the reader refuses.
bool is_carpet_log(std::string_view text);
/// The release that the log's last start names, if it is there.
std::optional<GameVersion> logged_game(std::string_view text);
void read_carpet_log(std::string_view text, const Destination& destination, Imported& imported);

bool is_ratio(std::string_view text);
void read_ratio(std::string_view text, const Destination& destination, Imported& imported);

}  // namespace tntaim::imports
