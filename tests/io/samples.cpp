#include "io/samples.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <stdexcept>

namespace tntaim::test {
namespace {

std::string deflated(std::string_view bytes, int window_bits) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

nbt::Tag cell_tag(Cell cell) {
  return nbt::compound(
      {{"x", nbt::int32(cell.x)}, {"y", nbt::int32(cell.y)}, {"z", nbt::int32(cell.z)}});
}

}  // namespace

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  if (text.find(old_part) == std::string::npos) {
    throw std::logic_error("the sample has no " + std::string(old_part));
  }
  for (std::size_t at = text.find(old_part); at != std::string::npos;
       at = text.find(old_part, at + new_part.size())) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

std::string flat_cannon(std::string_view more) {
  return R"({
  "NorthWestTNT": {"X": -0.625, "Y": 65.5, "Z": -0.75},
  "NorthEastTNT": {"X": 0.875, "Y": 65.5, "Z": -0.75},
  "SouthWestTNT": {"X": -0.625, "Y": 65.5, "Z": 0.5},
  "SouthEastTNT": {"X": 0.875, "Y": 65.5, "Z": 0.5},
  "Pearl": {"Position": {"X": 0, "Y": 65.25, "Z": 0}, "Motion": {"X": 0, "Y": 0.25, "Z": 0}},
  "DefaultRedTNTDirection": "NorthEast", "DefaultBlueTNTDirection": "SouthWest",
  )" + std::string(more) +
         "\n}";
}

std::string switched_cannon() {
  return flat_cannon(R"("MaxTNT": 1820, "SideMode": 12, "IsRedArrowCenter": true,
  "RedValues": [1040, 520, 260, 160, 80, 40, 20, 10, 8, 4, 2, 1],
  "DirectionMasks": {"00": "North", "01": "West", "10": "East", "11": "South"})");
}

std::string share_code() {
  return "#LBwH/48EAABgPwAAg0IAAEC/AAAgvwAAg0IAAEC/AABgPwAAg0IAAAA/AAAgvwAAg0IAAAA/"
         "AICCQgAAgD5WNpAIiASEAqABUCgUCggEAgHS";
}

std::string cannon_list() {
  const auto entry = [](std::string_view more) {
    return replaced(flat_cannon(more), "TNTDirection", "Direction");
  };
  return R"({"Version": "2.8", "SelectedCannon": "Home", "Destination": {"X": 500, "Z": -70},
  "RedTNT": 5, "BlueTNT": 30, "Direction": "East", "CannonSettings": [)" +
         entry(R"("CannonName": "Base", "MaxTNT": 100, "RedTNTConfiguration": [])") + "," +
         entry(R"("CannonName": "Home", "MaxTNT": 0, "GameVersion": "Version1212Plus",
  "RedTNTConfiguration": [1, 2, 4], "BlueTNTConfiguration": [10, 20])") +
         "]}";
}

std::string lsp_settings() {
  return R"({"IS_EJECTION_AVAILABLE": true, "MAX_TNT": 3640, "MAX_TNT_UNIT": 260,
  "XZ_INIT_POSITION": {"X": -31.9375, "Z": -8.0625},
  "MOTION_FOR_FLAT_FIRE":
    {"XZ_MOTION": 0.6025, "Y_MOTION": -0.0011, "Y_INIT_MOTION": 0.27, "Y_INIT_POSITION": 178.35},
  "MOTION_FOR_EJECTIONS":
    {"XZ_MOTION": 0.6026, "Y_MOTION": 0.0006, "Y_INIT_MOTION": 0.69, "Y_INIT_POSITION": 178.41}})";
}

std::string ratio() {
  return R"(// a small stacker
Sand Power    Amount: -    Tick: 0
  sand        Amount: 20   Tick: 8.3
Hammer Power  Amount: 700  Tick: 4
  hammer      Amount: 45   Tick: 8.1
  scatter     Amount: 6    Tick: 15
)";
}

