#include "machinery/schedule.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tntaim::machinery {

bool Schedule::runs_later(const Booking& a, const Booking& b) {
  return std::tie(a.due, a.priority, a.serial) > std::tie(b.due, b.priority, b.serial);
}

void Schedule::book(const CellKey& key, int due, int priority) {
  Entry& entry = *statuses_.try_emplace(key).first;
  if (!std::exchange(entry.second.waiting, true)) {
    queue_.push_back({due, priority, ++serial_, &entry});
    std::ranges::push_heap(queue_, runs_later);
  }
}

Schedule::Status Schedule::status(const CellKey& key) const {
  const auto found = statuses_.find(key);
  return found == statuses_.end() ? Status{} : found->second;
}

std::span<Schedule::Entry* const> Schedule::take_due(int clock, int most) {
  taken_.clear();
  while (!queue_.empty() && queue_.front().due <= clock && std::ssize(taken_) < most) {
    std::ranges::pop_heap(queue_, runs_later);
    taken_.push_back(queue_.back().entry);
    taken_.back()->second = {.waiting = false, .imminent = true};
    queue_.pop_back();
  }
  return taken_;
}

}  // namespace tntaim::machinery
