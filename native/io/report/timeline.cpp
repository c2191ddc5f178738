#include "io/report/timeline.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <tuple>

#include "base/text.hpp"
#include "io/plot/plot.hpp"
#include "io/report/csv.hpp"
#include "io/report/results_json.hpp"
#include "io/report/text_table.hpp"
#include "io/report/wording.hpp"
#include "io/scene/typed.hpp"

namespace tntaim {
namespace {

constexpr std::string_view appear = "appear";

/// The parts of a tick, in order.
enum class Phase : std::uint8_t { machinery, ends, entering, inputs, lit_by_inputs };

Phase phase_of_appearing(const Scene& scene, const Track& track) {
  const bool of_group =
      std::ranges::find(scene.groups, track.group, &Group::name) != scene.groups.end();
  if (of_group || track.chained) {
    return Phase::entering;
  }
  // A TNT block that is lit before entities move has already burnt for a tick.
  const PathPoint& first = track.path.front();
  const bool lit_late = track.entity == EntityKind::tnt && first.fuse == Group{}.fuse &&
                        track.source == cell_at(first.position);
  return lit_late ? Phase::lit_by_inputs : Phase::machinery;
}

std::string_view entity_text(const TimelineEvent& event) {
  return event.entity ? name_of(*event.entity) : "";
}

/// Each cell once, and only the first few.
std::string cells_text(std::span<const Cell> cells) {
  constexpr std::size_t most = 3;
  std::vector<std::string> texts;
  for (const Cell cell : cells) {
    if (texts.size() <= most && std::ranges::find(texts, cell_text(cell)) == texts.end()) {
      texts.push_back(texts.size() < most ? cell_text(cell) : "...");
    }
  }
  return joined(texts);
}

}  // namespace

TimelineReport timeline_of(const Cannon& cannon, const Setting& setting,
                           const Prediction& prediction, int ticks) {
  std::vector<const Track*> tracks;
  for (const Track& track : prediction.entities) {
    if (!track.path.empty()) {
      tracks.push_back(&track);
    }
  }
  // Entities take their turns in the order in which they appeared.
  std::ranges::stable_sort(tracks, {}, [](const Track* track) { return track->path.front().tick; });
  std::vector<std::pair<Phase, TimelineEvent>> all;
  for (const Track* track : tracks) {
    const PathPoint& first = track->path.front();
    const End& end = track->end;
    all.push_back({phase_of_appearing(cannon.scene(), *track),
                   {first.tick,
                    appear,
                    track->entity,
                    track->payload,
                    {track->source.value_or(cell_at(first.position))},
                    end.tick}});
    if (end.event != Event::running) {
      all.push_back({Phase::ends,
                     {end.tick,
                      to_string(end.event),
                      track->entity,
                      track->payload,
                      {cell_at(end.position)}}});
    }
  }
  for (const Input& input : cannon.scene().inputs.value_or(std::vector<Input>{})) {
    if (input.tick <= ticks) {
      all.push_back(
          {Phase::inputs, {.tick = input.tick, .event = "press", .cells = {input.press}}});
    }
  }
  std::ranges::stable_sort(all, {},
                           [](const auto& one) { return std::pair(one.second.tick, one.first); });

  TimelineReport report{cannon, setting, prediction.tnt_used, prediction.warnings};
  const auto kind_of = [](const TimelineEvent& event) {
    return std::tie(event.tick, event.event, event.entity, event.payload);
  };
  for (auto& [phase, event] : all) {
    if (report.events.empty() || kind_of(report.events.back()) != kind_of(event)) {
      report.events.push_back(std::move(event));
    } else {
      report.events.back().cells.push_back(event.cells.front());
      report.events.back().until = std::max(report.events.back().until, event.until);
    }
  }
  return report;
}

void write_text(std::ostream& out, const TimelineReport& report) {
  if (report.cannon.rules().modified) {
    out << modified_notice << '\n';
  }
  out << "Setting: " << setting_text(report.cannon, report.setting, report.tnt) << ".\n\n";
  const std::vector<TextColumn> columns{
      {"tick"}, {"event", Align::left}, {"count"}, {"entity", Align::left}, {"cells", Align::left}};
  write_table(out, columns, report.events.size(), [&](std::size_t i) {
    const TimelineEvent& event = report.events[i];
    return TextRow{std::to_string(event.tick), std::string(event.event),
                   std::to_string(event.cells.size()),
                   std::string(entity_text(event)) + (event.payload ? " (payload)" : ""),
                   cells_text(event.cells)};
  });
}

void write_json(std::ostream& out, const TimelineReport& report) {
  Json answer = answer_json(report.cannon.rules().modified, report.warnings);
  answer["settings"] = settings_json(report.cannon, report.setting);
  answer["controls"] = controls_json(report.cannon, report.setting);
  answer["tnt"] = report.tnt;
  answer["events"] = Json::array();
  for (const TimelineEvent& event : report.events) {
    Json cells = Json::array();
    for (const Cell cell : event.cells) {
      cells.push_back(json_of(cell));
    }
    answer["events"].push_back({{"tick", event.tick},
                                {"event", event.event},
                                {"entity", event.entity ? Json(entity_text(event)) : Json()},
                                {"payload", event.payload},
                                {"count", event.cells.size()},
                                {"cells", std::move(cells)}});
  }
  out << json_text(answer) << '\n';
}

void write_csv(std::ostream& out, const TimelineReport& report) {
  CsvWriter csv(out);
  csv.texts({"tick", "event", "entity", "payload", "x", "y", "z", "modified"}).end_row();
  for (const TimelineEvent& event : report.events) {
    for (const Cell cell : event.cells) {
      csv.number(event.tick).text(event.event).text(entity_text(event)).flag(event.payload);
      csv.point(corner_of(cell)).flag(report.cannon.rules().modified).end_row();
    }
  }
}

void write_svg(std::ostream& out, const TimelineReport& report) {
  using plot::Mark;
  namespace colour = plot::colour;
  plot::Panel panel{
      .x = {"tick"},
      .y = {.label = "entities, in order of appearance", .reversed = true},
      .series = {{"payload", Mark::boxes, {}, std::string(colour::blue)},
                 {"other TNT", Mark::boxes, {}, std::string(colour::vermilion)},
                 {"other sand or pearls", Mark::boxes, {}, std::string(colour::orange)},
                 {"press", Mark::crosshairs, {}, std::string(colour::ink)}},
      .height = 320};
  double before = 0;
  for (const TimelineEvent& event : report.events) {
    const double tick = event.tick;
    if (!event.entity) {
      panel.series.back().points.push_back({tick, before});
    } else if (event.event == appear) {
      auto& bars =
          panel.series[event.payload ? 0 : (event.entity == EntityKind::tnt ? 1 : 2)].points;
      bars.push_back({tick, before});
      before += static_cast<double>(event.cells.size());
      bars.push_back({std::max<double>(event.until, tick + 0.5), before});
    }
  }
  std::erase_if(panel.series, [](const plot::Series& series) { return series.points.empty(); });
  plot::write_svg(out, {.title = "Each entity, from its first tick to its end",
                        .captions = {"On " + game_text(report.cannon.scene()) + ": " +
                                     setting_text(report.cannon, report.setting, report.tnt) + '.'},
                        .panels = {std::move(panel)},
                        .modified = report.cannon.rules().modified});
}

}  // namespace tntaim
