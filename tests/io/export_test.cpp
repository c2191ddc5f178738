#include "tntaim/export.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/import.hpp"
#include "tntaim/predict.hpp"

using namespace tntaim;
using namespace tntaim::test;

namespace {

Scene read_back(const Scene& scene, ExportFormat format) {
  const Exported file = export_schematic(plan(scene), format);
  const Imported read = import_cannon(file.bytes, {.at = file.corner, .to_fire = true});
  CHECK(read.warnings.empty());
  return read.scene;
}

BlockFill at(Cell cell, std::string block, std::vector<ItemStack> items = {}, int output = 0) {
  return {{cell, cell}, std::move(block), std::move(items), output};
}

}  // namespace

TEST_CASE("an exported machine, read back at its corner, fires the same shot") {
  const auto format =
      GENERATE(ExportFormat::litematic, ExportFormat::sponge_schematic, ExportFormat::structure);
  for (const char* name : {"shaft-wired", "water-trough-wired"}) {
    Scene scene = place(example_scene(name), {{-1234, 70, 567}, Facing::north});
    scene.dials.clear();
    Scene again = scene;
    again.blocks = read_back(scene, format).blocks;
    const auto shot = [](const Scene& machine) {
      const Prediction fired = predict(Cannon(machine), {}, {.seed = 5});
      return std::pair(fired.entities.at(0).path, fired.explosions);
    };
    CHECK(shot(again) == shot(scene));
  }
}

TEST_CASE("slots, comparators and the hoppers' order come back, in every game's layout") {
  const auto format =
      GENERATE(ExportFormat::litematic, ExportFormat::sponge_schematic, ExportFormat::structure);
  for (const char* game : {"1.13.2", "1.16.5", "1.20.4", "1.20.5", "1.21.11", "26.2", "26.3"}) {
    CAPTURE(game);
    Scene scene{.game = parse_game_version(game)};
    scene.blocks = {at({3, 64, 0}, "hopper", {{"air", 0}, {"ender_pearl", 20}}),
                    at({0, 64, 0}, "hopper"),
                    at({1, 65, 0}, "comparator[mode=subtract]", {}, 7),
                    at({1, 64, 2}, "cobblestone_wall[east=low]"),
                    at({2, 64, 2}, "oak_wall_sign[facing=west]"),
                    at({3, 64, 2}, "powered_rail")};
    const Scene again = read_back(scene, format);
    CHECK(again.game == scene.game);
    const Plan before = plan(scene);
    const Plan after = plan(again);
    CHECK(after.hoppers == std::vector<Cell>{{3, 64, 0}, {0, 64, 0}});
    CHECK(after.layers.at(0).blocks.at(1).contents ==
          std::vector<ItemStack>{{"air", 0}, {"ender_pearl", 16}, {"ender_pearl", 4}});
    CHECK(after.layers.at(1).blocks.at(0).output == 7);
    for (const PlannedBlock& planned : before.layers.at(0).blocks) {
      CHECK(Cannon(again).world().at(planned.cell).state == planned.block->state);
    }
  }
}

TEST_CASE("an export says what its format cannot do") {
  Scene scene;
  scene.blocks = {{{{0, 64, 0}, {47, 64, 0}}, "stone"}};
  const auto warnings = [&](ExportFormat format) {
    return export_schematic(plan(scene), format).warnings;
  };
  CHECK(warnings(ExportFormat::structure).empty());
  scene.blocks.push_back(at({48, 64, 0}, "redstone_wire"));
  CHECK(argument(warning(warnings(ExportFormat::structure), "over_structure_limit"), "length") ==
        "49");

  scene.ground = 64;
  CHECK(warnings(ExportFormat::litematic).empty());
  scene.blocks.push_back(at({0, 63, 0}, "stone"));
  CHECK(argument(warning(warnings(ExportFormat::litematic), "ground_in_file"), "cell") ==
        "48 64 0");

  scene.blocks.push_back(at({0, 65, 0}, "chest", {{"Block of TNT", 1}}));
  CHECK(refusal([&] { warnings(ExportFormat::structure); }).code == "bad_item_name");
  scene.game = {1, 12, 2};
  CHECK(refusal([&] { warnings(ExportFormat::structure); }).code == "game_too_old_to_export");
  CHECK(export_format_of("A.LiteMatic") == ExportFormat::litematic);
  CHECK(refusal([] { export_format_of("a.schematic"); }).code == "unknown_export_format");
}
