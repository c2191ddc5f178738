/// Where a run's payloads end, and which of those ends stands for the setting.
#pragma once

#include <map>

#include "sim/simulation.hpp"
#include "solve/outcome.hpp"

namespace tntaim {

class PayloadWatch : public Observer {
 public:
  explicit PayloadWatch(const Aim& aim) : aim_(aim) {}

  /// One for each payload. Only a pearl's depends on the aim.
  std::vector<Outcome> ends;

  [[nodiscard]] bool follows(const Spawn& spawn) const override { return spawn.payload; }
  [[nodiscard]] bool watches_tnt() const override { return false; }
  void ticked(int tick, const Batches& batches) override;
  void ended(const Spawn& spawn, int member, const EntityState& state, const End& end) override;

 private:
  [[nodiscard]] bool is_aimed_pearl(const Spawn& spawn) const {
    return aim_ && spawn.payload && spawn.kind == EntityKind::pearl;
  }

  const Aim& aim_;
  std::map<std::pair<int, int>, Closest> pearls_;
};

/// The lower median, by miss or else by range from the muzzle.
Outcome median_of(std::vector<Outcome> ends, const Aim& aim, Vec3 muzzle);

}  // namespace tntaim
