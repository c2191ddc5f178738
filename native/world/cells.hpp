/// Arithmetic on boxes and ranges of cells.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tntaim/geometry.hpp"

namespace tntaim {

/// Holds nothing, and is the start for `enclosing`.
inline constexpr CellRange no_cells{{INT32_MAX, INT32_MAX, INT32_MAX},
                                    {INT32_MIN, INT32_MIN, INT32_MIN}};

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Cell above(Cell cell, int by = 1) { return {cell.x, cell.y + by, cell.z}; }

constexpr bool is_empty(const CellRange& r) {
  return r.from.x > r.to.x || r.from.y > r.to.y || r.from.z > r.to.z;
}

/// A double, since a range may hold more cells than an integer can count.
constexpr double volume(const CellRange& r) {
  const Vec3 size = corner_of(r.to) - corner_of(r.from) + Vec3{1, 1, 1};
  return is_empty(r) ? 0 : size.x * size.y * size.z;
}

constexpr CellRange enclosing(const CellRange& a, const CellRange& b) {
  return {
      {std::min(a.from.x, b.from.x), std::min(a.from.y, b.from.y), std::min(a.from.z, b.from.z)},
      {std::max(a.to.x, b.to.x), std::max(a.to.y, b.to.y), std::max(a.to.z, b.to.z)}};
}

constexpr CellRange common(const CellRange& a, const CellRange& b) {
  return {
      {std::max(a.from.x, b.from.x), std::max(a.from.y, b.from.y), std::max(a.from.z, b.from.z)},
      {std::min(a.to.x, b.to.x), std::min(a.to.y, b.to.y), std::min(a.to.z, b.to.z)}};
}

constexpr CellRange grown(const CellRange& r, int by) {
  return {r.from + Cell{-by, -by, -by}, r.to + Cell{by, by, by}};
}

constexpr CellRange cells_of(const Box& box) { return {cell_at(box.lo), cell_at(box.hi)}; }

constexpr Cell section_of(Cell cell) { return {cell.x >> 4, cell.y >> 4, cell.z >> 4}; }
constexpr CellRange sections_of(const CellRange& r) {
  return {section_of(r.from), section_of(r.to)};
}
constexpr Cell first_cell_of(Cell section) {
  return {section.x * 16, section.y * 16, section.z * 16};
}

constexpr Box grown(const Box& box, double by) {
  return {box.lo - Vec3{by, by, by}, box.hi + Vec3{by, by, by}};
}

constexpr Box shifted(const Box& box, Vec3 by) { return {box.lo + by, box.hi + by}; }

constexpr Box enclosing(const Box& box, Vec3 point) {
  return {{std::min(box.lo.x, point.x), std::min(box.lo.y, point.y), std::min(box.lo.z, point.z)},
          {std::max(box.hi.x, point.x), std::max(box.hi.y, point.y), std::max(box.hi.z, point.z)}};
}

/// The box and everything that it passes on its way.
constexpr Box stretched(const Box& box, Vec3 way) {
  return {box.lo + Vec3{std::min(way.x, 0.0), std::min(way.y, 0.0), std::min(way.z, 0.0)},
          box.hi + Vec3{std::max(way.x, 0.0), std::max(way.y, 0.0), std::max(way.z, 0.0)}};
}

/// The low bounds are inside, and the high ones outside.
constexpr bool contains(const Box& box, Vec3 point) {
  return point.x >= box.lo.x && point.x < box.hi.x && point.y >= box.lo.y && point.y < box.hi.y &&
         point.z >= box.lo.z && point.z < box.hi.z;
}

/// With positive volume.
constexpr bool overlap(const Box& a, const Box& b) {
  return a.lo.x < b.hi.x && a.hi.x > b.lo.x && a.lo.y < b.hi.y && a.hi.y > b.lo.y &&
         a.lo.z < b.hi.z && a.hi.z > b.lo.z;
}

/// With X outermost and Z innermost, as the game visits the cells that an entity touches.
template <typename Visit>
constexpr void for_each_cell(const CellRange& r, const Visit& visit) {
  for (int x = r.from.x; x <= r.to.x; ++x) {
    for (int y = r.from.y; y <= r.to.y; ++y) {
      for (int z = r.from.z; z <= r.to.z; ++z) {
        visit(Cell{x, y, z});
      }
    }
  }
}

}  // namespace tntaim
