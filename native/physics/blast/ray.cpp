#include "physics/blast/ray.hpp"

#include <algorithm>
#include <cmath>

namespace tntaim {
namespace {

constexpr double probe_share = 0.001;

bool is_too_short(const Rules& rules, Vec3 way) {
  return !rules.stepping_ray_walk && dot(way, way) < epsilon;
}

/// Ties go to Z, then Y, then X.
int soonest_axis(Vec3 times) {
  if (times.x < times.y) {
    return times.x < times.z ? 0 : 2;
  }
  return times.y < times.z ? 1 : 2;
}

/// Calls `visit` for each cell on the segment until it returns true, or no block can follow.
template <typename Visit>
void walk_cells(const CellRange& bounds, Vec3 from, Vec3 to, const Visit& visit) {
  const Vec3 start = from + ((to - from) * -epsilon);
  const Vec3 way = (to + ((from - to) * -epsilon)) - start;
  Cell cell = cell_at(start);
  if (visit(cell)) {
    return;
  }
  Cell step;
  Vec3 pitch;
  Vec3 next;
  for (int axis = 0; axis < 3; ++axis) {
    step[axis] = (way[axis] > 0 ? 1 : 0) - (way[axis] < 0 ? 1 : 0);
    pitch[axis] = step[axis] == 0 ? std::numeric_limits<double>::max() : step[axis] / way[axis];
    const double fraction = start[axis] - std::floor(start[axis]);
    next[axis] = pitch[axis] * (step[axis] > 0 ? 1 - fraction : fraction);
  }
  while (next.x <= 1 || next.y <= 1 || next.z <= 1) {
    const int axis = soonest_axis(next);
    cell[axis] += step[axis];
    next[axis] += pitch[axis];
    const bool past =
        step[axis] > 0 ? cell[axis] > bounds.to[axis] : cell[axis] < bounds.from[axis];
    if (visit(cell) || (past && step[axis] != 0)) {
      return;
    }
  }
}

const std::vector<Box>& shielding_boxes(RunContext& context, const Motion& motion, Cell cell) {
  const Block& block = context.level.at(cell);
  const Block& shape = block.behaviour == Behaviour::powder_snow ? shape_for(block, motion) : block;
  return context.rules.outlines_shield ? shape.outline : shape.boxes;
}

std::optional<double> hit_in_cell(const std::vector<Box>& boxes, Cell cell, Vec3 from, Vec3 way) {
  const Vec3 corner = corner_of(cell);
  const Vec3 probe = (from + (way * probe_share)) - corner;
  std::optional<double> nearest;
  for (const Box& box : boxes) {
    if (probe.x >= box.lo.x && probe.x < box.hi.x && probe.y >= box.lo.y && probe.y < box.hi.y &&
        probe.z >= box.lo.z && probe.z < box.hi.z) {
      return probe_share;
    }
    if (const auto share = enters_box(shifted(box, corner), from, way, nearest.value_or(1))) {
      nearest = share;
    }
  }
  return nearest;
}

/// Where the walk may stop. Where columns can be missing it goes on, to learn which it needs.
CellRange walk_bounds(const Level& level) {
  return level.all_known() ? level.bounds() : grown(CellRange{}, 1 << 25);
}

std::optional<RayHit> cast_at_blocks(RunContext& context, const Motion& motion, Vec3 from,
                                     Vec3 to) {
  const Vec3 way = to - from;
  std::optional<RayHit> hit;
  walk_cells(walk_bounds(context.level), from, to, [&](Cell cell) {
    const std::vector<Box>& boxes = shielding_boxes(context, motion, cell);
    if (!boxes.empty()) {
      if (const auto share = hit_in_cell(boxes, cell, from, way)) {
        hit = RayHit{from + (way * *share), cell};
      }
    }
    return hit.has_value();
  });
  return hit;
}

/// Before 1.14: any of the six faces, edges included, in the cell's own coordinates.
std::optional<Vec3> hit_faces(const std::vector<Box>& boxes, Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  std::optional<double> nearest;
  for (const Box& box : boxes) {
    for (int face = 0; face < 6; ++face) {
      const int axis = face / 2;
      const double share = ((face % 2 == 0 ? box.lo[axis] : box.hi[axis]) - from[axis]) / way[axis];
      const Vec3 point = from + (way * share);
      const auto within = [&](int on) {
        return point[on] >= box.lo[on] && point[on] <= box.hi[on];
      };
      if (way[axis] * way[axis] >= double{1e-7F} && share >= 0 && share <= nearest.value_or(1) &&
          within((axis + 1) % 3) && within((axis + 2) % 3)) {
        nearest = share;
      }
    }
  }
  return nearest ? std::optional(from + (way * *nearest)) : std::nullopt;
}

/// Before 1.14 the ray's start itself steps from boundary to boundary.
std::optional<RayHit> cast_by_stepping(RunContext& context, const Motion& motion, Vec3 from,
                                       Vec3 to) {
  constexpr int most_steps = 201;
  constexpr double never = 999;
  const Cell last = cell_at(to);
  Cell cell = cell_at(from);
  for (int steps = 0;; ++steps) {
    const Vec3 corner = corner_of(cell);
    if (const auto point =
            hit_faces(shielding_boxes(context, motion, cell), from - corner, to - corner)) {
      return RayHit{*point + corner, cell};
    }
    if (cell == last || steps == most_steps) {
      return std::nullopt;
    }
    const Vec3 way = to - from;
    Vec3 boundary;
    Vec3 times{never, never, never};
    for (int axis = 0; axis < 3; ++axis) {
      if (last[axis] != cell[axis]) {
        boundary[axis] = last[axis] > cell[axis] ? cell[axis] + 1.0 : cell[axis];
        const double time = (boundary[axis] - from[axis]) / way[axis];
        times[axis] = time == 0 ? -1e-4 : time;
      }
    }
    const int axis = soonest_axis(times);
    const bool backward = last[axis] <= cell[axis];
    from = from + (way * times[axis]);
    from[axis] = boundary[axis];
    cell = cell_at(from);
    cell[axis] -= backward ? 1 : 0;
  }
}

}  // namespace

std::optional<double> enters_box(const Box& box, Vec3 from, Vec3 way, double limit) {
  std::optional<double> nearest;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(way[axis]) > epsilon) {
      const double share = ((way[axis] > 0 ? box.lo[axis] : box.hi[axis]) - from[axis]) / way[axis];
      const auto within = [&](int on) {
        const double at = from[on] + (share * way[on]);
        return at > box.lo[on] - epsilon && at < box.hi[on] + epsilon;
      };
      if (share > 0 && share < nearest.value_or(limit) && within((axis + 1) % 3) &&
          within((axis + 2) % 3)) {
        nearest = share;
      }
    }
  }
  return nearest;
}

