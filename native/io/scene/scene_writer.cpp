// Scenes are edited by hand, so they are laid out as a person would: what fits stays on one line.
#include <fmt/format.h>

#include <algorithm>

#include <type_traits>

#include "base/files.hpp"
#include "io/scene/json.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

using Parts = std::vector<std::string>;

constexpr std::size_t line_room = 92;

std::string bracketed(char open, const Parts& parts, char close, bool broken = false) {
  const std::string line = joined(parts);
  if (!broken && line.size() <= line_room && line.find('\n') == std::string::npos) {
    return open + line + close;
  }
  std::string text(1, open);
  for (const char letter : "\n" + joined(parts, ",\n")) {
    text += letter;
    text.append(letter == '\n' ? 2 : 0, ' ');
  }
  return text + '\n' + close;
}

class Object {
 public:
  Object& put(std::string_view key, const std::string& json) {
    members_.push_back(json_string(key) + ": " + json);
    return *this;
  }
  template <typename Value>
  Object& add(std::string_view key, const Value& value);
  template <typename Value>
  Object& add(std::string_view key, const std::optional<Value>& value) {
    return value ? add(key, *value) : *this;
  }
  template <typename Value>
  Object& add_unless(std::string_view key, const Value& value, const Value& usual = {}) {
    return value == usual ? *this : add(key, value);
  }
  [[nodiscard]] std::string text(bool broken = false) const {
    return bracketed('{', members_, '}', broken);
  }

 private:
  Parts members_;
};

std::string text_of(bool value) { return value ? "true" : "false"; }
std::string text_of(int value) { return std::to_string(value); }
std::string text_of(double value) { return json_number(value); }
std::string text_of(const std::string& value) { return json_string(value); }
std::string text_of(Facing value) { return json_string(name_of(value)); }
std::string text_of(Server value) { return json_string(name_of(value)); }
std::string text_of(EntityKind value) { return json_string(name_of(value)); }
std::string text_of(Cell cell) { return fmt::format("[{}, {}, {}]", cell.x, cell.y, cell.z); }
std::string pair_text(int first, int second) { return fmt::format("[{}, {}]", first, second); }
std::string text_of(Chunk chunk) { return pair_text(chunk.x, chunk.z); }
std::string text_of(WorldHeight height) { return pair_text(height.min, height.max); }

std::string text_of(float value) {
  // The reader rounds twice, through a double, which a float's shortest text need not survive.
  const std::string shortest = fmt::format("{}", value);
  const bool survives = static_cast<float>(try_number(shortest).value_or(0)) == value;
  return survives ? shortest : json_number(value);
}

std::string text_of(Vec3 point) {
  return fmt::format("[{}, {}, {}]", text_of(point.x), text_of(point.y), text_of(point.z));
}

std::string text_of(const CellRange& range) {
  return Object().add("from", range.from).add("to", range.to).text();
}

std::string text_of(const ChunkRange& range) {
  return Object().add("from", range.from).add("to", range.to).text();
}

std::string text_of(const ItemStack& stack) {
  return Object().add("item", stack.item).add("count", stack.count).text();
}

std::string text_of(const Input& input) {
  return Object().add("tick", input.tick).add("press", input.press).text();
}

std::string text_of(const BlockFill& fill);
std::string text_of(const Group& group);

template <typename Item>
std::string text_of(const std::vector<Item>& items) {
  Parts parts;
  for (const Item& item : items) {
    parts.push_back(text_of(item));
  }
  if (std::is_same_v<Item, Vec3> && parts.size() == 1) {
    return parts.front();
  }
  return bracketed('[', parts, ']', std::is_same_v<Item, Group> && !parts.empty());
}

std::string text_of(const BlockFill& fill) {
  Object object;
  if (fill.cells.from == fill.cells.to) {
    object.add("at", fill.cells.from);
  } else {
    object.add("from", fill.cells.from).add("to", fill.cells.to);
  }
  return object.add("block", fill.block)
      .add_unless("items", fill.items)
      .add_unless("output", fill.output)
      .text();
}

std::string text_of(const std::vector<MachineDial>& dials) {
  Object all;
  for (const MachineDial& dial : dials) {
    all.put(dial.name,
            Object()
                .add(scene_keys::machine_dial.at(static_cast<std::size_t>(dial.kind)), dial.cells)
                .add_unless("weights", dial.weights)
                .text());
  }
  return all.text(true);
}

std::string amount_text(const Amount& amount, const std::array<std::string_view, 2>& link) {
  if (amount.dial) {
    return Object()
        .add("min", amount.dial->min)
        .add("max", amount.dial->max)
        .add_unless("step", amount.dial->step, 1)
        .add("default", amount.dial->initial)
        .add_unless("switches", amount.dial->switches)
        .text();
  }
  if (!amount.follows.empty()) {
    return Object().add(link[0], amount.follows).add_unless(link[1], amount.value).text();
  }
  return text_of(amount.value);
}

