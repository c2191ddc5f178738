/// Gives a learned cannon its dials.
#pragma once

#include <span>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim::observed {

/// Makes the first payload's tick a dial that reaches up to the blast which throws it; later
/// payloads follow it. `groups` have fixed values.
void add_delay_dial(std::vector<Group>& groups, int launch_tick);

/// Makes counts of charges dials, largest first, while the settings stay few enough to search.
void add_count_dials(std::vector<Group>& groups);

/// Whether both have the same groups, each at the same place.
bool same_build(std::span<const Group> a, std::span<const Group> b);

/// Takes over the names and dials of the same build, widened to offer this shot's values.
/// `groups` come from the two functions above, so each dial's `initial` is the value seen.
void inherit(std::vector<Group>& groups, std::span<const Group> earlier);

/// The default setting, which is the shot's own, added to what was observed before.
std::vector<ObservedDial> observed_dials(const Cannon& cannon,
                                         std::span<const ObservedDial> earlier);

}  // namespace tntaim::observed
