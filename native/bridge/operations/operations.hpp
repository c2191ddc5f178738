/// What a request can ask for, and the pieces that their answers share. Results have the keys that
/// the command line prints, and more for drawing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "bridge/job.hpp"
#include "io/scene/json.hpp"

namespace tntaim::bridge {

// Arguments.
int ticks_of(const Job& job);
double tolerance_of(const Job& job);
int shots_of(const Job& job);
bool intact_of(const Job& job);
Target target_of(const Job& job);
Target target_in(const JsonView& object);
std::optional<std::int64_t> max_tnt_in(const JsonView& criteria);
std::uint64_t seed_of(const Job& job);
/// Dials and their values, as text.
using Pairs = std::vector<std::pair<std::string, std::string>>;
/// Those of an object, then those in a player's words.
Pairs dial_pairs(const Cannon& cannon, const JsonView& by_name,
                 const std::optional<JsonView>& typed);
/// For each dial, the value that "setting" gives it by name, or else "typed" in a player's words.
std::vector<std::optional<int>> dials_of(const Job& job, const Cannon& cannon);
/// Likewise, with defaults for the rest.
Setting setting_of(const Job& job, const Cannon& cannon);

/// `work(cannon)` for the job's cannon, once the terrain lacks nothing that it looks at.
template <typename Work>
auto run_cannon(Job& job, const Work& work) {
  return job.terrain().run(start_of(job.saved_cannon().scene()),
                           [&] { return work(job.cannon()); });
}

/// With the paths of its payloads.
Prediction run_shot(Job& job, const Setting& setting, int ticks);
/// Fetches the columns under these cells.
void load_ranges(std::span<const CellRange> ranges, Vec3 around, TerrainLoop& terrain);

// Parts of answers.
/// The job's cannon, with its handle and its text.
Json cannon_json(Job& job);
Json setting_json(const Cannon& cannon, const Setting& setting);
/// The tracks, dotted as "dot_spacing" and "max_dots" ask.
Json arcs_json(Job& job, std::span<const Track> tracks);
Json sample_json(const Sample& sample, const PathPoint& state);
Json spawns_json(std::span<const PlannedSpawn> spawns);
/// Of very many, an even sample.
Json broken_json(std::span<const BrokenBlock> blocks);
Json chunks_json(std::span<const Chunk> chunks);

/// For files that include <nlohmann/json.hpp>.
template <typename Items, typename Convert, typename List = Json>
List list_of(const Items& items, const Convert& convert) {
  List list = List::array();
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

/// Moves the job's cannon before "feet", turned toward the point, unless it stands there already.
void stand_before(Job& job, Vec3 toward);

// Cannons.
Json list_examples(Job& job);
Json open_cannon(Job& job);
Json import_file(Job& job);
Json place_cannon(Job& job);
Json check_setting(Job& job);
Json rename_group(Job& job);
Json change_range(Job& job);
Json change_switches(Job& job);
Json plan_shot(Job& job);
Json plan_shot_in_world(Job& job);
Json draw_kick(Job& job);

// Machines.
Json find_build(Job& job);
Json scan_build(Job& job);
Json scan_file(Job& job);
Json press_input(Job& job);
Json list_controls(Job& job);
Json list_plan(Job& job);
Json export_plan(Job& job);
Json list_mistakes(Job& job);
Json list_sites(Job& job);
Json add_to_dial(Job& job);
Json remove_from_dial(Job& job);

// Places.
Json read_typed_place(Job& job);
Json list_stalest(Job& job);

// Shots.
Json predict_shot(Job& job);
Json spread_shots(Job& job);
Json shot_damage(Job& job);
Json single_blast(Job& job);
Json tabulate_ranges(Job& job);

// Searches.
Json solve_target(Job& job);
Json solve_targets(Job& job);
Json draw_solution(Job& job);
Json design_cannon(Job& job);

// Entities that a host has seen.
Json follow_entities(Job& job);
Json step_entities(Job& job);
Json learn_cannon(Job& job);
Json trace_shots(Job& job);
Json check_advice(Job& job);
Json plan_selftest(Job& job);
Json judge_selftest(Job& job);

}  // namespace tntaim::bridge
