#include "sim/script.hpp"

#include <algorithm>

#include "machinery/phases.hpp"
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
        return finish();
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
  std::vector<machinery::FoundEntity> find(const Box& /*box*/) override {
    usable_ = false;
    return {};
  }

 private:
  bool keeps_shapes() {
    for (const auto& [cell, old] : journal_) {
      const Block& now = context_.level.at(cell);
      usable_ = usable_ && machine_.parts[old->id].kind == machine_.parts[now.id].kind &&
                old->boxes == now.boxes && old->fluid_amount == now.fluid_amount &&
                old->fluid_falling == now.fluid_falling &&
                (!context_.rules.outlines_shield || old->outline == now.outline);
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
