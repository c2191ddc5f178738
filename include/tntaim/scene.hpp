/// A scene is blocks plus groups of entities. A cannon is a scene with dials.
/// Positions are feet; velocities are blocks per tick.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tntaim/geometry.hpp"
#include "tntaim/rules.hpp"

namespace tntaim {

enum class EntityKind : std::uint8_t { tnt, sand, pearl };

/// The values that a builder can choose from.
struct DialRange {
  int min = 0;
  int max = 0;
  int step = 1;
  /// Absent: the lowest value on offer.
  std::optional<int> initial{};
  /// Counts only: if given, just the sums of these are on offer.
  std::vector<int> switches{};
  friend bool operator==(const DialRange&, const DialRange&) = default;
};

/// A group's count or tick: a fixed `value`; or a `dial`; or that of group `follows`, plus `value`.
struct Amount {
  int value = 0;
  std::optional<DialRange> dial{};
  std::string follows{};
  friend bool operator==(const Amount&, const Amount&) = default;
};

struct Group {
  std::string name;
  EntityKind entity = EntityKind::tnt;
  /// This is what gets aimed.
  bool payload = false;
  /// Entity i takes point i mod n.
  std::vector<Vec3> positions{};
  /// Likewise. None: TNT gets the priming hop, and a kick in scatter; others rest.
  std::vector<Vec3> velocities{};
  Amount count{1};
  /// The group is in the state after this many ticks, and first moves in the next one.
  Amount tick{0};
  int fuse = 80;
  float power = 4;
  /// TNT held by the build: it never moves, and is outside `max_tnt_per_tick`.
  bool pinned = false;
  /// Frozen, fuse too, in every tick up to this one, while pushes add up.
  std::optional<int> release{};
  /// What `sand` lands as. Concrete powder also lands in water.
  std::string block = "sand";
  /// With `release`: it runs as usual up to this tick, and is frozen only from the next.
  std::optional<int> freeze{};
  /// For a pinned group, in place of `positions`: what each TNT adds to the payload's velocity, as
  /// measured. It pushes nothing else, and breaks no block.
  std::optional<Vec3> push{};
  friend bool operator==(const Group&, const Group&) = default;
};

/// What a mode changes in one group. A count or tick that is a dial cannot be changed.
struct GroupChange {
  std::string group;
  std::optional<std::vector<Vec3>> positions{};
  std::optional<std::vector<Vec3>> velocities{};
  std::optional<int> count{};
  std::optional<int> tick{};
  std::optional<int> fuse{};
  std::optional<float> power{};
  std::optional<int> release{};
  std::optional<Vec3> push{};
  friend bool operator==(const GroupChange&, const GroupChange&) = default;
};

struct Mode {
  std::string name;
  /// The direction switches that select it, such as "01".
  std::string bits{};
  std::vector<GroupChange> changes{};
  friend bool operator==(const Mode&, const Mode&) = default;
};

struct ItemStack {
  /// "tnt", "water_bucket".
  std::string item;
  /// More than a slot holds go on in the next slots; 0 leaves one empty.
  int count = 1;
  friend bool operator==(const ItemStack&, const ItemStack&) = default;
};

struct BlockFill {
  CellRange cells;
  /// In the game's block-state syntax.
  std::string block;
  /// What each of these containers holds, from its first slot on.
  std::vector<ItemStack> items{};
  /// What each of these comparators has stored, from 0 to 15.
  int output = 0;
  friend bool operator==(const BlockFill&, const BlockFill&) = default;
};

/// A player uses a button or a lever, after that tick.
struct Input {
  int tick = 0;
  Cell press;
  friend bool operator==(const Input&, const Input&) = default;
};

enum class MachineDialKind : std::uint8_t {
  /// Their total delay, in game ticks.
  repeaters,
  /// How many of them, in this order, hold TNT.
  dispensers,
  /// The sum of the weights of those that are on.
  levers,
};

struct MachineDial {
  std::string name;
  MachineDialKind kind = MachineDialKind::repeaters;
  std::vector<Cell> cells{};
  /// Levers only: one for each.
  std::vector<int> weights{};
  friend bool operator==(const MachineDial&, const MachineDial&) = default;
};

/// The values that one dial had in the real shots that a cannon was learned from.
struct ObservedDial {
  std::string dial;
  int min = 0;
  int max = 0;
  friend bool operator==(const ObservedDial&, const ObservedDial&) = default;
};

/// Marks a cannon that was learned in place: it stands in the live blocks, and is not moved.
struct Learned {
  /// The host's name for the world that it stands in.
  std::string world;
  /// A setting outside these gets the warning `extrapolated`.
  std::vector<ObservedDial> observed{};
  /// How far the replay ended from the real shot, in blocks.
  double replay_error = 0;
  /// Machinery moved something, so the groups hold the state just before the first blast.
  bool machinery = false;
  int shots = 1;
  friend bool operator==(const Learned&, const Learned&) = default;
};

struct WorldHeight {
  int min = 0;
  int max = 0;
  friend bool operator==(const WorldHeight&, const WorldHeight&) = default;
};

struct Scene {
  /// For people.
  std::string description{};
  GameVersion game{};
  Server server = Server::vanilla;
  Physics physics{};
  /// The top of an endless, unbreakable floor.
  std::optional<double> ground{};
  /// Absent: the game's default.
  std::optional<WorldHeight> height{};
  /// Later entries win.
  std::vector<BlockFill> blocks{};
  /// The cells that are the cannon itself; other blocks are scenery.
  std::optional<CellRange> body{};
  /// The cannon's own frame: the cell that it stands at, and where it fires.
  std::optional<Cell> origin{};
  std::optional<Facing> facing{};
  /// Those of one tick enter the world in this order.
  std::vector<Group> groups{};
  /// The first is the default.
  std::vector<Mode> modes{};
  std::optional<Learned> learned{};
  /// If given, even empty, the scene is a machine: its blocks are live. Those of one tick act in
  /// this order.
  std::optional<std::vector<Input>> inputs{};
  /// A machine's dials, beside those of its groups.
  std::vector<MachineDial> dials{};
  /// The dispensers, TNT blocks and sand whose entities are aimed. If neither this nor a group
  /// names a payload, it is whatever leaves the `body`.
  std::vector<Cell> payload{};
  friend bool operator==(const Scene&, const Scene&) = default;
};

struct Placement {
  Cell origin;
  Facing facing = Facing::east;
  /// Swaps the cannon's left and right.
  bool mirror = false;
};

/// Moves, turns and mirrors the whole scene about the middle of its origin cell (by default cell
/// 0, 0, 0, facing east). Modes keep their bits; those named for a compass point are renamed.
Scene place(const Scene& scene, const Placement& placement);

/// The cannon alone, to stand in a real world: no ground, and no block outside `body`.
Scene without_scenery(Scene scene);

}  // namespace tntaim
