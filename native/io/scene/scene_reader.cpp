#include "io/scene/scene_reader.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr int furthest = static_cast<int>(limits::coordinate);

template <typename Field, typename Read>
void read_if_given(const JsonView& object, std::string_view key, Field& field, const Read& read) {
  if (const std::optional<JsonView> value = object.find(key)) {
    field = read(*value);
  }
}

template <typename Read>
auto list_of(Read read) {
  return [read](const JsonView& list) {
    std::vector<decltype(read(list))> items;
    for (std::size_t i = 0; i < list.size(); ++i) {
      items.push_back(read(list.item(i)));
    }
    return items;
  };
}

int read_whole(const JsonView& value) { return value.whole(); }
int read_ticks(const JsonView& value) { return value.ticks(); }
bool read_boolean(const JsonView& value) { return value.boolean(); }
std::string read_text(const JsonView& value) { return value.text(); }
std::string read_block(const JsonView& value) { return ascii_folded(value.text()); }
Vec3 read_point(const JsonView& value) { return value.point(); }
Vec3 read_velocity(const JsonView& value) { return value.velocity(); }
Cell read_cell(const JsonView& value) { return value.cell(); }
double read_length(const JsonView& value) { return value.number(0); }

float read_power(const JsonView& value) {
  return static_cast<float>(value.number(0, limits::blast_power));
}

/// A point, or a list of points.
std::vector<Vec3> one_or_list(const JsonView& value, Vec3 (*read)(const JsonView&)) {
  const auto is_coordinate = [](const JsonView& item) {
    return item.is_number() || item.is_null() || (item.is_text() && try_number(item.text()));
  };
  if (!value.is_list() || (value.size() > 0 && is_coordinate(value.item(0)))) {
    return {read(value)};
  }
  return list_of(read)(value);
}

std::vector<Vec3> read_points(const JsonView& value) { return one_or_list(value, read_point); }
std::vector<Vec3> read_velocities(const JsonView& value) {
  return one_or_list(value, read_velocity);
}

/// Any two opposite corners, as the game's /fill takes them.
CellRange read_corners(const JsonView& object) {
  CellRange range{object.at("from").cell(), object.at("to").cell()};
  for (int axis = 0; axis < 3; ++axis) {
    if (range.from[axis] > range.to[axis]) {
      std::swap(range.from[axis], range.to[axis]);
    }
  }
  return range;
}

CellRange read_body(const JsonView& object) {
  object.allow_keys(scene_keys::range);
  return read_corners(object);
}

ItemStack read_item(const JsonView& object) {
  object.allow_keys(scene_keys::item);
  ItemStack stack{std::string(trimmed(read_block(object.at("item"))))};
  read_if_given(object, "count", stack.count, read_whole);
  return stack;
}

BlockFill read_fill(const JsonView& object) {
  object.allow_keys(scene_keys::fill);
  const std::optional<JsonView> at = object.find("at");
  if (at.has_value() == (object.find("from") || object.find("to"))) {
    object.fail("bad_fill",
                R"(it is not clear which cells are meant. Give either "at", or "from" and "to".)");
  }
  BlockFill fill{at ? CellRange{at->cell(), at->cell()} : read_corners(object),
                 read_block(object.at("block"))};
  read_if_given(object, "items", fill.items, list_of(read_item));
  read_if_given(object, "output", fill.output, read_whole);
  return fill;
}

Input read_input(const JsonView& object) {
  object.allow_keys(scene_keys::input);
  Input input{.press = object.at("press").cell()};
  read_if_given(object, "tick", input.tick, read_ticks);
  return input;
}

MachineDial read_machine_dial(const std::string& name, const JsonView& object) {
  object.allow_keys(scene_keys::machine_dial);
  MachineDial dial{name};
  int kinds = 0;
  for (const MachineDialKind kind :
       {MachineDialKind::repeaters, MachineDialKind::dispensers, MachineDialKind::levers}) {
    if (const auto cells =
            object.find(scene_keys::machine_dial.at(static_cast<std::size_t>(kind)))) {
      dial.kind = kind;
      dial.cells = list_of(read_cell)(*cells);
      ++kinds;
    }
  }
  if (kinds != 1) {
    object.fail("bad_machine_dial",
                R"(a dial needs just one of "repeaters", "dispensers" and "levers".)");
  }
  read_if_given(object, "weights", dial.weights, list_of(read_whole));
  return dial;
}

