// From a scene's amounts and modes to dials, and from a setting of those to spawns.
#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "cannon/dial.hpp"
#include "cannon/wiring.hpp"
#include "sim/simulation.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

std::string place_of(std::size_t group, std::string_view key) {
  return "groups[" + std::to_string(group) + "]." + std::string(key);
}

class GroupNames {
 public:
  explicit GroupNames(const std::vector<Group>& groups) {
    for (const Group& group : groups) {
      indices_.emplace(lower_case(group.name), names_.size());
      names_.push_back(group.name);
    }
  }

  [[nodiscard]] std::size_t find(const std::string& name, const std::string& where) const {
    const auto found = indices_.find(lower_case(name));
    if (found == indices_.end()) {
      refuse("unknown_group",
             R"({where} names the group "{name}", which does not exist. Did you mean "{nearest}"?)",
             {{"where", where}, {"name", name}, {"nearest", nearest_word(name, names_)}});
    }
    return found->second;
  }

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> indices_;
};

Dial make_dial(const Group& group, std::size_t index, DialKind kind, const DialRange& range) {
  const std::string key = kind == DialKind::count ? "count" : "tick";
  Dial dial{group.name + '.' + key, kind, index, range, offered_sums(range)};
  if (!range.switches.empty() && dial.sums.empty()) {
    refuse("empty_dial",
           "No sum of the switches of {where} lies between its min and max. Widen them.",
           {{"where", place_of(index, key)}});
  }
  dial.range.initial = range.initial.value_or(dial.value(0));
  if (range.initial && !dial.offers(*range.initial)) {
    refuse("bad_default",
           "The default {value} of {where} is not a value that the dial offers. Check its min, "
           "max, step and switches.",
           {{"value", std::to_string(*range.initial)}, {"where", place_of(index, key)}});
  }
  return dial;
}

/// Gives each group the source at the end of its chain, without walking any link twice.
void link_sources(Cannon::Data& data, const GroupNames& names, Amount Group::* amount,
                  Source GroupPlan::* source, std::string_view key) {
  const std::vector<Group>& groups = data.scene.groups;
  std::vector<bool> linked(groups.size());
  for (std::size_t first = 0; first < groups.size(); ++first) {
    std::vector<std::size_t> chain{first};
    while (!linked[chain.back()] && !(groups[chain.back()].*amount).follows.empty()) {
      chain.push_back(
          names.find((groups[chain.back()].*amount).follows, place_of(chain.back(), key)));
      if (chain.size() > groups.size()) {
        refuse("circular_link",
               "{where} follows a chain of groups that comes back on itself. Give one of them a "
               "number.",
               {{"where", place_of(first, key)}});
      }
    }
    for (std::size_t i = chain.size() - 1; i-- > 0;) {
      Source found = data.plans[chain[i + 1]].*source;
      found.offset =
          std::clamp(found.offset + (groups[chain[i]].*amount).value, -(1 << 28), 1 << 28);
      data.plans[chain[i]].*source = found;
      linked[chain[i]] = true;
    }
  }
}

void check_push(const std::string& where, const Scene& scene, const Group& group,
                bool has_position) {
  if (!group.pinned || has_position) {
    refuse("bad_push",
           R"({where} has a "push", which stands in place of the "position" of pinned TNT. Make )"
           R"(the group "pinned", and give only one of the two.)",
           {{"where", where}});
  }
  if (scene.payload.empty() && std::ranges::none_of(scene.groups, &Group::payload)) {
    refuse("push_without_payload",
           R"({where} has a "push", which acts only on the payload. Give a group "payload": true.)",
           {{"where", where}});
  }
}

void link_modes(Cannon::Data& data, const GroupNames& names) {
  for (const Mode& mode : data.scene.modes) {
    std::vector<std::size_t>& changed = data.changed_groups.emplace_back();
    for (const GroupChange& change : mode.changes) {
      const std::string where = "modes." + mode.name;
      const Group& group = data.scene.groups[changed.emplace_back(names.find(change.group, where))];
      const auto is_fixed = [](const Amount& amount) {
        return !amount.dial && amount.follows.empty();
      };
      if ((change.count && !is_fixed(group.count)) || (change.tick && !is_fixed(group.tick))) {
        refuse("mode_changes_dial",
               "{where} sets a count or tick of \"{name}\" that is a dial or follows a group. Make "
               "it a plain number there.",
               {{"where", where}, {"name", group.name}});
      }
      if (change.push) {
        check_push(where + '.' + change.group, data.scene, group, change.positions.has_value());
      }
    }
  }
  if (!data.scene.modes.empty()) {
    const int last = static_cast<int>(data.scene.modes.size()) - 1;
    data.dials.push_back(
        {.name = "mode", .kind = DialKind::mode, .range = {.max = last, .initial = 0}});
  }
}

