/// Which cells act on an entity that has moved, and in what order.
#pragma once

#include <functional>
#include <optional>

#include "physics/motion/motion.hpp"

namespace tntaim {

/// A straight part of a move, from feet to feet.
struct Stretch {
  Vec3 from;
  Vec3 to;
};

/// The legs of a move that wanted to go `wanted`; without that, its one straight line.
std::vector<Stretch> stretches_of(const Rules& rules, Stretch move, std::optional<Vec3> wanted);

/// `overlapped` tells whether the entity went far, or ends the stretch in that cell.
using CellVisitor = std::function<void(Cell, const Stretch&, bool overlapped)>;

/// `motion` has just come from `start`. A cell may be visited more than once.
void visit_touched_cells(const Rules& rules, const Motion& motion, Vec3 start,
                         std::optional<Vec3> wanted, const CellVisitor& visit);

/// With X fastest, then Y, then Z.
template <typename Visit>
void for_each_cell_x_first(const CellRange& cells, const Visit& visit) {
  for (int z = cells.from.z; z <= cells.to.z; ++z) {
    for (int y = cells.from.y; y <= cells.to.y; ++y) {
      for (int x = cells.from.x; x <= cells.to.x; ++x) {
        visit(Cell{x, y, z});
      }
    }
  }
}

}  // namespace tntaim
