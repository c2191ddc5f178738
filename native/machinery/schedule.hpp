/// The game's queue of scheduled ticks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "machinery/cell_map.hpp"

namespace tntaim::machinery {

/// A key has at most one waiting booking. Its tag is the kind of block or fluid that was booked.
class Schedule {
 public:
  /// Dropped if the key is waiting. Of those due together, lower priorities run first.
  void book(const CellKey& key, int due, int priority);

  [[nodiscard]] bool empty() const { return queue_.empty(); }
  [[nodiscard]] bool is_waiting(const CellKey& key) const { return status(key).waiting; }
  /// It was taken for this tick, and has not begun to run.
  [[nodiscard]] bool is_imminent(const CellKey& key) const { return status(key).imminent; }
  /// The queue must not be empty.
  [[nodiscard]] Cell next_cell() const { return queue_.front().entry->first.cell; }

  /// Takes at most `most` due bookings out of the queue, and only then calls `run(key)` for each.
  template <typename Run>
  void run_due(int clock, int most, const Run& run) {
    for (Entry* entry : take_due(clock, most)) {
      entry->second.imminent = false;
      run(entry->first);
    }
  }

 private:
  struct Status {
    bool waiting = false;
    bool imminent = false;
  };
  using Entry = std::pair<const CellKey, Status>;
  struct Booking {
    int due;
    int priority;
    std::uint64_t serial;
    Entry* entry;
  };

  static bool runs_later(const Booking& a, const Booking& b);
  [[nodiscard]] Status status(const CellKey& key) const;
  std::span<Entry* const> take_due(int clock, int most);

  /// Entries are never erased, so booking a cell again allocates nothing.
  std::unordered_map<CellKey, Status, CellHash> statuses_;
  /// A heap.
  std::vector<Booking> queue_;
  std::vector<Entry*> taken_;
  std::uint64_t serial_ = 0;
};

}  // namespace tntaim::machinery
