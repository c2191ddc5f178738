#pragma once

#include <cstddef>
#include <string_view>

#include "io/report/models/lines.hpp"

namespace tntaim::imports {

/// Calls `read(line, number)` for every line, and adds the line's number to its errors.
template <typename Read>
void read_lines(std::string_view text, const Read& read) {
  for_each_line(text, [&](std::size_t number, std::string_view line) {
    try {
      read(line, number);
    } catch (const InputError& error) {
      throw InputError(at_line(error.diagnostic(), number));
    }
    return true;
  });
}

}  // namespace tntaim::imports
