#pragma once

#include "sim/simulation.hpp"
#include "tntaim/predict.hpp"

namespace tntaim {

/// `prediction` comes from a run in which only the certain blocks broke. But a block that may have
/// broken may no longer shield, and a later shot may fly into its hole. This widens what is
/// possible, and narrows what is certain, by runs with stronger draws.
void bound_damage(RunContext& context, const Launch& launch, RunOptions options,
                  const Control& control, Prediction& prediction);

/// Adds what may drop with those blocks, such as a ladder with its wall.
void add_dropped(RunContext& context, std::vector<BrokenBlock>& broken);

}  // namespace tntaim
