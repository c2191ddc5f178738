// A machine's settings share a run when their scripts differ only in when the one payload comes, or
// only in which gates are open.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "solve/shared_runs/setting_runner.hpp"

namespace tntaim {
namespace {

/// TNT of one tick enters in the order of its `group`.
Spawn spawn_of(const Dispensed& tnt, int group, bool payload) {
  return {.group = group,
          .payload = payload,
          .tick = tnt.tick,
          .positions = {&tnt.feet, 1},
          .source = tnt.source,
          .draw = tnt.draw};
}

/// The index of the one payload. Absent if there are more or none, if the server's limit makes TNT
/// wait, or if the machinery is still at work when the payload bursts.
std::optional<std::size_t> lone_payload(const Cannon::Data& cannon, const Fired& fired) {
  const auto is_aimed = [&](const Dispensed* tnt) {
    return std::ranges::binary_search(cannon.wiring->payload, tnt->source);
  };
  const auto payload = std::ranges::find_if(fired.tnt, is_aimed);
  const Rules& rules = cannon.setup.rules;
  const auto count = static_cast<int>(fired.tnt.size());
  if (std::ranges::count_if(fired.tnt, is_aimed) != 1 ||
      count > rules.tnt_ticks_allowed.value_or(count) || rules.tnt_height_limit ||
      fired.at_rest >= spawn_of(**payload, 0, true).burst_tick(rules)) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(payload - fired.tnt.begin());
}

}  // namespace

void SettingRunner::record_scripts() {
  std::set<Setting> distinct;
  Setting setting;
  for (std::size_t index = 0; index < count_; ++index) {
    setting_at_(index, setting);
    distinct.insert(solving_.scripts.wiring_of(setting));
  }
  const std::vector<Setting> wirings(distinct.begin(), distinct.end());
  solving_.for_each(wirings.size(), [&](RunContext& context, std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      solving_.scripts.fired(context, wirings[i]);
    }
  });
}

/// False, with nothing sorted, unless the dials are gates and the payload has none and comes last.
bool SettingRunner::sort_by_gates() {
  // Enough to share most blasts; few enough to keep all threads busy.
  constexpr std::size_t members_of_run = 1024;
  const Gates* const gates = solving_.scripts.gates_for(solving_.context(), count_);
  if (gates == nullptr) {
    return false;
  }
  Fired all{.at_rest = gates->script.at_rest};
  for (const Dispensed& tnt : gates->script.tnt) {
    all.tnt.push_back(&tnt);
  }
  const std::optional<std::size_t> place = lone_payload(solving_.cannon, all);
  if (!place || *place + 1 != all.tnt.size() || gates->needed.back() != 0) {
    return false;
  }
  SharedRun empty{.launches = {{spawn_of(*all.tnt.back(), static_cast<int>(*place), true)}},
                  .gating = SharedRun::Gating{std::span(gates->needed).first(*place)}};
  if (empty.launches.front().payload.burst_tick(solving_.cannon.setup.rules) >
      solving_.run_limits.ticks) {
    return false;
  }
  for (std::size_t i = 0; i < *place; ++i) {
    empty.non_payloads.push_back(spawn_of(*all.tnt[i], static_cast<int>(i), false));
  }
  std::vector<std::pair<GateSet, std::uint32_t>> sorted;
  Setting setting;
  for (std::uint32_t index = 0; index < count_; ++index) {
    if (index % 1024 == 0) {
      solving_.control.check();
    }
    setting_at_(index, setting);
    sorted.emplace_back(gates->open_at(solving_.cannon, setting), index);
  }
  std::ranges::sort(sorted);
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    SharedRun& run =
        i % members_of_run == 0 ? shared_runs_.emplace_back(empty) : shared_runs_.back();
    run.gating->open.push_back(sorted[i].first);
    run.launches.front().members.push_back({sorted[i].second});
  }
  return true;
}

void SettingRunner::sort_machine_into_shared_runs() {
  if (sort_by_gates()) {
    return;
  }
  record_scripts();
  // The payload's is last, without its tick.
  using Key = std::vector<std::tuple<int, Cell, int>>;
  std::map<Key, SharedRun> shared_runs;
  std::size_t spawns_kept = 0;
  Setting setting;
  Key key;
  for (std::uint32_t index = 0; index < count_; ++index) {
    if (index % 1024 == 0) {
      solving_.control.check();
    }
    setting_at_(index, setting);
    std::optional<Fired> fired = solving_.scripts.fired(solving_.context(), setting);
    const std::optional<std::size_t> place =
        fired ? lone_payload(solving_.cannon, *fired) : std::nullopt;
    if (!place || spawns_kept > most_spawns_kept) {
      unshared_.push_back(index);
      continue;
    }
    std::vector<const Dispensed*>& charges = fired->tnt;
    const Spawn payload = spawn_of(*charges[*place], 2 * static_cast<int>(*place), true);
    charges.erase(charges.begin() + static_cast<std::ptrdiff_t>(*place));
    key.clear();
    for (const Dispensed* charge : charges) {
      key.emplace_back(charge->tick, charge->source, charge->draw);
    }
    key.emplace_back(0, payload.source, *payload.draw);
    const auto [found, is_new] = shared_runs.try_emplace(key);
    SharedRun& run = found->second;
    for (std::size_t i = 0; is_new && i < charges.size(); ++i, ++spawns_kept) {
      run.non_payloads.push_back(spawn_of(*charges[i], (2 * static_cast<int>(i)) + 1, false));
    }
    auto launch = std::ranges::lower_bound(
        run.launches, payload.order(), std::greater(),
        [](const SharedRun::Launch& known) { return known.payload.order(); });
    if (launch == run.launches.end() || launch->payload.order() != payload.order()) {
      launch = run.launches.insert(launch, {payload});
    }
    launch->members.push_back({index});
  }
  for (auto& [spawns, run] : shared_runs) {
    shared_runs_.push_back(std::move(run));
  }
}

}  // namespace tntaim