std::optional<RayHit> cast_at_ground(const RunContext& context, Vec3 from, Vec3 to) {
  const double ground = context.setup.ground;
  const Vec3 way = to - from;
  if (ground == no_ground || is_too_short(context.rules, way)) {
    return std::nullopt;
  }
  if (from.y + (way.y * probe_share) < ground) {
    return RayHit{from + (way * probe_share)};
  }
  const double share = way.y < -epsilon ? (ground - from.y) / way.y : 0;
  return share > 0 && share < 1 ? std::optional(RayHit{from + (way * share)}) : std::nullopt;
}

std::optional<RayHit> cast_ray(RunContext& context, const Motion& motion, Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  const std::optional<RayHit> floor = cast_at_ground(context, from, to);
  if (is_too_short(context.rules, way) || context.level.is_void()) {
    return floor;
  }
  const std::optional<RayHit> block = context.rules.stepping_ray_walk
                                          ? cast_by_stepping(context, motion, from, to)
                                          : cast_at_blocks(context, motion, from, to);
  const bool floor_first =
      floor && (!block || dot(floor->point - from, way) < dot(block->point - from, way));
  return floor_first ? floor : block;
}

std::optional<Cell> water_source_along(RunContext& context, Vec3 from, Vec3 to) {
  std::optional<Cell> found;
  walk_cells(walk_bounds(context.level), from, to, [&](Cell cell) {
    const Block& block = context.level.at(cell);
    if (block.open_water && block.fluid_amount == 8 && !block.fluid_falling) {
      found = cell;
    }
    return found.has_value();
  });
  return found;
}

}  // namespace tntaim
