/// Things in a cannon's world, drawn from the side and from above, over its terrain.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/plot/plot.hpp"
#include "io/plot/terrain_view.hpp"

namespace tntaim {

/// An overlay of this colour is not drawn; it only widens the frame.
inline constexpr std::string_view no_colour = "none";

/// A `plot::Series` in three dimensions. A coordinate that is NaN leaves the point out of the view
/// that needs it.
struct Overlay {
  std::string label{};
  plot::Mark mark = plot::Mark::line;
  std::string_view colour;
  std::vector<Vec3> points{};
  bool fitted = true;
};

/// The side view, which cuts the terrain along `plane`, then the top view. They are framed to show
/// every fitted overlay and at least `least_span` blocks, in `columns` columns.
std::vector<plot::Panel> scene_panels(const Cannon& cannon, const ShotPlane& plane,
                                      const std::vector<Overlay>& overlays, double least_span = 16,
                                      int columns = 1);

}  // namespace tntaim
