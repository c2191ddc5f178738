// An explosion chooses its blocks, then pushes the entities, and only then removes the blocks. So
// a block shields against the blast that destroys it, but not against the next one.
#include "base/arithmetic.hpp"
#include "physics/scratch.hpp"
#include "sim/aftermath.hpp"
#include "sim/simulation.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr int shortest_chained_fuse = 10;
constexpr int chained_fuse_choices = 20;
constexpr int usual_chained_fuse = 20;

void give(EntityState& state, Vec3 velocity) {
  state.motion.velocity = velocity;
  state.rest = {};
}

/// A state's last move, which serves its next member too if nothing has changed.
struct LastTurn {
  /// Of the level; 0 before the first.
  std::uint32_t revision = 0;
  Vec3 velocity;
  EntityState after;
  Ticked ticked;
};

}  // namespace

bool Simulation::bursts_whole(const Batch& batch) const {
  return context_.use_shortcuts && !machine_ && batch.live > 1 && batch.live <= tnt_ticks_left_ &&
         std::ranges::all_of(batch.states, [&](const EntityState& state) {
           return state.members == 0 ||
                  (bursts_now(state) && !is_frozen(context_.rules, state.motion));
         });
}

/// Returns the place of that batch's first state. Its other states follow, even those that ended.
std::size_t Simulation::gather_crowd(const Batch& bursting) {
  Crowd& crowd = scratch_of(context_).crowd;
  crowd.clear();
  std::size_t first = 0;
  for (Batch& batch : batches_) {
    first = &batch == &bursting ? crowd.size() : first;
    for (EntityState& state : batch.states) {
      if (&batch == &bursting || (state.members > 0 && !batch.spawn.pinned)) {
        crowd.add(context_.rules, state.motion, state.rest);
        if (state.members == 0) {
          crowd.remove(crowd.size() - 1);
        }
      }
    }
  }
  return first;
}

/// Every member ends in this turn, so nothing else moves between their blasts.
void Simulation::burst_members(Batch& batch) {
  take_tnt_ticks(batch.live);
  // Many small batches are better served by the index.
  keeps_crowd_ = std::ssize(batches_) <= std::int64_t{64} * batch.live;
  Crowd& crowd = scratch_of(context_).crowd;
  const std::size_t first_place = keeps_crowd_ ? gather_crowd(batch) : 0;
  std::vector<LastTurn> last_turns(batch.is_shared() ? batch.states.size() : 1);
  for (int member = batch.first; member < batch.end; ++member) {
    EntityState& state = batch.state_of(member);
    if (state.members == 0) {
      continue;
    }
    const auto index = static_cast<std::size_t>(&state - batch.states.data());
    const Vec3 velocity =
        keeps_crowd_ ? crowd.velocity(first_place + index) : state.motion.velocity;
    LastTurn& turn = last_turns[batch.is_shared() ? index : 0];
    if (!batch.is_shared() || turn.revision != context_.level.revision() ||
        !same_bits(turn.velocity, velocity) ||
        (context_.warnings != nullptr && context_.warnings->has_doubts())) {
      turn.revision = context_.level.revision();
      turn.velocity = velocity;
      turn.after = state;
      turn.after.motion.velocity = velocity;
      turn.ticked = advance(batch.spawn, turn.after);
    }
    if (--state.members == 0 && keeps_crowd_) {
      crowd.remove(first_place + index);
    }
    end_turn(batch, member, turn.after, turn.ticked);
  }
  if (std::exchange(keeps_crowd_, false)) {
    crowd.release();
  }
}

const std::vector<BlastedBlock>& Simulation::blasted_by(const Blast& blast) {
  static const std::vector<BlastedBlock> none;
  const bool wanted = !options_.intact || options_.stop_when == StopWhen::everything ||
                      (options_.stop_when != StopWhen::payload_ends &&
                       blast_reach(blast).overlaps(context_.setup.body));
  if (!wanted) {
    return none;
  }
  if (!context_.use_shortcuts || last_blast_.blast.centre != blast.centre ||
      last_blast_.blast.power != blast.power ||
      (last_blast_.revision != context_.level.revision() &&
       !context_.level.same_shapes(last_blast_.revision, blast_reach(blast)))) {
    // Until the payloads end, only what is removed matters.
    const bool only_certain = context_.use_shortcuts && context_.warnings == nullptr &&
                              options_.stop_when == StopWhen::payload_ends;
    last_blast_ = {blast, context_.level.revision(), blasted_blocks(context_, blast, only_certain)};
  }
  return last_blast_.blasted;
}

void Simulation::push_all(const Blast& blast) {
  ExposureMemory* const memory = context_.rules.exposure_reused_within_tick ? &exposures_ : nullptr;
  if (!context_.use_shortcuts) {
    for_each_pushable(batches_, [&](EntityState& state) {
      if (const std::optional<Vec3> push = impulse(context_, blast, state.motion, memory)) {
        give(state, state.motion.velocity + *push);
      }
    });
    return;
  }
  Crowd& crowd = scratch_of(context_).crowd;
  if (keeps_crowd_) {
    crowd.push(context_, blast, memory);
    return;
  }
  // Some servers measure to the entity's middle, which is under a block from its position.
  const Box near = grown(Box{blast.centre, blast.centre}, (2.0 * blast.power) + 1);
  crowd.clear();
  index_.for_each_near(batches_, near, [&](EntityState& state) {
    if (contains(near, state.motion.position)) {
      crowd.add(context_.rules, state.motion, state.rest);
    }
  });
  if (crowd.size() > 0) {
    crowd.push(context_, blast, memory);
    crowd.release();
  }
}

