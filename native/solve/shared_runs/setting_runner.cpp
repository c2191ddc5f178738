#include "solve/shared_runs/setting_runner.hpp"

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
    return std::pair(spawn.burst_tick(cannon.setup.rules), spawn.order());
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

/// The dials that tell shared runs apart: all but the charges' count and the payload's own tick.
std::vector<std::size_t> distinguishing_dials(const Cannon::Data& cannon,
                                              std::optional<std::size_t> charges) {
  std::vector<bool> moves_others(cannon.dials.size());
  for (std::size_t group = 0; group < cannon.plans.size(); ++group) {
    if (const auto dial = cannon.plans[group].tick.dial;
        dial && !cannon.scene.groups[group].payload) {
      moves_others[*dial] = true;
    }
  }
  std::vector<std::size_t> dials;
  for (std::size_t dial = 0; dial < moves_others.size(); ++dial) {
    if (dial != charges && (moves_others[dial] || cannon.dials[dial].kind != DialKind::tick)) {
      dials.push_back(dial);
    }
  }
  return dials;
}

/// Null unless there is one payload, on which the others act only by their blasts and blocks. So
/// the server's limit must not make one TNT wait for another, and a pearl must have nothing to hit.
const Spawn* lone_payload(const RunSetup& setup, std::span<const Spawn> spawns) {
  const Spawn* payload = nullptr;
  int payloads = 0;
  int moving_tnt = 0;
  bool hittable = has(setup.world.data().features, feature::tnt);
  for (const Spawn& spawn : spawns) {
    if (spawn.push != nullptr) {
      return nullptr;
    }
    if (spawn.payload && spawn.count > 0) {
      payload = &spawn;
      payloads += spawn.count;
    }
    moving_tnt += spawn.kind == EntityKind::tnt && !spawn.pinned ? spawn.count : 0;
    hittable = hittable || (spawn.kind != EntityKind::pearl && !spawn.pinned);
  }
  const bool lone = payloads == 1 &&
                    moving_tnt <= setup.rules.tnt_ticks_allowed.value_or(moving_tnt) &&
                    !(payload->kind == EntityKind::pearl && hittable);
  return lone ? payload : nullptr;
}

}  // namespace

SettingRunner::SettingRunner(SolveContext& solving, std::size_t count, SettingAt setting_at,
                             OnOutcome on_outcome)
    : solving_(solving),
      count_(count),
      setting_at_(std::move(setting_at)),
      on_outcome_(std::move(on_outcome)),
      free_flight_(solving.cannon.setup.rules, solving.run_limits.ticks) {
  // A geyser acts after all entities have moved, which a payload run on its own cannot follow.
  if (solving.run_limits.exhaustive ||
      has(solving.cannon.setup.world.data().features, feature::geyser)) {
    unshared_.resize(count);
    std::iota(unshared_.begin(), unshared_.end(), 0U);
  } else if (solving.cannon.wiring) {
    sort_machine_into_shared_runs();
  } else if (count > 0) {
    sort_into_shared_runs();
  }
}

void SettingRunner::sort_into_shared_runs() {
  const Cannon::Data& cannon = solving_.cannon;
  Setting setting;
  std::vector<Spawn> spawns;
  setting_at_(0, setting);
  cannon.resolve(setting, spawns);
  const std::optional<std::size_t> charges = charge_dial(cannon, spawns);
  const std::vector<std::size_t> telling = distinguishing_dials(cannon, charges);
  std::map<Setting, SharedRun> shared_runs;
  Setting key(telling.size());
  for (std::uint32_t index = 0; index < count_; ++index) {
    if (index % 1024 == 0) {
      solving_.control.check();
    }
    setting_at_(index, setting);
    cannon.resolve(setting, spawns);
    const Spawn* const payload = lone_payload(cannon.setup, spawns);
    std::ranges::transform(telling, key.begin(), [&](std::size_t dial) { return setting[dial]; });
    auto found = shared_runs.find(key);
    if (payload == nullptr ||
        (found == shared_runs.end() && shared_runs.size() * spawns.size() > most_spawns_kept)) {
      unshared_.push_back(index);
      continue;
    }
    if (found == shared_runs.end()) {
      found = shared_runs.emplace(key, SharedRun{.non_payloads = spawns}).first;
    }
    SharedRun& shared_run = found->second;
    const int count = charges ? setting[*charges] : 0;
    if (charges) {
      Spawn& group = shared_run.non_payloads[cannon.dials[*charges].group];
      shared_run.charges = group.group;
      group.count = std::max(group.count, count);
    }
    auto launch =
        std::ranges::lower_bound(shared_run.launches, payload->tick, std::greater(),
                                 [](const SharedRun::Launch& known) { return known.payload.tick; });
    if (launch == shared_run.launches.end() || launch->payload.tick != payload->tick) {
      launch = shared_run.launches.insert(launch, {*payload});
    }
    launch->members.push_back({index, count});
  }
  for (auto& [values, shared_run] : shared_runs) {
    std::erase_if(shared_run.non_payloads, [](const Spawn& spawn) { return spawn.payload; });
    std::ranges::sort(shared_run.non_payloads, {}, &Spawn::order);
    shared_runs_.push_back(std::move(shared_run));
  }
}

