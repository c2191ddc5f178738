/// The sites that should hit, if each shot flies there as it does on the scene's own ground.
#pragma once

#include "solve/reason/move.hpp"
#include "tntaim/site.hpp"

namespace tntaim::siting {

struct Candidate {
  Placement placement;
  Setting setting;
  /// It is higher or lower than was asked for.
  bool other_height = false;
  /// From `close_to`, or else the miss.
  double cost = 0;
};

/// Where the payload starts.
Vec3 muzzle_of(const Cannon& cannon, const Setting& setting);

/// The height of its ground, or else of its lowest block; absent if it has neither.
std::optional<double> floor_of(const Scene& scene);

/// The most promising first.
std::vector<Candidate> candidates(const Scene& scene, const SiteOptions& options,
                                  const Control& control);

}  // namespace tntaim::siting
