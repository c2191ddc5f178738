// The charges are run once, with the highest count. Payloads that are then in the same state share
// their pushes: those of n charges are the first n of them.
#include "solve/shared_runs/shared_run.hpp"

#include <map>
#include <unordered_map>

#include "base/arithmetic.hpp"
#include "solve/shared_runs/gated_run.hpp"

namespace tntaim {
namespace {

/// Payloads with the same future, but for their fuses.
struct PayloadSet {
  const Spawn* spawn = nullptr;
  PayloadState state;
  /// The first event that it has not met.
  std::uint32_t next = 0;
  /// How many of the acting groups tick before it.
  std::size_t rank = 0;
  std::vector<WantedTick> wanted_ticks{};
};

EditsRef blocks_before(const ChargeRecord& record, std::size_t event) {
  return event == 0 ? nullptr : record.events[event - 1].blocks_after;
}

/// Sorts a shared run's payloads into sets.
class PayloadGrouper {
 public:
  PayloadGrouper(const SharedRunner& runner, RunContext& context, const ChargeRecord& record)
      : runner_(runner), context_(context), record_(record) {
    for (const ChargeEvent& event : record.events) {
      if (orders_.empty() || orders_.back() != event.order) {
        orders_.push_back(event.order);
      }
    }
    std::ranges::sort(orders_);
  }

  void add(const SharedRun::Launch& launch) {
    const PayloadRun payload_run{launch.payload, runner_.aim, runner_.solving.run_limits.ticks};
    const int last_tick = payload_run.last_tick(context_.rules);
    const std::uint32_t first =
        count_while([&](const ChargeEvent& h) { return h.tick <= launch.payload.tick; });
    const std::uint32_t last =
        std::max(first, count_while([&](const ChargeEvent& h) {
                   return payload_run.ticks_before(h.tick, h.order) < last_tick;
                 }));
    const int waits_until = first < last ? payload_run.ticks_before(record_.events[first].tick,
                                                                    record_.events[first].order)
                                         : launch.payload.start();
    PayloadSet& set =
        join({.spawn = &launch.payload,
              .state = wait(payload_run, first, waits_until),
              .next = first,
              .rank = static_cast<std::size_t>(
                  std::ranges::lower_bound(orders_, launch.payload.order()) - orders_.begin())});
    for (const SharedRun::Member& member : launch.members) {
      const int lacking = record_.charge_bursts == 0 ? 0 : record_.charge_bursts - member.charges;
      const auto events = static_cast<std::uint32_t>(std::ssize(record_.events) - lacking);
      // With fewer charges than had burst when it came, it finds other blocks than the set did.
      if (events < first) {
        alone(launch, member, events);
      } else {
        set.wanted_ticks.push_back(
            {std::min(events, last), last_tick, &launch.payload, &runner_.outcomes[member.index]});
      }
    }
  }

  std::vector<PayloadSet> take() {
    std::ranges::move(unpushed_, std::back_inserter(sets_));
    return std::move(sets_);
  }

 private:
  template <typename Holds>
  [[nodiscard]] std::uint32_t count_while(const Holds& holds) const {
    return static_cast<std::uint32_t>(std::ranges::partition_point(record_.events, holds) -
                                      record_.events.begin());
  }

  /// A payload that no blast reaches.
  void alone(const SharedRun::Launch& launch, const SharedRun::Member& member,
             std::uint32_t events) {
    const PayloadRun payload_run{launch.payload, runner_.aim, runner_.solving.run_limits.ticks};
    unpushed_.push_back({.spawn = &launch.payload,
                         .state = payload_run.start(context_.rules, runner_.draws),
                         .next = events,
                         .wanted_ticks = {{events, payload_run.last_tick(context_.rules),
                                           &launch.payload, &runner_.outcomes[member.index]}}});
  }

  /// TNT that waits longer has gone the same way and further, so one wait serves launch after
  /// launch.
  PayloadState wait(const PayloadRun& payload_run, std::uint32_t first, int until) {
    const EditsRef blocks = blocks_before(record_, first);
    context_.level.restore(blocks);
    const int start = payload_run.spawn.start();
    PayloadState state = payload_run.start(context_.rules, runner_.draws);
    if (waited_ && waited_blocks_ == blocks && start + waited_->tick <= until) {
      state = *waited_;
      state.tick += start;
    }
    payload_run.advance(context_, state, until);
    if (payload_run.spawn.kind == EntityKind::tnt && !state.over && payload_run.spawn.freeze == 0) {
      waited_ = state;
      waited_->tick -= start;
      waited_blocks_ = blocks;
    }
    return state;
  }

  PayloadSet& join(PayloadSet set) {
    const PayloadState& state = set.state;
    if (set.spawn->kind == EntityKind::tnt && !state.over) {
      const std::uint64_t key =
          mix(mix(mix_int(hash_of(state.motion), state.tick), set.next), set.rank);
      const std::size_t index = by_state_.try_emplace(key, sets_.size()).first->second;
      if (index < sets_.size()) {
        PayloadSet& known = sets_[index];
        if (same_bits(known.state.motion, state.motion) && known.state.tick == state.tick &&
            known.next == set.next && known.rank == set.rank) {
          return known;
        }
      }
    }
    return sets_.emplace_back(std::move(set));
  }

