#include "observe/dials.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "observe/flights.hpp"

namespace tntaim::observed {
namespace {

/// A solve of this many settings still answers within a player's patience.
constexpr std::int64_t most_settings = 5'000;
/// Repeaters give only even delays.
constexpr int redstone_tick = 2;

void make_dial(Amount& amount, int min, int max, int step) {
  amount = {0, DialRange{min, max, step, amount.value}};
}

bool near_any(Vec3 point, std::span<const Vec3> points) {
  constexpr double next_cell = 1.5;
  return std::ranges::any_of(points,
                             [&](Vec3 other) { return distance(point, other) <= next_cell; });
}

bool is_sum_of(std::span<const int> switches, int value) {
  std::vector<bool> sums(static_cast<std::size_t>(value) + 1);
  sums[0] = true;
  for (const int part : switches) {
    for (int sum = value; sum >= part && part > 0; --sum) {
      if (sums[static_cast<std::size_t>(sum - part)]) {
        sums[static_cast<std::size_t>(sum)] = true;
      }
    }
  }
  return sums.back();
}

void inherit_dial(Amount& amount, const Amount& earlier) {
  if (!earlier.dial || !amount.follows.empty()) {
    return;
  }
  const int seen = amount.dial ? amount.dial->initial.value_or(amount.dial->min) : amount.value;
  DialRange range = *earlier.dial;
  range.step = (seen - range.min) % range.step == 0 ? range.step : 1;
  range.min = std::min(range.min, seen);
  range.max = std::max(range.max, seen);
  range.initial = seen;
  if (!is_sum_of(range.switches, seen)) {
    range.switches.clear();
  }
  amount = {0, range};
}

}  // namespace

void add_delay_dial(std::vector<Group>& groups, int launch_tick) {
  const auto leader = std::ranges::find_if(groups, &Group::payload);
  if (leader == groups.end()) {
    return;
  }
  const int seen = leader->tick.value;
  // It must still be there when the blast comes.
  const int earliest = leader->entity == EntityKind::tnt ? launch_tick - leader->fuse + 1 : 0;
  const int below = std::max(0, seen - std::max(earliest, 0)) / redstone_tick;
  const int above = std::max(0, launch_tick - 1 - seen) / redstone_tick;
  if (below + above == 0) {
    return;
  }
  for (auto group = leader + 1; group != groups.end(); ++group) {
    if (group->payload) {
      group->tick = {group->tick.value - seen, std::nullopt, leader->name};
    }
  }
  make_dial(leader->tick, seen - (below * redstone_tick), seen + (above * redstone_tick),
            redstone_tick);
}

void add_count_dials(std::vector<Group>& groups) {
  std::int64_t settings = 1;
  std::vector<Group*> charges;
  for (Group& group : groups) {
    if (const auto& delay = group.tick.dial) {
      settings *= ((delay->max - delay->min) / delay->step) + 1;
    }
    if (!group.payload && group.entity == EntityKind::tnt && group.count.value > 1) {
      charges.push_back(&group);
    }
  }
  std::ranges::stable_sort(charges, std::greater{}, [](const Group* g) { return g->count.value; });
  for (Group* group : charges) {
    const int seen = group->count.value;
    if (group == charges.front() || settings * seen <= most_settings) {
      settings *= seen;
      make_dial(group->count, 1, seen, 1);
    }
  }
}

bool same_build(std::span<const Group> a, std::span<const Group> b) {
  return std::ranges::equal(a, b, [](const Group& one, const Group& other) {
    return one.entity == other.entity && one.payload == other.payload &&
           std::ranges::any_of(one.positions,
                               [&](Vec3 point) { return near_any(point, other.positions); });
  });
}

void inherit(std::vector<Group>& groups, std::span<const Group> earlier) {
  std::map<std::string, std::string> names;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    names[groups[i].name] = earlier[i].name;
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Group& group = groups[i];
    group.name = earlier[i].name;
    if (!group.tick.follows.empty()) {
      group.tick.follows = names.at(group.tick.follows);
    }
    inherit_dial(group.count, earlier[i].count);
    inherit_dial(group.tick, earlier[i].tick);
    // A smaller shot shows fewer dispensers; the rest are still there.
    const std::vector<Vec3>& known = earlier[i].positions;
    if (known.size() > group.positions.size() &&
        std::equal(group.positions.begin(), group.positions.end(), known.begin())) {
      group.positions = known;
    }
  }
}

std::vector<ObservedDial> observed_dials(const Cannon& cannon,
                                         std::span<const ObservedDial> earlier) {
  const Setting shot = cannon.default_setting();
  std::vector<ObservedDial> observed;
  for (std::size_t i = 0; i < shot.size(); ++i) {
    ObservedDial dial{cannon.dials()[i].name, shot[i], shot[i]};
    if (const auto known = std::ranges::find(earlier, dial.dial, &ObservedDial::dial);
        known != earlier.end()) {
      dial.min = std::min(dial.min, known->min);
      dial.max = std::max(dial.max, known->max);
    }
    observed.push_back(dial);
  }
  return observed;
}

}  // namespace tntaim::observed
