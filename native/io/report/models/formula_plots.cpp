#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "io/plot/plot.hpp"
#include "io/report/models/formula_report.hpp"

namespace tntaim::formula {
namespace {

constexpr int curve_points = 200;
/// More rings than this would hide the curves.
constexpr std::size_t most_rings = 30;

Observation sample_of(double ticks, const State& state) {
  return {ticks, state.r, state.y, state.vr, state.vy};
}

struct Curve {
  plot::Series style;
  std::vector<Observation> samples{};
  Form form = Form::exact;
};

Curve curve(const Report& report, Form form, plot::Series style) {
  Curve drawn{.style = std::move(style), .form = form};
  for (int i = 0; i <= curve_points; ++i) {
    const double ticks = report.ticks * i / curve_points;
    drawn.samples.push_back(sample_of(ticks, state_at(report.launch, ticks, form)));
  }
  return drawn;
}

Curve engine_ticks(const Report& report) {
  const auto states = report.ticks < 1 ? std::vector<State>{}
                                       : simulate(report.launch, static_cast<int>(report.ticks));
  const std::size_t stride =
      std::max<std::size_t>(1, (states.size() + most_rings - 1) / most_rings);
  Curve drawn{
      {.label = stride == 1 ? "engine, each tick" : fmt::format("engine, every {} ticks", stride),
       .mark = plot::Mark::rings,
       .colour = std::string(plot::colour::ink)}};
  for (std::size_t tick = stride; tick <= states.size(); tick += stride) {
    drawn.samples.push_back(sample_of(static_cast<double>(tick), states[tick - 1]));
  }
  return drawn;
}

plot::Axis axis_of(const Quantity& quantity) {
  return {fmt::format("{} ({})", quantity.name, quantity.unit)};
}

/// Over time, if there is nothing `across`.
plot::Panel panel_of(const std::vector<Curve>& curves, const Quantity& up,
                     const Quantity* across = nullptr) {
  plot::Panel panel{.title = fmt::format("{} over {}", up.name, across ? across->name : "time"),
                    .x = across ? axis_of(*across) : plot::Axis{"t (seconds)"},
                    .y = axis_of(up)};
  for (const Curve& each : curves) {
    plot::Series series = each.style;
    for (const Observation& sample : each.samples) {
      const auto x = across ? sample.*across->observed : sample.ticks / ticks_per_second;
      if (const auto y = sample.*up.observed; x && y) {
        series.points.push_back({*x, *y});
      }
    }
    panel.series.push_back(std::move(series));
  }
  return panel;
}

/// What was observed, less what each form gives. Absent if that quantity was never observed.
std::optional<plot::Panel> residuals_of(const Report& report, std::span<const Curve> curves,
                                        const Quantity& quantity) {
  // Otherwise a perfect fit would be drawn as large, in rounding errors.
  constexpr double least_span = 1e-3;
  plot::Panel panel{.title = fmt::format("Residual of {}: observed minus form", quantity.name),
                    .x = {"t (seconds)"},
                    .y = {std::string(quantity.unit)},
                    .height = 160};
  panel.series.push_back({.points = {{0, 0}, {report.ticks / ticks_per_second, 0}},
                          .colour = std::string(plot::colour::grey)});
  double largest = -1;
  for (const Curve& each : curves) {
    plot::Series series{.mark = plot::Mark::dots, .colour = each.style.colour};
    for (const Observation& seen : report.observed) {
      if (const auto value = seen.*quantity.observed) {
        const double residual =
            *value - state_at(report.launch, seen.ticks, each.form).*quantity.computed;
        series.points.push_back({seen.ticks / ticks_per_second, residual});
        largest = std::max(largest, std::abs(residual));
      }
    }
    // The first curve is the exact one, and is drawn on top.
    panel.series.insert(panel.series.begin() + 1, std::move(series));
  }
  if (largest < least_span) {
    panel.y.min = -least_span;
    panel.y.max = least_span;
  }
  return largest < 0 ? std::nullopt : std::optional(panel);
}

}  // namespace

void write_svg(std::ostream& out, const Report& report) {
  using plot::Mark;
  namespace colour = plot::colour;
  const std::vector<Curve> curves{
      curve(report, Form::exact, {"exact", Mark::line, {}, std::string(colour::blue)}),
      curve(report, Form::integral, {"integral", Mark::dashed, {}, std::string(colour::green)}),
      curve(report, Form::published,
            {"published", Mark::dashed, {}, std::string(colour::vermilion)}),
      report.observed.empty()
          ? engine_ticks(report)
          : Curve{{"observed", Mark::rings, {}, std::string(colour::ink)}, report.observed}};
  const auto& [r, y, vr, vy] = quantities;
  std::vector<plot::Panel> panels{panel_of(curves, vy), panel_of(curves, vr), panel_of(curves, y),
                                  panel_of(curves, r)};
  for (const Quantity& quantity : {y, r, vy, vr}) {
    const bool is_velocity = quantity.unit == vy.unit;
    if (auto panel = residuals_of(report, std::span(curves).first(is_velocity ? 1 : forms.size()),
                                  quantity)) {
      panels.push_back(std::move(*panel));
    }
  }
  panels.push_back(panel_of(curves, y, &r));
  const Launch& launch = report.launch;
  plot::write_svg(
      out, {.title = "Primed TNT in open air",
            .captions = {fmt::format("v0r = {:g} and v0y = {:g} blocks/tick, y0 = {:g}. The three "
                                     "forms share their velocities.",
                                     launch.v0r, launch.v0y, launch.y0)},
            .panels = std::move(panels),
            .columns = 2});
}

}  // namespace tntaim::formula
