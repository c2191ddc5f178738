#include "solve/banks/bank_case.hpp"

#include <map>

#include "base/arithmetic.hpp"
#include "physics/blast/blast.hpp"
#include "solve/banks/push_sum.hpp"
#include "solve/grid.hpp"

namespace tntaim {
namespace {

constexpr double most_cases = 4096;

/// The closed forms hold only for plain drag and gravity.
bool has_linear_flight(const Rules& rules) {
  const auto is_plain = [](double drag) { return drag > 0.5 && drag < 0.9999; };
  return !rules.max_speed && !rules.ticking_chunks && rules.tnt_ticks_allowed != 0 &&
         rules.gravity >= 0 && is_plain(rules.drag) && is_plain(rules.pearl_drag);
}

/// The index of the one group that is not pinned, if it is the payload and no dial sets its count.
std::optional<std::size_t> lone_mover(const Cannon::Data& cannon) {
  const std::vector<Group>& groups = cannon.scene.groups;
  const auto mover =
      static_cast<std::size_t>(std::ranges::find(groups, true, &Group::payload) - groups.begin());
  const bool alone = std::ranges::count(groups, false, &Group::pinned) == 1;
  return alone && !cannon.plans[mover].count.dial ? std::optional(mover) : std::nullopt;
}

class CaseBuilder {
 public:
  CaseBuilder(SolveContext& solving, const Aim& aim, const Banks& banks)
      : solving_(solving), context_(solving.context()), aim_(aim), banks_(banks) {}

  std::optional<BankCase> build(Setting setting, std::size_t mover) {
    std::vector<Spawn> spawns;
    solving_.cannon.resolve(setting, spawns);
    const Spawn payload = spawns[mover];
    std::erase_if(spawns, [](const Spawn& spawn) { return spawn.payload; });
    if (payload.count != 1 || std::ranges::any_of(spawns, [](const Spawn& spawn) {
          return spawn.positions.size() != 1;
        })) {
      return std::nullopt;
    }
    std::ranges::sort(spawns, {}, [&](const Spawn& spawn) {
      return std::pair(spawn.burst_tick(context_.rules), spawn.order());
    });
    const PayloadRun payload_run{payload, aim_, solving_.run_limits.ticks};
    BankCase made{std::move(setting), payload, payload_run.start(context_.rules, std::nullopt)};
    made.last_tick = payload_run.last_tick(context_.rules);
    bool pushed = false;
    for (const Spawn& spawn : spawns) {
      const int tick = spawn.burst_tick(context_.rules);
      const Blast blast = blast_of(context_.rules, spawn.positions.front(), spawn.power);
      PinnedPush& pinned = made.pinned_pushes.emplace_back(pinned_push_of(spawn));
      if (tick <= payload_run.ticks && !leaves_blocks(blast, made)) {
        return std::nullopt;
      }
      made.charges_are_harmless = made.charges_are_harmless && tick < made.last_tick;
      const int moves = payload_run.ticks_before(tick, spawn.order());
      if (tick <= payload.tick || moves >= made.last_tick) {
        continue;
      }
      if (pushed && moves != made.state.tick) {
        return std::nullopt;
      }
      payload_run.advance(context_, made.state, moves);
      if (!made.state.over) {
        pinned.push =
            spawn.push != nullptr ? *spawn.push : impulse(context_, blast, made.state.motion);
        pushed = pushed || pinned.push.has_value();
      }
    }
    made.state.rest = {};
    if (pushed && made.state.tick < payload.release) {
      return std::nullopt;
    }
    if (!pushed) {
      payload_run.advance(context_, made.state, made.last_tick);
    }
    return made;
  }

 private:
  [[nodiscard]] PinnedPush pinned_push_of(const Spawn& spawn) const {
    const Source& count = solving_.cannon.plans[static_cast<std::size_t>(spawn.group)].count;
    if (!count.dial) {
      return {.base = spawn.count};
    }
    const auto& dials = banks_.dial_indices;
    return {static_cast<std::size_t>(std::ranges::find(dials, *count.dial) - dials.begin()),
            count.offset};
  }

