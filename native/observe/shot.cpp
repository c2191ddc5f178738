#include "observe/shot.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace tntaim::observed {
namespace {

/// The builder must stand this near to one of the cannon's spawn points.
constexpr double builder_reach = 16;
/// Spawn points this near to each other are one place.
constexpr double one_place = 2.5;
/// Once either has travelled this far, a blast no longer shows that two belong to one cannon.
constexpr double barrel_length = 24;
/// More than gravity, drag and currents change a waiting entity's velocity in one tick.
constexpr double least_push = 0.1;
constexpr double least_throw = 1.5;

Vec3 start_of(const Flight& flight) { return flight.states.front().position; }
double travel_of(const Flight& flight) {
  return distance(start_of(flight), flight.states.back().position);
}

bool pushes_at_home(const Flight& charge, const Flight& other) {
  const PathPoint* before = other.at(charge.last_tick() - 1);
  const PathPoint* after = other.at(charge.last_tick());
  return charge.burst && before != nullptr && after != nullptr &&
         travel_of(charge) <= barrel_length &&
         distance(start_of(other), before->position) <= barrel_length &&
         within_reach(charge.states.back().position, charge.power, before->position) &&
         distance(before->velocity, after->velocity) > least_push;
}

bool of_one_shot(const Flight& a, const Flight& b) {
  const bool together = a.first_tick() <= b.last_tick() && b.first_tick() <= a.last_tick();
  return together && (distance(start_of(a), start_of(b)) <= one_place || pushes_at_home(a, b) ||
                      pushes_at_home(b, a));
}

/// For each of `count` items, the lowest item that a chain of links joins it to.
template <typename Linked>
std::vector<std::size_t> clusters(std::size_t count, const Linked& linked) {
  std::vector<std::size_t> cluster(count, count);
  for (std::size_t first = 0; first < count; ++first) {
    if (cluster[first] != count) {
      continue;
    }
    cluster[first] = first;
    for (std::vector<std::size_t> open{first}; !open.empty();) {
      const std::size_t item = open.back();
      open.pop_back();
      for (std::size_t other = first + 1; other < count; ++other) {
        if (cluster[other] == count && linked(item, other)) {
          cluster[other] = first;
          open.push_back(other);
        }
      }
    }
  }
  return cluster;
}

/// Charges are flung about too, but not past the tick of their own blast, and not half as far.
std::optional<Shot> as_shot(std::vector<Flight> flights) {
  start_at_zero(flights);
  int first_blast = std::numeric_limits<int>::max();
  for (const Flight& flight : flights) {
    first_blast = flight.burst ? std::min(first_blast, flight.last_tick()) : first_blast;
  }
  const auto thrown = [first_blast](const Flight& flight) {
    const Vec3 waiting = nearest_state(flight.states, first_blast - 1).position;
    return flight.last_tick() > first_blast ? distance(waiting, flight.states.back().position)
                                            : 0.0;
  };
  double furthest = 0;
  for (const Flight& flight : flights) {
    furthest = std::max(furthest, thrown(flight));
  }
  if (furthest < least_throw) {
    return std::nullopt;
  }
  Shot shot{std::move(flights), {}, first_blast};
  for (const Flight& flight : shot.flights) {
    shot.payload.push_back(thrown(flight) >= furthest / 2);
  }
  return shot;
}

bool has_priming_kick(const Flight& flight) {
  const Vec3 velocity = flight.states.front().velocity;
  const Vec3 primed = priming_velocity(0);
  constexpr double rounding = 1e-6;
  return flight.entity == EntityKind::tnt && flight.seen_to_spawn &&
         std::abs(velocity.y - primed.y) < rounding &&
         std::abs(length(velocity) - length(primed)) < rounding;
}

/// Entity i takes point i mod n, so a list that repeats needs only its first turn.
void keep_one_period(std::vector<Vec3>& points) {
  for (std::size_t period = 1; period < points.size(); ++period) {
    if (std::equal(points.begin() + static_cast<std::ptrdiff_t>(period), points.end(),
                   points.begin())) {
      points.resize(period);
    }
  }
}

Group group_of(std::span<const Flight> flights, bool payload) {
  Group group = lone_group(flights.front(), 0);
  group.payload = payload;
  group.count.value = static_cast<int>(flights.size());
  group.positions.clear();
  group.velocities.clear();
  for (const Flight& flight : flights) {
    group.positions.push_back(start_of(flight));
    if (!has_priming_kick(flight)) {
      group.velocities.push_back(flight.states.front().velocity);
    }
  }
  keep_one_period(group.positions);
  keep_one_period(group.velocities);
  return group;
}

/// Places whose entities take turns stay one group, since a group enters the world in one piece.
void add_by_place(std::span<const Flight> flights, bool payload, std::vector<Group>& groups) {
  const auto place = clusters(flights.size(), [&](std::size_t a, std::size_t b) {
    return distance(start_of(flights[a]), start_of(flights[b])) <= one_place;
  });
  std::vector<std::size_t> last_of_place(flights.size());
  for (std::size_t i = 0; i < flights.size(); ++i) {
    last_of_place[place[i]] = i;
  }
  std::size_t first = 0;
  std::size_t last = 0;
  for (std::size_t i = 0; i < flights.size(); ++i) {
    last = std::max(last, last_of_place[place[i]]);
    if (i == last) {
      groups.push_back(group_of(flights.subspan(first, i + 1 - first), payload));
      first = i + 1;
    }
  }
}

bool alike(const Flight& a, const Flight& b) {
  return a.entity == b.entity && a.first_tick() == b.first_tick() && a.power == b.power &&
         a.block == b.block && a.states.front().fuse == b.states.front().fuse &&
         has_priming_kick(a) == has_priming_kick(b);
}

void name_groups(std::vector<Group>& groups) {
  std::map<std::string, int> uses;
  for (Group& group : groups) {
    if (group.entity == EntityKind::tnt) {
      group.name = group.payload ? "shot" : "charge";
    } else {
      group.name = group.entity == EntityKind::sand ? "sand" : "pearl";
    }
    if (const int use = ++uses[group.name]; use > 1) {
      group.name += std::to_string(use);
    }
  }
}

}  // namespace

