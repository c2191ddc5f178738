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
constexpr double fixed_one = 1 << ray_fraction_bits;

struct BlastRays {
  std::vector<Vec3> steps;
  BlastSteps fixed{};
};

BlastRays make_rays() {
  BlastRays rays;
  const auto part = [](int i) { return double{((static_cast<float>(i) / 15.0F) * 2.0F) - 1.0F}; };
  // Corner by corner of ever smaller cubes, so that the rays of one vector go much the same way.
  for (int place = 0; place < 16 * 16 * 16; ++place) {
    Cell index;
    for (int bit = 0; bit < 12; ++bit) {
      index[bit % 3] |= ((place >> bit) & 1) << (bit / 3);
    }
    if (std::min({index.x, index.y, index.z}) == 0 || std::max({index.x, index.y, index.z}) == 15) {
      const Vec3 way{part(index.x), part(index.y), part(index.z)};
      const Vec3 step = (way / std::sqrt(dot(way, way))) * step_length;
      for (int axis = 0; axis < 3; ++axis) {
        rays.fixed[axis][rays.steps.size()] = floor_to_int((step[axis] * fixed_one) + 0.5);
      }
      rays.steps.push_back(step);
    }
  }
  return rays;
}

const BlastRays& blast_rays() {
  static const BlastRays rays = make_rays();
  return rays;
}

float strength(const Blast& blast, float draw) { return blast.power * (0.7F + (draw * 0.6F)); }

/// A blast's rays at two draws. Both go the same way, so one walk serves both.
struct Rays {
  Vec3 centre;
  float weak = 0;
  float strong = 0;

  /// The last step in which a block of that cost may break, with a little for rounding.
  [[nodiscard]] int last_step(float cost) const {
    return floor_to_int(((strong - cost) * (1.0 / blast_step_loss)) + 0.01);
  }
  [[nodiscard]] static double length_of(int steps) { return (steps * 0.3001) + 1e-4; }
  [[nodiscard]] CellRange cells_within(int steps) const {
    return cells_of(grown(Box{centre, centre}, length_of(steps)));
  }
};

/// Where a ray may go on.
CellRange ray_space(const RunSetup& setup) {
  if (!setup.rules.blast_rays_stop_at_world_limits) {
    return grown(CellRange{}, 1 << 30);
  }
  constexpr auto edge = static_cast<std::int32_t>(limits::coordinate);
  return {{-edge, setup.height.min, -edge}, {edge - 1, setup.height.max - 1, edge - 1}};
}

/// Calls `blast(cell, certain)` for each step in a block that it breaks.
template <typename Visit>
void march_ray(RunContext& context, Rays rays, Vec3 step, const Visit& blast) {
  const CellRange space = ray_space(context.setup);
  auto& [point, weak, strong] = rays;
  while (strong > 0 && point.y >= context.setup.ground && space.contains(cell_at(point))) {
    const Block& block = context.level.at(cell_at(point));
    weak -= block.ray_cost;
    strong -= block.ray_cost;
    if (!block.air && strong > 0) {
      blast(cell_at(point), weak > 0);
    }
    point = point + step;
    weak -= blast_step_loss;
    strong -= blast_step_loss;
  }
}

std::vector<BlastedBlock> march_one_by_one(RunContext& context, const Rays& rays) {
  std::unordered_map<Cell, bool, PlaceHash> certainty;
  for (const Vec3 step : blast_rays().steps) {
    march_ray(context, rays, step, [&](Cell cell, bool certain) { certainty[cell] |= certain; });
  }
  std::vector<BlastedBlock> blasted;
  blasted.reserve(certainty.size());
  for (const auto& [cell, certain] : certainty) {
    blasted.push_back({cell, certain});
  }
  std::ranges::sort(blasted, {}, &BlastedBlock::cell);
  return blasted;
}

/// Marches only the rays that lead toward a block which is near and weak enough, and only as far.
class GridMarch {
 public:
  /// No ray breaks a block outside `cells`.
  GridMarch(RunContext& context, const Rays& rays, const CellRange& cells)
      : context_(context),
        scratch_(scratch_of(context)),
        rays_(rays),
        cells_(cells),
        grid_{.size = cell_at(corner_of(cells.to) - corner_of(cells.from)) + Cell{1, 1, 1},
              .centre = cell_at((rays.centre - corner_of(cells.from)) * fixed_one),
              .ground = floor_to_int(std::clamp(context.setup.ground - cells.from.y, -1.0, 60.0) *
                                     fixed_one),
              .least_cost = rays.strong} {}

  std::vector<BlastedBlock> run() {
    list_costs();
    if (scratch_.breakable.empty()) {
      return {};
    }
    scratch_.ray_marks.assign(scratch_.ray_costs.size(), 0);
    march();
    std::vector<BlastedBlock> blasted;
    for (const Cell cell : scratch_.breakable) {
      if (const std::uint8_t marks = scratch_.ray_marks[index_of(cell)]; marks != 0) {
        blasted.push_back({cell, has(marks, mark_certain)});
      }
    }
    std::ranges::sort(blasted, {}, &BlastedBlock::cell);
    return blasted;
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    const int row = ((cell.x - cells_.from.x) * grid_.size.y) + (cell.y - cells_.from.y);
    const int index = (row * grid_.size.z) + (cell.z - cells_.from.z);
    return static_cast<std::size_t>(index);
  }

