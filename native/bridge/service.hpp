/// Answers requests on threads of its own. Every method may be called on any thread.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "bridge/answer.hpp"
#include "bridge/handles.hpp"

namespace tntaim::service {

struct Usage {
  int threads = 0;
  std::size_t jobs = 0;
  std::size_t terrains = 0;
  std::size_t terrain_bytes = 0;
  std::size_t cache_bytes = 0;
};

class Service {
 public:
  static constexpr int most_threads = 64;
  /// Waiting, running, or finished and not yet taken.
  static constexpr std::size_t most_jobs = 256;
  static constexpr std::size_t most_request_bytes = std::size_t{64} << 20U;
  static constexpr std::size_t most_terrains = 1024;
  static constexpr std::size_t most_terrain_bytes = std::size_t{256} << 20U;
  /// A player who sweeps their gaze over the first cannon's whole range fills about 6 MB.
  static constexpr std::size_t most_solved_bytes = std::size_t{48} << 20U;

  /// Starts no more than `threads` in all: some take a job each, and the rest help those.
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
  /// Jobs keep the columns that they began with. Harmless for a bad handle.
  void close_terrain(Handle terrain);
  /// Returns false, and stores nothing, if there is no room.
  bool put_columns(Handle terrain, std::vector<CopiedColumn> columns);

  /// Terrain 0 is none. Returns nothing if too much is waiting. The earliest deadline runs first.
  std::optional<Handle> submit(Request request, Handle terrain, std::chrono::milliseconds allowed);
  /// Blocks until a job has finished; each is returned once. Returns nothing once closed.
  std::optional<Handle> await_job();
  /// Of a finished job, which is then gone.
  Answer take_answer(Handle job);
  /// The job still finishes, soon, as "interrupted". Harmless for a bad handle.
  void cancel(Handle job);
  /// 0 for a bad handle.
  [[nodiscard]] float progress(Handle job) const;

  [[nodiscard]] Usage usage() const;

 private:
  struct Job;
  using Deadline = std::chrono::steady_clock::time_point;

  void run_jobs();
  /// These need the lock.
  void finish(Handle handle, Job& job, Answer answer);
  void check_open() const;
  [[nodiscard]] std::size_t terrain_bytes() const;

  mutable std::mutex mutex_;
  std::condition_variable job_waiting_;
  std::condition_variable job_finished_;
  bool closed_ = false;
  int threads_ = 0;
  HandleTable<Terrain> terrains_{"no such terrain: it has been closed"};
  HandleTable<Job> jobs_{"no such job: its answer has been taken"};
  std::set<std::pair<Deadline, Handle>> waiting_;
  std::deque<Handle> finished_;
  std::size_t request_bytes_ = 0;
  std::shared_ptr<const Site> offline_ = std::make_shared<Site>();
  std::optional<SolveCache> cache_{std::in_place, most_solved_bytes};

  /// Held while closing, so that a second caller also waits for the threads.
  std::mutex closing_;
  std::optional<WorkerPool> pool_;
  std::vector<std::thread> runners_;
};

}  // namespace tntaim::service
