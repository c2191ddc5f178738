#pragma once

#include <string>

#include "cli/command.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::cli {

/// `parse` of the file's bytes; its errors get the file's name.
template <typename Parse>
auto parse_file(const Console& console, const std::string& file, const Parse& parse) {
  const std::string bytes = console.read(file, limits::scene_bytes);
  return within(file, [&] { return parse(bytes); });
}

}  // namespace tntaim::cli
