// From 1.21.2 the cells on the way count too. The game follows one corner of the box through the
// grid, and at each cell that the corner enters it takes the cells that the box then spans.
#include "physics/motion/touched_cells.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/grid_walk.hpp"
#include "physics/motion/clip.hpp"

namespace tntaim {
namespace {

constexpr float nearly_one = 0.99999F;
constexpr int most_steps = 16;

Box unit_box(Cell cell) { return {corner_of(cell), corner_of(cell) + Vec3{1, 1, 1}}; }

/// The cells between that one and the box's opposite corner, `across` from where the followed
/// corner enters it. Absent if the corner only grazes the cell, or is there at an end of its way.
std::optional<CellRange> spanned_from(Cell cell, Vec3 from, Vec3 to, Vec3 across) {
  const Box space = unit_box(cell);
  const std::optional<double> share = enters_box(space, from, to - from);
  if (!share) {
    return std::nullopt;
  }
  Vec3 entry = from + ((to - from) * *share);
  for (int axis = 0; axis < 3; ++axis) {
    entry[axis] = std::clamp(entry[axis], space.lo[axis] + 1e-5F, space.hi[axis] - 1e-5F);
  }
  const Cell opposite = cell_at(entry + across);
  return enclosing(CellRange{cell, cell}, {opposite, opposite});
}

/// Up to 1.21.8: the lowest corner is followed, and only for a block or more.
void visit_by_lowest_corner(const Stretch& stretch, const Box& end, bool lengthened,
                            const CellVisitor& visit) {
  const auto touch = [&](Cell cell) { visit(cell, stretch, true); };
  const Vec3 way = stretch.to - stretch.from;
  if (dot(way, way) >= double{nearly_one * nearly_one}) {
    const Vec3 extra = lengthened ? (way / std::sqrt(dot(way, way))) * epsilon : Vec3{};
    const Vec3 from = (end.lo - way) - extra;
    const Vec3 to = end.lo + extra;
    GridWalk walk(from, to - from);
    for (int step = 0; step <= most_steps && walk.advance(); ++step) {
      if (const auto cells = spanned_from(walk.cell(), from, to, end.hi - end.lo)) {
        for_each_cell(*cells, touch);
      }
    }
  }
  for_each_cell_x_first(cells_of(end), touch);
}

/// From 1.21.9: one stretch, with the steps that the move has left.
class CountedWalk {
 public:
  CountedWalk(const Rules& rules, EntityKind kind, const Stretch& stretch, const CellVisitor& visit)
      : stretch_(stretch),
        way_(stretch.to - stretch.from),
        end_(grown(box_at(kind, stretch.to), -rules.touch_shrink)),
        axes_(axis_order(way_, rules)),
        visit_(visit) {}

  /// Returns the steps that it used up.
  int run(int steps_left) {
    if (steps_left <= 0) {
      return 1;
    }
    if (dot(way_, way_) < double{1e-5F * 1e-5F}) {
      for_each_cell_x_first(cells_of(end_), [&](Cell cell) { visit_new(cell, 0); });
      return 1;
    }
    visit_along(cells_of(shifted(end_, way_ * -1)), 0);
    const Vec3 size = end_.hi - end_.lo;
    const Vec3 sides = followed_corner();
    const Vec3 to_corner{size.x * sides.x, size.y * sides.y, size.z * sides.z};
    const Vec3 to = (end_.lo + (size * 0.5)) + (to_corner * 0.5);
    const Vec3 from = to - way_;
    int step = 1;
    for (GridWalk walk(from, way_); step < steps_left && walk.advance();) {
      if (const auto cells = spanned_from(walk.cell(), from, to, to_corner * -1)) {
        visit_along(*cells, step++);
      }
    }
    if (step < steps_left) {
      visit_along(cells_of(end_), step);
    }
    return last_step_ + 1;
  }

 private:
  /// -1 or 1 on each axis.
  [[nodiscard]] Vec3 followed_corner() const {
    const auto sign = [&](int axis) { return way_[axis] >= 0 ? 1.0 : -1.0; };
    const Vec3 size{std::abs(way_.x), std::abs(way_.y), std::abs(way_.z)};
    if (size.x <= size.y && size.x <= size.z) {
      return {-sign(0), -sign(2), sign(1)};
    }
    return size.y <= size.z ? Vec3{sign(2), -sign(1), -sign(0)} : Vec3{-sign(1), sign(0), -sign(2)};
  }

  /// Y is the outer loop and the smaller horizontal axis the inner, each in the way's direction.
  void visit_along(const CellRange& cells, int step) {
    const auto count = [&](int loop) { return cells.to[axes_[loop]] - cells.from[axes_[loop]]; };
    for_each_cell({{}, {count(0), count(1), count(2)}}, [&](Cell turns) {
      Cell cell;
      for (int loop = 0; loop < 3; ++loop) {
        const int axis = axes_[loop];
        cell[axis] =
            way_[axis] >= 0 ? cells.from[axis] + turns[loop] : cells.to[axis] - turns[loop];
      }
      visit_new(cell, step);
    });
  }

  void visit_new(Cell cell, int step) {
    if (std::ranges::find(seen_, cell) == seen_.end()) {
      seen_.push_back(cell);
      last_step_ = step;
      constexpr double far = 1 - double{1e-5F};
      visit_(cell, stretch_, dot(way_, way_) > far * far || overlap(end_, unit_box(cell)));
    }
  }

  Stretch stretch_;
  Vec3 way_;
  Box end_;
  std::array<int, 3> axes_;
  const CellVisitor& visit_;
  std::vector<Cell> seen_;
  int last_step_ = 0;
};

}  // namespace

std::vector<Stretch> stretches_of(const Rules& rules, Stretch move, std::optional<Vec3> wanted) {
  const Vec3 way = move.to - move.from;
  if (!wanted || !(dot(way, way) > 0)) {
    return {move};
  }
  std::vector<Stretch> legs;
  Vec3 at = move.from;
  for (const int axis :
       axis_order(rules.touched_cells == TouchedCells::legs_achieved ? way : *wanted, rules)) {
    if (way[axis] != 0) {
      legs.push_back({at, at});
      at[axis] += way[axis];
      legs.back().to = at;
    }
  }
  return legs;
}

void visit_touched_cells(const Rules& rules, const Motion& motion, Vec3 start,
                         std::optional<Vec3> wanted, const CellVisitor& visit) {
  const Stretch move{start, motion.position};
  const Box end = grown(motion.box, -rules.touch_shrink);
  switch (rules.touched_cells) {
    case TouchedCells::final_box:
      for_each_cell(cells_of(end), [&](Cell cell) { visit(cell, move, true); });
      break;
    case TouchedCells::straight_path:
      visit_by_lowest_corner(move, end, true, visit);
      break;
    case TouchedCells::legs_achieved:
      for (const Stretch& leg : stretches_of(rules, move, wanted)) {
        visit_by_lowest_corner(leg, grown(box_at(motion.kind, leg.to), -rules.touch_shrink), false,
                               visit);
      }
      break;
    case TouchedCells::legs_wanted: {
      int steps_left = most_steps;
      for (const Stretch& leg : stretches_of(rules, move, wanted)) {
        steps_left -= CountedWalk(rules, motion.kind, leg, visit).run(steps_left);
      }
      if (steps_left <= 0) {
        CountedWalk(rules, motion.kind, {move.to, move.to}, visit).run(1);
      }
      break;
    }
  }
}

}  // namespace tntaim
