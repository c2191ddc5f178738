// Every row ends with `modified`, so that the mark survives sorting, filtering and pasting.
#include <algorithm>
#include <limits>

#include "io/report/bearing.hpp"
#include "io/report/csv.hpp"
#include "io/report/wording.hpp"
#include "tntaim/format.hpp"

namespace tntaim {
namespace {

void add_dial_names(CsvWriter& csv, const Cannon& cannon) {
  for (const Dial& dial : cannon.dials()) {
    csv.text(dial.name);
  }
}

void add_setting(CsvWriter& csv, const Cannon& cannon, const Setting& setting) {
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const Dial& dial = cannon.dials().at(i);
    if (dial.kind == DialKind::mode) {
      csv.text(value_text(cannon, dial, setting[i]));
    } else {
      csv.number(setting[i]);
    }
  }
}

void add_end(CsvWriter& csv, const End& end) {
  csv.text(to_string(end.event)).number(end.tick).point(end.position);
}

constexpr double blank = std::numeric_limits<double>::quiet_NaN();

bool has_effects(const SolveReport& report) {
  return std::ranges::any_of(report.result.solutions,
                             [](const Solution& one) { return one.payloads || one.stack; });
}

void add_solution_names(CsvWriter& csv, const Cannon& cannon, bool effects) {
  add_dial_names(csv, cannon);
  csv.texts({"miss", "beyond", "right", "above", "event", "tick", "x", "y", "z", "r", "theta",
             "tnt", "self_damage", "hit_chance", "radius50", "radius95"});
  if (effects) {
    csv.texts({"within", "payloads", "stack", "broken", "depth"});
  }
  csv.text("modified").end_row();
}

void add_solution(CsvWriter& csv, const SolveReport& report, const Solution& solution,
                  bool effects) {
  add_setting(csv, report.cannon, solution.setting);
  csv.number(solution.miss);
  csv.number(solution.gunner.beyond).number(solution.gunner.right).number(solution.gunner.above);
  add_end(csv, solution.end);
  const Bearing way = bearing(muzzle(report.cannon, solution.setting), solution.end.position);
  csv.number(way.r).number(way.theta);
  csv.number(static_cast<double>(solution.tnt)).flag(solution.self_damage);
  const Scatter scatter = solution.scatter.value_or(Scatter{blank, blank, blank});
  csv.number(scatter.hit_chance).number(scatter.radius50).number(scatter.radius95);
  if (effects) {
    const auto& payloads = solution.payloads;
    csv.number(payloads ? payloads->within : blank).number(payloads ? payloads->of : blank);
    for (const std::optional<int>& count : {solution.stack, solution.broken, solution.depth}) {
      csv.number(count ? *count : blank);
    }
  }
  csv.flag(report.result.modified).end_row();
}

}  // namespace

void write_csv(std::ostream& out, const PredictReport& report) {
  CsvWriter csv(out);
  csv.texts({"group", "index", "tick", "x", "y", "z", "vx", "vy", "vz", "event", "modified"})
      .end_row();
  for (const Track& track : report.prediction.entities) {
    for (const PathPoint& point : track.path) {
      csv.text(track.group).number(track.index).number(point.tick);
      csv.point(point.position).point(point.velocity);
      csv.text(&point == &track.path.back() ? to_string(track.end.event) : "");
      csv.flag(report.prediction.modified).end_row();
    }
  }
}

void write_csv(std::ostream& out, const SolveReport& report) {
  CsvWriter csv(out);
  const bool effects = has_effects(report);
  add_solution_names(csv, report.cannon, effects);
  for (const Solution& solution : report.result.solutions) {
    add_solution(csv, report, solution, effects);
  }
}

void write_csv(std::ostream& out, const TargetsReport& report) {
  CsvWriter csv(out);
  const bool effects = std::ranges::any_of(report.answers, has_effects);
  for (const SolveReport& answer : report.answers) {
    if (&answer == report.answers.data()) {
      csv.texts({"target_x", "target_y", "target_z", "reachable"});
      add_solution_names(csv, answer.cannon, effects);
    }
    const auto [point, any_height] = typed_target(answer.options);
    for (const Solution& solution : answer.result.solutions) {
      csv.point({point.x, any_height ? blank : point.y, point.z}).flag(answer.result.reachable);
      add_solution(csv, answer, solution, effects);
    }
  }
}

void write_csv(std::ostream& out, const TableReport& report) {
  CsvWriter csv(out);
  add_dial_names(csv, report.cannon);
  csv.texts({"r", "theta", "event", "tick", "x", "y", "z", "tnt", "self_damage", "modified"})
      .end_row();
  for (const TableRow& row : report.table.rows) {
    add_setting(csv, report.cannon, row.setting);
    const Bearing way = bearing(row);
    csv.number(way.r).number(way.theta);
    add_end(csv, row.end);
    csv.number(static_cast<double>(row.tnt)).flag(row.self_damage);
    csv.flag(report.table.modified).end_row();
  }
}

void write_csv(std::ostream& out, const SpreadReport& report) {
  CsvWriter csv(out);
  csv.texts({"shot", "event", "tick", "x", "y", "z", "modified"}).end_row();
  int shot = 0;
  for (const End& end : report.spread.ends) {
    csv.number(shot++);
    add_end(csv, end);
    csv.flag(report.spread.modified).end_row();
  }
}

void write_csv(std::ostream& out, const DamageReport& report) {
  CsvWriter csv(out);
  csv.texts({"x", "y", "z", "block", "certain", "tick", "body", "modified"}).end_row();
  for (const BrokenBlock& block : report.blast.broken) {
    csv.point(corner_of(block.cell)).text(block.block).flag(block.certain).number(block.tick);
    csv.flag(block.body).flag(report.cannon.rules().modified).end_row();
  }
}

}  // namespace tntaim
