#include "solve/reason/remedy.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "solve/grid.hpp"
#include "solve/reason/move.hpp"
#include "world/world_data.hpp"

namespace tntaim {
namespace {

/// A remedy must not take much longer than the search did.
constexpr double most_tabled = 20'000;
constexpr int most_screened = 120;
constexpr int most_trials = 10;
constexpr double largest_learned_body = 1 << 15;

struct Option {
  Move move;
  std::size_t index = 0;
};

/// Keeps the progress of the solve where it is.
Control quiet(const Control& control) {
  Control copy = control;
  copy.progress = nullptr;
  return copy;
}

Scene bare(const Scene& scene) {
  Scene alone = without_scenery(scene);
  alone.ground = scene.ground;
  return alone;
}

/// A learned cannon has its blocks in the world.
Scene with_own_blocks(const Cannon::Data& cannon) {
  Scene scene = without_scenery(cannon.scene);
  if (scene.learned && scene.body && volume(*scene.body) <= largest_learned_body) {
    for_each_cell(*scene.body, [&](Cell cell) {
      if (const Block& block = cannon.setup.world.at(cell); block.id != StateId::unlisted) {
        scene.blocks.push_back({{cell, cell}, block.state});
      }
    });
  }
  return scene;
}

/// The cannon is moved, and its ground and scenery are not.
Scene moved_alone(const Scene& scene, const Move& move) {
  Scene moved = place(bare(scene), placement_after(scene, move));
  moved.ground = scene.ground;
  if (scene.body) {
    std::vector<BlockFill> scenery = scene.blocks;
    std::erase_if(scenery, [&](const BlockFill& fill) {
      return common(fill.cells, *scene.body) == fill.cells;
    });
    moved.blocks.insert(moved.blocks.begin(), scenery.begin(), scenery.end());
  }
  return moved;
}

/// Without a step or two that the tolerance can take.
Move simplest_move(const SolveOptions& options, Vec3 end, Facing facing) {
  const Move move = move_onto(options.target, end, facing, options.tolerance * 0.75);
  const int lesser = std::abs(move.by.x) < std::abs(move.by.z) ? 0 : 2;
  Cell straight = move.by;
  straight[lesser] = 0;
  const double miss = distance_from(options.target, end + corner_of(straight));
  return miss <= options.tolerance / 2 ? Move{straight, facing, miss} : move;
}

/// The shortest first.
std::vector<Option> options_for(const Scene& scene, const SolveOptions& options,
                                std::span<const KnownShot> shots, bool other_heights) {
  std::vector<Option> found;
  for (int turns = 0; turns < 4; ++turns) {
    const Facing facing = turned(facing_of(scene), turns);
    for (const KnownShot& shot : shots) {
      const Move move = simplest_move(options, turned(scene, facing, shot.end), facing);
      if (move.miss <= options.tolerance && (move.by.y != 0) == other_heights &&
          is_in_world(placement_after(scene, move).origin)) {
        found.push_back({move, shot.index});
      }
    }
  }
  const auto cost = [&](const Option& one) {
    return std::tuple(one.move.length() + (one.move.facing == facing_of(scene) ? 0 : 2),
                      one.move.miss, one.index, one.move.facing);
  };
  const auto kept = found.begin() + std::min<std::ptrdiff_t>(std::ssize(found), most_screened);
  std::ranges::partial_sort(found, kept, {}, cost);
  found.erase(kept, found.end());
  return found;
}

class Trials {
 public:
  Trials(const SolveContext& solving, const SolveOptions& options)
      : solving_(solving), options_(options), control_(quiet(solving.control)) {}

  [[nodiscard]] Cannon cannon_of(Scene scene) const {
    return {std::move(scene), World(), solving_.cannon.setup.rules};
  }

