/// Terrain from outside the scene file, for every command that runs a scene.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cli/commands.hpp"
#include "tntaim/scene.hpp"
#include "tntaim/world.hpp"

namespace tntaim::cli {

struct TerrainSource {
  /// What the scene's blocks are laid over.
  World world{};
  /// For a `World::unknown()`: returns `world` with every one of the `missing` columns, those that
  /// do not exist as `unloaded`. The command is run again until none is missing.
  std::function<World(const World& world, std::span<const Chunk> missing,
                      std::vector<Diagnostic>& warnings)>
      load{};
  /// Shown with the answer.
  std::vector<Diagnostic> warnings{};
};

/// Called once the scene has been placed. It may change the scene, for instance to drop its ground.
TerrainSource open_terrain(const TerrainArgs& args, Scene& scene);

}  // namespace tntaim::cli
