#pragma once

#include "solve/solve_context.hpp"

namespace tntaim {

Scatter scatter_of(std::span<const Outcome> shots, const AimPoint& centre, double radius);

/// Adds a warning if one of the shots that burst nearest to the muzzle may break the body.
void warn_of_short_shots(SolveContext& solving, const Setting& setting,
                         std::span<const Outcome> shots, std::vector<Diagnostic>& warnings);

}  // namespace tntaim
