/// The one family of cannons that is designed: up to three wells around a payload's dispenser.
///
/// A well is a shaft one block wide, walled with dispensers, with water at its bottom. Its charges
/// cannot stray, so they burst in one place. The payload appears in that very tick, and is pushed
/// before its kick has moved it.
///
/// Cells are in the cannon's own frame: it fires along +x and +z, y = 0 is its lowest working
/// layer, and the payload appears in the column x = z = 0.
#pragma once

#include <map>
#include <string>

#include "tntaim/scene.hpp"

namespace tntaim::designing {

/// Four tiers of dispensers. The dust that climbs behind them reaches no fifth.
inline constexpr int most_charges = 30;
inline constexpr int most_lift_charges = 6;
inline constexpr int nearest_well = 3;
inline constexpr int furthest_well = 7;
/// The length of a signal, from the button or from a repeater on the ground, sets these.
inline constexpr int highest_lift_water = 3;
inline constexpr int highest_dust = 14;

/// A well behind or beside the payload, which it sees through a window under a trapdoor.
struct Well {
  int distance = nearest_well;
  /// Its water is a block below the payload, so it also lifts.
  bool low = false;
  /// With none, the well is left out.
  int charges = 0;
};

/// A well under the payload.
struct Lift {
  /// From the payload down to the water.
  int depth = 0;
  int charges = 0;
};

struct Layout {
  /// The y at which the payload appears.
  int muzzle = 0;
  Well main{};
  Well side{};
  Lift lift{};

  [[nodiscard]] int tnt() const { return main.charges + side.charges + lift.charges + 1; }
};

/// Whether that well has room, and its wiring reaches, beside this muzzle and lift.
bool fits(const Well& well, int muzzle, const Lift& lift);
/// About how many blocks each part takes, without drawing it.
int blocks_of(const Well& well, int muzzle);
int blocks_of(const Lift& lift, int muzzle);

inline constexpr Cell hub{-2, 0, 2};
inline constexpr Cell button{-3, 0, 2};
/// The piston pushes its block here.
inline constexpr Cell piston_reach{-2, 0, 5};

/// Block states by cell.
using Blocks = std::map<Cell, std::string>;

/// What a payload at the muzzle sees of a main well: its window and the walls beside that.
Blocks window_of(const Well& well, int muzzle);

struct Drawing {
  Blocks blocks;
  std::vector<MachineDial> dials;
  /// The dispensers that hold TNT.
  std::vector<Cell> loaded;
  Cell payload;
};

/// Every block is in the state in which the game would leave it.
Drawing draw(const Layout& layout);

}  // namespace tntaim::designing
