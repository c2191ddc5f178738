#include "sim/script.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "machinery/phases.hpp"
#include "physics/motion/currents.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

class ScriptRecorder final : public machinery::Entities {
 public:
  ScriptRecorder(RunContext& context, const MachineStart& start, const Control& control,
                 std::vector<ScriptWrite>* writes)
      : context_(context), machine_(context, *this, start.wiring->items, start.stored, control) {
    machine_.journal = &journal_;
    for (const Cell cell : start.changed) {
      journal_.push_back({cell, &context.setup.world.at(cell)});
    }
    keeps_shapes();
    writes_ = writes;
    // Whoever compares the writes of several runs counts on blocks that stay where they are.
    pistons_allowed_ = writes == nullptr && !context.rules.modified;
  }

  std::optional<Script> run(std::span<const Input> inputs, int ticks) {
    while (keeps_shapes()) {
      for (; !inputs.empty() && inputs.front().tick == machine_.clock; inputs = inputs.subspan(1)) {
        machinery::press(machine_, inputs.front().press);
      }
      if (!keeps_shapes()) {
        break;
      }
      if (inputs.empty() && !machinery::busy_cell(machine_)) {
        return pistons_touch_nothing() ? std::optional(finish()) : std::nullopt;
      }
      if (machine_.clock >= ticks) {
        break;
      }
      machinery::tick_alone(machine_);
    }
    return std::nullopt;
  }

  void add_tnt(Cell cell, Cell source) override {
    script_.tnt.push_back({machine_.clock - 1, source, dispensed_tnt_feet(context_.rules, cell),
                           draws_.next(source)});
    usable_ = usable_ && cell != source && std::ssize(script_.tnt) <= limits::moving_entities;
  }
  void add_falling(Cell /*cell*/, const BlockRef& /*dry*/, const BlockRef& /*wet*/) override {
    usable_ = false;
  }
  void carry(Cell /*from*/, Cell /*to*/) override {}
  std::vector<machinery::FoundEntity> find(const Box& box) override {
    disturb(box);
    return {};
  }

 private:
  void disturb(const Box& box) {
    usable_ = usable_ && pistons_allowed_;
    disturbed_ = enclosing(enclosing(disturbed_.value_or(box), box.lo), box.hi);
    last_disturbed_ = machine_.clock;
  }

  [[nodiscard]] bool are_alike(const Block& one, const Block& other) const {
    return machine_.parts[one.id].kind == machine_.parts[other.id].kind &&
           one.boxes == other.boxes && one.fluid_amount == other.fluid_amount &&
           one.fluid_falling == other.fluid_falling &&
           (!context_.rules.outlines_shield || one.outline == other.outline);
  }

  /// Before the first blast, only its kick and currents move TNT sideways.
  bool keeps_clear(const Dispensed& tnt) {
    constexpr double kick = 0.0201;
    constexpr int well_within_fuse = 60;
    const int age = last_disturbed_ + 1 - tnt.tick;
    if (age < 0) {
      return true;
    }
    Box reach = grown(Box{tnt.feet, tnt.feet}, 0.5 + (kick * age));
    reach.lo.y = context_.rules.world_bottom;
    reach.hi.y = context_.rules.world_top;
    // A block also shapes the current in the next cell.
    if (age > well_within_fuse || overlap(grown(reach, 1), *disturbed_)) {
      return false;
    }
    const CellRange column = cells_of(reach);
    if (std::exchange(last_column_, column) == column) {
      return true;
    }
    for (Cell cell = column.from; cell.x <= column.to.x; ++cell.x) {
      for (cell.z = column.from.z; cell.z <= column.to.z; ++cell.z) {
        for (cell.y = column.from.y; cell.y <= column.to.y; ++cell.y) {
          const Block& block = context_.level.at(cell);
          if (block.fluid != Fluid::none && !still_water_in(context_, cell, block)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /// All that moved is back in its place before any TNT could meet it, or burst.
  bool pistons_touch_nothing() {
    const auto is_back = [&](Cell cell) {
      return are_alike(context_.setup.world.at(cell), context_.level.at(cell));
    };
    return !disturbed_ || (std::ranges::all_of(reshaped_, is_back) &&
                           std::ranges::all_of(script_.tnt, [&](const Dispensed& tnt) {
                             return keeps_clear(tnt);
                           }));
  }

  bool keeps_shapes() {
    for (const auto& [cell, old] : journal_) {
      if (const Block& now = context_.level.at(cell); !are_alike(*old, now)) {
        usable_ = usable_ && old->fluid == Fluid::none && now.fluid == Fluid::none;
        reshaped_.insert(cell);
        disturb({corner_of(cell), corner_of(cell) + Vec3{1, 1, 1}});
      }
      if (writes_ != nullptr) {
        writes_->push_back({machine_.clock, cell, old->id});
      }
    }
    journal_.clear();
    return usable_;
  }

  Script finish() {
    script_.at_rest = machine_.clock;
    for (const auto& [cell, container] : machine_.stored.containers) {
      if (container.was_noticed) {
        script_.noticed.push_back(cell);
      }
    }
    std::ranges::sort(script_.noticed);
    return std::move(script_);
  }

  RunContext& context_;
  machinery::Machine machine_;
  std::vector<machinery::Overwritten> journal_;
  std::vector<ScriptWrite>* writes_ = nullptr;
  SourceDraws draws_;
  Script script_;
  bool usable_ = true;
  bool pistons_allowed_ = false;
  /// Where a shape changed or entities were looked for, and until when.
  std::optional<Box> disturbed_;
  int last_disturbed_ = 0;
  std::set<Cell> reshaped_;
  CellRange last_column_ = no_cells;
};

}  // namespace

std::optional<Script> record_script(RunContext& context, const MachineStart& start, int ticks,
                                    const Control& control, std::vector<ScriptWrite>* writes) {
  if (start.wiring->has_sensors) {
    return std::nullopt;
  }
  context.level.restore(start.blocks);
  return ScriptRecorder(context, start, control, writes).run(start.wiring->inputs, ticks);
}

}  // namespace tntaim
