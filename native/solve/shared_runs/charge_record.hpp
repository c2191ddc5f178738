/// All that the entities other than the payload do to the world, in order.
#pragma once

#include "physics/blast/push.hpp"
#include "solve/solve_context.hpp"

namespace tntaim {

struct ChargeEvent {
  int tick = 0;
  /// Of the entity that acted.
  std::pair<int, int> order;
  /// Absent when sand landed.
  std::optional<Blast> blast{};
  int times = 1;
  EditsRef blocks_after{};
};

struct ChargeRecord {
  std::vector<ChargeEvent> events{};
  /// False if a payload cannot be run through it on its own.
  bool usable = true;
  /// The charges burst last of all and in order, so a run with n fewer lacks just the last n.
  bool has_prefixes = true;
  /// Everything ended in time, and no blast may have broken the body.
  bool spares_body = false;
  /// How many of the events are theirs: all of them, or none if they burst too late to matter.
  int charge_bursts = 0;
};

/// `charges` is the group whose count is to be varied, if any.
ChargeRecord record_charges(const SolveContext& solving, RunContext& context,
                            std::span<const Spawn> non_payloads, std::optional<int> charges,
                            int ticks, const std::optional<Draws>& draws);

}  // namespace tntaim
