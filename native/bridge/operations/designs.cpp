/// The operation that draws up a cannon for a target.
#include <cmath>
#include <nlohmann/json.hpp>

#include "bridge/operations/operations.hpp"
#include "io/report/building/plan_report.hpp"
#include "io/report/results_json.hpp"
#include "tntaim/design.hpp"
#include "tntaim/plan.hpp"

namespace tntaim::bridge {
namespace {

/// The server's; or without one, flat ground under the builder or else the target.
Scene surroundings_of(const Job& job, const DesignOptions& options) {
  Scene scene;
  if (job.has_terrain()) {
    scene = job.snapshot().host().stage;
    scene.physics = job.snapshot().host().machine_physics;
  } else {
    if (const std::optional<JsonView> game = job.arguments().find("game")) {
      scene.game = game->parsed(parse_game_version);
    }
    scene.ground = std::floor(options.from.value_or(options.target).y);
  }
  return with_physics(job, scene).value_or(scene);
}

DesignOptions design_options(const Job& job) {
  DesignOptions options{.target = target_of(job).point, .tolerance = tolerance_of(job)};
  if (const std::optional<JsonView> from = job.arguments().find("from")) {
    options.from = from->point();
  }
  if (const std::optional<JsonView> criteria = job.arguments().find("criteria")) {
    options.max_tnt = max_tnt_in(*criteria);
  }
  if (job.has_terrain()) {
    options.simulation_distance.reset();
  }
  return options;
}

Json found_json(Job& job, const Design& found) {
  job.open(found.scene);
  Json object;
  object["cannon"] = cannon_json(job);
  object["corner"] = json_of(found.corner);
  object["button"] = json_of(found.scene.inputs.value().at(0).press);
  object["end"] = json_of(found.end);
  object["miss"] = found.miss;
  object["scatter"] = {{"hit_chance", found.scatter.hit_chance},
                       {"radius50", found.scatter.radius50},
                       {"radius95", found.scatter.radius95}};
  object["tnt"] = found.tnt;
  object["materials"] = json_of(materials(found.scene));
  object["nearby"] = list_of(found.nearby, [&](const NearbyShot& shot) {
    return Json{{"settings", settings_json(job.saved_cannon(), shot.setting)},
                {"end", json_of(shot.end)}};
  });
  object["entities"] = arcs_json(job, run_shot(job, found.setting, ticks_of(job)).entities);
  return object;
}

}  // namespace

Json design_cannon(Job& job) {
  const DesignOptions options = design_options(job);
  const Scene surroundings = surroundings_of(job, options);
  const Design found = job.terrain().run(options.from.value_or(options.target), [&] {
    return design(surroundings, job.terrain().world(), options, job.control());
  });
  Json object;
  object["found"] = found.reachable ? found_json(job, found) : Json();
  object["reason"] = found.reason ? json_of(*found.reason) : Json();
  object["warnings"] = json_of(found.warnings);
  return object;
}

}  // namespace tntaim::bridge
