/// What one whole shot does, in terms that serve any target.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "solve/solve_context.hpp"
#include "tntaim/predict.hpp"

namespace tntaim {

/// Each takes longer than the one before, and tells all that it does.
enum class Detail : std::uint8_t {
  ends,
  stacks,
  /// What breaks if every ray of every blast has the weakest draw.
  weakest_blasts,
  /// What breaks whatever the draws, as `predict` has it. That is never more.
  certain_blasts,
};

struct ShotRecord {
  /// Of each payload.
  std::vector<Outcome> ends{};
  std::vector<SandStack> stacks{};
  /// In ascending order, without the cannon's body.
  std::vector<Cell> broken{};
  /// With stronger draws, some of `broken` may be spared.
  bool depends_on_draws = false;
  bool sand_is_aimed = false;
};

ShotRecord record_shot(const SolveContext& solving, RunContext& context, const Setting& setting,
                       const Aim& aim, Detail detail, const std::optional<Draws>& draws = {});

/// Keeps the records of shots without kicks, as many as fit. Threads may share one.
class ShotRecords {
 public:
  explicit ShotRecords(const SolveContext& solving) : solving_(solving) {}

  std::shared_ptr<const ShotRecord> of(RunContext& context, const Setting& setting, const Aim& aim,
                                       Detail detail);
  /// A pearl's end holds for one aim only.
  void clear();

 private:
  const SolveContext& solving_;
  std::mutex mutex_;
  std::map<std::pair<Setting, Detail>, std::shared_ptr<const ShotRecord>> kept_;
  std::size_t bytes_ = 0;
};

Effect effect_on(const Target& target, Goal goal, const ShotRecord& shot);
/// Through how many layers the broken blocks in line with the target reach.
int depth_at(const Target& target, Vec3 muzzle, const ShotRecord& shot);
PayloadCount count_payloads(const Ranking& ranking, const ShotRecord& shot);

}  // namespace tntaim
