#include "io/minecraft/region_file.hpp"

#include <fstream>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/minecraft/unpack.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::uint64_t sector_bytes = 4096;
constexpr int chunks_per_side = 32;

enum class Compression : std::uint8_t { gzip = 1, zlib, none, lz4 };
/// Added to the compression of a chunk that has a file of its own.
constexpr unsigned external = 128;

[[noreturn]] void refuse_large_chunk() {
  refuse_over_limit("bytes in one chunk", limits::chunk_bytes,
                    "Empty that chunk's containers, or use a schematic of the area.");
}

/// Fewer where the file ends.
std::string read_at(std::istream& file, std::uint64_t offset, std::uint64_t count) {
  std::string bytes(count, '\0');
  file.clear();
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(count));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

std::unique_ptr<std::istream> open_for_reading(const std::filesystem::path& path) {
  std::error_code error;
  // Opening a pipe would wait for ever.
  if (std::filesystem::is_regular_file(path, error)) {
    if (auto file = std::make_unique<std::ifstream>(path, std::ios::binary); file->is_open()) {
      return file;
    }
  }
  refuse("unreadable_region", "{file} cannot be read. Check that it is there, and its permissions.",
         {{"file", path.filename().string()}});
}

std::string read_external(const std::filesystem::path& folder, Chunk chunk) {
  const std::filesystem::path path =
      folder / ("c." + std::to_string(chunk.x) + "." + std::to_string(chunk.z) + ".mcc");
  const std::unique_ptr<std::istream> file = open_for_reading(path);
  const std::streamoff size = file->seekg(0, std::ios::end).tellg();
  if (size < 0 || size > limits::chunk_bytes) {
    refuse_large_chunk();
  }
  return read_at(*file, 0, static_cast<std::uint64_t>(size));
}

std::optional<std::string> unpacked(std::string packed, unsigned compression) {
  switch (static_cast<Compression>(compression)) {
    case Compression::gzip:
    case Compression::zlib:
      return inflated(packed, limits::chunk_bytes);
    case Compression::none:
      return packed;
    case Compression::lz4:
      return lz4_unpacked(packed, limits::chunk_bytes);
  }
  refuse("unknown_compression",
         "The chunk has the unknown compression {id}. Save the world with "
         "region-file-compression=deflate.",
         {{"id", std::to_string(compression)}});
}

int within_region(int coordinate) {
  return ((coordinate % chunks_per_side) + chunks_per_side) % chunks_per_side;
}

}  // namespace

std::string region_file_name(Chunk chunk) {
  const auto region = [](int coordinate) {
    return std::to_string((coordinate - within_region(coordinate)) / chunks_per_side);
  };
  return "r." + region(chunk.x) + "." + region(chunk.z) + ".mca";
}

RegionFile::RegionFile(std::unique_ptr<std::istream> file, std::filesystem::path folder)
    : file_(std::move(file)),
      folder_(std::move(folder)),
      locations_(file_ ? read_at(*file_, 0, sector_bytes) : "") {
  // The game leaves empty files behind.
  if (!locations_.empty() && locations_.size() < sector_bytes) {
    refuse_damaged("it ends within its header");
  }
}

RegionFile RegionFile::open(const std::filesystem::path& folder, Chunk chunk) {
  const std::filesystem::path path = folder / region_file_name(chunk);
  std::error_code error;
  const bool absent = !std::filesystem::exists(path, error) && !error;
  return {absent ? nullptr : open_for_reading(path), folder};
}

std::uint64_t RegionFile::location(Chunk chunk) const {
  if (locations_.empty()) {
    return 0;
  }
  const int slot = (within_region(chunk.z) * chunks_per_side) + within_region(chunk.x);
  return ByteReader(std::string_view(locations_).substr(static_cast<std::size_t>(slot) * 4))
      .big_endian(3);
}

std::string RegionFile::read(Chunk chunk) {
  constexpr std::uint64_t header_bytes = 5;
  const std::uint64_t start = location(chunk) * sector_bytes;
  const std::string header = read_at(*file_, start, header_bytes);
  ByteReader fields(header);
  // It counts the compression's byte too.
  const std::uint64_t length = fields.big_endian(4);
  const unsigned compression = fields.byte();
  if (start < 2 * sector_bytes || length == 0) {
    refuse_damaged("its header points where no chunk is");
  }
  if (length > limits::chunk_bytes) {
    refuse_large_chunk();
  }
  std::optional<std::string> data =
      unpacked(compression >= external ? read_external(folder_, chunk)
                                       : read_at(*file_, start + header_bytes, length - 1),
               compression % external);
  if (!data) {
    refuse_large_chunk();
  }
  return std::move(*data);
}

}  // namespace tntaim::imports
