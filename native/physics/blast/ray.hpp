/// Segments against block shapes, cell by cell as the game walks them.
#pragma once

#include <optional>

#include "physics/stage.hpp"

namespace tntaim {

struct RayHit {
  Vec3 point;
  /// Absent for the ground.
  std::optional<Cell> cell{};
};

/// The nearest hit in the first cell that yields one. `body` is the entity that the ray is for.
std::optional<RayHit> cast_ray(Stage& stage, const Body& body, Vec3 from, Vec3 to);

/// The same where no block is near.
std::optional<RayHit> cast_at_ground(const Stage& stage, Vec3 from, Vec3 to);

/// Where a ray enters the box from outside, as a share of the way below `limit`.
std::optional<double> enters_box(const Box& box, Vec3 from, Vec3 way, double limit = 1);

/// The first point of a path that lies in a water source, if any.
std::optional<Cell> water_source_along(Stage& stage, Vec3 from, Vec3 to);

}  // namespace tntaim
