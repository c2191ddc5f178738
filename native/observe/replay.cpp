#include "observe/replay.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::observed {
namespace {

/// How far a prediction is kept past the end of its real flight: longer than a fuse.
constexpr std::size_t ticks_beyond = 100;

bool close(Vec3 a, Vec3 b, double tolerance) {
  return std::abs(a.x - b.x) <= tolerance && std::abs(a.y - b.y) <= tolerance &&
         std::abs(a.z - b.z) <= tolerance;
}

bool agrees(const Flight& flight, const PathPoint& real, const Track& track, double tolerance) {
  const PathPoint& predicted = nearest_state(track.path, real.tick);
  const bool ends_now = track.end.event != Event::running && track.end.tick == real.tick;
  if (predicted.tick != real.tick || !close(real.position, predicted.position, tolerance)) {
    return false;
  }
  if (flight.burst && real.tick == flight.last_tick()) {
    return ends_now && track.end.event == Event::explode;
  }
  // The replay may start with another fuse than the real one, so what counts is how much burned.
  const bool fuse_agrees =
      flight.entity != EntityKind::tnt || std::int64_t{flight.states.front().fuse} - real.fuse ==
                                              track.path.front().fuse - predicted.fuse;
  return !ends_now && fuse_agrees && close(real.velocity, predicted.velocity, tolerance);
}

std::optional<int> first_difference(const Flight& flight, const Track& track,
                                    const Strictness& strictness) {
  for (const PathPoint& real : std::span(flight.states).subspan(1)) {
    if (!agrees(flight, real, track, strictness.tolerance)) {
      return real.tick;
    }
  }
  const int next = flight.last_tick() + 1;
  const bool predicted_end = track.end.event != Event::running && track.end.tick == next;
  if (flight.vanished && strictness.removals_count && !predicted_end) {
    return next;
  }
  return std::nullopt;
}

}  // namespace

Replay replay(std::span<const Flight> flights, const Scene& stage, const World& terrain,
              const Strictness& strictness, const Control& control) {
  PredictOptions options;
  options.paths = Paths::all;
  options.ticks = 1;
  for (const Flight& flight : flights) {
    options.ticks = std::max(options.ticks, std::min(flight.last_tick() + 1, limits::ticks));
  }
  Scene scene = stage;
  for (const Flight& flight : flights) {
    Group group = lone_group(flight, scene.groups.size());
    if (flight.vanished && flight.entity == EntityKind::tnt) {
      // It never burst, so it must not push the others.
      group.fuse = std::max(group.fuse, std::min(options.ticks + 1, limits::ticks));
    }
    scene.groups.push_back(std::move(group));
  }
  const Cannon cannon(std::move(scene), terrain);
  Replay result{cannon, predict(cannon, {}, options, control)};
  for (std::size_t i = 0; i < flights.size(); ++i) {
    const Track& track = result.prediction.entities.at(i);
    result.compared += static_cast<int>(flights[i].states.size()) - 1;
    const std::optional<int> tick = first_difference(flights[i], track, strictness);
    if (tick && (!result.parting || *tick < result.parting->tick)) {
      result.parting = Parting{*tick, i, nearest_state(flights[i].states, *tick),
                               nearest_state(track.path, *tick)};
    }
  }
  if (result.parting) {
    result.parting->cause = likely_cause(flights[result.parting->flight], result, *result.parting);
  }
  return result;
}

Trace trace_flights(std::span<const Flight> flights, const Scene& stage, const World& terrain,
                    const Strictness& strictness, const Control& control) {
  const Replay replayed = replay(flights, stage, terrain, strictness, control);
  Trace result;
  for (std::size_t i = 0; i < flights.size(); ++i) {
    const Track& track = replayed.prediction.entities[i];
    TracedFlight traced{flights[i].id, track.group, track.entity, flights[i].states, track.path};
    traced.predicted.resize(std::min(track.path.size(), traced.real.size() + ticks_beyond));
    for (const PathPoint& real : traced.real) {
      const Vec3 predicted = nearest_state(traced.predicted, real.tick).position;
      traced.error = std::max(traced.error, distance(real.position, predicted));
    }
    result.flights.push_back(std::move(traced));
  }
  result.compared = replayed.compared;
  result.parting = replayed.parting;
  result.warnings = replayed.prediction.warnings;
  result.missing = replayed.prediction.missing;
  result.scene = replayed.cannon.scene();
  if (result.missing.empty()) {
    result.scene.blocks = blocks_near(result.flights, replayed, result.warnings, control);
  }
  // The command line lists only payloads unless it is asked for more.
  for (Group& group : result.scene.groups) {
    group.payload = true;
  }
  return result;
}

}  // namespace tntaim::observed

namespace tntaim {

Trace trace(const Recording& recording, const World& terrain, const Control& control) {
  const std::vector<observed::Flight> flights = observed::flights_of(recording);
  if (flights.empty()) {
    refuse("nothing_recorded", "No TNT, sand or pearl was seen. Fire a shot while it is watching.");
  }
  constexpr double rounding = 1e-9;
  return observed::trace_flights(flights, recording.stage, terrain, {rounding}, control);
}

}  // namespace tntaim
