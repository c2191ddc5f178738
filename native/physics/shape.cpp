#include "physics/shape.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace tntaim {
namespace {

BlockRef plain_box(double height) {
  const Box box{{0, 0, 0}, {1, height, 1}};
  return make_block({.state = "box", .boxes = {box}, .outline = {box}});
}

/// The game scatters some plants and spikes by a hash of their column.
Vec3 shift_at(Cell cell, double most) {
  const std::uint64_t seed = (static_cast<std::uint64_t>(cell.x) * 3'129'871U) ^
                             (static_cast<std::uint64_t>(cell.z) * 116'129'781U);
  const std::uint64_t hash = (seed * seed * 42'317'861U) + (seed * 11U);
  const auto along = [&](unsigned first_bit) {
    const float share = static_cast<float>((hash >> first_bit) & 15U) / 15.0F;
    return std::clamp((share - 0.5) * 0.5, -most, most);
  };
  return {along(16), 0, along(24)};
}

const Block& shifted_shape(RunContext& context, const Block& block, Vec3 by) {
  const auto [found, is_new] =
      context.placed_shapes.try_emplace({block.hash, {by.x, by.z, by.x, by.z}}, block);
  Block& shape = found->second;
  if (is_new) {
    for (auto* boxes : {&shape.boxes, &shape.outline}) {
      std::ranges::for_each(*boxes, [&](Box& box) { box = shifted(box, by); });
    }
    for (const int axis : {0, 2}) {
      std::ranges::for_each(shape.planes[axis], [&](double& plane) { plane += by[axis]; });
    }
  }
  return shape;
}

/// The bounds that are not whole are worked out in binary32; a cake's and a cactus's far ones from
/// the next cell back.
const Block& rounded_shape(RunContext& context, const Block& block, Cell cell) {
  Box box = block.boxes.front();
  const bool from_far_side = !block.oversized;
  for (const int axis : {0, 2}) {
    if (box.lo[axis] != 0) {
      const double near = as_float(cell[axis]);
      const double far = from_far_side ? as_float(cell[axis] + 1) - 1 : near;
      box.lo[axis] = as_float(near + box.lo[axis]) - cell[axis];
      box.hi[axis] = as_float(far + box.hi[axis]) - cell[axis];
    }
  }
  const auto [found, is_new] = context.placed_shapes.try_emplace(
      {block.hash, {box.lo.x, box.lo.z, box.hi.x, box.hi.z}}, block);
  if (is_new) {
    found->second.boxes = {box};
  }
  return found->second;
}

}  // namespace

const Block& full_cube() {
  static const BlockRef cube = plain_box(1);
  return *cube;
}

const Block& packed_snow() {
  static const BlockRef snow = plain_box(0.9F);
  return *snow;
}

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): the world owns every block.
const Block& varied_shape(RunContext& context, const Block& block, Cell cell,
                          const Motion& motion) {
  static const BlockRef scaffolding_floor = plain_box(0.125);
  const auto is_above = [&](double height) {
    return motion.position.y > (cell.y + height) - 1e-5F;
  };
  switch (block.shape_varies) {
    case ShapeVaries::no:
      break;
    case ShapeVaries::powder_snow:
      if (motion.fallen > 2.5) {
        return packed_snow();
      }
      return motion.kind == EntityKind::sand ? full_cube() : *air_block();
    case ShapeVaries::scaffolding:
      return is_above(1) ? block : *air_block();
    case ShapeVaries::hanging_scaffolding:
      if (is_above(1)) {
        return block;
      }
      return is_above(0) ? *scaffolding_floor : *air_block();
    case ShapeVaries::shifted_by_quarter:
      return shifted_shape(context, block, shift_at(cell, 0.25));
    case ShapeVaries::shifted_by_eighth:
      return shifted_shape(context, block, shift_at(cell, 0.125));
    case ShapeVaries::rounded_to_float:
      // Nearer to zero a float holds sixteenths.
      if (!block.boxes.empty() && std::max(std::abs(cell.x), std::abs(cell.z)) >= 1 << 19) {
        return rounded_shape(context, block, cell);
      }
      break;
  }
  return block;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

}  // namespace tntaim
