/// Shares a fixed number of cores between jobs, in slices.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "bridge/fair_share.hpp"
#include "bridge/handles.hpp"
#include "tntaim/control.hpp"

namespace tntaim::bridge {

enum class Effort : std::uint8_t {
  /// It runs no shot, and goes before all else.
  light,
  /// One shot, or a few.
  run,
  /// Many settings or many shots.
  search,
};

struct Claim {
  Owner owner = 0;
  Effort effort = Effort::run;
};

/// Each job under way has a thread, but only `cores` threads run at a time; the rest sleep in
/// `Control::check`. A core goes to the owner who has had least time, whose jobs take turns.
/// Every method may be called on any thread.
class Scheduler {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;
  /// The pool lends it further cores, as far as its owner's share goes. It must not throw.
  using Work = std::function<void(WorkerPool&)>;

  /// A thread keeps its core until it is this far ahead of one that waits.
  static constexpr std::chrono::milliseconds slice{4};
  /// Light work that has taken this long, as on a huge machine, takes turns like any other.
  static constexpr std::chrono::milliseconds longest_light{50};
  /// A job under way holds memory, so past these counts the next of its effort waits to begin. Both
  /// rise to the number of cores.
  static constexpr int most_under_way = 32;
  static constexpr int most_under_way_for_owner = 4;

  explicit Scheduler(int cores, Clock clock = std::chrono::steady_clock::now);
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  Scheduler(Scheduler&&) = delete;
  Scheduler& operator=(Scheduler&&) = delete;

  void start(Handle job, Claim claim, Work work);
  /// For a job that has been cancelled. Returns true if it had not begun, and now never will.
  /// Otherwise its threads wake without waiting for a core, to end at their next check.
  bool stop(Handle job);
  /// Stops every job, and joins the threads. For one caller at a time.
  void close();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace tntaim::bridge
