/// The best settings that a search has come across, for a caller who cannot wait for its end.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>

#include "solve/ranking.hpp"

namespace tntaim {

Diagnostic stopped_early_warning();

/// Threads may share one.
class BestSoFar {
 public:
  using Publish = std::function<void(std::vector<Candidate>)>;

  /// `publish` may be empty.
  BestSoFar(const Ranking& ranking, std::size_t count, Publish publish);

  /// False if a setting that misses by this much is sure not to be kept.
  [[nodiscard]] bool may_want(double miss) const {
    return miss <= widest_wanted_.load(std::memory_order_relaxed);
  }
  void offer(const Candidate& candidate);
  /// The search is over, and these are its best.
  void settle(std::span<const Candidate> best);
  /// Publishes what is kept, if that is news and the last was long enough ago.
  void publish_if_due();
  /// Likewise, however lately the last was.
  void publish_now();
  [[nodiscard]] std::vector<Candidate> kept();

 private:
  using Clock = std::chrono::steady_clock;

  const Ranking& ranking_;
  std::size_t count_;
  Publish publish_;
  std::atomic<double> widest_wanted_ = never;
  std::mutex mutex_;
  /// Best first.
  std::vector<Candidate> kept_;
  bool is_news_ = false;
  bool settled_ = false;
  Clock::time_point due_;
};

}  // namespace tntaim
