/// How far to move a cannon so that a known shot ends on the target.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "solve/outcome.hpp"
#include "tntaim/limits.hpp"
#include "world/cells.hpp"

namespace tntaim {

struct Move {
  Cell by;
  Facing facing = Facing::east;
  /// If the shot flies there as it does here.
  double miss = 0;

  [[nodiscard]] double length() const { return std::sqrt(dot(corner_of(by), corner_of(by))); }
};

inline Facing facing_of(const Scene& scene) { return scene.facing.value_or(Facing::east); }

inline std::string_view compass_word(Facing facing) {
  constexpr auto words = std::to_array<std::string_view>({"north", "east", "south", "west"});
  return words.at(static_cast<std::size_t>(facing));
}

inline Facing turned(Facing facing, int quarter_turns) {
  return static_cast<Facing>((static_cast<int>(facing) + quarter_turns) % 4);
}

/// Where a point of the scene is once `place` has turned it to fire that way.
inline Vec3 turned(const Scene& scene, Facing facing, Vec3 point) {
  const Vec3 middle = corner_of(scene.origin.value_or(Cell{})) + Vec3{0.5, 0, 0.5};
  Vec3 way = point - middle;
  for (Facing now = facing_of(scene); now != facing; now = turned(now, 1)) {
    way = {0 - way.z, way.y, way.x};
  }
  return middle + way;
}

/// For a shot that ends at `end` when the cannon fires toward `facing`. It keeps its height if the
/// miss is then at most `slack`.
inline Move move_onto(const Target& target, Vec3 end, Facing facing, double slack) {
  const Vec3 off = offset_from(target, end);
  const auto moved = [&](Cell by) {
    return Move{by, facing, distance_from(target, end + corner_of(by))};
  };
  const Cell whole = cell_at(Vec3{0.5, 0.5, 0.5} - off);
  const Move level = moved({whole.x, 0, whole.z});
  return level.miss <= slack ? level : moved(whole);
}

inline Placement placement_after(const Scene& scene, const Move& move) {
  return {scene.origin.value_or(Cell{}) + move.by, move.facing};
}

/// Whether `place` takes it, with room for the cannon itself.
inline bool is_in_world(Cell origin) {
  constexpr double room = 1024;
  return std::max({std::abs(origin.x + 0.0), std::abs(origin.y + 0.0), std::abs(origin.z + 0.0)}) <
         limits::coordinate - room;
}

}  // namespace tntaim
