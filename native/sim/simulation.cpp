#include "sim/simulation.hpp"

#include <climits>

#include "physics/blast/ray.hpp"

namespace tntaim {
namespace {

/// Whether the pearl's last move went into another entity, by the game's margin for projectiles.
bool met_entity(const Batches& batches, Vec3 from, Vec3 to) {
  constexpr double margin = 0.3;
  return std::ranges::any_of(batches, [&](const Batch& batch) {
    return batch.spawn.kind != EntityKind::pearl &&
           std::ranges::any_of(batch.actors, [&](const Actor& actor) {
             return actor.members > 0 && enters_box(grown(actor.body.box, margin), from, to - from);
           });
  });
}

}  // namespace

Simulation::Simulation(Stage& stage, const RunOptions& options, Observer& observer,
                       const Control& control)
    : stage_(stage), options_(options), observer_(observer), control_(control) {
  stage_.terrain.restore(nullptr);
}

void Simulation::expect(const Spawn& spawn, int count) {
  entities_left_ += count;
  payloads_left_ += spawn.payload ? count : 0;
  tnt_left_ += spawn.kind == EntityKind::tnt ? count : 0;
  moving_ += spawn.pinned || count < 0 ? 0 : count;
}

bool Simulation::is_done() const {
  switch (options_.goal) {
    case Goal::payload_ends:
      return payloads_left_ == 0;
    case Goal::self_damage:
      return self_damage_ || tnt_left_ == 0;
    default:
      return entities_left_ == 0;
  }
}

void Simulation::run(std::span<const Spawn> spawns) {
  for (const Spawn& spawn : spawns) {
    expect(spawn, spawn.count);
  }
  while (true) {
    enter(spawns);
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
    ++tick_;
    tick_all();
  }
}

void Simulation::enter(std::span<const Spawn>& waiting) {
  for (; !waiting.empty() && waiting.front().tick == tick_; waiting = waiting.subspan(1)) {
    if (waiting.front().count > 0) {
      batches_.emplace_back(waiting.front(), stage_.rules, options_.draws, stage_.tuned);
    }
  }
}

void Simulation::tick_all() {
  tnt_ticks_left_ = stage_.rules.tnt_ticks_allowed.value_or(INT_MAX);
  if (stage_.notes != nullptr) {
    stage_.notes->tick = tick_;
  }
  for (auto batch = batches_.begin(); batch != batches_.end() && !is_done(); ++batch) {
    if (tick_ > batch->spawn.start()) {
      tick_batch(batch);
    }
  }
  batches_.remove_if([](const Batch& batch) { return batch.live == 0; });
  if (!exposures_.empty()) {
    exposures_.clear();
  }
}

void Simulation::end_running(std::span<const Spawn> waiting) {
  for (const Batch& batch : batches_) {
    for (int member = batch.first; member < batch.end && observer_.follows(batch.spawn); ++member) {
      if (const Actor& actor = batch.actor_of(member); actor.members > 0) {
        observer_.ended(batch.spawn, member, actor, {Event::running, tick_, actor.body.position});
      }
    }
  }
  for (const Spawn& spawn : waiting) {
    for (int member = 0; member < spawn.count && observer_.follows(spawn); ++member) {
      const Actor unborn{.body = spawn.body(member, stage_.rules, options_.draws),
                         .fuse = spawn.fuse};
      observer_.ended(spawn, member, unborn, {Event::running, tick_, unborn.body.position});
    }
  }
}

void Simulation::tick_batch(Batches::iterator batch) {
  if (batch->spawn.pinned) {
    tick_pinned(*batch);
    return;
  }
  if (batch->is_shared()) {
    if (tick_shared(batch)) {
      return;
    }
    batch->unshare();
  }
  int member = batch->first;
  for (Actor& actor : batch->actors) {
    if (actor.members > 0) {
      tick_member(*batch, member, actor);
    }
    ++member;
  }
}

bool Simulation::take_tnt_ticks(int count) {
  if (count <= tnt_ticks_left_) {
    tnt_ticks_left_ -= count;
    return true;
  }
  if (stage_.notes != nullptr) {
    stage_.notes->tnt_limit(stage_.rules.tnt_ticks_allowed.value_or(0));
  }
  return false;
}

bool Simulation::bursts_now(const Actor& actor) const {
  return actor.body.kind == EntityKind::tnt &&
         actor.fuse <= (stage_.rules.fuse_has_extra_tick ? 0 : 1);
}

/// False if the members part ways in this tick. Until then they have one fuse, and all are alive.
bool Simulation::tick_shared(Batches::iterator batch) {
  if (stage_.rules.ticking_chunks && std::ranges::any_of(batch->actors, [&](const Actor& actor) {
        return is_frozen(stage_.rules, actor.body);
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
  if (bursts_now(batch->actor_of(batch->first))) {
    for (int member = batch->first; member < batch->end; ++member) {
      Actor& shared = batch->actor_of(member);
      Actor own = shared;
      --shared.members;
      tick_member(*batch, member, own);
    }
    return true;
  }
  trial_ = batch->actors;
  for (Actor& actor : trial_) {
    if (actor.members > 0 && advance(batch->spawn, actor).end) {
      return false;
    }
  }
  batch->actors.swap(trial_);
  return !tnt || take_tnt_ticks(batch->live);
}

void Simulation::tick_member(Batch& batch, int member, Actor& actor) {
  if (is_frozen(stage_.rules, actor.body)) {
    if (stage_.notes != nullptr) {
      stage_.notes->frozen(cell_at(actor.body.position));
    }
    return;
  }
  if (batch.spawn.kind == EntityKind::tnt && !take_tnt_ticks(1)) {
    return;
  }
  const Ticked ticked = advance(batch.spawn, actor);
  if (!ticked.end) {
    return;
  }
  actor.members = 0;
  end_member(batch, member, actor, *ticked.end);
  if (ticked.end == Event::explode) {
    explode(batch.spawn, member, actor.body.position);
  } else if (ticked.end == Event::land) {
    stage_.terrain.place({&ticked.cell, 1},
                         ticked.wet ? batch.spawn.landing->wet : batch.spawn.landing->dry);
    observer_.changed_blocks(tick_, batch.spawn, ticked.cell);
  }
}

void Simulation::tick_pinned(Batch& batch) {
  const bool bursts = bursts_now(batch.actors.front());
  for (Actor& actor : batch.actors) {
    --actor.fuse;
  }
  if (!bursts) {
    return;
  }
  const auto round = static_cast<int>(batch.spawn.positions.size());
  int unchanged = 0;
  for (int member = 0; member < batch.end; ++member) {
    if (stage_.tuned && unchanged >= round && !observer_.follows(batch.spawn)) {
      repeat_pinned(batch, member);
      expect(batch.spawn, -batch.live);
      batch.live = 0;
      break;
    }
    end_member(batch, member, batch.actor_of(member), Event::explode);
    unchanged =
        explode(batch.spawn, member, batch.actor_of(member).body.position) ? 0 : unchanged + 1;
  }
  batch.actors.clear();
}

Ticked Simulation::advance(const Spawn& spawn, Actor& actor) {
  const bool bursts = bursts_now(actor);
  ++actor.age;
  actor.fuse -= spawn.kind == EntityKind::tnt ? 1 : 0;
  Notes* const notes = stage_.notes;
  static_cast<void>(stage_.terrain.take_unchecked());
  const Vec3 before = actor.body.position;
  Ticked ticked;
  switch (spawn.kind) {
    case EntityKind::tnt:
      ticked = tick_tnt(stage_, actor.body, actor.rest, bursts);
      break;
    case EntityKind::sand:
      ticked = tick_sand(stage_, actor.body, actor.age, spawn.landing->wet != nullptr);
      break;
    case EntityKind::pearl:
      ticked = tick_pearl(stage_, actor.body, actor.age == 1);
      if (notes != nullptr && met_entity(batches_, before, actor.body.position)) {
        notes->entity_hit(cell_at(before));
      }
      break;
  }
  if (notes != nullptr && !stage_.terrain.all_known()) {
    note_terrain(actor);
  }
  return ticked;
}

void Simulation::note_terrain(Actor& actor) {
  const Cell cell = cell_at(actor.body.position);
  if (stage_.terrain.take_unchecked() && !actor.unchecked_from) {
    actor.unchecked_from = tick_;
    stage_.notes->unchecked(cell);
  }
  // From 1.21.2 a pearl keeps its own chunk ticking.
  const bool loads_chunks =
      actor.body.kind == EntityKind::pearl && stage_.rules.pearl_moves_after_drag;
  if (!loads_chunks && stage_.terrain.is_lazy(chunk_of(cell))) {
    stage_.notes->lazy_chunk(cell);
  }
}

void Simulation::end_member(Batch& batch, int member, const Actor& actor, Event event) {
  --batch.live;
  expect(batch.spawn, -1);
  if (observer_.follows(batch.spawn)) {
    observer_.ended(batch.spawn, member, actor, {event, tick_, actor.body.position});
  }
}

}  // namespace tntaim
