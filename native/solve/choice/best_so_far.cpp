#include "solve/choice/best_so_far.hpp"

#include "base/text.hpp"

namespace tntaim {
namespace {

constexpr std::size_t most_kept = 100;
constexpr std::chrono::milliseconds interval{250};

}  // namespace

Diagnostic stopped_early_warning() {
  return diagnostic(
      "stopped_early",
      "The search had not finished. A better setting may exist, and these may break the cannon: "
      "predict one before you fire it.");
}

BestSoFar::BestSoFar(const Ranking& ranking, std::size_t count, Publish publish)
    : ranking_(ranking),
      count_(std::min(count, most_kept)),
      publish_(std::move(publish)),
      due_(Clock::now() + interval) {}

void BestSoFar::offer(const Candidate& candidate) {
  if (may_want(candidate.miss)) {
    const std::scoped_lock lock(mutex_);
    if (settled_) {
      return;
    }
    // A setting comes again when more is known of it.
    std::erase_if(kept_, [&](const Candidate& one) { return one.setting == candidate.setting; });
    const auto place = std::ranges::lower_bound(kept_, candidate, std::cref(ranking_));
    if (static_cast<std::size_t>(place - kept_.begin()) < count_) {
      kept_.insert(place, candidate);
      kept_.resize(std::min(kept_.size(), count_));
      is_news_ = true;
    }
    if (kept_.size() == count_ && ranking_.goal == Goal::hit) {
      const bool by_miss = ranking_.cost(kept_.back()) == Ranking::no_cost;
      widest_wanted_ = by_miss ? kept_.back().miss : ranking_.tolerance;
    }
  }
  publish_if_due();
}

void BestSoFar::settle(std::span<const Candidate> best) {
  const std::span first = best.first(std::min(best.size(), count_));
  const std::scoped_lock lock(mutex_);
  kept_.assign(first.begin(), first.end());
  is_news_ = !kept_.empty();
  settled_ = true;
  widest_wanted_ = -1;
}

void BestSoFar::publish_if_due() {
  if (!publish_) {
    return;
  }
  const std::scoped_lock lock(mutex_);
  if (is_news_ && Clock::now() >= due_) {
    is_news_ = false;
    publish_(kept_);
    due_ = Clock::now() + interval;
  }
}

void BestSoFar::publish_now() {
  {
    const std::scoped_lock lock(mutex_);
    due_ = {};
  }
  publish_if_due();
}

std::vector<Candidate> BestSoFar::kept() {
  const std::scoped_lock lock(mutex_);
  return kept_;
}

}  // namespace tntaim
