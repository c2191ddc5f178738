/// Draws up a wired cannon that hits a target.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tntaim/cannon.hpp"
#include "tntaim/control.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

struct DesignOptions {
  /// Where the payload's feet are to be when it bursts.
  Vec3 target;
  /// A spot on the ground. Some block of the cannon is within 4 blocks of it, and none is where a
  /// player would stand on it. Absent: the site is chosen.
  std::optional<Vec3> from{};
  /// For one shot, the payload included.
  std::optional<std::int64_t> max_tnt{};
  double tolerance = 2;
  /// Fired with seeded kicks to measure the hit chance.
  int shots = 200;
  std::uint64_t seed = 0;
  /// In chunks. A flight that goes further from the button gets a warning. Leave it out where the
  /// terrain itself tells which columns tick.
  std::optional<int> simulation_distance = 10;
};

/// Another setting of a design's dials that does the cannon no harm.
struct NearbyShot {
  /// In the order of the scene's `dials`.
  Setting setting;
  End end{};
};

struct Design {
  /// If not, only `reason`, `warnings` and `missing` are set.
  bool reachable = false;
  /// Why not, and what is in reach.
  std::optional<Diagnostic> reason{};
  /// A machine in the world's coordinates, set for the target, with one input and no groups. Its
  /// blocks are the cannon's alone. Its dials are `main` and, where needed, `side` and `lift`.
  Scene scene{};
  /// The lowest corner of its blocks.
  Cell corner{};
  Setting setting{};
  /// Without kicks.
  End end{};
  double miss = 0;
  Scatter scatter{};
  /// For one shot.
  std::int64_t tnt = 0;
  /// Nearest to the target first.
  std::vector<NearbyShot> nearby{};
  std::vector<Diagnostic> warnings{};
  /// As in `Prediction`. While there are any, the result is provisional: add them and call again.
  std::vector<Chunk> missing{};
};

/// `surroundings` gives the game, server, physics, height and ground, and its blocks are laid over
/// `terrain` as scenery. A design is returned only once it has been fired where it will stand: at
/// least 95% of its shots hit, it harms no block of its own, and it ends as it began.
/// Throws `InputError` for a spot in a wall or in the air, a target where the cannon would stand,
/// or a game before 1.16.
Design design(const Scene& surroundings, const World& terrain, const DesignOptions& options,
              const Control& control = {});

}  // namespace tntaim
