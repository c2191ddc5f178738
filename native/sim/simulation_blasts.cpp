// An explosion chooses its blocks, then pushes the entities, and only then removes the blocks. So
// a block shields against the blast that destroys it, but not against the next one.
#include "base/arithmetic.hpp"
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

}  // namespace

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
      !context_.level.same_shapes(last_blast_.revision, blast_reach(blast))) {
    last_blast_ = {blast, context_.level.revision(), blasted_blocks(context_, blast)};
  }
  return last_blast_.blasted;
}

void Simulation::push_all(const Blast& blast) {
  ExposureMemory* const memory = context_.rules.exposure_reused_within_tick ? &exposures_ : nullptr;
  const Motion* previous = nullptr;
  std::optional<Vec3> push;
  const auto push_one = [&](EntityState& state) {
    const Motion& motion = state.motion;
    const bool as_previous = context_.use_shortcuts && previous != nullptr &&
                             same_bits(previous->position, motion.position) &&
                             previous->box == motion.box && previous->kind == motion.kind &&
                             previous->fallen == motion.fallen;
    if (!as_previous) {
      push = impulse(context_, blast, motion, memory);
    }
    previous = &motion;
    if (push) {
      give(state, motion.velocity + *push);
    }
  };
  if (context_.use_shortcuts) {
    // Some servers measure to the entity's middle, which is under a block from its position.
    const double reach = (2.0 * blast.power) + 1;
    index_.for_each_near(batches_, grown(Box{blast.centre, blast.centre}, reach), push_one);
  } else {
    for_each_pushable(batches_, push_one);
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
