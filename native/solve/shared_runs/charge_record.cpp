#include "solve/shared_runs/charge_record.hpp"

#include "sim/simulation.hpp"

namespace tntaim {
namespace {

/// Each change keeps a copy of the sections that it touched.
constexpr int most_changes = 512;

class ChargeRecorder final : public Observer {
 public:
  ChargeRecorder(RunContext& context, std::optional<int> charges)
      : context_(context), charges_(charges) {}

  ChargeRecord record;

  [[nodiscard]] bool follows(const Spawn& spawn) const override {
    return !spawn.pinned && spawn.group != charges_;
  }

  [[nodiscard]] bool watches_tnt() const override { return false; }

  void ended(const Spawn& spawn, int /*member*/, const EntityState& /*state*/,
             const End& /*end*/) override {
    note_other();
    // Chained TNT may use up what the server allows a tick, and so hold the payload back.
    record.usable =
        record.usable && !(spawn.group == chained_group && context_.rules.tnt_ticks_allowed);
  }

  void bursting(int tick, const Spawn& spawn, int member, const Blast& blast,
                std::span<const BlastedBlock> /*blasted*/) override {
    if (spawn.group == charges_) {
      record.has_prefixes = record.has_prefixes && member == record.charge_bursts;
      ++record.charge_bursts;
    } else {
      note_other();
    }
    add(tick, spawn, blast);
  }

  void repeated(const Spawn& spawn, int member) override {
    record.usable = record.usable && spawn.positions.size() == 1;
    if (record.usable) {
      record.events.back().times += spawn.count - member;
    }
  }

  void changed_blocks(int tick, const Spawn& spawn, std::optional<Cell> landed) override {
    // A reused exposure would depend on where the other entities were before the change.
    record.usable =
        record.usable && ++changes_ <= most_changes && !context_.rules.exposure_reused_within_tick;
    if (landed) {
      add(tick, spawn, std::nullopt);
    } else if (record.usable) {
      record.events.back().blocks_after = context_.level.save();
    }
  }

 private:
  /// What outlives the first charge would go differently with fewer of them.
  void note_other() { record.has_prefixes = record.has_prefixes && record.charge_bursts == 0; }

  void add(int tick, const Spawn& spawn, const std::optional<Blast>& blast) {
    if (record.usable) {
      // Such TNT is dated a tick early so that it ticks at once, but it comes last all the same.
      const bool backdated =
          spawn.group == chained_group && context_.rules.chained_tnt_ticks_at_once;
      record.events.push_back(
          {tick, {spawn.tick + (backdated ? 1 : 0), spawn.group}, blast, 1, context_.level.save()});
    }
  }

  RunContext& context_;
  std::optional<int> charges_;
  int changes_ = 0;
};

}  // namespace

ChargeRecord record_charges(const SolveContext& solving, RunContext& context,
                            std::span<const Spawn> non_payloads, std::optional<int> charges,
                            int ticks, const std::optional<Draws>& draws) {
  ChargeRecorder recorder(context, charges);
  Simulation simulation(context, {ticks, solving.run_limits.intact, draws, StopWhen::all_ends},
                        recorder, solving.control);
  simulation.run(non_payloads);
  ChargeRecord& record = recorder.record;
  // A machine's blocks are live, and would answer the change.
  record.usable = record.usable && !(solving.cannon.wiring && context.level.save());
  record.spares_body =
      simulation.is_done() && !simulation.self_damage() && !simulation.spared_blocks();
  if (record.charge_bursts > 0 &&
      record.charge_bursts < std::ranges::find(non_payloads, charges, &Spawn::group)->count) {
    record.has_prefixes = false;
  }
  return std::move(record);
}

}  // namespace tntaim
