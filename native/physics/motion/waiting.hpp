/// The ticks of TNT before the first blast, in which no entity acts on another.
#pragma once

#include <span>

#include "physics/run_context.hpp"
#include "tntaim/control.hpp"

namespace tntaim {

struct WaitingTnt {
  Motion* motion = nullptr;
  Rest* rest = nullptr;
  int ticks = 0;
};

/// Gives each new TNT its ticks, several at once. The level must hold the setup's own blocks, and
/// nothing is warned of. False if one of them is removed on the way, which leaves them all spoilt.
bool tick_waiting(RunContext& context, std::span<const WaitingTnt> waiting, const Control& control);

}  // namespace tntaim
