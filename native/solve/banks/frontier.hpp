#pragma once

#include <optional>
#include <queue>
#include <vector>

#include "solve/banks/shortlist.hpp"

namespace tntaim {

/// The regions yet to be searched. Those that will likely be needed anyway are not kept in order.
class Frontier {
 public:
  struct Entry {
    /// No setting of the region ranks better.
    Rank rank;
    Region region;
  };

  explicit Frontier(double likely) : likely_(likely) {}

  [[nodiscard]] std::size_t size() const { return needed_.size() + ordered_.size(); }

  void push(const Entry& entry) {
    if (entry.rank.miss < likely_) {
      needed_.push_back(entry);
    } else {
      ordered_.push(entry);
    }
  }

  /// The next that may still add to the shortlist.
  std::optional<Region> pop(const Shortlist& shortlist) {
    std::optional<Region> next;
    for (; !next && !needed_.empty(); needed_.pop_back()) {
      if (shortlist.may_take(needed_.back().rank)) {
        next = needed_.back().region;
      }
    }
    if (!next && !ordered_.empty() && shortlist.may_take(ordered_.top().rank)) {
      next = ordered_.top().region;
      ordered_.pop();
    }
    return next;
  }

 private:
  struct Worse {
    bool operator()(const Entry& a, const Entry& b) const { return a.rank > b.rank; }
  };

  double likely_;
  std::vector<Entry> needed_;
  std::priority_queue<Entry, std::vector<Entry>, Worse> ordered_;
};

}  // namespace tntaim