void check_spawns(const Cannon::Data& data, std::span<const Spawn> spawns) {
  std::int64_t moving = 0;
  for (const Spawn& spawn : spawns) {
    const auto group = static_cast<std::size_t>(spawn.group);
    if (spawn.positions.empty()) {
      refuse("missing_position",
             "The group \"{name}\" has no position. Give {where}, or set it in every mode.",
             {{"name", data.scene.groups[group].name}, {"where", place_of(group, "position")}});
    }
    const bool bad_tick = spawn.tick < 0 || spawn.tick > limits::ticks;
    if (bad_tick || spawn.count < 0 || spawn.count > limits::pinned_count) {
      refuse("out_of_range", "{where} is {value}. Keep it from {min} to {max}.",
             {{"where", place_of(group, bad_tick ? "tick" : "count")},
              {"value", std::to_string(bad_tick ? spawn.tick : spawn.count)},
              {"min", "0"},
              {"max", std::to_string(bad_tick ? limits::ticks : limits::pinned_count)}});
    }
    if (spawn.power * data.setup.rules.blast_power_scale > limits::blast_power) {
      refuse("too_much_power",
             "With physics.blast_power, {where} comes to more than {limit}. Lower either.",
             {{"where", place_of(group, "power")}, {"limit", exact_text(limits::blast_power)}});
    }
    moving += spawn.pinned ? 0 : spawn.count;
  }
  if (moving > limits::moving_entities) {
    refuse("too_many_entities",
           "The groups hold up to {count} moving entities; the limit is {limit}. Lower a count, or "
           "make the charges \"pinned\".",
           {{"count", std::to_string(moving)},
            {"limit", std::to_string(limits::moving_entities)},
            {"where", "groups"}});
  }
}

/// Every number is linear in one dial, so the dials' ends show the extremes.
void check_extremes(const Cannon::Data& data) {
  std::vector<Spawn> spawns;
  for (const bool highest : {false, true}) {
    Setting setting;
    for (const Dial& dial : data.dials) {
      setting.push_back(dial.value(highest ? dial.size() - 1 : 0));
    }
    for (std::size_t mode = 0; mode < std::max<std::size_t>(1, data.scene.modes.size()); ++mode) {
      if (!data.scene.modes.empty()) {
        setting.back() = static_cast<int>(mode);
      }
      data.resolve(setting, spawns);
      check_spawns(data, spawns);
    }
  }
}

void apply(const GroupChange& change, Spawn& spawn) {
  if (change.positions) {
    spawn.positions = *change.positions;
    spawn.push = nullptr;
  }
  if (change.push) {
    spawn.push = &*change.push;
  }
  if (change.velocities) {
    spawn.velocities = *change.velocities;
  }
  spawn.count = change.count.value_or(spawn.count);
  spawn.tick = change.tick.value_or(spawn.tick);
  spawn.fuse = change.fuse.value_or(spawn.fuse);
  spawn.power = change.power.value_or(spawn.power);
  spawn.release = change.release.value_or(spawn.release);
}

/// Gives TNT with a measured push a place, where it does no harm.
void place_measured_tnt(std::span<Spawn> spawns) {
  static constexpr std::array<Vec3, 1> nowhere{};
  if (std::ranges::all_of(spawns, [](const Spawn& spawn) { return spawn.push == nullptr; })) {
    return;
  }
  const auto payload = std::ranges::find(spawns, true, &Spawn::payload);
  const bool placed = payload != spawns.end() && !payload->positions.empty();
  for (Spawn& spawn : spawns) {
    if (spawn.push != nullptr) {
      spawn.positions = placed ? payload->positions.first(1) : std::span<const Vec3>(nowhere);
      spawn.power = 0;
    }
  }
}

}  // namespace

