#include "solve/payload_watch.hpp"

#include <tuple>

namespace tntaim {

void PayloadWatch::ticked(int tick, const Batches& batches) {
  for (const Batch& batch : batches) {
    for (int member = batch.first; member < batch.end && is_aimed_pearl(batch.spawn); ++member) {
      if (const EntityState& state = batch.state_of(member); state.members > 0) {
        pearls_[{batch.spawn.group, member}].consider(
            *aim_, {Event::running, tick, state.motion.position});
      }
    }
  }
}

void PayloadWatch::ended(const Spawn& spawn, int member, const EntityState& /*state*/,
                         const End& end) {
  if (!is_aimed_pearl(spawn)) {
    ends.push_back(outcome_of(end));
    return;
  }
  Closest& closest = pearls_[{spawn.group, member}];
  if (end.event != Event::running) {
    closest.consider(*aim_, end);
  }
  ends.push_back(closest.outcome.counts ? closest.outcome : outcome_of(end));
}

Outcome median_of(std::vector<Outcome> ends, const Aim& aim, Vec3 muzzle) {
  if (ends.empty()) {
    return {muzzle};
  }
  const auto rank = [&](const Outcome& end) {
    const double measure = aim ? miss_of(*aim, end) : distance_from({muzzle, true}, end.position);
    return std::tuple(measure, end.tick, end.position.x, end.position.y, end.position.z, end.event);
  };
  const auto middle = ends.begin() + ((std::ssize(ends) - 1) / 2);
  std::ranges::nth_element(ends, middle, {}, rank);
  middle->one_of_several = ends.size() > 1;
  return *middle;
}

}  // namespace tntaim
