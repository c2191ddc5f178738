#include "bridge/scheduler.hpp"

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <condition_variable>
#include <exception>
#include <limits>
#include <list>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include "base/turn.hpp"
#include "bridge/priority.hpp"

namespace tntaim::bridge {
namespace {

/// Between a running thread's looks at who waits.
constexpr std::chrono::milliseconds offer_interval{1};
/// Each helper holds a thread, even while it sleeps.
constexpr int most_helpers_for_core = 8;

/// The indices of one `for_each`, which any number of threads take in order.
class Indices {
 public:
  Indices(std::size_t count, const std::function<void(std::size_t)>& task)
      : count_(count), task_(task) {}

  void run_all() {
    for (std::size_t index = next_++; index < count_; index = next_++) {
      try {
        task_(index);
      } catch (...) {
        next_ = count_;
        const std::scoped_lock lock(mutex_);
        if (index < failed_index_) {
          failed_index_ = index;
          failure_ = std::current_exception();
        }
      }
    }
  }

  void rethrow_failure() const {
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  std::size_t count_;
  const std::function<void(std::size_t)>& task_;
  std::atomic<std::size_t> next_{0};
  std::mutex mutex_;
  std::size_t failed_index_ = std::numeric_limits<std::size_t>::max();
  std::exception_ptr failure_;
};

}  // namespace

/// It is also the pool that every job is given.
class Scheduler::State final : public WorkerPool {
 public:
  State(int cores, Clock clock) : WorkerPool(1), cores_(cores), clock_(std::move(clock)) {}

  void open() {
    std::unique_lock lock(mutex_);
    for (int i = 0; i < cores_; ++i) {
      add_thread();
    }
    thread_started_.wait(lock, [this] { return started_ == cores_; });
  }

  void start(Handle handle, Claim claim, Work work) {
    const auto job = std::make_shared<Running>(Running{handle, claim, clock_()});
    const std::scoped_lock lock(mutex_);
    if (!closed_) {
      tasks_.emplace_back(*this, job, [this, work = std::move(work)] { work(*this); });
      hand_out_cores();
    }
  }

  bool stop(Handle handle) {
    const std::scoped_lock lock(mutex_);
    return stop_if([handle](const Running& job) { return job.handle == handle; });
  }

  void close() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    stop_if([](const Running& /*job*/) { return true; });
    for (Thread& thread : threads_) {
      thread.wake.notify_one();
    }
    lock.unlock();
    // Once closed, no thread is added.
    for (Thread& thread : threads_) {
      if (thread.handle.joinable()) {
        thread.handle.join();
      }
    }
  }

  [[nodiscard]] int threads() const override { return cores_; }

  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override {
    Indices indices(count, task);
    const auto helpers = static_cast<int>(std::min(count, static_cast<std::size_t>(cores_))) - 1;
    if (helpers > 0 && this_threads_turn() != nullptr) {
      run_with_helpers(helpers, [&indices] { indices.run_all(); });
    } else {
      indices.run_all();
    }
    indices.rethrow_failure();
  }

 private:
  struct Running {
    Handle handle;
    Claim claim;
    /// When it last had a core, or else was started.
    std::chrono::steady_clock::time_point served;
    FairShare::Duration used{};
    bool stopping = false;

    [[nodiscard]] bool goes_first() const {
      return claim.effort == Effort::light && used < longest_light;
    }
  };

  struct Task;

  struct Thread {
    std::thread handle;
    std::condition_variable wake;
    Task* task = nullptr;
  };

  /// The helpers of one `for_each` that have begun and not ended.
  struct Helpers {
    Task* caller;
    int under_way = 0;
    bool awaited = false;
  };

  enum class Phase : std::uint8_t { wants_core, has_core, awaits_helpers };

