/// Operations that run a cannon.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "bridge/dots.hpp"
#include "bridge/operations/operations.hpp"
#include "io/report/results_json.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::bridge {
namespace {

/// These keep one answer to a few megabytes.
constexpr int most_dots = 100'000;
constexpr std::int64_t most_rows = 10'000;
constexpr std::size_t most_broken_blocks = 50'000;

Json shot_json(Job& job, const Setting& setting, Prediction shot) {
  const std::vector<Track> tracks = std::exchange(shot.entities, {});
  // Nothing reads them, and a chain reaction has many thousands.
  shot.explosions.clear();
  Json object = json_of(PredictReport{job.cannon(), setting, std::move(shot)});
  object["entities"] = arcs_json(job, tracks);
  return object;
}

Json damage_json(std::span<const BrokenBlock> blocks) {
  const auto certain = std::ranges::count_if(blocks, &BrokenBlock::certain);
  return {{"certain", certain},
          {"possible", std::ssize(blocks) - certain},
          {"blocks", broken_json(blocks)}};
}

void check_size(const Cannon& cannon, const TableOptions& options) {
  std::int64_t rows = 1;
  for (std::size_t i = 0; i < options.held.size(); ++i) {
    rows *= options.held[i] ? 1 : cannon.dials()[i].size();
    if (rows > most_rows) {
      refuse("table_too_large",
             "The table would have more than {limit} rows. Hold a dial at one value.",
             {{"limit", std::to_string(most_rows)}});
    }
  }
}

}  // namespace

Prediction run_shot(Job& job, const Setting& setting, int ticks) {
  return run_cannon(job, [&](const Cannon& cannon) {
    const bool has_payload =
        cannon.scene().inputs || std::ranges::any_of(cannon.scene().groups, &Group::payload);
    const Paths paths = has_payload ? Paths::payloads : Paths::all;
    return predict(cannon, setting, {ticks, intact_of(job), paths}, job.control());
  });
}

Json arcs_json(Job& job, std::span<const Track> tracks) {
  constexpr double closest = 0.01;
  const std::vector<DottedArc> arcs =
      dotted_arcs(tracks, job.arguments().at("dot_spacing").number(closest),
                  static_cast<std::size_t>(job.arguments().at("max_dots").whole(0, most_dots)));
  Json list = Json::array();
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const Track& track = tracks[i];
    Json& object = list.emplace_back(json_of(track));
    object["start"] =
        json_of(track.path.empty() ? track.end.position : track.path.front().position);
    object["dots"] = job.add_dots(arcs[i].dots);
    object["checked_dots"] = arcs[i].checked;
  }
  return list;
}

Json broken_json(std::span<const BrokenBlock> blocks) {
  const std::size_t stride = (blocks.size() + most_broken_blocks - 1) / most_broken_blocks;
  Json list = Json::array();
  for (std::size_t i = 0; i < blocks.size(); i += stride) {
    list.push_back(json_of(blocks[i]));
  }
  return list;
}

Json predict_shot(Job& job) {
  const Setting setting = setting_of(job, job.cannon());
  return shot_json(job, setting, run_shot(job, setting, ticks_of(job)));
}

Json shot_damage(Job& job) {
  const Setting setting = setting_of(job, job.cannon());
  Prediction shot = run_shot(job, setting, ticks_of(job));
  Json object = damage_json(shot.broken);
  object["shot"] = shot_json(job, setting, std::move(shot));
  return object;
}

Json spread_shots(Job& job) {
  const Setting setting = setting_of(job, job.cannon());
  SpreadOptions options{.radius = tolerance_of(job),
                        .shots = shots_of(job),
                        .ticks = ticks_of(job),
                        .intact = intact_of(job)};
  if (job.arguments().find("target")) {
    options.target = target_of(job);
  }
  const Prediction nominal = run_shot(job, setting, options.ticks);
  Spread result = run_cannon(
      job, [&](const Cannon& cannon) { return spread(cannon, setting, options, job.control()); });
  const Cannon cannon = job.cannon();
  Json object = json_of(SpreadReport{cannon, setting, options, std::move(result)});
  object["tnt"] = cannon.tnt_used(setting);
  object["entities"] = arcs_json(job, nominal.entities);
  return object;
}

Json single_blast(Job& job) {
  const Vec3 feet = job.arguments().at("feet").point();
  const auto power = static_cast<float>(job.arguments().at("power").number(0, limits::blast_power));
  const BlastReport report = job.terrain().run(feet, [&] {
    const Cannon stage(job.snapshot().host().stage, job.terrain().world());
    return blast_at(stage, feet + Vec3{0, stage.rules().blast_centre_lift, 0}, power);
  });
  Json object = damage_json(report.broken);
  object["warnings"] = json_of(report.warnings);
  return object;
}

Json tabulate_ranges(Job& job) {
  const TableOptions options{ticks_of(job), intact_of(job), dials_of(job, job.cannon())};
  check_size(job.cannon(), options);
  RangeTable table = run_cannon(
      job, [&](const Cannon& cannon) { return range_table(cannon, options, job.control()); });
  return json_of(TableReport{job.cannon(), std::move(table)});
}

}  // namespace tntaim::bridge
