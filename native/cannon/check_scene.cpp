#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

/// The game's blasts give at most 1; a mod's may give more.
constexpr double strongest_push = 100;

void require_range(const std::string& where, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    refuse("out_of_range", "{where} is {value}. Keep it from {min} to {max}.",
           {{"where", where},
            {"value", exact_text(value)},
            {"min", exact_text(least)},
            {"max", exact_text(most)}});
  }
}

void check_points(const std::string& where, std::span<const Vec3> points, double limit) {
  for (const Vec3& point : points) {
    for (int axis = 0; axis < 3; ++axis) {
      if (!(std::abs(point[axis]) <= limit)) {
        require_range(where, point[axis], -limit, limit);
      }
    }
  }
}

void check_cells(const std::string& where, const CellRange& cells) {
  check_points(where, std::array{corner_of(cells.from), corner_of(cells.to)}, limits::coordinate);
  if (is_empty(cells)) {
    refuse("bad_range", "In {where}, \"from\" lies past \"to\". Put the lower corner first.",
           {{"where", where}});
  }
}

void check_amount(const std::string& where, const Amount& amount, int most, bool takes_switches) {
  if (!amount.dial) {
    require_range(where, amount.value, amount.follows.empty() ? 0 : -most, most);
    return;
  }
  const DialRange& dial = *amount.dial;
  constexpr double most_switches = 64;
  require_range(where + ".min", dial.min, 0, most);
  require_range(where + ".max", dial.max, dial.min, most);
  require_range(where + ".step", dial.step, 1, std::max(most, limits::pinned_count));
  if (!amount.follows.empty() || (!dial.switches.empty() && !takes_switches)) {
    refuse("bad_dial",
           "{where} cannot be this kind of dial. A dial follows no group, and only a count has "
           "switches.",
           {{"where", where}});
  }
  require_range("The number of " + where + ".switches", static_cast<double>(dial.switches.size()),
                0, most_switches);
  for (const int weight : dial.switches) {
    require_range(where + ".switches", weight, 1, limits::pinned_count);
  }
}

int most_in(const Group& group) {
  return group.pinned ? limits::pinned_count : limits::moving_entities;
}

void check_fuse(const std::string& where, int fuse) { require_range(where, fuse, 0, 1 << 30); }

void check_group(const std::string& where, const Group& group) {
  if (group.pinned && group.entity != EntityKind::tnt) {
    refuse("bad_pinned",
           "{where} is pinned, but only TNT can be. Hold it with \"release\" instead.",
           {{"where", where}});
  }
  if (group.pinned && group.payload) {
    refuse("bad_pinned_payload",
           "{where} is a pinned payload, which would never move. Unpin it, or hold it with "
           "\"release\".",
           {{"where", where}});
  }
  check_points(where + ".position", group.positions, limits::coordinate);
  check_points(where + ".velocity", group.velocities, limits::speed);
  check_points(where + ".push", std::array{group.push.value_or(Vec3{})}, strongest_push);
  check_amount(where + ".count", group.count, most_in(group), true);
  check_amount(where + ".tick", group.tick, limits::ticks, false);
  check_fuse(where + ".fuse", group.fuse);
  require_range(where + ".power", group.power, 0, limits::blast_power);
  require_range(where + ".release", group.release.value_or(0), 0, limits::ticks);
  if (group.freeze && !group.release) {
    refuse("freeze_without_release",
           R"({where} has "freeze", but would never move again. Add the tick of its "release".)",
           {{"where", where}});
  }
  require_range(where + ".freeze", group.freeze.value_or(0), 0, group.release.value_or(0));
}

void check_mode(const Mode& mode) {
  for (const GroupChange& change : mode.changes) {
    const std::string where = "modes." + mode.name + '.' + change.group;
    if (change.positions) {
      check_points(where + ".position", *change.positions, limits::coordinate);
    }
    if (change.velocities) {
      check_points(where + ".velocity", *change.velocities, limits::speed);
    }
    check_points(where + ".push", std::array{change.push.value_or(Vec3{})}, strongest_push);
    require_range(where + ".count", change.count.value_or(0), 0, limits::pinned_count);
    require_range(where + ".tick", change.tick.value_or(0), 0, limits::ticks);
    check_fuse(where + ".fuse", change.fuse.value_or(0));
    require_range(where + ".power", change.power.value_or(0), 0, limits::blast_power);
    require_range(where + ".release", change.release.value_or(0), 0, limits::ticks);
  }
}

