#include "physics/blast/ray.hpp"

#include <algorithm>
#include <cmath>

#include "physics/grid_walk.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

constexpr double probe_share = 0.001;

bool is_too_short(Vec3 way) { return dot(way, way) < epsilon; }

double squared_distance(Vec3 a, Vec3 b) { return dot(a - b, a - b); }

/// Where the walk may stop. Where columns can be missing it goes on, to learn which it needs.
CellRange walk_bounds(const Level& level) {
  return level.all_known() ? level.bounds() : grown(CellRange{}, 1 << 25);
}

std::optional<double> hit_in_cell(std::span<const Box> boxes, Cell cell, Vec3 from, Vec3 way) {
  const Vec3 corner = corner_of(cell);
  const Vec3 probe = (from + (way * probe_share)) - corner;
  std::optional<double> nearest;
  for (const Box& box : boxes) {
    if (contains(box, probe)) {
      return probe_share;
    }
    if (const auto share = enters_box(shifted(box, corner), from, way, nearest.value_or(1))) {
      nearest = share;
    }
  }
  return nearest;
}

/// Of the way from `first` to `last`, the share before which it is near no block; absent if it
/// never is.
std::optional<double> first_near_blocks(Level& level, Vec3 start, Vec3 way, double first,
                                        double last) {
  constexpr double short_enough = 24;
  const Vec3 from = start + (way * first);
  const Vec3 to = start + (way * last);
  if (first > last || !has(level.survey_along(from, to, 2), feature::any)) {
    return std::nullopt;
  }
  if (squared_distance(from, to) <= short_enough * short_enough) {
    return first;
  }
  const double middle = (first + last) / 2;
  const std::optional<double> near = first_near_blocks(level, start, way, first, middle);
  return near ? near : first_near_blocks(level, start, way, middle, last);
}

/// `boxes_in(cell)` gives what stops the ray there.
template <typename BoxesIn>
std::optional<RayHit> cast_through_grid(RunContext& context, Vec3 from, Vec3 to,
                                        const BoxesIn& boxes_in) {
  constexpr int cells_between_skips = 256;
  Level& level = context.level;
  const CellRange bounds = walk_bounds(level);
  const Vec3 way = to - from;
  const Vec3 start = from + (way * -epsilon);
  const Vec3 walked = (to + ((from - to) * -epsilon)) - start;
  GridWalk walk(start, walked);
  int cells = 0;
  for (bool is_last = false;; is_last = walk.has_left(bounds)) {
    if (const std::span<const Box> boxes = boxes_in(walk.cell()); !boxes.empty()) {
      if (const auto share = hit_in_cell(boxes, walk.cell(), from, way)) {
        return RayHit{from + (way * *share), walk.cell()};
      }
    }
    if (++cells % cells_between_skips == 0 && context.use_shortcuts && level.all_known()) {
      const std::optional<double> near = first_near_blocks(level, start, walked, walk.share(), 1);
      if (!near) {
        return std::nullopt;
      }
      walk.skip_to(*near);
    }
    if (is_last || !walk.advance()) {
      return std::nullopt;
    }
  }
}

/// Before 1.14. Of a stair's boxes, the hit furthest from the ray's end wins.
std::optional<Vec3> hit_old_shape(std::span<const Box> boxes, Vec3 corner, Vec3 from, Vec3 to) {
  std::optional<Vec3> best;
  double furthest = boxes.size() == 1 ? -1 : 0;
  for (const Box& box : boxes) {
    if (const auto point = meets_faces(box, from - corner, to - corner)) {
      if (const double square = squared_distance(*point + corner, to); square > furthest) {
        furthest = square;
        best = *point + corner;
      }
    }
  }
  return best;
}

