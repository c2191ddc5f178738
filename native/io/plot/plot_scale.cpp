#include "io/plot/plot_scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"

namespace tntaim::plot {
namespace {

/// Leaves room to subtract and to add margins without overflow.
constexpr double largest = 1e300;

Scale fit(const Panel& panel, const Axis& axis, double Point::* coordinate) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const Series& series : panel.series) {
    for (const Point& point : series.points) {
      if (series.fitted && std::abs(point.x) < largest && std::abs(point.y) < largest) {
        low = std::min(low, point.*coordinate);
        high = std::max(high, point.*coordinate);
      }
    }
  }
  if (low > high) {
    low = 0;
    high = 1;
  }
  const double margin = (high - low) * 0.04;
  low = std::clamp(axis.min.value_or(low - margin), -largest, largest);
  high = std::clamp(axis.max.value_or(high + margin), -largest, largest);
  const double size = std::max({std::abs(low), std::abs(high), 1.0});
  if (!(high - low > size * 1e-12)) {
    const double half = std::max(0.5, size * 1e-9);
    return {low - half, low + half};
  }
  return {low, high};
}

void widen(Scale& scale, double span) {
  const double more = (span - (scale.max - scale.min)) / 2;
  scale.min -= more;
  scale.max += more;
}

void place(Scale& scale, const Axis& axis, double start, double end) {
  scale.min_pixel = axis.reversed ? end : start;
  scale.max_pixel = axis.reversed ? start : end;
}

}  // namespace

double Scale::pixel(double value) const {
  // Viewers fail on coordinates that are far outside the picture.
  constexpr double far = 1e5;
  return std::clamp(min_pixel + ((value - min) / (max - min) * (max_pixel - min_pixel)), -far, far);
}

std::pair<Scale, Scale> fit_scales(const Panel& panel, const Area& area) {
  Scale x = fit(panel, panel.x, &Point::x);
  Scale y = fit(panel, panel.y, &Point::y);
  if (panel.equal_scale) {
    const double per_pixel = std::max((x.max - x.min) / area.width, (y.max - y.min) / area.height);
    widen(x, per_pixel * area.width);
    widen(y, per_pixel * area.height);
  }
  place(x, panel.x, area.left, area.left + area.width);
  place(y, panel.y, area.top + area.height, area.top);
  return {x, y};
}

std::vector<GridLine> grid_lines(const Scale& scale, double spacing) {
  const double least =
      (scale.max - scale.min) * spacing / std::abs(scale.max_pixel - scale.min_pixel);
  if (!std::isfinite(least) || least <= 0) {
    return {};
  }
  double decade = 1;
  int decimals = 0;
  while (decade * 5 < least) {
    decade *= 10;
  }
  while (decade / 2 >= least) {
    decade /= 10;
    ++decimals;
  }
  double step = decade;
  for (const double factor : {5, 2, 1}) {
    step = decade * factor >= least ? decade * factor : step;
  }
  std::vector<GridLine> lines;
  const double first = std::ceil(scale.min / step);
  const auto count = static_cast<int>(std::floor(scale.max / step) - first) + 1;
  for (int i = 0; i < count; ++i) {
    const double value = (first + i) * step;
    lines.push_back({value, std::abs(value) < 1e9 ? rounded_text(value, decimals)
                                                  : fmt::format("{:.4g}", value)});
  }
  return lines;
}

}  // namespace tntaim::plot