std::string carpet_log() {
  return R"([10:00:01] [Render thread/INFO]: [CHAT] <Alex> firing
[10:00:05] [Render thread/INFO]: [CHAT] #1@5120: P [ 0.500000, 64.000000, 0.500000 ] [ 0.012000, 0.200000, -0.016000 ] E [ 0.650000, 64.000000, 0.300000 ]
[10:00:05] [Render thread/INFO]: [CHAT] #2@5120: P [ 1.500000, 64.000000, 0.500000 ] [ 0.000000, 0.200000, 0.020000 ] E [ 2.200000, 64.000000, 0.900000 ]
[10:00:07] [Render thread/INFO]: [CHAT] #1@5160: P [ 3.500000, 64.000000, 0.500000 ] [ -0.020000, 0.200000, 0.000000 ] E [ 8.250000, 64.000000, 0.125000 ]
)";
}

namespace nbt {

std::string big_endian(std::int64_t value, int size) {
  std::string bytes;
  while (size-- > 0) {
    bytes.push_back(static_cast<char>(value >> (8 * size)));
  }
  return bytes;
}

Tag int8(int value) { return {1, big_endian(value, 1)}; }
Tag int16(int value) { return {2, big_endian(value, 2)}; }
Tag int32(int value) { return {3, big_endian(value, 4)}; }
Tag bytes(const std::string& value) { return {7, big_endian(std::ssize(value), 4) + value}; }
Tag text(std::string_view value) { return {8, big_endian(std::ssize(value), 2).append(value)}; }

Tag packed(const std::vector<int>& indices, unsigned bits, bool padded) {
  std::vector<std::uint64_t> longs;
  std::size_t at = 0;
  for (const int index : indices) {
    at += padded && (at % 64) + bits > 64 ? 64 - (at % 64) : 0;
    for (unsigned bit = 0; bit < bits; ++bit, ++at) {
      longs.resize((at / 64) + 1);
      longs.back() |= static_cast<std::uint64_t>((index >> bit) & 1) << (at % 64);
    }
  }
  Tag tag{12, big_endian(std::ssize(longs), 4)};
  for (const std::uint64_t value : longs) {
    tag.value += big_endian(static_cast<std::int64_t>(value), 8);
  }
  return tag;
}

Tag list(const std::vector<Tag>& elements) {
  Tag tag{9,
          (elements.empty() ? '\0' : elements.front().type) + big_endian(std::ssize(elements), 4)};
  for (const Tag& element : elements) {
    tag.value += element.value;
  }
  return tag;
}

Tag compound(const Members& members) {
  Tag tag{10, ""};
  for (const auto& [name, member] : members) {
    tag.value += member.type + text(name).value + member.value;
  }
  tag.value += '\0';
  return tag;
}

Tag block(std::string_view name, const Members& properties) {
  return compound({{"Properties", compound(properties)}, {"Name", text(name)}});
}

std::string file(const Members& members, std::string_view root_name) {
  return '\x0a' + text(root_name).value + compound(members).value;
}

}  // namespace nbt

std::string gzipped(std::string_view bytes) { return deflated(bytes, MAX_WBITS + 16); }
std::string zlib_packed(std::string_view bytes) { return deflated(bytes, MAX_WBITS); }

std::string sponge(int version, Cell size, const std::vector<std::string>& palette,
                   const std::vector<int>& cells) {
  using namespace nbt;
  Members numbered;
  for (const std::string& state : palette) {
    numbered.emplace_back(state, int32(static_cast<int>(numbered.size())));
  }
  std::string data;
  for (int index : cells) {
    for (; index >= 128; index /= 128) {
      data.push_back(static_cast<char>(128 + (index % 128)));
    }
    data.push_back(static_cast<char>(index));
  }
  Members members{{"Version", int32(version)},
                  {"Width", int16(size.x)},
                  {"Height", int16(size.y)},
                  {"Length", int16(size.z)}};
  if (version < 3) {
    members.insert(members.end(), {{"Palette", compound(numbered)}, {"BlockData", bytes(data)}});
    return file(members, "Schematic");
  }
  members.emplace_back("Blocks",
                       compound({{"Palette", compound(numbered)}, {"Data", bytes(data)}}));
  return file({{"Schematic", compound(members)}});
}

