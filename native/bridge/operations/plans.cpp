/// What a builder needs in a server's world: where to stand a cannon, its blocks, and their check.
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <string>

#include "bridge/operations/operations.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/export.hpp"
#include "tntaim/plan.hpp"
#include "tntaim/site.hpp"

namespace tntaim::bridge {
namespace {

void check_count(std::size_t blocks) {
  constexpr std::size_t most = 20'000;
  if (blocks > most) {
    refuse("too_large_to_guide",
           "This takes more than {limit} blocks to place or clear. Export it with the command "
           "line, and paste the schematic.",
           {{"limit", std::to_string(most)}});
  }
}

Plan plan_of(Job& job) {
  const Cannon cannon = job.cannon();
  return plan(with_setting(cannon, setting_of(job, cannon)));
}

Json block_json(const PlannedBlock& block) {
  return {{"cell", json_of(block.cell)},
          {"state", block.block->state},
          {"item", block.item},
          {"contents", list_of(block.contents, [](const ItemStack& stack) {
             return Json{{"item", stack.item}, {"count", stack.count}};
           })}};
}

/// An unloaded column would pass for air.
void require_loaded(const CellRange& cells, const World& world) {
  const Chunk last = chunk_of(cells.to);
  for (int x = chunk_of(cells.from).x; x <= last.x; ++x) {
    for (int z = chunk_of(cells.from).z; z <= last.z; ++z) {
      const Column* column = world.column({x, z});
      if (column == nullptr || column->status == ColumnStatus::unloaded) {
        refuse("site_not_loaded", "Some of the cannon's chunks are not loaded. Go nearer to it.");
      }
    }
  }
}

}  // namespace

Json list_sites(Job& job) {
  SiteOptions options{.target = target_of(job),
                      .top = job.arguments().at("top").whole(1, 10),
                      .tolerance = tolerance_of(job),
                      .ticks = ticks_of(job),
                      .intact = intact_of(job)};
  if (const std::optional<JsonView> from = job.arguments().find("from")) {
    options.close_to = from->point();
  }
  const Vec3 around = options.close_to.value_or(options.target.point);
  if (job.has_terrain()) {
    options.terrain = SiteTerrain{job.terrain().world(), [&](const std::vector<Chunk>& missing) {
                                    job.terrain().load(missing, around);
                                    return job.terrain().world();
                                  }};
  }
  // The ground tells which of its layers is sunk in.
  Scene scene = job.cannon().scene();
  scene.ground = job.saved_cannon().scene().ground;
  const SiteResult result = site(scene, options, job.control());
  Json object;
  object["sites"] = list_of(result.sites, [](const Site& one) {
    return Json{{"origin", json_of(one.placement.origin)},
                {"facing", name_of(one.placement.facing)},
                {"settings", settings_json(one.cannon, one.solution.setting)},
                {"hit_chance", one.solution.scatter.value().hit_chance},
                {"tnt", one.solution.tnt},
                {"gap", one.gap}};
  });
  object["reason"] = result.reason ? json_of(*result.reason) : Json();
  return object;
}

Json list_plan(Job& job) {
  const Plan planned = plan_of(job);
  Json object;
  object["bounds"]["from"] = json_of(planned.bounds.from);
  object["bounds"]["to"] = json_of(planned.bounds.to);
  Json blocks = Json::array();
  for (const Layer& layer : planned.layers) {
    check_count(blocks.size() + layer.blocks.size());
    for (const PlannedBlock& block : layer.blocks) {
      blocks.push_back(block_json(block));
    }
  }
  object["blocks"] = std::move(blocks);
  object["materials"] = list_of(planned.materials, [](const Material& material) {
    return Json{
        {"item", material.item}, {"count", material.count}, {"stack", stack_size(material.item)}};
  });
  const auto& inputs = job.saved_cannon().scene().inputs;
  if (inputs && !inputs->empty()) {
    object["input"] = json_of(inputs->front().press);
  }
  object["warnings"] = json_of(planned.warnings);
  return object;
}

Json export_plan(Job& job) {
  const std::string name = job.arguments().at("name").text();
  const ExportFormat format = export_format_of(name);
  const Exported file = export_schematic(plan_of(job), format, name.substr(0, name.rfind('.')));
  const std::vector<unsigned char> bytes(file.bytes.begin(), file.bytes.end());
  return {{"hex", fmt::format("{:02x}", fmt::join(bytes, ""))},
          {"corner", json_of(file.corner)},
          {"warnings", json_of(file.warnings)}};
}

Json list_mistakes(Job& job) {
  const Plan planned = plan_of(job);
  load_ranges({&planned.bounds, 1}, corner_of(planned.bounds.from), job.terrain());
  require_loaded(planned.bounds, job.terrain().world());
  const std::vector<Mistake> found = mistakes(planned, job.terrain().world());
  check_count(found.size());
  return list_of(found, [](const Mistake& mistake) {
    return Json{{"kind", to_string(mistake.kind)},
                {"cell", json_of(mistake.cell)},
                {"wanted", mistake.wanted},
                {"property", mistake.property}};
  });
}

}  // namespace tntaim::bridge