std::string text_of(const Group& group) {
  const Group usual{};
  Object object;
  object.add("name", group.name)
      .add_unless("entity", group.entity, usual.entity)
      .add_unless("payload", group.payload)
      .add_unless("pinned", group.pinned);
  if (group.count != usual.count) {
    object.put("count", amount_text(group.count, scene_keys::linked_count));
  }
  if (group.tick != usual.tick) {
    object.put("tick", amount_text(group.tick, scene_keys::linked_tick));
  }
  return object.add_unless("fuse", group.fuse, usual.fuse)
      .add_unless("power", group.power, usual.power)
      .add("freeze", group.freeze)
      .add("release", group.release)
      .add_unless("block", group.block, usual.block)
      .add_unless("position", group.positions)
      .add("push", group.push)
      .add_unless("velocity", group.velocities)
      .text();
}

std::string text_of(const std::vector<Mode>& modes) {
  Object all;
  for (const Mode& mode : modes) {
    Object object;
    object.add_unless("bits", mode.bits);
    for (const GroupChange& change : mode.changes) {
      object.add(change.group + ".position", change.positions)
          .add(change.group + ".push", change.push)
          .add(change.group + ".velocity", change.velocities)
          .add(change.group + ".count", change.count)
          .add(change.group + ".tick", change.tick)
          .add(change.group + ".fuse", change.fuse)
          .add(change.group + ".power", change.power)
          .add(change.group + ".release", change.release);
    }
    all.put(mode.name, object.text());
  }
  return all.text(true);
}

std::string text_of(const Physics& physics) {
  const Physics usual;
  Object object;
  for (const scene_keys::PhysicsKey& key : scene_keys::physics) {
    std::visit([&](auto field) { object.add_unless(key.name, physics.*field, usual.*field); },
               key.field);
  }
  return object.text();
}

std::string text_of(const Learned& learned) {
  Object observed;
  for (const ObservedDial& dial : learned.observed) {
    observed.put(dial.dial, pair_text(dial.min, dial.max));
  }
  return Object()
      .add("world", learned.world)
      .put("observed", observed.text())
      .add("replay_error", learned.replay_error)
      .add_unless("machinery", learned.machinery)
      .add("shots", learned.shots)
      .text();
}

template <typename Value>
Object& Object::add(std::string_view key, const Value& value) {
  return put(key, text_of(value));
}

/// Older releases can then open every scene that they could have written.
int lowest_format_for(const Scene& scene) {
  const Physics& physics = scene.physics;
  const bool nerf_at_zero =
      physics.zero_nerf_is_height &&
      (physics.tnt_height_nerf == 0.0 || physics.falling_block_height_nerf == 0.0);
  const bool later_group =
      std::ranges::any_of(scene.groups, [](const Group& one) { return one.freeze || one.push; }) ||
      std::ranges::any_of(scene.modes, [](const Mode& mode) {
        return std::ranges::any_of(mode.changes,
                                   [](const GroupChange& one) { return one.push.has_value(); });
      });
  const Physics usual;
  const bool later_setting = std::ranges::any_of(scene_keys::physics, [&](const auto& key) {
    return key.format > 1 &&
           std::visit([&](auto field) { return physics.*field != usual.*field; }, key.field);
  });
  const bool machine = scene.inputs || !scene.dials.empty() || !scene.payload.empty() ||
                       std::ranges::any_of(scene.blocks, [](const BlockFill& fill) {
                         return !fill.items.empty() || fill.output != 0;
                       });
  return later_group || later_setting || nerf_at_zero || machine ? 2 : 1;
}

/// Format 2 would read a nerf that 0 switches off as a height.
Physics physics_for(int format, Physics physics) {
  for (std::optional<double>* nerf :
       {&physics.tnt_height_nerf, &physics.falling_block_height_nerf}) {
    if (format > 1 && *nerf == 0.0 && !physics.zero_nerf_is_height) {
      nerf->reset();
    }
  }
  return physics;
}

}  // namespace

std::string write_scene(const Scene& scene) {
  const int format = lowest_format_for(scene);
  const std::string text =
      Object()
          .add("format", format)
          .add_unless("description", scene.description)
          .add("game", to_string(scene.game))
          .add_unless("server", scene.server)
          .add_unless("physics", physics_for(format, scene.physics))
          .add("ground", scene.ground)
          .add("height", scene.height)
          .add("origin", scene.origin)
          .add("facing", scene.facing)
          .add("body", scene.body)
          .add_unless("blocks", scene.blocks)
          .add("inputs", scene.inputs)
          .add_unless("dials", scene.dials)
          .add_unless("payload", scene.payload)
          .add("groups",
               scene.inputs && scene.groups.empty() ? std::nullopt : std::optional(scene.groups))
          .add_unless("modes", scene.modes)
          .add("learned", scene.learned)
          .text(true);
  // What could not be read again must not be saved.
  check_size(text.size() + 1, "the scene", limits::scene_bytes);
  return text + '\n';
}

}  // namespace tntaim
