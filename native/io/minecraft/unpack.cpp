#include "io/minecraft/unpack.hpp"

#include <lz4.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>

#include "io/minecraft/byte_reader.hpp"

namespace tntaim::imports {
namespace {

void append_lz4_block(std::string_view block, std::size_t size, std::string& output) {
  const std::size_t start = output.size();
  output.resize(start + size);
  const int length = static_cast<int>(size);
  if (LZ4_decompress_safe(block.data(), &output[start], static_cast<int>(block.size()), length) !=
      length) {
    refuse_damaged("an LZ4 block cannot be unpacked");
  }
}

}  // namespace

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

std::optional<std::string> inflated(std::string_view packed, std::size_t limit) {
  constexpr int either_header = 32;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, &inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  std::string output;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    const std::size_t filled = stream.total_out;
    output.resize(std::min(std::max(filled * 4, std::size_t{1} << 16U), limit + 1));
    stream.next_out = reinterpret_cast<Bytef*>(&output[filled]);
    stream.avail_out = static_cast<uInt>(output.size() - filled);
    status = inflate(&stream, Z_NO_FLUSH);
    if (stream.total_out > limit) {
      return std::nullopt;
    }
    if (status == Z_MEM_ERROR) {
      throw std::bad_alloc();
    }
    if (status != Z_STREAM_END && (status != Z_OK || stream.avail_out != 0)) {
      refuse_damaged(stream.msg == nullptr ? "it ends too early" : "it cannot be unpacked");
    }
  }
  output.resize(stream.total_out);
  return output;
}

std::optional<std::string> lz4_unpacked(std::string_view packed, std::size_t limit) {
  constexpr std::string_view magic = "LZ4Block";
  constexpr unsigned stored = 1;
  constexpr unsigned compressed = 2;
  std::string output;
  ByteReader input(packed);
  while (!input.done()) {
    if (input.take(magic.size()) != magic) {
      refuse_damaged("an LZ4 block lacks its header");
    }
    const unsigned method = input.byte() / 16U;
    const std::size_t packed_size = input.little_endian(4);
    const std::size_t size = input.little_endian(4);
    input.take(4);  // The checksum.
    if (size == 0) {
      break;
    }
    if (size > limit - output.size()) {
      return std::nullopt;
    }
    const std::string_view block = input.take(packed_size);
    if (method == stored && packed_size == size) {
      output += block;
    } else if (method == compressed) {
      append_lz4_block(block, size, output);
    } else {
      refuse_damaged("an LZ4 block has an unknown method");
    }
  }
  return output;
}

}  // namespace tntaim::imports