void plan_dials(Cannon::Data& data) {
  const std::vector<Group>& groups = data.scene.groups;
  std::int64_t sums_kept = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const auto source_of = [&](const Amount& amount, DialKind kind) {
      if (!amount.dial) {
        return Source{i};
      }
      sums_kept += amount.dial->switches.empty() ? 0 : amount.dial->max;
      if (sums_kept > 4 * std::int64_t{limits::pinned_count}) {
        refuse("too_many_switches",
               "The dials with switches reach too high in all. Lower the max of {where}.",
               {{"where", place_of(i, "count")}});
      }
      data.dials.push_back(make_dial(groups[i], i, kind, *amount.dial));
      return Source{i, data.dials.size() - 1};
    };
    if (groups[i].push) {
      check_push("groups[" + std::to_string(i) + ']', data.scene, groups[i],
                 !groups[i].positions.empty());
    }
    const Source count = source_of(groups[i].count, DialKind::count);
    data.plans.push_back({count, source_of(groups[i].tick, DialKind::tick)});
  }
  const GroupNames names(groups);
  link_sources(data, names, &Group::count, &GroupPlan::count, "count");
  link_sources(data, names, &Group::tick, &GroupPlan::tick, "tick");
  plan_machine_dials(data);
  link_modes(data, names);
  check_extremes(data);
}

void Cannon::Data::resolve(const Setting& setting, std::vector<Spawn>& spawns) const {
  spawns.clear();
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Group& group = scene.groups[i];
    const GroupPlan& plan = plans[i];
    spawns.push_back({.group = static_cast<int>(i),
                      .kind = group.entity,
                      .payload = group.payload,
                      .pinned = group.pinned,
                      .tick = plan.tick.dial ? setting[*plan.tick.dial] : group.tick.value,
                      .count = plan.count.dial ? setting[*plan.count.dial] : group.count.value,
                      .fuse = group.fuse,
                      .power = group.power,
                      .freeze = group.freeze.value_or(0),
                      .release = group.release.value_or(0),
                      .positions = group.positions,
                      .velocities = group.velocities,
                      .landing = &plan.landing,
                      .push = group.push ? &*group.push : nullptr});
  }
  if (!scene.modes.empty()) {
    const auto mode = static_cast<std::size_t>(setting.back());
    for (std::size_t i = 0; i < changed_groups[mode].size(); ++i) {
      apply(scene.modes[mode].changes[i], spawns[changed_groups[mode][i]]);
    }
  }
  for (std::size_t i = 0; i < plans.size(); ++i) {
    spawns[i].count = spawns[plans[i].count.group].count + plans[i].count.offset;
    spawns[i].tick = spawns[plans[i].tick.group].tick + plans[i].tick.offset;
  }
  place_measured_tnt(spawns);
}

Launch Cannon::Data::launch(const Setting& setting) const {
  Launch made;
  resolve(setting, made.spawns);
  if (!std::ranges::is_sorted(made.spawns, {}, &Spawn::order)) {
    std::ranges::sort(made.spawns, {}, &Spawn::order);
  }
  if (wiring) {
    made.machine = set_machine(*this, setting);
  }
  return made;
}

Vec3 Cannon::Data::muzzle(std::span<const Spawn> spawns) const {
  const auto payload = std::ranges::find(spawns, true, &Spawn::payload);
  if (payload != spawns.end()) {
    return payload->positions.front();
  }
  return wiring ? wiring->muzzle : Vec3{};
}

std::int64_t Cannon::Data::tnt_used(const Setting& setting, std::span<const Spawn> spawns,
                                    int ticks, const Control& control) const {
  if (!wiring) {
    return tnt_in(spawns);
  }
  RunContext context(setup, true);
  Observer nobody;
  Simulation simulation(context, {.ticks = ticks, .stop_when = StopWhen::all_ends}, nobody,
                        control);
  simulation.run(launch(setting));
  return tnt_in(spawns) + simulation.tnt_made();
}

std::int64_t tnt_in(std::span<const Spawn> spawns) {
  std::int64_t total = 0;
  for (const Spawn& spawn : spawns) {
    total += spawn.kind == EntityKind::tnt ? spawn.count : 0;
  }
  return total;
}

}  // namespace tntaim
