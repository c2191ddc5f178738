#include "io/report/results_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ostream>

#include "io/report/bearing.hpp"
#include "io/report/wording.hpp"
#include "io/scene/typed.hpp"

namespace tntaim {
namespace {

/// An answer whose one long list, its last key, is made item by item, so that printing never holds
/// all of it.
struct LongAnswer {
  Json head;
  std::string_view key;
  std::size_t size;
  std::function<Json(std::size_t)> item;
};

Json value_of(LongAnswer answer) {
  Json items = Json::array();
  for (std::size_t i = 0; i < answer.size; ++i) {
    items.push_back(answer.item(i));
  }
  answer.head[answer.key] = std::move(items);
  return std::move(answer.head);
}

/// The object without its closing brace, so that more keys can follow.
std::string left_open(const Json& object) {
  std::string text = json_text(object);
  text.pop_back();
  return text;
}

void print(std::ostream& out, const LongAnswer& answer,
           const std::function<void(std::size_t)>& print_more_keys = {}) {
  out << left_open(answer.head) << ",\"" << answer.key << "\":[";
  for (std::size_t i = 0; i < answer.size; ++i) {
    out << (i == 0 ? "\n" : ",\n") << left_open(answer.item(i));
    if (print_more_keys) {
      print_more_keys(i);
    }
    out << '}';
  }
  out << "\n]}\n";
}

void print_path(std::ostream& out, const std::vector<PathPoint>& path) {
  out << ",\"path\":[";
  std::string line;
  for (const PathPoint& point : path) {
    line.assign(&point == path.data() ? "\n" : ",\n");
    fmt::format_to(std::back_inserter(line),
                   R"({{"tick":{},"position":[{},{},{}],"velocity":[{},{},{}]}})", point.tick,
                   json_number(point.position.x), json_number(point.position.y),
                   json_number(point.position.z), json_number(point.velocity.x),
                   json_number(point.velocity.y), json_number(point.velocity.z));
    out << line;
  }
  out << ']';
}

template <typename Items, typename Convert>
Json list_json(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

void add_end(Json& object, const End& end) {
  object["event"] = to_string(end.event);
  object["tick"] = end.tick;
  object["position"] = json_of(end.position);
}

void add_bearing(Json& object, Bearing way) {
  object["r"] = way.r;
  object["theta"] = way.theta;
}

void add_scatter(Json& object, const Scatter& scatter) {
  object["hit_chance"] = scatter.hit_chance;
  object["radius50"] = scatter.radius50;
  object["radius95"] = scatter.radius95;
}

void add_setting(Json& object, const Cannon& cannon, const Setting& setting) {
  object["settings"] = settings_json(cannon, setting);
  object["controls"] = controls_json(cannon, setting);
}

Json target_json(const Target& target) {
  Json point = json_of(target.point);
  if (target.any_height) {
    point[1] = nullptr;
  }
  return point;
}

Json point_in(Dimension dimension, Json point) {
  return {{"dimension", to_string(dimension)}, {"position", std::move(point)}};
}

Json explosions_json(const std::vector<Explosion>& explosions, const Cannon& cannon) {
  return list_json(explosions, [&](const Explosion& one) { return json_of(one, cannon.scene()); });
}

LongAnswer answer_to(const PredictReport& report) {
  const Prediction& prediction = report.prediction;
  Json head = answer_json(prediction.modified, prediction.warnings);
  add_setting(head, report.cannon, report.setting);
  head["tnt"] =
      report.cannon.scene().inputs ? prediction.tnt_used : report.cannon.tnt_used(report.setting);
  head["self_damage"] = prediction.self_damage;
  head["explosions"] = explosions_json(prediction.explosions, report.cannon);
  head["arrivals"] = list_json(prediction.arrivals, [](const Arrival& arrival) {
    Json object{{"group", arrival.group}, {"count", arrival.count}};
    add_end(object, arrival.end);
    return object;
  });
  head["stacks"] = list_json(prediction.stacks, [](const SandStack& stack) {
    return Json{{"x", stack.x}, {"z", stack.z}, {"bottom", stack.bottom}, {"height", stack.height}};
  });
  if (prediction.changes) {
    head["changes"] = list_json(*prediction.changes, [](const BlockChange& change) {
      const auto [x, y, z] = change.cell;
      return Json::array({change.tick, x, y, z, change.block->state});
    });
  }
  return {std::move(head), "entities", prediction.entities.size(),
          [&](std::size_t i) { return json_of(prediction.entities[i]); }};
}

LongAnswer answer_to(const SolveReport& report) {
  const SolveResult& result = report.result;
  Json head = answer_json(result.modified, result.warnings);
  head["target"] = target_json(report.options.target);
  const std::optional<Dimensions>& dimensions = report.options.dimensions;
  if (dimensions) {
    head["dimension"] = to_string(dimensions->cannon);
    head["target_in"] = point_in(dimensions->user, target_json(typed_target(report.options)));
  }
  head["goal"] = to_string(result.goal);
  if (result.partial) {
    head["partial"] = true;
  }
  head["reachable"] = result.reachable;
  head["reason"] = result.reason ? json_of(*result.reason) : Json();
  if (report.seconds) {
    head["stats"]["seconds"] = *report.seconds;
  }
  return {std::move(head), "solutions", result.solutions.size(), [&](std::size_t i) {
            Json object = json_of(result.solutions[i], report.cannon);
            if (dimensions) {
              object["position_in"] = point_in(
                  dimensions->user, json_of(dimensions->to_user(result.solutions[i].end.position)));
            }
            return object;
          }};
}

LongAnswer answer_to(const TableReport& report) {
  Json head = answer_json(report.table.modified, report.table.warnings);
  head["dials"] = dials_json(report.cannon);
  return {std::move(head), "rows", report.table.rows.size(),
          [&](std::size_t i) { return json_of(report.table.rows[i], report.cannon); }};
}

LongAnswer answer_to(const SpreadReport& report) {
  const Spread& spread = report.spread;
  Json head = answer_json(spread.modified, spread.warnings);
  add_setting(head, report.cannon, report.setting);
  head["shots"] = spread.ends.size();
  head["seed"] = report.options.seed;
  head["nominal"] = json_of(spread.nominal);
  head["centre"] = target_json(spread.centre);
  head["radius"] = report.options.radius;
  add_scatter(head, spread.scatter);
  return {std::move(head), "ends", spread.ends.size(),
          [&](std::size_t i) { return json_of(spread.ends[i]); }};
}

LongAnswer answer_to(const DamageReport& report) {
  const std::vector<BrokenBlock>& broken = report.blast.broken;
  Json head = answer_json(report.cannon.rules().modified, report.blast.warnings);
  if (report.setting) {
    add_setting(head, report.cannon, *report.setting);
  }
  const auto certain = std::ranges::count_if(broken, &BrokenBlock::certain);
  head["certain"] = certain;
  head["possible"] = std::ssize(broken) - certain;
  head["self_damage"] = std::ranges::any_of(broken, &BrokenBlock::body);
  head["explosions"] = explosions_json(report.explosions, report.cannon);
  return {std::move(head), "blocks", broken.size(),
          [&](std::size_t i) { return json_of(broken[i]); }};
}

/// As an entry of a scene's `blocks`.
Json entry_json(const BlockFill& fill) {
  Json object{{"at", json_of(fill.cells.from)}, {"block", fill.block}};
  if (!fill.items.empty()) {
    object["items"] = list_json(fill.items, [](const ItemStack& stack) {
      return Json{{"item", stack.item}, {"count", stack.count}};
    });
  }
  if (fill.output != 0) {
    object["output"] = fill.output;
  }
  return object;
}

const Mode& mode_at(const Cannon& cannon, int value) {
  return cannon.scene().modes.at(static_cast<std::size_t>(value));
}

}  // namespace

Json json_of(Vec3 point) { return Json::array({point.x, point.y, point.z}); }
Json json_of(Cell cell) { return Json::array({cell.x, cell.y, cell.z}); }

Json json_of(const Diagnostic& diagnostic) {
  Json args = Json::object();
  for (const auto& [name, value] : diagnostic.args) {
    args[name] = value;
  }
  return {{"code", diagnostic.code}, {"message", diagnostic.message}, {"args", std::move(args)}};
}

Json json_of(std::span<const Diagnostic> diagnostics) {
  return list_json(diagnostics, [](const Diagnostic& one) { return json_of(one); });
}

Json json_of(const End& end) {
  Json object;
  add_end(object, end);
  return object;
}

Json json_of(const Explosion& explosion, const Scene& scene) {
  Json object;
  object["tick"] = explosion.tick;
  object["group"] = group_name(scene, explosion.group);
  object["chained"] = explosion.group < 0;
  object["count"] = explosion.count;
  object["centre"] = json_of(explosion.centre);
  object["power"] = explosion.power;
  object["in_fluid"] = explosion.in_fluid;
  return object;
}

Json json_of(const BrokenBlock& block) {
  Json object;
  object["at"] = json_of(block.cell);
  object["block"] = block.block;
  object["certain"] = block.certain;
  object["tick"] = block.tick;
  object["body"] = block.body;
  return object;
}

Json json_of(const Track& track) {
  Json object;
  object["group"] = track.group;
  object["chained"] = track.chained;
  object["index"] = track.index;
  object["entity"] = name_of(track.entity);
  object["payload"] = track.payload;
  if (track.source) {
    object["source"] = json_of(*track.source);
  }
  if (!track.block.empty()) {
    object["block"] = track.block;
  }
  object["end"] = json_of(track.end);
  if (!track.path.empty()) {
    add_bearing(object, bearing(track.path.front().position, track.end.position));
  }
  if (track.unchecked_from) {
    object["unchecked_from"] = *track.unchecked_from;
  }
  return object;
}

Json json_of(const GunnerOffset& gunner) {
  return {{"beyond", gunner.beyond}, {"right", gunner.right}, {"above", gunner.above}};
}

Json json_of(const Solution& solution, const Cannon& cannon) {
  Json object;
  add_setting(object, cannon, solution.setting);
  object["miss"] = solution.miss;
  object["offset"] = json_of(solution.offset);
  object["gunner"] = json_of(solution.gunner);
  add_end(object, solution.end);
  add_bearing(object, bearing(muzzle(cannon, solution.setting), solution.end.position));
  object["tnt"] = solution.tnt;
  object["self_damage"] = solution.self_damage;
  if (solution.scatter) {
    add_scatter(object, *solution.scatter);
  }
  if (solution.payloads) {
    object["payloads"] = {{"within", solution.payloads->within}, {"of", solution.payloads->of}};
  }
  if (solution.stack) {
    object["stack"] = *solution.stack;
  }
  if (solution.broken) {
    object["broken"] = *solution.broken;
    object["breaches"] = solution.breaches;
    object["depth"] = solution.depth.value_or(0);
  }
  return object;
}

Json json_of(const TableRow& row, const Cannon& cannon) {
  Json object;
  object["settings"] = settings_json(cannon, row.setting);
  add_end(object, row.end);
  add_bearing(object, bearing(row));
  object["tnt"] = row.tnt;
  object["self_damage"] = row.self_damage;
  return object;
}

Json settings_json(const Cannon& cannon, const Setting& setting) {
  Json object = Json::object();
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const Dial& dial = cannon.dials().at(i);
    object[dial.name] =
        dial.kind == DialKind::mode ? Json(mode_at(cannon, setting[i]).name) : Json(setting[i]);
  }
  return object;
}

Json controls_json(const Cannon& cannon, const Setting& setting) {
  const std::vector<std::vector<BlockFill>> changes = cannon.changes(setting);
  Json object = Json::object();
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const Dial& dial = cannon.dials().at(i);
    if (dial.machine_dial) {
      object[dial.name]["set"] = list_json(changes[i], entry_json);
    } else if (dial.kind == DialKind::tick) {
      const Repeaters repeaters = repeaters_for(setting[i]);
      Json& row = object[dial.name]["repeaters"];
      row["on_four"] = repeaters.on_four;
      row["last"] = repeaters.last;
      row["odd_tick"] = repeaters.odd_tick;
    } else if (!dial.range.switches.empty()) {
      object[dial.name]["switches"] = dial.switches_for(setting[i]);
    } else if (dial.kind == DialKind::mode && !mode_at(cannon, setting[i]).bits.empty()) {
      object[dial.name]["bits"] = mode_at(cannon, setting[i]).bits;
    }
  }
  return object;
}

