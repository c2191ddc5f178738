#include "io/report/building/design_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/text.hpp"
#include "io/report/building/plan_report.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"
#include "io/report/wording.hpp"

namespace tntaim {
namespace {

void write_nearby(std::ostream& out, const Design& design, Vec3 target) {
  std::vector<TextColumn> columns;
  for (const MachineDial& dial : design.scene.dials) {
    columns.push_back({dial.name});
  }
  columns.insert(columns.end(), {{"bursts at", Align::left}, {"from the target"}});
  out << "\nWith TNT in more or fewer dispensers, it also reaches:\n";
  write_table(out, columns, design.nearby.size(), [&](std::size_t index) {
    const NearbyShot& shot = design.nearby[index];
    TextRow row;
    for (const int value : shot.setting) {
      row.push_back(std::to_string(value));
    }
    const Vec3 off = shot.end.position - target;
    row.insert(row.end(), {point_text(shot.end.position), length_text(std::sqrt(dot(off, off)))});
    return row;
  });
}

}  // namespace

Json json_of(const Design& design) {
  Json answer = answer_json(design.scene.physics.modified(), design.warnings);
  answer["reachable"] = design.reachable;
  answer["reason"] = design.reason ? json_of(*design.reason) : Json();
  if (!design.reachable) {
    for (const char* key : {"scene", "corner", "miss", "hit_chance", "radius95", "tnt"}) {
      answer[key] = nullptr;
    }
    answer["materials"] = Json::array();
    return answer;
  }
  const Cannon cannon(design.scene);
  answer["scene"] = Json::parse(write_scene(design.scene));
  answer["corner"] = json_of(design.corner);
  answer["miss"] = design.miss;
  answer["hit_chance"] = design.scatter.hit_chance;
  answer["radius95"] = design.scatter.radius95;
  answer["tnt"] = design.tnt;
  answer["materials"] = json_of(std::span<const Material>(materials(design.scene)));
  answer["settings"] = settings_json(cannon, design.setting);
  answer["end"] = json_of(design.end);
  answer["nearby"] = Json::array();
  for (const NearbyShot& shot : design.nearby) {
    answer["nearby"].push_back(
        {{"settings", settings_json(cannon, shot.setting)}, {"end", json_of(shot.end)}});
  }
  return answer;
}

void write_json(std::ostream& out, const Design& design) {
  out << json_text(json_of(design)) << '\n';
}

void write_text(std::ostream& out, const Design& design, const DesignOptions& options) {
  if (!design.reachable) {
    out << "Out of reach. " << design.reason->message << '\n';
    return;
  }
  const Scene& scene = design.scene;
  std::vector<std::string> loads;
  for (std::size_t dial = 0; dial < scene.dials.size(); ++dial) {
    loads.push_back(scene.dials[dial].name + " = " + std::to_string(design.setting[dial]));
  }
  out << "A cannon of " << counted(scene.blocks.size(), "blocks") << " for " << game_text(scene)
      << ", from " << cell_text(scene.body->from) << " to " << cell_text(scene.body->to) << ".\n"
      << "Dispensers with TNT: " << joined(loads) << ", and the payload's; " << design.tnt
      << " TNT a shot.\n"
      << "It " << end_text(design.end) << ", " << length_text(design.miss)
      << " blocks from the target.\nScatter: " << scatter_text(design.scatter, options.tolerance)
      << ".\n"
      << "Press the button at " << cell_text(scene.inputs->front().press)
      << ", and step back: the charges burst 4 seconds later.\n\n";
  write_materials(out, materials(scene));
  if (!design.nearby.empty()) {
    write_nearby(out, design, options.target);
  }
  if (scene.physics.modified()) {
    out << modified_notice << '\n';
  }
}

}  // namespace tntaim
