/// Runs recorded flights through the engine, and finds where the two first differ.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "observe/flights.hpp"

namespace tntaim::observed {

struct Strictness {
  /// On each axis of position and velocity.
  double tolerance = 0;
  /// Whether an entity that vanishes before its time is a parting.
  bool removals_count = true;
};

struct Replay {
  /// Group i is flight i.
  Cannon cannon;
  /// Likewise its first entities.
  Prediction prediction;
  int compared = 0;
  std::optional<Parting> parting{};
};

Replay replay(std::span<const Flight> flights, const Scene& stage, const World& terrain,
              const Strictness& strictness, const Control& control);

/// Why flight `parting.flight` left its prediction, as far as can be told.
Diagnostic likely_cause(const Flight& flight, const Replay& replayed, const Parting& parting);

/// The blocks of `world` near every path and burst, as a scene lists them.
std::vector<BlockFill> blocks_near(std::span<const TracedFlight> flights, const Replay& replayed,
                                   std::vector<Diagnostic>& warnings, const Control& control);

/// `trace`, at any strictness.
Trace trace_flights(std::span<const Flight> flights, const Scene& stage, const World& terrain,
                    const Strictness& strictness, const Control& control);

}  // namespace tntaim::observed
