#include "io/plot/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ostream>

#include "base/encoding.hpp"
#include "io/plot/plot_marks.hpp"
#include "io/plot/plot_scale.hpp"
#include "io/report/wording.hpp"

namespace tntaim::plot {
namespace {

constexpr double page_width = 960;
constexpr double page_margin = 20;
constexpr double line_height = 20;
/// The room around a panel's area, for its title and axes.
constexpr double room_left = 76;
constexpr double room_right = 24;
constexpr double room_above = 30;
constexpr double room_below = 48;

constexpr std::array palette{colour::blue,   colour::vermilion, colour::green, colour::orange,
                             colour::purple, colour::sky,       colour::ink};

/// An estimate, on the wide side: the viewer chooses the font.
double text_width(std::string_view text) { return 7 * static_cast<double>(display_width(text)); }

std::vector<std::string> wrapped(std::string_view text) {
  constexpr std::size_t columns = 132;
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    const std::string_view word = text.substr(0, std::min(text.find(' '), text.size() - 1) + 1);
    if (!lines.back().empty() && display_width(lines.back()) + display_width(word) > columns) {
      lines.emplace_back();
    }
    lines.back() += word;
    text.remove_prefix(word.size());
  }
  return lines;
}

/// Draws from the top down.
class Page {
 public:
  explicit Page(const Figure& figure) {
    add_heading(figure);
    add_legend(figure);
    const auto columns = static_cast<std::size_t>(std::max(1, figure.columns));
    const double width = panel_width(static_cast<int>(columns));
    double row_top = bottom_;
    for (std::size_t i = 0; i < figure.panels.size(); ++i) {
      const auto column = static_cast<double>(i % columns);
      row_top = column == 0 ? bottom_ : row_top;
      const Area area{room_left + (column * (width + room_left + room_right)), row_top + room_above,
                      width, figure.panels[i].height};
      add_panel(figure.panels[i], area, i);
      bottom_ = std::max(bottom_, area.top + area.height + room_below);
    }
  }

  [[nodiscard]] const std::string& body() const { return body_; }
  [[nodiscard]] double height() const { return std::ceil(bottom_ + 4); }

 private:
  void add_line(std::string_view text, std::string_view attributes) {
    bottom_ += line_height;
    body_ += text_element({page_margin, bottom_}, text, attributes);
  }

