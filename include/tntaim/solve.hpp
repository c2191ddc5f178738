/// Finds the settings whose payload ends nearest a target; range tables; scatter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"
#include "tntaim/control.hpp"
#include "tntaim/dimension.hpp"
#include "tntaim/outcome.hpp"

namespace tntaim {

struct Target {
  Vec3 point;
  /// Ignore `point.y`.
  bool any_height = false;
};

/// Remembers where a cannon's settings end, so that aiming it again only has to rank them. An entry
/// is used while the scene, and the hashes of the sections that it read, are unchanged. For a pearl
/// or several payloads it serves only the same target. Threads may share one.
class SolveCache {
 public:
  /// The entries used longest ago are dropped to stay under `max_bytes`.
  explicit SolveCache(std::size_t max_bytes = std::size_t{16} << 20U);
  [[nodiscard]] std::size_t bytes() const;

  struct State;
  /// For the engine itself.
  [[nodiscard]] State& state() const { return *state_; }

 private:
  std::shared_ptr<State> state_;
};

/// The values that a dial may take, inclusive. Equal ends hold it.
struct DialBounds {
  int least = 0;
  int most = 0;
  friend bool operator==(const DialBounds&, const DialBounds&) = default;
};

/// Which settings are left out of an answer.
struct Filters {
  /// One entry for each dial, or none.
  std::vector<std::optional<DialBounds>> dials{};
  /// Of `Solution::tnt`.
  std::optional<std::int64_t> max_tnt{};
  /// Of `Solution::end`.
  std::optional<int> min_tick{};
  std::optional<double> min_y{};

