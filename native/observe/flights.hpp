/// A recording, sorted by entity instead of by tick.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tntaim/observed.hpp"

namespace tntaim::observed {

struct Flight {
  std::int64_t id = 0;
  EntityKind entity = EntityKind::tnt;
  float power = 4;
  /// One for each tick, without gaps; never empty.
  std::vector<PathPoint> states{};
  /// The first state is the one in which it entered the world.
  bool seen_to_spawn = false;
  /// The last state is the place of its burst.
  bool burst = false;
  /// It left the world without a burst, in the tick after its last state.
  bool vanished = false;
  std::string block = "sand";

  [[nodiscard]] int first_tick() const { return states.front().tick; }
  [[nodiscard]] int last_tick() const { return states.back().tick; }
  /// Null outside its life.
  [[nodiscard]] const PathPoint* at(int tick) const;
};

/// In the order in which they tick, the first starting at tick 0. Throws `InputError`.
std::vector<Flight> flights_of(const Recording& recording);

/// Shifts every tick, so that the first flight starts at 0.
void start_at_zero(std::vector<Flight>& flights);

/// What is left of each flight from `tick` on. Those that have ended by then are dropped.
std::vector<Flight> flights_from(std::span<const Flight> flights, int tick);

/// One entity that starts as this flight does. It is named for its kind and `index`, such as
/// "tnt3".
Group lone_group(const Flight& flight, std::size_t index);

/// The state at `tick`; outside the path's ticks, its first or last.
const PathPoint& nearest_state(std::span<const PathPoint> path, int tick);

inline double length(Vec3 vector) { return std::sqrt(dot(vector, vector)); }
inline double distance(Vec3 a, Vec3 b) { return length(a - b); }

/// Whether a blast of this power can push something that far away, with a little to spare.
inline bool within_reach(Vec3 blast, float power, Vec3 feet) {
  return distance(blast, feet) <= (2.0 * power) + 0.1;
}

/// Adds `more`, and keeps the list in ascending order and free of repeats.
void add_missing(std::vector<Chunk>& missing, std::span<const Chunk> more);

}  // namespace tntaim::observed
