#include "cli/terrain.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import.hpp"
#include "tntaim/import_limits.hpp"
#include "tntaim/saved_world.hpp"

namespace tntaim::cli {
namespace {

Dimension parse_dimension(const std::string& word) {
  constexpr std::array<std::string_view, 5> names{"overworld", "nether", "end", "the_nether",
                                                  "the_end"};
  constexpr std::array dimensions{Dimension::overworld, Dimension::nether, Dimension::end,
                                  Dimension::nether, Dimension::end};
  return dimensions.at(parse_choice(word, names));
}

Terrain open_world(const Arguments& arguments, Scene& scene) {
  const Dimension dimension =
      arguments.parsed("--dimension", parse_dimension).value_or(Dimension::overworld);
  if (dimension != Dimension::overworld) {
    scene.height = scene.height.value_or(WorldHeight{0, 256});
    scene.physics.nether = dimension == Dimension::nether;
  }
  // The map takes the place of the scene's own. With no body to tell them by, all blocks stay.
  scene.ground.reset();
  if (scene.body) {
    scene = without_scenery(std::move(scene));
  }

  const BlockSet blocks = rules_for(scene.game).blocks;
  const auto saved = std::make_shared<SavedWorld>(arguments.path("--world"), dimension, blocks);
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
std::vector<Diagnostic> paste_schematic(const Arguments& arguments, Scene& scene) {
  const ImportOptions options{.game = scene.game,
                              .at = arguments.parsed("--schematic-at", parse_cell),
                              .for_saving = false};
  Imported pasted = *arguments.parsed("--schematic", [&](const std::string& file) {
    Imported imported =
        import_cannon(read_file(path_from_utf8(file), limits::import_bytes), options);
    if (imported.format != ImportFormat::sponge_schematic &&
        imported.format != ImportFormat::litematic) {
      refuse("not_a_schematic", "This is a cannon, not a schematic. Open it with tntaim import.");
    }
    return imported;
  });
  scene.blocks.insert(scene.blocks.begin(), pasted.scene.blocks.begin(), pasted.scene.blocks.end());
  return std::move(pasted.warnings);
}

}  // namespace

Options terrain_options() {
  return {{"--world", "DIR", "Use this saved world's terrain, in place of the scene's scenery"},
          {"--dimension", "NAME", "Of that world: overworld (default), nether or end"},
          {"--schematic", "FILE", "Add the blocks of a .schem or .litematic"},
          {"--schematic-at", "X Y Z", "Where its lowest corner goes (0 0 0)"}};
}

Terrain open_terrain(const Arguments& arguments, Scene& scene) {
  arguments.require_with("--dimension", "--world");
  arguments.require_with("--schematic-at", "--schematic");
  Terrain terrain = arguments.has("--world") ? open_world(arguments, scene) : Terrain{};
  if (arguments.has("--schematic")) {
    terrain.warnings = paste_schematic(arguments, scene);
  }
  return terrain;
}

}  // namespace tntaim::cli
