#include "tntaim/site.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "design/site/candidates.hpp"
#include "design/site/footing.hpp"
#include "solve/checks.hpp"
#include "solve/terrain_loop.hpp"

namespace tntaim {
namespace {

using siting::Candidate;

/// How many candidates are fired, and how many are looked at for their ground.
constexpr int most_fired = 48;
constexpr int most_looked_at = 600;
/// Enough to pass over a poor site.
constexpr int first_shots = 50;

CellRange cells_of_blocks(const Scene& scene) {
  CellRange cells = no_cells;
  for (const BlockFill& fill : without_scenery(scene).blocks) {
    cells = enclosing(cells, fill.cells);
  }
  return cells;
}

bool aims_sand(const Scene& scene) {
  return std::ranges::any_of(scene.groups, [](const Group& group) {
    return group.payload && group.entity == EntityKind::sand;
  });
}

bool is_good(const Site& one) { return one.solution.scatter->hit_chance >= good_hit_chance; }

class SiteSearch {
 public:
  SiteSearch(const Scene& scene, const SiteOptions& options, const Control& control)
      : scene_(scene), options_(options), control_(control) {
    if (options.terrain) {
      loop_ = TerrainLoop(options.terrain->world, options.terrain->fetch);
      const std::optional<double> floor = siting::floor_of(scene);
      scene_ = without_scenery(scene);
      scene_.ground = floor;
    }
  }

  /// On level ground, in place of a real map's.
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] int fired() const { return fired_; }

  std::optional<Site> try_candidate(const Candidate& candidate) {
    Placement placement = candidate.placement;
    // A shot differs a little from place to place, so a miss is corrected once.
    for (int attempt = 0; attempt < 2; ++attempt) {
      std::optional<Site> found = stand_at(placement);
      if (!found || !is_new(found->placement, candidate.setting)) {
        break;
      }
      ++fired_;

      const Setting held = chooses_setting() ? Setting{} : candidate.setting;
      if (fire(*found, held, std::min(first_shots, options_.shots)) &&
          (!is_good(*found) || fire(*found, found->solution.setting, options_.shots))) {
        return found;
      }
      const Move move =
          move_onto(options_.target, found->solution.end.position, placement.facing, never);
      placement.origin = found->placement.origin + move.by;
      if (found->solution.miss == never || move.miss > options_.tolerance ||
          !is_in_world(placement.origin)) {
        break;
      }
    }
    return std::nullopt;
  }

  /// Fills in the solution, with the dials held if `held` has values. Tells whether it hits.
  bool fire(Site& one, const Setting& held, int shots) {
    SolveOptions asked{.target = options_.target,
                       .top = 1,
                       .tolerance = options_.tolerance,
                       .ticks = options_.ticks,
                       .intact = options_.intact,
                       .allow_damage = options_.allow_damage,
                       .robust = true,
                       .robust_candidates = held.empty() ? 3 : 1,
                       .shots = shots,
                       .seed = options_.seed,
                       .goal = aims_sand(scene_) ? Goal::stack : Goal::hit};
    for (const int value : held) {
      asked.filters.dials.emplace_back(DialBounds{value, value});
    }
    SolveResult result = loop_.run(corner_of(one.placement.origin), [&] {
      one.cannon = Cannon(one.cannon.scene(), loop_.world());
      return solve(one.cannon, asked, control_);
    });
    one.warnings = std::move(result.warnings);
    one.solution =
        result.solutions.empty() ? Solution{{}, never, {}, {}} : result.solutions.front();
    if (options_.close_to && !result.solutions.empty()) {
      one.distance = distance_from({*options_.close_to, true},
                                   siting::muzzle_of(one.cannon, one.solution.setting));
    }
    return result.reachable && one.solution.miss <= options_.tolerance && one.solution.scatter &&
           (options_.allow_damage || !one.solution.self_damage);
  }

 private:
  /// Real ground changes the shot, and no table tells which setting stacks highest.
  [[nodiscard]] bool chooses_setting() const { return options_.terrain || aims_sand(scene_); }

  bool is_new(const Placement& placement, const Setting& setting) {
    return tried_
        .emplace(placement.origin, placement.facing, chooses_setting() ? Setting{} : setting)
        .second;
  }

  std::optional<Site> stand_at(Placement placement) {
    Scene placed = place(scene_, placement);
    std::optional<double> ground = placed.ground;
    int gap = 0;
    if (const CellRange body = cells_of_blocks(placed); options_.terrain && !is_empty(body)) {
      loop_.load(siting::missing_under(loop_.world(), body), corner_of(body.from));
      const int floor = floor_to_int(*placed.ground);
      const std::optional<siting::Footing> footing = siting::footing_of(loop_.world(), body, floor);
      if (!footing) {
        return std::nullopt;
      }
      placement.origin.y += footing->ground - floor;
      placed = place(scene_, placement);
      ground = footing->ground;
      gap = footing->gap;
    }
    if (options_.terrain) {
      placed.ground.reset();
    }
    const CellRange cells = cells_of_blocks(placed);
    const std::optional<Cell> corner = is_empty(cells) ? std::nullopt : std::optional(cells.from);
    return Site{placement, Cannon(std::move(placed)), {}, ground, corner, gap};
  }

