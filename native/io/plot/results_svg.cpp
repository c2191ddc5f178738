#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "base/text.hpp"
#include "io/plot/face_view.hpp"
#include "io/plot/scene_picture.hpp"
#include "io/report/bearing.hpp"
#include "io/report/wording.hpp"
#include "tntaim/format.hpp"

namespace tntaim {
namespace {

namespace colour = plot::colour;
using plot::Mark;
using Overlays = std::vector<Overlay>;

constexpr double blank = std::numeric_limits<double>::quiet_NaN();
constexpr Vec3 line_break{blank, blank, blank};

void add_cell(Overlay& overlay, Cell cell) {
  overlay.points.insert(overlay.points.end(), {corner_of(cell), corner_of(cell) + Vec3{1, 1, 1}});
}

void add_damage(Overlays& overlays, const std::vector<BrokenBlock>& broken, bool fitted) {
  Overlay possible{"may break", Mark::boxes, "#f6d38a", {}, fitted};
  Overlay certain{"will break", Mark::boxes, colour::orange, {}, fitted};
  for (const BrokenBlock& block : broken) {
    add_cell(block.certain ? certain : possible, block.cell);
  }
  overlays.insert(overlays.end(), {std::move(possible), std::move(certain)});
}

void add_target(Overlays& overlays, const Target& target, double height_if_any) {
  const Vec3 point = target.point;
  overlays.push_back({target.any_height ? "target, at any height" : "target",
                      Mark::crosshairs,
                      colour::ink,
                      {{point.x, target.any_height ? height_if_any : point.y, point.z}}});
}

/// Makes the frame hold the whole cannon.
Overlay cannon_frame(const Cannon& cannon, const Setting& setting) {
  Overlay overlay{.colour = no_colour};
  if (const std::optional<CellRange> body = cannon.scene().body) {
    add_cell(overlay, body->from);
    add_cell(overlay, body->to);
  }
  for (const Group& group : cannon.groups(setting)) {
    overlay.points.insert(overlay.points.end(), group.positions.begin(), group.positions.end());
  }
  return overlay;
}

Overlay stacks_overlay(const std::vector<SandStack>& stacks) {
  Overlay sand{"sand stack", Mark::boxes, "#c9b458"};
  for (const SandStack& stack : stacks) {
    sand.points.insert(sand.points.end(),
                       {corner_of({stack.x, stack.bottom, stack.z}),
                        corner_of({stack.x + 1, stack.bottom + stack.height, stack.z + 1})});
  }
  return sand;
}

/// The paths as far as `last_tick`, in one colour for each group.
void add_flights(Overlays& overlays, const Prediction& prediction, int last_tick) {
  constexpr std::array colours{colour::blue, colour::green, colour::purple, colour::sky};
  Overlay unchecked{"terrain unchecked", Mark::dashed, colour::grey};
  Overlay bursts{"burst", Mark::stars, colour::vermilion};
  Overlay other_ends{"end", Mark::rings, colour::vermilion};
  std::size_t groups = 0;
  const Track* previous = nullptr;
  for (const Track& track : prediction.entities) {
    if (previous == nullptr || previous->group != track.group) {
      constexpr std::size_t most_labels = 12;
      overlays.push_back({groups < most_labels ? track.group : "", Mark::line,
                          colours.at(groups % colours.size())});
      ++groups;
    } else if (previous->path == track.path) {
      continue;
    }
    previous = &track;
    const int first_unchecked = track.unchecked_from.value_or(std::numeric_limits<int>::max());
    for (const PathPoint& point : track.path) {
      if (point.tick <= last_tick && point.tick < first_unchecked) {
        overlays.back().points.push_back(point.position);
      }
      if (point.tick <= last_tick && point.tick >= first_unchecked - 1) {
        unchecked.points.push_back(point.position);
      }
    }
    overlays.back().points.push_back(line_break);
    if (!unchecked.points.empty()) {
      unchecked.points.push_back(line_break);
    }
    if (track.end.tick <= last_tick && track.end.event != Event::land &&
        track.end.event != Event::running) {
      (track.end.event == Event::explode ? bursts : other_ends)
          .points.push_back(track.end.position);
    }
  }
  overlays.insert(overlays.end(), {std::move(unchecked), stacks_overlay(prediction.stacks),
                                   std::move(other_ends), std::move(bursts)});
}

/// The first payload, or else the first entity; null if there is none.
const Track* main_track(const Prediction& prediction) {
  const auto payload = std::ranges::find_if(prediction.entities, &Track::payload);
  if (payload != prediction.entities.end()) {
    return &*payload;
  }
  return prediction.entities.empty() ? nullptr : &prediction.entities.front();
}

Vec3 start_of(const Track& track) {
  return track.path.empty() ? track.end.position : track.path.front().position;
}

std::string sentence(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text.ends_with('.') ? text : text + '.';
}

/// The dial that takes the most values in the table; absent if none varies.
std::optional<std::size_t> busiest_dial(const TableReport& report) {
  std::optional<std::size_t> busiest;
  std::size_t most = 1;
  for (std::size_t i = 0; i < report.cannon.dials().size(); ++i) {
    std::set<int> values;
    for (const TableRow& row : report.table.rows) {
      values.insert(row.setting[i]);
    }
    if (values.size() > most && report.cannon.dials()[i].kind != DialKind::mode) {
      most = values.size();
      busiest = i;
    }
  }
  return busiest;
}

/// Range over one dial: a curve for each of a few, evenly chosen, settings of the others.
plot::Panel range_curves(const TableReport& report, std::size_t varied) {
  const std::vector<Dial>& dials = report.cannon.dials();
  std::map<Setting, std::vector<plot::Point>> curves;
  for (const TableRow& row : report.table.rows) {
    Setting others = row.setting;
    others[varied] = 0;
    curves[others].push_back({static_cast<double>(row.setting[varied]), row.range});
  }
  constexpr std::size_t most_curves = 6;
  const std::size_t shown = std::min(curves.size(), most_curves);
  plot::Panel panel{
      .title = shown == curves.size() ? "Range"
                                      : fmt::format("Range: {} of {} curves", shown, curves.size()),
      .x = {dials[varied].name + (dials[varied].kind == DialKind::tick ? " (game ticks)" : "")},
      .y = {"r (blocks)"}};
  for (std::size_t i = 0; i < shown; ++i) {
    const std::size_t place = shown == 1 ? 0 : i * (curves.size() - 1) / (shown - 1);
    auto& [others, points] = *std::next(curves.begin(), static_cast<std::ptrdiff_t>(place));
    std::vector<std::string> parts;
    for (std::size_t dial = 0; dial < dials.size(); ++dial) {
      if (dial != varied) {
        parts.push_back(dials[dial].name + " = " +
                        value_text(report.cannon, dials[dial], others[dial]));
      }
    }
    panel.series.push_back({joined(parts), Mark::line, std::move(points)});
  }
  return panel;
}

/// A dot for each setting, at `place(row)`.
plot::Panel end_points(const RangeTable& table, plot::Panel panel,
                       plot::Point (*place)(const TableRow&)) {
  panel.series = {{"a setting", Mark::dots, {}, std::string(colour::grey)},
                  {"may break the cannon", Mark::rings, {}, std::string(colour::ink)}};
  for (const TableRow& row : table.rows) {
    panel.series[row.self_damage ? 1 : 0].points.push_back(place(row));
  }
  return panel;
}

}  // namespace

void write_svg(std::ostream& out, const PredictReport& report) {
  const Prediction& prediction = report.prediction;
  Overlays overlays{cannon_frame(report.cannon, report.setting)};
  add_damage(overlays, prediction.broken, false);
  add_flights(overlays, prediction, std::numeric_limits<int>::max());
  const Track* track = main_track(prediction);
  const ShotPlane plane =
      track == nullptr ? ShotPlane({}, {}) : ShotPlane(start_of(*track), track->end.position);
  plot::write_svg(
      out,
      {.title = track == nullptr ? "No payload" : track->group + " " + end_text(track->end),
       .captions = {setting_caption(report.cannon, report.setting), damage_text(prediction.broken)},
       .panels = scene_panels(report.cannon, plane, overlays),
       .modified = prediction.modified});
}

void write_svg(std::ostream& out, const SolveReport& report) {
  const SolveResult& result = report.result;
  const Target& target = report.options.target;
  plot::Figure figure{.title = verdict_text(report.options, result), .modified = result.modified};
  if (result.reason) {
    figure.captions.push_back(sentence(result.reason->message));
  }
  Overlays overlays{cannon_frame(report.cannon, result.solutions.empty()
                                                    ? report.cannon.default_setting()
                                                    : result.solutions.front().setting)};
  Vec3 from = corner_of(report.cannon.scene().origin.value_or(Cell{})) + Vec3{0.5, 0, 0.5};
  Vec3 to = target.point;
  if (result.solutions.empty()) {
    add_target(overlays, target, from.y);
  } else {
    const Solution& best = result.solutions.front();
    to = best.end.position;
    figure.captions.push_back(setting_caption(report.cannon, best.setting));
    figure.captions.push_back(joined(outcome_sentences(report.options, result.goal, best), " "));
    // A pearl flies on past its best tick, for much further than is of interest.
    const bool passes = best.end.event == Event::running;
    if (const Track* track = report.best ? main_track(*report.best) : nullptr) {
      from = start_of(*track);
      if (!passes) {
        add_damage(overlays, report.best->broken, false);
      }
      add_flights(overlays, *report.best, passes ? best.end.tick : std::numeric_limits<int>::max());
    }
    if (passes || !report.best) {
      overlays.push_back({"nearest point", Mark::rings, colour::vermilion, {to}});
    }
    add_target(overlays, target, to.y);
  }
  figure.panels = scene_panels(report.cannon, {from, to}, overlays);
  if (report.best && !result.solutions.empty() && result.solutions.front().payloads &&
      result.goal != Goal::stack) {
    if (auto face = face_panel(report.cannon, from, report.best->explosions, report.best->broken,
                               target, 1)) {
      figure.panels.insert(figure.panels.begin(), std::move(*face));
    }
  }
  plot::write_svg(out, figure);
}

void write_svg(std::ostream& out, const TableReport& report) {
  const std::vector<TableRow>& rows = report.table.rows;
  plot::Figure figure{.title = "Range table",
                      .captions = {"On " + game_text(report.cannon.scene()) + ": " +
                                   counted(std::ssize(rows), "settings") + '.'},
                      .modified = report.table.modified};
  if (const std::optional<std::size_t> varied = busiest_dial(report)) {
    figure.panels.push_back(range_curves(report, *varied));
  }
  figure.panels.push_back(
      end_points(report.table,
                 {.title = "Where every setting ends, from the side",
                  .x = {"r (blocks)"},
                  .y = {"y (blocks)"}},
                 [](const TableRow& row) { return plot::Point{row.range, row.end.position.y}; }));
  const bool traverses = std::ranges::any_of(rows, [&](const TableRow& row) {
    const TableRow& last = rows.back();
    return row.range > 8 && std::abs(std::remainder(row.yaw - last.yaw, 360)) > 5;
  });
  if (traverses) {
    figure.panels.push_back(end_points(
        report.table,
        {.title = "From above, north up",
         .x = {"x (blocks)"},
         .y = {.label = "z (blocks)", .reversed = true},
         .equal_scale = true,
         .height = 420},
        [](const TableRow& row) { return plot::Point{row.end.position.x, row.end.position.z}; }));
  }
  plot::write_svg(out, figure);
}

void write_svg(std::ostream& out, const DamageReport& report) {
  const std::vector<BrokenBlock>& broken = report.blast.broken;
  Overlays overlays;
  add_damage(overlays, broken, true);
  // Charges in their water are far from the damage, and would only shrink the picture.
  Overlay blasts{"blast", Mark::stars, colour::vermilion};
  const bool any_dry = !std::ranges::all_of(report.explosions, &Explosion::in_fluid);
  for (const Explosion& explosion : report.explosions) {
    if (!explosion.in_fluid || !any_dry) {
      blasts.points.push_back(explosion.centre);
    }
  }
  const Vec3 last = blasts.points.empty() ? Vec3{} : blasts.points.back();
  const ShotPlane plane(report.explosions.empty() ? last : report.explosions.front().centre, last);
  overlays.push_back(std::move(blasts));
  std::vector<plot::Panel> panels = scene_panels(report.cannon, plane, overlays, 16, 2);
  if (auto face = report.setting ? face_panel(report.cannon, muzzle(report.cannon, *report.setting),
                                              report.explosions, broken, std::nullopt, 2)
                                 : std::nullopt) {
    panels.insert(panels.begin(), std::move(*face));
  }
  plot::write_svg(out,
                  {.title = damage_text(broken),
                   .captions = {report.setting ? setting_caption(report.cannon, *report.setting)
                                               : "One blast at " + point_text(last) + '.'},
                   .panels = std::move(panels),
                   .columns = 2,
                   .modified = report.cannon.rules().modified});
}

}  // namespace tntaim