  void add_heading(const Figure& figure) {
    add_line(excerpt(figure.title, 100), R"(font-size="18" font-weight="bold")");
    bottom_ += 2;
    for (const std::string& caption : figure.captions) {
      for (const std::string& line : wrapped(excerpt(caption, 500))) {
        add_line(line, R"(font-size="13" fill="#52606d")");
      }
    }
    if (figure.modified) {
      add_line(modified_notice, R"(font-size="13" font-weight="bold" fill="#b34700")");
    }
  }

  std::string colour_of(const Series& series, std::size_t place) {
    if (!series.colour.empty()) {
      return series.colour;
    }
    if (!series.label.empty()) {
      place = palette_places_.emplace(series.label, palette_places_.size()).first->second;
    }
    return std::string(palette.at(place % palette.size()));
  }

  void add_legend(const Figure& figure) {
    std::vector<std::string_view> listed;
    double left = page_width;
    for (const Panel& panel : figure.panels) {
      for (const Series& series : panel.series) {
        if (series.label.empty() || series.points.empty() ||
            std::ranges::find(listed, series.label) != listed.end()) {
          continue;
        }
        listed.emplace_back(series.label);
        const std::string label = excerpt(series.label);
        const double width = 50 + text_width(label);
        if (left + width > page_width) {
          left = page_margin;
          bottom_ += line_height + 6;
        }
        const double middle = bottom_ - 4;
        std::vector<Point> sample{{left + 12, middle}};
        if (series.mark == Mark::line || series.mark == Mark::dashed) {
          sample = {{left, middle}, {left + 24, middle}};
        } else if (series.mark == Mark::boxes) {
          sample = {{left + 10, middle - 6}, {left + 22, middle + 6}};
        } else if (series.mark == Mark::area) {
          sample = {{left, middle - 7},
                    {left + 24, middle - 7},
                    {left + 24, middle + 7},
                    {left, middle + 7}};
        }
        body_ += marks_element(series.mark, colour_of(series, 0), sample);
        body_ += text_element({left + 30, bottom_}, label);
        left += width;
      }
    }
    bottom_ += 8;
  }

  void add_axes(const Panel& panel, const Area& area, const Scale& x, const Scale& y) {
    const double foot = area.top + area.height;
    std::string grid;
    for (const GridLine& grid_line : grid_lines(x, 64)) {
      const double at = x.pixel(grid_line.value);
      grid +=
          fmt::format("M{} {}V{}", pixels_text(at), pixels_text(area.top), pixels_text(foot + 4));
      body_ +=
          text_element({at, foot + 17}, grid_line.text, R"(text-anchor="middle" fill="#52606d")");
    }
    double widest = 0;
    for (const GridLine& grid_line : grid_lines(y, 28)) {
      widest = std::max(widest, text_width(grid_line.text));
      const double at = y.pixel(grid_line.value);
      grid += fmt::format("M{} {}h{}", pixels_text(area.left - 4), pixels_text(at),
                          pixels_text(area.width + 4));
      body_ += text_element({area.left - 7, at + 4}, grid_line.text,
                            R"(text-anchor="end" fill="#52606d")");
    }
    body_ += fmt::format("<path fill=\"none\" stroke=\"#e4e7eb\" d=\"{}\"/>\n", grid);
    body_ += text_element({area.left + (area.width / 2), foot + 35}, excerpt(panel.x.label),
                          R"(text-anchor="middle")");
    body_ += text_element(
        {-(area.top + (area.height / 2)), area.left - std::min(widest + 20, room_left - 12)},
        excerpt(panel.y.label), R"svg(text-anchor="middle" transform="rotate(-90)")svg");
    body_ += text_element({area.left, area.top - 8}, excerpt(panel.title, 100),
                          R"(font-size="13" font-weight="bold")");
  }

  void add_panel(const Panel& panel, const Area& area, std::size_t number) {
    const auto [x, y] = fit_scales(panel, area);
    add_axes(panel, area, x, y);
    const std::string frame =
        fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}")", pixels_text(area.left),
                    pixels_text(area.top), pixels_text(area.width), pixels_text(area.height));
    body_ += fmt::format(
        "<clipPath id=\"panel{0}\">{1}/></clipPath>\n<g clip-path=\"url(#panel{0})\">\n", number,
        frame);
    for (std::size_t i = 0; i < panel.series.size(); ++i) {
      const Series& series = panel.series[i];
      std::vector<Point> pixels;
      pixels.reserve(series.points.size());
      for (const Point point : series.points) {
        const bool finite = std::isfinite(point.x) && std::isfinite(point.y);
        pixels.push_back(finite ? Point{x.pixel(point.x), y.pixel(point.y)} : point);
      }
      if (!pixels.empty()) {
        body_ += marks_element(series.mark, colour_of(series, i), pixels);
      }
    }
    for (const Label& label : panel.labels) {
      const Point at{x.pixel(label.at.x), y.pixel(label.at.y) + 4};
      // A white outline first, so that it can be read over the marks.
      body_ += text_element(
          at, label.text,
          R"(text-anchor="middle" stroke="#fff" stroke-width="4" stroke-linejoin="round" aria-hidden="true")");
      body_ += text_element(at, label.text, R"(text-anchor="middle")");
    }
    body_ += "</g>\n" + frame + " fill=\"none\" stroke=\"#9aa5b1\"/>\n";
  }

  std::string body_;
  double bottom_ = 12;
  std::map<std::string, std::size_t> palette_places_;
};

}  // namespace

double panel_width(int columns) { return (page_width / columns) - room_left - room_right; }

void write_svg(std::ostream& out, const Figure& figure) {
  const Page page(figure);
  out << fmt::format(
             R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
             R"(viewBox="0 0 {0} {1}" role="img" font-family="Helvetica, Arial, sans-serif" )"
             R"(font-size="12" fill="{2}">)",
             page_width, page.height(), colour::ink)
      << "\n<title>" << escaped(figure.title) << "</title>\n"
      << R"(<rect width="100%" height="100%" fill="#fff"/>)" << '\n'
      << page.body() << "</svg>\n";
}

}  // namespace tntaim::plot
