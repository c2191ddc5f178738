/// All that an entity's motion depends on.
#pragma once

#include <cstdint>
#include <cstring>

#include "base/hash.hpp"
#include "tntaim/scene.hpp"

namespace tntaim {

/// The game's usual tolerance.
inline constexpr double epsilon = 1e-7;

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
  float fallen = 0;
  EntityKind kind = EntityKind::tnt;
  bool grounded = false;
  Stuck stuck = Stuck::no;
  /// Pearls only: at the latest fluid check.
  bool in_water = false;
};
static_assert(sizeof(Motion) == (12 * sizeof(double)) + 8, "padding would spoil same_bits");

/// Spares the ticks of TNT that lies still. A push must reset it.
struct Rest {
  /// It holds while the level is at this revision.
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