  /// Also tells the case's last push whether it may break the body.
  bool leaves_blocks(const Blast& blast, BankCase& made) {
    PinnedPush& pinned = made.pinned_pushes.back();
    const std::vector<BlastedBlock>& blasted = blasted_by(blast);
    made.charges_are_harmless = made.charges_are_harmless && blasted.empty();
    pinned.breaks_body = std::ranges::any_of(blasted, [&](const BlastedBlock& block) {
      return context_.setup.body.contains(block.cell);
    });
    // What one blast may break no longer shields the body from the next.
    const bool may_dig =
        !blasted.empty() && !pinned.breaks_body && blast_reach(blast).overlaps(context_.setup.body);
    return solving_.run_limits.intact ||
           (!may_dig && std::ranges::none_of(blasted, &BlastedBlock::certain));
  }

  /// Most cases have the same blasts.
  const std::vector<BlastedBlock>& blasted_by(const Blast& blast) {
    static const std::vector<BlastedBlock> none;
    if (context_.level.is_void()) {
      return none;
    }
    const auto [known, is_new] =
        blasted_.try_emplace({blast.centre.x, blast.centre.y, blast.centre.z, blast.power});
    if (is_new) {
      known->second = blasted_blocks(context_, blast);
    }
    return known->second;
  }

