/// The vector kernels. Each does the scalar code's operations, in its order, on several lanes at
/// once, so every instruction set gives the same bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "tntaim/geometry.hpp"

namespace tntaim {

/// No instruction set has more lanes of doubles; arrays are padded to a multiple of it.
inline constexpr std::size_t widest_vector = 8;

/// The exposure rays of one entity.
struct RayFan {
  std::array<double, 4 * widest_vector> x;
  std::array<double, 4 * widest_vector> y;
  std::array<double, 4 * widest_vector> z;
  std::size_t count;
  Vec3 centre;
};

/// One box of a block's shape, relative to the cell's corner.
struct BlockingBox {
  Box box;
  Vec3 corner;
};

/// Bit i stands for ray i. A doubtful ray meets a box while it only grazes that box's cell, so the
/// game's walk decides.
struct Shade {
  std::uint32_t blocked = 0;
  std::uint32_t doubtful = 0;
};

inline constexpr std::size_t blast_ray_count = 1352;
inline constexpr float blast_step_loss = 0.22500001F;
inline constexpr std::uint8_t mark_possible = 1;
inline constexpr std::uint8_t mark_certain = 2;

/// The step of each ray.
struct BlastRays {
  std::array<double, blast_ray_count> x;
  std::array<double, blast_ray_count> y;
  std::array<double, blast_ray_count> z;
};

/// A cube of cells around a burst, which no ray leaves, indexed (x * side + y) * side + z.
struct BlastGrid {
  Vec3 centre;
  float weak = 0;
  float strong = 0;
  double ground = 0;
  Vec3 corner;
  int side = 0;
  /// Zero for air.
  const float* costs = nullptr;
  std::uint8_t* marks = nullptr;
};

/// TNT in open air, each lane for its own number of ticks.
struct FlightLanes {
  using Lanes = std::array<double, widest_vector>;
  /// The box's corners; but where the position is the state, `low` is the feet.
  std::array<Lanes, 3> low{};
  std::array<Lanes, 3> high{};
  std::array<Lanes, 3> velocity{};
  Lanes fallen{};
  Lanes ticks{};
  double gravity = 0;
  double drag = 0;
  /// A move whose square is no more than this is dropped.
  double least_square = -1;
  bool fallen_is_float = false;
};

struct Kernels {
  std::string_view name;
  Shade (*shade)(const RayFan&, std::span<const BlockingBox>);
  void (*march)(const BlastRays&, const BlastGrid&);
  void (*fly)(FlightLanes&);
};

/// Those that this build and CPU can run, best first.
const std::vector<Kernels>& usable_kernels();
const Kernels& active_kernels();
/// One of `usable_kernels`.
void activate_kernels(const Kernels& kernels);

}  // namespace tntaim
