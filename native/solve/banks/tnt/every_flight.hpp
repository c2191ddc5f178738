#pragma once

#include "solve/banks/shortlist.hpp"

namespace tntaim {

/// Runs every setting of a cannon that throws TNT, each only while it may still join the shortlist.
/// The likeliest go first, so that few others get far, and no terrain is asked for along their way.
void run_every_flight(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
                      const FlightForms& forms, Shortlist& shortlist);

}  // namespace tntaim
