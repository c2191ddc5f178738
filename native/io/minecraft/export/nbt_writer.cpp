#include "io/minecraft/export/nbt_writer.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>
#include <new>

#include "base/encoding.hpp"

namespace tntaim::exports {

void NbtWriter::number(std::uint64_t value, unsigned bytes) {
  while (bytes-- > 0) {
    bytes_ += static_cast<char>(value >> (8 * bytes));
  }
}

void NbtWriter::characters(std::string_view text) {
  // Java spells these otherwise than UTF-8 does, and refuses the whole file if it meets one.
  constexpr char32_t last_plain = 0xFFFF;
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    append_utf8(plain,
                character == 0 || character > last_plain ? replacement_character : character);
  }
  number(plain.size(), 2);
  bytes_ += plain;
}

void NbtWriter::head(Type type, std::string_view name) {
  bytes_ += static_cast<char>(type);
  characters(name);
}

void NbtWriter::int8(std::string_view name, int value) {
  head(Type::int8, name);
  number(static_cast<std::uint64_t>(value), 1);
}

void NbtWriter::int16(std::string_view name, int value) {
  head(Type::int16, name);
  number(static_cast<std::uint64_t>(value), 2);
}

void NbtWriter::int32(std::string_view name, int value) {
  head(Type::int32, name);
  number(static_cast<std::uint64_t>(value), 4);
}

void NbtWriter::int64(std::string_view name, std::int64_t value) {
  head(Type::int64, name);
  number(static_cast<std::uint64_t>(value), 8);
}

void NbtWriter::text(std::string_view name, std::string_view value) {
  head(Type::string, name);
  characters(value);
}

void NbtWriter::byte_array(std::string_view name, std::string_view bytes) {
  head(Type::byte_array, name);
  number(bytes.size(), 4);
  bytes_ += bytes;
}

void NbtWriter::long_array(std::string_view name, std::span<const std::uint64_t> longs) {
  head(Type::long_array, name);
  number(longs.size(), 4);
  for (const std::uint64_t value : longs) {
    number(value, 8);
  }
}

void NbtWriter::three_numbers(Cell cell) {
  for (const int value : {3, cell.x, cell.y, cell.z}) {
    number(static_cast<std::uint64_t>(value), 4);
  }
}

void NbtWriter::cell_as_array(std::string_view name, Cell cell) {
  head(Type::int_array, name);
  three_numbers(cell);
}

void NbtWriter::cell_as_list(std::string_view name, Cell cell) {
  head(Type::list, name);
  bytes_ += static_cast<char>(Type::int32);
  three_numbers(cell);
}

void NbtWriter::coordinates(Cell cell) {
  int32("x", cell.x);
  int32("y", cell.y);
  int32("z", cell.z);
}

void NbtWriter::compound(std::string_view name, const Members& members) {
  head(Type::compound, name);
  members();
  bytes_ += static_cast<char>(Type::end);
}

void NbtWriter::compounds(std::string_view name, std::size_t count,
                          const std::function<void(std::size_t)>& members) {
  head(Type::list, name);
  bytes_ += static_cast<char>(Type::compound);
  number(count, 4);
  for (std::size_t i = 0; i < count; ++i) {
    members(i);
    bytes_ += static_cast<char>(Type::end);
  }
}

std::string NbtWriter::gzipped() const {
  constexpr int gzip_header = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_header,
                   MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> closer(&stream, &deflateEnd);
  // With this much room, one call is certain to finish.
  std::string packed(deflateBound(&stream, static_cast<uLong>(bytes_.size())), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes_.data());
  stream.avail_in = static_cast<uInt>(bytes_.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  return packed;
}

}  // namespace tntaim::exports
