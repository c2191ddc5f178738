#include <algorithm>

#include "base/text.hpp"
#include "physics/kernels/kernels.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const Kernels& kernels : usable_kernels()) {
    names.emplace_back(kernels.name);
  }
  return names;
}

void use_vector_target(std::string_view name) {
  const auto found = std::ranges::find(usable_kernels(), name, &Kernels::name);
  if (found == usable_kernels().end()) {
    refuse(
        "unknown_vector_target",
        "This build and processor have no instruction set \"{value}\". Choose one of: {choices}.",
        {{"value", std::string(name)}, {"choices", joined(vector_targets())}});
  }
  activate_kernels(*found);
}

}  // namespace tntaim
