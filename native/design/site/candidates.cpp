#include "design/site/candidates.hpp"

#include <algorithm>
#include <tuple>

#include "cannon/cannon_data.hpp"
#include "solve/grid.hpp"

namespace tntaim::siting {
namespace {

/// Past this many settings, only those that end nearest the target are tried.
constexpr double most_tabled = 50'000;
constexpr int nearest_tried = 12;
constexpr double shortest_free_range = 20;

struct Shot {
  Facing facing;
  Setting setting;
  Vec3 end;
};

/// With its payload over `close_to`.
Scene at_start(const Scene& scene, const SiteOptions& options, Facing facing) {
  Move move{{}, facing};
  if (options.close_to) {
    const Cannon cannon(scene);
    const Vec3 muzzle = muzzle_of(cannon, cannon.default_setting());
    const Cell from =
        cell_at(turned(scene, facing, {muzzle.x, floor_of(scene).value_or(muzzle.y), muzzle.z}));
    move.by = cell_at(*options.close_to - corner_of(from));
  }
  return place(scene, placement_after(scene, move));
}

/// Without the bursts that scenery changes, since a real site has none; unless that leaves nothing.
std::vector<TableRow> usable_rows(const Cannon& cannon, const SiteOptions& options,
                                  const Control& control) {
  const TableOptions asked{options.ticks, options.intact};
  std::vector<TableRow> rows = range_table(cannon, asked, control).rows;
  Scene bare = without_scenery(cannon.scene());
  bare.ground = cannon.scene().ground;
  const std::vector<TableRow> bare_rows =
      bare == cannon.scene() ? rows : range_table(Cannon(bare), asked, control).rows;
  std::vector<TableRow> usable;
  std::vector<TableRow> in_scenery;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (outcome_of(rows[i].end).counts && (options.allow_damage || !rows[i].self_damage)) {
      const bool same = rows[i].end.event != Event::explode || rows[i].end == bare_rows[i].end;
      (same ? usable : in_scenery).push_back(std::move(rows[i]));
    }
  }
  // Sand that breaks is of no use where other sand lands.
  const auto event = [](const TableRow& row) { return row.end.event; };
  if (std::ranges::count(usable, Event::land, event) > 0) {
    std::erase_if(usable, [&](const TableRow& row) { return event(row) == Event::broke; });
  }
  // Nobody who may stand anywhere wants to stand beside the blast.
  const auto is_short = [](const TableRow& row) { return row.range < shortest_free_range; };
  if (!options.close_to && !std::ranges::all_of(usable, is_short)) {
    std::erase_if(usable, is_short);
  }
  return usable.empty() ? in_scenery : usable;
}

std::vector<Solution> nearest_solutions(const Cannon& cannon, const SiteOptions& options,
                                        const Control& control) {
  std::vector<Solution> found = solve(cannon,
                                      {.target = options.target,
                                       .top = nearest_tried,
                                       .tolerance = options.tolerance,
                                       .ticks = options.ticks,
                                       .intact = options.intact,
                                       .allow_damage = options.allow_damage},
                                      control)
                                    .solutions;
  std::erase_if(found,
                [&](const Solution& one) { return one.self_damage && !options.allow_damage; });
  return found;
}

void add_candidates(const Scene& start, const Shot& shot, const SiteOptions& options,
                    std::vector<Candidate>& found) {
  std::vector<Move> moves{
      move_onto(options.target, shot.end, shot.facing, options.tolerance * 0.75)};
  if (const double miss = distance_from(options.target, shot.end);
      options.close_to && miss <= options.tolerance && moves.front().by != Cell{}) {
    moves.push_back({{}, shot.facing, miss});
  }
  for (const Move& move : moves) {
    const Placement placement = placement_after(start, move);
    if (move.miss <= options.tolerance && is_in_world(placement.origin)) {
      // The miss only decides among sites that are about as near.
      const double cost = options.close_to ? move.length() + move.miss : move.miss;
      found.push_back({placement, shot.setting, move.by.y != 0, cost});
    }
  }
}

}  // namespace

Vec3 muzzle_of(const Cannon& cannon, const Setting& setting) {
  std::vector<Spawn> spawns;
  cannon.data().resolve(setting, spawns);
  return cannon.data().muzzle(spawns);
}

std::optional<double> floor_of(const Scene& scene) {
  std::optional<double> floor = scene.ground;
  for (const BlockFill& fill :
       scene.ground ? std::vector<BlockFill>{} : without_scenery(scene).blocks) {
    floor = std::min<double>(floor.value_or(never), fill.cells.from.y);
  }
  return floor;
}

std::vector<Candidate> candidates(const Scene& scene, const SiteOptions& options,
                                  const Control& control) {
  const Cannon first(at_start(scene, options, facing_of(scene)));
  // A pearl is measured where it passes the target, so no table holds its shots.
  const bool tabled = Grid(first.dials()).count() <= most_tabled &&
                      std::ranges::count(scene.groups, EntityKind::pearl, &Group::entity) == 0;
  const std::vector<TableRow> rows =
      tabled ? usable_rows(first, options, control) : std::vector<TableRow>{};
  std::vector<Candidate> found;
  for (int turns = 0; turns < 4; ++turns) {
    const Facing facing = turned(facing_of(scene), turns);
    const Scene start = at_start(scene, options, facing);
    const Vec3 shift = corner_of(*start.origin) - corner_of(*first.scene().origin);
    for (const TableRow& row : rows) {
      const Vec3 end = turned(first.scene(), facing, row.end.position) + shift;
      add_candidates(start, {facing, row.setting, end}, options, found);
    }
    if (!tabled) {
      for (const Solution& one : nearest_solutions(Cannon(start), options, control)) {
        add_candidates(start, {facing, one.setting, one.end.position}, options, found);
      }
    }
  }
  std::ranges::stable_sort(
      found, {}, [](const Candidate& one) { return std::pair(one.other_height, one.cost); });
  return found;
}

}  // namespace tntaim::siting