/// Before 1.14 the ray's start itself steps from boundary to boundary. It gives up after 201
/// steps, so the ground must be met cell by cell too.
template <typename BoxesIn>
std::optional<RayHit> cast_by_stepping(const RunSetup& setup, Vec3 from, Vec3 to,
                                       const BoxesIn& boxes_in) {
  constexpr int most_steps = 201;
  constexpr double never = 999;
  const int ground = ground_layer(setup);
  const Cell last = cell_at(to);
  Cell cell = cell_at(from);
  for (int steps = 0;; ++steps) {
    const Vec3 corner = corner_of(cell);
    if (const auto point = hit_old_shape(boxes_in(cell), corner, from, to)) {
      return RayHit{*point, cell};
    }
    if (cell.y <= ground) {
      const Box floor{{}, {1, std::min(1.0, setup.ground - corner.y), 1}};
      if (const auto point = hit_old_shape({&floor, 1}, corner, from, to)) {
        return RayHit{*point};
      }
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

template <typename BoxesIn>
std::optional<RayHit> cast(RunContext& context, Vec3 from, Vec3 to, const BoxesIn& boxes_in) {
  if (context.rules.stepping_ray_walk) {
    return cast_by_stepping(context.setup, from, to, boxes_in);
  }
  const Vec3 way = to - from;
  const std::optional<RayHit> floor = cast_at_ground(context, from, to);
  if (is_too_short(way) || context.level.is_void()) {
    return floor;
  }
  const std::optional<RayHit> block = cast_through_grid(context, from, to, boxes_in);
  const bool floor_first =
      floor && (!block || dot(floor->point - from, way) < dot(block->point - from, way));
  return floor_first ? floor : block;
}

/// Before 1.14 a ray takes a fluid for a whole cube.
Box fluid_box(RunContext& context, Cell cell, const Block& block) {
  const bool fills_cell =
      context.rules.stepping_ray_walk || context.level.at(above(cell)).fluid == block.fluid;
  return {{}, {1, fills_cell ? 1 : static_cast<float>(block.fluid_amount) / 9.0F, 1}};
}

}  // namespace

std::optional<Vec3> meets_faces(const Box& box, Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  std::optional<Vec3> nearest;
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const double share = ((face % 2 == 0 ? box.lo[axis] : box.hi[axis]) - from[axis]) / way[axis];
    const Vec3 point = from + (way * share);
    const auto within = [&](int on) { return point[on] >= box.lo[on] && point[on] <= box.hi[on]; };
    if (way[axis] * way[axis] >= double{1e-7F} && share >= 0 && share <= 1 &&
        within((axis + 1) % 3) && within((axis + 2) % 3) &&
        (!nearest || squared_distance(point, from) < squared_distance(*nearest, from))) {
      nearest = point;
    }
  }
  return nearest;
}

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
  if (ground == no_ground || is_too_short(way)) {
    return std::nullopt;
  }
  if (from.y + (way.y * probe_share) < ground) {
    return RayHit{from + (way * probe_share)};
  }
  const double share = way.y < -epsilon ? (ground - from.y) / way.y : 0;
  return share > 0 && share < 1 ? std::optional(RayHit{from + (way * share)}) : std::nullopt;
}

std::optional<RayHit> cast_ray(RunContext& context, const Motion& motion, Vec3 from, Vec3 to) {
  return cast(context, from, to, [&](Cell cell) -> std::span<const Box> {
    return shielding_boxes(context, context.level.at(cell), cell, motion);
  });
}

std::optional<Cell> water_along(RunContext& context, const Motion& motion, Vec3 from, Vec3 to) {
  std::vector<Box> boxes;
  const std::optional<RayHit> hit = cast(context, from, to, [&](Cell cell) -> std::span<const Box> {
    const Block& block = context.level.at(cell);
    boxes = shielding_boxes(context, block, cell, motion);
    if (block.fluid != Fluid::none && block.fluid_amount == 8 && !block.fluid_falling) {
      boxes.push_back(fluid_box(context, cell, block));
    }
    return boxes;
  });
  const bool wet = hit && hit->cell && context.level.at(*hit->cell).fluid == Fluid::water;
  return wet ? hit->cell : std::nullopt;
}

bool meets_fall_breaker(RunContext& context, Vec3 from, Vec3 to) {
  Box box;
  const auto boxes_in = [&](Cell cell) -> std::span<const Box> {
    const Block& block = context.level.at(cell);
    if (!block.breaks_falls && block.fluid != Fluid::water) {
      return {};
    }
    box = block.breaks_falls ? full_cube().boxes.front() : fluid_box(context, cell, block);
    return {&box, 1};
  };
  return cast_through_grid(context, from, to, boxes_in).has_value();
}

}  // namespace tntaim
