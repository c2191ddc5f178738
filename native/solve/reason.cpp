#include "solve/reason.hpp"

#include "cannon/dial.hpp"
#include "sim/simulation.hpp"

namespace tntaim {
namespace {

/// Finds the last block that stood right in front of a payload.
class WallWatch final : public Observer {
 public:
  WallWatch(RunContext& context, Vec3 line) : context_(context), line_(line) {}

  std::optional<std::pair<Cell, std::string>> wall;

  [[nodiscard]] bool follows(const Spawn& spawn) const override { return spawn.payload; }

  void ticked(int /*tick*/, const Batches& batches) override {
    for (const Batch& batch : batches) {
      for (const EntityState& state : batch.states) {
        if (batch.spawn.payload && state.members > 0 && state.age > 0) {
          look_ahead(state.motion);
        }
      }
    }
  }

  void ended(const Spawn& /*spawn*/, int /*member*/, const EntityState& state,
             const End& /*end*/) override {
    look_ahead(state.motion);
  }

 private:
  void look_ahead(const Motion& motion) {
    constexpr double touching = 1e-3;
    const Vec3 trim{touching, touching, touching};
    const Box own = motion.kind == EntityKind::pearl
                        ? grown(Box{motion.position, motion.position}, 2 * touching)
                        : motion.box;
    const Box ahead = shifted({own.lo + trim, own.hi - trim}, line_ * (10 * touching));
    context_.level.for_each_block(
        grown(cells_of(ahead), 1), feature::shape, [&](Cell cell, const Block& block) {
          const auto meets = [&](const Box& box) {
            return overlap(shifted(box, corner_of(cell)), ahead);
          };
          if (!context_.setup.body.contains(cell) && std::ranges::any_of(block.boxes, meets)) {
            wall = {cell, std::string(block.name())};
          }
        });
  }

