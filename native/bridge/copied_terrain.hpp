/// The copy of a host's world, and the snapshots of it that jobs run in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "bridge/cannon_cache.hpp"
#include "bridge/decode.hpp"

namespace tntaim::bridge {

/// A host's world at one moment. Threads may share one.
class TerrainSnapshot {
 public:
  TerrainSnapshot(HostWorld host, World world) : host_(std::move(host)), world_(std::move(world)) {}

  [[nodiscard]] const HostWorld& host() const { return host_; }
  [[nodiscard]] const World& world() const { return world_; }

  /// The cannon standing here: without its scenery, and under the host's game, server and height.
  [[nodiscard]] Cannon cannon(Scene scene) const;
  /// Likewise. The last few are kept, so that aiming again builds nothing.
  [[nodiscard]] Cannon cannon(Handle handle, const Scene& scene) const;

  [[nodiscard]] std::size_t cached_bytes() const { return cannons_.bytes(); }

 private:
  HostWorld host_;
  World world_;
  mutable CannonCache cannons_{64, std::size_t{8} << 20U};
};

/// The columns that a host has copied so far. Threads may share one.
class CopiedTerrain {
 public:
  static constexpr std::size_t most_bytes = std::size_t{40} << 20U;
  static constexpr std::size_t most_columns = 16'384;

  explicit CopiedTerrain(HostWorld host);

  /// Returns false if it would grow by more than `room` or past its own limits; it then has none of
  /// these columns, since older copies would be wrong. Unchanged columns leave the snapshot as it
  /// is.
  bool put(std::vector<CopiedColumn> columns, std::size_t room);
  void clear();

  /// Later changes do not reach it.
  [[nodiscard]] std::shared_ptr<const TerrainSnapshot> snapshot() const;
  /// Up to `count` columns, those put longest ago first.
  [[nodiscard]] std::vector<Chunk> stalest(std::size_t count) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Copy {
    std::uint64_t hash;
    /// Rises with each column put.
    std::uint64_t serial;
  };

  /// Needs the lock.
  void replace(World world, std::size_t bytes);

  mutable std::mutex mutex_;
  std::shared_ptr<const TerrainSnapshot> snapshot_;
  std::map<Chunk, Copy> copies_;
  std::uint64_t serial_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace tntaim::bridge
