#include <algorithm>

#include "base/encoding.hpp"
#include "io/scene/scene_keys.hpp"
#include "io/scene/scene_reader.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

bool is_disabled(const JsonView& value) {
  return value.is_text() && same_key(value.text(), "disabled");
}

Chunk read_chunk(const JsonView& value) {
  if (!value.is_list() || value.size() != 2) {
    value.fail_kind("a chunk's X and Z, as in [0, -3]");
  }
  constexpr int furthest = static_cast<int>(limits::coordinate) / 16;
  return {value.item(0).whole(-furthest, furthest), value.item(1).whole(-furthest, furthest)};
}

void read_field(const JsonView& value, bool& field) { field = value.boolean(); }
void read_field(const JsonView& value, std::string& field) { field = value.text(); }
void read_field(const JsonView& value, double& field) { field = value.number(); }
void read_field(const JsonView& value, std::optional<int>& field) { field = value.whole(); }

void read_field(const JsonView& value, std::optional<double>& field) {
  field = is_disabled(value) ? std::nullopt : std::optional(value.number());
}

void read_field(const JsonView& value, std::optional<ChunkRange>& field) {
  value.allow_keys(scene_keys::range);
  const Chunk a = read_chunk(value.at("from"));
  const Chunk b = read_chunk(value.at("to"));
  field = {{std::min(a.x, b.x), std::min(a.z, b.z)}, {std::max(a.x, b.x), std::max(a.z, b.z)}};
}

const scene_keys::PhysicsKey& find_key(std::string_view typed, const JsonView& value) {
  // Paper puts its settings in groups: "fixes.", "environment.".
  std::string_view name = typed.substr(typed.rfind('.') + 1);
  if (same_key(name, "tnt-entity-height-nerf")) {
    name = "tnt_height_nerf";
  }
  std::vector<std::string> names;
  for (const scene_keys::PhysicsKey& key : scene_keys::physics) {
    if (same_key(key.name, name)) {
      return key;
    }
    names.emplace_back(key.name);
  }
  value.fail_unknown_key(typed, nearest_word(name, names));
}

}  // namespace

Physics read_physics(const JsonView& object, Physics physics) {
  std::vector<std::string_view> seen;
  for (const auto& member : object.members()) {
    const JsonView& value = member.second;
    const scene_keys::PhysicsKey& key = find_key(member.first, value);
    if (std::ranges::find(seen, key.name) != seen.end()) {
      object.fail_repeated_key(key.name);
    }
    seen.push_back(key.name);
    if (!value.is_null()) {
      std::visit([&](auto field) { read_field(value, physics.*field); }, key.field);
    }
  }
  return physics;
}

Physics with_physics_setting(Physics physics, std::string_view assignment) {
  const std::string text = ascii_folded(assignment);
  const std::size_t sign = text.find_first_of("=:");
  if (sign == std::string::npos) {
    refuse("bad_physics_setting",
           "\"{text}\" has no value. Write it as in falling_block_parity=true.",
           {{"text", excerpt(text)}});
  }
  const std::string_view key = trimmed(std::string_view(text).substr(0, sign));
  const std::string value(trimmed(std::string_view(text).substr(sign + 1)));
  const JsonDocument setting('{' + json_string(key) + ':' +
                             (value.starts_with('{') ? value : json_string(value)) + '}');
  // A height nerf of 0 means what it does on the server, as in format 2.
  const Physics alone = read_physics(setting.root());
  physics.zero_nerf_is_height = physics.zero_nerf_is_height || alone.tnt_height_nerf == 0.0 ||
                                alone.falling_block_height_nerf == 0.0;
  return read_physics(setting.root(), std::move(physics));
}

}  // namespace tntaim
