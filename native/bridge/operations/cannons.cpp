/// Operations on a cannon alone, and the JSON that other operations share with them.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "bridge/dots.hpp"
#include "bridge/operations/operations.hpp"
#include "cannon/edits.hpp"
#include "cannon/machine_edits.hpp"
#include "io/report/bearing.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/import.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::bridge {
namespace {

/// The command line's list, with values to complete: up to 64, evenly chosen.
Json dials_with_choices(const Cannon& cannon) {
  constexpr int most_choices = 64;
  Json list = dials_json(cannon);
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Dial& dial = cannon.dials()[i];
    const int count = dial.kind == DialKind::mode ? 0 : std::min(dial.size(), most_choices);
    for (std::int64_t choice = 0; choice < count; ++choice) {
      const auto index = static_cast<int>(choice * (dial.size() - 1) / std::max(count - 1, 1));
      list[i]["choices"].push_back(dial.value(index));
    }
  }
  return list;
}

Json group_json(const Group& group, bool learned) {
  Json object;
  object["name"] = group.name;
  object["entity"] = name_of(group.entity);
  object["payload"] = group.payload;
  object["count"] = group.count.value;
  object["tick"] = group.tick.value;
  object["position"] = json_of(group.positions.empty() ? Vec3{} : group.positions.front());
  object["positions"] = list_of(learned ? std::span(group.positions) : std::span<const Vec3>(),
                                [](Vec3 point) { return json_of(point); });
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

Json opened(Job& job, Scene scene) {
  job.open(std::move(scene));
  return cannon_json(job);
}

ImportOptions import_options(const JsonView& arguments) {
  const Scene stage = decode_world(arguments.at("world")).stage;
  ImportOptions options{stage.game, stage.server};
  // In a server's world, blocks outside the body would be dropped as scenery.
  options.body = true;
  options.wall = 0;
  const JsonView choices = arguments.at("choices");
  constexpr std::array<std::string_view, 3> keys{"cannon", "tick_unit", "pearl_at"};
  choices.allow_keys(keys);
  if (const std::optional<JsonView> typed = choices.find("pearl_at")) {
    PlaceOptions reading;
    if (const std::optional<JsonView> feet = arguments.find("feet")) {
      reading.relative_to = feet->point();
    }
    const Vec3 point = read_place(typed->text(), reading).point;
    options.pearl_at = {point.x, point.z};
  }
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

Json setting_json(const Cannon& cannon, const Setting& setting) {
  Json object;
  object["settings"] = settings_json(cannon, setting);
  object["controls"] = controls_json(cannon, setting);
  object["tnt"] = cannon.tnt_used(setting);
  return object;
}

Json cannon_json(Job& job) {
  const Cannon& cannon = job.saved_cannon();
  const Scene& scene = cannon.scene();
  const Setting defaults = cannon.default_setting();
  Json object;
  object["handle"] = job.handle();
  object["scene"] = write_scene(scene);
  object["description"] = scene.description;
  object["dials"] = dials_with_choices(cannon);
  object["groups"] = list_of(cannon.groups(defaults), [&](const Group& group) {
    return group_json(group, scene.learned.has_value());
  });
  object["defaults"] = setting_json(cannon, defaults);
  object["outline"] = job.add_dots(scene.body ? outline_of(*scene.body) : std::vector<Vec3>{});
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
  object["machine"] = scene.inputs.has_value();
  if (!scene.payload.empty() || std::ranges::any_of(scene.groups, &Group::payload)) {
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

Json list_examples(Job& /*job*/) {
  Json object;
  for (const Example& example : examples()) {
    object["scenes"][example.name] = example.text;
  }
  return object;
}

Json open_cannon(Job& job) { return cannon_json(job); }

Json import_file(Job& job) {
  Imported imported = import_cannon(job.request().payload, import_options(job.arguments()));
  Json object;
  object["cannon"] = opened(job, std::move(imported.scene));
  object["format"] = to_string(imported.format);
  object["warnings"] = json_of(imported.warnings);
  if (imported.target) {
    object["target"]["point"] = json_of(imported.target->point);
    object["target"]["any_height"] = imported.target->any_height;
  }
  return object;
}

void stand_before(Job& job, Vec3 toward) {
  const Scene& scene = job.saved_cannon().scene();
  const Placement placement = placement_before(scene, job.arguments().at("feet").point(), toward);
  if (scene.learned || scene.origin != placement.origin || scene.facing != placement.facing) {
    job.open(moved(scene, placement));
  }
}

Json place_cannon(Job& job) {
  if (const std::optional<JsonView> given = job.arguments().find("placement")) {
    const Placement placement{given->at("origin").cell(), given->at("facing").parsed(parse_facing),
                              given->at("mirror").boolean()};
    return opened(job, moved(job.saved_cannon().scene(), placement));
  }
  stand_before(job, job.arguments().at("toward").point());
  return cannon_json(job);
}

Json add_to_dial(Job& job) {
  return opened(job, with_cell_added(job.saved_cannon(), job.arguments().at("dial").text(),
                                     job.arguments().at("cell").cell()));
}

Json remove_from_dial(Job& job) {
  const std::optional<JsonView> cell = job.arguments().find("cell");
  return opened(job,
                with_cell_removed(job.saved_cannon().scene(), job.arguments().at("dial").text(),
                                  cell ? std::optional(cell->cell()) : std::nullopt));
}

Json check_setting(Job& job) {
  const Cannon cannon = job.cannon();
  return setting_json(cannon, setting_of(job, cannon));
}

Json rename_group(Job& job) {
  return opened(job,
                with_group_renamed(job.saved_cannon().scene(), job.arguments().at("group").text(),
                                   job.arguments().at("name").text()));
}

Json change_range(Job& job) {
  const JsonView arguments = job.arguments();
  return opened(job, with_range(job.saved_cannon().scene(), arguments.at("dial").text(),
                                arguments.at("min").whole(), arguments.at("max").whole(),
                                arguments.at("step").whole()));
}

Json change_switches(Job& job) {
  const JsonView list = job.arguments().at("switches");
  std::vector<int> switches;
  for (std::size_t i = 0; i < list.size(); ++i) {
    switches.push_back(list.item(i).whole(1, limits::pinned_count));
  }
  return opened(job, with_switches(job.saved_cannon().scene(), job.arguments().at("dial").text(),
                                   std::move(switches)));
}

Json plan_shot(Job& job) {
  const Cannon cannon = job.cannon();
  return spawns_json(planned_shot(cannon, setting_of(job, cannon), seed_of(job)));
}

Json plan_shot_in_world(Job& job) {
  const Firing firing = run_cannon(job, [&](const Cannon& cannon) {
    return plan_firing(cannon, job.terrain().world(), setting_of(job, cannon), seed_of(job),
                       job.control());
  });
  Json object;
  object["spawns"] = spawns_json(firing.spawns);
  object["payload_only"] = firing.payload_only;
  object["held"] = firing.held;
  return object;
}

Json draw_kick(Job& job) {
  return json_of(priming_velocity(job.arguments().at("draw").number(0, 1)));
}

}  // namespace tntaim::bridge
