/// What a machine's blocks do when they are run alone. As long as no entity or blast changes that,
/// its TNT can be run as groups are, and the machinery need not be run again.
#pragma once

#include "physics/run_context.hpp"
#include "sim/launch.hpp"
#include "tntaim/control.hpp"

namespace tntaim {

struct Dispensed {
  /// As in `Spawn`: it first moves in the tick after this.
  int tick = 0;
  Cell source;
  Vec3 feet;
  int draw = 0;
  friend bool operator==(const Dispensed&, const Dispensed&) = default;
};

struct ScriptWrite {
  int tick = 0;
  Cell cell;
  StateId replaced{};
  friend bool operator==(const ScriptWrite&, const ScriptWrite&) = default;
};

struct Script {
  /// In order of appearance.
  std::vector<Dispensed> tnt{};
  /// By the end of this tick nothing is left to happen.
  int at_rest = 0;
  /// The containers whose contents the machinery noticed, in ascending order.
  std::vector<Cell> noticed{};
};

/// Absent unless dispensed TNT is all that entities could tell of the machinery, no entity can set
/// any off, and it is at rest within these ticks. `writes` gets every change of a block, in order.
std::optional<Script> record_script(RunContext& context, const MachineStart& start, int ticks,
                                    const Control& control,
                                    std::vector<ScriptWrite>* writes = nullptr);

}  // namespace tntaim
