#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "io/scene/typed.hpp"

namespace tntaim {

/// Calls `visit(number, line)`, counting from 1, until it returns false.
template <typename Visit>
void for_each_line(std::string_view text, const Visit& visit) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!visit(number, line)) {
      return;
    }
  }
}

inline Diagnostic at_line(Diagnostic problem, std::size_t line) {
  return located(std::move(problem), "line " + std::to_string(line));
}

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

}  // namespace tntaim
