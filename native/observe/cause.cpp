/// Tells why a real flight left its prediction. The tests go from the surest sign to the vaguest.
#include <algorithm>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "observe/replay.hpp"

namespace tntaim::observed {
namespace {

/// The first block within `reach` cells of the entity's own that passes the test.
template <typename Test>
const Block* block_near(const World& world, Vec3 feet, int reach, const Test& test) {
  const Cell middle = cell_at(feet);
  for (int x = -reach; x <= reach; ++x) {
    for (int y = -reach; y <= reach; ++y) {
      for (int z = -reach; z <= reach; ++z) {
        const Block& block = world.at({middle.x + x, middle.y + y, middle.z + z});
        if (test(block)) {
          return &block;
        }
      }
    }
  }
  return nullptr;
}

bool is_machinery(const Block& block) {
  return block.behaviour == Behaviour::not_modelled ||
         block.state.find("piston") != std::string::npos;
}

/// One of the two was stopped on an axis on which the other moves on.
bool stopped_differently(const PathPoint& real, const PathPoint& predicted) {
  for (int axis = 0; axis < 3; ++axis) {
    if ((real.velocity[axis] == 0) != (predicted.velocity[axis] == 0) &&
        real.position[axis] != predicted.position[axis]) {
      return true;
    }
  }
  return false;
}

/// Even lava's current is stronger than this, and only falling fluid pushes straight down.
bool could_be_current(const World& world, Vec3 feet, Vec3 push) {
  constexpr double weakest = 0.002;
  const bool sideways = push.x != 0 || push.z != 0;
  const auto can_push = [sideways](const Block& block) {
    return block.fluid != Fluid::none && (sideways || block.fluid_falling);
  };
  return length(push) > weakest && block_near(world, feet, 1, can_push) != nullptr;
}

bool pushed_in(const Prediction& prediction, int tick, Vec3 before, Vec3 after) {
  return std::ranges::any_of(prediction.explosions, [&](const Explosion& blast) {
    return blast.tick == tick && (within_reach(blast.centre, blast.power, before) ||
                                  within_reach(blast.centre, blast.power, after));
  });
}

bool chained_by(const Replay& replayed, int tick) {
  const std::span<const Track> tracks = replayed.prediction.entities;
  return std::ranges::any_of(tracks.subspan(replayed.cannon.scene().groups.size()),
                             [tick](const Track& lit) { return lit.path.front().tick <= tick; });
}

std::optional<Diagnostic> timing_cause(const Flight& flight, const Track& track,
                                       const Parting& parting) {
  const PathPoint& before = nearest_state(flight.states, parting.tick - 1);
  if (parting.tick > flight.last_tick()) {
    return diagnostic("cause_removed",
                      "It vanished: a plugin, a height limit or an unloading chunk removed it, or "
                      "it hit an entity.");
  }
  if (parting.real.position == before.position && parting.real.fuse == before.fuse &&
      (flight.entity == EntityKind::tnt || !before.grounded)) {
    return diagnostic("cause_frozen",
                      "The server skipped its tick: max-tnt-per-tick counts the whole world's "
                      "TNT, and far chunks do not tick.");
  }
  if (flight.entity != EntityKind::tnt) {
    return std::nullopt;
  }
  if (parting.predicted.tick == parting.tick &&
      parting.predicted.fuse == nearest_state(track.path, parting.tick - 1).fuse) {
    return diagnostic("cause_not_frozen",
                      "It moved where max-tnt-per-tick should have held it. Restart the server if "
                      "that setting was changed.");
  }
  const bool burst_now = flight.burst && parting.tick == flight.last_tick();
  if (burst_now ? before.fuse > 1 : std::int64_t{parting.real.fuse} + 1 != before.fuse) {
    return diagnostic("cause_fuse", "Its fuse was changed, probably by a plugin.");
  }
  return std::nullopt;
}

}  // namespace

Diagnostic likely_cause(const Flight& flight, const Replay& replayed, const Parting& parting) {
  const Track& track = replayed.prediction.entities[parting.flight];
  const World& world = replayed.cannon.world();
  const PathPoint& real = parting.real;
  const PathPoint& before = nearest_state(flight.states, parting.tick - 1);
  if (track.unchecked_from && *track.unchecked_from <= parting.tick) {
    return diagnostic("cause_unloaded",
                      "It was in terrain that was not loaded when it was copied.");
  }
  if (std::optional<Diagnostic> cause = timing_cause(flight, track, parting)) {
    return *cause;
  }
  if (const Block* block = block_near(world, before.position, 2, is_machinery)) {
    return diagnostic("cause_machinery", "It was beside {block}, whose action is not modelled.",
                      {{"block", block->state}});
  }
  if (chained_by(replayed, parting.tick)) {
    return diagnostic("cause_chained", "A blast lit TNT blocks, whose fuses are random.");
  }
  if (pushed_in(replayed.prediction, parting.tick, before.position, real.position)) {
    return diagnostic("cause_push",
                      "A blast pushed it differently: a block between them changed, or the server "
                      "alters explosions.");
  }
  if (stopped_differently(real, parting.predicted) || parting.predicted.tick != parting.tick) {
    return diagnostic("cause_block",
                      "A block near {cell} was not as it was copied, or it met an entity such as a "
                      "boat.",
                      {{"cell", cell_text(cell_at(real.position))}});
  }
  const double speed_error = distance(real.velocity, parting.predicted.velocity);
  const double place_error = distance(real.position, parting.predicted.position);
  // A change of constants alters one tick by no more than a few hundredths of the speed.
  const double slight = 0.05 * (1 + length(before.velocity));
  if (place_error > (2 * speed_error) + slight) {
    return diagnostic("cause_moved", "Something moved it: a piston, a portal or a plugin.");
  }
  if (speed_error > slight) {
    return diagnostic("cause_unseen_push",
                      "Something that was not recorded pushed it: another blast, a wind charge or "
                      "a plugin.");
  }
  if (could_be_current(world, real.position, real.velocity - parting.predicted.velocity)) {
    return diagnostic("cause_fluid",
                      "A current pushed it differently: the water was still spreading, or the "
                      "server keeps TNT from moving in it.");
  }
  return diagnostic("cause_constants",
                    "Gravity or drag is not that of {game}: this server's fork or a mod changes "
                    "them.",
                    {{"game", to_string(replayed.cannon.scene().game)}});
}

}  // namespace tntaim::observed
