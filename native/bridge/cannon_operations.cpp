/// Operations on a cannon alone, and the JSON that other operations share with them.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/encoding.hpp"
#include "bridge/dots.hpp"
#include "bridge/operations.hpp"
#include "cannon/edits.hpp"
#include "io/report/bearing.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::service {
namespace {

std::string_view name_of(DialKind kind) {
  constexpr std::array<std::string_view, 3> names{"count", "tick", "mode"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string value_text(const Cannon& cannon, const Dial& dial, int value) {
  return dial.kind == DialKind::mode ? cannon.scene().modes.at(static_cast<std::size_t>(value)).name
                                     : std::to_string(value);
}

Json value_json(const Cannon& cannon, const Dial& dial, int value) {
  Json object;
  object["dial"] = dial.name;
  object["kind"] = name_of(dial.kind);
  object["value"] = value;
  object["text"] = value_text(cannon, dial, value);
  object["switches"] = dial.switches_for(value);
  object["bits"] = "";
  if (dial.kind == DialKind::mode) {
    object["bits"] = cannon.scene().modes.at(static_cast<std::size_t>(value)).bits;
  } else if (dial.kind == DialKind::tick) {
    const Repeaters repeaters = repeaters_for(value);
    Json& row = object["repeaters"];
    row["on_four"] = repeaters.on_four;
    row["last"] = repeaters.last;
    row["odd_tick"] = repeaters.odd_tick;
  }
  return object;
}

Json dial_json(const Cannon& cannon, const Dial& dial) {
  constexpr int most_choices = 64;
  const int size = dial.size();
  const int count = dial.kind == DialKind::mode ? size : std::min(size, most_choices);
  Json object;
  object["name"] = dial.name;
  object["kind"] = name_of(dial.kind);
  object["min"] = dial.range.min;
  object["max"] = dial.range.max;
  object["step"] = dial.range.step;
  object["switches"] = dial.range.switches;
  object["size"] = size;
  object["choices"] = Json::array();
  for (std::int64_t choice = 0; choice < count; ++choice) {
    const auto index = static_cast<int>(choice * (size - 1) / std::max(count - 1, 1));
    object["choices"].push_back(value_text(cannon, dial, dial.value(index)));
  }
  return object;
}

Json group_json(const Group& group) {
  Json object;
  object["name"] = group.name;
  object["entity"] = name_of(group.entity);
  object["payload"] = group.payload;
  object["count"] = group.count.value;
  object["tick"] = group.tick.value;
  object["position"] = json_of(group.positions.at(0));
  return object;
}

Json learned_json(const Learned& learned) {
  Json object;
  object["world"] = learned.world;
  object["replay_error"] = learned.replay_error;
  object["machinery"] = learned.machinery;
  object["shots"] = learned.shots;
  return object;
}

Json described(Task& task, Scene scene) { return cannon_json(task, Cannon(std::move(scene))); }

std::uint64_t seed_of(const Task& task) {
  const JsonView seed = task.arguments.at("seed");
  if (!seed.value().is_number_integer()) {
    seed.fail_kind("a whole number");
  }
  return seed.value().get<std::uint64_t>();
}

ImportOptions import_options(const JsonView& arguments) {
  const Scene stage = decode_world(arguments.at("world")).stage;
  ImportOptions options{stage.game, stage.server};
  // In a server's world, blocks outside the body would be dropped as scenery.
  options.body = true;
  const JsonView choices = arguments.at("choices");
  constexpr std::array<std::string_view, 2> keys{"cannon", "tick_unit"};
  choices.allow_keys(keys);
  if (const std::optional<JsonView> cannon = choices.find("cannon")) {
    options.cannon = cannon->text();
  }
  if (const std::optional<JsonView> unit = choices.find("tick_unit")) {
    constexpr std::array<std::string_view, 2> units{"game", "redstone"};
    options.tick_unit = static_cast<TickUnit>(parse_choice(unit->text(), units));
  }
  return options;
}

}  // namespace

Setting Task::setting(const Cannon& cannon) const {
  Setting chosen = cannon.default_setting();
  for (const auto& [dial, value] : arguments.at("setting").members()) {
    cannon.set(chosen, dial, ascii_folded(value.text()));
  }
  return chosen;
}

Json setting_json(const Cannon& cannon, const Setting& setting) {
  Json object;
  object["tnt"] = cannon.tnt_used(setting);
  Json& values = object["values"] = Json::array();
  for (std::size_t i = 0; i < setting.size(); ++i) {
    values.push_back(value_json(cannon, cannon.dials()[i], setting[i]));
  }
  return object;
}

Json cannon_json(Task& task, const Cannon& cannon) {
  const Scene& scene = cannon.scene();
  const Setting defaults = cannon.default_setting();
  Json object;
  object["scene"] = write_scene(scene);
  object["description"] = scene.description;
  object["dials"] =
      list_of(cannon.dials(), [&](const Dial& dial) { return dial_json(cannon, dial); });
  object["groups"] = list_of(cannon.groups(defaults), group_json);
  object["defaults"] = setting_json(cannon, defaults);
  object["outline"] = task.add_dots(scene.body ? outline_of(*scene.body) : std::vector<Vec3>{});
  object["warnings"] = json_of(cannon.warnings());
  if (scene.origin) {
    object["origin"] = json_of(*scene.origin);
  }
  if (scene.facing) {
    object["facing"] = name_of(*scene.facing);
  }
  if (scene.body) {
    object["body"]["from"] = json_of(scene.body->from);
    object["body"]["to"] = json_of(scene.body->to);
  }
  if (std::ranges::any_of(scene.groups, &Group::payload)) {
    object["muzzle"] = json_of(muzzle(cannon, defaults));
  }
  if (scene.learned) {
    object["learned"] = learned_json(*scene.learned);
  }
  return object;
}

Json spawns_json(std::span<const PlannedSpawn> spawns) {
  return list_of(spawns, [](const PlannedSpawn& spawn) {
    Json object;
    object["group"] = spawn.group;
    object["entity"] = name_of(spawn.entity);
    object["tick"] = spawn.tick;
    object["position"] = json_of(spawn.position);
    object["velocity"] = json_of(spawn.velocity);
    object["fuse"] = spawn.fuse;
    object["power"] = spawn.power;
    if (spawn.entity == EntityKind::sand) {
      object["block"] = spawn.block;
    }
    if (spawn.remove_after) {
      object["remove_after"] = *spawn.remove_after;
    }
    return object;
  });
}

Json list_examples(Task& /*task*/) {
  Json object = Json::object();
  for (const Example& example : examples()) {
    object[example.name] = example.text;
  }
  return object;
}

Json describe_cannon(Task& task) { return cannon_json(task, task.cannon()); }

Json import_file(Task& task) {
  Imported imported = import_cannon(task.request.payload, import_options(task.arguments));
  Json object;
  object["cannon"] = described(task, std::move(imported.scene));
  object["format"] = to_string(imported.format);
  object["warnings"] = json_of(imported.warnings);
  if (imported.target) {
    object["target"]["point"] = json_of(imported.target->point);
    object["target"]["any_height"] = imported.target->any_height;
  }
  return object;
}

Json place_cannon(Task& task) {
  const Cannon cannon = task.cannon();
  const JsonView& arguments = task.arguments;
  const std::optional<JsonView> given = arguments.find("placement");
  const Placement placement =
      given ? Placement{given->at("origin").cell(), given->at("facing").parsed(parse_facing),
                        given->at("mirror").boolean()}
            : placement_before(cannon.scene(), arguments.at("feet").point(),
                               arguments.at("toward").point());
  return described(task, moved(cannon.scene(), placement));
}

Json check_setting(Task& task) {
  const Cannon cannon = task.cannon();
  return setting_json(cannon, task.setting(cannon));
}

Json rename_group(Task& task) {
  return described(task,
                   with_group_renamed(task.cannon().scene(), task.arguments.at("group").text(),
                                      task.arguments.at("name").text()));
}

Json change_range(Task& task) {
  const JsonView& arguments = task.arguments;
  return described(task, with_range(task.cannon().scene(), arguments.at("dial").text(),
                                    arguments.at("min").whole(), arguments.at("max").whole(),
                                    arguments.at("step").whole()));
}

Json change_switches(Task& task) {
  const JsonView list = task.arguments.at("switches");
  std::vector<int> switches;
  for (std::size_t i = 0; i < list.size(); ++i) {
    switches.push_back(list.item(i).whole(1, limits::pinned_count));
  }
  return described(task, with_switches(task.cannon().scene(), task.arguments.at("dial").text(),
                                       std::move(switches)));
}

Json plan_shot(Task& task) {
  const Cannon cannon = task.cannon();
  return spawns_json(planned_shot(cannon, task.setting(cannon), seed_of(task)));
}

Json plan_shot_in_world(Task& task) {
  const Cannon cannon = task.cannon();
  const Firing firing =
      plan_firing(cannon, task.site.terrain(), task.setting(cannon), seed_of(task), task.control);
  need(firing.missing, cannon);
  Json object;
  object["spawns"] = spawns_json(firing.spawns);
  object["payload_only"] = firing.payload_only;
  object["held"] = firing.held;
  return object;
}

Json draw_kick(Task& task) {
  return json_of(priming_velocity(task.arguments.at("draw").number(0, 1)));
}

}  // namespace tntaim::service
