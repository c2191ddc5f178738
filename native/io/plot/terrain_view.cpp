#include "io/plot/terrain_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <tuple>

namespace tntaim {
namespace {

struct Paint {
  std::string_view label;
  std::string_view colour;
};

/// In drawing order; the names below are indices into it.
constexpr std::array<Paint, 8> paints{{{"ground", "#e6dfd0"},
                                       {"water", "#9fd0f0"},
                                       {"lava", "#f5b65c"},
                                       {"", "#d3d8de"},
                                       {"", "#b8c0c8"},
                                       {"blocks", "#9aa5b1"},
                                       {"", "#7b8794"},
                                       {"cannon", "#3e4c59"}}};
constexpr std::size_t ground_paint = 0;
constexpr std::size_t water_paint = 1;
constexpr std::size_t lava_paint = 2;
constexpr std::size_t lowest_paint = 3;
constexpr std::size_t block_paint = 5;
constexpr std::size_t height_shades = 4;
constexpr std::size_t body_paint = 7;

/// Joins rectangles that continue one another, as a picture of single cells would be huge.
class Canvas {
 public:
  /// Add them from left to right.
  void add(std::size_t paint, plot::Point low, plot::Point high) {
    std::vector<plot::Point>& corners = corners_.at(paint);
    const auto [last, is_new] = last_of_row_.try_emplace({paint, low.y, high.y}, 0);
    if (!is_new && corners[last->second].x == low.x) {
      corners[last->second].x = high.x;
      return;
    }
    corners.insert(corners.end(), {low, high});
    last->second = corners.size() - 1;
  }

  std::vector<plot::Series> take_series() {
    std::vector<plot::Series> series;
    for (std::size_t i = 0; i < paints.size(); ++i) {
      series.push_back({std::string(paints.at(i).label), plot::Mark::boxes,
                        std::move(corners_.at(i)), std::string(paints.at(i).colour), false});
    }
    return series;
  }