  RunContext& context_;
  Vec3 line_;
};

std::optional<std::pair<Cell, std::string>> wall_in_the_way(SolveContext& solving,
                                                            const Candidate& best, Vec3 line) {
  WallWatch watch(solving.context(), line);
  Simulation(solving.context(),
             {best.outcome.tick, solving.run_limits.intact, std::nullopt, StopWhen::payload_ends},
             watch, solving.control)
      .run(solving.cannon.launch(best.setting));
  // One that the shot got past, such as the cannon's own lip, is not why it fell short.
  constexpr double nearby = 2;
  const bool ends_there =
      watch.wall &&
      std::abs(dot(corner_of(watch.wall->first) + Vec3{0.5, 0, 0.5} - best.outcome.position,
                   line)) <= nearby;
  return ends_there ? watch.wall : std::nullopt;
}

/// Whether one notch of some dial carries the shot to the other side of the target.
bool lies_between(SolveContext& solving, const Target& target, const Candidate& best, Vec3 off) {
  for (std::size_t i = 0; i < best.setting.size(); ++i) {
    const Dial& dial = solving.cannon.dials[i];
    const int index = index_from(dial, best.setting[i]);
    for (const int next : {index - 1, index + 1}) {
      if (dial.kind != DialKind::mode && next >= 0 && next < dial.size()) {
        Setting setting = best.setting;
        setting[i] = dial.value(next);
        const Outcome outcome =
            solving.simulate(solving.context(), setting, solving.aim_at(target));
        if (outcome.counts && dot(offset_from(target, outcome.position), off) < 0) {
          return true;
        }
      }
    }
  }
  return false;
}

bool none_leaves(const SolveContext& solving, std::span<const Outcome> outcomes, Vec3 muzzle) {
  constexpr double nearby = 2;
  // Pinned banks may be screened and not run, and the reason must not depend on that.
  const bool may_be_screened =
      !solving.cannon.wiring &&
      std::ranges::all_of(solving.cannon.scene.groups,
                          [](const Group& group) { return group.payload || group.pinned; });
  return !may_be_screened && std::ranges::all_of(outcomes, [&](const Outcome& outcome) {
    return outcome.event != Event::running &&
           (solving.cannon.setup.body.contains(cell_at(outcome.position)) ||
            distance_from({muzzle}, outcome.position) <= nearby);
  });
}

}  // namespace

Vec3 line_of_fire(Vec3 muzzle, Vec3 end, const Target& target) {
  for (const Vec3 toward : {end, target.point}) {
    const Vec3 way = offset_from({muzzle, true}, toward);
    if (const double size = std::sqrt(dot(way, way)); size > 1e-3) {
      return way * (1 / size);
    }
  }
  return direction_of(Facing::east);
}

GunnerOffset gunner_offset(Vec3 line, Vec3 offset) {
  return {dot(offset, line), dot(offset, {0 - line.z, 0, line.x}), offset.y};
}

Diagnostic why_unreachable(SolveContext& solving, Search& search, const SolveOptions& options,
                           const Candidate* best) {
  if (best == nullptr) {
    return diagnostic("never_ends",
                      "No setting's payload ends within {ticks} ticks. Allow more ticks, or check "
                      "the fuses and the server's limits.",
                      {{"ticks", std::to_string(options.ticks)}});
  }
  const Target& target = options.target;
  Args args{{"miss", rounded_text(best->miss, 2)}};
  if (!options.allow_damage && !is_empty(solving.cannon.setup.body) &&
      search.best(1, true).front().miss <= options.tolerance) {
    return diagnostic("self_damage",
                      "Only settings that may break the cannon reach the target; the nearest safe "
                      "one is {miss} blocks off. Strengthen the cannon, or allow damage.",
                      args);
  }
  const Vec3 muzzle = solving.muzzle(best->setting);
  const Vec3 line = line_of_fire(muzzle, best->outcome.position, target);
  const Vec3 offset = offset_from(target, best->outcome.position);
  const auto [beyond, right, above] = gunner_offset(line, offset);
  // A target on the cannon itself is too near, and no turn would help.
  constexpr double cannon_length = 8;
  const bool behind = dot(target.point - muzzle, line) < -cannon_length;
  const bool sideways = std::abs(right) > std::max(std::abs(beyond), std::abs(above));
  if (const auto wall =
          beyond < 0 && !sideways ? wall_in_the_way(solving, *best, line) : std::nullopt) {
    args.insert(args.end(), {{"block", wall->second}, {"cell", cell_text(wall->first)}});
    return diagnostic("blocked",
                      "The nearest shot is stopped by {block} at {cell}, {miss} blocks from the "
                      "target. Clear the way, or move the cannon.",
                      args);
  }
  if (none_leaves(solving, search.outcomes(), muzzle)) {
    return diagnostic("never_leaves",
                      "No setting gets the shot out of the cannon. Check that the muzzle is free, "
                      "and that the cannon suits this version and server.",
                      args);
  }
  if (!behind && lies_between(solving, target, *best, offset)) {
    return diagnostic("between_settings",
                      "The target lies between two settings; the nearest is {miss} blocks off. "
                      "Move the cannon a little, or use finer dials.",
                      args);
  }
  if (behind || sideways) {
    return diagnostic("off_line",
                      "The target is off the line of fire; the nearest shot is {miss} blocks off. "
                      "Turn or move the cannon.",
                      args);
  }
  if (std::abs(above) > std::abs(beyond)) {
    return above < 0 ? diagnostic("too_high",
                                  "The target is too high at that range; the nearest shot is "
                                  "{miss} blocks off. Raise the cannon, or change the range.",
                                  args)
                     : diagnostic("too_low",
                                  "The target is too low at that range; the nearest shot is {miss} "
                                  "blocks off. Lower the cannon, or change the range.",
                                  args);
  }
  return beyond < 0 ? diagnostic("too_far",
                                 "The target is too far; the nearest shot is {miss} blocks off. "
                                 "Move closer, or add charges.",
                                 args)
                    : diagnostic("too_near",
                                 "The target is too near; the nearest shot is {miss} blocks off. "
                                 "Move back, or use fewer charges.",
                                 args);
}

}  // namespace tntaim
