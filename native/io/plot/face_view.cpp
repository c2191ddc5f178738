#include "io/plot/face_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/text.hpp"

namespace tntaim {
namespace {

using plot::Mark;

constexpr double panel_height = 380;
/// Shallow to deep.
constexpr std::array shades{"#fdae6b", "#f16913", "#c2410c", "#7f2704", "#3b1202"};

/// By line of sight (across, y): how many blocks in it are certain to break.
using Depths = std::map<std::pair<int, int>, int>;

void add_square(plot::Series& series, int across, int y) {
  series.points.insert(series.points.end(), {{across + 0.0, y + 0.0}, {across + 1.0, y + 1.0}});
}

/// The blocks that stand in the damaged layers. Nothing if there are too many cells to look at.
plot::Series hull_series(const World& world, const CellRange& cells, int along) {
  constexpr double most_cells = 4e6;
  plot::Series hull{"hull", Mark::boxes, {}, "#b8c0c8", false};
  const Vec3 size = corner_of(cells.to) - corner_of(cells.from) + Vec3{1, 1, 1};
  if (size.x * size.y * size.z > most_cells) {
    return hull;
  }
  const int across = 2 - along;
  for (int y = cells.from.y; y <= cells.to.y; ++y) {
    for (int side = cells.from[across]; side <= cells.to[across]; ++side) {
      Cell cell{0, y, 0};
      cell[across] = side;
      cell[along] = cells.from[along];
      while (cell[along] <= cells.to[along] && world.at(cell).boxes.empty()) {
        ++cell[along];
      }
      if (cell[along] > cells.to[along]) {
        continue;
      }
      if (!hull.points.empty() && hull.points.back().x == side && hull.points.back().y == y + 1) {
        ++hull.points.back().x;
      } else {
        add_square(hull, side, y);
      }
    }
  }
  return hull;
}

void add_depths(plot::Panel& panel, const Depths& depths) {
  const int deepest = std::ranges::max_element(depths, {}, &Depths::value_type::second)->second;
  const int classes = static_cast<int>(shades.size());
  const int step = std::max(1, (deepest + classes - 1) / classes);
  std::vector<plot::Series> series{{"may break", Mark::boxes, {}, "#f6d38a"}};
  for (int low = 1; low <= deepest; low += step) {
    const int high = std::min(deepest, low + step - 1);
    series.push_back(
        {(low == high ? "" : fmt::format("{} to ", low)) + fmt::format("{} deep", high),
         Mark::boxes,
         {},
         shades.at(series.size() - 1)});
  }
  for (const auto& [sight, depth] : depths) {
    add_square(series[static_cast<std::size_t>((depth + step - 1) / step)], sight.first,
               sight.second);
  }
  std::ranges::move(series, std::back_inserter(panel.series));
  panel.title += deepest == 0 ? "" : ": up to " + counted(deepest, "blocks") + " deep";
}

/// Absent if only the cannon breaks.
std::optional<CellRange> bounds_of(const std::vector<BrokenBlock>& broken) {
  std::optional<CellRange> bounds;
  for (const BrokenBlock& block : broken) {
    if (!block.body) {
      bounds = bounds.value_or(CellRange{block.cell, block.cell});
      for (int axis = 0; axis < 3; ++axis) {
        bounds->from[axis] = std::min(bounds->from[axis], block.cell[axis]);
        bounds->to[axis] = std::max(bounds->to[axis], block.cell[axis]);
      }
    }
  }
  return bounds;
}

}  // namespace

std::optional<plot::Panel> face_panel(const Cannon& cannon, Vec3 muzzle,
                                      const std::vector<Explosion>& explosions,
                                      const std::vector<BrokenBlock>& broken,
                                      const std::optional<Target>& target, int columns) {
  std::int64_t dry_blasts = 0;
  for (const Explosion& explosion : explosions) {
    dry_blasts += explosion.in_fluid ? 0 : explosion.count;
  }
  const std::optional<CellRange> bounds = bounds_of(broken);
  if (dry_blasts < 2 || !bounds) {
    return std::nullopt;
  }
  const Vec3 size = corner_of(bounds->to) - corner_of(bounds->from) + Vec3{1, 1, 1};
  const Vec3 middle = corner_of(bounds->from) + (size * 0.5);
  const Vec3 way = middle - muzzle;
  const int along = std::abs(way.x) >= std::abs(way.z) ? 0 : 2;
  const int across = 2 - along;
  if (std::abs(way[along]) < std::max(std::abs(way.y), size[along] / 2)) {
    return std::nullopt;
  }
  constexpr double least_span = 24;
  const double width = plot::panel_width(columns);
  const double per_pixel =
      std::max((size[across] + 8) / width, std::max(size.y + 8, least_span) / panel_height);
  const double half_width = per_pixel * width / 2;
  const double half_height = per_pixel * panel_height / 2;
  constexpr std::array headings{"west", "east", "north", "south"};
  const std::size_t heading = static_cast<std::size_t>(along) + (way[along] > 0 ? 1 : 0);
  plot::Panel panel{.title = fmt::format("From the gun, looking {}", headings.at(heading)),
                    // South is on the right when looking east, and east when looking north.
                    .x = {along == 0 ? "z (blocks)" : "x (blocks)", middle[across] - half_width,
                          middle[across] + half_width, (along == 0) != (way[along] > 0)},
                    .y = {"y (blocks)", middle.y - half_height, middle.y + half_height},
                    .height = panel_height};

  CellRange seen = *bounds;
  seen.from[across] = floor_to_int(*panel.x.min);
  seen.to[across] = floor_to_int(*panel.x.max);
  seen.from.y = floor_to_int(*panel.y.min);
  seen.to.y = floor_to_int(*panel.y.max);
  panel.series.push_back(hull_series(cannon.world(), seen, along));
  Depths depths;
  for (const BrokenBlock& block : broken) {
    if (!block.body) {
      depths[{block.cell[across], block.cell.y}] += block.certain ? 1 : 0;
    }
  }
  add_depths(panel, depths);
  if (target && !target->any_height) {
    panel.series.push_back({"target",
                            Mark::crosshairs,
                            {{target->point[across], target->point.y}},
                            std::string(plot::colour::sky)});
  }
  return panel;
}

}  // namespace tntaim
