#include "world/states.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <span>

#include "world/block_table.hpp"

namespace tntaim {
namespace {

using block_table::listing;

/// In the order of `Property`.
constexpr auto property_names = std::to_array<std::string_view>(
    {"attached",  "bottom", "delay", "disarmed",    "distance",   "east",  "enabled", "extended",
     "face",      "facing", "half",  "in_wall",     "instrument", "level", "lit",     "locked",
     "mode",      "north",  "open",  "power",       "powered",    "shape", "short",   "south",
     "triggered", "type",   "up",    "waterlogged", "west"});
static_assert(property_names.size() == static_cast<std::size_t>(Property::west) + 1);

/// In the order of `Direction`.
constexpr auto direction_names =
    std::to_array<std::string_view>({"down", "up", "north", "south", "west", "east"});

/// Removes the text up to the next separator, and returns it.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

std::uint32_t count_values(std::string_view values) {
  return static_cast<std::uint32_t>(std::ranges::count(values, '|')) + 1;
}

std::uint32_t count_states(std::string_view properties) {
  std::uint32_t count = 1;
  while (!properties.empty()) {
    count *= count_values(take(properties, ','));
  }
  return count;
}

/// The lowest state of each row of the table, and one past the last.
const std::vector<std::uint32_t>& first_states() {
  static const std::vector<std::uint32_t> firsts = [] {
    std::vector<std::uint32_t> all{1};
    for (std::size_t row = 0; row < block_table::row_count(); ++row) {
      all.push_back(all.back() + count_states(listing(row).properties));
    }
    return all;
  }();
  return firsts;
}

/// Air is in an early row, and a run without blocks need not count the states of the others.
std::uint32_t first_state(std::size_t row) {
  constexpr std::size_t early_rows = 24;
  if (row >= early_rows) {
    return first_states()[row];
  }
  std::uint32_t first = 1;
  for (std::size_t before = 0; before < row; ++before) {
    first += count_states(listing(before).properties);
  }
  return first;
}

std::uint8_t value_of(Property property, std::string_view word, std::size_t place) {
  if (property == Property::facing) {
    place = static_cast<std::size_t>(std::ranges::find(direction_names, word) -
                                     direction_names.begin());
  } else if (word == "true" || word == "false") {
    place = word == "true" ? 1 : 0;
  } else {
    std::from_chars(word.data(), word.data() + word.size(), place);
  }
  return static_cast<std::uint8_t>(place);
}

}  // namespace

StateId state_id(std::string_view state) {
  const std::optional<std::size_t> row = block_table::row_named(take(state, '['));
  if (!row) {
    return StateId::unlisted;
  }
  state = take(state, ']');
  std::uint32_t index = 0;
  for (std::string_view properties = listing(*row).properties; !properties.empty();) {
    std::string_view values = take(properties, ',');
    std::string_view given = take(state, ',');
    if (take(values, '=') != take(given, '=')) {
      return StateId::unlisted;
    }
    for (index *= count_values(values); take(values, '|') != given; ++index) {
      if (values.empty()) {
        return StateId::unlisted;
      }
    }
  }
  return state.empty() ? StateId{first_state(*row) + index} : StateId::unlisted;
}

const States& States::of(BlockSet blocks) {
  static std::mutex mutex;
  static std::map<BlockSet, States> made;
  const std::scoped_lock lock(mutex);
  return made.try_emplace(blocks, blocks).first->second;
}

States::States(BlockSet blocks)
    : set_(blocks), kinds_{Kind::unlisted}, rows_(1), blocks_(first_states().back()) {
  for (std::size_t row = 0; row < block_table::row_count(); ++row) {
    kinds_.resize(first_states()[row + 1], static_cast<Kind>(rows_.size()));
    rows_.push_back({first_states()[row], static_cast<std::uint16_t>(fields_.size())});
    for (std::string_view properties = listing(row).properties; !properties.empty();) {
      std::string_view values = take(properties, ',');
      const auto name = std::ranges::find(property_names, take(values, '='));
      if (name == property_names.end()) {
        continue;
      }
      const auto property = static_cast<Property>(name - property_names.begin());
      fields_.push_back({property, static_cast<std::uint16_t>(count_values(values)),
                         static_cast<std::uint16_t>(count_states(properties)),
                         static_cast<std::uint32_t>(values_.size())});
      ++rows_.back().fields;
      for (std::size_t place = 0; !values.empty(); ++place) {
        values_.push_back(value_of(property, take(values, '|'), place));
      }
    }
  }
}

std::string States::text(StateId state) const {
  const block_table::Listing row = listing(static_cast<std::size_t>(kind(state)) - 1);
  const std::uint32_t index = static_cast<std::uint32_t>(state) - row_of(state).first;
  block_table::State written{std::string(row.name)};
  for (std::string_view properties = row.properties; !properties.empty();) {
    std::string_view values = take(properties, ',');
    const std::string_view name = take(values, '=');
    const std::uint32_t place = index / count_states(properties) % count_values(values);
    written.properties.push_back(
        {std::string(name), std::string(block_table::split(values, '|')[place])});
  }
  return written.text();
}

StateId States::named(std::string_view name) const {
  const std::optional<std::size_t> row = block_table::row_named(name);
  return row ? StateId{rows_[*row + 1].first + listing(*row).default_state} : StateId::unlisted;
}

const BlockRef& States::make(StateId state) const {
  const std::scoped_lock lock(mutex_);
  std::atomic<const BlockRef*>& slot = blocks_[static_cast<std::size_t>(state)];
  if (slot.load() == nullptr) {
    slot.store(&made_.emplace_back(find_block(text(state), set_)));
  }
  return *slot.load();
}

const States::Field* States::field_of(StateId state, Property property) const {
  const Row& row = row_of(state);
  const auto fields = std::span(fields_).subspan(row.first_field, row.fields);
  const auto found = std::ranges::find(fields, property, &Field::property);
  return found == fields.end() ? nullptr : &*found;
}

std::uint32_t States::place_in(const Field& field, StateId state) const {
  return (static_cast<std::uint32_t>(state) - row_of(state).first) / field.stride % field.count;
}

int States::get(StateId state, Property property) const {
  const Field* field = field_of(state, property);
  return field == nullptr ? 0 : values_[field->first_value + place_in(*field, state)];
}

StateId States::with(StateId state, Property property, int value) const {
  const Field* field = field_of(state, property);
  if (field == nullptr) {
    return state;
  }
  const auto values = std::span(values_).subspan(field->first_value, field->count);
  const auto place = static_cast<std::uint32_t>(std::ranges::find(values, value) - values.begin());
  if (place == field->count) {
    return state;
  }
  return StateId{static_cast<std::uint32_t>(state) - (place_in(*field, state) * field->stride) +
                 (place * field->stride)};
}

}  // namespace tntaim