  Scene scene_;
  const SiteOptions& options_;
  const Control& control_;
  TerrainLoop loop_;
  std::set<std::tuple<Cell, Facing, Setting>> tried_;
  int fired_ = 0;
};

struct Ranked {
  Site site;
  bool other_height = false;
};

/// Best first, and each placement once.
void rank(std::vector<Ranked>& found, const SiteOptions& options) {
  std::ranges::stable_sort(found, {}, [&](const Ranked& one) {
    const Scatter& scatter = *one.site.solution.scatter;
    const bool by_distance = options.close_to && is_good(one.site);
    return std::tuple(one.other_height, !by_distance, by_distance ? *one.site.distance : 0,
                      -scatter.hit_chance, one.site.gap, scatter.radius95);
  });
  std::set<std::pair<Cell, Facing>> seen;
  std::erase_if(found, [&](const Ranked& one) {
    return !seen.emplace(one.site.placement.origin, one.site.placement.facing).second;
  });
}

Diagnostic why_no_site(std::span<const Candidate> all, const SiteOptions& options, int fired) {
  if (all.empty()) {
    return diagnostic("no_shot_to_site",
                      "No setting's shot ends, without harming the cannon, where a move by whole "
                      "blocks brings it within {tolerance} blocks. Look at its shots with tntaim "
                      "table; a tolerance of 1 always leaves room for the move.",
                      {{"tolerance", exact_text(options.tolerance)}});
  }
  return diagnostic("no_site",
                    "No site was found: {fired} could be stood on, and none of those hits. On "
                    "level, open ground its origin would be at {origin}, facing {facing}: make "
                    "room there, or try near another spot.",
                    {{"fired", std::to_string(fired)},
                     {"origin", cell_text(all.front().placement.origin)},
                     {"facing", std::string(compass_word(all.front().placement.facing))}});
}

/// Sand stacks up in the target's column, however high that takes it.
SiteOptions for_payload(const Scene& scene, SiteOptions options) {
  if (aims_sand(scene)) {
    options.target = {corner_of(cell_at(options.target.point)) + Vec3{0.5, 0, 0.5}, true};
  }
  return options;
}

void check(const SiteOptions& options) {
  require_target(options.target);
  require_target({options.close_to.value_or(Vec3{})});
  require_option("number of sites", options.top, 1, limits::sites);
  require_option("number of shots", options.shots, 1, limits::shots);
  require_distance("tolerance", options.tolerance);
}

SiteResult find_sites(const Scene& scene, const SiteOptions& options, const Control& control) {
  SiteSearch search(scene, options, control);
  const std::optional<double> floor = siting::floor_of(search.scene());
  Scene level_scene = search.scene();
  if (options.terrain && !options.close_to && !options.target.any_height && floor) {
    // The map's ground is likelier to be at the target's height than at the scene's.
    const Move raise{{0, floor_to_int(options.target.point.y - *floor), 0}, facing_of(scene)};
    level_scene = place(level_scene, placement_after(scene, raise));
  }
  const std::vector<Candidate> all = siting::candidates(level_scene, options, control);

  std::vector<Ranked> found;
  for (const Candidate& candidate :
       std::span(all).first(std::min<std::size_t>(all.size(), most_looked_at))) {
    const auto good = std::ranges::count_if(found, is_good, &Ranked::site);
    const bool other_height = candidate.other_height && !options.terrain;
    if (good >= options.top || search.fired() >= most_fired ||
        (other_height && !found.empty() && !found.front().other_height)) {
      break;
    }
    if (std::optional<Site> one = search.try_candidate(candidate)) {
      found.push_back({std::move(*one), other_height});
      rank(found, options);
    }
  }

  if (std::ssize(found) > options.top) {
    found.erase(found.begin() + options.top, found.end());
  }
  for (Ranked& one : found) {
    if (!is_good(one.site)) {
      search.fire(one.site, Setting(one.site.solution.setting), options.shots);
    }
  }
  rank(found, options);
  SiteResult result{.modified = scene.physics.modified()};
  for (Ranked& one : found) {
    result.sites.push_back(std::move(one.site));
  }
  if (result.sites.empty()) {
    result.reason = why_no_site(all, options, search.fired());
  }
  return result;
}

}  // namespace

SiteResult site(const Scene& scene, const SiteOptions& options, const Control& control) {
  check(options);
  return find_sites(scene, for_payload(scene, options), control);
}

}  // namespace tntaim
