/// One request, from its first run to its answer.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bridge/copied_terrain.hpp"
#include "bridge/scheduler.hpp"
#include "solve/terrain_loop.hpp"

namespace tntaim::bridge {

struct Request {
  /// {"op", ...}.
  std::string json;
  /// A file to read; or the text of `cannon`, if that has to be opened again.
  std::string payload{};
  /// As `decode_frames` takes them.
  std::vector<std::int64_t> samples{};
  /// From an earlier answer of any engine, or 0.
  Handle cannon = 0;
};

struct Answer {
  /// An object with one key: "result"; "missing", the columns to copy, nearest first; "refused" or
  /// "fault", with a diagnostic; or "interrupted".
  std::string json;
  /// The coordinates of points to draw. The JSON refers to them as [offset, count of points].
  std::vector<double> dots{};
  /// The key is "missing": the job goes on once those have been copied.
  bool waits = false;
};

/// What the jobs of one engine share.
struct Caches {
  /// A player who sweeps their gaze over the first cannon's whole range fills about 6 MB.
  SolveCache solves{std::size_t{48} << 20U};
  /// As their files have them. The host has the text of each, so none is ever closed.
  CannonCache cannons{1024, std::size_t{32} << 20U};
  /// What they did not save: scenes parsed, and solves begun.
  std::atomic<std::int64_t> parsed{0};
  std::atomic<std::int64_t> solved{0};
};

/// What a solve keeps while it waits for columns.
struct Solving {
  /// Of a whole search that lacked some.
  std::optional<SolveResult> provisional{};
  /// Only its arc lacked some.
  std::optional<SolveResult> result{};
};

/// For one thread at a time, but for `so_far`.
class Job {
 public:
  /// A server copies on its own thread, so one job may ask for only so much.
  static constexpr TerrainBudget budget{14, 4096};

  /// Without a terrain, scenes count as they are written.
  Job(Request request, std::shared_ptr<CopiedTerrain> terrain, std::shared_ptr<Caches> caches);

  /// The request's cannon has been dropped from the cache. Ask again with its text.
  [[nodiscard]] bool lacks_text() const;

  /// By the request's "owner" and "op". A request that will be refused is light.
  [[nodiscard]] Claim claim();

  /// The result that the job gives if its deadline passes now, if it has one.
  [[nodiscard]] std::optional<Answer> so_far() const;

  /// Any bytes at all are safe. It throws only if there is no memory even for an error.
  Answer run(const Control& control = {});
  /// Call it between an answer that waits and the next run, when the columns have been put.
  void take_columns();

  // The rest is for the operations, during a run.

  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] JsonView arguments() const { return document_.value().root(); }
  [[nodiscard]] const Control& control() const { return control_; }
  [[nodiscard]] Caches& caches() const { return *caches_; }

  [[nodiscard]] bool has_terrain() const { return copied_ != nullptr; }
  /// These throw `InputError` without a terrain.
  [[nodiscard]] const CopiedTerrain& copied_terrain() const;
  [[nodiscard]] const TerrainSnapshot& snapshot() const;

  /// Where columns are missing, it ends the run with an answer that waits.
  [[nodiscard]] TerrainLoop& terrain() { return loop_; }

  /// Of the job's cannon.
  [[nodiscard]] Handle handle() const { return handle_; }
  /// The job's cannon as its file has it.
  const Cannon& saved_cannon();
  /// Likewise, standing in the terrain if there is one, and under the request's "physics".
  Cannon cannon();
  /// Makes it the job's cannon, under a new handle.
  void open(Scene scene);

  /// Stores them for the answer, and returns their place.
  Json add_dots(std::span<const Vec3> points);

  /// Sets `so_far`, with the dots that have been added until now. One thread at a time may.
  void offer(const Json& result);

  [[nodiscard]] Solving& solving() { return solving_; }

 private:
  JsonView read_arguments();
  Answer run_operation();

  Request request_;
  std::optional<JsonDocument> document_;
  Control control_;
  std::shared_ptr<Caches> caches_;
  Handle handle_;
  std::optional<Cannon> saved_;

  std::shared_ptr<CopiedTerrain> copied_;
  std::shared_ptr<const TerrainSnapshot> snapshot_;
  TerrainLoop loop_;
  std::vector<Chunk> asked_;
  /// The terrain may hold columns of other jobs, which can be dropped to make room.
  bool may_clear_ = false;

  Solving solving_;
  std::vector<double> dots_;

  mutable std::mutex so_far_mutex_;
  std::optional<Answer> so_far_;
};

/// The scene under the request's "physics". Nothing if that changes nothing.
std::optional<Scene> with_physics(const Job& job, const Scene& scene);

/// Throws `InputError` if this thread rounds in another direction, or flushes tiny numbers to zero.
void check_floating_point();

}  // namespace tntaim::bridge
