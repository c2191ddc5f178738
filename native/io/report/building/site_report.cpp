#include "io/report/building/site_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "base/encoding.hpp"
#include "design/site/candidates.hpp"
#include "io/plot/plot.hpp"
#include "io/report/csv.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"
#include "io/report/wording.hpp"
#include "io/scene/typed.hpp"

namespace tntaim {
namespace {

/// "charge.count=16 shot.tick=40", with `before` in front of each.
std::string assignments(const Site& site, std::string_view before = {}) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < site.solution.setting.size(); ++i) {
    const Dial& dial = site.cannon.dials()[i];
    words.push_back(fmt::format("{}{}={}", before, printable(dial.name),
                                value_text(site.cannon, dial, site.solution.setting[i])));
  }
  return joined(words, " ");
}

void write_best(std::ostream& out, const Site& best, const SiteOptions& options) {
  const std::string origin = cell_text(best.placement.origin);
  const std::string_view facing = name_of(best.placement.facing);
  out << "Stand it with its origin at " << origin << ", facing " << facing;
  if (best.ground) {
    out << (options.terrain ? ", on the ground at y = " : ", on level ground at y = ")
        << exact_text(*best.ground);
  }
  out << ".\n";
  if (best.corner) {
    out << "Its lowest corner is then at " << cell_text(*best.corner) << ".\n";
  }
  if (const Scene& scene = best.cannon.scene(); without_scenery(scene).blocks != scene.blocks) {
    out << "The scene's scenery was moved with it.\n";
  }
  if (best.solution.stack) {
    out << "It stacks " << *best.solution.stack << " sand in the target's column.\n";
  }
  if (best.gap > 0) {
    out << "The ground under it is up to " << counted(best.gap, "blocks")
        << " lower: fill it up.\n";
  }
  out << "Setting: " << setting_text(best.cannon, best.solution.setting, best.solution.tnt) << ".\n"
      << "It " << end_text(best.solution.end) << ": " << offset_text(best.solution.gunner) << ".\n"
      << "Scatter: " << scatter_text(*best.solution.scatter, options.tolerance) << ".\n"
      << "For plan, export or predict: --origin " << origin << " --facing " << facing
      << (best.solution.setting.empty() ? "" : " ") << assignments(best, "--set ") << "\n\n";
}

}  // namespace

void write_text(std::ostream& out, const SiteReport& report) {
  const std::vector<Site>& sites = report.result.sites;
  if (report.result.modified) {
    out << modified_notice << '\n';
  }
  if (sites.empty()) {
    out << printable(report.result.reason->message) << '\n';
    return;
  }
  write_best(out, sites.front(), report.options);
  const std::vector<TextColumn> columns{
      {"origin", Align::left}, {"facing", Align::left}, {"away"}, {"miss"}, {"hit chance"}, {"TNT"},
      {"setting", Align::left}};
  write_table(out, columns, sites.size(), [&](std::size_t i) {
    const Site& site = sites[i];
    return TextRow{cell_text(site.placement.origin),
                   std::string(name_of(site.placement.facing)),
                   site.distance ? rounded_text(*site.distance, 0) : "",
                   length_text(site.solution.miss),
                   percent_text(site.solution.scatter->hit_chance),
                   std::to_string(site.solution.tnt),
                   assignments(site)};
  });
}

void write_json(std::ostream& out, const SiteReport& report) {
  const SiteResult& result = report.result;
  Json answer = answer_json(result.modified, report.warnings);
  answer["reachable"] = !result.sites.empty();
  answer["reason"] = result.reason ? json_of(*result.reason) : Json();
  answer["sites"] = Json::array();
  for (const Site& site : result.sites) {
    Json entry{{"origin", json_of(site.placement.origin)},
               {"facing", name_of(site.placement.facing)}};
    entry.update(json_of(site.solution, site.cannon));
    entry["ground"] = site.ground ? Json(*site.ground) : Json();
    entry["corner"] = site.corner ? json_of(*site.corner) : Json();
    entry["gap"] = site.gap;
    entry["distance"] = site.distance ? Json(*site.distance) : Json();
    answer["sites"].push_back(std::move(entry));
  }
  out << json_text(answer) << '\n';
}

void write_csv(std::ostream& out, const SiteReport& report) {
  CsvWriter csv(out);
  csv.texts({"x", "y", "z", "facing", "settings", "miss", "hit_chance", "tnt", "modified"})
      .end_row();
  for (const Site& site : report.result.sites) {
    csv.point(corner_of(site.placement.origin)).text(name_of(site.placement.facing));
    csv.text(assignments(site))
        .number(site.solution.miss)
        .number(site.solution.scatter->hit_chance);
    csv.number(static_cast<double>(site.solution.tnt)).flag(report.result.modified).end_row();
  }
}

void write_svg(std::ostream& out, const SiteReport& report) {
  using plot::Mark;
  const auto from_above = [](Vec3 point) { return plot::Point{point.x, point.z}; };
  plot::Panel map{.x = {"x (blocks)"},
                  .y = {.label = "z (blocks); north is up", .reversed = true},
                  .equal_scale = true,
                  .height = 480};
  for (const Site& site : report.result.sites) {
    const plot::Point muzzle = from_above(siting::muzzle_of(site.cannon, site.solution.setting));
    map.series.push_back({"",
                          Mark::dashed,
                          {muzzle, from_above(site.solution.end.position)},
                          std::string(plot::colour::grey)});
    map.series.push_back({fmt::format("{}, facing {}: {}", cell_text(site.placement.origin),
                                      name_of(site.placement.facing),
                                      percent_text(site.solution.scatter->hit_chance)),
                          Mark::rings,
                          {muzzle}});
  }
  const std::string ink(plot::colour::ink);
  map.series.push_back(
      {"target", Mark::crosshairs, {from_above(report.options.target.point)}, ink});
  if (report.options.close_to) {
    map.series.push_back(
        {"the spot given", Mark::stars, {from_above(*report.options.close_to)}, ink});
  }
  plot::write_svg(out, {.title = "Sites for the target " + target_text(report.options.target),
                        .panels = {std::move(map)},
                        .modified = report.result.modified});
}

}  // namespace tntaim
