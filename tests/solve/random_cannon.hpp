/// Seeded cannons and terrain that use every rule the solver's shortcuts must respect.
#pragma once

#include <cstdint>

#include "support/random_cases.hpp"

namespace tntaim::test {

struct Problem {
  Scene scene;
  SolveOptions options;
};

/// Moving charges behind a TNT, sand or pearl payload.
Problem random_cannon(std::uint64_t seed);
/// One payload pushed by pinned banks.
Problem random_banks(std::uint64_t seed);
/// The same with ground and blocks, both at the muzzle and where shots end, and with filters. The
/// banks have about that many settings.
Problem random_banks_among_blocks(std::uint64_t seed, EntityKind payload, double settings);

}  // namespace tntaim::test
