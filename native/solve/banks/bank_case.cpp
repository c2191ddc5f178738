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
  CaseBuilder(Workshop& shop, const Aim& aim, const std::vector<std::size_t>& banks)
      : shop_(shop), stage_(shop.stage()), aim_(aim), banks_(banks) {}

  std::optional<BankCase> build(Setting setting, std::size_t mover) {
    std::vector<Spawn> spawns;
    shop_.cannon.resolve(setting, spawns);
    const Spawn payload = spawns[mover];
    std::erase_if(spawns, [](const Spawn& spawn) { return spawn.payload; });
    if (payload.count != 1 || std::ranges::any_of(spawns, [](const Spawn& spawn) {
          return spawn.positions.size() != 1;
        })) {
      return std::nullopt;
    }
    std::ranges::sort(spawns, {}, [&](const Spawn& spawn) {
      return std::pair(spawn.burst_tick(stage_.rules), spawn.order());
    });
    const Ride ride{payload, aim_, shop_.shooting.ticks};
    BankCase made{std::move(setting), payload, ride.mount(stage_.rules, std::nullopt)};
    bool pushed = false;
    for (const Spawn& spawn : spawns) {
      const int tick = spawn.burst_tick(stage_.rules);
      const Burst burst = burst_at(stage_.rules, spawn.positions.front(), spawn.power);
      Salvo& salvo = made.salvos.emplace_back(salvo_of(spawn));
      if (tick <= ride.ticks && !leaves_blocks(burst, salvo)) {
        return std::nullopt;
      }
      const int moves = ride.ticks_before(tick, spawn.order());
      if (tick <= payload.tick || moves >= ride.last_tick(stage_.rules)) {
        continue;
      }
      if (pushed && moves != made.rider.tick) {
        return std::nullopt;
      }
      ride.advance(stage_, made.rider, moves);
      if (!made.rider.over) {
        salvo.push = impulse(stage_, burst, made.rider.body);
        pushed = pushed || salvo.push.has_value();
      }
    }
    made.rider.rest = {};
    if (!pushed) {
      ride.advance(stage_, made.rider, ride.last_tick(stage_.rules));
    }
    return made;
  }

 private:
  [[nodiscard]] Salvo salvo_of(const Spawn& spawn) const {
    const Source& count = shop_.cannon.plans[static_cast<std::size_t>(spawn.group)].count;
    if (!count.dial) {
      return {.base = spawn.count};
    }
    return {static_cast<std::size_t>(std::ranges::find(banks_, *count.dial) - banks_.begin()),
            count.offset};
  }

  /// Also tells the salvo whether it may break the body.
  bool leaves_blocks(const Burst& burst, Salvo& salvo) {
    const std::vector<Doomed> doomed = doomed_blocks(stage_, burst);
    salvo.breaks_body = std::ranges::any_of(
        doomed, [&](const Doomed& block) { return stage_.arena.body.contains(block.cell); });
    return shop_.shooting.intact || std::ranges::none_of(doomed, &Doomed::certain);
  }

  Workshop& shop_;
  Stage& stage_;
  const Aim& aim_;
  const std::vector<std::size_t>& banks_;
};

}  // namespace

std::int64_t BankCase::tnt(const BankCounts& counts) const {
  std::int64_t total = payload.kind == EntityKind::tnt ? 1 : 0;
  for (const Salvo& salvo : salvos) {
    total += salvo.count(counts);
  }
  return total;
}

bool BankCase::breaks_body(const BankCounts& counts) const {
  return std::ranges::any_of(
      salvos, [&](const Salvo& salvo) { return salvo.breaks_body && salvo.count(counts) > 0; });
}

std::optional<Banks> find_banks(Workshop& shop, const Aim& aim) {
  const Cannon::Data& cannon = shop.cannon;
  const std::optional<std::size_t> mover = lone_mover(cannon);
  if (!mover || !has_linear_flight(cannon.arena.rules)) {
    return std::nullopt;
  }
  // A pearl stops at what it meets, so it stays on its free path. TNT and sand slide and land.
  const EntityKind kind = cannon.scene.groups[*mover].entity;
  const bool empty_space = shop.stage().terrain.is_void() && cannon.arena.ground == no_ground;
  if (kind != EntityKind::pearl && !(kind == EntityKind::tnt && empty_space)) {
    return std::nullopt;
  }
  Banks banks{.may_overlook = has(cannon.arena.world.data().features, feature::fluid)};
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
  CaseBuilder builder(shop, aim, banks.dials);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    shop.control.check();
    std::optional<BankCase> made = builder.build(cases.at(index), *mover);
    if (!made) {
      return std::nullopt;
    }
    banks.cases.push_back(std::move(*made));
  }
  return banks;
}

}  // namespace tntaim
