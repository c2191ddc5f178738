#include <algorithm>
#include <array>
#include <atomic>
#include <catch2/generators/catch_generators.hpp>
#include <thread>

#include "support/diagnostics.hpp"
#include "tntaim/block.hpp"

namespace tntaim::test {
namespace {

using Boxes = std::vector<Box>;
constexpr Box cube{{0, 0, 0}, {1, 1, 1}};

Diagnostic refused(std::string_view state, BlockSet blocks = BlockSet::modern) {
  return refusal([&] { find_block(state, blocks); });
}

double top_of(const Boxes& boxes) {
  double top = 0;
  for (const Box& box : boxes) {
    top = std::max(top, box.hi.y);
  }
  return top;
}

/// Whether the shape holds the point, which is given about the middle of the cell.
bool holds(const Boxes& boxes, Vec3 point) {
  point = point + Vec3{0.5, 0, 0.5};
  return std::ranges::any_of(boxes, [&](const Box& box) {
    return box.lo.x < point.x && point.x < box.hi.x && box.lo.y < point.y && point.y < box.hi.y &&
           box.lo.z < point.z && point.z < box.hi.z;
  });
}

}  // namespace

TEST_CASE("Properties that are left out take the game's defaults") {
  CHECK(find_block("oak_stairs[facing=east]")->state ==
        "oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]");
  CHECK(find_block("stone_slab")->state == "stone_slab[type=bottom,waterlogged=false]");
  CHECK(find_block("water")->state == "water[level=0]");
  CHECK(find_block("stone[]")->state == "stone");
}

TEST_CASE("Prefixes, capitals, spaces, quotes and the order of properties make no difference") {
  const char* typed = GENERATE(
      "minecraft:oak_stairs[half=top,facing=east]", "Minecraft:OAK_STAIRS[Facing=EAST,half=Top]",
      "  oak stairs [ facing = east , half = top , ] ", R"(oak_stairs[facing="east",half=top])");
  CHECK(find_block(typed)->hash == find_block("oak_stairs[facing=east,half=top]")->hash);
}

TEST_CASE("Old names work") {
  const auto [old, current] = GENERATE(
      std::pair("grass", "short_grass"), std::pair("grass_path", "dirt_path"),
      std::pair("chain[axis=x]", "iron_chain[axis=x]"), std::pair("web", "cobweb"),
      std::pair("slime", "slime_block"), std::pair("flowing_water[level=3]", "water[level=3]"),
      std::pair("cauldron[level=0]", "cauldron"),
      std::pair("cauldron[level=2]", "water_cauldron[level=2]"),
      std::pair("cobblestone_wall[east=true,west=false]", "cobblestone_wall[east=low]"));
  CHECK(find_block(old)->state == find_block(current)->state);
  CHECK(find_block("grass", BlockSet::v1_8)->state.starts_with("grass_block"));
}

TEST_CASE("A mistyped block, property or value is named with the nearest valid one") {
  const auto [typed, code, nearest] =
      GENERATE(std::tuple("obsidain", "unknown_block", "obsidian"),
               std::tuple("ladder[faceing=east]", "unknown_block_property", "facing"),
               std::tuple("stone_slab[type=botom]", "unknown_block_value", "bottom"));
  const Diagnostic error = refused(typed);
  CHECK(error.code == code);
  CHECK(argument(error, "nearest") == nearest);
  CHECK(mentions(error, nearest));
}

TEST_CASE("What is no block state is refused") {
  const char* typed =
      GENERATE("", " ", "minecraft:", "[facing=east]", "ladder[facing=east", "ladder]",
               "ladder[facing]", "ladder[=east]", "ladder[facing=]", "ladder[facing=east]x");
  CHECK(refused(typed).code == "bad_block_state");
}

TEST_CASE("Other mistakes in a state are told apart") {
  CHECK(refused("stone[facing=east]").code == "block_has_no_properties");
  CHECK(refused("ladder[facing=east,facing=west]").code == "repeated_block_property");
  CHECK(refused("water[level=16]").code == "unknown_block_value");
  CHECK(refused(std::string(1'000'000, 'a')).message.size() < 200);
}

TEST_CASE("A later block may stand in as a shape, but brings no later physics") {
  CHECK(find_block("deepslate", BlockSet::v1_8)->boxes == Boxes{cube});
  CHECK(refused("honey_block", BlockSet::v1_8).code == "block_not_in_game");
  CHECK(refused("bubble_column", BlockSet::v1_8).code == "block_not_in_game");
  CHECK(refused("powder_snow", BlockSet::v1_16).code == "block_not_in_game");
  CHECK(refused("oak_slab[waterlogged=true]", BlockSet::v1_8).code == "block_not_waterloggable");
}

TEST_CASE("Blast resistances") {
  const auto [name, resistance] = GENERATE(table<const char*, float>({{"tnt", 0},
                                                                      {"slime_block", 0},
                                                                      {"glass", 0.3F},
                                                                      {"netherrack", 0.4F},
                                                                      {"sand", 0.5F},
                                                                      {"dirt", 0.5F},
                                                                      {"gravel", 0.6F},
                                                                      {"oak_planks", 3},
                                                                      {"dispenser", 3.5F},
                                                                      {"cobweb", 4},
                                                                      {"stone", 6},
                                                                      {"cobblestone", 6},
                                                                      {"end_stone", 9},
                                                                      {"water", 100},
                                                                      {"lava", 100},
                                                                      {"ender_chest", 600},
                                                                      {"obsidian", 1200},
                                                                      {"anvil", 1200},
                                                                      {"bedrock", 3'600'000}}));
  CAPTURE(name);
  for (const BlockSet blocks : {BlockSet::v1_8, BlockSet::v1_16, BlockSet::modern}) {
    CHECK(find_block(name, blocks)->resistance == resistance);
  }
}

TEST_CASE("The shapes that builders align with") {
  CHECK(find_block("stone_slab[type=top]")->boxes == Boxes{{{0, 0.5, 0}, {1, 1, 1}}});
  CHECK(find_block("iron_trapdoor[half=top]")->boxes == Boxes{{{0, 13.0 / 16, 0}, {1, 1, 1}}});
  CHECK(find_block("ladder[facing=east]")->boxes == Boxes{{{0, 0, 0}, {3.0 / 16, 1, 1}}});
  CHECK(find_block("honey_block")->boxes ==
        Boxes{{{1.0 / 16, 0, 1.0 / 16}, {15.0 / 16, 15.0 / 16, 15.0 / 16}}});
  CHECK(top_of(find_block("soul_sand")->boxes) == 14.0 / 16);
  CHECK(top_of(find_block("oak_fence")->boxes) == 1.5);
  CHECK(find_block("oak_fence")->oversized);
  CHECK(find_block("oak_fence_gate[open=true]")->boxes.empty());
  CHECK(find_block("powder_snow")->boxes.empty());
}

TEST_CASE("Shapes and selection boxes of 1.8") {
  const auto old = [](const char* state) { return find_block(state, BlockSet::v1_8); };
  CHECK(old("ladder[facing=east]")->boxes == Boxes{{{0, 0, 0}, {2.0 / 16, 1, 1}}});
  CHECK(old("farmland")->boxes == Boxes{cube});
  CHECK(top_of(old("soul_sand")->boxes) == 14.0 / 16);
  CHECK(old("soul_sand")->outline == Boxes{cube});
  CHECK(old("cobweb")->outline == Boxes{cube});
  CHECK(old("torch")->outline == Boxes{{{0.4F, 0, 0.4F}, {0.6F, 0.6F, 0.6F}}});
  CHECK(top_of(old("oak_fence")->outline) == 1);
  CHECK(old("water")->outline.empty());
  CHECK(old("stone_slab")->outline == old("stone_slab")->boxes);
}

TEST_CASE("Fluids, and blocks that hold water") {
  CHECK(find_block("water")->fluid_amount == 8);
  CHECK(find_block("water[level=7]")->fluid_amount == 1);
  CHECK_FALSE(find_block("water[level=7]")->fluid_falling);
  CHECK(find_block("lava[level=10]")->fluid == Fluid::lava);
  CHECK(find_block("lava[level=10]")->fluid_amount == 8);
  CHECK(find_block("lava[level=10]")->fluid_falling);
  for (const char* wet : {"oak_slab[waterlogged=true]", "kelp", "kelp_plant", "seagrass",
                          "bubble_column", "light[level=3,waterlogged=true]"}) {
    CAPTURE(wet);
    CHECK(find_block(wet)->fluid == Fluid::water);
    CHECK(find_block(wet)->fluid_amount == 8);
  }
  CHECK(find_block("water_cauldron")->fluid == Fluid::none);
}

TEST_CASE("What a block does to sand, currents and Paper 1.8") {
  for (const char* free : {"air", "cave_air", "fire", "water", "short_grass", "snow"}) {
    CHECK(find_block(free)->replaceable);
  }
  for (const char* taken :
       {"torch", "poppy", "snow[layers=2]", "oak_slab[waterlogged=true]", "kelp"}) {
    CHECK_FALSE(find_block(taken)->replaceable);
  }
  for (const char* solid : {"stone", "oak_sign", "oak_trapdoor", "oak_fence_gate[open=true]"}) {
    CHECK(find_block(solid)->blocks_motion);
  }
  for (const char* open : {"ladder", "cobweb", "white_carpet", "repeater", "water"}) {
    CHECK_FALSE(find_block(open)->blocks_motion);
  }
  CHECK(find_block("packed_ice")->solid_sides == 0b1111);
  CHECK(find_block("ice")->solid_sides == 0);
  CHECK(find_block("oak_stairs[facing=east]")->solid_sides ==
        1U << static_cast<unsigned>(Facing::east));
  CHECK(find_block("oak_wall_sign")->sign_like);
  CHECK_FALSE(find_block("ladder")->sign_like);
  CHECK(find_block("bubble_column")->behaviour == Behaviour::bubbles_down);
  CHECK(find_block("bedrock")->behaviour == Behaviour::plain);
}

TEST_CASE("A server's block keeps its shape and resistance, and takes the rest from its name") {
  const Boxes half{{{0, 0, 0}, {1, 0.5, 1}}};
  const BlockRef slime = hosted_block("minecraft:slime_block", half, 7);
  CHECK(slime->boxes == half);
  CHECK(slime->resistance == 7);
  CHECK(slime->behaviour == Behaviour::slime);
  CHECK(hosted_block("minecraft:stone", {cube}, 6)->hash == find_block("stone")->hash);
  CHECK(hosted_block("minecraft:water[level=3]", {}, 100)->fluid_amount == 5);
  CHECK(hosted_block("minecraft:powder_snow", {cube}, 0.25F)->boxes.empty());
  // The server's boxes are already where this one stands in its cell.
  CHECK(hosted_block("minecraft:bamboo", half, 1)->shape_varies == ShapeVaries::no);
  CHECK(find_block("bamboo")->shape_varies == ShapeVaries::shifted_by_quarter);
}

TEST_CASE("A server may have blocks and properties that the table lacks") {
  CHECK(hosted_block("minecraft:future_bed", {cube}, 1)->behaviour == Behaviour::bed);
  CHECK(hosted_block("minecraft:stone[new=true]", {cube}, 6)->state == "stone[new=true]");
  const BlockRef modded = hosted_block("garden:flower_bed[waterlogged=true]", {cube}, 1);
  CHECK(modded->state == "garden:flower_bed[waterlogged=true]");
  CHECK(modded->behaviour == Behaviour::plain);
  CHECK(modded->fluid == Fluid::water);
}

TEST_CASE("Turning or mirroring a state does the same to its shape") {
  const char* state =
      GENERATE("ladder", "oak_stairs[facing=east,shape=inner_left]",
               "oak_stairs[facing=south,half=top,shape=outer_right]",
               "oak_door[facing=west,open=true,hinge=right]", "oak_trapdoor[open=true]",
               "oak_fence[north=true,east=true]", "cobblestone_wall[west=low,south=tall]",
               "iron_chain[axis=x]", "chest[type=left]", "hopper[facing=west]",
               "piston_head[facing=east]", "anvil", "red_bed[part=head]");
  const int turns = GENERATE(0, 1, 2, 3);
  const auto [mirror_x, mirror_z] =
      GENERATE(table<bool, bool>({{false, false}, {true, false}, {false, true}, {true, true}}));
  const BlockRef before = find_block(state);
  const BlockRef after = find_block(turned_block_state(state, turns, mirror_x, mirror_z));
  int differences = 0;
  for (int probe = 0; probe < 16 * 16 * 4; ++probe) {
    const int across = probe / 16;
    const int layer = probe / 256;
    const Vec3 point{((probe % 16) - 7.4) / 16, 0.1 + (layer * 0.23), ((across % 16) - 7.4) / 16};
    Vec3 moved{mirror_x ? -point.x : point.x, point.y, mirror_z ? -point.z : point.z};
    for (int turn = 0; turn < turns; ++turn) {
      moved = {-moved.z, moved.y, moved.x};
    }
    differences += holds(before->boxes, point) == holds(after->boxes, moved) ? 0 : 1;
  }
  CAPTURE(state, turns, mirror_x, mirror_z, after->state);
  CHECK(differences == 0);
}

TEST_CASE("Turning states that have no shape to check") {
  const auto same = [](const std::string& turned, const char* state) {
    return turned == find_block(state)->state;
  };
  CHECK(same(turned_block_state("dispenser[facing=east]", -1), "dispenser[facing=north]"));
  CHECK(same(turned_block_state("dispenser[facing=up]", 5), "dispenser[facing=up]"));
  CHECK(same(turned_block_state("oak_sign[rotation=14]", 1), "oak_sign[rotation=2]"));
  CHECK(same(turned_block_state("oak_sign[rotation=1]", 0, true), "oak_sign[rotation=15]"));
  CHECK(same(turned_block_state("oak_sign[rotation=1]", 0, false, true), "oak_sign[rotation=7]"));
  CHECK(same(turned_block_state("rail[shape=north_south]", 1), "rail[shape=east_west]"));
  CHECK(same(turned_block_state("rail[shape=north_south]", 2), "rail[shape=north_south]"));
  CHECK(same(turned_block_state("rail[shape=north_east]", 1), "rail[shape=south_east]"));
  CHECK(same(turned_block_state("rail[shape=ascending_west]", 1), "rail[shape=ascending_north]"));
  CHECK(
      same(turned_block_state("crafter[orientation=east_up]", 1), "crafter[orientation=south_up]"));
  CHECK(
      same(turned_block_state("crafter[orientation=up_east]", 1), "crafter[orientation=up_south]"));
}

TEST_CASE("Threads may look up more states than the table keeps", "[threads]") {
  std::atomic<int> wrong = 0;
  const auto look_up_all = [&](const std::string& instrument) {
    for (int i = 0; i < 25 * 2 * 3; ++i) {
      const std::string state = "note_block[instrument=" + instrument +
                                ",note=" + std::to_string(i % 25) +
                                ",powered=" + (i % 2 == 0 ? "true]" : "false]");
      wrong += find_block(state, static_cast<BlockSet>(i % 3))->state == state ? 0 : 1;
    }
  };
  std::vector<std::thread> threads;
  const BlockRef kept = find_block("purpur_block");
  for (const char* instrument : {"harp", "bass", "harp", "bell"}) {
    threads.emplace_back(look_up_all, instrument);
  }
  for (int i = 0; i < 16 * 81 * 3; ++i) {
    std::string state = "redstone_wire[power=" + std::to_string(i % 16);
    int rest = i / 16;
    for (const char* side : {",east=", ",north=", ",south=", ",west="}) {
      state += side +
               std::string(std::array{"up", "side", "none"}.at(static_cast<std::size_t>(rest % 3)));
      rest /= 3;
    }
    find_block(state + "]", static_cast<BlockSet>(rest % 3));
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  CHECK(wrong == 0);
  // The table let go of it, and makes an equal one anew.
  CHECK(kept.use_count() == 1);
  CHECK(find_block("purpur_block")->hash == kept->hash);
}

}  // namespace tntaim::test
