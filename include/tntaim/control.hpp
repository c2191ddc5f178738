/// Threads, cancellation and progress. None of them changes an answer.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

namespace tntaim {

/// Threads that help whoever calls `for_each`. Several callers may share one pool. To lend threads
/// of your own, derive from a pool of 1.
class WorkerPool {
 public:
  /// `threads` counts the caller, so 1 starts none. The destructor joins them.
  explicit WorkerPool(int threads);
  virtual ~WorkerPool();
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  WorkerPool(WorkerPool&&) = delete;
  WorkerPool& operator=(WorkerPool&&) = delete;

  [[nodiscard]] virtual int threads() const;
  /// Runs `task(0)` to `task(count - 1)` and waits. Rethrows the failure of the lowest index.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// What it points to must outlive the call that it is passed to.
struct Control {
  /// Null: the calling thread alone.
  WorkerPool* pool = nullptr;
  const std::atomic<bool>* cancel = nullptr;
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  /// Raised from 0 toward 1 during long work.
  std::atomic<float>* progress = nullptr;

  /// Throws `Interrupted` once cancelled or past the deadline. On a server the thread may also wait
  /// here while other jobs have their turn, so hold no lock.
  void check() const;
};

}  // namespace tntaim
