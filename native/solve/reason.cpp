#include "solve/reason.hpp"

#include "cannon/dial.hpp"
#include "sim/simulation.hpp"
#include "solve/reason/remedy.hpp"
#include "tntaim/limits.hpp"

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
bool lies_between(SolveContext& solving, const SolveOptions& options, const Candidate& best,
                  Vec3 off) {
  const Ranking ranking{solving.aim_at(options.target), options.filters};
  for (std::size_t i = 0; i < best.setting.size(); ++i) {
    const Dial& dial = solving.cannon.dials[i];
    const int index = index_from(dial, best.setting[i]);
    for (const int next : {index - 1, index + 1}) {
      if (dial.kind != DialKind::mode && next >= 0 && next < dial.size() &&
          ranking.admits_value(i, dial.value(next))) {
        Setting setting = best.setting;
        setting[i] = dial.value(next);
        const Outcome outcome = solving.simulate(solving.context(), setting, ranking.aim);
        if (outcome.counts && dot(offset_from(options.target, outcome.position), off) < 0) {
          return true;
        }
      }
    }
  }
  return false;
}

/// Pinned banks may be screened and not run, and the reason must not depend on that.
bool may_be_screened(const SolveContext& solving) {
  return !solving.cannon.wiring &&
         std::ranges::all_of(solving.cannon.scene.groups,
                             [](const Group& group) { return group.payload || group.pinned; });
}

bool none_leaves(const SolveContext& solving, std::span<const Outcome> outcomes, Vec3 muzzle) {
  constexpr double nearby = 2;
  return !may_be_screened(solving) && std::ranges::all_of(outcomes, [&](const Outcome& outcome) {
    return outcome.event != Event::running &&
           (solving.cannon.setup.body.contains(cell_at(outcome.position)) ||
            distance_from({muzzle}, outcome.position) <= nearby);
  });
}

/// Of all settings; or, where they may not all have been run, of the best and of those with every
/// dial at one of its ends.
KnownShots known_shots(SolveContext& solving, const Search& search, const SolveOptions& options,
                       const Candidate& best) {
  const std::vector<Dial>& dials = solving.cannon.dials;
  std::vector<KnownShot> shots;
  if (solving.cannon.wiring || (!may_be_screened(solving) && !search.outcomes().empty())) {
    // Shots that end nearer than a blast reaches, and than the best safe one, would harm the
    // cannon.
    constexpr double blast_reach = 8;
    const Target muzzle{solving.muzzle(best.setting), true};
    const double shortest = std::min(blast_reach, distance_from(muzzle, best.outcome.position));
    for (std::size_t i = 0; i < search.outcomes().size(); ++i) {
      if (const Outcome& outcome = search.outcomes()[i];
          distance_from(muzzle, outcome.position) >= shortest &&
          is_admitted(solving, options, search.setting_at(i), outcome)) {
        shots.push_back({i, outcome.position});
      }
    }
    return {std::move(shots), [&search](std::size_t index) { return search.setting_at(index); }};
  }
  constexpr std::size_t most_dials = 5;
  const Cannon alone = off_the_map(solving.cannon, options.target);
  SolveContext trial(alone, solving.run_limits, solving.control);
  std::vector<Setting> settings{best.setting};
  shots.push_back({0, best.outcome.position});
  for (std::size_t ends = 0; dials.size() <= most_dials && (ends >> dials.size()) == 0; ++ends) {
    Setting setting;
    for (const Dial& dial : dials) {
      setting.push_back(dial.value(((ends >> setting.size()) & 1U) == 0 ? 0 : dial.size() - 1));
    }
    // Toward a point far along the shot, a pearl is measured as far out as it gets.
    const Vec3 muzzle = trial.muzzle(setting);
    const Vec3 line =
        line_of_fire(muzzle, trial.simulate(trial.context(), setting, {}).position, options.target);
    const double range = distance_from({muzzle, true}, options.target.point);
    const AimPoint aim = trial.aim_at({muzzle + (line * range), true});
    if (const Outcome outcome = trial.simulate(trial.context(), setting, aim);
        is_admitted(trial, options, setting, outcome)) {
      shots.push_back({settings.size(), outcome.position});
      settings.push_back(std::move(setting));
    }
  }
  return {std::move(shots), [all = std::move(settings)](std::size_t index) { return all[index]; }};
}

/// No turn would help.
bool is_past_every_shot(const KnownShots& known, Vec3 muzzle, const SolveOptions& options) {
  const double range = distance_from({muzzle, true}, options.target.point);
  return std::ranges::all_of(known.shots, [&](const KnownShot& shot) {
    return distance_from({muzzle, true}, shot.end) + options.tolerance < range;
  });
}

