#include "cannon/edits.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/compass.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cannon/machine_edits.hpp"
#include "cannon/spelling.hpp"
#include "tntaim/limits.hpp"
#include "world/cells.hpp"

namespace tntaim {
namespace {

constexpr std::string_view count_suffix = ".count";
constexpr std::string_view tick_suffix = ".tick";

Group& group_named(Scene& scene, std::string_view name) {
  std::vector<std::string> names(scene.groups.size());
  std::ranges::transform(scene.groups, names.begin(), &Group::name);
  if (const std::optional<std::size_t> index = find_spelled(names, name)) {
    return scene.groups[*index];
  }
  refuse("no_such_group", "There is no group \"{group}\". Did you mean \"{nearest}\"?",
         {{"group", excerpt(name)}, {"nearest", nearest_word(name, names)}});
}

struct DialPlace {
  std::string name;
  Amount* amount;
  bool is_tick;
};

DialPlace dial_named(Scene& scene, std::string_view dial) {
  const std::string typed = lower_case(dial);
  const bool is_tick = typed.ends_with(tick_suffix);
  if (!is_tick && !typed.ends_with(count_suffix)) {
    refuse("not_a_number_dial", "\"{dial}\" has no range. Name GROUP.count or GROUP.tick.",
           {{"dial", excerpt(dial)}});
  }
  const std::string_view suffix = is_tick ? tick_suffix : count_suffix;
  Group& group = group_named(scene, dial.substr(0, dial.size() - suffix.size()));
  DialPlace place{group.name + std::string(suffix), is_tick ? &group.tick : &group.count, is_tick};
  if (!place.amount->follows.empty()) {
    refuse("dial_follows", "{dial} follows the group {group}. Change that group's dial instead.",
           {{"dial", place.name}, {"group", place.amount->follows}});
  }
  if (is_tick && !place.amount->dial && scene.learned && scene.learned->machinery) {
    refuse("dial_locked",
           "{dial} is locked, because machinery moves this cannon's TNT. Learn it again with "
           "another delay to confirm it.",
           {{"dial", place.name}});
  }
  return place;
}

/// A fixed value of a learned cannon is the one that was observed.
DialRange& make_dial(Scene& scene, const DialPlace& place) {
  Amount& amount = *place.amount;
  if (!amount.dial) {
    if (scene.learned) {
      scene.learned->observed.push_back({place.name, amount.value, amount.value});
    }
    amount = {0, DialRange{amount.value, amount.value, 1, amount.value}};
  }
  return *amount.dial;
}

/// Keeps the default if the changed dial still offers it.
Scene with_default_kept(Scene scene, const DialPlace& place) {
  const std::optional<int> initial = std::exchange(place.amount->dial->initial, std::nullopt);
  const Cannon cannon(scene);
  const auto dial = std::ranges::find(cannon.dials(), place.name, &Dial::name);
  if (initial && dial != cannon.dials().end() && dial->offers(*initial)) {
    place.amount->dial->initial = initial;
  }
  return scene;
}

}  // namespace

Scene moved(const Scene& scene, const Placement& placement) {
  Scene placed = place(scene, placement);
  if (placed.learned) {
    placed.learned->world.clear();
  }
  return placed;
}

Placement placement_before(const Scene& scene, Vec3 feet, Vec3 target) {
  constexpr int gap = 2;
  const Scene eastward = place(scene, {{}, Facing::east});
  const int behind_origin = eastward.body ? -eastward.body->from.x : 0;
  const Facing facing = facing_along(target - feet);
  // A scan's origin is where the payload appears, and its lowest layer is the ground.
  const int lift = scene.inputs && eastward.body ? -1 - eastward.body->from.y : 0;
  return {cell_at(feet + (direction_of(facing) * (gap + behind_origin))) + Cell{0, lift, 0},
          facing};
}

void require_plain_name(const std::string& name) {
  constexpr std::size_t longest = 32;
  const auto is_plain = [](char letter) {
    constexpr std::string_view reserved = " .=\"";
    return reserved.find(letter) == std::string_view::npos;
  };
  if (name.empty() || display_width(name) > longest || printable(name) != name ||
      !std::ranges::all_of(name, is_plain)) {
    refuse("bad_new_group_name",
           "\"{name}\" cannot name a group. Use one short word, without dots.",
           {{"name", excerpt(name)}});
  }
}

Scene with_group_renamed(Scene scene, std::string_view group, const std::string& name) {
  if (scene.inputs && !find_named(scene.groups, group)) {
    return with_dial_renamed(std::move(scene), group, name);
  }
  require_plain_name(name);
  const std::string old = group_named(scene, group).name;
  const auto rename = [&](std::string& text, std::string_view suffix = {}) {
    if (lower_case(text) == lower_case(old) + std::string(suffix)) {
      text = name + std::string(suffix);
    }
  };
  for (Group& each : scene.groups) {
    rename(each.name);
    rename(each.count.follows);
    rename(each.tick.follows);
  }
  for (Mode& mode : scene.modes) {
    for (GroupChange& change : mode.changes) {
      rename(change.group);
    }
  }
  if (scene.learned) {
    for (ObservedDial& seen : scene.learned->observed) {
      rename(seen.dial, count_suffix);
      rename(seen.dial, tick_suffix);
    }
  }
  return scene;
}

Scene with_range(Scene scene, std::string_view dial, int min, int max, int step) {
  if (find_named(scene.dials, dial)) {
    refuse("range_of_blocks",
           "The range of {dial} follows from its blocks. Change those with add or remove.",
           {{"dial", excerpt(dial)}});
  }
  const DialPlace place = dial_named(scene, dial);
  DialRange& range = make_dial(scene, place);
  range.min = min;
  range.max = max;
  range.step = step;
  return with_default_kept(std::move(scene), place);
}

Scene with_switches(Scene scene, std::string_view dial, std::vector<int> switches) {
  if (find_named(scene.dials, dial)) {
    return with_weights(std::move(scene), dial, std::move(switches));
  }
  const DialPlace place = dial_named(scene, dial);
  if (place.is_tick) {
    refuse("switches_on_tick", "{dial} is a delay. Only counts have switches.",
           {{"dial", place.name}});
  }
  DialRange& range = make_dial(scene, place);
  if (!switches.empty()) {
    std::int64_t sum = 0;
    for (const int one : switches) {
      sum += one;
    }
    range.min = std::min(range.min, std::ranges::min(switches));
    range.max = static_cast<int>(std::clamp<std::int64_t>(sum, 0, limits::pinned_count));
    range.step = 1;
  }
  range.switches = std::move(switches);
  return with_default_kept(std::move(scene), place);
}

}  // namespace tntaim
