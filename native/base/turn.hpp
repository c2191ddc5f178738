/// How a thread that shares a core with others gives it up in the middle of its work.
#pragma once

#include <chrono>
#include <utility>

namespace tntaim {

class Turn {
 public:
  Turn() = default;
  virtual ~Turn() = default;
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  Turn(Turn&&) = delete;
  Turn& operator=(Turn&&) = delete;

  /// Waits while work with a better claim has the core.
  virtual void offer_core() = 0;

  /// `Control::check` makes no offer before this.
  std::chrono::steady_clock::time_point next_offer{};
};

/// Null unless this thread takes turns. It is not in `Control`, so that work which makes a
/// `Control` of its own takes turns too.
Turn*& this_threads_turn();

/// While one exists, its thread does not give up its core. For short work that others wait for.
class KeepCore {
 public:
  KeepCore() = default;
  ~KeepCore() { this_threads_turn() = turn_; }
  KeepCore(const KeepCore&) = delete;
  KeepCore& operator=(const KeepCore&) = delete;
  KeepCore(KeepCore&&) = delete;
  KeepCore& operator=(KeepCore&&) = delete;

 private:
  Turn* turn_ = std::exchange(this_threads_turn(), nullptr);
};

}  // namespace tntaim
