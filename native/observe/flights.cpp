#include "observe/flights.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::observed {
namespace {

PathPoint state_of(const Sample& sample, int tick) {
  return {tick, sample.position, sample.velocity, sample.fuse, sample.grounded};
}

Flight flight_from(const Sample& sample, int tick, bool spawn) {
  return {.id = sample.id,
          .entity = sample.entity,
          .power = sample.power,
          .states = {state_of(sample, tick)},
          .seen_to_spawn = spawn,
          .block = sample.block};
}

class FlightLog {
 public:
  explicit FlightLog(const Rules& rules) : tnt_allowed_(rules.tnt_ticks_allowed) {}

  void add(const Frame& frame, int tick) {
    const std::size_t first_new = flights_.size();
    for (const Sample& sample : frame.spawned) {
      // A dispenser's TNT moves in the tick that spawns it, so it belongs to the state before.
      begin(sample, tick - 1, true);
    }
    auto tnt = std::ranges::count(frame.gone, EntityKind::tnt, &Sample::entity);
    for (const Sample& sample : frame.entities) {
      const bool is_tnt = sample.entity == EntityKind::tnt;
      tnt += is_tnt ? 1 : 0;
      const bool held_back = is_tnt && tnt > tnt_allowed_.value_or(tnt);
      if (begin(sample, tick, false)) {
        continue;
      }
      const std::size_t index = by_id_.at(sample.id);
      Flight& flight = flights_[index];
      if (continues(flight, tick)) {
        if (index >= first_new && !held_back && has_not_moved(flight, sample)) {
          // It was spawned after the entities had had their turn.
          flight.states.clear();
        }
        flight.states.push_back(state_of(sample, tick));
      }
    }
    for (const Sample& sample : frame.gone) {
      if (const auto found = by_id_.find(sample.id); found != by_id_.end()) {
        finish(flights_[found->second], sample, tick);
      }
    }
  }

  std::vector<Flight> take() { return std::move(flights_); }

 private:
  bool begin(const Sample& sample, int tick, bool spawn) {
    if (!by_id_.emplace(sample.id, flights_.size()).second) {
      return false;
    }
    flights_.push_back(flight_from(sample, tick, spawn));
    return true;
  }

  static bool continues(const Flight& flight, int tick) {
    return flight.last_tick() == tick - 1 && !flight.burst && !flight.vanished;
  }

  static bool has_not_moved(const Flight& flight, const Sample& sample) {
    const PathPoint& start = flight.states.front();
    return start.position == sample.position && start.fuse == sample.fuse;
  }

  static void finish(Flight& flight, const Sample& sample, int tick) {
    if (!continues(flight, tick)) {
      return;
    }
    flight.burst = flight.entity == EntityKind::tnt && sample.fuse <= 0;
    flight.vanished = !flight.burst;
    if (flight.burst) {
      flight.states.push_back(state_of(sample, tick));
    }
  }

  /// Under max-tnt-per-tick.
  std::optional<std::ptrdiff_t> tnt_allowed_;
  std::vector<Flight> flights_;
  std::map<std::int64_t, std::size_t> by_id_;
};

/// Ticks since the first frame.
int elapsed(const Frame& frame, const Frame& first) {
  const auto ticks =
      static_cast<std::uint64_t>(frame.tick) - static_cast<std::uint64_t>(first.tick);
  if (ticks >= limits::ticks) {
    refuse("recording_too_long", "The recording spans {limit} ticks or more. Record less.",
           {{"limit", std::to_string(limits::ticks)}});
  }
  return static_cast<int>(ticks);
}

}  // namespace

const PathPoint* Flight::at(int tick) const {
  if (tick < first_tick() || tick > last_tick()) {
    return nullptr;
  }
  return &states[static_cast<std::size_t>(tick - first_tick())];
}

std::vector<Flight> flights_of(const Recording& recording) {
  const Scene& stage = recording.stage;
  const std::vector<Frame>& frames = recording.frames;
  FlightLog log(rules_for(stage.game, stage.server, stage.physics));
  std::size_t samples = 0;
  const Frame* previous = nullptr;
  for (const Frame& frame : frames) {
    samples += frame.spawned.size() + frame.entities.size() + frame.gone.size();
    if (samples > limits::recorded_samples) {
      refuse("recording_too_large", "The recording has more than {limit} states. Record less.",
             {{"limit", std::to_string(limits::recorded_samples)}});
    }
    if (previous != nullptr && frame.tick <= previous->tick) {
      refuse("recording_out_of_order", "The frame of tick {tick} is out of order. Record again.",
             {{"tick", std::to_string(frame.tick)}});
    }
    log.add(frame, elapsed(frame, frames.front()));
    previous = &frame;
  }
  std::vector<Flight> flights = log.take();
  std::ranges::stable_sort(flights, {}, &Flight::first_tick);
  start_at_zero(flights);
  return flights;
}

void start_at_zero(std::vector<Flight>& flights) {
  const int start = flights.empty() ? 0 : flights.front().first_tick();
  for (Flight& flight : flights) {
    for (PathPoint& state : flight.states) {
      state.tick -= start;
    }
  }
}

std::vector<Flight> flights_from(std::span<const Flight> flights, int tick) {
  std::vector<Flight> rest;
  for (Flight flight : flights) {
    if (flight.last_tick() > tick) {
      flight.seen_to_spawn = flight.seen_to_spawn && flight.first_tick() >= tick;
      std::erase_if(flight.states, [tick](const PathPoint& state) { return state.tick < tick; });
      rest.push_back(std::move(flight));
    }
  }
  return rest;
}

Group lone_group(const Flight& flight, std::size_t index) {
  const EntityKind entity = flight.entity;
  const PathPoint& start = flight.states.front();
  const char* kind = entity == EntityKind::sand ? "sand" : "pearl";
  Group group;
  group.name = (entity == EntityKind::tnt ? "tnt" : kind) + std::to_string(index + 1);
  group.entity = entity;
  group.positions = {start.position};
  group.velocities = {start.velocity};
  group.tick.value = start.tick;
  if (entity == EntityKind::tnt) {
    // Commands and plugins can give TNT any fuse and power; one such must not spoil the rest.
    group.fuse = std::clamp(start.fuse, 1, limits::ticks);
    group.power = std::clamp(flight.power, 0.0F, limits::blast_power);
  } else if (entity == EntityKind::sand) {
    group.block = flight.block;
  }
  return group;
}

const PathPoint& nearest_state(std::span<const PathPoint> path, int tick) {
  const int last = static_cast<int>(path.size()) - 1;
  return path[static_cast<std::size_t>(std::clamp(tick - path.front().tick, 0, last))];
}

void add_missing(std::vector<Chunk>& missing, std::span<const Chunk> more) {
  missing.insert(missing.end(), more.begin(), more.end());
  std::ranges::sort(missing);
  missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
}

}  // namespace tntaim::observed

namespace tntaim {

Scene live_scene(Scene stage, std::span<const Sample> entities) {
  for (const Sample& sample : entities) {
    stage.groups.push_back(
        observed::lone_group(observed::flight_from(sample, 0, false), stage.groups.size()));
  }
  return stage;
}

}  // namespace tntaim
