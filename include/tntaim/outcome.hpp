/// What happens to entities and blocks in a run.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tntaim/geometry.hpp"

namespace tntaim {

enum class Event : std::uint8_t {
  explode,
  /// Sand became a block.
  land,
  /// Sand became an item.
  broke,
  /// A pearl met a block, TNT, sand or the world border.
  hit,
  /// Fell out of the world, left it sideways, or rose past a height nerf.
  removed,
  /// Still there when the ticks ran out.
  running,
};

/// As in JSON: `broke` is "break".
std::string_view to_string(Event event);

struct PathPoint {
  int tick = 0;
  Vec3 position;
  Vec3 velocity;
  /// Ticks left, for TNT.
  int fuse = 0;
  bool grounded = false;
  friend bool operator==(const PathPoint&, const PathPoint&) = default;
};

struct End {
  Event event = Event::running;
  int tick = 0;
  /// The feet; for a pearl's `hit`, the point hit.
  Vec3 position;
  friend bool operator==(const End&, const End&) = default;
};

struct Explosion {
  int tick = 0;
  /// A little above the TNT's feet.
  Vec3 centre;
  float power = 4;
  /// Index into the scene's groups; -1 for TNT lit by a blast, -2 for that of a machine.
  int group = 0;
  /// This many in a row, alike.
  int count = 1;
  /// The centre's cell holds a fluid, so no block breaks.
  bool in_fluid = false;
  friend bool operator==(const Explosion&, const Explosion&) = default;
};

struct BrokenBlock {
  Cell cell;
  std::string block;
  /// Even the weakest draw breaks it; otherwise only some draws do.
  bool certain = false;
  /// Of the first blast that makes it so.
  int tick = 0;
  /// It is part of the cannon's `body`.
  bool body = false;
  friend bool operator==(const BrokenBlock&, const BrokenBlock&) = default;
};

}  // namespace tntaim
