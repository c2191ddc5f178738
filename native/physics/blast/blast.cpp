#include "physics/blast/blast.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/arithmetic.hpp"
#include "physics/scratch.hpp"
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

float strength(const Blast& blast, float draw) { return blast.power * (0.7F + (draw * 0.6F)); }
float weakest(const Blast& blast) { return strength(blast, blast.least_draw); }
float strongest(const Blast& blast) { return strength(blast, highest_draw); }

/// Where a ray may go on.
CellRange ray_space(const RunSetup& setup) {
  if (!setup.rules.blast_rays_stop_at_world_limits) {
    return grown(CellRange{}, 1 << 30);
  }
  constexpr auto edge = static_cast<std::int32_t>(limits::coordinate);
  return {{-edge, setup.height.min, -edge}, {edge - 1, setup.height.max - 1, edge - 1}};
}

std::vector<BlastedBlock> march_one_by_one(RunContext& context, const Blast& blast) {
  const BlastRays& rays = blast_rays();
  const CellRange space = ray_space(context.setup);
  std::unordered_map<Cell, bool, PlaceHash> certainty;
  for (std::size_t ray = 0; ray < blast_ray_count; ++ray) {
    Vec3 point = blast.centre;
    // Both draws go the same way, so one walk serves both.
    float weak = weakest(blast);
    float strong = strongest(blast);
    while (strong > 0 && point.y >= context.setup.ground && space.contains(cell_at(point))) {
      const Block& block = context.level.at(cell_at(point));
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
  std::vector<BlastedBlock> blasted;
  blasted.reserve(certainty.size());
  for (const auto& [cell, certain] : certainty) {
    blasted.push_back({cell, certain});
  }
  std::ranges::sort(blasted, {}, &BlastedBlock::cell);
  return blasted;
}

std::vector<BlastedBlock> march_through_grid(RunContext& context, const Blast& blast) {
  const CellRange reach = blast_reach(blast);
  const int side = reach.to.x - reach.from.x + 1;
  const auto index_of = [&](Cell cell) {
    const int index = ((((cell.x - reach.from.x) * side) + (cell.y - reach.from.y)) * side) +
                      (cell.z - reach.from.z);
    return static_cast<std::size_t>(index);
  };
  std::vector<float>& costs = scratch_of(context).ray_costs;
  costs.assign(index_of(reach.to) + 1, 0);
  scratch_of(context).ray_marks.assign(costs.size(), 0);
  context.level.for_each_block(reach, feature::any, [&](Cell cell, const Block& block) {
    costs[index_of(cell)] = block.ray_cost;
  });
  const CellRange space = ray_space(context.setup);
  if (common(space, reach) != reach) {
    for_each_cell(reach, [&](Cell cell) {
      if (!space.contains(cell)) {
        costs[index_of(cell)] = std::numeric_limits<float>::infinity();
      }
    });
  }
  scratch_of(context).kernels.march(blast_rays(), {.centre = blast.centre,
                                                   .weak = weakest(blast),
                                                   .strong = strongest(blast),
                                                   .ground = context.setup.ground,
                                                   .corner = corner_of(reach.from),
                                                   .side = side,
                                                   .costs = costs.data(),
                                                   .marks = scratch_of(context).ray_marks.data()});
  std::vector<BlastedBlock> blasted;
  for_each_cell(reach, [&](Cell cell) {
    if (const std::uint8_t mark = scratch_of(context).ray_marks[index_of(cell)]; mark != 0) {
      blasted.push_back({cell, has(mark, mark_certain)});
    }
  });
  return blasted;
}

bool can_break_anything(RunContext& context, const Blast& blast) {
  // Every ray's first step is in the centre's cell, so a fluid there ends them all.
  if (context.level.at(cell_at(blast.centre)).ray_cost >= strongest(blast)) {
    return false;
  }
  bool breakable = false;
  context.level.for_each_section(blast_reach(blast), [&](const Section& section, const CellRange&) {
    breakable = breakable || section.least_cost() < strongest(blast);
  });
  return breakable;
}

}  // namespace

CellRange blast_reach(const Blast& blast) {
  const Cell centre = cell_at(blast.centre);
  // One step more than the strongest ray takes through air, and a little for rounding.
  const double furthest = ((strongest(blast) / blast_step_loss) + 1.01) * step_length;
  return grown(CellRange{centre, centre}, floor_to_int(furthest) + 1);
}

std::vector<BlastedBlock> blasted_blocks(RunContext& context, const Blast& blast) {
  if (context.level.is_void()) {
    return {};
  }
  if (!context.use_shortcuts) {
    return march_one_by_one(context, blast);
  }
  if (!can_break_anything(context, blast)) {
    return {};
  }
  // A stronger blast's grid would have more cells than its rays have steps.
  constexpr float strongest_in_grid = 10;
  return blast.power <= strongest_in_grid ? march_through_grid(context, blast)
                                          : march_one_by_one(context, blast);
}

}  // namespace tntaim
