#include "observe/advice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "observe/shot.hpp"
#include "solve/reason.hpp"

namespace tntaim::observed {
namespace {

/// Less than the next block, and more than any server's dispensers lift their TNT.
constexpr double same_place = 0.75;

/// A shot that threw nothing is still compared, with all that was seen.
Shot own_shot(std::vector<Flight> flights, Vec3 builder, const Control& control) {
  try {
    return builders_shot(flights, builder, control);
  } catch (const InputError&) {
    Shot shot{std::move(flights), {}, std::numeric_limits<int>::max()};
    shot.payload.resize(shot.flights.size());
    for (const Flight& flight : shot.flights) {
      if (flight.burst) {
        shot.first_blast = std::min(shot.first_blast, flight.last_tick());
      }
    }
    return shot;
  }
}

/// TNT is timed by its burst, which is the same however long a scene or a build holds it.
int time_of(const Group& group) {
  return group.entity == EntityKind::tnt
             ? std::max(group.tick.value, group.release.value_or(0)) + group.fuse
             : group.tick.value;
}

int time_of(const Flight& flight) {
  const int fuse = std::clamp(flight.states.front().fuse, 0, 1 << 20);
  return flight.first_tick() + (flight.entity == EntityKind::tnt ? fuse : 0);
}

Vec3 nearest_position(const Group& group, Vec3 point) {
  return std::ranges::min(group.positions, {}, [&](Vec3 own) { return distance(own, point); });
}

class Comparison {
 public:
  Comparison(Shot shot, const Cannon& cannon, const Setting& setting, const Control& control)
      : shot_(std::move(shot)),
        groups_(cannon.groups(setting)),
        machinery_(cannon.scene().learned && cannon.scene().learned->machinery),
        threw_(std::find(shot_.payload.begin(), shot_.payload.end(), true) != shot_.payload.end()),
        members_(groups_.size()) {
    align();
    for (std::size_t i = 0; i < shot_.flights.size(); ++i) {
      control.check();
      assign(shot_.flights[i], shot_.payload[i]);
    }
  }

  [[nodiscard]] AdviceCheck differences() const {
    AdviceCheck check;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const Group& group = groups_[i];
      const int count = static_cast<int>(members_[i].size());
      if (count != group.count.value) {
        check.counts.push_back({group.name, group.entity, count, group.count.value});
      }
      if (count == 0) {
        continue;
      }
      const Flight& first = *members_[i].front();
      const int late = lateness(first, group);
      if (late != 0) {
        check.ticks.push_back(
            {group.name, group.entity, group.tick.value + late, group.tick.value});
      }
      const Vec3 real = place_of(first, group);
      const Vec3 advised = nearest_position(group, real - shift_);
      if (distance(real, advised) > same_place &&
          (&group == leader_ || distance(real - shift_, advised) > same_place)) {
        check.places.push_back({group.name, group.entity, real, advised});
      }
    }
    return check;
  }

  [[nodiscard]] std::vector<const Flight*> payloads() const {
    std::vector<const Flight*> all;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (groups_[i].payload) {
        all.insert(all.end(), members_[i].begin(), members_[i].end());
      }
    }
    return all;
  }

 private:
  /// The scene has it where it waits for the blast, not where it is dispensed.
  [[nodiscard]] bool is_waiting(const Group& group) const {
    return machinery_ || group.pinned || group.release || group.velocities == std::vector{Vec3{}};
  }

  [[nodiscard]] Vec3 place_of(const Flight& flight, const Group& group) const {
    return nearest_state(flight.states, is_waiting(group) ? shot_.first_blast - 1 : 0).position;
  }

  /// When sand or a pearl began to wait is not in the scene.
  [[nodiscard]] int lateness(const Flight& flight, const Group& group) const {
    const bool timed = group.entity == EntityKind::tnt || !is_waiting(group);
    return timed ? time_of(flight) - lag_ - time_of(group) : 0;
  }

  /// Lays the first payloads on each other, and the first bursts.
  void align() {
    const auto leader = std::ranges::find_if(
        groups_, [](const Group& group) { return group.payload && group.count.value > 0; });
    leader_ = leader == groups_.end() ? nullptr : &*leader;
    for (std::size_t i = 0; leader_ != nullptr && i < shot_.flights.size(); ++i) {
      if (shot_.payload[i] && shot_.flights[i].entity == leader_->entity) {
        const Vec3 real = place_of(shot_.flights[i], *leader_);
        shift_ = real - nearest_position(*leader_, real);
        break;
      }
    }
    std::vector<int> advised;
    for (const Group& group : groups_) {
      if (group.entity == EntityKind::tnt && group.count.value > 0) {
        advised.push_back(time_of(group));
      }
    }
    std::vector<int> real;
    for (const Flight& flight : shot_.flights) {
      if (flight.entity == EntityKind::tnt) {
        real.push_back(time_of(flight));
      }
    }
    if (!advised.empty() && !real.empty()) {
      lag_ = std::ranges::min(real) - std::ranges::min(advised);
    }
  }

