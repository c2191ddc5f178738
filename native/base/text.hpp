/// Small pieces of text for messages.
#pragma once

#include <concepts>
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
/// "{n} blocks" becomes "1 block", and a sentence with an empty "{nearest}" is left out.
Diagnostic diagnostic(std::string_view code, std::string_view pattern, Args args = {});
[[noreturn]] void refuse(std::string_view code, std::string_view pattern, Args args = {});

/// The shortest text that reads back as the same double.
std::string exact_text(double value);
std::string rounded_text(double value, int decimals);
/// "1 block", "2 blocks", "0.5 blocks", "3 entities". `plural` is the noun for any number but 1.
std::string counted(std::string_view number, std::string_view plural);
std::string counted(std::integral auto number, std::string_view plural) {
  return counted(std::to_string(number), plural);
}
/// "1 64 -3", as the game's commands take it.
std::string cell_text(Cell cell);
std::string lower_case(std::string_view text);
std::string joined(std::span<const std::string> words, std::string_view separator = ", ");
/// The choice that `word` may be a slip for, or a part of; empty if none is that near.
std::string nearest_word(std::string_view word, std::span<const std::string> choices);

}  // namespace tntaim
