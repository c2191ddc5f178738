#include "sim/batch.hpp"

#include <numeric>
#include <unordered_map>

namespace tntaim {

Body Spawn::body(int member, const Rules& rules, const std::optional<Draws>& draws) const {
  const auto index = static_cast<std::size_t>(member);
  Vec3 velocity;
  if (gets_kick()) {
    velocity = draws ? kicked_hop(draws->of(group, member), rules) : priming_hop;
  } else if (!velocities.empty() && !pinned) {
    velocity = velocities[index % velocities.size()];
  }
  return body_at(kind, positions[index % positions.size()], velocity);
}

Batch::Batch(const Spawn& source, const Rules& rules, const std::optional<Draws>& draws, bool share)
    : spawn(source), end(source.count), live(source.count) {
  const auto count = static_cast<std::size_t>(spawn.count);
  const auto actor = [&](std::size_t member) {
    return Actor{.body = spawn.body(static_cast<int>(member), rules, draws),
                 .fuse = spawn.fuse,
                 .members = 1};
  };
  const bool kicked_apart = draws && spawn.gets_kick();
  if (!spawn.pinned && (!share || kicked_apart || count == 1)) {
    actors.reserve(count);
    for (std::size_t member = 0; member < count; ++member) {
      actors.push_back(actor(member));
    }
    return;
  }
  const auto period = std::min<std::uint64_t>(
      count, std::lcm<std::uint64_t, std::uint64_t>(
                 spawn.positions.size(), std::max<std::size_t>(1, spawn.velocities.size())));
  std::unordered_map<std::uint64_t, std::uint32_t> by_state;
  for (std::size_t member = 0; member < period; ++member) {
    const Actor next = actor(member);
    std::uint32_t& slot = by_state.try_emplace(hash_of(next.body), actors.size()).first->second;
    if (slot == actors.size() || !same_bits(actors[slot].body, next.body)) {
      slot = static_cast<std::uint32_t>(actors.size());
      actors.push_back(next);
    }
    slots_.push_back(slot);
  }
  if (actors.size() == count && !spawn.pinned) {
    slots_.clear();
  } else {
    count_members();
  }
}

Batch::Batch(const Spawn& source, int member, const Body& body)
    : spawn(source),
      first(member),
      end(member + 1),
      live(1),
      actors{{.body = body, .fuse = source.fuse, .members = 1}} {}

void Batch::count_members() {
  live = end - first;
  const auto period = static_cast<int>(slots_.size());
  for (Actor& actor : actors) {
    actor.members = 0;
  }
  for (int member = first; member < std::min(end, first + period); ++member) {
    actor_of(member).members += ((end - 1 - member) / period) + 1;
  }
}

void Batch::unshare() {
  std::vector<Actor> own;
  own.reserve(static_cast<std::size_t>(end - first));
  for (int member = first; member < end; ++member) {
    own.push_back(actor_of(member));
    own.back().members = 1;
  }
  actors = std::move(own);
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
