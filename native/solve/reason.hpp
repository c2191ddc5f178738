/// Puts a miss into a gunner's terms.
#pragma once

#include "solve/search.hpp"

namespace tntaim {

/// The horizontal direction of the shot.
Vec3 line_of_fire(Vec3 muzzle, Vec3 end, const Target& target);
GunnerOffset gunner_offset(Vec3 line, Vec3 offset);

/// Why even `best`, which is null if no setting ends, is not within the tolerance.
Diagnostic why_unreachable(SolveContext& solving, Search& search, const SolveOptions& options,
                           const Candidate* best);

}  // namespace tntaim
