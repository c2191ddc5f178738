/// Settings that differ only in which of one list of charges they fire.
#pragma once

#include "solve/shared_runs/shared_run.hpp"

namespace tntaim {

/// As `SharedRunner::fire`, for a shared run that has `gating`.
void fire_gated(const SharedRunner& runner, RunContext& context, const SharedRun& shared_run,
                std::vector<std::uint32_t>& left);

}  // namespace tntaim
