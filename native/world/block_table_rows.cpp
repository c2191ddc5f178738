// Reads the generated data. All of it is constant, so nothing runs at start-up.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "base/text.hpp"
#include "world/block_table.hpp"

namespace tntaim::block_table {
namespace {

struct Bounds {
  float lo_x, lo_y, lo_z, hi_x, hi_y, hi_z;
};

/// Part of an array.
struct Run {
  std::uint16_t first;
  std::uint16_t count;
};

/// Each is a run of `all_shapes`: one for each state, or one for all.
struct OldShapes {
  Run boxes;
  Run outline;
};

struct Row {
  std::string_view name;
  /// "type=top|bottom|double,waterlogged=true|false". States count up with the last one fastest.
  std::string_view properties;
  std::uint16_t default_state;
  BlockSet since;
  float resistance;
  float old_resistance;
  Run boxes;
  Run boxes_in_1_16;
  OldShapes in_1_8;
  OldShapes in_1_12;
};

struct Alias {
  std::string_view name;
  std::string_view current_name;
};

using enum BlockSet;
#include "world/block_table_data.inc"

/// Null if there is none.
template <class Named, std::size_t size>
const Named* find_named(const std::array<Named, size>& sorted, std::string_view name) {
  const auto found = std::ranges::lower_bound(sorted, name, {}, &Named::name);
  return found != sorted.end() && found->name == name ? &*found : nullptr;
}

struct Choices {
  std::string name;
  std::vector<std::string> values;
  std::size_t default_value = 0;
};

std::vector<Choices> choices_of(const Row& row) {
  std::vector<Choices> all;
  for (const std::string_view property : split(row.properties, ',')) {
    const auto halves = split(property, '=');
    const auto values = split(halves[1], '|');
    all.push_back({std::string(halves[0]), {values.begin(), values.end()}});
  }
  std::size_t rest = row.default_state;
  for (std::size_t i = all.size(); i-- > 0;) {
    all[i].default_value = rest % all[i].values.size();
    rest /= all[i].values.size();
  }
  return all;
}

/// Rewrites what older versions called otherwise.
void modernise(State& state, BlockSet blocks) {
  if (state.name == "grass" && blocks == v1_8) {
    state.name = "grass_block";
  } else if (const Alias* alias = find_named(all_aliases, state.name)) {
    state.name = alias->current_name;
  } else if (state.name == "cauldron" && state.value_of("level") == "0") {
    std::erase_if(state.properties, [](const auto& property) { return property.name == "level"; });
  } else if (state.name == "cauldron" && !state.value_of("level").empty()) {
    state.name = "water_cauldron";
  }
  for (auto& [name, value] : state.properties) {
    if (state.name.ends_with("_wall") && is_one_of(name, "north east south west") &&
        is_one_of(value, "true false")) {
      value = value == "true" ? "low" : "none";
    }
  }
}

[[noreturn]] void refuse_name(const std::string& name) {
  std::vector<std::string> names;
  names.reserve(all_rows.size());
  for (const Row& row : all_rows) {
    names.emplace_back(row.name);
  }
  refuse("unknown_block",
         "There is no block \"{block}\". Did you mean {nearest}? Write it as F3 shows it, such as "
         "oak_slab.",
         {{"block", name}, {"nearest", nearest_word(name, names)}});
}

void check_property_names(const State& state, const std::vector<Choices>& all) {
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Choices& choices : all) {
    names.push_back(choices.name);
  }
  for (const auto& [name, value] : state.properties) {
    if (names.empty()) {
      refuse("block_has_no_properties", "{block} has no properties. Leave out \"{property}\".",
             {{"block", state.name}, {"property", name}});
    }
    if (std::ranges::find(names, name) == names.end()) {
      refuse("unknown_block_property",
             "{block} has no property \"{property}\". Did you mean {nearest}? It has {choices}.",
             {{"block", state.name},
              {"property", name},
              {"nearest", nearest_word(name, names)},
              {"choices", joined(names)}});
    }
  }
}

std::size_t chosen_value(const State& state, const Choices& choices) {
  const std::string_view value = state.value_of(choices.name);
  if (value.empty()) {
    return choices.default_value;
  }
  const auto found = std::ranges::find(choices.values, value);
  if (found == choices.values.end()) {
    refuse("unknown_block_value",
           "{block} cannot have {property}={value}. Did you mean {nearest}? It takes {choices}.",
           {{"block", state.name},
            {"property", choices.name},
            {"value", std::string(value)},
            {"nearest", nearest_word(value, choices.values)},
            {"choices", joined(choices.values)}});
  }
  return static_cast<std::size_t>(found - choices.values.begin());
}

std::vector<Box> boxes_of(Run shapes, std::size_t state) {
  const Run shape = all_shapes.at(shapes.first + (shapes.count == 1 ? 0 : state));
  std::vector<Box> boxes;
  for (const Bounds& box : std::span(all_boxes).subspan(shape.first, shape.count)) {
    boxes.push_back({{box.lo_x, box.lo_y, box.lo_z}, {box.hi_x, box.hi_y, box.hi_z}});
  }
  return boxes;
}

}  // namespace

Entry look_up(State state, BlockSet blocks) {
  modernise(state, blocks);
  const Row* row = find_named(all_rows, state.name);
  if (row == nullptr) {
    refuse_name(state.name);
  }
  const std::vector<Choices> all = choices_of(*row);
  check_property_names(state, all);
  Entry entry{.state = {state.name}, .row = static_cast<std::size_t>(row - all_rows.data())};
  for (const Choices& choices : all) {
    const std::size_t value = chosen_value(state, choices);
    entry.index = (entry.index * choices.values.size()) + value;
    entry.state.properties.push_back({choices.name, choices.values[value]});
  }
  return entry;
}

std::size_t row_count() { return all_rows.size(); }

Listing listing(std::size_t row) {
  const Row& found = all_rows.at(row);
  return {found.name, found.properties, found.default_state};
}

std::optional<std::size_t> row_named(std::string_view name) {
  const Alias* alias = find_named(all_aliases, name);
  const Row* row = find_named(all_rows, alias != nullptr ? alias->current_name : name);
  return row != nullptr ? std::optional<std::size_t>(row - all_rows.data()) : std::nullopt;
}

void add_defaults(State& state) {
  const Row* row = find_named(all_rows, state.name);
  if (row == nullptr) {
    return;
  }
  for (const Choices& choices : choices_of(*row)) {
    if (state.value_of(choices.name).empty()) {
      state.properties.push_back({choices.name, choices.values[choices.default_value]});
    }
  }
  std::ranges::sort(state.properties, {}, &State::Property::name);
}

BlockSet first_set(const Entry& entry) { return all_rows.at(entry.row).since; }

BlockTraits listed_traits(const Entry& entry, BlockSet blocks) {
  const Row& row = all_rows.at(entry.row);
  BlockTraits traits;
  const OldShapes& old = blocks == v1_8 ? row.in_1_8 : row.in_1_12;
  traits.boxes = boxes_of(old.boxes, entry.index);
  traits.outline = boxes_of(old.outline, entry.index);
  traits.resistance = row.old_resistance;
  if (!is_before_flattening(blocks)) {
    const bool outline_follows = traits.outline == traits.boxes;
    traits.boxes = boxes_of(blocks == v1_16 ? row.boxes_in_1_16 : row.boxes, entry.index);
    traits.outline = outline_follows ? traits.boxes : traits.outline;
    traits.resistance = row.resistance;
  }
  return traits;
}

}  // namespace tntaim::block_table