  /// Holds a dial at "V" or bounds it to "A..B", as typed. A value is as in `Cannon::set`, but the
  /// ends of a range need not be on offer. Throws `InputError` if that leaves the dial no value.
  void set(const Cannon& cannon, std::string_view dial, std::string_view values);
  friend bool operator==(const Filters&, const Filters&) = default;
};

/// What comes first among the settings within the tolerance: the nearest, the least TNT, the
/// earliest, or the likeliest.
enum class Preference : std::uint8_t { nearest, tnt, time, chance };

enum class Goal : std::uint8_t {
  /// The nearest miss.
  hit,
  /// The highest sand stack in the target's column, then the least TNT.
  stack,
  /// The least TNT that is certain to break the target's block, or else the most damage around it.
  breach,
};

/// As in flags and JSON: the names above.
std::string_view to_string(Preference preference);
std::string_view to_string(Goal goal);
std::optional<Preference> preference_named(std::string_view name);
std::optional<Goal> goal_named(std::string_view name);

struct SolveResult;

struct SolveOptions {
  Target target;
  int top = 5;
  double tolerance = 2;
  int ticks = 1000;
  bool intact = false;
  /// Do not rank settings that may break the cannon last.
  bool allow_damage = false;
  /// Re-ranks the best `max(top, robust_candidates)` by hit chance, then by `radius95`. In an
  /// unknown world this is put off while the plain search still has `missing` columns.
  bool robust = false;
  int robust_candidates = 24;
  int shots = 400;
  std::uint64_t seed = 0;
  /// The reference: one thread, each setting from tick 0, every entity and ray separately.
  bool exhaustive = false;
  SolveCache* cache = nullptr;
  Filters filters{};
  /// With `tnt` or `time`, `robust` only measures the scatter. `chance` implies `robust`.
  Preference prefer = Preference::nearest;
  /// Absent: `stack` if sand is aimed, else `hit`.
  std::optional<Goal> goal{};
  /// Reports then give each end in the user's coordinates too. `target`, `tolerance` and the result
  /// are always in the cannon's: see `Dimensions::to_cannon`.
  std::optional<Dimensions> dimensions{};
  /// When the `Control` stops the work, return the best so far, marked `partial`. `Interrupted` is
  /// still thrown if there is none yet.
  bool keep_partial = false;
  /// Given a `partial` result as the search goes on, at most about four times a second, and first
  /// after a quarter of one. Called on any of the solve's threads, one call at a time.
  std::function<void(const SolveResult&)> on_best_so_far{};
};

/// An offset as a gunner sees it, looking along the shot.
struct GunnerOffset {
  /// Negative: short, left, low.
  double beyond = 0;
  double right = 0;
  double above = 0;
  friend bool operator==(const GunnerOffset&, const GunnerOffset&) = default;
};

/// Over seeded priming kicks. A radius is infinite if too many shots never end.
struct Scatter {
  /// The share of shots that end within the tolerance, or the radius, of the target.
  double hit_chance = 0;
  /// About the target: half of the shots, and 95% of them, end within these.
  double radius50 = 0;
  double radius95 = 0;
  friend bool operator==(const Scatter&, const Scatter&) = default;
};

/// In blocks along each axis, from the target's block.
inline constexpr int breach_radius = 8;

struct PayloadCount {
  /// Those that end within the tolerance.
  int within = 0;
  int of = 0;
  friend bool operator==(const PayloadCount&, const PayloadCount&) = default;
};

struct Solution {
  Setting setting;
  /// From the payload's feet at its end; for a pearl at its best tick, which makes the event
  /// `running` unless it ends there; for several payloads, the lower median.
  double miss = 0;
  End end{};
  /// `end.position` minus the target; y is 0 for any height.
  Vec3 offset;
  GunnerOffset gunner{};
  std::int64_t tnt = 0;
  bool self_damage = false;
  /// With `robust`.
  std::optional<Scatter> scatter{};
  /// If there are several payloads.
  std::optional<PayloadCount> payloads{};
  /// For the goals `stack` and `breach`: how much sand lands in the target's column.
  std::optional<int> stack{};
  /// For those goals, and for several TNT payloads: how many blocks within `breach_radius` of the
  /// target are certain to break. Those of the cannon's body are not counted.
  std::optional<int> broken{};
  /// With `broken`: the target's own block is one of them.
  bool breaches = false;
  /// With `broken`: through how many layers of blocks those reach, along the axis of the shot.
  std::optional<int> depth{};
  friend bool operator==(const Solution&, const Solution&) = default;
};

struct SolveResult {
  /// The best setting, before any robust re-ranking, ends within the tolerance; or, by the goal, it
  /// stacks sand in the target's column or is certain to break the target's block.
  bool reachable = false;
  /// Why not: too_far, too_near, off_line, too_high, too_low, blocked, between_settings,
  /// self_damage, never_leaves, never_ends, filtered_out, no_stack or no_breach.
  std::optional<Diagnostic> reason{};
  /// Best first.
  std::vector<Solution> solutions{};
  bool modified = false;
  /// The cannon's, and those of predicting the first solution.
  std::vector<Diagnostic> warnings{};
  /// As in `Prediction`. While there are any, the result is provisional.
  std::vector<Chunk> missing{};
  Goal goal = Goal::hit;
  /// The search had not finished, so a better setting may exist. Each solution's end is exact, but
  /// it may lack its scatter and the check for self-damage. There is no `reason`, and the warning
  /// `stopped_early` says so.
  bool partial = false;
};

/// The order is total: settings that may break the body come last, then by the goal and the
/// preference, then nearest first, then least TNT, then lower dial values. A payload under the
/// bottom of the world is no hit. Throws `InputError` without a payload, or past a limit.
SolveResult solve(const Cannon& cannon, const SolveOptions& options, const Control& control = {});

/// What `solve` gives for each of `targets` in place of `options.target`, sharing the work that
/// does not depend on the target. With `keep_partial`, it may return only the first few.
std::vector<SolveResult> solve_each(const Cannon& cannon, std::span<const Target> targets,
                                    const SolveOptions& options, const Control& control = {});

struct TableOptions {
  int ticks = 1000;
  bool intact = false;
  /// One entry for each dial, or none: a dial with a value is held at it.
  std::vector<std::optional<int>> held{};
};

struct TableRow {
  Setting setting;
  /// Of the payload; of several, the one with the lower median range.
  End end{};
  /// Cylinder coordinates about where the payload starts: blocks, and degrees as the game's yaw
  /// (0 south, 90 west, ±180 north, -90 east).
  double range = 0;
  double yaw = 0;
  std::int64_t tnt = 0;
  bool self_damage = false;
};

struct RangeTable {
  /// The last dial varies fastest.
  std::vector<TableRow> rows{};
  bool modified = false;
  std::vector<Diagnostic> warnings{};
  std::vector<Chunk> missing{};
};

RangeTable range_table(const Cannon& cannon, const TableOptions& options = {},
                       const Control& control = {});

struct SpreadOptions {
  /// Absent: where the shot ends without kicks.
  std::optional<Target> target{};
  double radius = 2;
  int shots = 1000;
  std::uint64_t seed = 0;
  int ticks = 1000;
  bool intact = false;
  bool exhaustive = false;
};

struct Spread {
  /// Without kicks. Of several payloads, the one that `range_table` or, with a target, `solve`
  /// takes.
  End nominal{};
  /// The point that `scatter` is measured from.
  Target centre{};
  Scatter scatter{};
  /// One for each shot.
  std::vector<End> ends{};
  bool modified = false;
  std::vector<Diagnostic> warnings{};
  std::vector<Chunk> missing{};
};

/// Fires one setting many times, drawing the priming kick of every TNT that has no set velocity.
Spread spread(const Cannon& cannon, const Setting& setting, const SpreadOptions& options = {},
              const Control& control = {});

/// The vector instruction sets that this build and CPU can use, best first; the last is "scalar".
std::vector<std::string> vector_targets();
/// For tests and benchmarks: use that one from now on, in this whole process. Results are the same.
void use_vector_target(std::string_view name);

}  // namespace tntaim
