/// The vector kernels. Each either does the scalar code's operations, in its order, on several
/// lanes at once, or decides only what holds with a margin and leaves the rest to the scalar code.
/// So every instruction set gives the same bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "tntaim/rules.hpp"

namespace tntaim {

/// No kernel takes more lanes at once; arrays are padded to a multiple of it.
inline constexpr std::size_t widest_vector = 8;

template <typename Value>
using Lanes = std::array<Value, widest_vector>;
/// A point in each lane, by axis.
using LanePoints = std::array<Lanes<double>, 3>;

constexpr Vec3 point_in(const LanePoints& points, std::size_t lane) {
  return {points[0][lane], points[1][lane], points[2][lane]};
}

constexpr void put(LanePoints& points, std::size_t lane, Vec3 point) {
  points[0][lane] = point.x;
  points[1][lane] = point.y;
  points[2][lane] = point.z;
}

// Pushes.

/// Entities that a blast may push. An empty lane has its feet at infinity.
struct alignas(64) PushLanes {
  LanePoints feet;
  /// How far above the feet the distance is measured, and how far above that the push aims.
  Lanes<double> rise;
  Lanes<double> lift;
  LanePoints velocity;
  /// The latest blast's push is the product of these two.
  LanePoints direction;
  Lanes<double> strength;
  /// Bit i: that blast pushes lane i.
  std::uint32_t reached;
};

struct Reached {
  int count = 0;
  /// Encloses their feet.
  Box feet;
};

// Exposure.

/// TNT and sand have this many exposure rays. Bit 9x + 3y + z stands for one sample's.
inline constexpr int fan_rays = 27;

/// A box that may stop rays, relative to the blast's centre.
struct Shield {
  using Corner = std::array<float, 3>;
  /// A ray that misses this box is not stopped.
  Corner outer_lo;
  Corner outer_hi;
  /// If `certain`, a ray that passes through this one is.
  Corner inner_lo;
  Corner inner_hi;
  /// It is a mere floor to feet at this height or above.
  float floor;
  /// Feet at this height or above are over its cell. Only the old walk needs it.
  float cell_top;
  bool certain;
};

struct Shields {
  Vec3 centre;
  /// Of the samples from the feet, on each axis.
  std::array<std::array<float, 3>, 3> offsets{};
  /// The walk before 1.14. The heights of floors and feet are then counted in whole cells.
  bool stepping = false;
  /// A floor can stop a ray only if its sample is near one of this many planes in each block.
  float planes = 1;
  /// Near is within this share of the ray's way.
  float near_share = 0;
  std::vector<Shield> boxes;
};

/// The game's own walk must decide the doubtful rays.
struct Shade {
  Lanes<std::int32_t> blocked;
  Lanes<std::int32_t> doubtful;
};

// Blast rays.

inline constexpr std::size_t blast_ray_count = 1352;
inline constexpr float blast_step_loss = 0.22500001F;
inline constexpr std::uint8_t mark_possible = 1;
inline constexpr std::uint8_t mark_certain = 2;
/// Rays march in fixed point, with this many bits after the point.
inline constexpr int ray_fraction_bits = 24;
/// More than the last bits that a ray's rounded steps can add up to.
inline constexpr std::int32_t ray_slack = 64;

/// The step of each ray, by axis.
using BlastSteps = std::array<std::array<std::int32_t, blast_ray_count>, 3>;

/// The cells around a burst, indexed (x * size.y + y) * size.z + z. Points are from its corner.
struct BlastGrid {
  Cell size;
  Cell centre;
  std::int32_t ground = 0;
  /// What the rays have left for their first step away from the centre.
  float weak = 0;
  float strong = 0;
  /// Of the blocks that may break: their least cost, the last step that may reach one, how many
  /// are not yet certain, and the bounds on a step that leads toward them.
  float least_cost = 0;
  int steps = 0;
  int open = 0;
  CellRange toward{};
  /// A ray that leaves these points has passed them all.
  CellRange within{};
  /// Zero for air, and negated for a block that may break and is not yet certain.
  float* costs = nullptr;
  std::uint8_t* marks = nullptr;
};

// Ticks.

/// TNT in open air, each lane for its own number of ticks.
struct FlightLanes {
  /// The box's corners; but where the position is the state, `low` is the feet.
  LanePoints low{};
  LanePoints high{};
  LanePoints velocity{};
  Lanes<double> fallen{};
  Lanes<double> ticks{};
  double gravity = 0;
  double drag = 0;
  /// A move whose square is no more than this is dropped.
  double least_square = -1;
  bool fallen_is_float = false;
};

/// All that TNT can meet within `bounds`.
struct Surroundings {
  Box bounds;
  std::vector<Box> solids{};
  /// Each is as much larger or smaller as the game takes the entity to be.
  std::vector<Box> still_water{};
  /// Where more happens than the kernel follows.
  std::vector<Box> excluded{};
};

/// TNT among blocks. A lane stops early once it all but lies still, and before a tick that leaves
/// the bounds or in which the game's tolerances may matter.
struct TickLanes {
  LanePoints feet{};
  LanePoints low{};
  LanePoints high{};
  LanePoints velocity{};
  Lanes<double> fallen{};
  /// 0 or 1.
  Lanes<double> grounded{};
  Lanes<double> in_water{};
  /// Those that are left.
  Lanes<double> ticks{};
};

struct Kernels {
  std::string_view name;
  /// Works out each lane's push as if nothing were in the way.
  Reached (*aim)(std::span<PushLanes>, const Rules&, Vec3 centre, float power);
  void (*push)(std::span<PushLanes>);
  /// For the lanes whose bits are given. Returns those with a blocked or doubtful ray.
  std::uint32_t (*shade)(const LanePoints& feet, std::uint32_t lanes, const Shields&, Shade&);
  /// Leaves the rays that come too near a cell's side, and lists them.
  void (*march)(const BlastSteps&, BlastGrid&, std::vector<std::size_t>& doubtful);
  void (*fly)(FlightLanes&);
  void (*tick)(TickLanes&, const Surroundings&, const Rules&);
};

/// Those that this build and CPU can run, best first.
const std::vector<Kernels>& usable_kernels();
const Kernels& active_kernels();
/// One of `usable_kernels`.
void activate_kernels(const Kernels& kernels);

}  // namespace tntaim
