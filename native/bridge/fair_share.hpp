#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>

namespace tntaim::bridge {

/// Whom work is done for, such as a player.
using Owner = std::int64_t;

/// How much time on a core each owner has had. Whoever has had least goes next.
class FairShare {
 public:
  using Duration = std::chrono::nanoseconds;

  /// Nobody counts as further behind the greatest user than this. So a newcomer goes first for this
  /// long, and a day's rest earns no more.
  static constexpr Duration head_start = std::chrono::seconds(1);

  [[nodiscard]] Duration used_by(Owner owner) const {
    const auto found = used_.find(owner);
    return found == used_.end() ? least_ : found->second;
  }

  void charge(Owner owner, Duration time) {
    const Duration used = used_by(owner) + time;
    used_[owner] = used;
    least_ = std::max(least_, used - head_start);
    std::erase_if(used_, [this](const auto& entry) { return entry.second <= least_; });
  }

 private:
  /// Only those above `least_`.
  std::map<Owner, Duration> used_;
  Duration least_{};
};

}  // namespace tntaim::bridge
