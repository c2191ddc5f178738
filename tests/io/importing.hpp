#pragma once

#include <string_view>

#include "io/samples.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/import.hpp"

namespace tntaim::test {

inline Imported imported(std::string_view bytes, ImportOptions options = {}) {
  options.game = options.game.value_or(GameVersion{1, 21, 11});
  return import_cannon(bytes, options);
}

inline Diagnostic import_refusal(std::string_view bytes, const ImportOptions& options = {}) {
  return refusal([&] { return imported(bytes, options); });
}

}  // namespace tntaim::test
