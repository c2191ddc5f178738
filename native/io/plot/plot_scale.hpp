/// How a plot's values map to pixels, and where its axes are marked.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "io/plot/plot.hpp"

namespace tntaim::plot {

struct Scale {
  double min = 0;
  double max = 1;
  /// Where `min` and `max` are drawn.
  double min_pixel = 0;
  double max_pixel = 1;

  [[nodiscard]] double pixel(double value) const;
};

struct Area {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

/// The X scale, then the Y scale.
std::pair<Scale, Scale> fit_scales(const Panel& panel, const Area& area);

struct GridLine {
  double value = 0;
  std::string text;
};

/// At multiples of 1, 2 or 5, at least `spacing` pixels apart.
std::vector<GridLine> grid_lines(const Scale& scale, double spacing);

}  // namespace tntaim::plot
