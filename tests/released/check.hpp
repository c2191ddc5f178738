#pragma once

#include <source_location>
#include <stdexcept>
#include <string>

namespace released {

inline void check(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) {
    throw std::logic_error(std::string(where.file_name()) + ':' + std::to_string(where.line()) +
                           ": in " + where.function_name());
  }
}

void use_declarations();

}  // namespace released
