#include "cli/terrain.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "tntaim/import.hpp"
#include "tntaim/import_limits.hpp"
#include "tntaim/saved_world.hpp"

namespace tntaim::cli {
namespace {

TerrainSource open_world(const std::string& folder, Dimension dimension, Scene& scene) {
  // The map takes the place of the scene's own. With no body to tell them by, all blocks stay.
  scene.ground.reset();
  if (scene.body) {
    scene = without_scenery(std::move(scene));
  }

  const BlockSet blocks = rules_for(scene.game).blocks;
  const auto saved = std::make_shared<SavedWorld>(path_from_utf8(folder), dimension, blocks);
  const auto load = [saved](const World& /*world*/, std::span<const Chunk> missing,
                            std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& outdated : saved->warnings()) {
      std::erase(warnings, outdated);
    }
    saved->load(missing);
    std::ranges::move(saved->warnings(), std::back_inserter(warnings));
    return saved->world();
  };
  return {saved->world(), load};
}

/// Under the scene's own blocks. Returns its warnings.
std::vector<Diagnostic> paste_schematic(const std::string& file, std::optional<Cell> at,
                                        Scene& scene) {
  const ImportOptions options{.game = scene.game, .at = at, .for_saving = false};
  Imported pasted = within("--schematic", [&] {
    Imported imported =
        import_cannon(read_file(path_from_utf8(file), limits::import_bytes), options);
    if (!is_schematic(imported.format)) {
      refuse("not_a_schematic", "This is a cannon, not a schematic. Open it with tntaim import.");
    }
    return imported;
  });
  scene.blocks.insert(scene.blocks.begin(), pasted.scene.blocks.begin(), pasted.scene.blocks.end());
  return std::move(pasted.warnings);
}

}  // namespace

TerrainSource open_terrain(const TerrainArgs& args, Scene& scene) {
  if (args.dimension != Dimension::overworld) {
    scene.height = scene.height.value_or(WorldHeight{0, 256});
    scene.physics.nether = args.dimension == Dimension::nether;
  }
  TerrainSource terrain =
      args.world ? open_world(*args.world, args.dimension, scene) : TerrainSource{};
  if (args.schematic) {
    terrain.warnings = paste_schematic(*args.schematic, args.schematic_at, scene);
  }
  return terrain;
}

}  // namespace tntaim::cli
