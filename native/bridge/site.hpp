/// Where a job runs, and the copy of a host's world that gives such sites.
#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bridge/decode.hpp"
#include "tntaim/cannon.hpp"

namespace tntaim::service {

/// A host's world at one moment, or no world at all. Threads may share one.
class Site {
 public:
  /// Offline: scenes count as they are written.
  Site() = default;
  Site(HostWorld host, World terrain) : host_(std::move(host)), terrain_(std::move(terrain)) {}

  /// Throws `InputError` offline.
  [[nodiscard]] const HostWorld& host() const;
  [[nodiscard]] const World& terrain() const { return terrain_; }

  /// The cannon of this scene text, standing here. The last few are remembered, so that aiming
  /// again parses and builds nothing.
  [[nodiscard]] Cannon cannon(const std::string& scene_text) const;
  /// Without its scenery, and under the host's game, server and height.
  [[nodiscard]] Cannon cannon(Scene scene) const;

  [[nodiscard]] std::size_t cached_bytes() const;

 private:
  struct Remembered {
    std::string text;
    Cannon cannon;
    std::size_t bytes;
  };

  void remember(const std::string& text, const Cannon& cannon) const;

  std::optional<HostWorld> host_;
  World terrain_;
  mutable std::mutex mutex_;
  /// Last used first.
  mutable std::list<Remembered> cannons_;
  mutable std::size_t cached_bytes_ = 0;
};

/// The columns that a host has copied so far. Threads may share one.
class Terrain {
 public:
  static constexpr std::size_t most_bytes = std::size_t{40} << 20U;
  static constexpr std::size_t most_columns = 16'384;

  explicit Terrain(HostWorld host);

  /// Returns false, and stores nothing, if it would grow by more than `room` or past its own
  /// limits. Columns that are unchanged leave the site, and what it remembers, as it is.
  bool put(std::vector<CopiedColumn> columns, std::size_t room);

  /// Later calls of `put` do not change it.
  [[nodiscard]] std::shared_ptr<const Site> site() const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const Site> site_;
  std::map<Chunk, std::uint64_t> hashes_;
  std::size_t bytes_ = 0;
};

}  // namespace tntaim::service
