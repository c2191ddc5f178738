#include "machinery/cover.hpp"

#include <algorithm>

#include "physics/motion/motion.hpp"

namespace tntaim::machinery {

void add_cross_section(std::vector<Box>& section, std::span<const Box> boxes, Direction side) {
  const int axis = axis_of(side);
  const double depth = sign_of(side) > 0 ? 1 - epsilon : epsilon;
  for (const Box& box : boxes) {
    if (box.lo[axis] < depth && depth < box.hi[axis]) {
      section.push_back(box);
    }
  }
}

bool covers(std::span<const Box> section, const Box& area, int axis) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  const auto is_bare = [&](double at_u, double at_v) {
    const auto holds_point = [&](const Box& box) {
      return box.lo[u] <= at_u && at_u < box.hi[u] && box.lo[v] <= at_v && at_v < box.hi[v];
    };
    return holds_point(area) && std::ranges::none_of(section, holds_point);
  };
  // A bare patch begins, on each axis, at the area's edge or at the end of a box.
  const auto is_bare_along = [&](double at_u) {
    return is_bare(at_u, area.lo[v]) ||
           std::ranges::any_of(section, [&](const Box& box) { return is_bare(at_u, box.hi[v]); });
  };
  return !is_bare_along(area.lo[u]) &&
         std::ranges::none_of(section, [&](const Box& box) { return is_bare_along(box.hi[u]); });
}

Box bounds_of(std::span<const Box> boxes) {
  Box bounds = boxes.front();
  for (const Box& box : boxes) {
    bounds = enclosing(enclosing(bounds, box.lo), box.hi);
  }
  return bounds;
}

Faces faces_of(std::span<const Box> boxes) {
  constexpr auto rim = std::to_array<Box>({{{0, 0, 0}, {1, 1, 0.125}},
                                           {{0, 0, 0.875}, {1, 1, 1}},
                                           {{0, 0, 0}, {0.125, 1, 1}},
                                           {{0.875, 0, 0}, {1, 1, 1}}});
  Faces faces;
  Sides full = 0;
  std::vector<Box> section;
  for (const Direction side : order::plain) {
    section.clear();
    add_cross_section(section, boxes, side);
    const int axis = axis_of(side);
    const auto sticks_out = [&](const Box& box) {
      return std::ranges::any_of(std::array{(axis + 1) % 3, (axis + 2) % 3},
                                 [&](int other) { return box.lo[other] < 0 || box.hi[other] > 1; });
    };
    const auto is_covered = [&](const Box& area) { return covers(section, area, axis); };
    if (is_covered(whole_cell) && std::ranges::none_of(section, sticks_out)) {
      full |= bit_of(side);
    }
    if (side == Direction::up) {
      faces.rim = std::ranges::all_of(rim, is_covered) ? 1 : 0;
      faces.centre = is_covered(middle_column) ? 1 : 0;
    }
  }
  faces.full = full & all_sides;
  return faces;
}

}  // namespace tntaim::machinery
