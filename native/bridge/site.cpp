#include "bridge/site.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "tntaim/format.hpp"

namespace tntaim::service {
namespace {

constexpr std::size_t most_cannons = 64;
constexpr std::size_t most_cached_bytes = std::size_t{8} << 20U;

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

/// A parsed scene takes a few times the room of its text.
std::size_t weight_of(const std::string& text, const Cannon& cannon, const World& terrain) {
  const std::size_t with_blocks = cannon.world().bytes();
  std::size_t bytes = (8 * text.size()) + with_blocks - std::min(with_blocks, terrain.bytes());
  for (const Dial& dial : cannon.dials()) {
    bytes += dial.sums.size() * sizeof(int);
  }
  return bytes;
}

}  // namespace

const HostWorld& Site::host() const {
  if (!host_) {
    refuse("needs_world", "This needs a server's world. Run it in one.");
  }
  return *host_;
}

Cannon Site::cannon(const std::string& scene_text) const {
  {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(cannons_, scene_text, &Remembered::text);
    if (found != cannons_.end()) {
      cannons_.splice(cannons_.begin(), cannons_, found);
      return found->cannon;
    }
  }
  Cannon made = cannon(read_scene(scene_text));
  remember(scene_text, made);
  return made;
}

Cannon Site::cannon(Scene scene) const {
  if (!host_) {
    return Cannon(std::move(scene));
  }
  if (scene.learned && !scene.learned->world.empty() && scene.learned->world != host_->name) {
    refuse("other_world", "This cannon was learned in {world}. Go there, or learn it here.",
           {{"world", scene.learned->world}});
  }
  scene = without_scenery(std::move(scene));
  scene.game = host_->stage.game;
  scene.server = host_->stage.server;
  scene.height = host_->stage.height;
  scene.physics = hosted_physics(host_->stage.physics, scene.physics);
  return Cannon(std::move(scene), terrain_);
}

void Site::remember(const std::string& text, const Cannon& cannon) const {
  const std::size_t bytes = weight_of(text, cannon, terrain_);
  if (bytes > most_cached_bytes) {
    return;
  }
  const std::scoped_lock lock(mutex_);
  cannons_.push_front({text, cannon, bytes});
  cached_bytes_ += bytes;
  while (cannons_.size() > most_cannons || cached_bytes_ > most_cached_bytes) {
    cached_bytes_ -= cannons_.back().bytes;
    cannons_.pop_back();
  }
}

std::size_t Site::cached_bytes() const {
  const std::scoped_lock lock(mutex_);
  return cached_bytes_;
}

Terrain::Terrain(HostWorld host)
    : site_(std::make_shared<Site>(std::move(host), World::unknown())) {}

bool Terrain::put(std::vector<CopiedColumn> columns, std::size_t room) {
  const std::scoped_lock lock(mutex_);
  std::map<Chunk, CopiedColumn*> latest;
  for (CopiedColumn& copy : columns) {
    latest[copy.chunk] = &copy;
  }
  std::vector<std::pair<Chunk, Column>> changed;
  std::size_t count = hashes_.size();
  for (const auto& [chunk, copy] : latest) {
    const auto known = hashes_.find(chunk);
    count += known == hashes_.end() ? 1 : 0;
    if (known == hashes_.end() || known->second != copy->hash) {
      changed.emplace_back(chunk, std::move(copy->column));
    }
  }
  if (changed.empty()) {
    return true;
  }
  World grown = site_->terrain().with_columns(std::move(changed));
  const std::size_t bytes = grown.bytes();
  if (count > most_columns || bytes > most_bytes || (bytes > bytes_ && bytes - bytes_ > room)) {
    return false;
  }
  site_ = std::make_shared<Site>(site_->host(), std::move(grown));
  bytes_ = bytes;
  for (const auto& [chunk, copy] : latest) {
    hashes_[chunk] = copy->hash;
  }
  return true;
}

std::shared_ptr<const Site> Terrain::site() const {
  const std::scoped_lock lock(mutex_);
  return site_;
}

std::size_t Terrain::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

}  // namespace tntaim::service
