/// The layouts and stands that, by a sum of pushes, should hit a target.
#pragma once

#include <vector>

#include "design/search/pushes.hpp"
#include "design/search/stand.hpp"
#include "tntaim/design.hpp"

namespace tntaim::designing {

enum class Landing : std::uint8_t {
  /// The shot bursts as it arrives, so the ground before the target, or a crater, does not matter.
  on_arrival,
  /// It comes down early, and slides on level ground. This arc is flatter, and needs less TNT.
  after_slide,
};

struct Candidate {
  Layout layout;
  Stand stand;
  /// Of the payload, in the world, once it has been pushed.
  Vec3 velocity;
  /// Mostly its blocks and its TNT.
  double cost = 0;
};

/// Cheapest first. Of the landscape, only the ground under each is looked at.
std::vector<Candidate> candidates(const Pushes& pushes, const Rules& rules,
                                  const Landscape& landscape, const DesignOptions& options,
                                  Landing landing);

/// How far from the target a site is looked for.
inline constexpr double furthest_site = 100;

}  // namespace tntaim::designing