  /// What one thread does for a job: its work, or help with it.
  struct Task final : Turn {
    Task(State& scheduler, std::shared_ptr<Running> part_of, std::function<void()> to_run,
         Helpers* among = nullptr)
        : state(scheduler), job(std::move(part_of)), run(std::move(to_run)), helpers(among) {}

    void offer_core() override { state.offer_core(*this); }

    State& state;
    std::shared_ptr<Running> job;
    std::function<void()> run;
    /// Null for the job's own work.
    Helpers* helpers;
    /// Null until it begins.
    Thread* thread = nullptr;
    Phase phase = Phase::wants_core;
    std::chrono::steady_clock::time_point got_core{};
    std::chrono::steady_clock::time_point charged_until{};
  };

  void serve(Thread& thread) {
    lower_thread_priority();
    // A new thread inherits its maker's floating-point mode, which its process may have changed.
    std::fesetenv(FE_DFL_ENV);
    std::unique_lock lock(mutex_);
    ++started_;
    thread_started_.notify_one();
    while (true) {
      thread.wake.wait(lock, [&] { return closed_ || thread.task != nullptr; });
      if (thread.task == nullptr) {
        return;
      }
      Task& task = *thread.task;
      lock.unlock();
      this_threads_turn() = &task;
      std::exchange(task.run, nullptr)();
      this_threads_turn() = nullptr;
      lock.lock();
      end(task);
    }
  }

  void offer_core(Task& task) {
    std::unique_lock lock(mutex_);
    charge(task);
    const Task* const next = next_task();
    if (next != nullptr && should_give_way(task, *next->job)) {
      wait_for_core(task, Phase::wants_core, lock);
    }
    task.next_offer = std::chrono::steady_clock::now() + offer_interval;
  }

  void run_with_helpers(int count, const std::function<void()>& run) {
    Task& caller = static_cast<Task&>(*this_threads_turn());
    Helpers helpers{&caller};
    std::list<Task> added;
    for (int i = 0; i < count; ++i) {
      added.emplace_back(*this, caller.job, run, &helpers);
    }
    std::unique_lock lock(mutex_);
    if (!caller.job->stopping) {
      tasks_.splice(tasks_.end(), added);
      hand_out_cores();
    }
    lock.unlock();
    run();
    lock.lock();
    tasks_.remove_if(
        [&](const Task& task) { return task.helpers == &helpers && task.thread == nullptr; });
    if (helpers.under_way > 0) {
      helpers.awaited = true;
      charge(caller);
      wait_for_core(caller, Phase::awaits_helpers, lock);
    }
  }

  // The rest need the lock.

  void add_thread() {
    idle_.reserve(threads_.size() + 1);
    std::list<Thread> added(1);
    Thread& thread = added.front();
    thread.handle = std::thread([this, &thread] { serve(thread); });
    threads_.splice(threads_.end(), added);
    idle_.push_back(&thread);
  }

  template <typename Test>
  bool stop_if(const Test& test) {
    bool withdrawn = false;
    for (const Task& task : tasks_) {
      if (test(*task.job)) {
        task.job->stopping = true;
        withdrawn = withdrawn || (task.thread == nullptr && task.helpers == nullptr);
      }
    }
    tasks_.remove_if([](const Task& task) { return task.job->stopping && task.thread == nullptr; });
    hand_out_cores();
    return withdrawn;
  }

  void charge(Task& task) {
    const auto now = clock_();
    const FairShare::Duration time = now - std::exchange(task.charged_until, now);
    task.job->used += time;
    task.job->served = now;
    shares_.charge(task.job->claim.owner, time);
  }

  void wait_for_core(Task& task, Phase phase, std::unique_lock<std::mutex>& lock) {
    task.phase = phase;
    --busy_cores_;
    hand_out_cores();
    task.thread->wake.wait(lock, [&task] { return task.phase == Phase::has_core; });
  }

