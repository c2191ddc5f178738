// A machine's dials are its own blocks: repeaters to click, dispensers to load, levers to flip.
#include <algorithm>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "cannon/dial.hpp"
#include "cannon/wiring.hpp"
#include "machinery/phases.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

using machinery::Item;
using machinery::Part;
using machinery::Parts;
using machinery::Role;
using machinery::Slot;

constexpr int ticks_per_notch = 2;
constexpr int last_notch = 4;

bool holds_tnt(const machinery::Container& container) {
  return std::ranges::any_of(
      container.slots, [](const Slot& slot) { return slot.count > 0 && slot.item == Item::tnt; });
}

/// What one of the dial's cells adds to its value, as built.
int share_of(const Cannon::Data& data, const MachineDial& dial, std::size_t index) {
  const Parts& parts = Parts::of(data.setup.rules.blocks);
  const Cell cell = dial.cells[index];
  const Part& part = parts[data.setup.world.at(cell).id];
  constexpr std::array roles{Role::repeater, Role::dispenser, Role::lever};
  constexpr std::array names{"repeater", "dispenser", "lever"};
  const auto kind = static_cast<std::size_t>(dial.kind);
  if (part.role != roles.at(kind)) {
    refuse("wrong_block", "{where} names {cell}, which holds {block}. Name a {wanted}.",
           {{"where", "dials." + dial.name},
            {"cell", cell_text(cell)},
            {"block", std::string(data.setup.world.at(cell).name())},
            {"wanted", names.at(kind)}});
  }
  if (dial.kind == MachineDialKind::repeaters) {
    return ticks_per_notch * parts.get(part, Property::delay);
  }
  if (dial.kind == MachineDialKind::levers) {
    return part.on ? dial.weights[index] : 0;
  }
  const auto& containers = data.wiring->stored.containers;
  return containers.contains(cell) && holds_tnt(containers.at(cell)) ? 1 : 0;
}

Dial dial_of(const Cannon::Data& data, std::size_t index) {
  const MachineDial& source = data.scene.dials[index];
  const auto size = static_cast<int>(source.cells.size());
  Dial dial{.name = source.name, .range = {.max = size, .initial = 0}, .machine_dial = index};
  for (std::size_t i = 0; i < source.cells.size(); ++i) {
    *dial.range.initial += share_of(data, source, i);
  }
  if (source.kind == MachineDialKind::repeaters) {
    dial.kind = DialKind::tick;
    dial.range.min = size * ticks_per_notch;
    dial.range.max = size * ticks_per_notch * last_notch;
    dial.range.step = ticks_per_notch;
  } else if (source.kind == MachineDialKind::levers) {
    dial.range.max = std::reduce(source.weights.begin(), source.weights.end());
    dial.range.switches = source.weights;
    dial.sums = offered_sums(dial.range);
  }
  return dial;
}

/// While levers are being set nothing is fired: a builder loads the dispensers afterwards.
class LostBlockWatch final : public machinery::Entities {
 public:
  bool block_was_lost = false;

  void add_tnt(Cell cell, Cell source) override { block_was_lost |= cell == source; }
  void add_falling(Cell /*cell*/, const BlockRef& /*dry*/, const BlockRef& /*wet*/) override {
    block_was_lost = true;
  }
  void carry(Cell /*from*/, Cell /*to*/) override {}
  std::vector<machinery::FoundEntity> find(const Box& /*box*/) override { return {}; }
};

class Setter {
 public:
  explicit Setter(const Cannon::Data& data)
      : data_(data),
        parts_(Parts::of(data.setup.rules.blocks)),
        context_(data.setup, true),
        stored_(data.wiring->stored) {}

  /// Gives the cells that changed.
  std::vector<Cell> set(const Dial& dial, int value) {
    const MachineDial& source = data_.scene.dials[*dial.machine_dial];
    if (source.kind == MachineDialKind::repeaters) {
      return click(source, (value - *dial.range.initial) / ticks_per_notch);
    }
    if (source.kind == MachineDialKind::dispensers) {
      return load(source, static_cast<std::size_t>(value));
    }
    if (value == dial.range.initial) {
      return {};
    }
    std::optional<std::vector<Cell>> changed = flip(levers_to_flip(data_, dial, value));
    if (!changed) {
      refuse(
          "lever_sets_off_machine",
          "Flipping the levers of {where} lights TNT, drops sand, or starts something that is not "
          "at rest after {ticks} ticks. Make such a lever an input, not a dial.",
          {{"where", "dials." + dial.name}, {"ticks", std::to_string(limits::settling_ticks)}});
    }
    return std::move(*changed);
  }