Diagnostic why_none_ends(SolveContext& solving, const SolveOptions& options) {
  Diagnostic reason = diagnostic("never_ends",
                                 "No setting's payload ends above the bottom of the world within "
                                 "{ticks} ticks.",
                                 {{"ticks", std::to_string(options.ticks)}});
  constexpr int longer = 2000;
  const Cannon alone(solving.cannon.scene, solving.cannon.setup.world, solving.cannon.setup.rules);
  SolveContext patient(alone, {std::min(options.ticks + longer, limits::ticks), options.intact},
                       solving.control);
  const AimPoint aim = patient.aim_at(options.target);
  const Outcome outcome = patient.simulate(patient.context(), alone.default_setting(), aim);
  if (miss_of(aim, outcome) == never || outcome.tick <= options.ticks) {
    reason.message += " Check the fuses, the ground and the server's limits.";
  } else {
    reason.message += " Its default setting needs " + counted(outcome.tick, "ticks") + '.';
    reason.args.insert(reason.args.end(),
                       {{"remedy", "ticks"}, {"needs", std::to_string(outcome.tick)}});
  }
  return reason;
}

Diagnostic cause_of_miss(SolveContext& solving, Search& search, const SolveOptions& options,
                         const Candidate& best, const KnownShots& known) {
  const Target& target = options.target;
  Args args{{"miss", rounded_text(best.miss, 2)}};
  if (!options.allow_damage && !is_empty(solving.cannon.setup.body) &&
      search.best(1, true).front().miss <= options.tolerance) {
    return diagnostic("self_damage",
                      "Only settings that may break the cannon reach the target; the nearest safe "
                      "one is {miss} blocks off.",
                      args);
  }
  const Vec3 muzzle = solving.muzzle(best.setting);
  const Vec3 line = line_of_fire(muzzle, best.outcome.position, target);
  const Vec3 offset = offset_from(target, best.outcome.position);
  const auto [beyond, right, above] = gunner_offset(line, offset);
  // A target on the cannon itself is too near, and no turn would help.
  constexpr double cannon_length = 8;
  const bool behind = dot(target.point - muzzle, line) < -cannon_length;
  const bool sideways = std::abs(right) > std::max(std::abs(beyond), std::abs(above));
  if (const auto wall =
          beyond < 0 && !sideways ? wall_in_the_way(solving, best, line) : std::nullopt) {
    args.insert(args.end(), {{"block", wall->second}, {"cell", cell_text(wall->first)}});
    return diagnostic("blocked",
                      "The nearest shot is stopped by {block} at {cell}, {miss} blocks from the "
                      "target.",
                      args);
  }
  if (none_leaves(solving, search.outcomes(), muzzle)) {
    return diagnostic("never_leaves",
                      "No setting gets the shot out of the cannon. Check that the muzzle is free, "
                      "and that the cannon suits this version and server.",
                      args);
  }
  if (!behind && lies_between(solving, options, best, offset)) {
    return diagnostic("between_settings",
                      "The target lies between two settings; the nearest is {miss} blocks off.",
                      args);
  }
  const bool aside = behind || sideways;
  if (aside && !is_past_every_shot(known, muzzle, options)) {
    return diagnostic("off_line",
                      "The target is off the line of fire; the nearest shot is {miss} blocks off.",
                      args);
  }
  if (!aside && std::abs(above) > std::abs(beyond)) {
    return above < 0 ? diagnostic("too_high",
                                  "The target is too high at that range; the nearest shot is "
                                  "{miss} blocks off.",
                                  args)
                     : diagnostic("too_low",
                                  "The target is too low at that range; the nearest shot is {miss} "
                                  "blocks off.",
                                  args);
  }
  return aside || beyond < 0
             ? diagnostic("too_far",
                          "The target is too far; the nearest shot is {miss} blocks off.", args)
             : diagnostic("too_near",
                          "The target is too near; the nearest shot is {miss} blocks off.", args);
}

/// When no move by whole blocks helps.
Remedy remedy_by_tolerance(const Candidate& best) {
  const std::string tolerance = rounded_text(std::ceil(best.miss * 100) / 100, 2);
  return {"No move was found that helps; a tolerance of " + tolerance + " would accept that shot.",
          {{"remedy", "tolerance"}, {"tolerance", tolerance}}};
}

void add(Diagnostic& reason, const Remedy& remedy) {
  reason.message += ' ' + remedy.text;
  reason.args.insert(reason.args.end(), remedy.args.begin(), remedy.args.end());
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
    return why_none_ends(solving, options);
  }
  const KnownShots known = known_shots(solving, search, options, *best);
  Diagnostic reason = cause_of_miss(solving, search, options, *best, known);
  // While columns are missing, the solve will be run again.
  if (reason.code == "never_leaves" || !solving.missing().empty()) {
    return reason;
  }
  const std::optional<Remedy> move = remedy_by_moving(solving, options, known);
  add(reason, move.value_or(remedy_by_tolerance(*best)));
  // Twice the charges throw about twice as far.
  const double range = distance_from({solving.muzzle(best->setting), true}, best->outcome.position);
  if (reason.code == "too_far" && best->miss <= range) {
    if (const std::optional<Remedy> charges = remedy_by_charges(solving, options, *best)) {
      add(reason, *charges);
    }
  }
  return reason;
}

}  // namespace tntaim
