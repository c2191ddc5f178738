/// Answers requests on threads of its own. Every method may be called on any thread.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "bridge/handles.hpp"
#include "bridge/job.hpp"
#include "bridge/scheduler.hpp"

namespace tntaim::bridge {

struct Usage {
  int threads = 0;
  std::size_t jobs = 0;
  std::size_t terrains = 0;
  std::size_t terrain_bytes = 0;
  std::size_t cache_bytes = 0;
  /// Since the engine was opened.
  std::int64_t submitted = 0;
  std::int64_t parsed = 0;
  std::int64_t solved = 0;
};

class Service {
 public:
  static constexpr int most_threads = 64;
  /// In any state, until their last answer has been taken.
  static constexpr std::size_t most_jobs = 256;
  static constexpr std::size_t most_request_bytes = std::size_t{64} << 20U;
  static constexpr std::size_t most_terrains = 1024;
  static constexpr std::size_t most_terrain_bytes = std::size_t{256} << 20U;
  /// What `submit` returns in place of a job.
  static constexpr Handle busy = 0;
  static constexpr Handle lacks_text = -1;

  /// No more than `threads` run at a time.
  explicit Service(int threads);
  ~Service();
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  Service(Service&&) = delete;
  Service& operator=(Service&&) = delete;

  /// Cancels every job, wakes `await_job`, joins the threads and frees everything. From then on
  /// every handle is bad.
  void close();

  Handle open_terrain(HostWorld world);
  /// Jobs keep the columns that they have. Harmless for a bad handle.
  void close_terrain(Handle terrain);
  /// As `CopiedTerrain::put`.
  bool put_columns(Handle terrain, std::vector<CopiedColumn> columns);

  /// Terrain 0 is none. The request's "owner" says whose share of the threads it takes.
  Handle submit(Request request, Handle terrain, std::chrono::milliseconds allowed);
  /// Blocks until a job has an answer; each answer is announced once. Returns nothing once closed.
  std::optional<Handle> await_job();
  /// The job is then gone, unless its answer waits. A job that waits holds no thread.
  Answer take_answer(Handle job);
  /// Lets a job that waits go on, now that its columns have been put. Harmless for any other.
  void resume(Handle job);
  /// On the calling thread, and not counted as a job. For requests that take no time.
  Answer answer_now(Request request, Handle terrain);
  /// The job still finishes, soon, as "interrupted". Harmless for a bad handle.
  void cancel(Handle job);
  /// 0 for a bad handle.
  [[nodiscard]] float progress(Handle job) const;
  /// As `Job::so_far`. Nothing for a bad handle.
  [[nodiscard]] std::optional<Answer> so_far(Handle job) const;

  [[nodiscard]] Usage usage() const;

 private:
  struct Entry;
  using Deadline = std::chrono::steady_clock::time_point;

  void run(Handle handle, Entry& entry, WorkerPool& pool);
  /// These need the lock.
  void schedule(Handle handle, const std::shared_ptr<Entry>& entry);
  void announce(Handle handle, Entry& entry, Answer answer);
  [[nodiscard]] std::unique_ptr<Job> new_job(Request request, Handle terrain) const;
  void check_open() const;
  [[nodiscard]] std::size_t terrain_bytes() const;

  mutable std::mutex mutex_;
  std::condition_variable job_answered_;
  bool closed_ = false;
  int threads_ = 0;
  HandleTable<CopiedTerrain> terrains_{"no such terrain: it has been closed"};
  HandleTable<Entry> jobs_{"no such job: its answer has been taken"};
  std::deque<Handle> answered_;
  std::size_t request_bytes_ = 0;
  std::int64_t submitted_ = 0;
  std::shared_ptr<Caches> caches_ = std::make_shared<Caches>();

  /// Held while closing, so that a second caller also waits for the threads.
  std::mutex closing_;
  Scheduler scheduler_;
};

}  // namespace tntaim::bridge
