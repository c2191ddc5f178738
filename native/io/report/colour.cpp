#include "io/report/colour.hpp"

#include <fmt/format.h>

#include <ostream>

namespace tntaim {
namespace {

long& has_colour(std::ostream& out) {
  static const int slot = std::ios_base::xalloc();
  return out.iword(slot);
}

}  // namespace

void allow_colour(std::ostream& out) { has_colour(out) = 1; }

std::string coloured(std::ostream& out, Colour colour, std::string_view text) {
  return has_colour(out) != 0 ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text)
                              : std::string(text);
}

}  // namespace tntaim
