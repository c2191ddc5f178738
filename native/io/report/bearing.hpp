/// Where a shot ends as its gunner sees it.
#pragma once

#include "tntaim/cannon.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

/// Cylinder coordinates, as in `TableRow`.
struct Bearing {
  double r = 0;
  double theta = 0;
};

Bearing bearing(Vec3 from, Vec3 to);
Bearing bearing(const TableRow& row);

/// Where the first payload starts.
Vec3 muzzle(const Cannon& cannon, const Setting& setting);

}  // namespace tntaim
