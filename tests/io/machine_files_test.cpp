#include <bit>

#include "io/importing.hpp"
#include "io/machine_samples.hpp"

namespace tntaim::test {
namespace {

constexpr std::size_t litematica = 3;

BlockFill fill_at(const Scene& scene, Cell cell) {
  BlockFill last;
  for (const BlockFill& fill : scene.blocks) {
    last = fill.cells.contains(cell) ? fill : last;
  }
  return last;
}

bool has_state(const Scene& scene, Cell cell, std::string_view state) {
  UNSCOPED_INFO(fill_at(scene, cell).block);
  return fill_at(scene, cell).block == find_block(state)->state;
}

Scene from_numbers(Cell size, const std::vector<std::pair<int, int>>& cells,
                   GameVersion game = {1, 8, 8}) {
  return imported(numbered(size, cells), {.game = game}).scene;
}

TEST_CASE("every format gives the same machine, with what its blocks store") {
  for (const std::string& file : machine_samples()) {
    const Imported result = imported(gzipped(file), {.at = Cell{10, 64, -5}, .to_fire = true});
    CAPTURE(to_string(result.format));
    const Scene& scene = result.scene;
    CHECK(result.warnings.empty());
    CHECK(result.bounds == CellRange{{10, 64, -5}, {13, 64, -5}});
    CHECK(has_state(scene, {10, 64, -5}, "stone_button[facing=west]"));
    CHECK(has_state(scene, {11, 64, -5}, "dispenser[facing=up]"));
    CHECK(fill_at(scene, {11, 64, -5}).items == std::vector<ItemStack>{{"tnt", 3}});
    CHECK(fill_at(scene, {12, 64, -5}).items ==
          std::vector<ItemStack>{{"air", 0}, {"air", 0}, {"ender_pearl", 1}});
    CHECK(fill_at(scene, {13, 64, -5}).output == 7);
  }
}

TEST_CASE("the game is the one asked for, else the scene's, else the file's") {
  const std::vector<std::string> files = machine_samples();
  for (std::size_t i = 1; i + 1 < files.size(); ++i) {
    CHECK(import_cannon(files[i], {}).scene.game == GameVersion{1, 21, 4});
    const Scene into{.game = {1, 16, 5}};
    CHECK(import_cannon(files[i], {.into = into}).scene.game == into.game);
    CHECK(import_cannon(files[i], {.game = GameVersion{26, 2, 0}, .into = into}).scene.game.era ==
          26);
  }
  for (const std::string& file : {files.front(), files.back()}) {
    CHECK(refusal([&] { return import_cannon(file, {}); }).code == "import_needs_game");
  }
  const Imported snapshot =
      import_cannon(replaced(files[1], nbt::big_endian(4189, 4), nbt::big_endian(4180, 4)), {});
  CHECK(snapshot.scene.game == GameVersion{1, 21, 4});
  CHECK(has_code(snapshot.warnings, "unknown_data_version"));
}

TEST_CASE("dispensers count as loaded only if all are empty, and only to be fired") {
  const std::string file = sponge(3, {2, 1, 1}, {"dispenser"}, {0, 0});
  const Imported result = imported(file, {.to_fire = true});
  CHECK(fill_at(result.scene, {1, 0, 0}).items == std::vector<ItemStack>{{"tnt", 64}});
  CHECK(has_code(result.warnings, "dispensers_assumed_loaded"));
  CHECK(fill_at(imported(file).scene, {1, 0, 0}).items.empty());

  using namespace nbt;
  const Tag stack = compound({{"id", int16(46)}, {"Count", int8(100)}});
  const Imported one = imported(
      numbered({2, 1, 1}, {{23, 2}, {23, 2}},
               {{"TileEntities", list({compound(with(xyz({}), {{"Items", list({stack})}}))})}}),
      {.to_fire = true});
  CHECK(fill_at(one.scene, {0, 0, 0}).items == std::vector<ItemStack>{{"tnt", 64}});
  CHECK(fill_at(one.scene, {1, 0, 0}).items.empty());
  CHECK(has_code(one.warnings, "overfull_slot"));
}

TEST_CASE("a schematic in mid-motion is refused by name and place, but not as terrain") {
  using namespace nbt;
  const auto real = [](double value) {
    return Tag{6, big_endian(std::bit_cast<std::int64_t>(value), 8)};
  };
  // Litematica counts an entity from the corner that was selected first, here the eastern one.
  const auto with_entity = [&](const char* id) {
    const Tag entity =
        compound({{"id", text(id)}, {"Pos", list({real(-0.5), real(0), real(0.5)})}});
    return machine_samples({{"Entities", list({entity})}})[litematica];
  };
  const ImportOptions options{.at = Cell{0, 64, 0}, .to_fire = true};
  for (const auto& [file, named] : std::vector<std::pair<std::string, std::string>>{
           {sponge(2, {2, 1, 1}, {"stone", "moving_piston"}, {0, 1}), "moving_piston at 1 64 0"},
           {with_entity("minecraft:tnt"), "tnt at 2 64 0"},
           {machine_samples({{"PendingBlockTicks", list({compound(xyz({3, 0, 0}))})}})[litematica],
            "comparator with a scheduled tick at 3 64 0"}}) {
    CHECK(mentions(import_refusal(file, options), named));
    CHECK(imported(file).warnings.empty());
  }
  CHECK(
      has_code(imported(with_entity("minecraft:minecart"), options).warnings, "entities_left_out"));
}

TEST_CASE("numbered blocks get their states, and a mod's is named") {
  const Imported result =
      imported(numbered({6, 1, 1}, {{44, 8}, {149, 13}, {76, 0}, {69, 14}, {253, 0}, {1, 0}},
                        {{"AddBlocks", nbt::bytes({0, 0, 0x10})}}));
  CHECK(has_state(result.scene, {0, 0, 0}, "smooth_stone_slab[type=top]"));
  CHECK(has_state(result.scene, {1, 0, 0}, "comparator[facing=west,mode=subtract,powered=true]"));
  CHECK(has_state(result.scene, {2, 0, 0}, "redstone_torch[lit=true]"));
  CHECK(has_state(result.scene, {3, 0, 0}, "lever[face=floor,facing=west,powered=true]"));
  CHECK(argument(warning(result.warnings, "unknown_saved_blocks"), "blocks") ==
        "number:253, number:257");
}

TEST_CASE("every number of 1.12, with any data, is a block of the table") {
  std::vector<std::pair<int, int>> cells;
  for (int at = 0; at < 253 * 16; ++at) {
    cells.emplace_back(at / 16, at % 16);
  }
  for (const GameVersion game : {GameVersion{1, 12, 2}, GameVersion{26, 2, 0}}) {
    CHECK(imported(numbered({16, 2, 253},
                            [&] {
                              auto twice = cells;
                              twice.insert(twice.end(), cells.begin(), cells.end());
                              return twice;
                            }()),
                   {.game = game})
              .warnings.empty());
  }
}

TEST_CASE("what the numbered format leaves out is derived from neighbours") {
  const Scene dust = from_numbers({4, 1, 1}, {{55, 3}, {55, 2}, {0, 0}, {55, 0}});
  CHECK(has_state(dust, {0, 0, 0}, "redstone_wire[east=side,west=side,power=3]"));
  CHECK(has_state(dust, {3, 0, 0}, "redstone_wire[east=side,west=side,north=side,south=side]"));

  // A fence joins glass only after 1.8.
  const std::vector<std::pair<int, int>> fence{{1, 0}, {85, 0}, {20, 0}};
  CHECK(has_state(from_numbers({3, 1, 1}, fence), {1, 0, 0}, "oak_fence[west=true]"));
  CHECK(has_state(from_numbers({3, 1, 1}, fence, {26, 2, 0}), {1, 0, 0},
                  "oak_fence[west=true,east=true]"));
  CHECK(has_state(from_numbers({3, 1, 1}, {{1, 0}, {139, 0}, {139, 0}}), {1, 0, 0},
                  "cobblestone_wall[west=low,east=low,up=false]"));

  // One faces east, and the one at its back north, which is to its left.
  const Scene stairs = from_numbers({2, 1, 1}, {{53, 0}, {53, 3}});
  CHECK(has_state(stairs, {0, 0, 0}, "oak_stairs[facing=east,shape=outer_left]"));
  CHECK(has_state(stairs, {1, 0, 0}, "oak_stairs[facing=north,shape=straight]"));
  CHECK(has_state(from_numbers({2, 1, 1}, {{53, 2}, {53, 0}}), {1, 0, 0},
                  "oak_stairs[facing=east,shape=inner_right]"));

  const Scene door = from_numbers({1, 2, 1}, {{64, 5}, {64, 8}});
  CHECK(has_state(door, {0, 0, 0}, "oak_door[facing=south,open=true,hinge=left,half=lower]"));
  CHECK(has_state(door, {0, 1, 0}, "oak_door[facing=south,open=true,hinge=left,half=upper]"));

  const Scene locked = from_numbers({2, 1, 1}, {{94, 1}, {93, 0}});
  CHECK(has_state(locked, {1, 0, 0}, "repeater[facing=south,locked=true]"));
  CHECK(has_state(from_numbers({2, 1, 1}, {{54, 2}, {54, 2}}), {0, 0, 0},
                  "chest[facing=north,type=left]"));
}

}  // namespace
}  // namespace tntaim::test
