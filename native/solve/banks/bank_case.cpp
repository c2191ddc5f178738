#include "solve/banks/bank_case.hpp"

#include "physics/blast/blast.hpp"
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
  CaseBuilder(SolveContext& solving, const Aim& aim, const std::vector<std::size_t>& banks)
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
    bool pushed = false;
    for (const Spawn& spawn : spawns) {
      const int tick = spawn.burst_tick(context_.rules);
      const Blast blast = blast_of(context_.rules, spawn.positions.front(), spawn.power);
      PinnedPush& pinned = made.pinned_pushes.emplace_back(pinned_push_of(spawn));
      if (tick <= payload_run.ticks && !leaves_blocks(blast, pinned)) {
        return std::nullopt;
      }
      const int moves = payload_run.ticks_before(tick, spawn.order());
      if (tick <= payload.tick || moves >= payload_run.last_tick(context_.rules)) {
        continue;
      }
      if (pushed && moves != made.state.tick) {
        return std::nullopt;
      }
      payload_run.advance(context_, made.state, moves);
      if (!made.state.over) {
        pinned.push = impulse(context_, blast, made.state.motion);
        pushed = pushed || pinned.push.has_value();
      }
    }
    made.state.rest = {};
    if (pushed && made.state.tick < payload.release) {
      return std::nullopt;
    }
    if (!pushed) {
      payload_run.advance(context_, made.state, payload_run.last_tick(context_.rules));
    }
    return made;
  }

 private:
  [[nodiscard]] PinnedPush pinned_push_of(const Spawn& spawn) const {
    const Source& count = solving_.cannon.plans[static_cast<std::size_t>(spawn.group)].count;
    if (!count.dial) {
      return {.base = spawn.count};
    }
    return {static_cast<std::size_t>(std::ranges::find(banks_, *count.dial) - banks_.begin()),
            count.offset};
  }

  /// Also tells the push whether it may break the body.
  bool leaves_blocks(const Blast& blast, PinnedPush& pinned) {
    const std::vector<BlastedBlock> blasted = blasted_blocks(context_, blast);
    pinned.breaks_body = std::ranges::any_of(blasted, [&](const BlastedBlock& block) {
      return context_.setup.body.contains(block.cell);
    });
    // What one blast may break no longer shields the body from the next.
    const bool may_dig =
        !blasted.empty() && !pinned.breaks_body && blast_reach(blast).overlaps(context_.setup.body);
    return solving_.run_limits.intact ||
           (!may_dig && std::ranges::none_of(blasted, &BlastedBlock::certain));
  }

  SolveContext& solving_;
  RunContext& context_;
  const Aim& aim_;
  const std::vector<std::size_t>& banks_;
};

}  // namespace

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

std::optional<Banks> find_banks(SolveContext& solving, const Aim& aim) {
  const Cannon::Data& cannon = solving.cannon;
  const std::optional<std::size_t> mover = lone_mover(cannon);
  if (!mover || !has_linear_flight(cannon.setup.rules)) {
    return std::nullopt;
  }
  // A pearl stops at what it meets, so it stays on its free path. TNT and sand slide and land.
  const EntityKind kind = cannon.scene.groups[*mover].entity;
  const bool empty_space = solving.context().level.is_void() && cannon.setup.ground == no_ground;
  if (kind != EntityKind::pearl && !(kind == EntityKind::tnt && empty_space)) {
    return std::nullopt;
  }
  const Features features = cannon.setup.world.data().features;
  if (has(features, feature::geyser)) {
    return std::nullopt;
  }
  constexpr double near_border = world_border - 1000;
  Banks banks{.may_overlook =
                  has(features, feature::fluid) ||
                  (aim && std::max(std::abs(aim->point.x), std::abs(aim->point.z)) > near_border)};
  std::vector<std::optional<int>> held(cannon.dials.size());
  for (std::size_t dial = 0; dial < held.size(); ++dial) {
    if (cannon.dials[dial].kind == DialKind::count) {
      banks.dials.push_back(dial);
      held[dial] = cannon.dials[dial].value(0);
    }
  }
  const Grid cases(cannon.dials, held);
  if (banks.dials.empty() || banks.dials.size() > most_banks || cases.count() > most_cases ||
      (banks.may_overlook && Grid(cannon.dials).can_be_simulated())) {
    return std::nullopt;
  }
  CaseBuilder builder(solving, aim, banks.dials);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    solving.control.check();
    std::optional<BankCase> made = builder.build(cases.at(index), *mover);
    if (!made) {
      return std::nullopt;
    }
    const Spawn& payload = made->payload;
    const int ticks = solving.run_limits.ticks;
    if (kind == EntityKind::tnt ? payload.burst_tick(cannon.setup.rules) > ticks
                                : std::max(1, payload.tick) > ticks) {
      banks.unfinished += Grid(cannon.dials).count() / cases.count();
    }
    banks.cases.push_back(std::move(*made));
  }
  // Only running them tells which of those are removed before the ticks run out.
  if (banks.unfinished > 0 && Grid(cannon.dials).can_be_simulated()) {
    return std::nullopt;
  }
  return banks;
}

}  // namespace tntaim
