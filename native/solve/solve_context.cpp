#include "solve/solve_context.hpp"

#include <algorithm>
#include <set>

#include "solve/choice/best_so_far.hpp"
#include "solve/payload_watch.hpp"

namespace tntaim {
namespace {

/// Whether the lone payload's own burst could, directly or through TNT blocks.
bool may_reach_body(RunContext& context, std::span<const Spawn> spawns, const Outcome& outcome) {
  if (outcome.event != Event::explode) {
    return false;
  }
  const CellRange reach =
      blast_reach(blast_of(context.rules, outcome.position, payload_power(spawns)));
  // Sand may have landed as anything.
  const bool sand = std::ranges::find(spawns, EntityKind::sand, &Spawn::kind) != spawns.end();
  context.level.restore(nullptr);
  return sand || reach.overlaps(context.setup.body) ||
         has(context.level.survey(reach), feature::tnt);
}

/// While such a pearl flies, there is nothing to warn of.
bool is_lone_pearl_in_void(const RunContext& context, const Launch& launch) {
  const auto is_lone_pearl = [](const Spawn& spawn) {
    return spawn.kind == EntityKind::pearl && spawn.count == 1;
  };
  return context.level.is_void() && !context.rules.ticking_chunks && !launch.machine &&
         std::ranges::count(launch.spawns, false, &Spawn::pinned) == 1 &&
         std::ranges::any_of(launch.spawns, is_lone_pearl);
}

}  // namespace

bool is_random(const Cannon::Data& cannon) {
  const Scene& scene = cannon.scene;
  const auto gets_kick = [](const Group& group, const std::vector<Vec3>& velocities) {
    return group.entity == EntityKind::tnt && !group.pinned && velocities.empty();
  };
  bool kicked = cannon.wiring || std::ranges::any_of(scene.groups, [&](const Group& group) {
                  return gets_kick(group, group.velocities);
                });
  for (std::size_t mode = 0; mode < scene.modes.size(); ++mode) {
    for (std::size_t i = 0; i < scene.modes[mode].changes.size(); ++i) {
      const auto& velocities = scene.modes[mode].changes[i].velocities;
      kicked = kicked ||
               (velocities && gets_kick(scene.groups[cannon.changed_groups[mode][i]], *velocities));
    }
  }
  // TNT that a blast lights draws its fuse.
  return (kicked && cannon.setup.rules.sideways_kick) ||
         has(cannon.setup.world.data().features, feature::tnt) ||
         std::ranges::any_of(cannon.plans, [](const GroupPlan& plan) {
           return plan.landing.dry && has(plan.landing.dry->features, feature::tnt);
         });
}

SolveContext::SolveContext(const Cannon& source, const RunLimits& options, const Control& stop)
    : cannon(source.data()),
      run_limits(options),
      control(stop),
      scripts(cannon, options.ticks, stop) {
  require_ticks(options.ticks);
  if (!cannon.wiring && std::ranges::none_of(cannon.scene.groups, &Group::payload)) {
    refuse("no_payload",
           R"(No group is the payload, so there is nothing to aim. Mark one with "payload": true.)",
           {{"where", "groups"}});
  }
  idle_.push_back(&take_context());
}

std::size_t SolveContext::threads() const {
  return control.pool == nullptr || run_limits.exhaustive
             ? 1
             : static_cast<std::size_t>(control.pool->threads());
}

RunContext& SolveContext::take_context() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) {
    return *contexts_.emplace_back(
        std::make_unique<RunContext>(cannon.setup, !run_limits.exhaustive));
  }
  RunContext& context = *idle_.back();
  idle_.pop_back();
  return context;
}

