/// All that the entities other than the payload do to the world, in order.
#pragma once

#include "physics/blast/push.hpp"
#include "solve/workshop.hpp"

namespace tntaim {

struct Happening {
  int tick = 0;
  /// Of the entity that acted.
  std::pair<int, int> order;
  /// Absent when sand landed.
  std::optional<Burst> burst{};
  int times = 1;
  EditsRef blocks_after{};
};

struct Timeline {
  std::vector<Happening> happenings{};
  /// False if a payload cannot be run through it on its own.
  bool usable = true;
  /// The charges burst last of all and in order, so a run with n fewer lacks just the last n.
  bool has_prefixes = true;
  /// Everything ended in time, and no blast may have broken the body.
  bool spares_body = false;
  /// How many of the happenings are theirs: all of them, or none if they burst too late to matter.
  int charge_bursts = 0;
};

/// `charges` is the group whose count is to be varied, if any.
Timeline record_timeline(const Workshop& shop, Stage& stage, std::span<const Spawn> drivers,
                         std::optional<int> charges, int ticks, const std::optional<Draws>& draws);

}  // namespace tntaim
