/// What the parts of one solve share: the cannon, the options, and a context for each thread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "cannon/cannon_data.hpp"
#include "solve/ranking.hpp"
#include "solve/scripts.hpp"

namespace tntaim {

class BestSoFar;

struct RunLimits {
  int ticks = 0;
  bool intact = false;
  bool exhaustive = false;
};

/// Whether one shot can differ from the next.
bool is_random(const Cannon::Data& cannon);

class SolveContext {
 public:
  /// Throws `InputError` if the cannon has no payload.
  SolveContext(const Cannon& source, const RunLimits& options, const Control& stop);

  const Cannon::Data& cannon;
  const RunLimits run_limits;
  const Control& control;
  mutable Scripts scripts;
  /// If set, a search shows it each setting that may be among the best, as soon as that has been
  /// run. Any thread may call it.
  std::function<void(const Candidate&)> on_candidate;
  /// Where `on_candidate` puts them.
  BestSoFar* best_so_far = nullptr;

  [[nodiscard]] AimPoint aim_at(const Target& target) const {
    return {target, static_cast<double>(cannon.setup.height.min)};
  }

  /// For the calling thread, outside `for_each`.
  [[nodiscard]] RunContext& context() { return *contexts_.front(); }
  [[nodiscard]] std::size_t threads() const;

  using Task = std::function<void(RunContext&, std::size_t first, std::size_t end)>;
  /// Covers the indices below `count` with ranges, on as many threads as there are. Not nested.
  void for_each(std::size_t count, const Task& task);
  /// The next `for_each` takes the progress up to this.
  void work_toward(float progress) { progress_goal_ = progress; }
  [[nodiscard]] float progress_goal() const { return progress_goal_; }

  [[nodiscard]] Reads reads() const;
  [[nodiscard]] std::vector<Chunk> missing() const;
  [[nodiscard]] Vec3 muzzle(const Setting& setting) const;
  /// `spawns` are the setting's groups.
  [[nodiscard]] std::int64_t tnt_used(RunContext& on, const Setting& setting,
                                      std::span<const Spawn> spawns) const;

  /// Runs the setting from tick 0, with all its entities.
  [[nodiscard]] Outcome simulate(RunContext& on, const Setting& setting, const Aim& aim,
                                 const std::optional<Draws>& draws = {}) const;
  [[nodiscard]] bool may_damage_itself(RunContext& on, const Setting& setting,
                                       const Outcome& outcome) const;
  /// What a prediction of the setting would warn of, on the way to that end.
  [[nodiscard]] std::vector<Diagnostic> warnings_of(const Setting& setting, const End& end);
  /// A target of any height seems to be met in the void too.
  void warn_if_below_world(const Target& target, const End& end,
                           std::vector<Diagnostic>& warnings) const;

 private:
  RunContext& take_context();

  std::mutex mutex_;
  std::vector<std::unique_ptr<RunContext>> contexts_;
  std::vector<RunContext*> idle_;
  float progress_goal_ = 0;
};

}  // namespace tntaim