void SolveContext::for_each(std::size_t count, const Task& task) {
  // Enough to balance uneven work and to show progress; few enough to cost nothing.
  const std::size_t ranges = std::min(count, 32 * threads());
  const float progress_before = control.progress != nullptr ? control.progress->load() : 0;
  std::size_t done = 0;
  const auto run_range = [&](std::size_t range) {
    control.check();
    RunContext& context = take_context();
    task(context, count * range / ranges, count * (range + 1) / ranges);
    if (best_so_far != nullptr) {
      best_so_far->publish_if_due();
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(&context);
    const float share = static_cast<float>(++done) / static_cast<float>(ranges);
    if (control.progress != nullptr && progress_goal_ > progress_before) {
      control.progress->store(progress_before + ((progress_goal_ - progress_before) * share));
    }
  };
  if (threads() > 1) {
    control.pool->for_each(ranges, run_range);
    return;
  }
  for (std::size_t range = 0; range < ranges; ++range) {
    run_range(range);
  }
}

Reads SolveContext::reads() const {
  Reads all;
  for (const auto& context : contexts_) {
    all.add(context->level.reads());
  }
  return all;
}

std::vector<Chunk> SolveContext::missing() const {
  std::set<Chunk> all;
  for (const auto& context : contexts_) {
    all.insert(context->level.reads().missing.begin(), context->level.reads().missing.end());
  }
  return {all.begin(), std::next(all.begin(), static_cast<std::ptrdiff_t>(
                                                  std::min(all.size(), Reads::most_missing)))};
}

Vec3 SolveContext::muzzle(const Setting& setting) const {
  std::vector<Spawn> spawns;
  cannon.resolve(setting, spawns);
  return cannon.muzzle(spawns);
}

std::int64_t SolveContext::tnt_used(RunContext& on, const Setting& setting,
                                    std::span<const Spawn> spawns) const {
  const std::optional<Fired> fired = scripts.fired(on, setting);
  return fired ? std::ssize(fired->tnt)
               : cannon.tnt_used(setting, spawns, run_limits.ticks, control);
}

Outcome SolveContext::simulate(RunContext& on, const Setting& setting, const Aim& aim,
                               const std::optional<Draws>& draws) const {
  const Launch launch = cannon.launch(setting);
  PayloadWatch watch(aim);
  Simulation(on, {run_limits.ticks, run_limits.intact, draws, StopWhen::payload_ends}, watch,
             control)
      .run(launch);
  return median_of(std::move(watch.ends), aim, muzzle(setting));
}

std::vector<Diagnostic> SolveContext::warnings_of(const Setting& setting, const End& end) {
  const Launch launch = cannon.launch(setting);
  if (!run_limits.exhaustive && end.event == Event::running &&
      is_lone_pearl_in_void(context(), launch)) {
    return cannon.warnings_for(setting);
  }
  Warnings run_warnings;
  Observer nobody;
  context().warnings = &run_warnings;
  // What happens after the payload's end cannot make its answer wrong.
  const int ticks = end.event == Event::running ? end.tick : run_limits.ticks;
  Simulation(context(), {ticks, run_limits.intact, std::nullopt, StopWhen::payload_ends}, nobody,
             control)
      .run(launch);
  context().warnings = nullptr;
  std::vector<Diagnostic> warnings = cannon.warnings_for(setting);
  warnings.insert(warnings.end(), run_warnings.list().begin(), run_warnings.list().end());
  return warnings;
}

void SolveContext::warn_if_below_world(const Target& target, const End& end,
                                       std::vector<Diagnostic>& warnings) const {
  if (target.any_height && end.position.y < cannon.setup.height.min) {
    warnings.push_back(diagnostic("below_world",
                                  "The shot ends at height {y}, under the bottom of the world, "
                                  "where it is no hit. Choose another setting.",
                                  {{"y", rounded_text(end.position.y, 2)}}));
  }
}

bool SolveContext::may_damage_itself(RunContext& on, const Setting& setting,
                                     const Outcome& outcome) const {
  if (is_empty(cannon.setup.body)) {
    return false;
  }
  std::vector<Spawn> spawns;
  cannon.resolve(setting, spawns);
  if (outcome.charges_spare_body && !may_reach_body(on, spawns, outcome)) {
    return false;
  }
  const Launch launch = cannon.launch(setting);
  Observer nobody;
  for (const float draw : {0.0F, highest_draw}) {
    Simulation simulation(
        on, {run_limits.ticks, run_limits.intact, std::nullopt, StopWhen::self_damage, draw},
        nobody, control);
    simulation.run(launch);
    if (simulation.self_damage() || !simulation.depends_on_draws()) {
      return simulation.self_damage();
    }
  }
  return false;
}

}  // namespace tntaim
