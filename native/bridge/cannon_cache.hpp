#pragma once

#include <cstddef>
#include <list>
#include <mutex>
#include <optional>

#include "bridge/handles.hpp"
#include "tntaim/cannon.hpp"

namespace tntaim::bridge {

/// The cannons used last, by handle. Threads may share one.
class CannonCache {
 public:
  CannonCache(std::size_t most_cannons, std::size_t most_bytes)
      : most_cannons_(most_cannons), most_bytes_(most_bytes) {}

  [[nodiscard]] std::optional<Cannon> find(Handle handle);
  /// `terrain` is what the cannon stands in, and is not counted. One that is too large is not kept.
  void keep(Handle handle, const Cannon& cannon, const World& terrain = {});
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Entry {
    Handle handle;
    Cannon cannon;
    std::size_t bytes;
  };

  std::size_t most_cannons_;
  std::size_t most_bytes_;
  mutable std::mutex mutex_;
  /// Last used first.
  std::list<Entry> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace tntaim::bridge
