#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "base/text.hpp"
#include "cannon/scan/steps.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::scanning {
namespace {

constexpr std::size_t most_levers_to_a_dial = 64;
/// Banks that push within 45 degrees of each other add up.
constexpr double least_cosine = 0.71;

std::set<Cell> sources_of(const Prediction& shot) {
  std::set<Cell> sources;
  for (const Track& track : shot.entities) {
    sources.insert(*track.source);
  }
  return sources;
}

/// The way that a bank pushes the payload, as a unit vector.
Vec3 push_of(const Lever& lever, const Fired& full, const Payload& payload) {
  Vec3 sum;
  for (const Track& track : full.shot.entities) {
    if (lever.gated.contains(*track.source)) {
      sum = sum + (payload.start - track.end.position);
    }
  }
  return dot(sum, sum) > 0 ? sum * (1 / std::sqrt(dot(sum, sum))) : Vec3{0, 1, 0};
}

}  // namespace

std::vector<Lever> try_levers(const Fired& built, std::span<const Cell> levers,
                              const Control& control) {
  const Scene& scene = built.cannon.scene();
  const std::set<Cell> usual = sources_of(built.shot);
  std::vector<Lever> found;
  for (const Cell cell : levers) {
    const Cannon cannon = with_a_dial_each(scene, MachineDialKind::levers, {&cell, 1});
    const bool is_on = part_at(cannon, cell).on;
    Setting setting = cannon.default_setting();
    cannon.set(setting, cell_text(cell), is_on ? "0" : "1");
    Prediction shot;
    try {
      shot = fire(cannon, setting, watched_ticks(scene), control);
    } catch (const InputError&) {
      continue;  // It sets the machine off, or runs it past a limit, so it is no dial.
    }
    if (!std::ranges::equal(shot.entities, built.shot.entities, {}, &Track::end, &Track::end)) {
      const auto more = static_cast<int>(shot.tnt_used - built.shot.tnt_used);
      Lever& lever = found.emplace_back(Lever{cell, is_on ? -more : more});
      std::ranges::set_symmetric_difference(usual, sources_of(shot),
                                            std::inserter(lever.gated, lever.gated.end()));
    }
  }
  return found;
}

Scene with_banks_open(const Cannon& cannon, std::span<const Lever> levers) {
  Scene scene = cannon.scene();
  for (const Lever& lever : levers) {
    if (lever.weight == 0 || part_at(cannon, lever.cell).on == (lever.weight > 0)) {
      continue;
    }
    const Cannon one = with_a_dial_each(scene, MachineDialKind::levers, {&lever.cell, 1});
    Setting setting = one.default_setting();
    one.set(setting, cell_text(lever.cell), lever.weight > 0 ? "1" : "0");
    for (const std::vector<BlockFill>& fills : one.changes(setting)) {
      scene.blocks.insert(scene.blocks.end(), fills.begin(), fills.end());
    }
  }
  return scene;
}

std::vector<MachineDial> lever_dials(const Fired& full, std::span<const Lever> levers,
                                     const Payload& payload) {
  std::vector<Lever> sorted(levers.begin(), levers.end());
  std::ranges::stable_sort(sorted, {}, [](const Lever& lever) { return std::abs(lever.weight); });
  std::vector<MachineDial> dials;
  std::vector<Vec3> pushes;
  for (const Lever& lever : sorted) {
    const bool is_bank = lever.weight != 0 && std::abs(lever.weight) <= limits::moving_entities &&
                         std::ranges::none_of(lever.gated, [&](Cell cell) {
                           return payload.sources.contains(cell);
                         });
    // A dial adds up the levers that are on, so those that hold TNT back need one of their own.
    const std::string name = !is_bank ? "switch" : (lever.weight > 0 ? "levers" : "withheld");
    const Vec3 push = is_bank ? push_of(lever, full, payload) : Vec3{};
    std::size_t index = 0;
    while (index < dials.size() &&
           (dials[index].name != name || dot(pushes[index], push) < least_cosine ||
            dials[index].cells.size() == most_levers_to_a_dial)) {
      ++index;
    }
    if (index == dials.size()) {
      dials.push_back({name, MachineDialKind::levers});
      pushes.push_back(push);
    }
    dials[index].cells.push_back(lever.cell);
    dials[index].weights.push_back(is_bank ? std::abs(lever.weight) : 1);
  }
  return dials;
}

}  // namespace tntaim::scanning
