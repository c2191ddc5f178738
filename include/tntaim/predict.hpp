/// Runs one setting of a cannon. "Tick n" is the state after n whole game ticks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tntaim/cannon.hpp"
#include "tntaim/control.hpp"
#include "tntaim/outcome.hpp"

namespace tntaim {

enum class Paths : std::uint8_t { none, payloads, all };

struct PredictOptions {
  int ticks = 1000;
  /// Break no block.
  bool intact = false;
  /// Which entities are listed. If the scene has no payload, `payloads` lists none.
  Paths paths = Paths::payloads;
  /// Draws the random priming kicks and chained fuses of this seed; absent = no kicks.
  std::optional<std::uint64_t> seed{};
  /// Which of that seed's shots; the same numbering as in `spread`.
  int shot = 0;
  /// Computes every entity and ray separately. The result is the same.
  bool exhaustive = false;
  /// List a machine's changes of blocks.
  bool changes = false;
};

/// One entity's flight.
struct Track {
  /// TNT lit by a blast is in the group "chained", and what machinery makes in "machine".
  std::string group;
  int index = 0;
  EntityKind entity = EntityKind::tnt;
  bool payload = false;
  /// From the group's tick to the end, inclusive.
  std::vector<PathPoint> path{};
  End end{};
  /// The first tick that relied on a column which the world lacks or has as `unloaded`.
  std::optional<int> unchecked_from{};
  /// A blast lit it. This tells it from a scene's own group of that name.
  bool chained = false;
  /// In a machine: its dispenser, or else the cell in which it appeared.
  std::optional<Cell> source{};
  /// In a machine: what a falling block lands as.
  std::string block{};
};

/// A cell whose state at the end of a tick differs from that of the tick before.
struct BlockChange {
  int tick = 0;
  Cell cell;
  BlockRef block;
};

/// Sand that became blocks in one column of cells.
struct SandStack {
  int x = 0;
  int z = 0;
  /// The y of the lowest block, and how many landed.
  int bottom = 0;
  int height = 0;
};

/// A payload's end. With sand, the order of these decides whether a stack forms.
struct Arrival {
  std::string group;
  /// `count` entities of that group, one after another, ended alike.
  int count = 1;
  End end{};
};

struct Prediction {
  /// In the scene's group order, then by index; in a machine, in order of appearance.
  std::vector<Track> entities{};
  /// In the order that they happened.
  std::vector<Explosion> explosions{};
  std::vector<Arrival> arrivals{};
  std::vector<SandStack> stacks{};
  /// Each cell once, in ascending order.
  std::vector<BrokenBlock> broken{};
  /// A blast may break a block of the cannon's `body`.
  bool self_damage = false;
  /// Modded constants were used: this is not the game's own result.
  bool modified = false;
  std::vector<Diagnostic> warnings{};
  /// The columns that the run looked at and an unknown world lacks, in ascending order.
  std::vector<Chunk> missing{};
  /// The ticks ran out before all TNT had ended, so more may yet break.
  bool tnt_left = false;
  /// That of the groups, and what machinery lit in this run.
  std::int64_t tnt_used = 0;
  /// If asked for. By tick, then by cell.
  std::optional<std::vector<BlockChange>> changes{};
};

/// Throws `InputError` for a setting that the dials do not offer, or past a limit.
Prediction predict(const Cannon& cannon, const Setting& setting, const PredictOptions& options = {},
                   const Control& control = {});

/// For `Explosion::group`.
std::string_view group_name(const Scene& scene, int group);

struct BlastReport {
  /// In ascending order of cell.
  std::vector<BrokenBlock> broken{};
  std::vector<Diagnostic> warnings{};
  std::vector<Chunk> missing{};
};

/// What one explosion, centred on `centre`, would break in the cannon's world.
BlastReport blast_at(const Cannon& cannon, Vec3 centre, float power = 4);

/// The velocity of freshly lit TNT, for a uniform draw `u` in [0, 1).
Vec3 priming_velocity(double u, const Rules& rules = {});

}  // namespace tntaim
