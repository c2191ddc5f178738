#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "observe/flights.hpp"
#include "tntaim/observed.hpp"

namespace tntaim {
namespace {

bool is_held(const Group& group) {
  return group.count.value > 0 && (group.pinned || group.release);
}

/// With a cell to spare, so that no part of an entity can still touch the body.
bool is_clear_of(const std::optional<CellRange>& body, Vec3 feet) {
  return !body || !body->overlaps({cell_at(feet - Vec3{1, 1, 1}), cell_at(feet + Vec3{1, 1, 1})});
}

std::vector<PlannedSpawn> payloads_in_flight(const Cannon& cannon, std::span<const Group> groups,
                                             const Prediction& shot) {
  std::vector<PlannedSpawn> spawns;
  for (const Track& track : shot.entities) {
    const Group& group = *std::ranges::find(groups, track.group, &Group::name);
    int launch = group.release.value_or(0);
    for (const Explosion& blast : shot.explosions) {
      const bool charge =
          blast.group >= 0 && !groups[static_cast<std::size_t>(blast.group)].payload;
      launch = charge && blast.tick < track.end.tick ? std::max(launch, blast.tick) : launch;
    }
    const auto free = std::ranges::find_if(track.path, [&](const PathPoint& state) {
      return state.tick >= launch && state.tick < track.end.tick &&
             is_clear_of(cannon.scene().body, state.position);
    });
    if (free != track.path.end()) {
      spawns.push_back({track.group, track.entity, free->tick, free->position, free->velocity,
                        free->fuse, group.power, std::nullopt, group.block});
    }
  }
  if (spawns.empty() && std::ranges::any_of(shot.entities, [&](const Track& track) {
        return is_clear_of(cannon.scene().body, track.end.position);
      })) {
    refuse("payload_ends_at_once",
           "Only this cannon's payload can be spawned, and it ends too soon after its last push to "
           "be spawned in flight. Turn the dials, or fire the real cannon.");
  }
  if (spawns.empty()) {
    refuse("payload_stays_in_cannon",
           "Only this cannon's payload can be spawned, and with this setting nothing leaves the "
           "cannon. Turn the dials.");
  }
  std::ranges::stable_sort(spawns, {}, &PlannedSpawn::tick);
  const int first = spawns.front().tick;
  for (PlannedSpawn& spawn : spawns) {
    spawn.tick -= first;
  }
  return spawns;
}

}  // namespace

std::vector<PlannedSpawn> planned_shot(const Cannon& cannon, const Setting& setting,
                                       std::uint64_t seed) {
  require_no_machine(cannon);
  const std::vector<Group> groups = cannon.groups(setting);
  PredictOptions options;
  options.paths = Paths::all;
  options.intact = true;
  options.seed = seed;
  options.ticks = 1;
  for (const Group& group : groups) {
    if (is_held(group)) {
      refuse("cannot_fire",
             "The group {group} is held in place by its build, which a spawn cannot do. Fire the "
             "real cannon instead.",
             {{"group", group.name}});
    }
    options.ticks = std::max(options.ticks, group.tick.value);
  }
  std::vector<PlannedSpawn> spawns;
  for (const Track& track : predict(cannon, setting, options).entities) {
    const auto group = std::ranges::find(groups, track.group, &Group::name);
    if (!track.chained) {
      const PathPoint& start = track.path.front();
      spawns.push_back({track.group, track.entity, start.tick, start.position, start.velocity,
                        group->fuse, group->power, std::nullopt, group->block});
    }
  }
  std::ranges::stable_sort(spawns, {}, &PlannedSpawn::tick);
  return spawns;
}

Firing plan_firing(const Cannon& cannon, const World& terrain, const Setting& setting,
                   std::uint64_t seed, const Control& control) {
  PredictOptions options;
  options.seed = seed;
  require_no_machine(cannon);
  const std::vector<Group> groups = cannon.groups(setting);
  const Prediction shot = predict(cannon, setting, options, control);
  const bool held = std::ranges::any_of(groups, is_held);
  Firing firing{.payload_only = held, .missing = shot.missing, .held = held};
  if (!held && !cannon.scene().blocks.empty()) {
    Scene unbuilt = cannon.scene();
    unbuilt.blocks.clear();
    const Prediction bare = predict(Cannon(std::move(unbuilt), terrain), setting, options, control);
    observed::add_missing(firing.missing, bare.missing);
    firing.payload_only =
        !std::ranges::equal(shot.entities, bare.entities, {}, &Track::end, &Track::end);
  }
  if (firing.missing.empty()) {
    firing.spawns = firing.payload_only ? payloads_in_flight(cannon, groups, shot)
                                        : planned_shot(cannon, setting, seed);
  }
  return firing;
}

}  // namespace tntaim