  const SharedRunner& runner_;
  RunContext& context_;
  const ChargeRecord& record_;
  std::vector<std::pair<int, int>> orders_;
  /// Its `tick` counts from its start.
  std::optional<PayloadState> waited_;
  EditsRef waited_blocks_;
  std::unordered_map<std::uint64_t, std::size_t> by_state_;
  std::vector<PayloadSet> sets_;
  std::vector<PayloadSet> unpushed_;
};

void meet(RunContext& context, const ChargeRecord& record, const PayloadRun& payload_run,
          PayloadSet& set) {
  const ChargeEvent& event = record.events[set.next];
  PayloadState& state = set.state;
  context.level.restore(blocks_before(record, set.next++));
  payload_run.advance(context, state, payload_run.ticks_before(event.tick, event.order));
  state.rest = {};
  if (event.blast && !state.over) {
    if (const std::optional<Vec3> push = impulse(context, *event.blast, state.motion)) {
      state.motion.velocity = add_repeatedly(state.motion.velocity, *push, event.times);
    }
  }
}

void run_sets(const SharedRunner& runner, RunContext& context, const ChargeRecord& record,
              std::span<PayloadSet> sets) {
  constexpr std::size_t flights_at_once = 64;
  std::vector<Flight> flights;
  for (PayloadSet& set : sets) {
    const PayloadRun payload_run{*set.spawn, runner.aim, runner.solving.run_limits.ticks};
    // A rest is tied to one context's revisions.
    set.state.rest = {};
    std::ranges::sort(set.wanted_ticks, {}, [](const WantedTick& wanted_tick) {
      return (std::int64_t{wanted_tick.events} << 32U) + wanted_tick.tick;
    });
    for (std::span<const WantedTick> wanted_ticks = set.wanted_ticks; !wanted_ticks.empty();) {
      const std::uint32_t events = wanted_ticks.front().events;
      const auto alike =
          static_cast<std::size_t>(std::ranges::find_if(wanted_ticks,
                                                        [&](const WantedTick& wanted_tick) {
                                                          return wanted_tick.events != events;
                                                        }) -
                                   wanted_ticks.begin());
      while (set.next < events) {
        meet(context, record, payload_run, set);
      }
      Flight flight{set.state, blocks_before(record, events), wanted_ticks.first(alike)};
      wanted_ticks = wanted_ticks.subspan(alike);
      if (set.spawn->kind == EntityKind::tnt) {
        flights.push_back(std::move(flight));
      } else {
        runner.solving.control.check();
        context.level.restore(flight.blocks);
        payload_run.finish(context, flight.state);
        for (const WantedTick& wanted_tick : flight.wanted_ticks) {
          *wanted_tick.outcome = payload_run.outcome(context.rules, flight.state);
        }
      }
      if (flights.size() == flights_at_once) {
        runner.solving.control.check();
        runner.free_flight.fly(context, flights);
        flights.clear();
      }
    }
  }
  runner.free_flight.fly(context, flights);
}

void mark_harmless(const SharedRun& shared_run, const ChargeRecord& record,
                   std::span<Outcome> outcomes) {
  const int last_tick = record.events.empty() ? 0 : record.events.back().tick;
  for (const SharedRun::Launch& launch : shared_run.launches) {
    for (const SharedRun::Member& member : launch.members) {
      outcomes[member.index].charges_spare_body = outcomes[member.index].tick > last_tick;
    }
  }
}

/// One shared run for each count of charges.
std::map<int, SharedRun> split_by_charges(const SharedRun& shared_run) {
  std::map<int, SharedRun> parts;
  for (const SharedRun::Launch& launch : shared_run.launches) {
    for (const SharedRun::Member& member : launch.members) {
      SharedRun& part = parts[member.charges];
      if (part.non_payloads.empty()) {
        part.non_payloads = shared_run.non_payloads;
        std::ranges::find(part.non_payloads, shared_run.charges, &Spawn::group)->count =
            member.charges;
      }
      if (part.launches.empty() || part.launches.back().payload.tick != launch.payload.tick) {
        part.launches.push_back({launch.payload});
      }
      part.launches.back().members.push_back(member);
    }
  }
  return parts;
}

}  // namespace

void SharedRunner::fire(RunContext& context, const SharedRun& shared_run, bool spread_out,
                        std::vector<std::uint32_t>& left) const {
  if (shared_run.gating) {
    fire_gated(*this, context, shared_run, left);
    return;
  }
  const int horizon =
      PayloadRun{shared_run.launches.front().payload, aim, solving.run_limits.ticks}.last_tick(
          context.rules);
  const ChargeRecord record =
      record_charges(solving, context, shared_run.non_payloads, shared_run.charges, horizon, draws);
  if (shared_run.charges && !(record.usable && record.has_prefixes)) {
    for (const auto& [count, part] : split_by_charges(shared_run)) {
      fire(context, part, spread_out, left);
    }
    return;
  }
  if (!record.usable) {
    for (const SharedRun::Launch& launch : shared_run.launches) {
      std::ranges::transform(launch.members, std::back_inserter(left), &SharedRun::Member::index);
    }
    return;
  }
  PayloadGrouper grouper(*this, context, record);
  std::size_t members = 0;
  for (const SharedRun::Launch& launch : shared_run.launches) {
    grouper.add(launch);
    members += launch.members.size();
  }
  std::vector<PayloadSet> sets = grouper.take();
  // Fewer are done before another thread has woken.
  constexpr std::size_t worth_threads = 512;
  if (spread_out && members >= worth_threads) {
    solving.for_each(sets.size(), [&](RunContext& own, std::size_t first, std::size_t end) {
      run_sets(*this, own, record, std::span(sets).subspan(first, end - first));
    });
  } else {
    run_sets(*this, context, record, sets);
  }
  if (record.spares_body) {
    mark_harmless(shared_run, record, outcomes);
  }
}

}  // namespace tntaim
