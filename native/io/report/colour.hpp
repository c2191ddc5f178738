/// Colour for text on a terminal. A stream has none unless it is given it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace tntaim {

/// The values are the terminal's own codes.
enum class Colour : std::uint8_t { bold = 1, red = 31, green = 32, yellow = 33 };

void allow_colour(std::ostream& out);
/// `text` as it is to be written to `out`.
std::string coloured(std::ostream& out, Colour colour, std::string_view text);

}  // namespace tntaim