std::vector<MachineDial> read_machine_dials(const JsonView& object) {
  std::vector<MachineDial> dials;
  for (const auto& [name, value] : object.members()) {
    dials.push_back(read_machine_dial(name, value));
  }
  return dials;
}

using ReadNumber = int (*)(const JsonView&);

DialRange read_dial(const JsonView& object, ReadNumber read) {
  DialRange dial{.min = read(object.at("min")), .max = read(object.at("max"))};
  read_if_given(object, "step", dial.step, read);
  read_if_given(object, "default", dial.initial, read);
  read_if_given(object, "switches", dial.switches, list_of(read_whole));
  return dial;
}

/// `link` holds the key that names another group, then the key of what is added.
auto amount_reader(const std::array<std::string_view, 2>& link, ReadNumber read) {
  return [link, read](const JsonView& value) -> Amount {
    if (!value.is_object()) {
      if (value.is_list()) {
        value.fail_kind(R"(a number, or a dial such as {"min": 1, "max": 20})");
      }
      return {read(value)};
    }
    const std::optional<JsonView> leader = value.find(link[0]);
    if (!leader) {
      std::vector<std::string_view> keys(scene_keys::dial.begin(), scene_keys::dial.end());
      keys.push_back(link[0]);
      value.allow_keys(keys);
      return {.dial = read_dial(value, read)};
    }
    value.allow_keys(link);
    if (leader->text().empty()) {
      leader->fail_kind("the name of a group");
    }
    Amount amount{.follows = leader->text()};
    read_if_given(value, link[1], amount.value, read);
    return amount;
  };
}

Group read_group(const JsonView& object) {
  object.allow_keys(scene_keys::group);
  Group group{.name = object.at("name").text()};
  read_if_given(object, "entity", group.entity,
                [](const JsonView& value) { return value.parsed(parse_entity); });
  read_if_given(object, "payload", group.payload, read_boolean);
  read_if_given(object, "position", group.positions, read_points);
  read_if_given(object, "velocity", group.velocities, read_velocities);
  read_if_given(object, "count", group.count, amount_reader(scene_keys::linked_count, read_whole));
  read_if_given(object, "tick", group.tick, amount_reader(scene_keys::linked_tick, read_ticks));
  read_if_given(object, "fuse", group.fuse, read_ticks);
  read_if_given(object, "power", group.power, read_power);
  read_if_given(object, "pinned", group.pinned, read_boolean);
  read_if_given(object, "freeze", group.freeze, read_ticks);
  read_if_given(object, "release", group.release, read_ticks);
  read_if_given(object, "block", group.block, read_block);
  read_if_given(object, "push", group.push, read_velocity);
  return group;
}

void read_change(std::string_view field, const JsonView& value, GroupChange& change) {
  const auto take = [&](std::string_view key, auto& slot, const auto& read) {
    if (!same_key(field, key)) {
      return false;
    }
    if (slot) {
      value.fail_repeated_key(key);
    }
    slot = read(value);
    return true;
  };
  if (!(take("position", change.positions, read_points) ||
        take("velocity", change.velocities, read_velocities) ||
        take("count", change.count, read_whole) || take("tick", change.tick, read_ticks) ||
        take("fuse", change.fuse, read_ticks) || take("power", change.power, read_power) ||
        take("release", change.release, read_ticks) || take("push", change.push, read_velocity))) {
    const std::vector<std::string> fields(scene_keys::change.begin(), scene_keys::change.end());
    value.fail_unknown_key(field, nearest_word(field, fields));
  }
}

Mode read_mode(const std::string& name, const JsonView& object) {
  Mode mode{.name = name};
  read_if_given(object, "bits", mode.bits, read_text);
  std::map<std::string, std::size_t> change_of_group;
  for (const auto& [key, value] : object.members()) {
    if (same_key(key, "bits") || value.is_null()) {
      continue;
    }
    const std::size_t dot = key.rfind('.');
    if (dot == std::string::npos) {
      value.fail("unknown_mode_key",
                 R"(a mode has no key "{key}". Give "bits", or GROUP.FIELD as in "shot.position".)",
                 {{"key", excerpt(key)}});
    }
    const auto [entry, added] = change_of_group.emplace(key.substr(0, dot), mode.changes.size());
    if (added) {
      mode.changes.push_back({.group = entry->first});
    }
    read_change(std::string_view(key).substr(dot + 1), value, mode.changes[entry->second]);
  }
  return mode;
}

std::vector<Mode> read_modes(const JsonView& object) {
  std::vector<Mode> modes;
  for (const auto& [name, value] : object.members()) {
    modes.push_back(read_mode(name, value));
  }
  return modes;
}

