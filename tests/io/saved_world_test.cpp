#include "tntaim/saved_world.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <fstream>

#include "io/importing.hpp"
#include "io/minecraft/saved_chunk.hpp"
#include "io/minecraft/unpack.hpp"
#include "support/scratch_folder.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

struct WorldFolder : ScratchFolder {
  void write(const fs::path& file, const std::string& bytes) const {
    fs::create_directories((path() / file).parent_path());
    std::ofstream(path() / file, std::ios::binary) << bytes;
  }
  [[nodiscard]] World load(Chunk chunk, Dimension dimension = Dimension::overworld) const {
    SavedWorld saved(path(), dimension);
    saved.load({&chunk, 1});
    return saved.world();
  }
};

std::string lz4_block(char method, const std::string& data, std::size_t size) {
  const auto little_endian = [](std::size_t value) {
    const std::string bytes = nbt::big_endian(static_cast<std::int64_t>(value), 4);
    return std::string(bytes.rbegin(), bytes.rend());
  };
  return "LZ4Block"s + method + little_endian(data.size()) + little_endian(size) + "\0\0\0\0"s +
         data;
}

World world_of(const std::string& chunk) {
  imports::SavedBlocks blocks(BlockSet::modern);
  return World().with_columns({{Chunk{}, imports::read_chunk(chunk, blocks)}});
}

TEST_CASE("a chunk is found in its region under each compression, also in a file of its own") {
  const std::string data = flat_chunk(-1);
  const auto [compression, packed] = GENERATE_COPY(table<int, std::string>(
      {{1, gzipped(data)},
       {2, zlib_packed(data)},
       {3, data},
       {4, lz4_block('\x16', data, data.size()) + lz4_block('\x16', "", 0)}}));
  const Chunk chunk{-33, 31};
  const WorldFolder folder;
  if (GENERATE(false, true)) {
    folder.write("region/r.-2.0.mca", region({{chunk, compression + 128, ""}}));
    folder.write("region/c.-33.31.mcc", packed);
  } else {
    folder.write("region/r.-2.0.mca",
                 region({{{-34, 31}, 3, "another"}, {chunk, compression, packed}}));
  }
  const World world = folder.load(chunk);
  CHECK(world.at({-528, -1, 496}).state == "stone");
  CHECK(world.at({-527, 2, 499}).state == find_block("stone_slab[type=top]")->state);
  CHECK(world.at({-525, 2, 497}).air);
  CHECK(world.at({-528, -17, 496}).air);
}

TEST_CASE("LZ4 matches may overlap their output, and lengths may run on") {
  // Two literals, a match of 4 + 15 + 255 + 2 at distance 2, and the five literals
  // that end every block.
  const std::string block =
      "\x2f"
      "ab\x02\0\xff\x02\x50!!!!!"s;
  const std::string expected = replaced(std::string(139, '.'), ".", "ab") + "!!!!!";
  const std::string stream = lz4_block('\x26', block, expected.size());
  CHECK(imports::lz4_unpacked(stream + stream, 1000) == expected + expected);
  CHECK_FALSE(imports::lz4_unpacked(stream + stream, 565));
  for (const std::string& bad :
       {lz4_block('\x26', block, 282), lz4_block('\x26', block, 284),
        stream + lz4_block('\x26', replaced(block, "b\x02", "b\x03"), 283)}) {
    CHECK(refusal([&] { return imports::lz4_unpacked(bad, 1000); }).code == "damaged_file");
  }
}

TEST_CASE("indices straddle longs before 1.16, and are padded from then on") {
  using namespace nbt;
  const auto [version, padded] =
      GENERATE(table<int, bool>({{1631, false}, {2230, false}, {2586, true}}));
  std::vector<Tag> palette{block("minecraft:stone")};
  for (int level = 0; level < 16; ++level) {
    palette.push_back(block("minecraft:water", {{"level", text(std::to_string(level))}}));
  }
  std::vector<int> cells(4096);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    cells[at] = static_cast<int>(at % 17);
  }
  const Tag section = compound(
      {{"Y", int8(2)}, {"Palette", list(palette)}, {"BlockStates", packed(cells, 5, padded)}});
  const World world =
      world_of(file({{"Level", compound({{"Status", text("full")}, {"Sections", list({section})}})},
                     {"DataVersion", int32(version)}}));
  CHECK(world.at({12, 32, 0}).state == "water[level=11]");
  CHECK(world.at({15, 47, 15}).state == "water[level=14]");
  CHECK(world.at({1, 32, 1}).state == "stone");
}

