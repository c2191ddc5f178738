#include "tntaim/control.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/turn.hpp"
#include "tntaim/diagnostic.hpp"

namespace tntaim {
namespace {

/// One call of `for_each`. Guarded by the pool's mutex.
struct Loop {
  const std::function<void(std::size_t)>* task = nullptr;
  std::size_t count = 0;
  std::size_t next = 0;
  std::size_t running = 0;
  std::exception_ptr failure{};
  std::size_t failed_index = 0;
};

}  // namespace

struct WorkerPool::State {
  std::mutex mutex;
  std::condition_variable work_came;
  std::condition_variable task_ended;
  /// Those with indices left to hand out.
  std::vector<Loop*> open;
  bool closing = false;
  std::vector<std::thread> workers;

  void hand_out_no_more(Loop& loop) {
    loop.next = loop.count;
    std::erase(open, &loop);
  }

  void run_one(Loop& loop, std::unique_lock<std::mutex>& lock) {
    const std::size_t index = loop.next++;
    if (loop.next == loop.count) {
      hand_out_no_more(loop);
    }
    ++loop.running;
    lock.unlock();
    std::exception_ptr failure;
    try {
      (*loop.task)(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure && (!loop.failure || index < loop.failed_index)) {
      std::swap(loop.failure, failure);
      loop.failed_index = index;
      hand_out_no_more(loop);
    }
    if (--loop.running == 0) {
      task_ended.notify_all();
    }
  }

  void work() {
    std::unique_lock lock(mutex);
    while (true) {
      work_came.wait(lock, [this] { return closing || !open.empty(); });
      if (open.empty()) {
        return;
      }
      // Callers take turns, so a long job cannot starve a short one.
      std::ranges::rotate(open, open.begin() + 1);
      run_one(*open.front(), lock);
    }
  }

  void close() {
    {
      const std::scoped_lock lock(mutex);
      closing = true;
    }
    work_came.notify_all();
    for (std::thread& worker : workers) {
      worker.join();
    }
  }
};

WorkerPool::WorkerPool(int threads) : state_(std::make_unique<State>()) {
  try {
    for (int i = 1; i < threads; ++i) {
      state_->workers.emplace_back([state = state_.get()] { state->work(); });
    }
  } catch (...) {
    state_->close();
    throw;
  }
}

WorkerPool::~WorkerPool() { state_->close(); }

int WorkerPool::threads() const { return static_cast<int>(state_->workers.size()) + 1; }

void WorkerPool::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  if (count <= 1 || state_->workers.empty()) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
    return;
  }
  Loop loop{.task = &task, .count = count};
  std::unique_lock lock(state_->mutex);
  state_->open.push_back(&loop);
  state_->work_came.notify_all();
  while (loop.next < loop.count) {
    state_->run_one(loop, lock);
  }
  state_->task_ended.wait(lock, [&loop] { return loop.running == 0; });
  if (loop.failure) {
    std::rethrow_exception(loop.failure);
  }
}

Turn*& this_threads_turn() {
  thread_local Turn* turn = nullptr;
  return turn;
}

void Control::check() const {
  using Clock = std::chrono::steady_clock;
  Turn* const turn = this_threads_turn();
  Clock::time_point now = turn != nullptr || deadline ? Clock::now() : Clock::time_point{};
  if (turn != nullptr && now >= turn->next_offer) {
    turn->offer_core();
    now = Clock::now();
  }
  if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) {
    throw Interrupted(false);
  }
  if (deadline && now > *deadline) {
    throw Interrupted(true);
  }
}

}  // namespace tntaim
