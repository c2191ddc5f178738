#include "design/site/footing.hpp"

#include <algorithm>

#include "world/cells.hpp"

namespace tntaim::siting {
namespace {

/// The height of a world.
constexpr int longest_search = 384;

bool is_open(const Block& block) { return block.boxes.empty() && block.fluid == Fluid::none; }

/// The open cell on top of the ground in that column: upward out of a hill, or else downward.
std::optional<int> surface_at(const World& world, Cell start) {
  const bool buried = !is_open(world.at(start));
  for (int steps = 0; steps < longest_search; ++steps) {
    const Cell cell = above(start, buried ? steps : -steps);
    const Block& below = world.at(above(cell, -1));
    if (is_open(world.at(cell)) && !is_open(below)) {
      return below.fluid == Fluid::none ? std::optional(cell.y) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Chunk> missing_under(const World& world, const CellRange& body) {
  std::vector<Chunk> missing;
  const Chunk from = chunk_of(body.from);
  const Chunk to = chunk_of(body.to);
  for (int x = from.x; x <= to.x; ++x) {
    for (int z = from.z; z <= to.z; ++z) {
      if (world.column({x, z}) == nullptr) {
        missing.push_back({x, z});
      }
    }
  }
  return missing;
}

std::optional<Footing> footing_of(const World& world, const CellRange& body, int floor) {
  int lowest = INT32_MAX;
  int highest = INT32_MIN;
  for (int x = body.from.x; x <= body.to.x; ++x) {
    for (int z = body.from.z; z <= body.to.z; ++z) {
      const std::optional<int> surface = surface_at(world, {x, floor, z});
      lowest = std::min(lowest, surface.value_or(lowest));
      highest = std::max(highest, surface.value_or(highest));
      if (!surface || highest - lowest > widest_gap) {
        return std::nullopt;
      }
    }
  }
  bool has_room = true;
  for_each_cell({{body.from.x, highest, body.from.z}, above(body.to, highest - floor)},
                [&](Cell cell) { has_room = has_room && is_open(world.at(cell)); });
  return has_room ? std::optional(Footing{highest, highest - lowest}) : std::nullopt;
}

}  // namespace tntaim::siting
