/// Plots as SVG: describe a `Figure`, then write it. All text is escaped.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tntaim::plot {

/// Okabe and Ito's palette, which colour-blind readers can tell apart, and greys.
namespace colour {
inline constexpr std::string_view blue = "#0072b2";
inline constexpr std::string_view vermilion = "#d55e00";
inline constexpr std::string_view green = "#009e73";
inline constexpr std::string_view orange = "#e69f00";
inline constexpr std::string_view purple = "#cc79a7";
inline constexpr std::string_view sky = "#56b4e9";
inline constexpr std::string_view ink = "#1f2933";
inline constexpr std::string_view grey = "#8b949e";
}  // namespace colour

struct Point {
  double x = 0;
  double y = 0;
};

enum class Mark : std::uint8_t {
  line,
  dashed,
  dots,
  rings,
  crosshairs,
  stars,
  /// Each two points are opposite corners of a filled rectangle.
  boxes,
  /// The points are the outline of a filled shape.
  area,
};

/// Points that would fall on the same pixel are drawn once. A point that is not finite breaks a
/// line.
struct Series {
  /// For the legend; none if empty. Equal labels are listed once.
  std::string label{};
  Mark mark = Mark::line;
  std::vector<Point> points{};
  /// Empty: the next of the palette.
  std::string colour{};
  /// The axes stretch to show all of it; otherwise it is cut off at their ends.
  bool fitted = true;
};

struct Axis {
  /// With the unit: "x (blocks)".
  std::string label{};
  /// Absent: fitted to the series.
  std::optional<double> min{};
  std::optional<double> max{};
  /// Values grow leftward, or downward.
  bool reversed = false;
};

struct Label {
  /// The middle of the text.
  Point at;
  std::string text;
};

struct Panel {
  std::string title{};
  Axis x{};
  Axis y{};
  /// Drawn in this order.
  std::vector<Series> series{};
  /// One unit is as long on both axes.
  bool equal_scale = false;
  /// Of the area inside the axes, in pixels.
  double height = 240;
  /// Drawn over the series.
  std::vector<Label> labels{};
};

struct Figure {
  std::string title{};
  /// Lines under the title.
  std::vector<std::string> captions{};
  /// Row by row.
  std::vector<Panel> panels{};
  int columns = 1;
  /// Stamps the picture as not the game's own physics.
  bool modified = false;
};

/// Of the area inside the axes, in pixels.
double panel_width(int columns);

void write_svg(std::ostream& out, const Figure& figure);

}  // namespace tntaim::plot
