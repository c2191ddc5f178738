#include "bridge/service.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/text.hpp"

namespace tntaim::bridge {
namespace {

constexpr std::chrono::milliseconds longest_deadline = std::chrono::hours(24);

std::size_t size_of(const Request& request) {
  return request.json.size() + request.payload.size() +
         (request.samples.size() * sizeof(std::int64_t));
}

}  // namespace

struct Service::Entry {
  /// Null once it has given its last answer.
  std::unique_ptr<Job> job;
  std::size_t request_bytes = 0;
  Claim claim;
  Deadline deadline;
  std::atomic<bool> cancelled{false};
  std::atomic<float> progress{0};
  std::optional<Answer> answer;
  /// What `job` had when it ended.
  std::optional<Answer> so_far;
  /// Its answer that waits has been taken, and it has not been resumed.
  bool waiting = false;
};

Service::Service(int threads)
    : threads_(std::clamp(threads, 1, most_threads)), scheduler_(threads_) {}

Service::~Service() { close(); }

void Service::close() {
  const std::scoped_lock closing(closing_);
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    for (const auto& [handle, entry] : jobs_.all()) {
      entry->cancelled = true;
    }
  }
  job_answered_.notify_all();
  scheduler_.close();
  const std::scoped_lock lock(mutex_);
  threads_ = 0;
  jobs_.clear();
  answered_.clear();
  terrains_.clear();
  caches_.reset();
}

Handle Service::open_terrain(HostWorld world) {
  auto terrain = std::make_shared<CopiedTerrain>(std::move(world));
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
  std::shared_ptr<CopiedTerrain> removed;
  const std::scoped_lock lock(mutex_);
  removed = terrains_.remove(terrain);
}

bool Service::put_columns(Handle terrain, std::vector<CopiedColumn> columns) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<CopiedTerrain> into = terrains_.at(terrain);
  const std::size_t room = most_terrain_bytes - std::min(most_terrain_bytes, terrain_bytes());
  lock.unlock();
  return into->put(std::move(columns), room);
}

Handle Service::submit(Request request, Handle terrain, std::chrono::milliseconds allowed) {
  const auto entry = std::make_shared<Entry>();
  entry->request_bytes = size_of(request);
  entry->deadline = std::chrono::steady_clock::now() +
                    std::clamp(allowed, std::chrono::milliseconds::zero(), longest_deadline);
  std::unique_lock lock(mutex_);
  entry->job = new_job(std::move(request), terrain);
  lock.unlock();
  entry->claim = entry->job->claim();
  lock.lock();
  check_open();
  if (jobs_.all().size() >= most_jobs ||
      request_bytes_ + entry->request_bytes > most_request_bytes) {
    return busy;
  }
  if (entry->job->lacks_text()) {
    return lacks_text;
  }
  const Handle handle = jobs_.add(entry);
  request_bytes_ += entry->request_bytes;
  ++submitted_;
  schedule(handle, entry);
  return handle;
}

std::optional<Handle> Service::await_job() {
  std::unique_lock lock(mutex_);
  job_answered_.wait(lock, [this] { return closed_ || !answered_.empty(); });
  if (closed_) {
    return std::nullopt;
  }
  const Handle job = answered_.front();
  answered_.pop_front();
  return job;
}

Answer Service::take_answer(Handle job) {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Entry> entry = jobs_.at(job);
  std::optional<Answer> answer = std::exchange(entry->answer, std::nullopt);
  if (!answer) {
    throw BadHandle("that job has no answer yet");
  }
  std::erase(answered_, job);
  entry->waiting = answer->waits;
  if (!entry->waiting) {
    jobs_.remove(job);
  }
  return std::move(*answer);
}

void Service::resume(Handle job) {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Entry> entry = jobs_.find(job);
  if (entry && entry->waiting) {
    entry->job->take_columns();
    entry->progress = 0;
    schedule(job, entry);
    entry->waiting = false;
  }
}

Answer Service::answer_now(Request request, Handle terrain) {
  std::unique_lock lock(mutex_);
  const std::unique_ptr<Job> job = new_job(std::move(request), terrain);
  lock.unlock();
  return job->run();
}

void Service::cancel(Handle job) {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Entry> entry = jobs_.find(job);
  if (!entry || !entry->job) {
    return;
  }
  entry->cancelled = true;
  if (scheduler_.stop(job) || entry->waiting || entry->answer) {
    announce(job, *entry, {});
  }
}

float Service::progress(Handle job) const {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Entry> entry = jobs_.find(job);
  return entry ? entry->progress.load() : 0;
}

std::optional<Answer> Service::so_far(Handle job) const {
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<Entry> entry = jobs_.find(job);
  if (!entry) {
    return std::nullopt;
  }
  return entry->job ? entry->job->so_far() : entry->so_far;
}

Usage Service::usage() const {
  const std::scoped_lock lock(mutex_);
  Usage usage{threads_, jobs_.all().size(), terrains_.all().size(), terrain_bytes()};
  if (!closed_) {
    usage.cache_bytes = caches_->solves.bytes() + caches_->cannons.bytes();
    usage.submitted = submitted_;
    usage.parsed = caches_->parsed;
    usage.solved = caches_->solved;
  }
  for (const auto& [handle, terrain] : terrains_.all()) {
    usage.cache_bytes += terrain->snapshot()->cached_bytes();
  }
  return usage;
}

void Service::schedule(Handle handle, const std::shared_ptr<Entry>& entry) {
  scheduler_.start(handle, entry->claim,
                   [this, handle, entry](WorkerPool& pool) { run(handle, *entry, pool); });
}

void Service::run(Handle handle, Entry& entry, WorkerPool& pool) {
  // An exception that left a thread would end the whole process. If there is no memory even for
  // an error, the job never finishes, and its caller's own deadline reports that.
  try {
    Answer answer = entry.job->run({&pool, &entry.cancelled, entry.deadline, &entry.progress});
    const std::scoped_lock lock(mutex_);
    announce(handle, entry, std::move(answer));
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    request_bytes_ -= entry.request_bytes;
    jobs_.remove(handle);
  }
}

void Service::announce(Handle handle, Entry& entry, Answer answer) {
  if (entry.cancelled) {
    answer = {R"({"interrupted":false})"};
  }
  // An answer that has not been taken yet is replaced, and has been announced already.
  if (!entry.answer) {
    answered_.push_back(handle);
    job_answered_.notify_one();
  }
  if (!answer.waits) {
    request_bytes_ -= std::exchange(entry.request_bytes, 0);
    entry.so_far = entry.job->so_far();
    entry.job.reset();
  }
  entry.waiting = false;
  entry.answer = std::move(answer);
}

std::unique_ptr<Job> Service::new_job(Request request, Handle terrain) const {
  check_open();
  return std::make_unique<Job>(std::move(request), terrain == 0 ? nullptr : terrains_.at(terrain),
                               caches_);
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

}  // namespace tntaim::bridge
