#include "tntaim/plan.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"

using namespace tntaim;
using namespace tntaim::test;

namespace {

/// In a row along x, from 0 64 0.
Scene row_of(const std::vector<std::string>& blocks) {
  Scene scene;
  for (const std::string& block : blocks) {
    const Cell cell{static_cast<int>(scene.blocks.size()), 64, 0};
    scene.blocks.push_back({{cell, cell}, block});
  }
  return scene;
}

using Counts = std::map<std::string, std::int64_t>;
Counts counts_of(const Scene& scene) {
  Counts counts;
  for (const Material& material : materials(scene)) {
    counts[material.item] = material.count;
  }
  return counts;
}

/// "turned facing", or empty if the block will do.
std::string verdict(const std::string& wanted, const std::string& found) {
  const World::Fill fill{{{0, 64, 0}, {0, 64, 0}}, find_block(found)};
  const std::vector<Mistake> all =
      mistakes(plan(row_of({wanted, "air", "air", "glass"})), World().with_blocks({&fill, 1}));
  REQUIRE(all.back().cell == Cell{3, 64, 0});
  const Mistake& first = all.front();
  return all.size() == 1 ? ""
                         : std::string(to_string(first.kind)) +
                               (first.property.empty() ? "" : " ") + first.property;
}

}  // namespace

TEST_CASE("materials are the items that a player places") {
  CHECK(counts_of(row_of({"redstone_wire", "redstone_wire[power=3]", "tripwire", "oak_wall_sign",
                          "oak_sign", "redstone_wall_torch", "cobblestone_wall", "air"})) ==
        Counts{{"redstone", 2},
               {"string", 1},
               {"oak_sign", 2},
               {"redstone_torch", 1},
               {"cobblestone_wall", 1}});
  CHECK(counts_of(row_of({"water", "water[level=1]", "water[level=8]", "ladder[waterlogged=true]",
                          "water_cauldron"})) ==
        Counts{{"water_bucket", 3}, {"ladder", 1}, {"cauldron", 1}});
  CHECK(counts_of(row_of({"sticky_piston[extended=true]", "piston_head", "oak_door",
                          "oak_door[half=upper]", "stone_slab[type=double]", "snow[layers=3]",
                          "potted_poppy"})) == Counts{{"sticky_piston", 1},
                                                      {"oak_door", 1},
                                                      {"stone_slab", 2},
                                                      {"snow", 3},
                                                      {"flower_pot", 1},
                                                      {"poppy", 1}});
}

TEST_CASE("a plan holds what the last entry for each cell says, slot by slot") {
  Scene scene;
  scene.blocks = {{{{0, 64, 0}, {2, 64, 0}}, "dispenser", {{"minecraft:tnt", 70}}},
                  {{{1, 64, 0}, {1, 64, 0}}, "dispenser"},
                  {{{2, 64, 0}, {2, 65, 0}}, "air"}};
  const Plan made = plan(scene);
  CHECK(made.bounds == CellRange{{0, 64, 0}, {2, 65, 0}});
  CHECK(made.materials == std::vector<Material>{{"tnt", 70}, {"dispenser", 2}});
  REQUIRE(made.layers.size() == 2);
  CHECK(made.layers[0].blocks.at(0).contents == std::vector<ItemStack>{{"tnt", 64}, {"tnt", 6}});
  CHECK(made.layers[1].clear == std::vector<Cell>{{2, 65, 0}});
}

TEST_CASE("a plan follows the setting") {
  const Cannon cannon(example_scene("shaft-wired"));
  Setting setting = cannon.default_setting();
  cannon.set(setting, "charges", "5");
  // Five charges and the shot, with a stack each.
  CHECK(counts_of(with_setting(cannon, setting)).at("tnt") == 6 * 64);
}

TEST_CASE("a plan says what it leaves out, and refuses what cannot be one") {
  Scene scene = row_of({"stone", "obsidian"});
  CHECK(plan(scene).warnings.empty());
  scene.body = scene.blocks.front().cells;
  CHECK(counts_of(scene) == Counts{{"stone", 1}});
  CHECK(has_code(plan(scene).warnings, "scenery_left_out"));
  CHECK(has_code(plan(example_scene("shaft")).warnings, "not_wired"));
  CHECK(refusal([] { plan(example_scene("two-bank")); }).code == "nothing_to_build");
  CHECK(refusal([] { plan(row_of({"air"})); }).code == "nothing_to_build");
  scene.body.reset();
  scene.blocks.push_back({{{2000, 64, 2000}, {2000, 64, 2000}}, "stone"});
  CHECK(refusal([&] { plan(scene); }).code == "plan_too_large");
}

TEST_CASE("a builder's mistakes are told apart") {
  CHECK(verdict("stone", "air") == "missing");
  CHECK(verdict("stone", "short_grass") == "missing");
  CHECK(verdict("water", "water[level=1]") == "missing");
  CHECK(verdict("stone", "dirt") == "wrong");
  CHECK(verdict("dispenser[facing=up]", "dispenser[facing=east]") == "turned facing");
  CHECK(verdict("stone_slab[type=top]", "stone_slab") == "turned type");
  CHECK(verdict("repeater[facing=east,delay=2]", "repeater[facing=west]") == "turned facing");
  CHECK(verdict("repeater[delay=2]", "repeater") == "not_set delay");
  CHECK(verdict("lever[powered=true]", "lever") == "not_set powered");
  CHECK(verdict("oak_trapdoor", "oak_trapdoor[open=true]") == "not_set open");
  CHECK(verdict("oak_sign", "oak_sign[waterlogged=true]") == "not_set waterlogged");
  CHECK(verdict("redstone_wire", "redstone_wire[north=side,east=side,south=side,west=side]") ==
        "not_set shape");
  CHECK(verdict("air", "dirt") == "in_the_way");
  CHECK(verdict("water[level=2]", "water") == "in_the_way");
  CHECK(verdict("piston_head", "stone") == "in_the_way");
}

TEST_CASE("what follows by itself is no mistake") {
  CHECK(verdict("redstone_wire[east=side,west=side]", "redstone_wire[north=up,power=9]").empty());
  CHECK(verdict("water[level=2]", "air").empty());
  CHECK(verdict("water[level=2]", "water[level=5]").empty());
  CHECK(verdict("repeater[powered=true,locked=true]", "repeater").empty());
  CHECK(verdict("piston[extended=true]", "piston").empty());
  CHECK(verdict("oak_fence[east=true]", "oak_fence").empty());
  CHECK(verdict("oak_sign[rotation=3]", "oak_sign").empty());
  CHECK(verdict("stone_button[face=floor,facing=east]", "stone_button[face=floor]").empty());
  CHECK(verdict("air", "cave_air").empty());
}
