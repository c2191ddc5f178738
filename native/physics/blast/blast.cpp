#include "physics/blast/blast.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/arithmetic.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr float step_length = 0.3F;

BlastRays make_rays() {
  BlastRays rays{};
  std::size_t ray = 0;
  for_each_cell(whole_section, [&](Cell index) {
    if (std::min({index.x, index.y, index.z}) == 0 || std::max({index.x, index.y, index.z}) == 15) {
      const auto part = [](int i) {
        return double{((static_cast<float>(i) / 15.0F) * 2.0F) - 1.0F};
      };
      const Vec3 way{part(index.x), part(index.y), part(index.z)};
      const Vec3 step = (way / std::sqrt(dot(way, way))) * step_length;
      rays.x[ray] = step.x;
      rays.y[ray] = step.y;
      rays.z[ray] = step.z;
      ++ray;
    }
  });
  return rays;
}

const BlastRays& blast_rays() {
  static const BlastRays rays = make_rays();
  return rays;
}

float weakest(const Burst& burst) { return burst.power * 0.7F; }

float strongest(const Burst& burst) {
  constexpr float highest_draw = 1 - 0x1p-24F;
  return burst.power * (0.7F + (highest_draw * 0.6F));
}

/// Where a ray may go on.
CellRange ray_space(const Arena& arena) {
  if (!arena.rules.blast_rays_stop_at_world_limits) {
    return grown(CellRange{}, 1 << 30);
  }
  constexpr auto edge = static_cast<std::int32_t>(limits::coordinate);
  return {{-edge, arena.height.min, -edge}, {edge - 1, arena.height.max - 1, edge - 1}};
}

std::vector<Doomed> march_one_by_one(Stage& stage, const Burst& burst) {
  const BlastRays& rays = blast_rays();
  const CellRange space = ray_space(stage.arena);
  std::unordered_map<Cell, bool, PlaceHash> certainty;
  for (std::size_t ray = 0; ray < blast_ray_count; ++ray) {
    Vec3 point = burst.centre;
    // Both draws go the same way, so one walk serves both.
    float weak = weakest(burst);
    float strong = strongest(burst);
    while (strong > 0 && point.y >= stage.arena.ground && space.contains(cell_at(point))) {
      const Block& block = stage.terrain.at(cell_at(point));
      weak -= block.ray_cost;
      strong -= block.ray_cost;
      if (!block.air && strong > 0) {
        certainty[cell_at(point)] |= weak > 0;
      }
      point = point + Vec3{rays.x[ray], rays.y[ray], rays.z[ray]};
      weak -= blast_step_loss;
      strong -= blast_step_loss;
    }
  }
  std::vector<Doomed> doomed;
  doomed.reserve(certainty.size());
  for (const auto& [cell, certain] : certainty) {
    doomed.push_back({cell, certain});
  }
  std::ranges::sort(doomed, {}, &Doomed::cell);
  return doomed;
}

std::vector<Doomed> march_through_grid(Stage& stage, const Burst& burst) {
  const CellRange reach = blast_reach(burst);
  const int side = reach.to.x - reach.from.x + 1;
  const auto index_of = [&](Cell cell) {
    const int index = ((((cell.x - reach.from.x) * side) + (cell.y - reach.from.y)) * side) +
                      (cell.z - reach.from.z);
    return static_cast<std::size_t>(index);
  };
  std::vector<float>& costs = stage.ray_costs;
  costs.assign(index_of(reach.to) + 1, 0);
  stage.ray_marks.assign(costs.size(), 0);
  stage.terrain.for_each_block(reach, feature::any, [&](Cell cell, const Block& block) {
    costs[index_of(cell)] = block.ray_cost;
  });
  const CellRange space = ray_space(stage.arena);
  if (common(space, reach) != reach) {
    for_each_cell(reach, [&](Cell cell) {
      if (!space.contains(cell)) {
        costs[index_of(cell)] = std::numeric_limits<float>::infinity();
      }
    });
  }
  stage.kernels.march(blast_rays(), {.centre = burst.centre,
                                     .weak = weakest(burst),
                                     .strong = strongest(burst),
                                     .ground = stage.arena.ground,
                                     .corner = corner_of(reach.from),
                                     .side = side,
                                     .costs = costs.data(),
                                     .marks = stage.ray_marks.data()});
  std::vector<Doomed> doomed;
  for_each_cell(reach, [&](Cell cell) {
    if (const std::uint8_t mark = stage.ray_marks[index_of(cell)]; mark != 0) {
      doomed.push_back({cell, has(mark, mark_certain)});
    }
  });
  return doomed;
}

bool can_break_anything(Stage& stage, const Burst& burst) {
  // Every ray's first step is in the centre's cell, so a fluid there ends them all.
  if (stage.terrain.at(cell_at(burst.centre)).ray_cost >= strongest(burst)) {
    return false;
  }
  bool breakable = false;
  stage.terrain.for_each_section(blast_reach(burst), [&](const Section& section, const CellRange&) {
    breakable = breakable || section.least_cost() < strongest(burst);
  });
  return breakable;
}

}  // namespace

CellRange blast_reach(const Burst& burst) {
  const Cell centre = cell_at(burst.centre);
  // One step more than the strongest ray takes through air, and a little for rounding.
  const double furthest = ((strongest(burst) / blast_step_loss) + 1.01) * step_length;
  return grown(CellRange{centre, centre}, floor_to_int(furthest) + 1);
}

std::vector<Doomed> doomed_blocks(Stage& stage, const Burst& burst) {
  if (stage.terrain.is_void()) {
    return {};
  }
  if (!stage.tuned) {
    return march_one_by_one(stage, burst);
  }
  if (!can_break_anything(stage, burst)) {
    return {};
  }
  // A stronger burst's grid would have more cells than its rays have steps.
  constexpr float strongest_in_grid = 10;
  return burst.power <= strongest_in_grid ? march_through_grid(stage, burst)
                                          : march_one_by_one(stage, burst);
}

}  // namespace tntaim