  /// To the group of its very place and time; or else to the nearest that has its part in the shot.
  void assign(const Flight& flight, bool thrown) {
    std::optional<std::tuple<bool, bool, double, int, bool, std::size_t>> best;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const Group& group = groups_[i];
      if (group.entity == flight.entity) {
        const Vec3 place = place_of(flight, group) - shift_;
        const double away = distance(place, nearest_position(group, place));
        const int late = std::abs(lateness(flight, group));
        const bool other_part = threw_ && thrown != group.payload;
        const std::tuple fit(away > same_place || late > 0, other_part, std::round(away), late,
                             std::cmp_greater_equal(members_[i].size(), group.count.value), i);
        best = std::min(best.value_or(fit), fit);
      }
    }
    if (best) {
      members_[std::get<std::size_t>(*best)].push_back(&flight);
    }
  }

  Shot shot_;
  std::vector<Group> groups_;
  bool machinery_;
  /// Otherwise nothing tells a real payload from a charge but its place.
  bool threw_;
  /// For each group.
  std::vector<std::vector<const Flight*>> members_;
  const Group* leader_ = nullptr;
  /// The real shot less the advised one, in space and in time.
  Vec3 shift_;
  int lag_ = 0;
};

/// What a machine fires, as groups: "payload", "charge", "charge2" and so on, timed from the first.
Scene groups_fired(const Cannon& machine, const Setting& setting, const Control& control) {
  const Prediction shot = predict(machine, setting, {.paths = Paths::all}, control);
  Scene scene{.game = machine.scene().game};
  std::map<std::tuple<int, bool, EntityKind>, Group> groups;
  for (const Track& track : shot.entities) {
    if (!track.chained) {
      const PathPoint& start = track.path.front();
      Group& group = groups[{start.tick, track.payload, track.entity}];
      group.entity = track.entity;
      group.payload = track.payload;
      group.tick.value = start.tick - shot.entities.front().path.front().tick;
      group.fuse = track.entity == EntityKind::tnt ? start.fuse : group.fuse;
      group.positions.push_back(start.position);
      group.count.value = static_cast<int>(group.positions.size());
    }
  }
  std::map<std::string, int> names;
  for (auto& [key, group] : groups) {
    const std::string name = group.payload ? "payload" : "charge";
    const int number = ++names[name];
    group.name = name + (number > 1 ? std::to_string(number) : "");
    scene.groups.push_back(std::move(group));
  }
  if (scene.groups.empty()) {
    scene.groups.push_back({.name = "charge", .positions = {Vec3{}}, .count = {0}});
  }
  return scene;
}

Miss miss_of(const Flight& flight, Vec3 last_seen, const Target& target) {
  Miss miss{last_seen, distance_from(target, last_seen), {}, flight.burst || flight.vanished};
  for (const PathPoint& state : flight.states) {
    // A pearl is aimed for one tick of its flight.
    const double away = distance_from(target, state.position);
    if (flight.entity == EntityKind::pearl && away < miss.distance) {
      miss = {state.position, away};
    }
  }
  const Vec3 line = line_of_fire(flight.states.front().position, miss.position, target);
  miss.gunner = gunner_offset(line, offset_from(target, miss.position));
  return miss;
}

}  // namespace

AdviceCheck check_advice(const Recording& recording, Vec3 builder, const Cannon& cannon,
                         const Setting& setting, const Target& target, const Control& control) {
  if (cannon.scene().inputs) {
    return check_advice(recording, builder, Cannon(groups_fired(cannon, setting, control)), {},
                        target, control);
  }
  const Comparison comparison(own_shot(flights_of(recording), builder, control), cannon, setting,
                              control);
  // Sand and pearls move once more after their flight's last state.
  std::map<std::int64_t, Vec3> left_at;
  for (const Frame& frame : recording.frames) {
    for (const Sample& sample : frame.gone) {
      left_at[sample.id] = sample.position;
    }
  }
  std::vector<Miss> misses;
  for (const Flight* flight : comparison.payloads()) {
    const Vec3 last = flight->vanished ? left_at.at(flight->id) : flight->states.back().position;
    misses.push_back(miss_of(*flight, last, target));
  }
  AdviceCheck check = comparison.differences();
  if (!misses.empty()) {
    std::ranges::stable_sort(misses, {}, &Miss::distance);
    check.miss = misses[(misses.size() - 1) / 2];
  }
  return check;
}

}  // namespace tntaim::observed
