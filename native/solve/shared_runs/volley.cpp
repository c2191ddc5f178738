#include "solve/shared_runs/volley.hpp"

#include <map>
#include <numeric>

namespace tntaim {
namespace {

/// The count dial of the moving charges that burst last, if it sets nothing else.
std::optional<std::size_t> charge_dial(const Cannon::Data& cannon, std::span<const Spawn> spawns) {
  std::vector<int> users(cannon.dials.size());
  for (const GroupPlan& plan : cannon.plans) {
    if (plan.count.dial) {
      ++users[*plan.count.dial];
    }
  }
  const auto lateness = [&](std::size_t dial) {
    const Spawn& spawn = spawns[cannon.dials[dial].group];
    return std::pair(spawn.burst_tick(cannon.arena.rules), spawn.order());
  };
  std::optional<std::size_t> found;
  for (std::size_t dial = 0; dial < users.size(); ++dial) {
    const Spawn& spawn = spawns[cannon.dials[dial].group];
    if (users[dial] == 1 && spawn.kind == EntityKind::tnt && !spawn.pinned && !spawn.payload &&
        (!found || lateness(*found) < lateness(dial))) {
      found = dial;
    }
  }
  return found;
}

/// The dials that tell families apart: all but the charges' count and the payload's own tick.
std::vector<std::size_t> family_dials(const Cannon::Data& cannon,
                                      std::optional<std::size_t> charges) {
  std::vector<bool> drives(cannon.dials.size());
  for (std::size_t group = 0; group < cannon.plans.size(); ++group) {
    if (const auto dial = cannon.plans[group].tick.dial;
        dial && !cannon.scene.groups[group].payload) {
      drives[*dial] = true;
    }
  }
  std::vector<std::size_t> dials;
  for (std::size_t dial = 0; dial < drives.size(); ++dial) {
    if (dial != charges && (drives[dial] || cannon.dials[dial].kind != DialKind::tick)) {
      dials.push_back(dial);
    }
  }
  return dials;
}

/// Null if there are several, or if the server's limit may make one TNT wait for another.
const Spawn* lone_payload(const Rules& rules, std::span<const Spawn> spawns) {
  const Spawn* payload = nullptr;
  int payloads = 0;
  int moving_tnt = 0;
  for (const Spawn& spawn : spawns) {
    if (spawn.payload && spawn.count > 0) {
      payload = &spawn;
      payloads += spawn.count;
    }
    moving_tnt += spawn.kind == EntityKind::tnt && !spawn.pinned ? spawn.count : 0;
  }
  return payloads == 1 && moving_tnt <= rules.tnt_ticks_allowed.value_or(moving_tnt) ? payload
                                                                                     : nullptr;
}

/// Whether one shot can differ from the next.
bool is_random(const Cannon::Data& cannon) {
  const bool kicked = std::ranges::any_of(cannon.scene.groups, [](const Group& group) {
    return group.entity == EntityKind::tnt && !group.pinned;
  });
  return kicked || has(cannon.arena.world.data().features, feature::tnt) ||
         std::ranges::any_of(cannon.plans, [](const GroupPlan& plan) {
           return plan.landing.dry && has(plan.landing.dry->features, feature::tnt);
         });
}

}  // namespace

Volley::Volley(Workshop& shop, std::size_t count, SettingAt setting_at)
    : shop_(shop),
      count_(count),
      setting_at_(std::move(setting_at)),
      flight_control_(shop.cannon.arena.rules, shop.shooting.ticks) {
  if (shop.shooting.exhaustive) {
    unshared_.resize(count);
    std::iota(unshared_.begin(), unshared_.end(), 0U);
  } else if (count > 0) {
    sort_into_families();
  }
}

void Volley::sort_into_families() {
  // Each family holds a copy of the groups, and that memory must stay bounded.
  constexpr std::size_t most_spawns_kept = 1U << 17U;
  const Cannon::Data& cannon = shop_.cannon;
  Setting setting;
  std::vector<Spawn> spawns;
  setting_at_(0, setting);
  cannon.resolve(setting, spawns);
  const std::optional<std::size_t> charges = charge_dial(cannon, spawns);
  const std::vector<std::size_t> telling = family_dials(cannon, charges);
  std::map<Setting, Family> families;
  Setting key(telling.size());
  for (std::uint32_t index = 0; index < count_; ++index) {
    if (index % 1024 == 0) {
      shop_.control.check();
    }
    setting_at_(index, setting);
    cannon.resolve(setting, spawns);
    const Spawn* const payload = lone_payload(cannon.arena.rules, spawns);
    std::ranges::transform(telling, key.begin(), [&](std::size_t dial) { return setting[dial]; });
    auto found = families.find(key);
    if (payload == nullptr ||
        (found == families.end() && families.size() * spawns.size() > most_spawns_kept)) {
      unshared_.push_back(index);
      continue;
    }
    if (found == families.end()) {
      found = families.emplace(key, Family{.drivers = spawns}).first;
    }
    Family& family = found->second;
    const int count = charges ? setting[*charges] : 0;
    if (charges) {
      Spawn& group = family.drivers[cannon.dials[*charges].group];
      family.charges = group.group;
      group.count = std::max(group.count, count);
    }
    auto launch =
        std::ranges::lower_bound(family.launches, payload->tick, std::greater(),
                                 [](const Family::Launch& known) { return known.payload.tick; });
    if (launch == family.launches.end() || launch->payload.tick != payload->tick) {
      launch = family.launches.insert(launch, {*payload});
    }
    launch->members.push_back({index, count});
  }
  for (auto& [values, family] : families) {
    std::erase_if(family.drivers, [](const Spawn& spawn) { return spawn.payload; });
    std::ranges::sort(family.drivers, {}, &Spawn::order);
    families_.push_back(std::move(family));
  }
}

void Volley::simulate(Stage& stage, const Firing& firing,
                      std::span<const std::uint32_t> indices) const {
  Setting setting;
  for (const std::uint32_t index : indices) {
    setting_at_(index, setting);
    firing.outcomes[index] = shop_.simulate(stage, setting, firing.aim, firing.draws);
  }
}

void Volley::fire_on(Stage& stage, const Firing& firing, std::span<const Family> families) const {
  std::vector<std::uint32_t> left;
  for (const Family& family : families) {
    firing.fire(stage, family, false, left);
  }
  simulate(stage, firing, left);
}

std::vector<Outcome> Volley::fire(const Aim& aim) const {
  std::vector<Outcome> outcomes(count_);
  const Firing firing{shop_, flight_control_, aim, std::nullopt, outcomes};
  std::vector<std::uint32_t> left = unshared_;
  if (families_.size() >= shop_.threads()) {
    shop_.for_each(families_.size(), [&](Stage& stage, std::size_t first, std::size_t end) {
      fire_on(stage, firing, std::span(families_).subspan(first, end - first));
    });
  } else {
    for (const Family& family : families_) {
      firing.fire(shop_.stage(), family, true, left);
    }
  }
  shop_.for_each(left.size(), [&](Stage& stage, std::size_t first, std::size_t end) {
    simulate(stage, firing, std::span(left).subspan(first, end - first));
  });
  return outcomes;
}

std::vector<std::vector<Outcome>> Volley::fire_shots(const Aim& aim, std::uint64_t seed,
                                                     int shots) const {
  const auto size = static_cast<std::size_t>(shots);
  std::vector<std::vector<Outcome>> all;
  if (!shop_.shooting.exhaustive && !is_random(shop_.cannon)) {
    for (const Outcome& outcome : fire(aim)) {
      all.emplace_back(size, outcome);
    }
    return all;
  }
  all.assign(count_, std::vector<Outcome>(size));
  shop_.for_each(count_ == 0 ? 0 : size, [&](Stage& stage, std::size_t first, std::size_t end) {
    std::vector<Outcome> outcomes(count_);
    for (std::size_t shot = first; shot < end; ++shot) {
      const Firing firing{shop_, flight_control_, aim, Draws{seed, static_cast<int>(shot)},
                          outcomes};
      fire_on(stage, firing, families_);
      simulate(stage, firing, unshared_);
      for (std::size_t index = 0; index < count_; ++index) {
        all[index][shot] = outcomes[index];
      }
    }
  });
  return all;
}

}  // namespace tntaim
