#include "solve/scripts.hpp"

#include <algorithm>

#include "cannon/wiring.hpp"

namespace tntaim {
namespace {

/// Null unless it is such a dial.
const MachineDial* dispensers_of(const Cannon::Data& cannon, const Dial& dial) {
  const MachineDial* found = dial.machine_dial ? &cannon.scene.dials[*dial.machine_dial] : nullptr;
  return found != nullptr && found->kind == MachineDialKind::dispensers ? found : nullptr;
}

}  // namespace

Scripts::Scripts(const Cannon::Data& cannon, int ticks, const Control& control)
    : cannon_(cannon), ticks_(ticks), control_(control), usable_(cannon.wiring.has_value()) {
  // All scripts are kept, so their memory must be bounded beforehand.
  constexpr double most_kept = 1 << 21;
  double wirings = 1;
  for (std::size_t i = 0; i < cannon.dials.size() && usable_; ++i) {
    const MachineDial* dial = dispensers_of(cannon, cannon.dials[i]);
    wirings *= dial == nullptr ? cannon.dials[i].size() : 1;
    levers_ += cannon.dials[i].range.switches.size();
    for (int index = 0; dial != nullptr && index < std::ssize(dial->cells); ++index) {
      places_[dial->cells[static_cast<std::size_t>(index)]] = {i, index};
    }
  }
  if (!usable_) {
    return;
  }
  const auto& containers = cannon.wiring->stored.containers;
  const auto holds_only_tnt = [&](const auto& place) {
    const auto found = containers.find(place.first);
    return found == containers.end() ||
           std::ranges::all_of(found->second.slots, [](const machinery::Slot& slot) {
             return slot.count == 0 || slot.item == machinery::Item::tnt;
           });
  };
  most_tnt_ = static_cast<std::size_t>(most_kept / wirings);
  usable_ = cannon.scene.groups.empty() && !cannon.scene.payload.empty() &&
            std::ranges::all_of(places_, holds_only_tnt);
}

Setting Scripts::wiring_of(Setting setting) const {
  for (std::size_t i = 0; i < setting.size(); ++i) {
    if (dispensers_of(cannon_, cannon_.dials[i]) != nullptr) {
      setting[i] = cannon_.dials[i].range.max;
    }
  }
  return setting;
}

const std::optional<Script>& Scripts::script_of(RunContext& context, const Setting& wiring) {
  std::unique_lock lock(mutex_);
  if (const auto found = scripts_.find(wiring); found != scripts_.end()) {
    return found->second;
  }
  lock.unlock();
  std::optional<Script> script =
      record_script(context, set_machine(cannon_, wiring), ticks_, control_);
  const auto is_on_dial = [&](Cell cell) { return places_.contains(cell); };
  if (script &&
      (script->tnt.size() > most_tnt_ || std::ranges::any_of(script->noticed, is_on_dial))) {
    script.reset();
  }
  lock.lock();
  return scripts_.try_emplace(wiring, std::move(script)).first->second;
}

const Gates* Scripts::gates_for(RunContext& context, std::size_t wirings) {
  std::unique_lock lock(mutex_);
  if (!has_sought_gates_ && usable_ && levers_ > 0 && context.use_shortcuts &&
      wirings + scripts_.size() > levers_) {
    lock.unlock();
    std::optional<Gates> gates = find_gates(context, cannon_, ticks_, control_);
    lock.lock();
    if (!std::exchange(has_sought_gates_, true)) {
      gates_ = std::move(gates);
    }
  }
  return gates_ ? &*gates_ : nullptr;
}

std::optional<Fired> Scripts::fired(RunContext& context, const Setting& setting) {
  if (const Gates* const gates = gates_for(context, 1)) {
    const GateSet open = gates->open_at(cannon_, setting);
    Fired fired{.at_rest = gates->script.at_rest};
    for (std::size_t i = 0; i < gates->needed.size(); ++i) {
      if ((gates->needed[i] & ~open) == 0) {
        fired.tnt.push_back(&gates->script.tnt[i]);
      }
    }
    return fired;
  }
  if (!usable_ || most_tnt_ == 0) {
    return std::nullopt;
  }
  const std::optional<Script>& script = script_of(context, wiring_of(setting));
  if (!script) {
    return std::nullopt;
  }
  Fired fired{.at_rest = script->at_rest};
  fired.tnt.reserve(script->tnt.size());
  for (const Dispensed& tnt : script->tnt) {
    const auto place = places_.find(tnt.source);
    if (place == places_.end() || place->second.index < setting[place->second.dial]) {
      fired.tnt.push_back(&tnt);
    }
  }
  return fired;
}

}  // namespace tntaim
