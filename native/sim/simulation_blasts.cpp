// An explosion chooses its blocks, then pushes the entities, and only then removes the blocks. So
// a block shields against the blast that destroys it, but not against the next one.
#include "base/arithmetic.hpp"
#include "sim/simulation.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr int shortest_chained_fuse = 10;
constexpr int chained_fuse_choices = 20;
constexpr int usual_chained_fuse = 20;

void give(Actor& actor, Vec3 velocity) {
  actor.body.velocity = velocity;
  actor.rest = {};
}

template <typename Visit>
void for_each_pushable(Batches& batches, const Visit& visit) {
  for (Batch& batch : batches) {
    if (!batch.spawn.pinned) {
      for (Actor& actor : batch.actors) {
        if (actor.members > 0) {
          visit(actor);
        }
      }
    }
  }
}

bool falls(const Block& block) {
  const std::string_view name = block.name();
  return name == "sand" || name == "red_sand" || name == "gravel" ||
         name.ends_with("concrete_powder") || name.ends_with("anvil");
}

void note_undermined(Stage& stage, std::span<const Cell> opened) {
  for (const Cell cell : opened) {
    for (const Cell step :
         {Cell{0, 1, 0}, Cell{1, 0, 0}, Cell{-1, 0, 0}, Cell{0, 0, 1}, Cell{0, 0, -1}}) {
      const Block& block = stage.terrain.at(cell + step);
      if (block.fluid != Fluid::none || (step.y == 1 && falls(block))) {
        stage.notes->undermined(cell + step, block);
      }
    }
  }
}

}  // namespace

const std::vector<Doomed>& Simulation::doomed_by(const Burst& burst) {
  static const std::vector<Doomed> none;
  const bool wanted =
      !options_.intact || options_.goal == Goal::everything ||
      (options_.goal != Goal::payload_ends && blast_reach(burst).overlaps(stage_.arena.body));
  if (!wanted) {
    return none;
  }
  if (!stage_.tuned || last_blast_.revision != stage_.terrain.revision() ||
      last_blast_.burst.centre != burst.centre || last_blast_.burst.power != burst.power) {
    last_blast_ = {burst, stage_.terrain.revision(), doomed_blocks(stage_, burst)};
  }
  return last_blast_.doomed;
}

void Simulation::push_all(const Burst& burst) {
  ExposureMemory* const memory = stage_.rules.exposure_reused_within_tick ? &exposures_ : nullptr;
  const Body* previous = nullptr;
  std::optional<Vec3> push;
  for_each_pushable(batches_, [&](Actor& actor) {
    const Body& body = actor.body;
    const bool as_previous =
        stage_.tuned && previous != nullptr && same_bits(previous->position, body.position) &&
        previous->box == body.box && previous->kind == body.kind && previous->fallen == body.fallen;
    if (!as_previous) {
      push = impulse(stage_, burst, body, memory);
    }
    previous = &body;
    if (push) {
      give(actor, body.velocity + *push);
    }
  });
}

void Simulation::repeat_pinned(const Batch& batch, int member) {
  observer_.repeated(batch.spawn, member);
  ExposureMemory* const memory = stage_.rules.exposure_reused_within_tick ? &exposures_ : nullptr;
  const std::size_t round = batch.spawn.positions.size();
  std::vector<std::optional<Vec3>> pushes(round);
  for_each_pushable(batches_, [&](Actor& actor) {
    for (std::size_t i = 0; i < round; ++i) {
      const Vec3 feet = batch.spawn.positions[(member + i) % round];
      pushes[i] =
          impulse(stage_, burst_at(stage_.rules, feet, batch.spawn.power), actor.body, memory);
    }
    Vec3 velocity = actor.body.velocity;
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
    give(actor, velocity);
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
              .tick = tick_ - (stage_.rules.chained_tnt_ticks_at_once ? 1 : 0),
              .fuse = usual_chained_fuse};
  Vec3 velocity = priming_hop;
  if (const std::optional<Draws>& draws = options_.draws) {
    velocity = kicked_hop(draws->of(chained_group, chained_), stage_.rules);
    spawn.fuse = shortest_chained_fuse +
                 floor_to_int(draws->of(chained_group, chained_, 1) * chained_fuse_choices);
  }
  const Vec3 feet = corner_of(cell) + Vec3{0.5, stage_.rules.lit_tnt_lift, 0.5};
  batches_.emplace_back(spawn, chained_++, body_at(EntityKind::tnt, feet, velocity));
  ++entities_left_;
  ++tnt_left_;
  if (stage_.notes != nullptr) {
    stage_.notes->chained_tnt(cell);
  }
}

bool Simulation::break_blocks(const Spawn& spawn, std::span<const Doomed> doomed) {
  Notes* const notes = stage_.notes;
  std::vector<Cell> broken;
  for (const auto& [cell, certain] : doomed) {
    const Block& block = stage_.terrain.at(cell);
    if (certain) {
      broken.push_back(cell);
      if (block.behaviour == Behaviour::tnt) {
        light(cell);
      }
    } else if (notes != nullptr) {
      notes->doubt(cell, block);
    }
  }
  if (broken.empty()) {
    return false;
  }
  stage_.terrain.place(broken, air_block());
  if (notes != nullptr) {
    std::ranges::for_each(broken, [&](Cell cell) { notes->settle(cell); });
    if (entities_left_ > 0) {
      note_undermined(stage_, broken);
    }
  }
  observer_.changed_blocks(tick_, spawn, std::nullopt);
  return true;
}

/// Tells whether it changed the blocks.
bool Simulation::explode(const Spawn& spawn, int member, Vec3 feet) {
  if (options_.goal == Goal::payload_ends && is_done()) {
    return false;
  }
  if (member % 16 == 0) {
    control_.check();
  }
  const Burst burst = burst_at(stage_.rules, feet, spawn.power);
  const std::vector<Doomed>& doomed = doomed_by(burst);
  self_damage_ = self_damage_ || std::ranges::any_of(doomed, [&](const Doomed& block) {
                   return stage_.arena.body.contains(block.cell);
                 });
  observer_.bursting(tick_, spawn, member, burst, doomed);
  if (options_.goal == Goal::self_damage && self_damage_) {
    return false;
  }
  push_all(burst);
  return !options_.intact && break_blocks(spawn, doomed);
}

}  // namespace tntaim