std::pair<int, int> read_bounds(const JsonView& value) {
  if (!value.is_list() || value.size() != 2) {
    value.fail_kind("the lowest and the highest, as in [0, 256]");
  }
  return {value.item(0).whole(-furthest, furthest), value.item(1).whole(-furthest, furthest)};
}

WorldHeight read_height(const JsonView& value) {
  const auto [min, max] = read_bounds(value);
  return {min, max};
}

std::vector<ObservedDial> read_observed(const JsonView& object) {
  std::vector<ObservedDial> dials;
  for (const auto& [name, value] : object.members()) {
    const auto [min, max] = read_bounds(value);
    dials.push_back({name, min, max});
  }
  return dials;
}

Learned read_learned(const JsonView& object) {
  object.allow_keys(scene_keys::learned);
  Learned learned{.world = object.at("world").text()};
  read_if_given(object, "observed", learned.observed, read_observed);
  read_if_given(object, "replay_error", learned.replay_error, read_length);
  read_if_given(object, "machinery", learned.machinery, read_boolean);
  read_if_given(object, "shots", learned.shots, read_whole);
  return learned;
}

/// Before anything else, since a newer file may well have keys that we do not know.
void check_format(const JsonView& object) {
  if (!object.is_object() || std::ranges::none_of(scene_keys::scene, [&](auto key) {
        return object.find(key).has_value();
      })) {
    object.fail("not_a_scene",
                R"(this is not a scene, which has "game" and "groups", nor the file of a tool )"
                "that we know. To start a scene, copy one from tntaim examples.");
  }
  const std::optional<JsonView> format = object.find("format");
  if (format && format->whole(1) > newest_scene_format) {
    format->fail("newer_format",
                 "this scene is in format {format}, and this tntaim reads up to {known}. Install a "
                 "newer tntaim.",
                 {{"format", std::to_string(format->whole())},
                  {"known", std::to_string(newest_scene_format)}});
  }
}

}  // namespace

Scene read_scene(const JsonView& object) {
  check_format(object);
  object.allow_keys(scene_keys::scene);
  if (!object.find("game")) {
    object.fail("missing_game",
                R"(the key "game" is missing, and the physics depends on it. Add the game's )"
                R"(version, as in "game": "1.21.11".)");
  }
  Scene scene{.game = object.at("game").parsed([](const std::string& version) {
    return parse_game_version(trimmed(ascii_folded(version)));
  })};
  read_if_given(object, "description", scene.description, read_text);
  read_if_given(object, "server", scene.server,
                [](const JsonView& value) { return value.parsed(parse_server); });
  read_if_given(object, "physics", scene.physics,
                [](const JsonView& value) { return read_physics(value); });
  // In format 1 a height nerf of 0 means off.
  const std::optional<JsonView> format = object.find("format");
  scene.physics.zero_nerf_is_height =
      format && format->whole() > 1 &&
      (scene.physics.tnt_height_nerf == 0.0 || scene.physics.falling_block_height_nerf == 0.0);
  read_if_given(object, "ground", scene.ground,
                [](const JsonView& value) { return value.number(-furthest, furthest); });
  read_if_given(object, "height", scene.height, read_height);
  read_if_given(object, "origin", scene.origin, read_cell);
  read_if_given(object, "facing", scene.facing,
                [](const JsonView& value) { return value.parsed(parse_facing); });
  read_if_given(object, "body", scene.body, read_body);
  read_if_given(object, "blocks", scene.blocks, list_of(read_fill));
  read_if_given(object, "groups", scene.groups, list_of(read_group));
  read_if_given(object, "modes", scene.modes, read_modes);
  read_if_given(object, "learned", scene.learned, read_learned);
  read_if_given(object, "inputs", scene.inputs, list_of(read_input));
  read_if_given(object, "dials", scene.dials, read_machine_dials);
  read_if_given(object, "payload", scene.payload, list_of(read_cell));
  return scene;
}

Scene read_scene(std::string_view bytes) {
  check_size(bytes.size(), "the scene", limits::scene_bytes);
  return read_scene(JsonDocument(bytes).root());
}

Scene read_scene_file(const std::filesystem::path& file) {
  return read_scene(read_file(file, limits::scene_bytes));
}

const Example& find_example(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Example& example : examples()) {
    names.push_back(example.name);
  }
  return examples()[parse_choice(name, names)];
}

Scene example_scene(std::string_view name) { return read_scene(find_example(name).text); }

}  // namespace tntaim
