#pragma once

#include "solve/solve_context.hpp"

namespace tntaim {

/// What spoils a shot of sand: a hammer that comes too early or too late, a blast before the stack
/// stands, a block that is clipped on the way, and sand that breaks.
std::vector<Diagnostic> stacking_warnings(SolveContext& solving, const Setting& setting,
                                          const Target& target);

}  // namespace tntaim
