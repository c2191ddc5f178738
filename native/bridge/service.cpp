#include "bridge/service.hpp"

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <future>

#include "base/text.hpp"
#include "bridge/priority.hpp"

namespace tntaim::service {
namespace {

constexpr std::chrono::milliseconds longest_deadline = std::chrono::hours(24);

/// New threads inherit their maker's floating-point mode, which its process may have changed.
class StandardFloatingPoint {
 public:
  StandardFloatingPoint() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~StandardFloatingPoint() { std::fesetenv(&saved_); }
  StandardFloatingPoint(const StandardFloatingPoint&) = delete;
  StandardFloatingPoint& operator=(const StandardFloatingPoint&) = delete;
  StandardFloatingPoint(StandardFloatingPoint&&) = delete;
  StandardFloatingPoint& operator=(StandardFloatingPoint&&) = delete;

 private:
  std::fenv_t saved_{};
};

std::size_t size_of(const Request& request) {
  return request.json.size() + request.payload.size() +
         (request.samples.size() * sizeof(std::int64_t));
}

}  // namespace

struct Service::Job {
  Request request;
  std::shared_ptr<const Site> site;
  Deadline deadline;
  std::atomic<bool> cancelled{false};
  std::atomic<float> progress{0};
  std::optional<Answer> answer;
};

Service::Service(int threads) : threads_(std::clamp(threads, 1, most_threads)) {
  // With two or more that take jobs, one long job does not hold up every other player.
  const int runners = std::min(threads_, std::max(2, threads_ / 2));
  const StandardFloatingPoint standard;
  try {
    // From a thread of their own, whose priority they inherit; the caller's could not be restored.
    std::async(std::launch::async, [&] {
      lower_thread_priority();
      pool_.emplace(threads_ - runners + 1);
      for (int i = 0; i < runners; ++i) {
        runners_.emplace_back([this] { run_jobs(); });
      }
    }).get();
  } catch (...) {
    close();
    throw;
  }
}

Service::~Service() { close(); }

void Service::close() {
  const std::scoped_lock closing(closing_);
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    for (const auto& [handle, job] : jobs_.all()) {
      job->cancelled = true;
    }
  }
  job_waiting_.notify_all();
  job_finished_.notify_all();
  for (std::thread& runner : runners_) {
    runner.join();
  }
  runners_.clear();
  pool_.reset();
  const std::scoped_lock lock(mutex_);
  threads_ = 0;
  jobs_.clear();
  waiting_.clear();
  finished_.clear();
  terrains_.clear();
  offline_.reset();
  cache_.reset();
}

Handle Service::open_terrain(HostWorld world) {
  auto terrain = std::make_shared<Terrain>(std::move(world));
  const std::scoped_lock lock(mutex_);
  check_open();
  if (terrains_.all().size() >= most_terrains) {
    refuse("too_many_terrains",
           "{limit} copies of terrain are open. Close those that are done with.",
           {{"limit", std::to_string(most_terrains)}});
  }
  return terrains_.add(std::move(terrain));
}

void Service::close_terrain(Handle terrain) {
  // Declared first, so that its memory is freed after the lock is.
  std::shared_ptr<Terrain> removed;
  const std::scoped_lock lock(mutex_);
  removed = terrains_.remove(terrain);
}

bool Service::put_columns(Handle terrain, std::vector<CopiedColumn> columns) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Terrain> into = terrains_.at(terrain);
  const std::size_t room = most_terrain_bytes - std::min(most_terrain_bytes, terrain_bytes());
  lock.unlock();
  return into->put(std::move(columns), room);
}

std::optional<Handle> Service::submit(Request request, Handle terrain,
                                      std::chrono::milliseconds allowed) {
  const std::size_t bytes = size_of(request);
  const auto job = std::make_shared<Job>();
  job->request = std::move(request);
  job->deadline = std::chrono::steady_clock::now() +
                  std::clamp(allowed, std::chrono::milliseconds::zero(), longest_deadline);
  const std::scoped_lock lock(mutex_);
  check_open();
  job->site = terrain == 0 ? offline_ : terrains_.at(terrain)->site();
  if (jobs_.all().size() >= most_jobs || request_bytes_ + bytes > most_request_bytes) {
    return std::nullopt;
  }
  const Handle handle = jobs_.add(job);
  request_bytes_ += bytes;
  waiting_.emplace(job->deadline, handle);
  job_waiting_.notify_one();
  return handle;
}

std::optional<Handle> Service::await_job() {
  std::unique_lock lock(mutex_);
  job_finished_.wait(lock, [this] { return closed_ || !finished_.empty(); });
  if (closed_) {
    return std::nullopt;
  }
  const Handle job = finished_.front();
  finished_.pop_front();
  return job;
}

Answer Service::take_answer(Handle job) {
  const std::scoped_lock lock(mutex_);
  if (!jobs_.at(job)->answer) {
    throw BadHandle("that job has not finished");
  }
  std::erase(finished_, job);
  return std::move(*jobs_.remove(job)->answer);
}

void Service::cancel(Handle job) {
  const std::scoped_lock lock(mutex_);
  if (const std::shared_ptr<Job> found = jobs_.find(job)) {
    found->cancelled = true;
    if (waiting_.erase({found->deadline, job}) > 0) {
      finish(job, *found, {R"({"interrupted":false})"});
    }
  }
}

float Service::progress(Handle job) const {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Job> found = jobs_.find(job);
  return found ? found->progress.load() : 0;
}

Usage Service::usage() const {
  const std::scoped_lock lock(mutex_);
  Usage usage{threads_, jobs_.all().size(), terrains_.all().size(), terrain_bytes()};
  if (!closed_) {
    usage.cache_bytes = cache_->bytes() + offline_->cached_bytes();
  }
  for (const auto& [handle, terrain] : terrains_.all()) {
    usage.cache_bytes += terrain->site()->cached_bytes();
  }
  return usage;
}

void Service::run_jobs() {
  std::unique_lock lock(mutex_);
  while (true) {
    job_waiting_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    if (closed_) {
      return;
    }
    const Handle handle = waiting_.extract(waiting_.begin()).value().second;
    const std::shared_ptr<Job> job = jobs_.at(handle);
    const Control control{&*pool_, &job->cancelled, job->deadline, &job->progress};
    // An exception that left a thread would end the whole process. If there is no memory even for
    // an error, the job never finishes, and its caller's own deadline reports that.
    try {
      lock.unlock();
      Answer result = answer(job->request, std::move(job->site), control, &*cache_);
      lock.lock();
      finish(handle, *job, std::move(result));
    } catch (...) {
      if (!lock.owns_lock()) {
        lock.lock();
      }
      request_bytes_ -= size_of(job->request);
      jobs_.remove(handle);
    }
  }
}

void Service::finish(Handle handle, Job& job, Answer answer) {
  finished_.push_back(handle);
  request_bytes_ -= size_of(std::exchange(job.request, {}));
  job.site.reset();
  job.answer = std::move(answer);
  job_finished_.notify_one();
}

void Service::check_open() const {
  if (closed_) {
    throw BadHandle("the engine has been closed");
  }
}

std::size_t Service::terrain_bytes() const {
  std::size_t bytes = 0;
  for (const auto& [handle, terrain] : terrains_.all()) {
    bytes += terrain->bytes();
  }
  return bytes;
}

}  // namespace tntaim::service
