// Rails as wires. Minecarts, and rails that turn toward each other, are not modelled.
#include <algorithm>

#include "machinery/reactions.hpp"
#include "machinery/redstone/power.hpp"

namespace tntaim::machinery {
namespace {

struct Track {
  /// One of its two ends; the higher, if it is sloped.
  Direction end = Direction::south;
  bool sloped = false;
};

Track track_of(const Machine& machine, const Part& rail) {
  using enum Direction;
  // By `shape`. The curves of a plain rail come after these.
  constexpr auto tracks = std::to_array<Track>(
      {{south}, {east}, {east, true}, {west, true}, {north, true}, {south, true}});
  const auto shape = static_cast<std::size_t>(machine.parts.get(rail, Property::shape));
  return shape < tracks.size() ? tracks[shape] : Track{};
}

bool finds_power(Machine& machine, Cell cell, const Part& rail, Direction way, int steps) {
  if (steps == 0) {
    return false;
  }
  const auto leads_to_power = [&](Cell next) {
    const Part& other = machine.at(next);
    return other.kind == rail.kind && other.on &&
           axis_of(track_of(machine, other).end) == axis_of(way) &&
           (is_powered(machine, next) || finds_power(machine, next, other, way, steps - 1));
  };
  const Track track = track_of(machine, rail);
  if (track.sloped && track.end == way) {
    return leads_to_power(above(cell + way));
  }
  return leads_to_power(cell + way) || leads_to_power(above(cell + way, -1));
}

bool is_supported(Machine& machine, Cell cell, Track track) {
  return machine.faces(above(cell, -1)).rim != 0 &&
         (!track.sloped || machine.faces(cell + track.end).rim != 0);
}

int rails_beside(Machine& machine, Cell cell) {
  return static_cast<int>(std::ranges::count_if(order::compass, [&](Direction side) {
    return std::ranges::any_of(std::array{-1, 0, 1}, [&](int rise) {
      return machine.at(above(cell + side, rise)).is_rail();
    });
  }));
}

void check_rail(Machine& machine, Cell cell, const Part& rail) {
  constexpr int longest_search = 8;
  const Track track = track_of(machine, rail);
  if (!is_supported(machine, cell, track)) {
    machine.remove(cell);
    return;
  }
  if (rail.role == Role::rail) {
    // Power switches a junction.
    if (!rail.source && rails_beside(machine, cell) == 3) {
      machine.not_modelled(cell);
    }
    return;
  }
  const bool powered = is_powered(machine, cell) ||
                       finds_power(machine, cell, rail, track.end, longest_search) ||
                       finds_power(machine, cell, rail, opposite(track.end), longest_search);
  if (powered != rail.on) {
    machine.write(cell, machine.parts.with(rail, Property::powered, powered), loudly);
    machine.update_around(above(cell, -1));
    if (track.sloped) {
      machine.update_around(above(cell));
    }
  }
}

/// Only a plain rail can curve, and it alone sends no updates of its own.
bool is_straight(const Part& rail) { return rail.role == Role::powered_rail || rail.source; }

void lay_rail(Machine& machine, Cell cell, const Part& rail, Arrival arrival) {
  if (!arrival.is_new) {
    return;
  }
  if (rails_beside(machine, cell) > 0) {
    machine.not_modelled(cell);
  }
  if (!is_straight(rail)) {
    return;
  }
  if (arrival.by_piston && !is_supported(machine, cell, track_of(machine, rail))) {
    machine.remove(cell, loudly.of_piston());
  } else {
    machine.update(cell);
  }
}

void lift_rail(Machine& machine, Cell cell, const Part& rail) {
  if (track_of(machine, rail).sloped) {
    machine.update_around(above(cell));
  }
  if (is_straight(rail)) {
    machine.update_around(cell);
    machine.update_around(above(cell, -1));
  }
}

}  // namespace

const Reactions reactions::rail{
    .neighbour_update = check_rail, .arrive = lay_rail, .leave = lift_rail};

}  // namespace tntaim::machinery
