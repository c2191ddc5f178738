/// A cannon's terrain as rectangles, from the side and from above.
#pragma once

#include <vector>

#include "io/plot/plot.hpp"
#include "tntaim/cannon.hpp"

namespace tntaim {

/// The upright plane through two points. A picture's horizontal axis is `along`: the world's X or
/// Z, whichever the plane follows more closely.
class ShotPlane {
 public:
  ShotPlane(Vec3 from, Vec3 to);
  [[nodiscard]] int along() const { return along_; }
  [[nodiscard]] int across() const { return 2 - along_; }
  [[nodiscard]] double across_at(double along) const;

 private:
  int along_;
  Vec3 from_;
  double slope_;
};

/// The blocks in `view` that the plane cuts, in their real shapes: (along, y).
std::vector<plot::Series> terrain_section(const Cannon& cannon, const ShotPlane& plane,
                                          const Box& view);

/// The highest block of each column in `view`, darker where higher: (along, across).
std::vector<plot::Series> terrain_map(const Cannon& cannon, const ShotPlane& plane,
                                      const Box& view);

}  // namespace tntaim