  /// Absent if the change has made the scene invalid, as when its body lacks one of its levers.
  [[nodiscard]] std::optional<Cannon> if_valid(Scene scene) const {
    try {
      return cannon_of(std::move(scene));
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  /// Whether a solve of that scene would accept the setting.
  [[nodiscard]] bool hits(Scene scene, const Setting& setting) const {
    const std::optional<Cannon> cannon = if_valid(std::move(scene));
    if (!cannon) {
      return false;
    }
    SolveContext trial(*cannon, solving_.run_limits, control_);
    const Outcome outcome = trial.simulate(trial.context(), setting, trial.aim_at(options_.target));
    return distance_from(options_.target, outcome.position) <= options_.tolerance &&
           is_admitted(trial, options_, setting, outcome) &&
           (options_.allow_damage || !trial.may_damage_itself(trial.context(), setting, outcome));
  }

  /// Of all its settings, if they are few enough and none is measured at the target.
  [[nodiscard]] std::optional<KnownShots> table_of(const Scene& scene) const {
    const std::optional<Cannon> cannon = if_valid(scene);
    if (!cannon || Grid(cannon->dials()).count() > most_tabled ||
        std::ranges::count(scene.groups, EntityKind::pearl, &Group::entity) > 0) {
      return std::nullopt;
    }
    std::vector<TableRow> rows =
        range_table(*cannon, {options_.ticks, options_.intact}, control_).rows;
    const Ranking ranking{solving_.aim_at(options_.target), options_.filters};
    std::vector<KnownShot> shots;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (ranking.admits({rows[i].setting, outcome_of(rows[i].end), 0, rows[i].tnt}) &&
          (options_.allow_damage || !rows[i].self_damage)) {
        shots.push_back({i, rows[i].end.position});
      }
    }
    return KnownShots{std::move(shots),
                      [all = std::move(rows)](std::size_t i) { return all[i].setting; }};
  }

  /// With `alone_too` it must hit both as `place` moves it and with its surroundings left behind.
  [[nodiscard]] std::optional<Move> shortest_move(const Scene& scene, const KnownShots& known,
                                                  bool alone_too) const {
    const std::optional<Cannon> unmoved = if_valid(scene);
    if (!unmoved) {
      return std::nullopt;
    }
    SolveContext here(*unmoved, solving_.run_limits, control_);
    std::set<std::size_t> unacceptable;
    for (const bool other_heights : {false, true}) {
      int trials = 0;
      for (const auto& [move, index] : options_for(scene, options_, known.shots, other_heights)) {
        const Setting setting = known.setting_of(index);
        if (unacceptable.contains(index) || !is_acceptable(here, setting)) {
          unacceptable.insert(index);
          continue;
        }
        const Scene placed = place(scene, placement_after(scene, move));
        const Scene alone = alone_too ? moved_alone(scene, move) : placed;
        if (hits(placed, setting) && (alone == placed || hits(alone, setting))) {
          return move;
        }
        if (++trials == most_trials) {
          break;
        }
      }
    }
    return std::nullopt;
  }

 private:
  /// No move mends a setting that harms the cannon.
  bool is_acceptable(SolveContext& here, const Setting& setting) const {
    return options_.allow_damage ||
           !here.may_damage_itself(
               here.context(), setting,
               here.simulate(here.context(), setting, here.aim_at(options_.target)));
  }

  const SolveContext& solving_;
  const SolveOptions& options_;
  Control control_;
};

/// "14 blocks further north, 3 blocks further east and 2 blocks higher".
std::string way_text(Cell by) {
  std::vector<std::string> parts;
  const auto add = [&](int blocks, std::string_view less, std::string_view more) {
    if (blocks != 0) {
      parts.push_back(counted(std::abs(blocks), "blocks") + ' ' +
                      std::string(blocks < 0 ? less : more));
    }
  };
  add(by.x, "further west", "further east");
  add(by.z, "further north", "further south");
  add(by.y, "lower", "higher");
  if (parts.size() < 2) {
    return parts.empty() ? "where it is" : parts.front();
  }
  return joined(std::span(parts).first(parts.size() - 1)) + " and " + parts.back();
}

Remedy worded(const Scene& scene, const Move& move, bool on_level) {
  const std::string facing(compass_word(move.facing));
  const bool turns = move.facing != facing_of(scene);
  const std::string origin = cell_text(placement_after(scene, move).origin);
  Remedy remedy{"Build it ",
                {{"remedy", on_level ? "move_on_level" : "move"},
                 {"east", std::to_string(move.by.x)},
                 {"up", std::to_string(move.by.y)},
                 {"south", std::to_string(move.by.z)},
                 {"turn", turns ? "true" : "false"},
                 {"facing", facing},
                 {"origin", origin}}};
  if (on_level && scene.ground) {
    const std::string ground = exact_text(*scene.ground + move.by.y);
    remedy.text = "On open, level ground at y = " + ground + ", build it ";
    remedy.args.emplace_back("ground", ground);
  } else if (on_level) {
    remedy.text = "In open air, build it ";
  }
  remedy.text +=
      way_text(move.by) + (turns ? ", facing " + facing : "") + " (origin " + origin + ").";
  return remedy;
}

/// Where level ground may stand in for the surroundings: at the target if that is lower, and under
/// the cannon.
std::vector<std::optional<double>> level_grounds(const Scene& alone, const Scene& scene,
                                                 const Target& target) {
  if (scene.ground || alone.blocks.empty()) {
    return {scene.ground};
  }
  const auto lowest =
      std::ranges::min(alone.blocks, {}, [](const BlockFill& fill) { return fill.cells.from.y; });
  const double floor = std::clamp(alone.origin.value_or(lowest.cells.from).y, lowest.cells.from.y,
                                  lowest.cells.from.y + 1);
  if (!target.any_height && std::floor(target.point.y) < floor) {
    return {std::floor(target.point.y), floor};
  }
  return {floor};
}

bool has_terrain(const SolveContext& solving, const Trials& trials) {
  const World& world = solving.cannon.setup.world;
  const std::optional<Cannon> alone = trials.if_valid(solving.cannon.scene);
  return !alone || world.data().absent != Absent::air || alone->world().bounds() != world.bounds();
}

}  // namespace

bool is_admitted(SolveContext& solving, const SolveOptions& options, const Setting& setting,
                 const Outcome& outcome) {
  std::int64_t tnt = 0;
  if (options.filters.max_tnt) {
    std::vector<Spawn> spawns;
    solving.cannon.resolve(setting, spawns);
    tnt = solving.tnt_used(solving.context(), setting, spawns);
  }
  return Ranking{solving.aim_at(options.target), options.filters}.admits(
      {setting, outcome, 0, tnt});
}

Cannon off_the_map(const Cannon::Data& cannon, const Target& target) {
  if (cannon.setup.world.data().absent == Absent::air) {
    return {cannon.scene, cannon.setup.world, cannon.setup.rules};
  }
  Scene level = with_own_blocks(cannon);
  level.ground = level_grounds(level, cannon.scene, target).back();
  return {std::move(level), World(), cannon.setup.rules};
}

std::optional<Remedy> remedy_by_moving(SolveContext& solving, const SolveOptions& options,
                                       const KnownShots& known) {
  const Scene& scene = solving.cannon.scene;
  const Trials trials(solving, options);
  // A real map is known only along the shots that were tried, so no other site can be run in it.
  const bool in_terrain = has_terrain(solving, trials);
  if (const std::optional<Move> found =
          in_terrain ? std::nullopt : trials.shortest_move(scene, known, true)) {
    return worded(scene, *found, false);
  }
  Scene level = with_own_blocks(solving.cannon);
  for (const std::optional<double> ground : level_grounds(level, scene, options.target)) {
    level.ground = ground;
    const bool is_same = !in_terrain && level == scene;
    const KnownShots shots = is_same ? known : trials.table_of(level).value_or(known);
    if (const std::optional<Move> found = trials.shortest_move(level, shots, false)) {
      return worded(level, *found, true);
    }
  }
  // Its shot, or its wiring, may need what is outside its body.
  if (const std::optional<Move> found =
          in_terrain ? std::nullopt : trials.shortest_move(scene, known, false)) {
    Remedy remedy = worded(scene, *found, false);
    remedy.text += " Move the scene's other blocks with it.";
    return remedy;
  }
  return std::nullopt;
}

std::optional<Remedy> remedy_by_charges(SolveContext& solving, const SolveOptions& options,
                                        const Candidate& best) {
  const Trials trials(solving, options);
  const std::vector<Dial>& dials = solving.cannon.dials;
  for (std::size_t i = 0; i < dials.size() && !solving.cannon.wiring; ++i) {
    const Dial& dial = dials[i];
    Scene scene = solving.cannon.scene;
    if (dial.kind != DialKind::count || !dial.sums.empty() || scene.groups[dial.group].payload ||
        best.setting[i] != dial.value(dial.size() - 1) || has_terrain(solving, trials)) {
      continue;
    }
    const int most = best.setting[i];
    scene.groups[dial.group].count.dial = {most + dial.range.step, (2 * most) + dial.range.step,
                                           dial.range.step};
    const std::optional<KnownShots> known = trials.table_of(scene);
    std::vector<Setting> near_enough;
    for (const KnownShot& shot : known ? known->shots : std::vector<KnownShot>{}) {
      if (distance_from(options.target, shot.end) <= options.tolerance) {
        near_enough.push_back(known->setting_of(shot.index));
      }
    }
    const auto least = std::ranges::min_element(near_enough, {},
                                                [i](const Setting& setting) { return setting[i]; });
    if (least != near_enough.end() && trials.hits(scene, *least)) {
      const int more = (*least)[i] - most;
      const std::string count = std::to_string((*least)[i]);
      return Remedy{std::to_string(more) + (more == 1 ? " more charge" : " more charges") +
                        " would also do (" + printable(dial.name) + " = " + count + ").",
                    {{"more", std::to_string(more)}, {"dial", dial.name}, {"count", count}}};
    }
  }
  return std::nullopt;
}

}  // namespace tntaim
