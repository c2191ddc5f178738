/// Segments against block shapes, cell by cell as the game walks them.
#pragma once

#include <optional>

#include "physics/run_context.hpp"

namespace tntaim {

struct RayHit {
  Vec3 point;
  /// Absent for the ground.
  std::optional<Cell> cell{};
};

/// The nearest hit in the first cell that yields one. `motion` is the entity that the ray is for.
std::optional<RayHit> cast_ray(RunContext& context, const Motion& motion, Vec3 from, Vec3 to);

/// The same where no block is near.
std::optional<RayHit> cast_at_ground(const RunContext& context, Vec3 from, Vec3 to);

/// Where a ray enters the box from outside, as a share of the way below `limit`.
std::optional<double> enters_box(const Box& box, Vec3 from, Vec3 way, double limit = 1);

/// The first point of a path that lies in a water source, if any.
std::optional<Cell> water_source_along(RunContext& context, Vec3 from, Vec3 to);

}  // namespace tntaim
