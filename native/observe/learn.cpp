#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "base/compass.hpp"
#include "base/text.hpp"
#include "observe/dials.hpp"
#include "observe/replay.hpp"
#include "observe/shot.hpp"

namespace tntaim {
namespace {

using observed::distance;
using observed::Flight;
using observed::Shot;

/// Far above rounding, and far below anything that machinery does.
constexpr observed::Strictness loosely{1e-6, false};
/// Two shots agree if their payloads waited this near to the same spot.
constexpr double same_spot = 0.25;
/// A replay that ends further than this from the real shot is a poor one.
constexpr double good_replay = 1;

std::size_t first_payload(const Shot& shot) {
  return static_cast<std::size_t>(std::find(shot.payload.begin(), shot.payload.end(), true) -
                                  shot.payload.begin());
}

/// The first blast after the first payload's spawn.
int launch_tick(const Shot& shot) {
  const Flight& payload = shot.flights[first_payload(shot)];
  int launch = payload.last_tick();
  for (const Flight& flight : shot.flights) {
    if (flight.burst && flight.last_tick() > payload.first_tick()) {
      launch = std::min(launch, flight.last_tick());
    }
  }
  return launch;
}

/// The shot as it stood just before its first blast, which is then tick 0.
Shot from_first_blast(const Shot& shot) {
  const int tick = shot.first_blast - 1;
  Shot rest{observed::flights_from(shot.flights, tick), {}, 1};
  observed::start_at_zero(rest.flights);
  for (std::size_t i = 0; i < shot.flights.size(); ++i) {
    if (shot.flights[i].last_tick() > tick) {
      rest.payload.push_back(shot.payload[i]);
    }
  }
  return rest;
}

double end_error(const Flight& flight, const Track& track) {
  const PathPoint& last = flight.states.back();
  return distance(last.position, observed::nearest_state(track.path, last.tick).position);
}

double replay_error(const Shot& shot, const Prediction& replayed) {
  double error = 0;
  for (std::size_t i = 0; i < shot.flights.size(); ++i) {
    if (shot.payload[i]) {
      error = std::max(error, end_error(shot.flights[i], replayed.entities[i]));
    }
  }
  return error;
}

/// The spawn points, and the dispensers beside them.
CellRange body_around(std::span<const Group> groups) {
  const Cell first = cell_at(groups.front().positions.front());
  CellRange body{first, first};
  for (const Group& group : groups) {
    for (const Vec3 point : group.positions) {
      for (int axis = 0; axis < 3; ++axis) {
        body.from[axis] = std::min(body.from[axis], cell_at(point)[axis] - 1);
        body.to[axis] = std::max(body.to[axis], cell_at(point)[axis] + 1);
      }
    }
  }
  return body;
}

class Learner {
 public:
  Learner(const Recording& recording, const World& terrain, const LearnOptions& options,
          const Control& control)
      : stage_(recording.stage), terrain_(terrain), options_(options), control_(control) {
    const std::vector<Flight> flights = observed::flights_of(recording);
    shot_ = observed::builders_shot(flights, options.builder, control);
    lesson_.ignored = static_cast<int>(flights.size() - shot_.flights.size());
    learned_.world = options.world;
  }

  Lesson learn() && {
    const observed::Replay whole = replay(shot_);
    learned_.machinery = whole.parting && whole.parting->tick < shot_.first_blast;
    std::vector<Group> groups =
        learned_.machinery ? from_waiting_states(*whole.parting) : from_spawns(whole);
    observed::add_count_dials(groups);
    if (const Scene* earlier = same_cannon(groups)) {
      if (!learned_.machinery || confirmed_) {
        learned_.observed = earlier->learned->observed;
      }
      learned_.shots = std::min(earlier->learned->shots, std::numeric_limits<int>::max() - 1) + 1;
      observed::inherit(groups, unless_locked(earlier->groups));
    }
    finish(std::move(groups));
    return std::move(lesson_);
  }

 private:
  observed::Replay replay(const Shot& shot) {
    observed::Replay result = observed::replay(shot.flights, stage_, terrain_, loosely, control_);
    observed::add_missing(lesson_.missing, result.prediction.missing);
    return result;
  }

  Prediction run(const Cannon& cannon) {
    PredictOptions options;
    options.ticks = shot_.flights[first_payload(shot_)].last_tick();
    Prediction prediction = predict(cannon, cannon.default_setting(), options, control_);
    observed::add_missing(lesson_.missing, prediction.missing);
    return prediction;
  }

  void measure(const Shot& shot, const observed::Replay& replayed) {
    learned_.replay_error = replay_error(shot, replayed.prediction);
    if (learned_.replay_error > good_replay && replayed.parting) {
      lesson_.notes.push_back(diagnostic(
          "learned_poorly", "The replay ended {blocks} blocks from the real shot, so aims may too.",
          {{"blocks", rounded_text(learned_.replay_error, 1)}}));
      lesson_.notes.push_back(replayed.parting->cause);
    }
  }