 private:
  std::array<std::vector<plot::Point>, paints.size()> corners_;
  std::map<std::tuple<std::size_t, double, double>, std::size_t> last_of_row_;
};

bool is_drawn(const Block& block) {
  return !block.boxes.empty() || block.fluid != Fluid::none || block.behaviour != Behaviour::plain;
}

/// Calls `visit` for each block of a column of cells that is drawn, from the top, while it is true.
void scan_down(const World& world, Cell cell,
               const std::function<bool(Cell, const Block&)>& visit) {
  const Column* column = world.column(chunk_of(cell));
  for (std::size_t i = column == nullptr ? 0 : column->sections.size(); i-- > 0;) {
    const int bottom = (column->lowest_section + static_cast<int>(i)) * 16;
    for (cell.y = bottom + 15; column->sections[i] && cell.y >= bottom; --cell.y) {
      if (const Block& block = world.at(cell); is_drawn(block) && !visit(cell, block)) {
        return;
      }
    }
  }
}

/// The lowest corners of the world's chunks that reach into the view, from left to right. A view
/// may be millions of blocks long, so it is the chunks that are searched, not the view.
std::vector<Cell> chunks_in(const World& world, const Box& view, int along) {
  std::vector<Cell> corners;
  for (const Chunk chunk : world.chunks()) {
    const Cell corner{chunk.x * 16, 0, chunk.z * 16};
    if (corner.x + 16 > view.lo.x && corner.x < view.hi.x && corner.z + 16 > view.lo.z &&
        corner.z < view.hi.z) {
      corners.push_back(corner);
    }
  }
  std::ranges::stable_sort(corners, {}, [&](Cell corner) { return corner[along]; });
  return corners;
}

std::size_t fluid_paint(const Block& block) {
  return block.fluid == Fluid::lava ? lava_paint : water_paint;
}

std::size_t solid_paint(const Scene& scene, Cell cell) {
  return scene.body && scene.body->contains(cell) ? body_paint : block_paint;
}

void cut_column(const Cannon& cannon, int along, Cell foot, const Box& view, Canvas& canvas) {
  struct Piece {
    std::size_t paint;
    plot::Point low;
    plot::Point high;
  };
  std::vector<Piece> pieces;
  const auto add = [&](std::size_t paint, Cell cell, const Box& box) {
    const Piece piece{paint,
                      {cell[along] + box.lo[along], cell.y + box.lo.y},
                      {cell[along] + box.hi[along], cell.y + box.hi.y}};
    if (!pieces.empty() && pieces.back().paint == paint && pieces.back().low.x == piece.low.x &&
        pieces.back().high.x == piece.high.x && pieces.back().low.y == piece.high.y) {
      pieces.back().low = piece.low;
    } else {
      pieces.push_back(piece);
    }
  };
  constexpr Box whole_cell{{0, 0, 0}, {1, 1, 1}};
  scan_down(cannon.world(), foot, [&](Cell cell, const Block& block) {
    if (block.fluid != Fluid::none) {
      add(fluid_paint(block), cell, whole_cell);
    } else if (block.boxes.empty()) {
      add(lowest_paint, cell, whole_cell);
    }
    for (const Box& box : block.boxes) {
      add(solid_paint(cannon.scene(), cell), cell, box);
    }
    return cell.y > view.lo.y;
  });
  for (const Piece& piece : pieces) {
    canvas.add(piece.paint, piece.low, piece.high);
  }
}

struct TopBlock {
  Cell cell;
  std::size_t paint;
};

/// The highest block in a square of columns. All are looked at, or a thin wall could vanish.
std::optional<TopBlock> top_block_of(const Cannon& cannon, Cell corner, int side) {
  std::optional<TopBlock> top_block;
  for (int i = 0; i < side * side; ++i) {
    scan_down(cannon.world(), {corner.x + (i % side), 0, corner.z + (i / side)},
              [&](Cell cell, const Block& block) {
                if (!top_block || cell.y > top_block->cell.y) {
                  const bool wet = block.boxes.empty() && block.fluid != Fluid::none;
                  top_block = {cell, wet ? fluid_paint(block) : solid_paint(cannon.scene(), cell)};
                }
                return false;
              });
  }
  if (top_block) {
    top_block->cell = {corner.x, top_block->cell.y, corner.z};
  }
  return top_block;
}

}  // namespace

ShotPlane::ShotPlane(Vec3 from, Vec3 to)
    : along_(std::abs(to.z - from.z) > std::abs(to.x - from.x) ? 2 : 0),
      from_(from),
      slope_(to[along_] == from[along_]
                 ? 0
                 : (to[across()] - from[across()]) / (to[along_] - from[along_])) {}

double ShotPlane::across_at(double along) const {
  return from_[across()] + ((along - from_[along_]) * slope_);
}

std::vector<plot::Series> terrain_section(const Cannon& cannon, const ShotPlane& plane,
                                          const Box& view) {
  Canvas canvas;
  const int along = plane.along();
  if (const std::optional<double> ground = cannon.scene().ground; ground && *ground > view.lo.y) {
    canvas.add(ground_paint, {view.lo[along], view.lo.y}, {view.hi[along], *ground});
  }
  for (const Cell corner : chunks_in(cannon.world(), view, along)) {
    for (Cell foot = corner; foot[along] < corner[along] + 16; ++foot[along]) {
      foot[plane.across()] = floor_to_int(plane.across_at(foot[along] + 0.5));
      if (chunk_of(foot) == chunk_of(corner)) {
        cut_column(cannon, along, foot, view, canvas);
      }
    }
  }
  return canvas.take_series();
}

std::vector<plot::Series> terrain_map(const Cannon& cannon, const ShotPlane& plane,
                                      const Box& view) {
  const int along = plane.along();
  const int across = plane.across();
  constexpr double most_squares_along = 400;
  int side = 1;
  while (side < 16 && view.hi[along] - view.lo[along] > side * most_squares_along) {
    side *= 2;
  }
  std::vector<TopBlock> top_blocks;
  for (const Cell corner : chunks_in(cannon.world(), view, along)) {
    for (Cell square = corner; square[along] < corner[along] + 16; square[along] += side) {
      for (square[across] = corner[across]; square[across] < corner[across] + 16;
           square[across] += side) {
        if (const std::optional<TopBlock> top_block = top_block_of(cannon, square, side)) {
          top_blocks.push_back(*top_block);
        }
      }
    }
  }
  const std::optional<double> ground = cannon.scene().ground;
  int lowest = ground ? floor_to_int(*ground) : std::numeric_limits<int>::max();
  int highest = std::numeric_limits<int>::min();
  for (const TopBlock& top_block : top_blocks) {
    if (top_block.paint == block_paint) {
      lowest = std::min(lowest, top_block.cell.y);
      highest = std::max(highest, top_block.cell.y);
    }
  }
  Canvas canvas;
  for (TopBlock& top_block : top_blocks) {
    if (top_block.paint == block_paint && highest > lowest) {
      top_block.paint =
          lowest_paint + (static_cast<std::size_t>(top_block.cell.y - lowest) * height_shades /
                          static_cast<std::size_t>(highest - lowest + 1));
    }
    const Vec3 low = corner_of(top_block.cell);
    canvas.add(top_block.paint, {low[along], low[across]}, {low[along] + side, low[across] + side});
  }
  return canvas.take_series();
}

}  // namespace tntaim
