#include "tntaim/design.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "design/search/reach.hpp"
#include "solve/checks.hpp"
#include "world/cells.hpp"
#include "world/world_data.hpp"

namespace tntaim {
namespace {

using namespace designing;

/// No design reaches further, so no terrain is asked for beyond it.
constexpr double longest_shot = 1000;
/// A target this near the spot is in the cannon, or right beside it.
constexpr double cannon_radius = 8;

void check_options(const DesignOptions& options) {
  require_target({options.target});
  const Vec3 from = options.from.value_or(options.target);
  for (const double coordinate : {from.x, from.y, from.z}) {
    require_option("spot's coordinate", coordinate, -limits::coordinate, limits::coordinate);
  }
  // The payload's own kick carries it 0.8 blocks, and the cannon stands on whole blocks.
  require_option("tolerance", options.tolerance, 2, cannon_radius);
  require_option("number of shots", options.shots, 1, limits::shots);
  const Vec3 way = options.target - from;
  if (options.from && dot(way, way) < cannon_radius * cannon_radius) {
    refuse("target_in_cannon",
           "The target is {range} blocks from the site, where the cannon itself would stand. "
           "Choose a site at least 20 blocks from it.",
           {{"range", rounded_text(std::sqrt(dot(way, way)), 1)}});
  }
}

void check_spot(Vec3 spot, const Landscape& landscape) {
  const Cell feet = cell_at({spot.x, std::ceil(spot.y), spot.z});
  if (!landscape.open(feet)) {
    Cell surface = feet;
    while (!landscape.open(surface) || !landscape.open(above(surface))) {
      ++surface.y;
    }
    refuse("site_in_wall",
           "The site {cell} is inside a block. Choose a spot on the ground, such as {surface}.",
           {{"cell", cell_text(feet)}, {"surface", cell_text(surface)}});
  }
  if (!landscape.drop_under(feet)) {
    refuse("site_in_air",
           "There is no ground within {drop} blocks under the site {cell}. Choose a spot on the "
           "ground.",
           {{"cell", cell_text(feet)}, {"drop", std::to_string(highest_deck)}});
  }
}

/// The columns that a design is likely to read, so that it is not worked out again for each.
std::vector<Chunk> missing_ahead(const World& world, const DesignOptions& options) {
  constexpr double around_flight = 16;
  constexpr double around_site = 32;
  // The other settings that are listed burst there.
  constexpr double around_target = 48;
  std::set<Chunk> missing;
  const auto add_around = [&](Vec3 point, double margin) {
    const Chunk low = chunk_of(cell_at(point - Vec3{margin, 0, margin}));
    const Chunk high = chunk_of(cell_at(point + Vec3{margin, 0, margin}));
    for (int x = low.x; x <= high.x; ++x) {
      for (int z = low.z; z <= high.z; ++z) {
        if (!world.data().status(world.data().find({x, z}))) {
          missing.insert({x, z});
        }
      }
    }
  };
  if (!options.from) {
    add_around(options.target, furthest_site + around_flight);
    return {missing.begin(), missing.end()};
  }
  add_around(*options.from, around_site);
  const Vec3 way = options.target - *options.from;
  if (const double range = std::hypot(way.x, way.z); range <= longest_shot) {
    const int steps = static_cast<int>(range / around_flight);
    for (int step = 1; step <= steps; ++step) {
      add_around(*options.from + (way * (step * around_flight / range)), around_flight);
    }
    add_around(options.target, around_target);
  }
  return {missing.begin(), missing.end()};
}

/// A spot from which a design does hit: where one stands to fire the design whose site is chosen.
std::optional<Cell> better_site(const Game& game, const Landscape& landscape, DesignOptions options,
                                const Control& control) {
  options.from.reset();
  const std::optional<Design> anywhere = Trials(game, landscape, options, control).find();
  if (!anywhere) {
    return std::nullopt;
  }
  const Stand stand{{*anywhere->scene.origin, *anywhere->scene.facing}};
  const Cell pressed = anywhere->scene.inputs->front().press;
  Cell spot = cell_at(corner_of(pressed) - stand.forward());
  while (!landscape.open(spot)) {
    ++spot.y;
  }
  spot.y -= landscape.drop_under(spot).value_or(0);
  options.from = corner_of(spot);
  return Trials(game, landscape, options, control).find() ? std::optional(spot) : std::nullopt;
}

Design no_design(const Game& game, const Landscape& landscape, const DesignOptions& options,
                 const Setback& setback, const Control& control) {
  Diagnostic reason = why_no_design(game, landscape, options, setback, control);
  const bool terrain_is_why = reason.code == "design_blocked" || reason.code == "design_scatters" ||
                              reason.code == "design_no_room";
  if (options.from && terrain_is_why) {
    if (auto missing = missing_ahead(landscape.world(), {options.target}); !missing.empty()) {
      return {.missing = std::move(missing)};
    }
    if (const std::optional<Cell> site = better_site(game, landscape, options, control)) {
      const Vec3 way = corner_of(*site) - options.target;
      reason = diagnostic(
          "design_blocked_here",
          "The terrain is in the way of every design from this site. Build at "
          "{site}, {range} blocks from the target: one hits from there.",
          {{"site", cell_text(*site)}, {"range", rounded_text(std::hypot(way.x, way.z), 0)}});
    }
  }
  return {.reason = std::move(reason)};
}

void warn_of_far_chunks(const DesignOptions& options, Design& design) {
  const Cell pressed = design.scene.inputs->front().press;
  const Cell burst = cell_at(design.end.position);
  const int chunks = std::max(std::abs(chunk_of(burst).x - chunk_of(pressed).x),
                              std::abs(chunk_of(burst).z - chunk_of(pressed).z));
  if (chunks > options.simulation_distance.value_or(chunks)) {
    design.warnings.push_back(diagnostic(
        "needs_ticking_chunks",
        "The shot flies {chunks} chunks from the button, but chunks tick only within {distance} of "
        "a player, and TNT hangs in the rest. Raise the simulation distance, or /forceload the "
        "chunks on the way from {from} to {to}.",
        {{"chunks", std::to_string(chunks)},
         {"distance", std::to_string(*options.simulation_distance)},
         {"from", cell_text(pressed)},
         {"to", cell_text(burst)}}));
  }
}

}  // namespace

Design design(const Scene& surroundings, const World& terrain, const DesignOptions& options,
              const Control& control) {
  check_options(options);
  const Scene empty{.game = surroundings.game,
                    .server = surroundings.server,
                    .physics = surroundings.physics,
                    .ground = surroundings.ground,
                    .height = surroundings.height};
  Scene scenery = empty;
  scenery.blocks = surroundings.blocks;
  const Cannon bare(std::move(scenery), terrain);
  const Rules& rules = bare.rules();
  // In the games that shield by outlines, the windows and the dust both work otherwise.
  if (rules.outlines_shield) {
    refuse("design_needs_newer_game",
           "Designs rely on the redstone of 1.16 and later. For this game, start from a bundled "
           "cannon, such as shaft.");
  }
  const double floor =
      std::max<double>(rules.world_bottom, surroundings.ground.value_or(rules.world_bottom));
  if (options.target.y < floor - options.tolerance) {
    return {.reason = diagnostic(
                "design_under_ground",
                "The target is {depth} blocks under the flat ground or the world's bottom, at y = "
                "{y}. Aim that much higher, or give the real terrain.",
                {{"depth", rounded_text(floor - options.target.y, 0)}, {"y", exact_text(floor)}})};
  }
  if (std::vector<Chunk> missing = missing_ahead(bare.world(), options); !missing.empty()) {
    return {.missing = std::move(missing)};
  }
  const Landscape landscape(bare.world(), surroundings.ground);
  if (options.from) {
    check_spot(*options.from, landscape);
  }

  const Game game{empty, rules, Pushes(empty, rules)};
  Trials trials(game, landscape, options, control);
  std::optional<Design> found = trials.find();
  if (!trials.missing().empty()) {
    return {.missing = trials.missing()};
  }
  if (!found) {
    Design none = no_design(game, landscape, options, trials.setback(), control);
    none.warnings = bare.warnings();
    return none;
  }
  found->scene.description = "Designed to hit " + exact_text(options.target.x) + " " +
                             exact_text(options.target.y) + " " + exact_text(options.target.z) +
                             ".";
  warn_of_far_chunks(options, *found);
  return *std::move(found);
}

}  // namespace tntaim
