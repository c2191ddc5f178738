/// For seeded comparisons with the reference.
#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <string>

#include "tntaim/solve.hpp"

namespace tntaim::test {

/// TNTAIM_SEEDS=n runs n times as many cases.
inline std::uint64_t seeds(std::uint64_t usual) {
  const char* const times = std::getenv("TNTAIM_SEEDS");
  return usual * (times != nullptr ? std::stoull(times) : 1);
}

/// Runs `check` under each instruction set, and ends on the best.
template <typename Check>
void for_each_vector_target(const Check& check) {
  std::vector<std::string> targets = vector_targets();
  std::ranges::reverse(targets);
  for (const std::string& target : targets) {
    CAPTURE(target);
    use_vector_target(target);
    check();
  }
}

}  // namespace tntaim::test
