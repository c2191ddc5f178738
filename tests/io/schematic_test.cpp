#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "io/importing.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::test {
namespace {

TEST_CASE("every cell of a schematic gets its block") {
  // 160 states: two bytes in a Sponge schematic, and 8 bits; with 20, 5 bits that straddle longs.
  const auto [kinds, bits] = GENERATE(table<int, unsigned>({{2, 2}, {20, 5}, {160, 8}}));
  std::vector<std::string> states{"minecraft:air"};
  std::vector<nbt::Tag> tags{nbt::block("minecraft:air")};
  for (int kind = 1; kind < kinds; ++kind) {
    const std::array woods{"oak",      "spruce",  "birch",  "jungle", "acacia",
                           "dark_oak", "crimson", "warped", "cherry", "bamboo"};
    const std::string name =
        "minecraft:" + std::string(woods.at(static_cast<std::size_t>(kind / 16))) + "_sign";
    states.push_back(name + "[rotation=" + std::to_string(kind % 16) + "]");
    tags.push_back(nbt::block(name, {{"rotation", nbt::text(std::to_string(kind % 16))}}));
  }
  const Cell size{7, 5, 6};
  std::mt19937 random(1);
  std::vector<int> cells(std::size_t{7} * 5 * 6);
  std::ranges::generate(cells, [&] { return static_cast<int>(random() % states.size()); });

  for (const std::string& file :
       {sponge(2, size, states, cells), gzipped(sponge(3, size, states, cells)),
        gzipped(litematic({{"main", litematic_region({4, 4, 4}, size, tags, cells, bits)}}))}) {
    const Imported result = imported(file, {.at = Cell{-3, 60, 14}});
    CHECK(result.warnings.empty());
    const Cannon cannon(read_scene(write_scene(result.scene)));
    int wrong = 0;
    for (int at = 0; at < std::ssize(cells); ++at) {
      const Cell cell{-3 + (at % 7), 60 + (at / 42), 14 + (at / 7 % 6)};
      const auto index = static_cast<std::size_t>(cells[static_cast<std::size_t>(at)]);
      wrong += cannon.world().at(cell).state == find_block(states[index])->state ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("a solid schematic is one fill; as a body it is cleared first") {
  const std::string file = sponge(3, {4, 3, 2}, {"minecraft:stone"}, std::vector<int>(24));
  const CellRange box{{0, 0, 0}, {3, 2, 1}};
  CHECK(imported(file).format == ImportFormat::sponge_schematic);
  CHECK(imported(file).scene.blocks == std::vector<BlockFill>{{box, "stone"}});

  const Scene trough = example_scene("trough");
  const Scene scene = imported(file, {.body = true, .into = trough}).scene;
  CHECK(scene.body == box);
  CHECK(scene.groups == trough.groups);
  CHECK(scene.blocks.at(trough.blocks.size()) == BlockFill{box, "air"});
  CHECK(scene.blocks.size() == trough.blocks.size() + 2);
}

TEST_CASE("Litematica's regions keep their places, also when selected backward") {
  const std::vector palette{nbt::block("minecraft:air"), nbt::block("minecraft:stone")};
  const Imported result = imported(
      litematic({{"forward", litematic_region({5, 1, 0}, {2, 1, 1}, palette, {0, 1}, 2)},
                 {"backward", litematic_region({0, 0, 0}, {-3, 1, -1}, palette, {1, 0, 0}, 2)}}));
  CHECK(result.format == ImportFormat::litematic);
  CHECK(result.scene.blocks == std::vector<BlockFill>{{{{8, 1, 0}, {8, 1, 0}}, "stone"},
                                                      {{{0, 0, 0}, {0, 0, 0}}, "stone"}});
}

TEST_CASE("unknown blocks and properties are guessed, and named") {
  const Imported result = imported(sponge(
      2, {3, 1, 1},
      {"create:shaft[axis=x]", "minecraft:oak_slab[type=top,dusty=true]", "minecraft:grass_path"},
      {0, 1, 2}));
  CHECK(result.scene.blocks.at(0).block == "stone");
  CHECK(result.scene.blocks.at(1).block == find_block("oak_slab[type=top]")->state);
  CHECK(argument(warning(result.warnings, "unknown_saved_blocks"), "blocks") == "create:shaft");
  CHECK(argument(warning(result.warnings, "unknown_saved_properties"), "blocks") ==
        "oak_slab[dusty=true]");
}

TEST_CASE("a schematic that is too old, too new or damaged says which") {
  using namespace nbt;
  CHECK(import_refusal(file({{"Materials", text("Pocket")}}, "Schematic")).code ==
        "foreign_schematic");
  CHECK(import_refusal(litematic({}, 4)).code == "old_schematic");
  CHECK(import_refusal(litematic({}, 8)).code == "newer_schematic");
  CHECK(import_refusal(sponge(4, {1, 1, 1}, {"stone"}, {0})).code == "newer_schematic");
  CHECK(import_refusal(gzipped(file({{"Data", compound({})}}))).code == "unknown_schematic");
  CHECK(import_refusal(sponge(2, {0, 1, 1}, {"stone"}, {})).code == "empty_schematic");
  CHECK(import_refusal(sponge(2, {1, 1, 1}, {"stone"}, {1})).code == "damaged_file");
  CHECK(import_refusal(sponge(2, {2, 1, 1}, {"stone"}, {0})).code == "damaged_file");
  CHECK(import_refusal(sponge(2, {2, 1, 1}, {"stone"}, {0, 0}), {.at = Cell{30'000'000, 0, 0}})
            .code == "schematic_outside_world");
  const std::string whole = gzipped(sponge(3, {1, 1, 1}, {"stone"}, {0}));
  for (std::size_t size = 2; size < whole.size(); ++size) {
    CHECK(import_refusal(whole.substr(0, size)).code == "damaged_file");
  }
}

TEST_CASE("each limit on schematics is kept") {
  using namespace nbt;
  const auto limit_hit = [](const std::string& bytes) {
    const Diagnostic problem = import_refusal(bytes);
    CHECK(problem.code == "import_limit");
    return std::stoll(argument(problem, "limit"));
  };
  CHECK(limit_hit(sponge(3, {65535, 65535, 65535}, {"stone"}, {})) == limits::schematic_cells);
  const Tag half = litematic_region({}, {-4096, 4096, 2}, {block("stone")}, {}, 2);
  CHECK(limit_hit(litematic({{"a", half}, {"b", half}})) == limits::schematic_cells);
  CHECK(limit_hit(litematic(Members(limits::schematic_regions + 1,
                                    {"a", litematic_region({}, {1, 1, 1}, {}, {}, 2)}))) ==
        limits::schematic_regions);
  CHECK(limit_hit(gzipped(std::string(limits::schematic_unpacked_bytes + 1, '\0'))) ==
        limits::schematic_unpacked_bytes);

  Tag nested = compound({});
  for (int depth = 0; depth < limits::nbt_nesting; ++depth) {
    nested = list({nested});
  }
  CHECK(limit_hit(file({{"deep", nested}})) == limits::nbt_nesting);

  const Tag empties{9,
                    '\x0a' + big_endian(limits::nbt_tags, 4) + std::string(limits::nbt_tags, '\0')};
  CHECK(limit_hit(file({{"many", empties}})) == limits::nbt_tags);

  std::vector<std::string> unknown;
  for (int index = 0; index <= limits::unknown_block_states; ++index) {
    unknown.push_back("water[level=" + std::to_string(100 + index) + "]");
  }
  CHECK(limit_hit(sponge(2, {1, 1, 1}, unknown, {0})) == limits::unknown_block_states);
}

TEST_CASE("a schematic whose scene could not be read back is refused") {
  std::vector<int> chequered(std::size_t{101} * 41 * 101);
  for (std::size_t at = 0; at < chequered.size(); at += 2) {
    chequered[at] = 1;
  }
  CHECK(mentions(import_refusal(sponge(2, {101, 41, 101}, {"dirt", "stone"}, chequered)),
                 "--schematic"));
  CHECK(imported(sponge(2, {101, 41, 101}, {"dirt", "stone"}, chequered), {.for_saving = false})
            .scene.blocks.size() == chequered.size());
}

}  // namespace
}  // namespace tntaim::test
