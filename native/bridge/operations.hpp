/// What a request can ask for, and the pieces that their answers share.
#pragma once

#include <exception>
#include <span>
#include <vector>

#include "bridge/answer.hpp"
#include "io/scene/json.hpp"

namespace tntaim::service {

/// Ends a run that has looked at columns which the site lacks.
struct ColumnsNeeded : std::exception {
  ColumnsNeeded(std::vector<Chunk> missing, Vec3 centre)
      : chunks(std::move(missing)), around(centre) {}
  std::vector<Chunk> chunks;
  Vec3 around;
};

/// One run of one request.
struct Task {
  const Request& request;
  const JsonView& arguments;
  const Site& site;
  const Control& control;
  SolveCache* cache;
  std::vector<double> dots{};

  [[nodiscard]] Cannon cannon() const { return site.cannon(request.payload); }
  /// The cannon's default, with the typed values of "setting".
  [[nodiscard]] Setting setting(const Cannon& cannon) const;
  [[nodiscard]] int ticks() const;
  [[nodiscard]] bool intact() const;
  [[nodiscard]] Target target() const;

  /// Stores them, and returns their place.
  Json add_dots(std::span<const Vec3> points);
  /// The tracks, dotted as "dot_spacing" and "max_dots" ask.
  Json add_arcs(std::span<const Track> tracks);
};

/// Throws `ColumnsNeeded` unless `missing` is empty.
void need(const std::vector<Chunk>& missing, Vec3 around);
void need(const std::vector<Chunk>& missing, const Cannon& cannon);

Json setting_json(const Cannon& cannon, const Setting& setting);
/// `cannon` is offline: its scene is what gets saved.
Json cannon_json(Task& task, const Cannon& cannon);
Json spawns_json(std::span<const PlannedSpawn> spawns);
Json broken_json(std::span<const BrokenBlock> blocks);

/// For files that include <nlohmann/json.hpp>.
template <typename Items, typename Convert, typename List = Json>
List list_of(const Items& items, const Convert& convert) {
  List list = List::array();
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

// Cannons.
Json list_examples(Task& task);
Json describe_cannon(Task& task);
Json import_file(Task& task);
Json place_cannon(Task& task);
Json check_setting(Task& task);
Json rename_group(Task& task);
Json change_range(Task& task);
Json change_switches(Task& task);
Json plan_shot(Task& task);
Json plan_shot_in_world(Task& task);
Json draw_kick(Task& task);

// Shots.
Json predict_shot(Task& task);
Json solve_target(Task& task);
Json draw_solution(Task& task);
Json spread_shots(Task& task);
Json single_blast(Task& task);
Json tabulate_ranges(Task& task);

// Entities that a host has seen.
Json follow_entities(Task& task);
Json step_entities(Task& task);
Json learn_cannon(Task& task);
Json trace_shots(Task& task);
Json check_advice(Task& task);
Json plan_selftest(Task& task);
Json judge_selftest(Task& task);

}  // namespace tntaim::service
