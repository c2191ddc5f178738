/// Small files of every kind that is imported, for the tests and as the fuzzers' first inputs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tntaim/geometry.hpp"

namespace tntaim::test {

/// An uneven chamber, so that no two corners can be mixed up unnoticed. `more` adds members.
std::string flat_cannon(std::string_view more = R"("MaxTNT": 1820)");
/// With the switches and direction bits of PearlCalculatorRS.
std::string switched_cannon();
/// What PearlCalculatorRS 3.0.2 encodes `switched_cannon` as.
std::string share_code();
std::string cannon_list();
std::string lsp_settings();
std::string ratio();
std::string carpet_log();

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

namespace nbt {

struct Tag {
  char type;
  std::string value;
};
using Members = std::vector<std::pair<std::string, Tag>>;

std::string big_endian(std::int64_t value, int size);
Tag int8(int value);
Tag int16(int value);
Tag int32(int value);
Tag text(std::string_view value);
Tag bytes(const std::string& value);
/// Bit by bit, unlike the reader.
Tag packed(const std::vector<int>& indices, unsigned bits, bool padded);
Tag list(const std::vector<Tag>& elements);
Tag compound(const Members& members);
Tag block(std::string_view name, const Members& properties = {});
std::string file(const Members& members, std::string_view root_name = "");

}  // namespace nbt

std::string gzipped(std::string_view bytes);
std::string zlib_packed(std::string_view bytes);

/// `cells` are indices into `palette`, X fastest, then Z, then Y. Unpacked, like those below.
std::string sponge(int version, Cell size, const std::vector<std::string>& palette,
                   const std::vector<int>& cells);
nbt::Tag litematic_region(Cell position, Cell size, const std::vector<nbt::Tag>& palette,
                          const std::vector<int>& cells, unsigned bits);
std::string litematic(const nbt::Members& regions, int version = 6);

/// Section `y` is stone, and the one above has a top slab at 1, 2, 3 in air. From 1.18 on.
std::string flat_chunk(int y = 3, std::string_view status = "minecraft:full");

struct StoredChunk {
  Chunk chunk;
  int compression = 0;
  std::string data;
};
std::string region(const std::vector<StoredChunk>& chunks);

/// Named for the kind of input.
std::vector<std::pair<std::string, std::string>> import_samples();
std::string region_sample();

}  // namespace tntaim::test