  /// A flipped lever changes the redstone that it powers, so this waits until all is at rest.
  /// Absent if it never is, or if a block is lost meanwhile.
  std::optional<std::vector<Cell>> flip(std::span<const Cell> levers) {
    LostBlockWatch watch;
    const Control unlimited;
    machinery::Machine machine(context_, watch, data_.wiring->items, stored_, unlimited);
    machine.stored.hoppers.clear();
    std::vector<machinery::Overwritten> journal;
    machine.journal = &journal;
    for (const Cell lever : levers) {
      machinery::press(machine, lever);
    }
    while (machinery::busy_cell(machine) && machine.clock < limits::settling_ticks) {
      machinery::tick_alone(machine);
    }
    if (machinery::busy_cell(machine) || watch.block_was_lost) {
      return std::nullopt;
    }
    std::vector<Cell> changed = machinery::changed_cells(context_.level, journal);
    for (const auto& [cell, output] : machine.stored.comparator_outputs) {
      if (std::exchange(stored_.comparator_outputs[cell], output) != output) {
        changed.push_back(cell);
      }
    }
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    return changed;
  }

  BlockFill entry_for(Cell cell) {
    BlockFill fill{{cell, cell}, context_.level.at(cell).state};
    if (const auto found = stored_.containers.find(cell); found != stored_.containers.end()) {
      for (const Slot& slot : found->second.slots) {
        if (slot.count > 0) {
          fill.items.push_back({data_.wiring->items.name(slot.item), slot.count});
        }
      }
    }
    if (const auto found = stored_.comparator_outputs.find(cell);
        found != stored_.comparator_outputs.end()) {
      fill.output = found->second;
    }
    return fill;
  }

  MachineStart take(std::vector<Cell> changed) {
    return {&*data_.wiring, context_.level.save(), std::move(changed), std::move(stored_)};
  }

 private:
  const Part& at(Cell cell) { return parts_[context_.level.at(cell).id]; }

  /// As few repeaters as their order allows: the first ones gain, and the last ones lose.
  std::vector<Cell> click(const MachineDial& dial, int notches) {
    std::vector<Cell> changed;
    for (std::size_t i = 0; i < dial.cells.size() && notches != 0; ++i) {
      const Cell cell = dial.cells[notches > 0 ? i : dial.cells.size() - 1 - i];
      const int notch = parts_.get(at(cell), Property::delay);
      const int wanted = std::clamp(notch + notches, 1, last_notch);
      if (wanted != notch) {
        notches -= wanted - notch;
        context_.level.set(cell, parts_.block(parts_.with(at(cell), Property::delay, wanted)));
        changed.push_back(cell);
      }
    }
    return changed;
  }

  std::vector<Cell> load(const MachineDial& dial, std::size_t loaded) {
    std::vector<Cell> changed;
    for (std::size_t i = 0; i < dial.cells.size(); ++i) {
      machinery::Container& container = stored_.containers[dial.cells[i]];
      if (container.slots.empty() || holds_tnt(container) != (i < loaded)) {
        container.slots.assign(9, {});
        container.slots.front().count = i < loaded ? data_.wiring->items.limit(Item::tnt) : 0;
        changed.push_back(dial.cells[i]);
      }
    }
    return changed;
  }

  const Cannon::Data& data_;
  const Parts& parts_;
  RunContext context_;
  machinery::StoredData stored_;
};

}  // namespace

void plan_machine_dials(Cannon::Data& data) {
  std::set<Cell> taken;
  for (std::size_t i = 0; i < data.scene.dials.size(); ++i) {
    const MachineDial& dial = data.scene.dials[i];
    for (const Cell cell : dial.cells) {
      if (!taken.insert(cell).second) {
        refuse("cell_in_two_dials", "{where} names {cell}, which a dial already has. Keep one.",
               {{"where", "dials." + dial.name}, {"cell", cell_text(cell)}});
      }
    }
    data.dials.push_back(dial_of(data, i));
  }
}

std::vector<Cell> levers_to_flip(const Cannon::Data& data, const Dial& dial, int value) {
  if (value == dial.range.initial) {
    return {};
  }
  const MachineDial& source = data.scene.dials[*dial.machine_dial];
  const Parts& parts = Parts::of(data.setup.rules.blocks);
  std::vector<int> wanted = dial.switches_for(value);
  std::vector<Cell> levers;
  for (std::size_t i = 0; i < source.cells.size(); ++i) {
    const auto weight = std::ranges::find(wanted, source.weights[i]);
    if (parts[data.setup.world.at(source.cells[i]).id].on != (weight != wanted.end())) {
      levers.push_back(source.cells[i]);
    }
    if (weight != wanted.end()) {
      wanted.erase(weight);
    }
  }
  return levers;
}

std::optional<MachineStart> flip_levers(const Cannon::Data& data, std::span<const Cell> levers) {
  Setter setter(data);
  std::optional<std::vector<Cell>> changed = setter.flip(levers);
  return changed ? std::optional(setter.take(std::move(*changed))) : std::nullopt;
}

MachineStart set_machine(const Cannon::Data& data, const Setting& setting,
                         std::vector<std::vector<BlockFill>>* changes) {
  Setter setter(data);
  std::vector<Cell> changed;
  for (std::size_t i = 0; i < data.dials.size(); ++i) {
    if (!data.dials[i].machine_dial) {
      continue;
    }
    for (const Cell cell : setter.set(data.dials[i], setting[i])) {
      changed.push_back(cell);
      if (changes != nullptr) {
        (*changes)[i].push_back(setter.entry_for(cell));
      }
    }
  }
  return setter.take(std::move(changed));
}

}  // namespace tntaim
