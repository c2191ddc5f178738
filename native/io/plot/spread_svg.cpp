// A setting's shots as on a rifle target: in a gunner's terms, about the point aimed at.
#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "io/plot/plot.hpp"
#include "io/report/bearing.hpp"
#include "io/report/wording.hpp"
#include "solve/outcome.hpp"
#include "solve/reason.hpp"
#include "tntaim/format.hpp"

namespace tntaim {
namespace {

namespace colour = plot::colour;
using plot::Mark;
using plot::Point;

std::vector<Point> circle(double radius) {
  constexpr int segments = 120;
  std::vector<Point> points;
  for (int i = 0; i <= segments; ++i) {
    const double angle = 2 * std::numbers::pi * i / segments;
    points.push_back({radius * std::cos(angle), radius * std::sin(angle)});
  }
  return points;
}

/// The largest of 1, 2 or 5 times a power of ten.
double round_length_within(double most) {
  const double power = std::pow(10, std::floor(std::log10(most)));
  const double lead = most / power;
  return power * (lead >= 5 ? 5 : std::min(2.0, std::floor(lead)));
}

class TargetCard {
 public:
  explicit TargetCard(const SpreadReport& report)
      : report_(report),
        line_(line_of_fire(muzzle(report.cannon, report.setting), report.spread.nominal.position,
                           report.spread.centre)) {
    // Neither a few wild shots nor a wide hit radius must shrink the rest to a speck.
    const Scatter& scatter = report.spread.scatter;
    const double radius = report.options.radius;
    double shown = std::isfinite(scatter.radius50) ? scatter.radius50 : radius;
    shown = std::isfinite(scatter.radius95) ? scatter.radius95 : std::max(radius, 2 * shown);
    const bool shows_hits = radius <= 4 * shown || shown == 0;
    reach_ = std::max(1.25 * std::max(shown, shows_hits ? radius : 0), 0.01);
  }

  [[nodiscard]] std::ptrdiff_t shots_outside() const {
    return std::ranges::count_if(report_.spread.ends, [&](const End& end) {
      const auto [beyond, right, above] = offset_of(end);
      return std::max({std::abs(beyond), std::abs(right), std::abs(above)}) > reach_;
    });
  }

  [[nodiscard]] plot::Panel panel(std::string title, std::string upward,
                                  double GunnerOffset::* up) const {
    const auto place = [&](const End& end) {
      const GunnerOffset offset = offset_of(end);
      return Point{offset.right, offset.*up};
    };
    plot::Panel panel{.title = std::move(title),
                      .x = {"← left | right → (blocks)", -reach_, reach_},
                      .y = {std::move(upward), -reach_, reach_},
                      .height = plot::panel_width(2)};
    const double radius = report_.options.radius;
    panel.series.push_back({"a hit: within " + counted(exact_text(radius), "blocks"), Mark::area,
                            circle(std::min(radius, 2 * reach_)), "#009e7326"});
    plot::Series hits{"shot that hits", Mark::dots, {}, std::string(colour::blue)};
    plot::Series misses{"shot that misses", Mark::dots, {}, std::string(colour::vermilion)};
    for (const End& end : report_.spread.ends) {
      const bool hit = distance_from(report_.spread.centre, end.position) <= radius;
      (hit ? hits : misses).points.push_back(place(end));
    }
    panel.series.insert(panel.series.end(), {std::move(misses), std::move(hits)});
    add_rings(panel);
    panel.series.push_back({"without kicks",
                            Mark::stars,
                            {place(report_.spread.nominal)},
                            std::string(colour::orange)});
    panel.series.push_back({report_.options.target ? "target" : "centre",
                            Mark::crosshairs,
                            {{0, 0}},
                            std::string(colour::ink)});
    add_scale(panel);
    return panel;
  }

 private:
  [[nodiscard]] GunnerOffset offset_of(const End& end) const {
    return gunner_offset(line_, offset_from(report_.spread.centre, end.position));
  }

  /// One is labelled above and one below, so that close rings do not overwrite each other.
  void add_rings(plot::Panel& panel) const {
    const auto add = [&](double radius, int percent, Mark mark, double side) {
      if (radius > 0 && radius < reach_) {
        panel.series.push_back({"", mark, circle(radius), std::string(colour::ink)});
        panel.labels.push_back({{0, side * (radius + (0.055 * reach_))},
                                fmt::format("{}% within {}", percent, length_text(radius))});
      }
    };
    add(report_.spread.scatter.radius50, 50, Mark::dashed, -1);
    add(report_.spread.scatter.radius95, 95, Mark::line, 1);
  }

  void add_scale(plot::Panel& panel) const {
    const double length = round_length_within(0.6 * reach_);
    const double left = -0.93 * reach_;
    const double y = -0.94 * reach_;
    const double tip = y + (0.03 * reach_);
    panel.series.push_back({"",
                            Mark::line,
                            {{left, tip}, {left, y}, {left + length, y}, {left + length, tip}},
                            std::string(colour::ink)});
    panel.labels.push_back({{left + std::max(length / 2, 0.13 * reach_), y + (0.08 * reach_)},
                            counted(fmt::format("{:g}", length), "blocks")});
  }

  const SpreadReport& report_;
  Vec3 line_;
  /// From the middle of a panel to its edge.
  double reach_ = 1;
};

}  // namespace

void write_svg(std::ostream& out, const SpreadReport& report) {
  const Spread& spread = report.spread;
  const TargetCard card(report);
  const std::ptrdiff_t outside = card.shots_outside();
  plot::Figure figure{
      .title = fmt::format("Hit chance {} over {}", percent_text(spread.scatter.hit_chance),
                           counted(spread.ends.size(), "shots")),
      .captions = {setting_caption(report.cannon, report.setting),
                   (report.options.target ? "About the target " + target_text(spread.centre)
                                          : "About " + point_text(spread.centre.point)) +
                       fmt::format(", with seed {}.", report.options.seed) +
                       (outside == 0 ? ""
                                     : " Off the picture: " + counted(outside, "shots") + '.')},
      .panels = {card.panel("From above", "← short | long → (blocks)", &GunnerOffset::beyond)},
      .columns = 2,
      .modified = spread.modified};
  if (!spread.centre.any_height) {
    figure.panels.push_back(
        card.panel("From the cannon", "← low | high → (blocks)", &GunnerOffset::above));
  }
  plot::write_svg(out, figure);
}

}  // namespace tntaim
