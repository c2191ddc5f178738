/// Operations that run a cannon in a site.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "bridge/dots.hpp"
#include "bridge/operations.hpp"
#include "io/report/results_json.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::service {
namespace {

/// These keep one answer to a few megabytes.
constexpr int most_dots = 100'000;
constexpr int most_solutions = 1'000;
constexpr int most_shots = 100'000;
constexpr std::int64_t most_rows = 10'000;
constexpr std::size_t most_broken_blocks = 50'000;

double tolerance_of(const Task& task) {
  return task.arguments.at("tolerance").number(0, limits::coordinate);
}

int shots_of(const Task& task) { return task.arguments.at("shots").whole(1, most_shots); }

Json scatter_json(const Scatter& scatter) {
  return Json::array({scatter.hit_chance, scatter.radius50, scatter.radius95});
}

Json answer_with(bool modified, std::span<const Diagnostic> warnings) {
  Json object;
  object["modified"] = modified;
  object["warnings"] = json_of(warnings);
  return object;
}

Prediction run_shot(const Task& task, const Cannon& cannon, const Setting& setting, int ticks) {
  PredictOptions options;
  options.ticks = ticks;
  options.intact = task.intact();
  const bool has_payload = std::ranges::any_of(cannon.scene().groups, &Group::payload);
  options.paths = has_payload ? Paths::payloads : Paths::all;
  Prediction prediction = predict(cannon, setting, options, task.control);
  need(prediction.missing, cannon);
  return prediction;
}

SolveReport solved(const Task& task) {
  SolveReport report{task.cannon(), {}, {}};
  SolveOptions& options = report.options;
  options.target = task.target();
  options.top = task.arguments.at("top").whole(1, most_solutions);
  options.tolerance = tolerance_of(task);
  options.ticks = task.ticks();
  options.intact = task.intact();
  options.allow_damage = task.arguments.at("allow_damage").boolean();
  options.robust = task.arguments.at("robust").boolean();
  options.shots = shots_of(task);
  options.cache = task.cache;
  report.result = solve(report.cannon, options, task.control);
  need(report.result.missing, report.cannon);
  if (!report.result.solutions.empty()) {
    const Solution& best = report.result.solutions.front();
    // A pearl is aimed for one tick of its flight, and its arc ends there.
    const int ticks = best.end.event == Event::running ? best.end.tick : options.ticks;
    report.best = run_shot(task, report.cannon, best.setting, ticks);
  }
  return report;
}

Json solution_json(const Cannon& cannon, const Solution& solution) {
  Json object;
  object["setting"] = setting_json(cannon, solution.setting);
  object["miss"] = solution.miss;
  object["end"] = json_of(solution.end);
  object["offset"] = json_of(solution.offset);
  Json& gunner = object["gunner"];
  gunner["beyond"] = solution.gunner.beyond;
  gunner["right"] = solution.gunner.right;
  gunner["above"] = solution.gunner.above;
  object["self_damage"] = solution.self_damage;
  if (solution.scatter) {
    object["scatter"] = scatter_json(*solution.scatter);
  }
  return object;
}

TableOptions table_options(const Task& task, const Cannon& cannon) {
  const Setting typed = task.setting(cannon);
  const JsonView held = task.arguments.at("setting");
  TableOptions options;
  options.ticks = task.ticks();
  options.intact = task.intact();
  std::int64_t rows = 1;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    const Dial& dial = cannon.dials()[i];
    options.held.push_back(held.find(dial.name) ? std::optional(typed[i]) : std::nullopt);
    rows *= options.held.back() ? 1 : dial.size();
    if (rows > most_rows) {
      refuse("table_too_large",
             "The table would have more than {limit} rows. Hold a dial at one value.",
             {{"limit", std::to_string(most_rows)}});
    }
  }
  return options;
}

}  // namespace

int Task::ticks() const { return arguments.at("ticks").whole(1, limits::ticks); }

bool Task::intact() const {
  const std::optional<JsonView> flag = arguments.find("intact");
  return flag && flag->boolean();
}

Target Task::target() const {
  const JsonView object = arguments.at("target");
  return {object.at("point").point(), object.at("any_height").boolean()};
}

Json Task::add_dots(std::span<const Vec3> points) {
  Json place = Json::array({dots.size(), points.size()});
  for (const Vec3 point : points) {
    dots.insert(dots.end(), {point.x, point.y, point.z});
  }
  return place;
}

Json Task::add_arcs(std::span<const Track> tracks) {
  constexpr double closest = 0.01;
  const std::vector<DottedArc> arcs =
      dotted_arcs(tracks, arguments.at("dot_spacing").number(closest),
                  static_cast<std::size_t>(arguments.at("max_dots").whole(0, most_dots)));
  Json list = Json::array();
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const Track& track = tracks[i];
    Json& object = list.emplace_back();
    object["group"] = track.group;
    object["index"] = track.index;
    object["entity"] = name_of(track.entity);
    object["start"] =
        json_of(track.path.empty() ? track.end.position : track.path.front().position);
    object["end"] = json_of(track.end);
    object["dots"] = add_dots(arcs[i].dots);
    object["checked_dots"] = arcs[i].checked;
    if (track.unchecked_from) {
      object["unchecked_from"] = *track.unchecked_from;
    }
  }
  return list;
}

