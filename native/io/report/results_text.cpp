#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <set>
#include <tuple>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/bearing.hpp"
#include "io/report/text_sections.hpp"
#include "io/report/wording.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/format.hpp"

namespace tntaim {
namespace {

Columns end_columns() { return {{"event", Align::left}, {"tick"}, {"x"}, {"y"}, {"z"}}; }

TextRow end_cells(const End& end, std::optional<double> up_to = {}) {
  std::string y = length_text(end.position.y);
  if (up_to && length_text(*up_to) != y) {
    y += " to " + length_text(*up_to);
  }
  return {std::string(to_string(end.event)), std::to_string(end.tick), length_text(end.position.x),
          y, length_text(end.position.z)};
}

/// Splits tracks or arrivals into runs that share a row: those of one group that end alike but for
/// their height, as a stack of sand does. Gives each run's first index, and then the size.
template <typename Item>
std::vector<std::size_t> runs_of(const std::vector<Item>& items) {
  const auto key = [](const Item& item) {
    return std::tie(item.group, item.end.event, item.end.tick, item.end.position.x,
                    item.end.position.z);
  };
  std::vector<std::size_t> runs;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i == 0 || key(items[i]) != key(items[i - 1])) {
      runs.push_back(i);
    }
  }
  runs.push_back(items.size());
  return runs;
}

template <typename Item>
std::span<const Item> run_at(const std::vector<Item>& items, const std::vector<std::size_t>& runs,
                             std::size_t run) {
  return std::span(items).subspan(runs[run], runs[run + 1] - runs[run]);
}

template <typename Item>
TextRow run_cells(std::span<const Item> run) {
  const auto [lowest, highest] =
      std::ranges::minmax_element(run, {}, [](const Item& item) { return item.end.position.y; });
  return end_cells(lowest->end, highest->end.position.y);
}

void write_ends(std::ostream& out, const std::vector<Track>& tracks) {
  const std::vector<std::size_t> runs = runs_of(tracks);
  const Columns columns = Columns{{"entity", Align::left}} + end_columns() + bearing_columns();
  const auto row_at = [&](std::size_t run) {
    const std::span<const Track> alike = run_at(tracks, runs, run);
    const Track& first = alike.front();
    const Track& last = alike.back();
    const Vec3 start = first.path.empty() ? first.end.position : first.path.front().position;
    return TextRow{fmt::format("{} {}", first.group, first.index) +
                   (&last == &first ? "" : fmt::format("-{}", last.index))} +
           run_cells(alike) + bearing_cells(bearing(start, first.end.position));
  };
  write_section(out, "Where it ends", columns, runs.size() - 1, row_at, runs.size());
}

void write_path(std::ostream& out, const Track& track, bool every_tick) {
  constexpr std::size_t shown_steps = 12;
  const std::size_t steps = track.path.size() - 1;
  const std::size_t stride =
      every_tick ? 1 : std::max<std::size_t>(1, (steps + shown_steps - 1) / shown_steps);
  const std::size_t rows = ((steps + stride - 1) / stride) + 1;
  const std::string heading =
      fmt::format("Path of {} {}", printable(track.group), track.index) +
      (stride == 1 ? "" : fmt::format(", every {} ticks (--every-tick for all)", stride));
  const auto row_at = [&](std::size_t row) {
    const PathPoint& point = track.path[std::min(row * stride, steps)];
    TextRow cells{std::to_string(point.tick)};
    for (const Vec3 vector : {point.position, point.velocity}) {
      for (int axis = 0; axis < 3; ++axis) {
        cells.push_back(rounded_text(vector[axis], 4));
      }
    }
    const bool unchecked = track.unchecked_from && point.tick >= *track.unchecked_from;
    cells.emplace_back(point.grounded ? "on the ground" : "");
    cells.emplace_back(unchecked ? "terrain unchecked" : "");
    return cells;
  };
  write_section(out, heading, {{"tick"}, {"x"}, {"y"}, {"z"}, {"vx"}, {"vy"}, {"vz"}, {""}, {""}},
                rows, row_at, rows);
}

void write_sand(std::ostream& out, const Prediction& prediction) {
  const std::vector<std::size_t> runs = runs_of(prediction.arrivals);
  const auto row_at = [&](std::size_t run) {
    const std::span<const Arrival> alike = run_at(prediction.arrivals, runs, run);
    int count = 0;
    for (const Arrival& arrival : alike) {
      count += arrival.count;
    }
    return TextRow{std::to_string(run + 1), alike.front().group, std::to_string(count)} +
           run_cells(alike);
  };
  if (runs.size() > 2) {
    write_section(out, "Order of arrival",
                  Columns{{"#"}, {"group", Align::left}, {"count"}} + end_columns(),
                  runs.size() - 1, row_at);
  }
  write_section(out, "Sand stacks", {{"x"}, {"z"}, {"lowest y"}, {"height"}},
                prediction.stacks.size(), [&](std::size_t i) {
                  const SandStack& stack = prediction.stacks[i];
                  return TextRow{std::to_string(stack.x), std::to_string(stack.z),
                                 std::to_string(stack.bottom), std::to_string(stack.height)};
                });
}