  [[nodiscard]] double squared_distance_to(Cell cell) const {
    const Vec3 lo = corner_of(cell) - rays_.centre;
    const auto gap = [](double low) { return std::max({low, -1 - low, 0.0}); };
    const Vec3 apart{gap(lo.x), gap(lo.y), gap(lo.z)};
    return dot(apart, apart);
  }

  void list_costs() {
    std::vector<float>& costs = scratch_.ray_costs;
    costs.assign(index_of(cells_.to) + 1, 0);
    scratch_.breakable.clear();
    const CellRange space = ray_space(context_.setup);
    context_.level.for_each_block(
        common(cells_, space), feature::any, [&](Cell cell, const Block& block) {
          const int steps = rays_.last_step(block.ray_cost);
          const double reach = Rays::length_of(steps);
          const bool may_break = steps >= 0 && squared_distance_to(cell) <= reach * reach &&
                                 cell.y + 1 > context_.setup.ground;
          costs[index_of(cell)] = may_break ? -block.ray_cost : block.ray_cost;
          if (may_break) {
            scratch_.breakable.push_back(cell);
            breakable_cells_ = enclosing(breakable_cells_, {cell, cell});
            grid_.steps = std::max(grid_.steps, steps);
            grid_.least_cost = std::min(grid_.least_cost, block.ray_cost);
          }
        });
  }

  /// The bounds on the step of a ray that gets to those cells in time.
  [[nodiscard]] CellRange steps_toward(const CellRange& cells) const {
    CellRange steps = grown(CellRange{}, 1 << ray_fraction_bits);
    for (int axis = 0; axis < 3 && grid_.steps > 0; ++axis) {
      const double scale = fixed_one / grid_.steps;
      if (const double gap = cells.from[axis] - rays_.centre[axis]; gap > 0) {
        steps.from[axis] = floor_to_int(gap * scale) - ray_slack;
      }
      if (const double gap = cells.to[axis] + 1 - rays_.centre[axis]; gap < 0) {
        steps.to[axis] = floor_to_int(gap * scale) + ray_slack;
      }
    }
    return steps;
  }

  void mark(Cell cell, bool certain) {
    scratch_.ray_marks[index_of(cell)] |= certain ? mark_certain : mark_possible;
  }

  void march() {
    // Every ray's first step is at the centre itself.
    const Cell middle = cell_at(rays_.centre);
    const float cost = std::abs(scratch_.ray_costs[index_of(middle)]);
    if (cost > 0) {
      mark(middle, rays_.weak - cost > 0);
    }
    grid_.weak = (rays_.weak - cost) - blast_step_loss;
    grid_.strong = (rays_.strong - cost) - blast_step_loss;
    grid_.open = static_cast<int>(scratch_.breakable.size());
    const CellRange way = enclosing(breakable_cells_, {middle, middle});
    const auto fixed = [&](Cell cell) {
      return cell_at((corner_of(cell) - corner_of(cells_.from)) * fixed_one);
    };
    grid_.within = grown(CellRange{fixed(way.from), fixed(way.to + Cell{1, 1, 1})}, 2 * ray_slack);
    grid_.toward = steps_toward(breakable_cells_);
    grid_.costs = scratch_.ray_costs.data();
    grid_.marks = scratch_.ray_marks.data();
    std::vector<std::size_t> doubtful;
    scratch_.kernels.march(blast_rays().fixed, grid_, doubtful);
    for (const std::size_t ray : doubtful) {
      march_ray(context_, rays_, blast_rays().steps[ray],
                [&](Cell cell, bool certain) { mark(cell, certain); });
    }
  }

  RunContext& context_;
  Scratch& scratch_;
  Rays rays_;
  CellRange cells_;
  BlastGrid grid_;
  CellRange breakable_cells_ = no_cells;
};

}  // namespace

CellRange blast_reach(const Blast& blast) {
  const Cell centre = cell_at(blast.centre);
  // One step more than the strongest ray takes through air, and a little for rounding.
  const double furthest = ((strength(blast, highest_draw) / blast_step_loss) + 1.01) * step_length;
  return grown(CellRange{centre, centre}, floor_to_int(furthest) + 1);
}

std::vector<BlastedBlock> blasted_blocks(RunContext& context, const Blast& blast,
                                         bool only_certain) {
  const Rays rays{blast.centre, strength(blast, blast.least_draw),
                  strength(blast, only_certain ? blast.least_draw : highest_draw)};
  if (context.level.is_void()) {
    return {};
  }
  if (!context.use_shortcuts) {
    return march_one_by_one(context, rays);
  }
  // Every ray's first step is in the centre's cell, so a fluid there ends them all.
  const Cell middle = cell_at(blast.centre);
  if (context.level.at(middle).ray_cost >= rays.strong || blast.centre.y < context.setup.ground ||
      !ray_space(context.setup).contains(middle)) {
    return {};
  }
  float least_cost = rays.strong;
  context.level.for_each_section(rays.cells_within(rays.last_step(0)),
                                 [&](const Section& section, const CellRange&) {
                                   least_cost = std::min(least_cost, section.least_cost());
                                 });
  if (least_cost == rays.strong) {
    return {};
  }
  // A stronger blast's grid would have more cells than its rays have steps.
  constexpr float strongest_in_grid = 10;
  return blast.power <= strongest_in_grid
             ? GridMarch(context, rays, rays.cells_within(rays.last_step(least_cost))).run()
             : march_one_by_one(context, rays);
}

}  // namespace tntaim
