#include "solve/shared_runs/timeline.hpp"

#include "sim/simulation.hpp"

namespace tntaim {
namespace {

/// Each change keeps a copy of the sections that it touched.
constexpr int most_changes = 512;

class Chronicler final : public Observer {
 public:
  Chronicler(const Stage& stage, std::optional<int> charges) : stage_(stage), charges_(charges) {}

  Timeline timeline;

  [[nodiscard]] bool follows(const Spawn& spawn) const override {
    return !spawn.pinned && spawn.group != charges_;
  }

  void ended(const Spawn& spawn, int /*member*/, const Actor& /*actor*/,
             const End& /*end*/) override {
    note_other();
    // Chained TNT may use up what the server allows a tick, and so hold the payload back.
    timeline.usable =
        timeline.usable && !(spawn.group == chained_group && stage_.rules.tnt_ticks_allowed);
  }

  void bursting(int tick, const Spawn& spawn, int member, const Burst& burst,
                std::span<const Doomed> /*doomed*/) override {
    if (spawn.group == charges_) {
      timeline.has_prefixes = timeline.has_prefixes && member == timeline.charge_bursts;
      ++timeline.charge_bursts;
    } else {
      note_other();
    }
    add(tick, spawn, burst);
  }

  void repeated(const Spawn& spawn, int member) override {
    timeline.usable = timeline.usable && spawn.positions.size() == 1;
    if (timeline.usable) {
      timeline.happenings.back().times += spawn.count - member;
    }
  }

  void changed_blocks(int tick, const Spawn& spawn, std::optional<Cell> landed) override {
    // A reused exposure would depend on where the other entities were before the change.
    timeline.usable =
        timeline.usable && ++changes_ <= most_changes && !stage_.rules.exposure_reused_within_tick;
    if (landed) {
      add(tick, spawn, std::nullopt);
    } else if (timeline.usable) {
      timeline.happenings.back().blocks_after = stage_.terrain.edits();
    }
  }

 private:
  /// What outlives the first charge would go differently with fewer of them.
  void note_other() {
    timeline.has_prefixes = timeline.has_prefixes && timeline.charge_bursts == 0;
  }

  void add(int tick, const Spawn& spawn, const std::optional<Burst>& burst) {
    if (timeline.usable) {
      // Such TNT is dated a tick early so that it ticks at once, but it comes last all the same.
      const bool backdated = spawn.group == chained_group && stage_.rules.chained_tnt_ticks_at_once;
      timeline.happenings.push_back({tick,
                                     {spawn.tick + (backdated ? 1 : 0), spawn.group},
                                     burst,
                                     1,
                                     stage_.terrain.edits()});
    }
  }

  const Stage& stage_;
  std::optional<int> charges_;
  int changes_ = 0;
};

}  // namespace

Timeline record_timeline(const Workshop& shop, Stage& stage, std::span<const Spawn> drivers,
                         std::optional<int> charges, int ticks, const std::optional<Draws>& draws) {
  Chronicler chronicler(stage, charges);
  Simulation simulation(stage, {ticks, shop.shooting.intact, draws, Goal::all_ends}, chronicler,
                        shop.control);
  simulation.run(drivers);
  Timeline& timeline = chronicler.timeline;
  timeline.spares_body = simulation.is_done() && !simulation.self_damage();
  if (timeline.charge_bursts > 0 &&
      timeline.charge_bursts < std::ranges::find(drivers, charges, &Spawn::group)->count) {
    timeline.has_prefixes = false;
  }
  return std::move(timeline);
}

}  // namespace tntaim
