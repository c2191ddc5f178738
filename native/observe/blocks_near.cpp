/// Cuts the terrain that a replay can have met out of a world, in bricks of 4 x 4 x 4 cells.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include "base/text.hpp"
#include "observe/replay.hpp"

namespace tntaim::observed {
namespace {

constexpr int brick_shift = 2;
constexpr int brick_side = 1 << brick_shift;
/// Keeps the scene's text below the largest that can be read.
constexpr std::size_t most_fills = 100'000;
constexpr std::size_t most_bricks = 1 << 16;
/// Half an entity, half a step along the path, and the neighbours that shape a current.
constexpr double path_margin = 3;

class Bricks {
 public:
  explicit Bricks(const World& world) : bounds_(world.bounds()) {}

  void add_around(Vec3 point, double margin) {
    if (!bounds_) {
      return;
    }
    Cell from = cell_at(point - Vec3{margin, margin, margin});
    Cell to = cell_at(point + Vec3{margin, margin, margin});
    for (int axis = 0; axis < 3; ++axis) {
      from[axis] = std::max(from[axis], bounds_->from[axis]) >> brick_shift;
      to[axis] = std::min(to[axis], bounds_->to[axis]) >> brick_shift;
    }
    for (int y = from.y; y <= to.y && !full(); ++y) {
      for (int z = from.z; z <= to.z; ++z) {
        for (int x = from.x; x <= to.x; ++x) {
          bricks_.insert({y, z, x});
        }
      }
    }
  }

  /// TNT and sand move along three legs, in either order after Y; a pearl flies straight.
  void add_move(Vec3 from, Vec3 to) {
    add_line(from, to);
    if (distance(from, to) > 1) {
      const Vec3 risen{from.x, to.y, from.z};
      add_line(from, risen);
      for (const Vec3 corner : {Vec3{to.x, to.y, from.z}, Vec3{from.x, to.y, to.z}}) {
        add_line(risen, corner);
        add_line(corner, to);
      }
    }
  }

  [[nodiscard]] bool full() const { return bricks_.size() >= most_bricks; }
  /// As {y, z, x}, so that neighbours along X follow one another.
  [[nodiscard]] const std::set<std::array<int, 3>>& all() const { return bricks_; }

 private:
  void add_line(Vec3 from, Vec3 to) {
    constexpr double most_steps = 2048;
    const int steps = static_cast<int>(std::min(distance(from, to), most_steps)) + 1;
    for (int step = 1; step <= steps; ++step) {
      add_around(from + ((to - from) * (static_cast<double>(step) / steps)), path_margin);
    }
  }

  std::optional<CellRange> bounds_;
  std::set<std::array<int, 3>> bricks_;
};

/// Names blocks as the built-in table knows them.
class Namer {
 public:
  Namer(BlockSet set, std::vector<Diagnostic>& warnings) : set_(set), warnings_(&warnings) {}

  const std::string& name_of(const Block& block) {
    const auto [entry, added] = names_.try_emplace(block.state, block.state);
    if (added && !known(block.state)) {
      entry->second = block.boxes.empty() ? "air" : "stone";
      warnings_->push_back(diagnostic(
          "block_replaced", "{block} is not in the offline table, so the export has {stand_in}.",
          {{"block", block.state}, {"stand_in", entry->second}}));
    }
    return entry->second;
  }

 private:
  [[nodiscard]] bool known(const std::string& state) const {
    try {
      return find_block(state, set_) != nullptr;
    } catch (const InputError&) {
      return false;
    }
  }

  BlockSet set_;
  std::vector<Diagnostic>* warnings_;
  std::map<std::string, std::string> names_;
};

void add_row(const World& world, Cell start, int last_x, Namer& namer,
             std::vector<BlockFill>& fills) {
  for (Cell cell = start; cell.x <= last_x; ++cell.x) {
    const Block& block = world.at(cell);
    if (block.air) {
      continue;
    }
    const std::string& name = namer.name_of(block);
    const Cell west{cell.x - 1, cell.y, cell.z};
    if (!fills.empty() && fills.back().cells.to == west && fills.back().block == name) {
      fills.back().cells.to = cell;
    } else {
      fills.push_back({{cell, cell}, name});
    }
  }
}

Bricks bricks_near(std::span<const TracedFlight> flights, const Replay& replayed,
                   const Control& control) {
  Bricks bricks(replayed.cannon.world());
  for (const TracedFlight& flight : flights) {
    for (const auto* path : {&flight.real, &flight.predicted}) {
      Vec3 last = path->front().position;
      bricks.add_around(last, path_margin);
      for (const PathPoint& state : *path) {
        control.check();
        if (state.position != last) {
          bricks.add_move(last, state.position);
          last = state.position;
        }
      }
    }
  }
  for (const Explosion& blast : replayed.prediction.explosions) {
    control.check();
    bricks.add_around(blast.centre, (2.0 * blast.power) + 1);
  }
  return bricks;
}

}  // namespace

std::vector<BlockFill> blocks_near(std::span<const TracedFlight> flights, const Replay& replayed,
                                   std::vector<Diagnostic>& warnings, const Control& control) {
  const Bricks bricks = bricks_near(flights, replayed, control);
  Namer namer(replayed.cannon.rules().blocks, warnings);
  std::vector<BlockFill> fills;
  auto next = bricks.all().begin();
  while (next != bricks.all().end() && fills.size() < most_fills) {
    const auto [y, z, first_x] = *next;
    int end_x = first_x;
    for (; next != bricks.all().end() && *next == std::array{y, z, end_x}; ++next) {
      ++end_x;
    }
    for (int row = 0; row < brick_side * brick_side; ++row) {
      const Cell start{first_x * brick_side, (y * brick_side) + (row / brick_side),
                       (z * brick_side) + (row % brick_side)};
      add_row(replayed.cannon.world(), start, (end_x * brick_side) - 1, namer, fills);
    }
  }
  if (bricks.full() || next != bricks.all().end()) {
    warnings.push_back(
        diagnostic("export_cut_short",
                   "The export lacks some of the terrain. Record fewer or shorter shots."));
  }
  return fills;
}

}  // namespace tntaim::observed
