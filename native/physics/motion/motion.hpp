/// All that an entity's motion depends on.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "base/hash.hpp"
#include "tntaim/scene.hpp"

namespace tntaim {

/// The game's usual tolerance.
inline constexpr double epsilon = 1e-7;

/// Where the default world border stands, on either side of zero.
inline constexpr double world_border = 29'999'984;

constexpr double side_of(EntityKind kind) {
  return kind == EntityKind::pearl ? 0.25 : double{0.98F};
}

constexpr Box box_at(EntityKind kind, Vec3 feet) {
  const double side = side_of(kind);
  const double half = side / 2;
  return {{feet.x - half, feet.y, feet.z - half}, {feet.x + half, feet.y + side, feet.z + half}};
}

constexpr Vec3 feet_of(const Box& box) {
  return {(box.lo.x + box.hi.x) / 2, box.lo.y, (box.lo.z + box.hi.z) / 2};
}

/// What slows the next move.
enum class Stuck : std::uint8_t { no, cobweb, powder_snow };

struct Motion {
  Vec3 position;
  Vec3 velocity;
  Box box;
  /// Since it last stood, swam or stuck; powder snow carries what has fallen far.
  double fallen = 0;
  EntityKind kind = EntityKind::tnt;
  bool grounded = false;
  Stuck stuck = Stuck::no;
  /// At the latest fluid check, which sand does not have.
  bool in_water = false;
  /// It was grounded in its last move, and yet no block was found under it.
  bool lacked_support = false;
  /// Padding would spoil `same_bits`.
  std::array<std::uint8_t, 3> unused{};
};
static_assert(sizeof(Motion) == 14 * sizeof(double));

/// Spares the ticks of TNT that lies still. A push must reset it.
struct Rest {
  /// It holds while the blocks around are as they were at this revision of the level.
  std::uint32_t revision = 0;
  /// Friction still wears down a speed too small to move it. Otherwise nothing changes at all.
  bool coasting = false;
};

constexpr Motion motion_at(EntityKind kind, Vec3 feet, Vec3 velocity) {
  return {.position = feet, .velocity = velocity, .box = box_at(kind, feet), .kind = kind};
}

/// Stricter than ==, which takes -0 for 0: things with the same bits have the same future.
template <typename Plain>
bool same_bits(const Plain& a, const Plain& b) {
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what is compared.
  return std::memcmp(&a, &b, sizeof(Plain)) == 0;
}

constexpr std::uint64_t hash_of(const Motion& motion) {
  return mix_point(mix_point(0, motion.position), motion.velocity);
}

}  // namespace tntaim
