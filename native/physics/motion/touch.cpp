#include "physics/motion/touch.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/motion/touched_cells.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

void slide_on_honey(const Rules& rules, Motion& motion, Cell cell) {
  Vec3& v = motion.velocity;
  const double fall = rules.honey_undoes_drag ? (v.y / 0.98F) + 0.08 : v.y;
  const double reach = 0.4375 + (side_of(motion.kind) / 2);
  const bool beside = std::abs((cell.x + 0.5) - motion.position.x) + epsilon > reach ||
                      std::abs((cell.z + 0.5) - motion.position.z) + epsilon > reach;
  if (motion.grounded || motion.position.y > (cell.y + 0.9375) - epsilon || !(fall < -0.08) ||
      !beside) {
    return;
  }
  if (fall < -0.13) {
    const double scale = -0.05 / fall;
    v.x *= scale;
    v.z *= scale;
  }
  v.y = rules.honey_undoes_drag ? (-0.05 - 0.08) * 0.98F : -0.05;
  motion.fallen = 0;
}

void drift_in_bubbles(RunContext& context, Motion& motion, Cell cell, bool upward) {
  const Block& over = context.level.at(above(cell));
  const bool surface = context.rules.bubbles_surface_by_shape
                           ? over.boxes.empty() && over.fluid == Fluid::none
                           : over.air;
  const bool capped = motion.kind != EntityKind::pearl || !context.rules.pearl_bubbles_uncapped;
  motion.fallen = surface ? motion.fallen : 0;
  double& vy = motion.velocity.y;
  if (upward) {
    vy += surface ? 0.1 : 0.06;
    vy = capped ? std::min(surface ? 1.8 : 0.7, vy) : vy;
  } else {
    vy -= 0.03;
    vy = capped ? std::max(surface ? -0.9 : -0.3, vy) : vy;
  }
}

bool is_bubbles(const Block& block) {
  return block.behaviour == Behaviour::bubbles_up || block.behaviour == Behaviour::bubbles_down;
}

void touch(RunContext& context, Motion& motion, Cell cell, const Block& block) {
  if (is_bubbles(block)) {
    drift_in_bubbles(context, motion, cell, block.behaviour == Behaviour::bubbles_up);
  } else if (block.behaviour == Behaviour::honey) {
    slide_on_honey(context.rules, motion, cell);
  } else if (motion.kind == EntityKind::pearl) {
    return;
  } else if (block.behaviour == Behaviour::cobweb || block.behaviour == Behaviour::powder_snow) {
    motion.stuck = block.behaviour == Behaviour::cobweb ? Stuck::cobweb : Stuck::powder_snow;
    motion.fallen = 0;
  } else if (block.behaviour == Behaviour::soul_sand && context.rules.soul_sand_slows_per_cell) {
    motion.velocity.x *= 0.4;
    motion.velocity.z *= 0.4;
  }
}

/// Powder snow that carries an entity is lower than its cell.
bool passes_over(RunContext& context, const Motion& motion, Cell cell, const Block& block,
                 const Stretch& stretch) {
  return context.rules.packed_snow_must_be_met &&
         &shape_for(context, block, cell, motion) == &packed_snow() &&
         !sweeps(motion.kind, stretch, shifted(packed_snow().boxes.front(), corner_of(cell)));
}

bool acts_on_touch(const Block& block, const Motion& motion) {
  return is_bubbles(block) || block.behaviour == Behaviour::honey ||
         (motion.kind != EntityKind::pearl &&
          (block.behaviour == Behaviour::cobweb || block.behaviour == Behaviour::powder_snow));
}

/// A moving piston sweeps the cells beside it too.
double reach_of(const Block& block) { return block.name() == "moving_piston" ? 1 : epsilon; }

}  // namespace

bool sweeps(EntityKind kind, const Stretch& stretch, const Box& solid) {
  const Box own = box_at(kind, stretch.from);
  const Vec3 half = (own.hi - own.lo) * 0.5;
  const Vec3 reach = half - Vec3{epsilon, epsilon, epsilon};
  const Box widened{solid.lo - reach, solid.hi + reach};
  const Vec3 from = own.lo + half;
  const Vec3 to = from + (stretch.to - stretch.from);
  return contains(widened, from) || contains(widened, to) || enters_box(widened, from, to - from);
}

void warn_of_passed_blocks(RunContext& context, const Motion& motion, Vec3 from, Vec3 to,
                           std::optional<Vec3> wanted) {
  const auto warn_within = [&](const Box& passed) {
    context.level.for_each_block(
        grown(cells_of(passed), 1), feature::special, [&](Cell cell, const Block& block) {
          const Box space{corner_of(cell), corner_of(cell) + Vec3{1, 1, 1}};
          if (block.behaviour == Behaviour::not_modelled &&
              overlap(grown(passed, reach_of(block)), space)) {
            context.warnings->not_modelled(cell, block);
          } else if (acts_on_touch(block, motion) && overlap(passed, space)) {
            context.warnings->relied_on(cell, block);
          }
        });
  };
  if (wanted) {
    for (const Stretch& leg : stretches_of(context.rules, {from, to}, wanted)) {
      warn_within(stretched(box_at(motion.kind, leg.from), leg.to - leg.from));
    }
  }
  if (!wanted || context.rules.touched_cells == TouchedCells::straight_path) {
    // Far enough for any pearl cannon, and bounded for absurd speeds.
    constexpr double longest_line = 1 << 16;
    const Vec3 way = to - from;
    const double steps = std::max(1.0, std::ceil(std::sqrt(dot(way, way))));
    for (int step = 0; step < std::min(steps, longest_line); ++step) {
      warn_within(box_at(motion.kind, from + (way * (step / steps))));
    }
    warn_within(box_at(motion.kind, to));
  }
}

void touch_blocks(RunContext& context, Motion& motion, Vec3 start, std::optional<Vec3> wanted) {
  if (context.warnings != nullptr) {
    warn_of_passed_blocks(context, motion, start, motion.position, wanted);
  }
  const bool passing_over_uses_up = context.rules.touched_cells == TouchedCells::legs_achieved;
  std::vector<Cell> used_up;
  visit_touched_cells(context.rules, motion, start, wanted,
                      [&](Cell cell, const Stretch& stretch, bool overlapped) {
                        const Block& block = context.level.at(cell);
                        if (context.tells_touches && !block.air && block.boxes.empty()) {
                          const bool at_end =
                              context.rules.touched_cells == TouchedCells::final_box;
                          context.touched.push_back(
                              {cell, motion.kind, at_end ? stretch.to : stretch.from, stretch.to});
                        }
                        if (!has(block.features, feature::special) ||
                            std::ranges::find(used_up, cell) != used_up.end()) {
                          return;
                        }
                        const bool passed_over = passes_over(context, motion, cell, block, stretch);
                        if (!passed_over || passing_over_uses_up) {
                          used_up.push_back(cell);
                        }
                        if (!passed_over && (overlapped || !is_bubbles(block))) {
                          touch(context, motion, cell, block);
                        }
                      });
}

void touch_bubbles(RunContext& context, Motion& motion) {
  for_each_cell_x_first(cells_of(motion.box), [&](Cell cell) {
    if (const Block& block = context.level.at(cell); is_bubbles(block)) {
      touch(context, motion, cell, block);
    }
  });
}

}  // namespace tntaim
