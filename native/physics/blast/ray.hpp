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

/// The same where no block is near, from 1.14 on.
std::optional<RayHit> cast_at_ground(const RunContext& context, Vec3 from, Vec3 to);

/// Where a ray enters the box from outside, as a share of the way below `limit`.
std::optional<double> enters_box(const Box& box, Vec3 from, Vec3 way, double limit = 1);

/// Before 1.14: the nearest point on any of the six faces, edges included, from within too.
std::optional<Vec3> meets_faces(const Box& box, Vec3 from, Vec3 to);

/// The cell in which a ray first meets a block or a fluid's source, if that cell holds water.
std::optional<Cell> water_along(RunContext& context, const Motion& motion, Vec3 from, Vec3 to);

/// Whether the ray meets water, or the cell of a block that `breaks_falls`.
bool meets_fall_breaker(RunContext& context, Vec3 from, Vec3 to);

}  // namespace tntaim
