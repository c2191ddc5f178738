/// Small pieces of text for messages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/geometry.hpp"

namespace tntaim {

using Args = std::vector<std::pair<std::string, std::string>>;

/// Fills each "{name}" in `pattern` from `args`, so a message and its arguments cannot disagree.
Diagnostic diagnostic(std::string_view code, std::string_view pattern, Args args = {});
[[noreturn]] void refuse(std::string_view code, std::string_view pattern, Args args = {});

/// The shortest text that reads back as the same double.
std::string exact_text(double value);
std::string rounded_text(double value, int decimals);
/// "1 64 -3", as the game's commands take it.
std::string cell_text(Cell cell);
std::string lower_case(std::string_view text);
std::string joined(std::span<const std::string> words, std::string_view separator = ", ");
/// The choice that is fewest edits from `word`; empty if there are no choices.
std::string nearest_word(std::string_view word, std::span<const std::string> choices);

}  // namespace tntaim