  void end(Task& task) {
    charge(task);
    --busy_cores_;
    if (task.helpers != nullptr && --task.helpers->under_way == 0 && task.helpers->awaited) {
      task.helpers->caller->phase = Phase::wants_core;
    }
    task.thread->task = nullptr;
    idle_.push_back(task.thread);
    tasks_.remove_if([ended = &task](const Task& other) { return &other == ended; });
    hand_out_cores();
  }

  void hand_out_cores() {
    for (Task* task = next_task(); task != nullptr && (busy_cores_ < cores_ || task->job->stopping);
         task = next_task()) {
      if (task->thread != nullptr || begin(*task)) {
        ++busy_cores_;
        task->phase = Phase::has_core;
        task->got_core = clock_();
        task->charged_until = task->got_core;
        task->thread->wake.notify_one();
      }
    }
  }

  /// Returns false if the system gives no further thread. Tasks then wait for those that exist.
  bool begin(Task& task) {
    if (idle_.empty()) {
      try {
        add_thread();
      } catch (const std::exception&) {
        may_add_threads_ = false;
        return false;
      }
    }
    task.thread = idle_.back();
    idle_.pop_back();
    task.thread->task = &task;
    if (task.helpers != nullptr) {
      ++task.helpers->under_way;
    }
    return true;
  }

  [[nodiscard]] bool may_begin(const Task& task) const {
    int alike = 0;
    int owners = 0;
    for (const Thread& thread : threads_) {
      const Task* const other = thread.task;
      if (other != nullptr && (other->helpers == nullptr) == (task.helpers == nullptr) &&
          other->job->claim.effort == task.job->claim.effort) {
        ++alike;
        owners += other->job->claim.owner == task.job->claim.owner ? 1 : 0;
      }
    }
    const bool room = task.helpers != nullptr
                          ? alike < most_helpers_for_core * cores_
                          : alike < std::max(most_under_way, cores_) &&
                                owners < std::max(most_under_way_for_owner, cores_);
    return room && (may_add_threads_ || !idle_.empty());
  }

  /// The one with the best claim to a core, and of equals the oldest.
  [[nodiscard]] Task* next_task() {
    const auto rank = [this](const Task& task) {
      const Running& job = *task.job;
      return std::tuple(!job.stopping, !job.goes_first(), shares_.used_by(job.claim.owner),
                        job.served);
    };
    Task* best = nullptr;
    for (Task& task : tasks_) {
      if (task.phase == Phase::wants_core && (best == nullptr || rank(task) < rank(*best)) &&
          (task.thread != nullptr || may_begin(task))) {
        best = &task;
      }
    }
    return best;
  }

  [[nodiscard]] bool should_give_way(const Task& task, const Running& waiting) const {
    const Running& job = *task.job;
    if (job.stopping || job.goes_first()) {
      return false;
    }
    if (waiting.goes_first()) {
      return true;
    }
    return job.claim.owner == waiting.claim.owner
               ? &job != &waiting && task.charged_until - task.got_core >= slice
               : shares_.used_by(job.claim.owner) >= shares_.used_by(waiting.claim.owner) + slice;
  }

  int cores_;
  Clock clock_;

  std::mutex mutex_;
  std::condition_variable thread_started_;
  int started_ = 0;
  bool closed_ = false;
  bool may_add_threads_ = true;
  int busy_cores_ = 0;
  FairShare shares_;
  /// Oldest first.
  std::list<Task> tasks_;
  std::list<Thread> threads_;
  std::vector<Thread*> idle_;
};

Scheduler::Scheduler(int cores, Clock clock)
    : state_(std::make_unique<State>(cores, std::move(clock))) {
  try {
    state_->open();
  } catch (...) {
    state_->close();
    throw;
  }
}

Scheduler::~Scheduler() { state_->close(); }

void Scheduler::start(Handle job, Claim claim, Work work) {
  state_->start(job, claim, std::move(work));
}

bool Scheduler::stop(Handle job) { return state_->stop(job); }

void Scheduler::close() { state_->close(); }

}  // namespace tntaim::bridge
