/// What a context keeps between calls, to spare allocations and repeated work.
#pragma once

#include <vector>

#include "physics/blast/crowd.hpp"
#include "physics/kernels/kernels.hpp"
#include "physics/run_context.hpp"

namespace tntaim {

struct Scratch {
  const Kernels& kernels = active_kernels();
  Crowd crowd;
  Shields shields;
  std::vector<float> ray_costs;
  std::vector<std::uint8_t> ray_marks;
  std::vector<Cell> breakable;
  /// Of the setup's own blocks, by their cells.
  std::vector<std::pair<CellRange, Surroundings>> surroundings;
};

inline Scratch& scratch_of(RunContext& context) {
  if (!context.scratch) {
    context.scratch = std::make_shared<Scratch>();
  }
  return *context.scratch;
}

}  // namespace tntaim
