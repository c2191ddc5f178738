/// The liberties that people take with JSON's syntax, and messages for its mistakes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tntaim {

/// Turns comments, trailing commas and odd spaces into plain spaces, so every offset stays the
/// same.
std::string strict_json(std::string_view text);

/// "line 3, column 7", for a byte offset.
std::string line_and_column(std::string_view text, std::size_t offset);

/// Explains why a parser stopped on the byte at `offset`. `detail` is the parser's own account.
[[noreturn]] void refuse_json_syntax(std::string_view text, std::size_t offset,
                                     std::string_view detail);

}  // namespace tntaim
