#include "physics/motion/geyser.hpp"

#include <algorithm>

namespace tntaim {
namespace {

constexpr int deepest_water = 4;
constexpr int reach_for_each_water = 6;

/// Shapes that need someone above them, or someone at all, are not in a plume's way.
bool lets_plume_pass(const Block& block) {
  return block.boxes.empty() || block.shape_varies == ShapeVaries::scaffolding ||
         block.shape_varies == ShapeVaries::hanging_scaffolding;
}

/// The water sources above the geyser; absent if it is covered, or lies too deep.
std::optional<int> water_over(Level& level, Cell geyser) {
  for (int depth = 0; depth <= deepest_water; ++depth) {
    const Block& block = level.at(above(geyser, depth + 1));
    if (!lets_plume_pass(block)) {
      break;
    }
    if (block.fluid != Fluid::water || block.fluid_amount != 8 || block.fluid_falling) {
      return depth;
    }
  }
  return std::nullopt;
}

Box plume_of(Level& level, Cell geyser, int water) {
  int height = 0;
  while (height < water * reach_for_each_water &&
         lets_plume_pass(level.at(above(geyser, height + 1)))) {
    ++height;
  }
  const Vec3 foot = corner_of(above(geyser));
  return stretched({foot, foot + Vec3{1, 1, 1}}, {0, height - 1.0, 0});
}

}  // namespace

bool lift_by_geysers(RunContext& context, Motion& motion) {
  CellRange below = cells_of(motion.box);
  below.from.y -= deepest_water * reach_for_each_water;
  bool changed = false;
  context.level.for_each_block(below, feature::geyser, [&](Cell cell, const Block& block) {
    const std::optional<int> water = water_over(context.level, cell);
    if (!water || !overlap(plume_of(context.level, cell, *water), motion.box)) {
      return;
    }
    // When the others start and stop depends on the world's seed.
    if (!block.state.ends_with("continuous]") && context.warnings != nullptr) {
      context.warnings->not_modelled(cell, block);
    }
    if (block.state.ends_with("dormant]")) {
      return;
    }
    changed = true;
    if (motion.velocity.y > -0.5) {
      motion.fallen = std::min(motion.fallen, 1.0);
    }
    if (motion.velocity.y < 0.3F + (*water * 0.1)) {
      motion.velocity.y += 0.2F;
    }
  });
  return changed;
}

}  // namespace tntaim
