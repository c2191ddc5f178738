/// Where to stand an existing cannon so that it hits a target.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tntaim/solve.hpp"

namespace tntaim {

namespace limits {
inline constexpr int sites = 24;
}  // namespace limits

/// A real map, in place of the scene's ground and scenery.
struct SiteTerrain {
  World world{};
  /// For a `World::unknown()`: returns the world so far with these columns added.
  std::function<World(const std::vector<Chunk>& missing)> fetch{};
};

struct SiteOptions {
  Target target;
  /// A spot on the ground. Absent: anywhere, at the height at which the scene stands.
  std::optional<Vec3> close_to{};
  int top = 4;
  double tolerance = 2;
  int shots = 400;
  std::uint64_t seed = 0;
  int ticks = 1000;
  bool intact = false;
  bool allow_damage = false;
  /// Absent: the scene's ground and scenery move with the cannon, as in `place`.
  std::optional<SiteTerrain> terrain{};
};

/// With `close_to`, the sites that hit at least this often come first, nearest first.
inline constexpr double good_hit_chance = 0.9;

struct Site {
  /// For `place`.
  Placement placement;
  /// As it stands there.
  Cannon cannon;
  /// With its scatter.
  Solution solution;
  /// The height of the ground that it stands on, if any.
  std::optional<double> ground{};
  /// The lowest corner of its blocks, if it has any.
  std::optional<Cell> corner{};
  /// In a real map: how much lower the lowest ground under it is.
  int gap = 0;
  /// From `close_to` to where the payload starts, horizontally.
  std::optional<double> distance{};
  /// Those of its shot.
  std::vector<Diagnostic> warnings{};
};

struct SiteResult {
  /// Best first. Each was run where it stands, and hits. Other sites may exist.
  std::vector<Site> sites{};
  /// Why there is none: no_shot_to_site or no_site.
  std::optional<Diagnostic> reason{};
  bool modified = false;
};

/// Those that need no other height come first; then as `good_hit_chance` says, or else the
/// likeliest. Throws `InputError` as `solve` does.
SiteResult site(const Scene& scene, const SiteOptions& options, const Control& control = {});

}  // namespace tntaim