  std::vector<Group> from_spawns(const observed::Replay& whole) {
    measure(shot_, whole);
    std::vector<Group> groups = observed::groups_of(shot_);
    observed::add_delay_dial(groups, launch_tick(shot_));
    return groups;
  }

  std::vector<Group> from_waiting_states(const Parting& parting) {
    const Shot waiting = from_first_blast(shot_);
    measure(waiting, replay(waiting));
    std::vector<Group> groups = observed::groups_of(waiting);
    if (std::optional<std::vector<Group>> timed = with_delay_confirmed(groups)) {
      confirmed_ = true;
      lesson_.notes.push_back(
          diagnostic("learned_confirmed",
                     "The payload waited at the same spot again, so the delay is a dial."));
      return std::move(*timed);
    }
    lesson_.notes.push_back(diagnostic(
        "learned_machinery",
        "Machinery moved something in tick {tick}, so the cannon is stored as it stood just before "
        "its first blast. The delay is locked: learn it again with another delay to confirm it.",
        {{"tick", std::to_string(parting.tick)}}));
    return groups;
  }

  /// Whether an earlier shot, with another delay, left the payloads where this one did.
  [[nodiscard]] bool waited_alike(std::span<const Group> groups) const {
    const Scene* earlier = same_cannon(groups);
    if (earlier == nullptr) {
      return false;
    }
    bool other_delay = false;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const Group& then = earlier->groups[i];
      if (groups[i].payload) {
        other_delay = other_delay || then.tick.dial || then.fuse != groups[i].fuse;
        if (distance(then.positions.front(), groups[i].positions.front()) > same_spot) {
          return false;
        }
      }
    }
    return other_delay;
  }

  /// Puts the groups back at their real ticks, which keeps their order: charges are held until the
  /// first blast, and payloads rest where they waited. That must give the real shot too.
  std::optional<std::vector<Group>> with_delay_confirmed(std::vector<Group> groups) {
    if (!waited_alike(groups)) {
      return std::nullopt;
    }
    const int waiting_tick = shot_.first_blast - 1;
    std::vector<Flight> flights = shot_.flights;
    std::erase_if(flights,
                  [&](const Flight& flight) { return flight.last_tick() <= waiting_tick; });
    std::size_t next = 0;
    for (Group& group : groups) {
      const PathPoint& spawn = flights[next].states.front();
      next += static_cast<std::size_t>(group.count.value);
      group.tick.value = spawn.tick;
      if (spawn.tick < waiting_tick && group.payload) {
        group.fuse += group.entity == EntityKind::tnt ? waiting_tick - spawn.tick : 0;
        group.velocities = {Vec3{}};
      } else if (spawn.tick < waiting_tick) {
        group.release = waiting_tick;
      }
    }
    const Prediction prediction = run(Cannon(scene_of(groups), terrain_));
    if (end_error(shot_.flights[first_payload(shot_)], prediction.entities.at(0)) > good_replay) {
      return std::nullopt;
    }
    observed::add_delay_dial(groups, launch_tick(shot_));
    return groups;
  }

  [[nodiscard]] const Scene* same_cannon(std::span<const Group> groups) const {
    const std::optional<Scene>& earlier = options_.earlier;
    const bool same = earlier && earlier->learned && earlier->learned->world == options_.world &&
                      earlier->learned->machinery == learned_.machinery &&
                      observed::same_build(groups, earlier->groups);
    return same ? &*earlier : nullptr;
  }

  [[nodiscard]] std::vector<Group> unless_locked(std::vector<Group> earlier) const {
    for (Group& group : earlier) {
      if (learned_.machinery && !confirmed_) {
        group.tick.dial.reset();
      }
    }
    return earlier;
  }

  [[nodiscard]] Scene scene_of(std::vector<Group> groups) const {
    Scene scene = stage_;
    scene.groups = std::move(groups);
    return scene;
  }

  void finish(std::vector<Group> groups) {
    const Flight& payload = shot_.flights[first_payload(shot_)];
    lesson_.real_end = payload.states.back().position;
    Scene scene = scene_of(std::move(groups));
    scene.origin = cell_at(scene.groups.front().positions.front());
    scene.facing = facing_along(lesson_.real_end - payload.states.front().position);
    scene.body = body_around(scene.groups);
    const Cannon cannon(scene, terrain_);
    // The body is a guess. If the builder's own shot breaks it, it is a wrong one.
    if (run(cannon).self_damage) {
      scene.body.reset();
    }
    learned_.observed = observed::observed_dials(cannon, learned_.observed);
    scene.learned = learned_;
    lesson_.shot = cannon.default_setting();
    lesson_.scene = std::move(scene);
  }

  const Scene& stage_;
  const World& terrain_;
  const LearnOptions& options_;
  const Control& control_;
  Shot shot_;
  Learned learned_;
  Lesson lesson_;
  bool confirmed_ = false;
};

}  // namespace

Lesson learn(const Recording& recording, const World& terrain, const LearnOptions& options,
             const Control& control) {
  if (options.earlier) {
    // What is taken over from it must make sense.
    const Cannon checked(*options.earlier);
  }
  return Learner(recording, terrain, options, control).learn();
}

}  // namespace tntaim
