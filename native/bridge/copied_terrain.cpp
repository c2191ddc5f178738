#include "bridge/copied_terrain.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace tntaim::bridge {
namespace {

/// The server's settings are the host's; only the constants of a mod are still the scene's.
Physics hosted_physics(Physics host, const Physics& scene) {
  host.gravity = scene.gravity;
  host.drag = scene.drag;
  host.blast_power = scene.blast_power;
  host.restitution = scene.restitution;
  host.rest_speed = scene.rest_speed;
  host.max_speed = scene.max_speed;
  return host;
}

}  // namespace

Cannon TerrainSnapshot::cannon(Scene scene) const {
  if (scene.learned && !scene.learned->world.empty() && scene.learned->world != host_.name) {
    refuse("other_world", "This cannon was learned in {world}. Go there, or learn it here.",
           {{"world", scene.learned->world}});
  }
  scene = without_scenery(std::move(scene));
  scene.game = host_.stage.game;
  scene.server = host_.stage.server;
  scene.height = host_.stage.height;
  scene.physics =
      hosted_physics(scene.inputs ? host_.machine_physics : host_.stage.physics, scene.physics);
  return Cannon(std::move(scene), world_);
}

Cannon TerrainSnapshot::cannon(Handle handle, const Scene& scene) const {
  std::optional<Cannon> standing = cannons_.find(handle);
  if (!standing) {
    standing = cannon(scene);
    cannons_.keep(handle, *standing, world_);
  }
  return *standing;
}

CopiedTerrain::CopiedTerrain(HostWorld host)
    : snapshot_(std::make_shared<TerrainSnapshot>(std::move(host), World::unknown())) {}

bool CopiedTerrain::put(std::vector<CopiedColumn> columns, std::size_t room) {
  const std::scoped_lock lock(mutex_);
  std::vector<Chunk> chunks;
  std::vector<std::pair<Chunk, Column>> changed;
  for (CopiedColumn& copy : columns) {
    const auto [known, added] = copies_.try_emplace(copy.chunk);
    if (added || known->second.hash != copy.hash) {
      changed.emplace_back(copy.chunk, std::move(copy.column));
    }
    known->second = {copy.hash, ++serial_};
    chunks.push_back(copy.chunk);
  }
  const auto drop = [&] {
    for (const Chunk chunk : chunks) {
      copies_.erase(chunk);
    }
    const World rest = snapshot_->world().without_columns(chunks);
    replace(rest, rest.bytes());
  };
  try {
    if (changed.empty()) {
      return true;
    }
    World grown = snapshot_->world().with_columns(std::move(changed));
    const std::size_t bytes = grown.bytes();
    if (copies_.size() <= most_columns && bytes <= most_bytes &&
        bytes - std::min(bytes, bytes_) <= room) {
      replace(std::move(grown), bytes);
      return true;
    }
  } catch (...) {
    drop();
    throw;
  }
  drop();
  return false;
}

void CopiedTerrain::clear() {
  const std::scoped_lock lock(mutex_);
  copies_.clear();
  replace(World::unknown(), 0);
}

void CopiedTerrain::replace(World world, std::size_t bytes) {
  snapshot_ = std::make_shared<TerrainSnapshot>(snapshot_->host(), std::move(world));
  bytes_ = bytes;
}

std::shared_ptr<const TerrainSnapshot> CopiedTerrain::snapshot() const {
  const std::scoped_lock lock(mutex_);
  return snapshot_;
}

std::vector<Chunk> CopiedTerrain::stalest(std::size_t count) const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::pair<Chunk, Copy>> oldest(std::min(count, copies_.size()));
  const auto serial = [](const auto& entry) { return entry.second.serial; };
  std::partial_sort_copy(copies_.begin(), copies_.end(), oldest.begin(), oldest.end(),
                         [&](const auto& a, const auto& b) { return serial(a) < serial(b); });
  std::vector<Chunk> chunks(oldest.size());
  std::ranges::transform(oldest, chunks.begin(), &std::pair<Chunk, Copy>::first);
  return chunks;
}

std::size_t CopiedTerrain::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

}  // namespace tntaim::bridge