void write_setting(std::ostream& out, const Cannon& cannon, const Setting& setting,
                   std::optional<std::int64_t> tnt = {}) {
  out << "Setting: " << setting_text(cannon, setting, tnt) << ".\n";
}

}  // namespace

void write_text(std::ostream& out, const PredictReport& report) {
  const Prediction& prediction = report.prediction;
  write_modified(out, prediction.modified);
  const bool is_machine = report.cannon.scene().inputs.has_value();
  write_setting(out, report.cannon, report.setting,
                is_machine ? std::optional(prediction.tnt_used) : std::nullopt);
  out << damage_text(prediction.broken) << '\n';
  if (prediction.entities.empty()) {
    out << (is_machine ? "No payload appears" : "No group is a payload")
        << "; --paths all lists every entity.\n";
  }
  write_ends(out, prediction.entities);
  write_sand(out, prediction);
  std::set<std::pair<std::string_view, bool>> shown;
  for (const Track& track : prediction.entities) {
    const bool is_first = shown.emplace(track.group, track.chained).second;
    if (!track.path.empty() && (report.every_tick || is_first)) {
      write_path(out, track, report.every_tick);
    }
  }
  if (const auto& changes = prediction.changes) {
    const auto row_at = [&](std::size_t i) {
      const auto& [tick, cell, block] = (*changes)[i];
      return TextRow{std::to_string(tick), cell_text(cell), block->state};
    };
    write_section(out, "Changes of blocks", {{"tick"}, {"cell"}, {"state", Align::left}},
                  changes->size(), row_at, changes->size());
  }
}

void write_text(std::ostream& out, const TableReport& report) {
  const std::vector<TableRow>& rows = report.table.rows;
  write_modified(out, report.table.modified);
  out << "Range table: " << counted(std::ssize(rows), "settings")
      << ". r is the range in blocks, θ the game's yaw in degrees.\n\n";
  const Columns columns = dial_columns(report.cannon) + Columns{{"TNT"}} + bearing_columns() +
                          end_columns() + Columns{{"", Align::left}};
  write_table(out, columns, rows.size(), [&](std::size_t i) {
    const TableRow& row = rows[i];
    return dial_cells(report.cannon, row.setting) + TextRow{std::to_string(row.tnt)} +
           bearing_cells(bearing(row)) + end_cells(row.end) + TextRow{damage_cell(row.self_damage)};
  });
}

void write_text(std::ostream& out, const SpreadReport& report) {
  const Spread& spread = report.spread;
  write_modified(out, spread.modified);
  write_setting(out, report.cannon, report.setting);
  out << "Without priming kicks it " << end_text(spread.nominal) << ".\n\n"
      << "Scatter of " << counted(std::ssize(spread.ends), "shots") << " with seed "
      << report.options.seed << ", about "
      << (report.options.target ? "the target " + target_text(spread.centre) : "that point")
      << '\n';
  const std::vector<TextRow> rows{
      {length_text(report.options.radius), percent_text(spread.scatter.hit_chance), "hit chance"},
      {length_text(spread.scatter.radius50), "50%", ""},
      {length_text(spread.scatter.radius95), "95%", ""}};
  write_table(out, {{"within (blocks)"}, {"shots"}, {"", Align::left}}, rows.size(),
              [&](std::size_t i) { return rows[i]; });
}

void write_text(std::ostream& out, const DamageReport& report) {
  const std::vector<BrokenBlock>& broken = report.blast.broken;
  write_modified(out, report.cannon.rules().modified);
  if (report.setting) {
    write_setting(out, report.cannon, *report.setting);
  }
  out << damage_text(broken) << '\n';
  if (broken.empty() && report.cannon.scene().ground) {
    out << "A scene's ground is unbreakable; only its blocks can break.\n";
  }
  write_section(out, "Blasts", {{"tick"}, {"count"}, {"power"}, {"x"}, {"y"}, {"z"}, {""}},
                report.explosions.size(), [&](std::size_t i) {
                  const Explosion& blast = report.explosions[i];
                  return TextRow{report.setting ? std::to_string(blast.tick) : "",
                                 std::to_string(blast.count),
                                 fmt::format("{}", blast.power),
                                 length_text(blast.centre.x),
                                 length_text(blast.centre.y),
                                 length_text(blast.centre.z),
                                 blast.in_fluid ? "in a fluid: breaks nothing" : ""};
                });
  const auto row_at = [&](std::size_t i) {
    const BrokenBlock& block = broken[i];
    return TextRow{std::to_string(block.cell.x),
                   std::to_string(block.cell.y),
                   std::to_string(block.cell.z),
                   block.certain ? "certain" : "possible",
                   report.setting ? std::to_string(block.tick) : "",
                   block.block,
                   block.body ? "part of the cannon" : ""};
  };
  write_section(
      out, "Blocks",
      {{"x"}, {"y"}, {"z"}, {"breaks", Align::left}, {"tick"}, {"block", Align::left}, {""}},
      broken.size(), row_at, broken.size());
}

}  // namespace tntaim
