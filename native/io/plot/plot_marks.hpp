/// The SVG elements that a plot is made of. Every position here is in pixels.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/plot/plot.hpp"

namespace tntaim::plot {

/// Safe in an element and in an attribute.
std::string escaped(std::string_view text);
std::string pixels_text(double pixels);
/// `attributes` is raw SVG.
std::string text_element(Point at, std::string_view text, std::string_view attributes = {});
std::string marks_element(Mark mark, std::string_view colour, const std::vector<Point>& points);

}  // namespace tntaim::plot
