/// Where a design stands, and what it needs there to stand on.
#pragma once

#include <optional>

#include "design/search/layout.hpp"
#include "tntaim/world.hpp"

namespace tntaim::designing {

/// A design may stand this far above the ground, on a deck.
inline constexpr int highest_deck = 32;
/// How near the given spot some block of it must be.
inline constexpr double spot_radius = 4;

/// The cannon's own frame in the world.
struct Stand {
  Placement placement;

  /// The world's directions of the cannon's own x and z.
  [[nodiscard]] Vec3 forward() const { return direction_of(placement.facing); }
  [[nodiscard]] Vec3 sideways() const {
    return Vec3{-forward().z, 0, forward().x} * (placement.mirror ? -1 : 1);
  }
  [[nodiscard]] Vec3 turned(Vec3 own) const {
    return (forward() * own.x) + (sideways() * own.z) + Vec3{0, own.y, 0};
  }
  [[nodiscard]] Cell cell(Cell own) const {
    return cell_at(corner_of(placement.origin) + turned(corner_of(own)));
  }
  /// Where the payload appears.
  [[nodiscard]] Vec3 muzzle(const Layout& layout) const {
    return corner_of(placement.origin) + Vec3{0.5, static_cast<double>(layout.muzzle), 0.5};
  }
};

/// Some block is near the spot, and none is where a player would stand on it.
bool stands_by(const Blocks& blocks, const Stand& stand, Vec3 spot);

/// The terrain and the scenery on it.
class Landscape {
 public:
  Landscape(World world, std::optional<double> ground)
      : world_(std::move(world)), ground_(ground) {}

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] std::optional<double> ground() const { return ground_; }
  /// Nothing there stops TNT or a player. It may hold a fluid.
  [[nodiscard]] bool open(Cell cell) const;
  /// How many open cells lie under this one; absent if more than a deck can stand on.
  [[nodiscard]] std::optional<int> drop_under(Cell cell) const;

  /// Adds a deck and its pillars to the blocks, unless the ground carries them as they are.
  /// One pillar is by the spot. Returns false if the terrain is in their way.
  bool settle(Blocks& blocks, const Stand& stand, std::optional<Vec3> spot) const;

 private:
  [[nodiscard]] bool under_ground(Cell cell) const { return ground_ && cell.y < *ground_; }
  /// A block can be put there with no digging, and no water runs in.
  [[nodiscard]] bool vacant(Cell cell) const;
  /// It holds dust and repeaters, and does nothing when they power it.
  [[nodiscard]] bool carries(Cell cell) const;
  bool add_deck(Blocks& blocks, const Stand& stand, std::optional<Vec3> spot) const;

  World world_;
  std::optional<double> ground_;
};

}  // namespace tntaim::designing
