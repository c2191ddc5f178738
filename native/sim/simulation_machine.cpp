// Between the entities and the machinery: what each does to the other.
#include <algorithm>
#include <utility>

#include "machinery/phases.hpp"
#include "sim/simulation.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {

void Simulation::start_machine(const MachineStart& start) {
  wiring_ = start.wiring;
  inputs_ = wiring_->inputs;
  aimed_cells_ = {wiring_->payload.begin(), wiring_->payload.end()};
  context_.level.restore(start.blocks);
  context_.tells_touches = wiring_->has_sensors;
  machinery::Entities& entities = *this;
  machine_ = std::make_unique<machinery::Machine>(context_, entities, wiring_->items, start.stored,
                                                  control_);
  machine_->journal = options_.journal;
}

bool Simulation::is_machine_done() const {
  if (options_.stop_when == StopWhen::self_damage && self_damage_) {
    return true;
  }
  // Any entity may yet set off machinery that makes more; but a shot is over with its payloads.
  const bool shot_is_over = options_.stop_when == StopWhen::payload_ends && payload_ended_ &&
                            payloads_left_ == 0 && !wiring_->aims_at_leavers;
  return (entities_left_ == 0 || shot_is_over) && inputs_.empty() &&
         !machinery::busy_cell(*machine_);
}

void Simulation::press_inputs() {
  for (; !inputs_.empty() && inputs_.front().tick == tick_; inputs_ = inputs_.subspan(1)) {
    machinery::press(*machine_, inputs_.front().press);
  }
}

void Simulation::warn_if_machine_runs_on() {
  if (const std::optional<Cell> cell = machinery::busy_cell(*machine_)) {
    machine_->warn(
        "machine_runs_on",
        "The run ends with tick {tick}, while the machinery is still working at {cell}. "
        "Unless that is a clock that never stops, run it longer on the command line, with --ticks.",
        *cell);
  } else if (!inputs_.empty()) {
    machine_->warn(
        "input_not_reached",
        "The run ends with tick {tick}, before the input at {cell} is used. Give the input "
        "an earlier tick, or run it longer on the command line, with --ticks.",
        inputs_.front().press);
  }
}

void Simulation::add_made(Spawn spawn, Vec3 feet, Vec3 velocity) {
  const bool ticks_at_once = machine_->before_entities ||
                             (entities_are_moving_ && context_.rules.chained_tnt_ticks_at_once);
  spawn.group = machine_group;
  spawn.tick = tick_ - (ticks_at_once ? 1 : 0);
  spawn.payload = aimed_cells_.contains(spawn.source);
  spawn.payload_if_it_leaves = wiring_->aims_at_leavers && wiring_->body.contains(spawn.source);
  spawn.entered = ++entered_;
  expect(spawn, 1);
  if (entities_left_ > limits::moving_entities) {
    refuse("too_many_made",
           "In tick {tick} the machinery has more than {limit} entities in the world at once. Load "
           "less, or ask for fewer ticks.",
           {{"tick", std::to_string(tick_)}, {"limit", std::to_string(limits::moving_entities)}});
  }
  batches_.emplace_back(spawn, made_++, motion_at(spawn.kind, feet, velocity));
}

void Simulation::add_tnt(Cell cell, Cell source) {
  const Rules& rules = context_.rules;
  const std::optional<Draws>& draws = options_.draws;
  ++tnt_made_;
  add_made({.source = source},
           cell == source ? lit_tnt_feet(rules, cell) : dispensed_tnt_feet(rules, cell),
           draws ? kicked_hop(draws->of(machine_group, draws_.next(source)), rules) : priming_hop);
}

void Simulation::add_falling(Cell cell, const BlockRef& dry, const BlockRef& wet) {
  const Landing& landing = landings_.try_emplace(dry.get(), Landing{dry, wet}).first->second;
  add_made({.kind = EntityKind::sand, .landing = &landing, .source = cell},
           corner_of(cell) + Vec3{0.5, context_.rules.machinery.sand_lift, 0.5}, {});
}

void Simulation::carry(Cell from, Cell to) {
  if (aimed_cells_.contains(from)) {
    aimed_cells_.insert(to);
  }
}

std::vector<machinery::FoundEntity> Simulation::find(const Box& box) {
  std::vector<machinery::FoundEntity> found;
  for (Batch& batch : batches_) {
    for (std::size_t i = 0; i < batch.states.size() && !batch.spawn.pinned; ++i) {
      if (EntityState& state = batch.states[i];
          state.members > 0 && overlap(state.motion.box, box)) {
        state.rest = {};
        found.push_back({&state.motion, &batch.contact_of(i)});
      }
    }
  }
  return found;
}

Ticked Simulation::advance_in_machine(Batch& batch, int member, EntityState& state) {
  const Spawn& spawn = batch.spawn;
  // In older games the block of falling sand goes only now, and without it the entity does.
  if (state.age == 0 && spawn.group == machine_group && spawn.kind == EntityKind::sand &&
      !context_.rules.machinery.sand_leaves_at_once) {
    const Cell cell = cell_at(state.motion.position);
    if (machine_->at(cell).kind != machine_->parts[spawn.landing->dry->id].kind) {
      return {.end = Event::removed};
    }
    machine_->remove(cell);
  }
  if (context_.tells_touches) {
    state.rest = {};
  }
  std::optional<Cell>& support =
      batch.contact_of(static_cast<std::size_t>(member - batch.first)).support;
  context_.support = support;
  const Ticked ticked = advance(spawn, state);
  support = context_.support;
  machinery::sense_touches(*machine_);
  return ticked;
}

/// The game takes the blocks in a random order, each with all its updates.
void Simulation::break_live_blocks(std::span<const Cell> cells) {
  // What the last blast does to the plants around its crater changes no shot.
  auto* const warnings = std::exchange(context_.warnings, is_done() ? nullptr : context_.warnings);
  for (const Cell cell : cells) {
    if (const machinery::Part& part = machine_->at(cell); !part.is_air()) {
      machine_->write(cell, machine_->parts.air(), machinery::loudly);
      if (part.role == machinery::Role::tnt) {
        light(cell);
      }
    }
  }
  context_.warnings = warnings;
}

void Simulation::warn_of_blast_in_machine(std::span<const BlastedBlock> blasted) {
  const auto hit = std::ranges::find_if(
      blasted, [&](const BlastedBlock& block) { return wiring_->body.contains(block.cell); });
  if (hit != blasted.end() && !is_done()) {
    machine_->warn(
        "machine_damaged",
        "In tick {tick} a blast may break the machine, at {cell}. Which blocks go, and in "
        "which order, is random, so from then on the real build may differ.",
        hit->cell);
  }
}

}  // namespace tntaim