void SettingRunner::simulate(RunContext& context, const SharedRunner& runner,
                             std::span<const std::uint32_t> indices) const {
  Setting setting;
  for (const std::uint32_t index : indices) {
    setting_at_(index, setting);
    runner.outcomes[index] = solving_.simulate(context, setting, runner.aim, runner.draws);
    if (on_outcome_ && !runner.draws) {
      on_outcome_(context, index, runner.outcomes[index]);
    }
  }
}

void SettingRunner::tell(RunContext& context, const SharedRunner& runner,
                         const SharedRun& shared_run) const {
  if (!on_outcome_ || runner.draws) {
    return;
  }
  for (const SharedRun::Launch& launch : shared_run.launches) {
    for (const SharedRun::Member& member : launch.members) {
      on_outcome_(context, member.index, runner.outcomes[member.index]);
    }
  }
}

void SettingRunner::fire_on(RunContext& context, const SharedRunner& runner,
                            std::span<const SharedRun> shared_runs) const {
  std::vector<std::uint32_t> left;
  for (const SharedRun& shared_run : shared_runs) {
    runner.fire(context, shared_run, false, left);
    tell(context, runner, shared_run);
  }
  simulate(context, runner, left);
}

std::vector<Outcome> SettingRunner::fire(const Aim& aim) const {
  std::vector<Outcome> outcomes(count_);
  const SharedRunner runner{solving_, free_flight_, aim, std::nullopt, outcomes};
  std::vector<std::uint32_t> left = unshared_;
  if (shared_runs_.size() >= solving_.threads()) {
    solving_.for_each(
        shared_runs_.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
          fire_on(context, runner, std::span(shared_runs_).subspan(first, end - first));
        });
  } else {
    for (const SharedRun& shared_run : shared_runs_) {
      runner.fire(solving_.context(), shared_run, true, left);
      tell(solving_.context(), runner, shared_run);
    }
  }
  solving_.for_each(left.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
    simulate(context, runner, std::span(left).subspan(first, end - first));
  });
  return outcomes;
}

std::vector<std::vector<Outcome>> SettingRunner::fire_shots(const Aim& aim, std::uint64_t seed,
                                                            int shots, int first_shot) const {
  const auto size = static_cast<std::size_t>(shots);
  std::vector<std::vector<Outcome>> all;
  if (!solving_.run_limits.exhaustive && !is_random(solving_.cannon)) {
    for (const Outcome& outcome : fire(aim)) {
      all.emplace_back(size, outcome);
    }
    return all;
  }
  all.assign(count_, std::vector<Outcome>(size));
  solving_.for_each(
      count_ == 0 ? 0 : size, [&](RunContext& context, std::size_t first, std::size_t end) {
        std::vector<Outcome> outcomes(count_);
        for (std::size_t shot = first; shot < end; ++shot) {
          const SharedRunner runner{solving_, free_flight_, aim,
                                    Draws{seed, first_shot + static_cast<int>(shot)}, outcomes};
          fire_on(context, runner, shared_runs_);
          simulate(context, runner, unshared_);
          for (std::size_t index = 0; index < count_; ++index) {
            all[index][shot] = outcomes[index];
          }
        }
      });
  return all;
}

}  // namespace tntaim
