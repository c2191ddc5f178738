/// What a context keeps between calls, to spare allocations and repeated work.
#pragma once

#include <array>
#include <vector>

#include "physics/blast/crowd.hpp"
#include "physics/kernels/kernels.hpp"
#include "physics/run_context.hpp"

namespace tntaim {

/// TNT that entered together, and what their ticks in the setup's own blocks made of them.
struct Waited {
  struct One {
    Vec3 position;
    Vec3 velocity;
    int ticks = 0;
    Motion after;
  };
  std::vector<One> tnt;
  /// Counts up with each use.
  std::uint64_t used = 0;
};

/// The latest long leg on one axis. Stacked entities take the same one after another.
struct SearchedLeg {
  Motion motion;
  Box start;
  double way = 0;
  /// Nothing stopped it this far, at that revision of the level.
  double clear = 0;
  std::uint32_t revision = 0;
};

struct Scratch {
  const Kernels& kernels = active_kernels();
  Crowd crowd;
  Shields shields;
  std::vector<float> ray_costs;
  std::vector<std::uint8_t> ray_marks;
  std::vector<Cell> breakable;
  /// Of the setup's own blocks, by their cells.
  std::vector<std::pair<CellRange, Surroundings>> surroundings;
  std::array<SearchedLeg, 3> legs;
  std::array<Waited, 12> waited;
  std::uint64_t waits = 0;
};

inline Scratch& scratch_of(RunContext& context) {
  if (!context.scratch) {
    context.scratch = std::make_shared<Scratch>();
  }
  return *context.scratch;
}

}  // namespace tntaim
