#include "sim/batch.hpp"

#include <numeric>
#include <unordered_map>

namespace tntaim {

Motion Spawn::motion(int member, const Rules& rules, const std::optional<Draws>& draws) const {
  const auto index = static_cast<std::size_t>(member);
  Vec3 velocity;
  if (gets_kick()) {
    velocity =
        draws ? kicked_hop(draws->of(draw ? machine_group : group, draw.value_or(member)), rules)
              : priming_hop;
  } else if (!velocities.empty() && !pinned) {
    velocity = velocities[index % velocities.size()];
  }
  return motion_at(kind, positions[index % positions.size()], velocity);
}

Batch::Batch(const Spawn& source, const Rules& rules, const std::optional<Draws>& draws, bool share)
    : spawn(source), end(source.count), live(source.count) {
  const auto count = static_cast<std::size_t>(spawn.count);
  const auto state = [&](std::size_t member) {
    return EntityState{.motion = spawn.motion(static_cast<int>(member), rules, draws),
                       .fuse = spawn.fuse,
                       .members = 1};
  };
  const bool kicked_apart = draws && spawn.gets_kick();
  if (!spawn.pinned && (!share || kicked_apart || count == 1)) {
    states.reserve(count);
    for (std::size_t member = 0; member < count; ++member) {
      states.push_back(state(member));
    }
    return;
  }
  const auto period = std::min<std::uint64_t>(
      count, std::lcm<std::uint64_t, std::uint64_t>(
                 spawn.positions.size(), std::max<std::size_t>(1, spawn.velocities.size())));
  std::unordered_map<std::uint64_t, std::uint32_t> by_state;
  for (std::size_t member = 0; member < period; ++member) {
    const EntityState next = state(member);
    std::uint32_t& slot = by_state.try_emplace(hash_of(next.motion), states.size()).first->second;
    if (slot == states.size() || !same_bits(states[slot].motion, next.motion)) {
      slot = static_cast<std::uint32_t>(states.size());
      states.push_back(next);
    }
    slots_.push_back(slot);
  }
  if (states.size() == count && !spawn.pinned) {
    slots_.clear();
  } else {
    count_members();
  }
}

Batch::Batch(const Spawn& source, int member, const Motion& motion)
    : spawn(source),
      first(member),
      end(member + 1),
      live(1),
      states{{.motion = motion, .fuse = source.fuse, .members = 1}} {}

void Batch::count_members() {
  live = end - first;
  const auto period = static_cast<int>(slots_.size());
  for (EntityState& state : states) {
    state.members = 0;
  }
  for (int member = first; member < std::min(end, first + period); ++member) {
    state_of(member).members += ((end - 1 - member) / period) + 1;
  }
}

void Batch::unshare() {
  std::vector<EntityState> own;
  own.reserve(static_cast<std::size_t>(end - first));
  for (int member = first; member < end; ++member) {
    own.push_back(state_of(member));
    own.back().members = 1;
  }
  states = std::move(own);
  slots_.clear();
}

Batch Batch::split_after(int count) {
  Batch rest = *this;
  end = first + count;
  rest.first = end;
  count_members();
  rest.count_members();
  return rest;
}

}  // namespace tntaim
