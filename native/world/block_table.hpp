/// What the files of the block table share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/block.hpp"

namespace tntaim::block_table {

/// A block state taken apart: "ladder[facing=east]".
struct State {
  struct Property {
    std::string name;
    std::string value;
  };
  /// Without "minecraft:". A mod's block keeps its own prefix.
  std::string name;
  std::vector<Property> properties{};

  /// Empty if the state has no such property.
  [[nodiscard]] std::string_view value_of(std::string_view property) const;
  [[nodiscard]] std::string text() const;
};

/// Checks the syntax only. Throws `InputError`.
State parse_state(std::string_view text);

/// A state that the table knows, under today's name and with every property.
struct Entry {
  State state;
  std::size_t row = 0;
  /// Among the states of its block.
  std::size_t index = 0;
};

/// Throws `InputError` for an unknown block, property or value.
Entry look_up(State state, BlockSet blocks);

/// One row of the table.
struct Listing {
  std::string_view name;
  /// "type=top|bottom|double,waterlogged=true|false". States count up with the last one fastest.
  std::string_view properties;
  std::uint32_t default_state = 0;
};

std::size_t row_count();
Listing listing(std::size_t row);
/// Takes former names too.
std::optional<std::size_t> row_named(std::string_view name);

/// Adds the properties that `state` leaves out, if the table knows its name.
void add_defaults(State& state);

/// Up to 1.12 blocks were numbers, and the game asked their material and not their shape.
constexpr bool is_before_flattening(BlockSet blocks) {
  return blocks == BlockSet::v1_8 || blocks == BlockSet::v1_12;
}

/// The first set that has this block.
BlockSet first_set(const Entry& entry);

/// Only `boxes`, `outline` and `resistance` are filled.
BlockTraits listed_traits(const Entry& entry, BlockSet blocks);

/// Fills in all that follows from the name, the properties and `traits.boxes`.
void add_named_traits(BlockTraits& traits, const State& state, BlockSet blocks);

/// Whether `name` is among `words`, which are separated by spaces. "*_bed" matches by its ending.
bool is_one_of(std::string_view name, std::string_view words);

/// The pieces between separators; none for empty text.
std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace tntaim::block_table
