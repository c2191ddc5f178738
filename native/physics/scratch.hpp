/// What a context keeps between calls, to spare allocations and repeated work.
#pragma once

#include <vector>

#include "physics/kernels/kernels.hpp"
#include "physics/run_context.hpp"

namespace tntaim {

struct Scratch {
  const Kernels& kernels = active_kernels();
  std::vector<BlockingBox> blocking_boxes;
  std::vector<float> ray_costs;
  std::vector<std::uint8_t> ray_marks;
};

inline Scratch& scratch_of(RunContext& context) {
  if (!context.scratch) {
    context.scratch = std::make_shared<Scratch>();
  }
  return *context.scratch;
}

}  // namespace tntaim
