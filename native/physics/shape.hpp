/// The shape that an entity meets in a cell, which for a few blocks is not the state's own.
#pragma once

#include "physics/run_context.hpp"

namespace tntaim {

inline bool is_full_cube(const Block& shape) {
  return shape.boxes.size() == 1 && shape.boxes.front() == Box{{}, {1, 1, 1}};
}

const Block& full_cube();
/// Powder snow, to what has fallen far.
const Block& packed_snow();

const Block& varied_shape(RunContext& context, const Block& block, Cell cell, const Motion& motion);

/// The block whose boxes count for this entity, in that cell. It lasts as long as the context.
inline const Block& shape_for(RunContext& context, const Block& block, Cell cell,
                              const Motion& motion) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the world owns every block.
  return block.shape_varies == ShapeVaries::no ? block : varied_shape(context, block, cell, motion);
}

/// The boxes that stop a ray for this entity.
inline const std::vector<Box>& shielding_boxes(RunContext& context, const Block& block, Cell cell,
                                               const Motion& motion) {
  const Block& shape = shape_for(context, block, cell, motion);
  return context.rules.outlines_shield ? shape.outline : shape.boxes;
}

}  // namespace tntaim
