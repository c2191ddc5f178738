#include "io/calculators/pearl_cannon.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>

#include "tntaim/limits.hpp"

namespace tntaim::imports {
namespace {

constexpr double blast_reach = 8;
/// A blast pushes toward this point above the pearl's feet, but weakens by the distance to them.
constexpr Vec3 pearl_eyes{0, 0.25F * 0.85F, 0};

double length(Vec3 vector) { return std::sqrt(dot(vector, vector)); }

/// Whether some of the switches add up to `count`, taken largest first as the other tools do.
bool switches_reach(std::vector<int> switches, int count) {
  std::ranges::sort(switches, std::greater());
  for (const int weight : switches) {
    count -= weight <= count ? weight : 0;
  }
  return count == 0;
}

Group bank_group(std::string name, const Bank& bank, std::vector<std::string>& unlimited) {
  DialRange dial{.max = bank.max == 0 ? limits::pinned_count : bank.max, .switches = bank.switches};
  if (!bank.switches.empty()) {
    const auto all = std::accumulate(bank.switches.begin(), bank.switches.end(), std::int64_t{0});
    dial.max = static_cast<int>(std::min<std::int64_t>(dial.max, all));
  } else if (bank.max == 0) {
    unlimited.push_back(name);
  }
  if (bank.last > 0 && bank.last <= dial.max &&
      (bank.switches.empty() || switches_reach(bank.switches, bank.last))) {
    dial.initial = bank.last;
  }
  return {.name = std::move(name), .count = {.dial = std::move(dial)}, .fuse = 1, .pinned = true};
}

}  // namespace

void set_pearl_cannon(const PearlCannon& cannon, Imported& imported) {
  Scene& scene = imported.scene;
  const PearlShot& first = cannon.shots.front();
  std::vector<std::string> unlimited;
  scene.groups = {bank_group("red", cannon.red, unlimited),
                  bank_group("blue", cannon.blue, unlimited)};
  if (cannon.vertical_position) {
    scene.groups.push_back(bank_group("vertical", cannon.vertical, unlimited));
    scene.groups.back().positions = {*cannon.vertical_position};
  }
  scene.groups.push_back({.name = "pearl",
                          .entity = EntityKind::pearl,
                          .payload = true,
                          .positions = {first.pearl},
                          .velocities = {first.motion}});
  scene.origin = scene.origin.value_or(cell_at(first.pearl));
  scene.learned.reset();

  scene.modes.clear();
  for (const PearlShot& shot : cannon.shots) {
    Mode mode{shot.name, shot.bits, {{"red", {{shot.red}}}, {"blue", {{shot.blue}}}}};
    if (cannon.measured) {
      mode.changes = {{.group = "red", .push = shot.red}, {.group = "blue", .push = shot.blue}};
    }
    if (shot.pearl != first.pearl || shot.motion != first.motion) {
      mode.changes.push_back({"pearl", {{shot.pearl}}, {{shot.motion}}});
    }
    scene.modes.push_back(std::move(mode));
  }

  if (!unlimited.empty()) {
    imported.warnings.push_back(diagnostic(
        "bank_unlimited",
        "The file sets no limit on TNT ({banks}), so ours of {limit} applies. Lower \"max\" in the "
        "scene to what the cannon can hold.",
        {{"banks", joined(unlimited)}, {"limit", std::to_string(limits::pinned_count)}}));
  }
}

Vec3 push_on_pearl(Vec3 pearl, Vec3 tnt, const Rules& rules) {
  const Vec3 to_feet = pearl - (tnt + Vec3{0, rules.blast_centre_lift, 0});
  const Vec3 to_eyes = to_feet + pearl_eyes;
  return to_eyes * (std::max(1 - (length(to_feet) / blast_reach), 0.0) / length(to_eyes));
}

std::optional<Vec3> tnt_for_push(Vec3 pearl, Vec3 push, const Rules& rules) {
  // The centre lies back along the push from the eyes, at the right distance from the feet.
  const double strength = length(push);
  const double to_feet = (1 - strength) * blast_reach;
  if (!(strength > 0 && to_feet > pearl_eyes.y)) {
    return std::nullopt;
  }
  const Vec3 direction = push * (1 / strength);
  const double along = dot(direction, pearl_eyes);
  const double to_eyes =
      along + std::sqrt((to_feet * to_feet) - dot(pearl_eyes, pearl_eyes) + (along * along));
  return pearl + pearl_eyes - (direction * to_eyes) - Vec3{0, rules.blast_centre_lift, 0};
}

}  // namespace tntaim::imports