Json dials_json(const Cannon& cannon) {
  return list_json(cannon.dials(), [&](const Dial& dial) {
    Json object;
    object["name"] = dial.name;
    const int initial = dial.range.initial.value_or(dial.range.min);
    if (dial.kind == DialKind::mode) {
      object["kind"] = "mode";
      object["choices"] = list_json(cannon.scene().modes, [](const Mode& one) { return one.name; });
      object["default"] = mode_at(cannon, initial).name;
      return object;
    }
    object["kind"] = dial.kind == DialKind::tick ? "tick" : "count";
    object["min"] = dial.range.min;
    object["max"] = dial.range.max;
    object["step"] = dial.range.step;
    object["default"] = initial;
    object["switches"] = dial.range.switches;
    return object;
  });
}

Json answer_json(bool modified, std::span<const Diagnostic> warnings) {
  return {{"format", format_version}, {"modified", modified}, {"warnings", json_of(warnings)}};
}

Json json_of(const PredictReport& report) { return value_of(answer_to(report)); }
Json json_of(const SolveReport& report) { return value_of(answer_to(report)); }
Json json_of(const TableReport& report) { return value_of(answer_to(report)); }
Json json_of(const SpreadReport& report) { return value_of(answer_to(report)); }
Json json_of(const DamageReport& report) { return value_of(answer_to(report)); }

void write_json(std::ostream& out, const PredictReport& report) {
  print(out, answer_to(report),
        [&](std::size_t i) { print_path(out, report.prediction.entities[i].path); });
}
void write_json(std::ostream& out, const SolveReport& report) { print(out, answer_to(report)); }
void write_json(std::ostream& out, const TargetsReport& report) {
  Json head{{"format", format_version}};
  if (report.seconds) {
    head["stats"]["seconds"] = *report.seconds;
  }
  print(out, {std::move(head), "answers", report.answers.size(),
              [&](std::size_t i) { return json_of(report.answers[i]); }});
}
void write_json(std::ostream& out, const TableReport& report) { print(out, answer_to(report)); }
void write_json(std::ostream& out, const SpreadReport& report) { print(out, answer_to(report)); }
void write_json(std::ostream& out, const DamageReport& report) { print(out, answer_to(report)); }

}  // namespace tntaim
