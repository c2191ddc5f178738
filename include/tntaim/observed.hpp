/// Entities seen in a running game: their future, their comparison with the engine, and the cannon
/// that fired them.
///
/// A `stage` is a scene without groups: the game, server, physics and height, and any blocks that
/// are laid over the terrain. Results list `missing` columns as a `Prediction` does.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tntaim/predict.hpp"

namespace tntaim {

/// The state of one entity between two ticks.
struct Sample {
  /// The same in every sample of this entity, and of no other.
  std::int64_t id = 0;
  EntityKind entity = EntityKind::tnt;
  Vec3 position{};
  Vec3 velocity{};
  int fuse = 0;
  float power = 4;
  bool grounded = false;
  /// Which block a falling block is, as in `Group`.
  std::string block = "sand";
  friend bool operator==(const Sample&, const Sample&) = default;
};

/// What was seen in one game tick. Each list is in the order in which the entities tick.
struct Frame {
  /// Any numbering that rises by one with each game tick. Empty frames may be left out.
  std::int64_t tick = 0;
  /// Those that entered the world in this tick, as they entered it.
  std::vector<Sample> spawned{};
  /// At the end of the tick.
  std::vector<Sample> entities{};
  /// Those that left the world in this tick, as they left it. TNT that burst has no fuse left.
  std::vector<Sample> gone{};
  friend bool operator==(const Frame&, const Frame&) = default;
};

struct Recording {
  Scene stage{};
  std::vector<Frame> frames{};
  friend bool operator==(const Recording&, const Recording&) = default;
};

namespace limits {
inline constexpr std::size_t recorded_samples = 200'000;
}

/// The stage with one group for each entity, in the order given, which is that in which they tick.
Scene live_scene(Scene stage, std::span<const Sample> entities);

/// One real flight beside its replay. Ticks count from the first entity's spawn.
struct TracedFlight {
  std::int64_t id = 0;
  /// Its group in the replay's scene.
  std::string group;
  EntityKind entity = EntityKind::tnt;
  /// Both begin at the same tick, with the same state.
  std::vector<PathPoint> real{};
  std::vector<PathPoint> predicted{};
  /// The greatest distance between the two in one tick.
  double error = 0;
};

/// The first real state that the engine does not reproduce.
struct Parting {
  int tick = 0;
  /// Index into the flights.
  std::size_t flight = 0;
  PathPoint real{};
  PathPoint predicted{};
  /// The likeliest. Its code begins with "cause_".
  Diagnostic cause{};
};

struct Trace {
  std::vector<TracedFlight> flights{};
  /// How many states were compared, not counting those that the replay starts from.
  int compared = 0;
  std::optional<Parting> parting{};
  /// Gives the replay without the terrain: it holds the blocks near every flight and burst.
  Scene scene{};
  std::vector<Diagnostic> warnings{};
  std::vector<Chunk> missing{};
};

/// Replays each entity from its first state. Differences below 1e-9 do not count as a parting.
/// Throws `InputError` if nothing was recorded, or past a limit.
Trace trace(const Recording& recording, const World& terrain = {}, const Control& control = {});

/// One entity for a host to put into its world.
struct PlannedSpawn {
  std::string group;
  EntityKind entity = EntityKind::tnt;
  /// Game ticks after the start.
  int tick = 0;
  Vec3 position{};
  Vec3 velocity{};
  int fuse = 80;
  float power = 4;
  /// The host removes it, unexploded, once it has been there for so many ticks.
  std::optional<int> remove_after{};
  /// Which block a falling block is, as in `Group`.
  std::string block = "sand";
};

/// The entities of one real shot, in the order to spawn them, with the kicks that `predict` draws
/// for this seed. Throws `InputError` for a pinned or held group, which no spawn can stand for.
std::vector<PlannedSpawn> planned_shot(const Cannon& cannon, const Setting& setting,
                                       std::uint64_t seed);

struct Firing {
  std::vector<PlannedSpawn> spawns{};
  /// The cannon is not built there, or holds its entities in place. So only its payloads are
  /// spawned, each as it flies once the charges have burst and it has left the body.
  bool payload_only = false;
  std::vector<Chunk> missing{};
  /// The cannon holds entities in place, so `payload_only` says nothing of whether it is built.
  bool held = false;
};

/// Spawns that make `terrain` show the shot of `cannon`, whose blocks are laid over it. Throws
/// `InputError` if that needs the payloads alone, and none gets clear of the cannon.
Firing plan_firing(const Cannon& cannon, const World& terrain, const Setting& setting,
                   std::uint64_t seed, const Control& control = {});

struct SelfTestPlan {
  std::vector<PlannedSpawn> spawns{};
  std::vector<Chunk> missing{};
};

/// Harmless shots: bursts far above the build limit, and TNT that is thrown from `feet` against
/// the ground and then removed.
SelfTestPlan plan_self_test(const Scene& stage, const World& terrain, Vec3 feet);

enum class SelfTestOutcome : std::uint8_t { passed, failed, inconclusive };

struct Verdict {
  SelfTestOutcome outcome = SelfTestOutcome::inconclusive;
  Diagnostic summary{};
  /// What the shots covered: "flight", "push" and "collision".
  std::vector<std::string> checks{};
  /// Here the least difference is a parting, and an entity's removal is none.
  Trace trace{};
  /// Gives the same verdict without the terrain.
  Recording recording{};
};

Verdict judge_self_test(const Recording& recording, const World& terrain = {},
                        const Control& control = {});

struct LearnOptions {
  /// Where the builder stands. Of several cannons that fired, the nearest is meant.
  Vec3 builder{};
  /// The host's name for the world.
  std::string world{};
  /// If this is the same cannon, its names and dials are kept, and the shot adds to what it knows.
  std::optional<Scene> earlier{};
};

struct Lesson {
  /// Its `learned` says how far the replay ended from the real shot.
  Scene scene{};
  /// The dial values that the real shot had.
  Setting shot{};
  /// Where the first payload was last seen.
  Vec3 real_end{};
  /// How many entities were not part of this shot.
  int ignored = 0;
  /// What the builder should know: learned_machinery, learned_confirmed, or learned_poorly and its
  /// cause.
  std::vector<Diagnostic> notes{};
  std::vector<Chunk> missing{};
};

/// Works out a cannon from one shot. Each entity's spawn is stored without its priming kick, and
/// checked by a replay with the kicks that were seen. If that parts from the shot before the first
/// blast, the states just before that blast are stored instead, and the delay is no dial until a
/// second shot confirms it. Throws `InputError` if no shot was seen near the builder.
Lesson learn(const Recording& recording, const World& terrain, const LearnOptions& options,
             const Control& control = {});

}  // namespace tntaim