void need(const std::vector<Chunk>& missing, Vec3 around) {
  if (!missing.empty()) {
    throw ColumnsNeeded(missing, around);
  }
}

void need(const std::vector<Chunk>& missing, const Cannon& cannon) {
  const std::vector<Group>& groups = cannon.scene().groups;
  const bool placed = !groups.empty() && !groups.front().positions.empty();
  need(missing, placed ? groups.front().positions.front() : Vec3{});
}

Json broken_json(std::span<const BrokenBlock> blocks) {
  if (blocks.size() > most_broken_blocks) {
    refuse("too_many_blocks", "More than {limit} blocks may break. Try a smaller shot.",
           {{"limit", std::to_string(most_broken_blocks)}});
  }
  return list_of(blocks, [](const BrokenBlock& block) { return json_of(block); });
}

Json predict_shot(Task& task) {
  const Cannon cannon = task.cannon();
  const Setting setting = task.setting(cannon);
  const Prediction prediction = run_shot(task, cannon, setting, task.ticks());
  Json object = answer_with(prediction.modified, prediction.warnings);
  object["setting"] = setting_json(cannon, setting);
  object["arcs"] = task.add_arcs(prediction.entities);
  object["arrivals"] = list_of(prediction.arrivals, [](const Arrival& arrival) {
    return Json{{"group", arrival.group}, {"count", arrival.count}, {"end", json_of(arrival.end)}};
  });
  object["stacks"] = list_of(prediction.stacks, [](const SandStack& stack) {
    return Json{{"x", stack.x}, {"z", stack.z}, {"bottom", stack.bottom}, {"height", stack.height}};
  });
  object["broken"] = broken_json(prediction.broken);
  object["self_damage"] = prediction.self_damage;
  return object;
}

Json solve_target(Task& task) {
  const SolveReport report = solved(task);
  const SolveResult& result = report.result;
  Json object = answer_with(result.modified, result.warnings);
  object["reachable"] = result.reachable;
  if (result.reason) {
    object["reason"] = json_of(*result.reason);
  }
  object["solutions"] = list_of(
      result.solutions, [&](const Solution& one) { return solution_json(report.cannon, one); });
  object["arcs"] = report.best ? task.add_arcs(report.best->entities) : Json::array();
  return object;
}

Json draw_solution(Task& task) {
  std::ostringstream svg;
  write_svg(svg, solved(task));
  return svg.str();
}

Json spread_shots(Task& task) {
  const Cannon cannon = task.cannon();
  const Setting setting = task.setting(cannon);
  SpreadOptions options;
  if (task.arguments.find("target")) {
    options.target = task.target();
  }
  options.radius = tolerance_of(task);
  options.shots = shots_of(task);
  options.ticks = task.ticks();
  options.intact = task.intact();
  const Prediction nominal = run_shot(task, cannon, setting, options.ticks);
  const Spread result = spread(cannon, setting, options, task.control);
  need(result.missing, cannon);
  std::vector<Vec3> ends;
  for (const End& end : result.ends) {
    ends.push_back(end.position);
  }
  Json object = answer_with(result.modified, result.warnings);
  object["setting"] = setting_json(cannon, setting);
  object["nominal"] = json_of(result.nominal);
  object["centre"] = json_of(result.centre.point);
  object["scatter"] = scatter_json(result.scatter);
  object["ends"] = task.add_dots(ends);
  object["arcs"] = task.add_arcs(nominal.entities);
  return object;
}

Json single_blast(Task& task) {
  const Vec3 feet = task.arguments.at("feet").point();
  const auto power = static_cast<float>(task.arguments.at("power").number(0, limits::blast_power));
  const Cannon stage(task.site.host().stage, task.site.terrain());
  const BlastReport report =
      blast_at(stage, feet + Vec3{0, stage.rules().blast_centre_lift, 0}, power);
  need(report.missing, feet);
  Json object = answer_with(stage.rules().modified, report.warnings);
  object["broken"] = broken_json(report.broken);
  return object;
}

Json tabulate_ranges(Task& task) {
  const Cannon cannon = task.cannon();
  const RangeTable table = range_table(cannon, table_options(task, cannon), task.control);
  need(table.missing, cannon);
  Json object = answer_with(table.modified, table.warnings);
  object["rows"] = list_of(table.rows, [&](const TableRow& row) {
    Json line;
    line["setting"] = setting_json(cannon, row.setting);
    line["end"] = json_of(row.end);
    line["range"] = row.range;
    line["yaw"] = row.yaw;
    line["self_damage"] = row.self_damage;
    return line;
  });
  return object;
}

}  // namespace tntaim::service