void Simulation::repeat_pinned(const Batch& batch, int member) {
  observer_.repeated(batch.spawn, member);
  depends_on_draws_ = depends_on_draws_ || spared_blocks_;
  ExposureMemory* const memory = context_.rules.exposure_reused_within_tick ? &exposures_ : nullptr;
  const std::size_t round = batch.spawn.positions.size();
  std::vector<std::optional<Vec3>> pushes(round);
  for_each_pushable(batches_, [&](EntityState& state) {
    for (std::size_t i = 0; i < std::min<std::size_t>(round, batch.end - member); ++i) {
      const Vec3 feet = batch.spawn.positions[(member + i) % round];
      pushes[i] = impulse(context_, blast_of(context_.rules, feet, batch.spawn.power), state.motion,
                          memory);
    }
    Vec3 velocity = state.motion.velocity;
    if (round == 1 && pushes.front()) {
      velocity = add_repeatedly(velocity, *pushes.front(), batch.end - member);
    } else if (round > 1) {
      control_.check();
      std::size_t i = 0;
      for (int left = batch.end - member; left > 0; --left, i = i + 1 == round ? 0 : i + 1) {
        if (const std::optional<Vec3>& push = pushes[i]) {
          velocity = velocity + *push;
        }
      }
    }
    give(state, velocity);
  });
}

void Simulation::give_measured_push(Batch& bank) {
  const auto push = [&](int times) {
    auto payloads =
        batches_ | std::views::filter([](const Batch& one) { return one.spawn.payload; });
    for_each_pushable(payloads, [&](EntityState& state) {
      give(state, add_repeatedly(state.motion.velocity, *bank.spawn.push, times));
    });
  };
  if (context_.use_shortcuts && !observer_.follows(bank.spawn)) {
    push(bank.live);
    expect(bank.spawn, -bank.live);
    bank.live = 0;
  }
  for (int member = 0; bank.live > 0; ++member) {
    push(1);
    end_member(bank, member, bank.state_of(member), Event::explode);
  }
  bank.states.clear();
}

void Simulation::light(Cell cell) {
  if (++moving_ > limits::moving_entities) {
    refuse("too_many_chained",
           "A chain reaction lights more than {limit} TNT. Remove TNT blocks, or break none with "
           "--intact.",
           {{"limit", std::to_string(limits::moving_entities)}});
  }
  Spawn spawn{.group = chained_group,
              .tick = tick_ - (context_.rules.chained_tnt_ticks_at_once ? 1 : 0),
              .fuse = usual_chained_fuse,
              .source = cell,
              .entered = ++entered_};
  Vec3 velocity = priming_hop;
  if (const std::optional<Draws>& draws = options_.draws) {
    velocity = kicked_hop(draws->of(chained_group, chained_), context_.rules);
    spawn.fuse = shortest_chained_fuse +
                 floor_to_int(draws->of(chained_group, chained_, 1) * chained_fuse_choices);
  }
  const Vec3 feet = lit_tnt_feet(context_.rules, cell);
  batches_.emplace_back(spawn, chained_++, motion_at(EntityKind::tnt, feet, velocity));
  if (keeps_crowd_) {
    EntityState& state = batches_.back().states.front();
    scratch_of(context_).crowd.add(context_.rules, state.motion, state.rest);
  }
  ++entities_left_;
  ++tnt_left_;
  if (context_.warnings != nullptr) {
    context_.warnings->chained_tnt(cell);
  }
}

bool Simulation::break_blocks(const Spawn& spawn, std::span<const BlastedBlock> blasted) {
  Warnings* const warnings = context_.warnings;
  if (machine_) {
    warn_of_blast_in_machine(blasted);
  }
  std::vector<Cell> broken;
  for (const auto& [cell, certain] : blasted) {
    const Block& block = context_.level.at(cell);
    if (certain) {
      broken.push_back(cell);
      if (block.behaviour == Behaviour::tnt && !machine_) {
        light(cell);
      }
    } else {
      spared_blocks_ = true;
      if (warnings != nullptr) {
        warnings->doubt(cell, block);
      }
    }
  }
  if (broken.empty()) {
    return false;
  }
  if (warnings != nullptr) {
    std::ranges::for_each(broken, [&](Cell cell) { warnings->settle(cell); });
  }
  if (machine_) {
    break_live_blocks(broken);
  } else {
    context_.level.place(broken, air_block());
    react_to_breaking(context_, broken, entities_left_ > 0);
  }
  observer_.changed_blocks(tick_, spawn, std::nullopt);
  return true;
}

/// Tells whether it changed the blocks.
bool Simulation::explode(const Spawn& spawn, int member, Vec3 feet) {
  if (options_.stop_when == StopWhen::payload_ends && is_done()) {
    return false;
  }
  if (member % 16 == 0) {
    control_.check();
  }
  Blast blast = blast_of(context_.rules, feet, spawn.power);
  blast.least_draw = options_.blast_draw;
  depends_on_draws_ = depends_on_draws_ || spared_blocks_;
  const std::vector<BlastedBlock>& blasted = blasted_by(blast);
  self_damage_ = self_damage_ || std::ranges::any_of(blasted, [&](const BlastedBlock& block) {
                   return context_.setup.body.contains(block.cell);
                 });
  observer_.bursting(tick_, spawn, member, blast, blasted);
  if (options_.stop_when == StopWhen::self_damage && self_damage_) {
    return false;
  }
  push_all(blast);
  return !options_.intact && break_blocks(spawn, blasted);
}

}  // namespace tntaim
