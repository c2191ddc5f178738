/// Runs a machine's blocks once for each wiring. Settings that differ only in which dispensers are
/// loaded have one wiring.
#pragma once

#include <map>
#include <mutex>

#include "cannon/cannon_data.hpp"
#include "solve/shared_runs/gates.hpp"

namespace tntaim {

/// What one setting fires. It lasts as long as its `Scripts`.
struct Fired {
  std::vector<const Dispensed*> tnt{};
  /// At the latest.
  int at_rest = 0;
};

/// Threads may share one.
class Scripts {
 public:
  Scripts(const Cannon::Data& cannon, int ticks, const Control& control);

  /// The same setting, with every dispenser of its dials loaded.
  [[nodiscard]] Setting wiring_of(Setting setting) const;
  /// Absent if the machinery must be run together with the entities.
  std::optional<Fired> fired(RunContext& context, const Setting& setting);
  /// Null if its dials are not gates, or if it is quicker to record that many wirings one by one.
  const Gates* gates_for(RunContext& context, std::size_t wirings);

 private:
  const std::optional<Script>& script_of(RunContext& context, const Setting& wiring);

  struct Place {
    std::size_t dial = 0;
    int index = 0;
  };

  const Cannon::Data& cannon_;
  int ticks_;
  const Control& control_;
  /// Of each dispenser of a dial.
  std::map<Cell, Place> places_;
  bool usable_;
  std::size_t most_tnt_ = 0;
  std::size_t levers_ = 0;
  std::mutex mutex_;
  std::map<Setting, std::optional<Script>> scripts_;
  bool has_sought_gates_ = false;
  std::optional<Gates> gates_;
};

}  // namespace tntaim
