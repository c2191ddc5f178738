/// Text as people save and type it, turned into plain UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tntaim {

/// UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32, with or without a byte order mark.
/// Bytes that are not UTF-8 are kept, for a caller who knows the encoding or needs only ASCII.
std::string decode_text(std::string_view bytes);

/// Takes one character off the front of `text`, which must not be empty. A byte that starts no
/// valid character gives `replacement_character`.
char32_t take_character(std::string_view& text);
inline constexpr char32_t replacement_character = 0xFFFD;
void append_utf8(std::string& text, char32_t character);

/// Full-width letters, digits and signs, odd spaces and dashes become their ASCII twins.
std::string ascii_folded(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Safe to print: control characters and broken bytes become U+FFFD.
std::string printable(std::string_view text);
/// `printable`, and cut short, to quote in a message.
std::string excerpt(std::string_view text, std::size_t characters = 60);
/// How many columns of a terminal the text fills; East Asian letters take two.
std::size_t display_width(std::string_view text);

}  // namespace tntaim
