/// Writes the game's binary format, tag by tag.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "io/minecraft/nbt.hpp"

namespace tntaim::exports {

/// Each call adds a member to the compound that is being written.
class NbtWriter {
 public:
  using Members = std::function<void()>;

  void int8(std::string_view name, int value);
  void int16(std::string_view name, int value);
  void int32(std::string_view name, int value);
  void int64(std::string_view name, std::int64_t value);
  /// UTF-8, of at most 10,000 bytes.
  void text(std::string_view name, std::string_view value);
  void byte_array(std::string_view name, std::string_view bytes);
  void long_array(std::string_view name, std::span<const std::uint64_t> longs);

  /// The formats spell a cell in three ways.
  void cell_as_array(std::string_view name, Cell cell);
  void cell_as_list(std::string_view name, Cell cell);
  /// Three members: x, y and z.
  void coordinates(Cell cell);

  void compound(std::string_view name, const Members& members);
  /// A list of `count` compounds; `members` is called with the index of each.
  void compounds(std::string_view name, std::size_t count,
                 const std::function<void(std::size_t)>& members = {});

  /// All that was written, which must be one compound.
  [[nodiscard]] std::string gzipped() const;

 private:
  using Type = imports::Nbt::Type;

  void head(Type type, std::string_view name);
  void number(std::uint64_t value, unsigned bytes);
  void characters(std::string_view text);
  void three_numbers(Cell cell);

  std::string bytes_;
};

}  // namespace tntaim::exports
