#include "bridge/cannon_cache.hpp"

#include <algorithm>

namespace tntaim::bridge {
namespace {

/// Roughly, and without the blocks that it has laid.
std::size_t bytes_of(const Cannon& cannon) {
  constexpr std::size_t entry = 256;
  const Scene& scene = cannon.scene();
  std::size_t bytes = scene.description.size() + (scene.blocks.size() * entry);
  for (const Group& group : scene.groups) {
    bytes += entry + ((group.positions.size() + group.velocities.size()) * sizeof(Vec3));
  }
  const auto points = [](const auto& list) { return list ? list->size() : 0; };
  for (const Mode& mode : scene.modes) {
    for (const GroupChange& change : mode.changes) {
      bytes += entry + ((points(change.positions) + points(change.velocities)) * sizeof(Vec3));
    }
  }
  for (const Dial& dial : cannon.dials()) {
    bytes += dial.sums.size() * sizeof(int);
  }
  return bytes;
}

}  // namespace

std::optional<Cannon> CannonCache::find(Handle handle) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(entries_, handle, &Entry::handle);
  if (found == entries_.end()) {
    return std::nullopt;
  }
  entries_.splice(entries_.begin(), entries_, found);
  return found->cannon;
}

void CannonCache::keep(Handle handle, const Cannon& cannon, const World& terrain) {
  const std::size_t with_blocks = cannon.world().bytes();
  const std::size_t bytes = bytes_of(cannon) + with_blocks - std::min(with_blocks, terrain.bytes());
  if (bytes > most_bytes_) {
    return;
  }
  const std::scoped_lock lock(mutex_);
  entries_.push_front({handle, cannon, bytes});
  bytes_ += bytes;
  while (entries_.size() > most_cannons_ || bytes_ > most_bytes_) {
    bytes_ -= entries_.back().bytes;
    entries_.pop_back();
  }
}

std::size_t CannonCache::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

}  // namespace tntaim::bridge
