/// Picks one cannon's shot out of everything that was seen, and sorts it into groups.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "observe/flights.hpp"

namespace tntaim::observed {

struct Shot {
  /// In the order in which they tick, the first starting at tick 0.
  std::vector<Flight> flights{};
  /// For each flight.
  std::vector<bool> payload{};
  int first_blast = 0;
};

/// The shot of the cannon nearest the builder. Throws `InputError` if there is none.
Shot builders_shot(std::span<const Flight> flights, Vec3 builder, const Control& control);

/// Groups with fixed counts and ticks, by tick and place, that keep the order of the flights.
/// TNT that was seen to spawn loses its priming kick.
std::vector<Group> groups_of(const Shot& shot);

}  // namespace tntaim::observed
