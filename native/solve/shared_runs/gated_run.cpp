// While no block breaks, where a charge bursts depends only on the blasts before it. So a setting
// keeps the blasts of the one before, up to the first charge that only one of the two fires.
#include "solve/shared_runs/gated_run.hpp"

#include <unordered_map>

#include "physics/blast/blast.hpp"

namespace tntaim {
namespace {

/// Charges in wells burst in few places, so most pushes recur. The blocks must stay the same.
class PushMemory {
 public:
  const std::optional<Vec3>& push(RunContext& context, const Blast& blast, const Motion& motion) {
    if (pushes_.size() > most_kept) {
      pushes_.clear();
    }
    const auto [found, is_new] =
        pushes_.try_emplace({blast.centre, motion.position, motion.box, motion.fallen});
    if (is_new) {
      found->second = impulse(context, blast, motion);
    }
    return found->second;
  }

 private:
  static constexpr std::size_t most_kept = 1U << 14U;

  struct Key {
    Vec3 centre;
    Vec3 position;
    Box box;
    double fallen = 0;
    bool operator==(const Key& other) const { return same_bits(*this, other); }
  };
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return mix_point(0, (key.centre * 1021) + key.position);
    }
  };

  std::unordered_map<Key, std::optional<Vec3>, Hash> pushes_;
};

class BlastChain {
 public:
  BlastChain(const SharedRunner& runner, RunContext& context, const SharedRun& shared_run)
      : runner_(runner),
        context_(context),
        charges_(shared_run.non_payloads),
        needed_(shared_run.gating->needed),
        payload_(shared_run.launches.front().payload) {
    context.level.restore(nullptr);
    const Spawn& first = charges_.empty() ? payload_ : charges_.front();
    const auto before_any_blast = [&](const Spawn& spawn) {
      PayloadState state = run_of(spawn).start(context.rules, runner.draws);
      run_of(spawn).advance(context, state, first.burst_tick(context.rules) - 1);
      return state;
    };
    std::ranges::transform(charges_, std::back_inserter(waiting_), before_any_blast);
    waiting_payload_ = before_any_blast(payload_);
  }

  /// The payload after its last push. Absent if a charge does not burst, or may break a block.
  std::optional<PayloadState> launch(GateSet open) {
    const auto is_changed = [&](GateSet gate) { return ((open ^ open_) & gate) != 0; };
    next_ = std::min(next_, static_cast<std::size_t>(std::ranges::find_if(needed_, is_changed) -
                                                     needed_.begin()));
    open_ = open;
    while (!bursts_.empty() && bursts_.back().charge >= next_) {
      bursts_.pop_back();
    }
    for (; next_ < charges_.size(); ++next_) {
      if ((needed_[next_] & ~open) == 0 && !burst(next_)) {
        return std::nullopt;
      }
    }
    return pushed_payload();
  }

 private:
  struct Burst {
    std::size_t charge = 0;
    int tick = 0;
    Blast blast{};
    /// After this blast.
    PayloadState payload{};
  };

  [[nodiscard]] PayloadRun run_of(const Spawn& spawn) const {
    return {spawn, runner_.aim, runner_.solving.run_limits.ticks};
  }

  [[nodiscard]] const PayloadState& pushed_payload() const {
    return bursts_.empty() ? waiting_payload_ : bursts_.back().payload;
  }

  void meet(const Burst& burst, const Spawn& spawn, PayloadState& state) {
    if (burst.tick <= spawn.tick) {
      return;
    }
    const PayloadRun run = run_of(spawn);
    run.advance(context_, state, run.ticks_before(burst.tick, charges_[burst.charge].order()));
    if (const std::optional<Vec3>& push = memory_.push(context_, burst.blast, state.motion);
        push && !state.over) {
      state.motion.velocity = state.motion.velocity + *push;
      state.rest = {};
    }
  }

  bool burst(std::size_t charge) {
    const Spawn& spawn = charges_[charge];
    PayloadState state = waiting_[charge];
    for (const Burst& earlier : bursts_) {
      meet(earlier, spawn, state);
    }
    const int tick = spawn.burst_tick(context_.rules);
    run_of(spawn).advance(context_, state, tick);
    const Blast blast = blast_of(context_.rules, state.motion.position, spawn.power);
    if (state.over || !blasted_blocks(context_, blast).empty()) {
      return false;
    }
    Burst burst{charge, tick, blast, pushed_payload()};
    meet(burst, payload_, burst.payload);
    bursts_.push_back(burst);
    return true;
  }

  const SharedRunner& runner_;
  RunContext& context_;
  std::span<const Spawn> charges_;
  std::span<const GateSet> needed_;
  const Spawn& payload_;
  std::vector<PayloadState> waiting_;
  PayloadState waiting_payload_;
  PushMemory memory_;
  /// `bursts_` are those of the charges before `next_`, with these gates open.
  GateSet open_ = 0;
  std::size_t next_ = 0;
  std::vector<Burst> bursts_;
};

}  // namespace

void fire_gated(const SharedRunner& runner, RunContext& context, const SharedRun& shared_run,
                std::vector<std::uint32_t>& left) {
  constexpr std::size_t flights_at_once = 64;
  const SharedRun::Launch& launch = shared_run.launches.front();
  const int burst_tick = launch.payload.burst_tick(context.rules);
  const bool bursts_last =
      shared_run.non_payloads.empty() || shared_run.non_payloads.back().tick < launch.payload.tick;
  BlastChain chain(runner, context, shared_run);
  std::vector<WantedTick> ends;
  // The flights point into it.
  ends.reserve(flights_at_once);
  std::vector<Flight> flights;
  for (std::size_t i = 0; i < launch.members.size(); ++i) {
    const std::uint32_t index = launch.members[i].index;
    if (const std::optional<PayloadState> state = chain.launch(shared_run.gating->open[i])) {
      ends.push_back({0, burst_tick, &launch.payload, &runner.outcomes[index]});
      flights.push_back({*state, nullptr, {&ends.back(), 1}});
    } else {
      left.push_back(index);
    }
    if (flights.size() == flights_at_once || i + 1 == launch.members.size()) {
      runner.solving.control.check();
      runner.free_flight.fly(context, flights);
      for (const WantedTick& end : ends) {
        end.outcome->charges_spare_body = bursts_last && end.outcome->tick == burst_tick;
      }
      flights.clear();
      ends.clear();
    }
  }
}

}  // namespace tntaim