nbt::Tag litematic_region(Cell position, Cell size, const std::vector<nbt::Tag>& palette,
                          const std::vector<int>& cells, unsigned bits) {
  return nbt::compound({{"BlockStates", nbt::packed(cells, bits, false)},
                        {"Position", cell_tag(position)},
                        {"BlockStatePalette", nbt::list(palette)},
                        {"Entities", nbt::list({})},
                        {"Size", cell_tag(size)}});
}

std::string litematic(const nbt::Members& regions, int version) {
  return nbt::file({{"Version", nbt::int32(version)}, {"Regions", nbt::compound(regions)}});
}

std::string flat_chunk(int y, std::string_view status) {
  using namespace nbt;
  std::vector<int> cells(4096);
  cells[(((2 * 16) + 3) * 16) + 1] = 1;
  const Tag slab = block("minecraft:stone_slab", {{"type", text("top")}});
  const Tag stone = compound({{"palette", list({block("minecraft:stone")})}});
  const Tag mixed = compound(
      {{"palette", list({block("minecraft:air"), slab})}, {"data", packed(cells, 4, true)}});
  return file({{"Status", text(status)},
               {"sections", list({compound({{"Y", int8(y - 1)}}),
                                  compound({{"Y", int8(y)}, {"block_states", stone}}),
                                  compound({{"Y", int8(y + 1)}, {"block_states", mixed}})})},
               {"DataVersion", int32(3955)}});
}

std::string region(const std::vector<StoredChunk>& chunks) {
  constexpr std::size_t sector = 4096;
  std::string file(2 * sector, '\0');
  for (const auto& [chunk, compression, data] : chunks) {
    // As in the game's files, the last chunk need not fill its sector.
    file.resize((file.size() + sector - 1) / sector * sector);
    const auto slot = (static_cast<std::size_t>(chunk.z & 31) * 32) + (chunk.x & 31);
    file.replace(slot * 4, 4,
                 nbt::big_endian(std::ssize(file) / 4096, 3) +
                     nbt::big_endian((std::ssize(data) + 5 + 4095) / 4096, 1));
    file += nbt::big_endian(std::ssize(data) + 1, 4) + static_cast<char>(compression) + data;
  }
  return file;
}

std::vector<std::pair<std::string, std::string>> import_samples() {
  const std::vector<std::string> palette{"minecraft:air", "minecraft:stone_slab[type=top]", "a:b"};
  const std::vector<int> cells{0, 1, 1, 2, 1, 1, 0, 0, 2, 2, 1, 0};
  const std::vector<nbt::Tag> tags{nbt::block("minecraft:air"), nbt::block("minecraft:stone"),
                                   nbt::block("minecraft:water", {{"level", nbt::text("3")}})};
  return {
      {"calculator", switched_cannon()},
      {"calculator", cannon_list()},
      {"calculator", flat_cannon(R"("VerticalTNT": {"X": 0, "Y": 64, "Z": 0}, "Mode": "Vector3D",
  "Offset": {"X": 0.1, "Z": 0}, "RedValues": [1, 2], "MultiplierValues": [1], "Multiplier": 4,
  "PearlYMotionCancellation": true, "PearlYPositionAdjusted": 65)")},
      {"lsp", lsp_settings()},
      {"share_code", share_code()},
      {"ratio", ratio()},
      {"carpet_log", carpet_log()},
      {"schematic", sponge(2, {2, 3, 2}, palette, cells)},
      {"schematic", sponge(3, {2, 3, 2}, palette, cells)},
      {"schematic", gzipped(sponge(3, {2, 3, 2}, palette, cells))},
      {"schematic", litematic({{"a", litematic_region({}, {2, -3, 2}, tags, cells, 2)}})}};
}

std::string region_sample() {
  using namespace std::string_literals;
  // One literal, a match of 8 at distance 1, and one more literal.
  const std::string lz4 = "LZ4Block\x20\x0a\0\0\0\x0e\0\0\0\0\0\0\0\x14\x0a\x01\0\x50\0\0\0\0\0"s;
  return region(
      {{{0, 0}, 3, flat_chunk()}, {{1, 0}, 2, zlib_packed(flat_chunk())}, {{2, 0}, 4, lz4}});
}

}  // namespace tntaim::test
