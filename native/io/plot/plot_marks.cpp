#include "io/plot/plot_marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace tntaim::plot {
namespace {

bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

std::string step(char command, Point to) {
  return command + pixels_text(to.x) + ' ' + pixels_text(to.y);
}

std::string line_path(const std::vector<Point>& points) {
  std::string path;
  std::optional<Point> last;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point point = points[i];
    const bool ends = i + 1 == points.size() || !is_finite(points[i + 1]);
    if (!is_finite(point)) {
      last.reset();
    } else if (!last || ends || std::abs(point.x - last->x) + std::abs(point.y - last->y) >= 1) {
      path += step(last ? 'L' : 'M', point);
      last = point;
    }
  }
  return path;
}

std::string boxes_path(const std::vector<Point>& corners) {
  std::string path;
  for (std::size_t i = 0; i + 1 < corners.size(); i += 2) {
    // On whole pixels, neighbours meet without a seam.
    const Point a{std::round(corners[i].x), std::round(corners[i].y)};
    const Point b{std::round(corners[i + 1].x), std::round(corners[i + 1].y)};
    if (is_finite(a) && is_finite(b)) {
      // At least a pixel, so that a thin wall shows on a long shot.
      const std::string width = pixels_text(std::max(1.0, std::abs(a.x - b.x)));
      path += fmt::format("{}h{}v{}h-{}z", step('M', {std::min(a.x, b.x), std::min(a.y, b.y)}),
                          width, pixels_text(std::max(1.0, std::abs(a.y - b.y))), width);
    }
  }
  return path;
}

/// `shape` is drawn, in relative steps, at each pixel that has a point.
std::string stamps_path(const std::vector<Point>& points, std::string_view shape) {
  std::string path;
  std::set<std::pair<long, long>> taken;
  for (const Point point : points) {
    if (is_finite(point) && taken.emplace(std::lround(point.x), std::lround(point.y)).second) {
      path.append(step('M', point)).append(shape);
    }
  }
  return path;
}

std::string stroked(const std::string& path, std::string_view colour, std::string_view more) {
  return fmt::format(R"(<path fill="none" stroke="{}" {} d="{}"/>)"
                     "\n",
                     escaped(colour), more, path);
}

std::string filled(const std::string& path, std::string_view colour, std::string_view more) {
  return fmt::format(R"(<path fill="{}" {} d="{}"/>)"
                     "\n",
                     escaped(colour), more, path);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&':
        safe += "&amp;";
        break;
      case '<':
        safe += "&lt;";
        break;
      case '>':
        safe += "&gt;";
        break;
      case '"':
        safe += "&quot;";
        break;
      default:
        safe += letter;
    }
  }
  return safe;
}

std::string pixels_text(double pixels) {
  std::string text = rounded_text(pixels, 1);
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string text_element(Point at, std::string_view text, std::string_view attributes) {
  return fmt::format("<text x=\"{}\" y=\"{}\"{}{}>{}</text>\n", pixels_text(at.x),
                     pixels_text(at.y), attributes.empty() ? "" : " ", attributes, escaped(text));
}

std::string marks_element(Mark mark, std::string_view colour, const std::vector<Point>& points) {
  switch (mark) {
    case Mark::line:
      return stroked(line_path(points), colour, R"(stroke-width="2" stroke-linejoin="round")");
    case Mark::dashed:
      return stroked(line_path(points), colour, R"(stroke-width="1.6" stroke-dasharray="6 4")");
    case Mark::dots:
      return stroked(stamps_path(points, "h.01"), colour,
                     R"(stroke-width="4.5" stroke-linecap="round")");
    case Mark::rings:
      return stroked(stamps_path(points, "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"), colour,
                     R"(stroke-width="1.4")");
    case Mark::crosshairs:
      return stroked(
          stamps_path(points, "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m-4 0h7m12 0h7m-13-13v7m0 12v7"),
          colour, R"(stroke-width="1.6")");
    case Mark::stars:
      return filled(stamps_path(points,
                                "m0-8l1.4 4.6l4.3-2.3l-2.3 4.3l4.6 1.4l-4.6 1.4l2.3 4.3l-4.3-2.3"
                                "l-1.4 4.6l-1.4-4.6l-4.3 2.3l2.3-4.3l-4.6-1.4l4.6-1.4l-2.3-4.3"
                                "l4.3 2.3z"),
                    colour, R"(stroke="#fff" stroke-width=".6")");
    case Mark::area:
      return filled(line_path(points) + 'z', colour, R"(stroke="none")");
    case Mark::boxes:
      break;
  }
  return filled(boxes_path(points), colour, R"(shape-rendering="crispEdges")");
}

}  // namespace tntaim::plot
