/// A *gate* is a lever that lets some dispensers fire or holds them back, and does nothing else.
/// If all of a machine's dials are gates, one script holds that of every setting.
#pragma once

#include "cannon/cannon_data.hpp"
#include "sim/script.hpp"

namespace tntaim {

/// One bit for each gate. The sooner its first TNT appears, the higher its bit.
using GateSet = std::uint64_t;

struct Gates {
  /// With every gate open.
  Script script{};
  /// For each TNT of the script, its gate; none if it always comes.
  std::vector<GateSet> needed{};
  /// By dial, and by the index of its value.
  std::vector<std::vector<GateSet>> opened{};

  [[nodiscard]] GateSet open_at(const Cannon::Data& cannon, const Setting& setting) const;
};

/// Absent unless every dial is of levers, and every lever is shown to be a gate. It takes about
/// one run of the blocks for each lever.
std::optional<Gates> find_gates(RunContext& context, const Cannon::Data& cannon, int ticks,
                                const Control& control);

}  // namespace tntaim
