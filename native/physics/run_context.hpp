/// Where entities move.
#pragma once

#include <array>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "physics/motion/motion.hpp"
#include "physics/warnings.hpp"
#include "world/level.hpp"

namespace tntaim {

inline constexpr double no_ground = -std::numeric_limits<double>::infinity();

/// What no run changes.
struct RunSetup {
  Rules rules{};
  World world{};
  double ground = no_ground;
  WorldHeight height{};
  /// The cannon's own cells.
  CellRange body = no_cells;
};

/// The y of the ground's topmost cells.
constexpr std::int32_t ground_layer(const RunSetup& setup) {
  return -floor_to_int(-setup.ground) - 1;
}

struct Obstacle {
  Cell cell;
  const Block* block = nullptr;
};

/// A cell that an entity touched, with the straight part of its move on which it did.
struct TouchedCell {
  Cell cell;
  EntityKind kind;
  Vec3 from;
  Vec3 to;
};

struct Scratch;

/// One thread's means to run in a setup, which must outlive it. It serves run after run.
struct RunContext {
  /// Without `use_shortcuts`, every entity and ray is computed separately.
  RunContext(const RunSetup& place, bool shortcuts)
      : setup(place), rules(place.rules), level(place.world), use_shortcuts(shortcuts) {}

  const RunSetup& setup;
  const Rules& rules;
  Level level;
  bool use_shortcuts;
  /// Null when nobody will read the warnings.
  Warnings* warnings = nullptr;

  // What a move tells machinery.
  bool tells_touches = false;
  /// Only blocks without a collision shape. The caller clears it.
  std::vector<TouchedCell> touched;
  /// The block that the entity rests on. It is looked for only near a special block.
  std::optional<Cell> support;

  // Kept between calls, to spare allocations and repeated work.
  struct KnownFlow {
    Cell cell;
    std::uint32_t revision = 0;
    Vec3 flow;
  };
  std::array<KnownFlow, 8> flows{};
  /// Shapes that their place has moved, by their block and their lowest and highest X and Z.
  std::map<std::pair<std::uint64_t, std::array<double, 4>>, Block> placed_shapes;
  std::vector<Obstacle> obstacles;
  /// Made by `scratch_of`.
  std::shared_ptr<Scratch> scratch;
};

}  // namespace tntaim
