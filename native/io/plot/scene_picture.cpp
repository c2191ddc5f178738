#include "io/plot/scene_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tntaim {
namespace {

constexpr double most_height = 380;
constexpr double least_side_height = 190;
constexpr double least_top_height = 110;
/// Keeps markers inside the frame.
constexpr double margin_pixels = 26;
/// The rest shows what stands around the cannon and the target.
constexpr double share_of_width = 0.86;

Box bounds_of(const std::vector<Overlay>& overlays) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  Box box{{infinity, infinity, infinity}, {-infinity, -infinity, -infinity}};
  for (int axis = 0; axis < 3; ++axis) {
    for (const Overlay& overlay : overlays) {
      for (const Vec3 point : overlay.points) {
        if (overlay.fitted && std::isfinite(point[axis])) {
          box.lo[axis] = std::min(box.lo[axis], point[axis]);
          box.hi[axis] = std::max(box.hi[axis], point[axis]);
        }
      }
    }
    if (box.lo[axis] > box.hi[axis]) {
      box.lo[axis] = box.hi[axis] = 0;
    }
  }
  return box;
}

/// `share_below` of the room that is added goes on the low side.
void widen(Box& box, int axis, double span, double share_below = 0.5) {
  const double more = std::max(0.0, span - (box.hi[axis] - box.lo[axis]));
  box.lo[axis] -= more * share_below;
  box.hi[axis] += more * (1 - share_below);
}

plot::Axis world_axis(const Box& view, int axis) {
  constexpr std::array labels{"x (blocks)", "y (blocks)", "z (blocks)"};
  return {labels.at(static_cast<std::size_t>(axis)), view.lo[axis], view.hi[axis]};
}

void add_overlays(plot::Panel& panel, const std::vector<Overlay>& overlays, int right, int up) {
  for (const Overlay& overlay : overlays) {
    if (overlay.colour == no_colour) {
      continue;
    }
    plot::Series series{overlay.label, overlay.mark, {}, std::string(overlay.colour)};
    series.points.reserve(overlay.points.size());
    for (const Vec3 point : overlay.points) {
      series.points.push_back({point[right], point[up]});
    }
    panel.series.push_back(std::move(series));
  }
}

}  // namespace

std::vector<plot::Panel> scene_panels(const Cannon& cannon, const ShotPlane& plane,
                                      const std::vector<Overlay>& overlays, double least_span,
                                      int columns) {
  const int along = plane.along();
  const int across = plane.across();
  const double width = plot::panel_width(columns);
  Box view = bounds_of(overlays);
  const Vec3 size = view.hi - view.lo;
  constexpr double margins = 2 * margin_pixels;
  // One scale for all three axes, so that blocks are square and angles true.
  const double per_pixel = std::max({std::max(size[along], least_span) / (width * share_of_width),
                                     std::max(size.y, size[across]) / (most_height - margins)});
  const auto height_for = [&](double span, double least) {
    return columns > 1 ? most_height : std::ceil(std::max(least, (span / per_pixel) + margins));
  };
  const double side_height = height_for(size.y, least_side_height);
  const double top_height = height_for(size[across], least_top_height);
  // But a pearl flies so flat that its arc would be a line.
  constexpr double flattest = 40;
  const double y_span = std::max(size.y, least_span);
  const bool stretched = size[along] > flattest * y_span;
  const double y_per_pixel = stretched ? y_span / (side_height - margins) : per_pixel;
  widen(view, along, width * per_pixel);
  widen(view, across, top_height * per_pixel);
  widen(view, 1, size.y + (margins * y_per_pixel));
  widen(view, 1, side_height * y_per_pixel, columns > 1 ? 0.5 : 0);

  plot::Panel side{.title = stretched ? "From the side, heights stretched" : "From the side",
                   .x = world_axis(view, along),
                   .y = world_axis(view, 1),
                   .series = terrain_section(cannon, plane, view),
                   .height = side_height};
  add_overlays(side, overlays, along, 1);
  plot::Panel top{.title = along == 0 ? "From above, north up" : "From above, east up",
                  .x = world_axis(view, along),
                  .y = world_axis(view, across),
                  .series = terrain_map(cannon, plane, view),
                  .height = top_height};
  // Otherwise the map would be a mirror image.
  top.y.reversed = along == 0;
  add_overlays(top, overlays, along, across);
  std::vector<plot::Panel> panels;
  panels.push_back(std::move(side));
  panels.push_back(std::move(top));
  return panels;
}

}  // namespace tntaim
