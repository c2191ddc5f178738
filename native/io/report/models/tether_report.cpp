#include "io/report/models/tether_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "io/plot/plot.hpp"
#include "io/report/csv.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"

namespace tntaim::tether {
namespace {

constexpr std::size_t text_steps = 20;

double speed_of(const State& ball) { return std::hypot(ball.velocity.x, ball.velocity.y); }

double tether_length(const State& ball) {
  return std::hypot(ball.position.x - ball.anchor.x, ball.position.y - ball.anchor.y);
}

std::string summary(const Run& run) {
  std::string text =
      fmt::format("{} ({:g} s). Pixels and pixels per tick; y points down.",
                  counted(run.path.back().tick, "ticks"), run.path.back().tick / 40.0);
  if (run.snapped_at) {
    text += fmt::format(" The tether snaps in tick {}.", *run.snapped_at);
  }
  return text;
}

plot::Point point_of(Vec2 at) { return {at.x, at.y}; }

plot::Panel arena_panel(const Report& report) {
  using plot::Mark;
  const auto& path = report.run.path;
  const auto [width, height] = report.arena;
  plot::Series ball{"ball's centre", Mark::line, {}, std::string(plot::colour::blue)};
  plot::Series anchor{"", Mark::dashed, {}, std::string(plot::colour::vermilion)};
  for (const State& state : path) {
    ball.points.push_back(point_of(state.position));
    anchor.points.push_back(point_of(state.anchor));
  }
  return {.title = "The arena",
          .x = {"x (pixels)"},
          .y = {.label = "y (pixels)", .reversed = true},
          .series = {{"walls",
                      Mark::line,
                      {{0, 0}, {width, 0}, {width, height}, {0, height}, {0, 0}},
                      std::string(plot::colour::grey)},
                     ball,
                     anchor,
                     {"anchor", Mark::crosshairs, {anchor.points.back()}, anchor.colour},
                     {"start", Mark::rings, {ball.points.front()}, std::string(plot::colour::ink)},
                     {"end", Mark::stars, {ball.points.back()}, std::string(plot::colour::green)}},
          .equal_scale = true,
          .height = 420};
}

plot::Panel over_time(const Run& run, const std::string& title, const std::string& unit,
                      double (*measure)(const State&)) {
  plot::Series series{.colour = std::string(plot::colour::blue)};
  for (const State& state : run.path) {
    series.points.push_back({static_cast<double>(state.tick), measure(state)});
  }
  return {.title = title,
          .x = {"tick (1/40 s)"},
          .y = {.label = unit, .min = 0},
          .series = {series},
          .height = 120};
}

}  // namespace

void write_text(std::ostream& out, const Report& report) {
  const Run& run = report.run;
  if (run.modified) {
    out << "MODIFIED: these are not the game's own constants.\n";
  }
  out << summary(run) << "\n\n";
  const std::size_t last = run.path.size() - 1;
  const std::size_t steps = std::min(last, text_steps);
  write_table(out, {{"tick"}, {"x"}, {"y"}, {"vx"}, {"vy"}, {"tether"}}, steps + 1,
              [&](std::size_t row) {
                const State& ball = run.path[row == 0 ? 0 : row * last / steps];
                TextRow cells{std::to_string(ball.tick)};
                for (const double value : {ball.position.x, ball.position.y, ball.velocity.x,
                                           ball.velocity.y, tether_length(ball)}) {
                  cells.push_back(rounded_text(value, 3));
                }
                return cells;
              });
}

void write_json(std::ostream& out, const Report& report) {
  Json answer = answer_json(report.run.modified, report.run.warnings);
  if (report.run.snapped_at) {
    answer["snapped_at"] = *report.run.snapped_at;
  }
  Json& path = answer["path"];
  for (const State& ball : report.run.path) {
    path.push_back({{"tick", ball.tick},
                    {"position", {ball.position.x, ball.position.y}},
                    {"velocity", {ball.velocity.x, ball.velocity.y}}});
  }
  out << json_text(answer) << '\n';
}

void write_csv(std::ostream& out, const Report& report) {
  CsvWriter csv(out);
  csv.texts({"tick", "x", "y", "vx", "vy", "anchor_x", "anchor_y", "mass", "radius", "modified"});
  csv.end_row();
  for (const State& ball : report.run.path) {
    csv.number(ball.tick);
    for (const Vec2 pair : {ball.position, ball.velocity, ball.anchor}) {
      csv.number(pair.x).number(pair.y);
    }
    csv.number(ball.mass).number(ball.radius).flag(report.run.modified).end_row();
  }
}

void write_svg(std::ostream& out, const Report& report) {
  const Run& run = report.run;
  plot::write_svg(out,
                  {.title = "A ball on an elastic tether",
                   .captions = {summary(run)},
                   .panels = {arena_panel(report),
                              over_time(run, "Distance from the anchor", "pixels", tether_length),
                              over_time(run, "Speed", "pixels/tick", speed_of)},
                   .modified = run.modified});
}

}  // namespace tntaim::tether
