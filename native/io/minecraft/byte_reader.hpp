/// Reads binary data from the front, and refuses to run past its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tntaim::imports {

/// `cause` completes "The file is damaged: ...".
[[noreturn]] void refuse_damaged(std::string cause);
/// `what` is plural: "cells in the schematic".
[[noreturn]] void refuse_over_limit(std::string what, std::int64_t limit, std::string remedy);

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool done() const { return rest_.empty(); }

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) {
      refuse_damaged("it ends too early");
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }

  std::uint64_t big_endian(std::size_t size) {
    std::uint64_t value = 0;
    for (const char next : take(size)) {
      value = (value << 8U) | static_cast<std::uint8_t>(next);
    }
    return value;
  }

  /// At most 4 bytes.
  std::uint32_t little_endian(std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < size; ++index) {
      value |= std::uint32_t{byte()} << (8 * index);
    }
    return value;
  }

  /// Seven bits to a byte, lowest first.
  std::uint32_t varint() {
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < 32; shift += 7) {
      const std::uint32_t next = byte();
      value |= (next & 0x7FU) << shift;
      if (next < 0x80U) {
        return value;
      }
    }
    refuse_damaged("a number in it never ends");
  }

 private:
  std::string_view rest_;
};

}  // namespace tntaim::imports
