#include "sim/simulation.hpp"

#include <climits>

#include "machinery/phases.hpp"
#include "physics/motion/geyser.hpp"
#include "sim/aftermath.hpp"

namespace tntaim {

Simulation::Simulation(RunContext& context, const RunOptions& options, Observer& observer,
                       const Control& control)
    : context_(context), options_(options), observer_(observer), control_(control) {
  context_.level.restore(nullptr);
}

Simulation::~Simulation() = default;

void Simulation::expect(const Spawn& spawn, int count) {
  entities_left_ += count;
  payloads_left_ += spawn.payload ? count : 0;
  tnt_left_ += spawn.kind == EntityKind::tnt ? count : 0;
  moving_ += spawn.pinned || count < 0 ? 0 : count;
}

bool Simulation::is_done() const {
  if (machine_) {
    return is_machine_done();
  }
  switch (options_.stop_when) {
    case StopWhen::payload_ends:
      return payloads_left_ == 0;
    case StopWhen::self_damage:
      return self_damage_ || tnt_left_ == 0;
    default:
      return entities_left_ == 0;
  }
}

void Simulation::run(const Launch& launch) {
  if (launch.machine) {
    start_machine(*launch.machine);
  }
  run(launch.spawns);
  if (machine_) {
    warn_if_machine_runs_on();
  }
}

void Simulation::run(std::span<const Spawn> spawns) {
  for (const Spawn& spawn : spawns) {
    expect(spawn, spawn.count);
  }
  quiet_until_ = last_quiet_tick(spawns);
  while (true) {
    enter(spawns);
    if (!inputs_.empty()) {
      press_inputs();
    }
    observer_.ticked(tick_, batches_);
    if (is_done()) {
      return;
    }
    if (tick_ >= options_.ticks) {
      end_running(spawns);
      return;
    }
    if (tick_ % 8 == 0) {
      control_.check();
    }
    tick();
  }
}

void Simulation::enter(std::span<const Spawn>& waiting) {
  const std::size_t known = batches_.size();
  for (; !waiting.empty() && waiting.front().tick == tick_; waiting = waiting.subspan(1)) {
    if (waiting.front().count > 0) {
      batches_.emplace_back(waiting.front(), context_.rules, options_.draws,
                            context_.use_shortcuts && !machine_);
      batches_.back().spawn.entered = ++entered_;
    }
  }
  if (tick_ < quiet_until_ && batches_.size() > known) {
    go_ahead(std::prev(batches_.end(), static_cast<std::ptrdiff_t>(batches_.size() - known)));
  }
}

void Simulation::tick() {
  ++tick_;
  if (context_.warnings != nullptr) {
    context_.warnings->tick = tick_;
  }
  if (machine_) {
    machine_->clock = tick_;
    machine_->before_entities = true;
    machinery::run_block_ticks(*machine_);
    machinery::run_fluid_ticks(*machine_);
    machinery::run_block_events(*machine_);
    machine_->before_entities = false;
  }
  tick_entities();
  erupt_geysers();
  if (machine_) {
    machinery::run_block_entities(*machine_);
  }
}

void Simulation::erupt_geysers() {
  if (has(context_.setup.world.data().features, feature::geyser)) {
    for_each_pushable(batches_, [&](EntityState& state) {
      if (lift_by_geysers(context_, state.motion)) {
        state.rest = {};
      }
    });
  }
}

void Simulation::tick_entities() {
  tnt_ticks_left_ = context_.rules.tnt_ticks_allowed.value_or(INT_MAX);
  entities_are_moving_ = true;
  index_.start_pass();
  for (auto batch = batches_.begin(); batch != batches_.end() && !is_done(); ++batch) {
    if (tick_ > batch->spawn.tick && tick_ > batch->ahead_until && !batch->spawn.is_held(tick_)) {
      tick_batch(batch);
    }
    index_.next_turn();
  }
  entities_are_moving_ = false;
  batches_.remove_if([](const Batch& batch) { return batch.live == 0; });
  if (!exposures_.empty()) {
    exposures_.clear();
  }
}

void Simulation::end_running(std::span<const Spawn> waiting) {
  for (Batch& batch : batches_) {
    const bool told = batch.spawn.payload_if_it_leaves || observer_.follows(batch.spawn);
    for (int member = batch.first; member < batch.end && told; ++member) {
      if (const EntityState& state = batch.state_of(member); state.members > 0) {
        tell_end(batch.spawn, member, state, Event::running);
      }
    }
  }
  for (const Spawn& spawn : waiting) {
    for (int member = 0; member < spawn.count && observer_.follows(spawn); ++member) {
      const EntityState unborn{.motion = spawn.motion(member, context_.rules, options_.draws),
                               .fuse = spawn.fuse};
      observer_.ended(spawn, member, unborn, {Event::running, tick_, unborn.motion.position});
    }
  }
}

void Simulation::tick_batch(Batches::iterator batch) {
  if (batch->spawn.pinned) {
    tick_pinned(*batch);
    return;
  }
  if (bursts_whole(*batch)) {
    burst_members(*batch);
    return;
  }
  if (batch->is_shared()) {
    if (tick_shared(batch)) {
      return;
    }
    batch->unshare();
  }
  int member = batch->first;
  for (EntityState& state : batch->states) {
    if (state.members > 0) {
      tick_member(*batch, member, state);
    }
    ++member;
  }
}

bool Simulation::take_tnt_ticks(int count) {
  if (count <= tnt_ticks_left_) {
    tnt_ticks_left_ -= count;
    return true;
  }
  if (context_.warnings != nullptr) {
    context_.warnings->tnt_limit(context_.rules.tnt_ticks_allowed.value_or(0));
  }
  return false;
}

bool Simulation::bursts_now(const EntityState& state) const {
  return state.motion.kind == EntityKind::tnt &&
         state.fuse <= (context_.rules.fuse_has_extra_tick ? 0 : 1);
}

/// False if the members part ways in this tick. Until then they have one fuse, and all are alive.
bool Simulation::tick_shared(Batches::iterator batch) {
  if (context_.rules.ticking_chunks &&
      std::ranges::any_of(batch->states, [&](const EntityState& state) {
        return is_frozen(context_.rules, state.motion);
      })) {
    return false;
  }
  const bool tnt = batch->spawn.kind == EntityKind::tnt;
  if (tnt && batch->live > tnt_ticks_left_) {
    if (tnt_ticks_left_ == 0) {
      return !take_tnt_ticks(1);
    }
    batches_.insert(std::next(batch), batch->split_after(tnt_ticks_left_));
  }
  if (bursts_now(batch->state_of(batch->first))) {
    burst_members(*batch);
    return true;
  }
  trial_ = batch->states;
  for (EntityState& state : trial_) {
    if (state.members > 0 && advance(batch->spawn, state).end) {
      return false;
    }
  }
  batch->states.swap(trial_);
  return !tnt || take_tnt_ticks(batch->live);
}

void Simulation::tick_member(Batch& batch, int member, EntityState& state) {
  if (is_frozen(context_.rules, state.motion)) {
    if (context_.warnings != nullptr) {
      context_.warnings->frozen(cell_at(state.motion.position));
    }
    return;
  }
  if (batch.spawn.kind == EntityKind::tnt && !take_tnt_ticks(1)) {
    return;
  }
  const Ticked ticked =
      machine_ ? advance_in_machine(batch, member, state) : advance(batch.spawn, state);
  if (ticked.end) {
    end_turn(batch, member, state, ticked);
  }
}

/// For a turn in which it ends.
void Simulation::end_turn(Batch& batch, int member, EntityState& state, const Ticked& ticked) {
  state.members = 0;
  end_member(batch, member, state, *ticked.end);
  if (ticked.end == Event::explode) {
    explode(batch.spawn, member, state.motion.position);
  } else if (ticked.end == Event::land) {
    const Landing& landing = *batch.spawn.landing;
    if (machine_) {
      machinery::land(*machine_, ticked.cell, *landing.dry);
    } else {
      context_.level.set(ticked.cell, ticked.wet ? landing.wet : landing.dry);
      react_to_landing(context_, ticked.cell, entities_left_ > 0);
    }
    observer_.changed_blocks(tick_, batch.spawn, ticked.cell);
  }
}

void Simulation::tick_pinned(Batch& batch) {
  const bool bursts = bursts_now(batch.states.front());
  for (EntityState& state : batch.states) {
    --state.fuse;
  }
  if (!bursts) {
    return;
  }
  if (batch.spawn.push != nullptr) {
    give_measured_push(batch);
    return;
  }
  const auto round = static_cast<int>(batch.spawn.positions.size());
  int unchanged = 0;
  for (int member = 0; member < batch.end; ++member) {
    if (context_.use_shortcuts && unchanged >= round && !observer_.follows(batch.spawn)) {
      repeat_pinned(batch, member);
      expect(batch.spawn, -batch.live);
      batch.live = 0;
      break;
    }
    end_member(batch, member, batch.state_of(member), Event::explode);
    unchanged =
        explode(batch.spawn, member, batch.state_of(member).motion.position) ? 0 : unchanged + 1;
  }
  batch.states.clear();
}

Ticked Simulation::advance(const Spawn& spawn, EntityState& state) {
  const bool bursts = bursts_now(state);
  ++state.age;
  state.fuse -= spawn.kind == EntityKind::tnt ? 1 : 0;
  Warnings* const warnings = context_.warnings;
  static_cast<void>(context_.level.take_unchecked());
  Ticked ticked;
  switch (spawn.kind) {
    case EntityKind::tnt:
      ticked = tick_tnt(context_, state.motion, state.rest, bursts);
      break;
    case EntityKind::sand:
      ticked = tick_sand(context_, state.motion, state.age, spawn.landing->wet != nullptr);
      break;
    case EntityKind::pearl:
      ticked = tick_pearl(context_, state.motion, state.age, hittable_boxes());
      break;
  }
  if (warnings != nullptr && !context_.level.all_known()) {
    warn_of_terrain(state);
  }
  return ticked;
}

/// Pinned TNT stands for a blast, and is no entity.
std::span<const Box> Simulation::hittable_boxes() {
  hittable_.clear();
  for_each_pushable(batches_, [&](const EntityState& state) {
    if (state.motion.kind != EntityKind::pearl) {
      hittable_.push_back(state.motion.box);
    }
  });
  return hittable_;
}

void Simulation::warn_of_terrain(EntityState& state) {
  const Cell cell = cell_at(state.motion.position);
  if (context_.level.take_unchecked() && !state.unchecked_from) {
    state.unchecked_from = tick_;
    context_.warnings->unchecked(cell);
  }
  // From 1.21.2 a pearl keeps its own chunk ticking.
  const bool loads_chunks =
      state.motion.kind == EntityKind::pearl && context_.rules.pearl_moves_after_drag;
  if (!loads_chunks && context_.level.is_lazy(chunk_of(cell))) {
    context_.warnings->lazy_chunk(cell);
  }
}

void Simulation::end_member(Batch& batch, int member, const EntityState& state, Event event) {
  --batch.live;
  expect(batch.spawn, -1);
  payload_ended_ = payload_ended_ || batch.spawn.payload;
  tell_end(batch.spawn, member, state, event);
}

void Simulation::tell_end(Spawn& spawn, int member, const EntityState& state, Event event) {
  if (spawn.payload_if_it_leaves) {
    spawn.payload = !wiring_->body.contains(cell_at(state.motion.position));
  }
  if (observer_.follows(spawn)) {
    observer_.ended(spawn, member, state, {event, tick_, state.motion.position});
  }
}

}  // namespace tntaim