TEST_CASE("the palettes of 26.3 hold names alone, or ids with properties") {
  using namespace nbt;
  std::vector<int> cells(4096);
  cells[1] = 1;
  const Tag mixed = list({compound({{"", text("minecraft:dirt")}}),
                          compound({{"id", text("minecraft:water")},
                                    {"properties", compound({{"level", text("2")}})}})});
  const World world = world_of(file(
      {{"DataVersion", int32(5020)},
       {"sections",
        list(
            {compound({{"Y", int8(0)},
                       {"block_states", compound({{"palette", list({text("minecraft:stone")})}})}}),
             compound({{"Y", int8(1)},
                       {"block_states",
                        compound({{"palette", mixed}, {"data", packed(cells, 4, true)}})}})})}}));
  CHECK(world.at({0, 0, 0}).state == "stone");
  CHECK(world.at({0, 16, 0}).state == "dirt");
  CHECK(world.at({1, 16, 0}).state == "water[level=2]");
}

TEST_CASE("each dimension is found in both folder layouts") {
  const auto [place, dimension] = GENERATE(table<std::string, Dimension>(
      {{"region", Dimension::overworld},
       {"DIM-1/region", Dimension::nether},
       {"DIM1/region", Dimension::end},
       {"dimensions/minecraft/overworld/region", Dimension::overworld},
       {"dimensions/minecraft/the_nether/region", Dimension::nether},
       {"dimensions/minecraft/the_end/region", Dimension::end}}));
  const WorldFolder folder;
  folder.write(place + "/r.0.0.mca", region({{{}, 3, flat_chunk()}}));
  CHECK(folder.load({}, dimension).at({0, 63, 0}).state == "stone");
  CHECK_NOTHROW(SavedWorld(folder.path() / place, dimension));
  CHECK_NOTHROW(SavedWorld((folder.path() / place).parent_path(), dimension));
  const Dimension other = dimension == Dimension::end ? Dimension::nether : Dimension::end;
  CHECK(refusal([&] { return SavedWorld(folder.path(), other); }).code == "no_saved_world");
}

TEST_CASE("what the game has not generated is unloaded, not air") {
  const WorldFolder folder;
  folder.write("region/r.0.0.mca", region({{{}, 3, flat_chunk(3, "minecraft:carvers")}}));
  folder.write("region/r.1.0.mca", "");
  const Chunk chunk = GENERATE(Chunk{0, 0}, Chunk{1, 0}, Chunk{32, 0}, Chunk{64, 0});
  CHECK(folder.load(chunk).column(chunk)->status == ColumnStatus::unloaded);
}

TEST_CASE("a shot reads only the chunks on its way, and lands on their ground") {
  const WorldFolder folder;
  folder.write(
      "region/r.0.0.mca",
      region({{{0, 0}, 3, flat_chunk()}, {{1, 0}, 3, flat_chunk()}, {{9, 9}, 3, "damaged"}}));
  Scene scene{.groups = {{.name = "shot",
                          .payload = true,
                          .positions = {{12.5, 70, 8.5}},
                          .velocities = {{0.5, 0, 0}}}}};
  SavedWorld saved(folder.path());
  Prediction shot;
  do {
    saved.load(shot.missing);
    shot = predict(Cannon(scene, saved.world()), {}, {.intact = true});
  } while (!shot.missing.empty());
  scene.ground = 64;
  CHECK(shot.entities.at(0).path == predict(Cannon(scene), {}).entities.at(0).path);
}

TEST_CASE("a chunk that cannot be read is named, with its file") {
  const auto [stored, code] = GENERATE(table<StoredChunk, std::string>(
      {{{{2, 1}, 2, "not zlib"}, "damaged_file"},
       {{{2, 1}, 3, flat_chunk().substr(0, 900)}, "damaged_file"},
       {{{2, 1}, 127, "custom"}, "unknown_compression"},
       {{{2, 1}, 130, ""}, "unreadable_region"},
       {{{2, 1}, 3, nbt::file({{"DataVersion", nbt::int32(1343)}})}, "old_chunk"},
       {{{2, 1}, 4, lz4_block('\x26', "", limits::chunk_bytes + 1)}, "import_limit"}}));
  const WorldFolder folder;
  folder.write("region/r.0.0.mca", region({stored}));
  const Diagnostic problem = refusal([&] { return folder.load({2, 1}); });
  CHECK(problem.code == code);
  CHECK(mentions(problem, "r.0.0.mca, chunk 2 1"));
}

TEST_CASE("too many chunks are refused before any is read") {
  const WorldFolder folder;
  std::vector<Chunk> chunks;
  for (int index = 0; index <= limits::world_columns; ++index) {
    chunks.push_back({index / 32, index % 32});
    if (index % 1024 == 0) {
      folder.write("region/r." + std::to_string(index / 1024) + ".0.mca", std::string(4096, '\1'));
    }
  }
  const Diagnostic problem = refusal([&] { SavedWorld(folder.path()).load(chunks); });
  CHECK(argument(problem, "limit") == std::to_string(limits::world_columns));

  const std::vector<Chunk> far(limits::world_columns_asked + 1, Chunk{-999, 0});
  CHECK(argument(refusal([&] { SavedWorld(folder.path()).load(far); }), "limit") ==
        std::to_string(limits::world_columns_asked));
}

}  // namespace
}  // namespace tntaim::test
