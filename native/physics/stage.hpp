/// Where entities move.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "physics/kernels/kernels.hpp"
#include "physics/motion/body.hpp"
#include "physics/notes.hpp"
#include "world/terrain.hpp"

namespace tntaim {

inline constexpr double no_ground = -std::numeric_limits<double>::infinity();

/// What no run changes.
struct Arena {
  Rules rules{};
  World world{};
  double ground = no_ground;
  WorldHeight height{};
  /// The cannon's own cells.
  CellRange body = no_cells;
};

struct Obstacle {
  Cell cell;
  const Block* block = nullptr;
};

/// One thread's means to run in an arena, which must outlive it. It serves run after run.
struct Stage {
  /// Without `tuned`, every entity and ray is computed separately.
  Stage(const Arena& place, bool use_shortcuts)
      : arena(place), rules(place.rules), terrain(place.world), tuned(use_shortcuts) {}

  const Arena& arena;
  const Rules& rules;
  Terrain terrain;
  const Kernels& kernels = active_kernels();
  bool tuned;
  /// Null when nobody will read the warnings.
  Notes* notes = nullptr;

  // Kept between calls, to spare allocations and repeated work.
  struct KnownFlow {
    Cell cell;
    std::uint32_t revision = 0;
    Vec3 flow;
  };
  std::array<KnownFlow, 8> flows{};
  std::vector<Obstacle> obstacles;
  std::vector<Shield> shields;
  std::vector<float> ray_costs;
  std::vector<std::uint8_t> ray_marks;
};

/// The block whose boxes this body meets: powder snow's depend on who comes.
const Block& shape_for(const Block& block, const Body& body);
const Block& full_cube();

}  // namespace tntaim
