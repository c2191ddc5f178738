/// The game's binary format, read in place: no tree is built, so no file can cost more memory
/// than its own size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "tntaim/geometry.hpp"

namespace tntaim::imports {

/// One tag: a view into bytes that must outlive it. Reading it as the wrong type throws
/// `InputError`, with its name.
class Nbt {
 public:
  enum class Type : std::uint8_t {
    end,
    int8,
    int16,
    int32,
    int64,
    float32,
    float64,
    byte_array,
    string,
    list,
    compound,
    int_array,
    long_array,
  };
  using Visitor = std::function<void(const Nbt&)>;

  /// The root of unpacked data, all of which is checked first.
  static Nbt root(std::string_view bytes);

  [[nodiscard]] Type type() const { return type_; }
  /// An element of a list has the list's name.
  [[nodiscard]] std::string_view name() const { return name_; }

  /// Each look-up walks the compound from its start.
  [[nodiscard]] std::optional<Nbt> find(std::string_view name) const;
  [[nodiscard]] Nbt at(std::string_view name) const;
  void for_each_member(const Visitor& visit) const;
  void for_each_element(const Visitor& visit) const;

  /// Of any width up to 32 bits.
  [[nodiscard]] std::int32_t integer() const;
  [[nodiscard]] double real() const;
  /// Three integers as an array or a list; or of a compound, its x, y and z.
  [[nodiscard]] Cell cell() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string_view byte_array() const;
  /// Big-endian, 8 bytes each.
  [[nodiscard]] std::string_view long_array() const;

 private:
  Nbt(Type type, std::string_view name, std::string_view onward)
      : type_(type), name_(name), onward_(onward) {}
  void expect(Type type) const;
  /// Stops at, and returns, the first member that `wanted` accepts.
  std::optional<Nbt> first_member(const std::function<bool(const Nbt&)>& wanted) const;

  Type type_;
  std::string_view name_;
  /// From the start of this tag's value to the end of the data.
  std::string_view onward_;
};

/// The width of an index into a palette of this size.
unsigned index_bits(std::size_t palette_size, unsigned at_least);

/// Indices of equal width in a long array, lowest bits first.
class PackedIndices {
 public:
  /// Chunks from 1.16 on leave a long's last bits unused; older ones, and Litematica, let an index
  /// straddle two longs.
  enum class Layout : std::uint8_t { padded, straddling };

  /// Throws `InputError` if `longs` is not the size of `count` indices.
  PackedIndices(std::string_view longs, unsigned bits, Layout layout, std::size_t count);
  std::uint32_t next();
  /// All of them at once, in place of `next`. They must fit into 16 bits.
  void read(std::span<std::uint16_t> indices);

 private:
  std::string_view longs_;
  unsigned bits_;
  Layout layout_;
  std::uint64_t word_ = 0;
  unsigned bits_left_ = 0;
};

}  // namespace tntaim::imports