void require_new_name(std::set<std::string>& names, const std::string& name,
                      const std::string& where) {
  if (name.empty() || !names.insert(lower_case(name)).second) {
    refuse("repeated_name",
           "The name \"{name}\" of {where} is empty or already taken. Give each its own.",
           {{"name", name}, {"where", where}});
  }
}

void check_fill(const std::string& where, const BlockFill& fill) {
  check_cells(where, fill.cells);
  if (fill.output != 0) {
    require_range(where + ".output", fill.output, 0, 15);
  }
  for (const ItemStack& stack : fill.items) {
    require_range(where + ".items", stack.count, 0, 27 * 64);
  }
}

void check_machine_dial(const MachineDial& dial) {
  const std::string where = "dials." + dial.name;
  const bool levers = dial.kind == MachineDialKind::levers;
  require_range("The number of cells of " + where, static_cast<double>(dial.cells.size()), 1,
                levers ? 64 : limits::moving_entities);
  if (dial.weights.size() != (levers ? dial.cells.size() : 0)) {
    refuse("bad_weights",
           "{where} has {count} weights. Give one for each lever; other dials take none.",
           {{"where", where}, {"count", std::to_string(dial.weights.size())}});
  }
  for (const int weight : dial.weights) {
    require_range(where + ".weights", weight, 1, limits::moving_entities);
  }
  for (const Cell cell : dial.cells) {
    check_cells(where, {cell, cell});
  }
}

void check_machine(const Scene& scene) {
  for (std::size_t i = 0; scene.inputs && i < scene.inputs->size(); ++i) {
    const auto [tick, cell] = (*scene.inputs)[i];
    const std::string where = "inputs[" + std::to_string(i) + ']';
    require_range(where + ".tick", tick, 0, limits::ticks);
    check_cells(where + ".press", {cell, cell});
  }
  for (const Cell cell : scene.payload) {
    check_cells("payload", {cell, cell});
  }
  require_range("The number of dials", static_cast<double>(scene.dials.size()), 0,
                limits::machine_dials);
  std::set<std::string> names;
  if (!scene.modes.empty()) {
    names.insert("mode");
  }
  for (const Group& group : scene.dials.empty() ? std::span<const Group>() : scene.groups) {
    names.insert({lower_case(group.name) + ".count", lower_case(group.name) + ".tick"});
  }
  for (const MachineDial& dial : scene.dials) {
    require_new_name(names, dial.name, "dials");
    check_machine_dial(dial);
  }
}

}  // namespace

void require_ticks(int ticks) {
  if (ticks < 0 || ticks > limits::ticks) {
    refuse("too_many_ticks", "{ticks} ticks cannot be run. Ask for 0 to {limit}.",
           {{"ticks", std::to_string(ticks)}, {"limit", std::to_string(limits::ticks)}});
  }
}

void check_scene(const Scene& scene) {
  require_range("ground", scene.ground.value_or(0), -limits::coordinate, limits::coordinate);
  if (scene.height) {
    require_range("height[0]", scene.height->min, -limits::coordinate, limits::coordinate);
    require_range("height[1]", scene.height->max, scene.height->min + 1, limits::coordinate);
  }
  if (scene.body) {
    check_cells("body", *scene.body);
  }
  if (scene.origin) {
    check_cells("origin", {*scene.origin, *scene.origin});
  }
  for (std::size_t i = 0; i < scene.blocks.size(); ++i) {
    check_fill("blocks[" + std::to_string(i) + ']', scene.blocks[i]);
  }
  check_machine(scene);
  require_range("The number of groups", static_cast<double>(scene.groups.size()), 0,
                2 * limits::moving_entities);
  require_range("The number of modes", static_cast<double>(scene.modes.size()), 0, 4096);
  std::set<std::string> names;
  for (std::size_t i = 0; i < scene.groups.size(); ++i) {
    const std::string where = "groups[" + std::to_string(i) + ']';
    require_new_name(names, scene.groups[i].name, where);
    check_group(where, scene.groups[i]);
  }
  names.clear();
  for (const Mode& mode : scene.modes) {
    require_new_name(names, mode.name, "modes");
    check_mode(mode);
  }
}

}  // namespace tntaim