  std::map<std::array<double, 4>, std::vector<BlastedBlock>> blasted_;
  SolveContext& solving_;
  RunContext& context_;
  const Aim& aim_;
  const Banks& banks_;
};

/// Puts the cases of TNT that differ only in its fuse next to each other.
void share_flights(std::vector<BankCase>& cases) {
  const auto key_of = [](const BankCase& one) {
    std::uint64_t hash = mix_int(hash_of(one.state.motion), one.state.tick);
    for (const PinnedPush& pinned : one.pinned_pushes) {
      hash = mix_point(hash, pinned.push.value_or(Vec3{}));
    }
    return std::pair(hash, one.last_tick);
  };
  std::ranges::stable_sort(cases, {}, key_of);
  for (std::size_t i = 1; i < cases.size(); ++i) {
    const BankCase& before = cases[i - 1];
    cases[i].shares_flight = same_bits(before.state.motion, cases[i].state.motion) &&
                             before.state.tick == cases[i].state.tick && before.is_flying() &&
                             cases[i].is_flying() && before.pinned_pushes == cases[i].pinned_pushes;
  }
}

/// The screens follow a pearl anywhere, and TNT unless it rebounds from what it meets.
bool can_be_screened(const SolveContext& solving, EntityKind payload) {
  const RunSetup& setup = solving.cannon.setup;
  const World::Data& world = setup.world.data();
  const bool meets_nothing =
      world.absent == Absent::air && is_empty(world.bounds) && setup.ground == no_ground;
  const bool stops = setup.rules.restitution == 0 && setup.rules.ground_factor >= 0 &&
                     setup.rules.ground_factor <= 1;
  return has_linear_flight(setup.rules) && !has(world.features, feature::geyser) &&
         (payload == EntityKind::pearl || (payload == EntityKind::tnt && (stops || meets_nothing)));
}

/// Without the cases. Absent unless there are from one to `most_banks` count dials.
std::optional<Banks> banks_of(const std::vector<Dial>& dials, const Filters& filters) {
  Banks banks;
  for (std::size_t index = 0; index < dials.size(); ++index) {
    const Dial& dial = dials[index];
    if (dial.kind != DialKind::count) {
      continue;
    }
    if (banks.count == most_banks) {
      return std::nullopt;
    }
    DialBounds bounds{dial.value(0), dial.value(dial.size() - 1)};
    if (index < filters.dials.size() && filters.dials[index]) {
      bounds = {offered_from(dial, std::max(bounds.least, filters.dials[index]->least)),
                offered_up_to(dial, std::min(bounds.most, filters.dials[index]->most))};
    }
    banks.dials[banks.count] = &dial;
    banks.dial_indices[banks.count] = index;
    banks.least[banks.count] = bounds.least;
    banks.most[banks.count++] = bounds.most;
  }
  return banks.count > 0 ? std::optional(banks) : std::nullopt;
}

}  // namespace

Vec3 BankCase::velocity(const BankCounts& counts) const {
  Vec3 sum = state.motion.velocity;
  for (const PinnedPush& pinned : pinned_pushes) {
    if (pinned.push) {
      sum = add_repeatedly(sum, *pinned.push, pinned.count(counts));
    }
  }
  return sum;
}

std::int64_t BankCase::tnt(const BankCounts& counts) const {
  std::int64_t total = payload.kind == EntityKind::tnt ? 1 : 0;
  for (const PinnedPush& pinned : pinned_pushes) {
    total += pinned.count(counts);
  }
  return total;
}

bool BankCase::breaks_body(const BankCounts& counts) const {
  return std::ranges::any_of(pinned_pushes, [&](const PinnedPush& pinned) {
    return pinned.breaks_body && pinned.count(counts) > 0;
  });
}

std::optional<Banks> find_banks(SolveContext& solving, const Ranking& ranking) {
  const Cannon::Data& cannon = solving.cannon;
  const std::optional<std::size_t> mover = lone_mover(cannon);
  std::optional<Banks> banks = mover && can_be_screened(solving, cannon.scene.groups[*mover].entity)
                                   ? banks_of(cannon.dials, ranking.filters)
                                   : std::nullopt;
  if (!banks) {
    return std::nullopt;
  }
  banks->payload = cannon.scene.groups[*mover].entity;
  const bool is_pearl = banks->payload == EntityKind::pearl;
  constexpr double near_border = world_border - 1000;
  banks->may_overlook =
      (is_pearl && has(cannon.setup.world.data().features, feature::fluid)) ||
      std::max(std::abs(ranking.aim.point.x), std::abs(ranking.aim.point.z)) > near_border;
  std::vector<std::optional<int>> held(cannon.dials.size());
  for (std::size_t bank = 0; bank < banks->count; ++bank) {
    held[banks->dial_indices[bank]] = banks->least[bank];
  }
  const Grid settings(cannon.dials, {}, ranking.filters.dials);
  const Grid cases(cannon.dials, held, ranking.filters.dials);
  banks->can_be_simulated = settings.can_be_simulated();
  if (cases.count() > most_cases || (banks->may_overlook && banks->can_be_simulated)) {
    return std::nullopt;
  }
  const double per_case = settings.count() / cases.count();
  const Aim aim = ranking.aim;
  solving.context().level.restore(nullptr);
  CaseBuilder builder(solving, aim, *banks);
  banks->cases.reserve(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    solving.control.check();
    std::optional<BankCase> made = builder.build(cases.at(index), *mover);
    if (!made) {
      return std::nullopt;
    }
    const Spawn& payload = made->payload;
    const int needed =
        is_pearl ? std::max(1, payload.tick) : payload.burst_tick(cannon.setup.rules);
    banks->unfinished += needed > solving.run_limits.ticks ? per_case : 0;
    banks->cases.push_back(std::move(*made));
  }
  // Only running them tells which of those are removed before the ticks run out.
  if (banks->unfinished > 0 && banks->can_be_simulated) {
    return std::nullopt;
  }
  if (!is_pearl) {
    share_flights(banks->cases);
  }
  banks->flights = per_case * static_cast<double>(std::ranges::count(banks->cases, false,
                                                                     &BankCase::shares_flight));
  return banks;
}

}  // namespace tntaim