Shot builders_shot(std::span<const Flight> flights, Vec3 builder, const Control& control) {
  std::vector<const Flight*> spawned;
  for (const Flight& flight : flights) {
    if (flight.seen_to_spawn) {
      spawned.push_back(&flight);
    }
  }
  const auto cluster = clusters(spawned.size(), [&](std::size_t a, std::size_t b) {
    if (b % 256 == 0) {
      control.check();
    }
    return of_one_shot(*spawned[a], *spawned[b]);
  });
  std::map<std::size_t, std::vector<Flight>> candidates;
  for (std::size_t i = 0; i < spawned.size(); ++i) {
    candidates[cluster[i]].push_back(*spawned[i]);
  }
  std::optional<Shot> nearest;
  double least = builder_reach;
  bool seen_near = false;
  for (auto& [first, members] : candidates) {
    double away = std::numeric_limits<double>::max();
    for (const Flight& flight : members) {
      away = std::min(away, distance(builder, start_of(flight)));
    }
    seen_near = seen_near || away < builder_reach;
    if (std::optional<Shot> shot = away < least ? as_shot(std::move(members)) : std::nullopt) {
      nearest = std::move(shot);
      least = away;
    }
  }
  if (nearest) {
    return std::move(*nearest);
  }
  if (seen_near) {
    refuse("no_payload_seen",
           "No blast threw anything. Fire a shot whose payload outlives the charges.");
  }
  refuse("no_shot_seen",
         "No TNT was lit within {blocks} blocks of you. Stand by the cannon, and fire it after the "
         "command.",
         {{"blocks", exact_text(builder_reach)}});
}

std::vector<Group> groups_of(const Shot& shot) {
  const std::span<const Flight> flights = shot.flights;
  std::vector<Group> groups;
  for (std::size_t first = 0, end = 0; first < flights.size(); first = end) {
    while (end < flights.size() && alike(flights[first], flights[end]) &&
           shot.payload[first] == shot.payload[end]) {
      ++end;
    }
    add_by_place(flights.subspan(first, end - first), shot.payload[first], groups);
  }
  name_groups(groups);
  return groups;
}

}  // namespace tntaim::observed
