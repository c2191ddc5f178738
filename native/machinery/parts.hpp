/// What machinery needs to know of each block state, worked out once.
#pragma once

#include <cstdint>
#include <vector>

#include "world/direction.hpp"
#include "world/states.hpp"

namespace tntaim::machinery {

/// Which rules a block follows. scripts/block-facts assigns these by name.
enum class Role : std::uint8_t {
  plain,
  air,
  water,
  dust,
  lever,
  stone_button,
  wooden_button,
  redstone_torch,
  redstone_block,
  repeater,
  comparator,
  observer,
  lamp,
  trapdoor,
  gate,
  door,
  note_block,
  bulb,
  rail,
  powered_rail,
  stone_plate,
  wooden_plate,
  gold_plate,
  iron_plate,
  tripwire,
  hook,
  dispenser,
  dropper,
  hopper,
  /// Any container of 27 slots.
  chest,
  /// A composter or a cauldron.
  vessel,
  tnt,
  sand,
  concrete_powder,
  piston,
  sticky_piston,
  head,
  moving,
  slime,
  honey,
  fence,
  nether_fence,
  pane,
  wall,
  scaffolding,
  leaves,
  torch,
  /// Ladders and dead coral, which need a full face.
  attached,
  carpet,
  sign,
  stairs,
  /// Needs support by a rule of its own, which is not modelled.
  plant,
  not_modelled,
};
inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::not_modelled) + 1;

namespace tag {
inline constexpr std::uint8_t log = 1;
/// Fences, panes and walls do not join it, though its faces be full.
inline constexpr std::uint8_t takes_no_arm = 2;
/// A wall under it has a post.
inline constexpr std::uint8_t raises_post = 4;
inline constexpr std::uint8_t makes_bubbles = 8;
/// Takes items by rules that are not modelled.
inline constexpr std::uint8_t other_container = 16;
/// A comparator reads it.
inline constexpr std::uint8_t has_level = 32;
inline constexpr std::uint8_t mob_head = 64;
}  // namespace tag

enum class PistonClass : std::uint8_t { normal, fragile, fixed, push_only };

/// A set of directions.
using Sides = std::uint8_t;
constexpr Sides bit_of(Direction side) {
  return static_cast<Sides>(1U << static_cast<unsigned>(side));
}
constexpr bool holds(Sides sides, Direction side) { return (sides & bit_of(side)) != 0; }
inline constexpr Sides all_sides = 0b111111;

/// What a block offers to those that are fixed to it.
struct Faces {
  Sides full : 6 = 0;
  /// Of the top.
  std::uint8_t rim : 1 = 0;
  std::uint8_t centre : 1 = 0;
};

inline constexpr int full_power = 15;
/// Values of `Part::water` beyond the amounts 1 to 7 of flowing water.
inline constexpr int falling_water = 8;
inline constexpr int source_water = 9;

struct Part {
  StateId id = StateId::unlisted;
  Kind kind = Kind::unlisted;
  Role role = Role::plain;
  /// Its `facing`; but for what is fixed to a neighbour, the side that holds it.
  Direction side = Direction::down;
  /// The power that it gives to the sides `weak` and `strong`. Dust and comparators refine this.
  std::uint8_t output = 0;
  Sides weak = 0;
  Sides strong = 0;
  /// The stored links of dust.
  Sides links = 0;
  Faces faces{};
  /// 0 if dry.
  std::uint8_t water = 0;
  PistonClass piston = PistonClass::normal;
  /// `powered`; or for a block without that: `lit`, `extended`, `triggered` or `enabled`.
  bool on : 1 = false;
  bool conductor : 1 = false;
  bool source : 1 = false;
  bool solid : 1 = false;
  bool replaceable : 1 = false;
  bool washable : 1 = false;
  bool waterloggable : 1 = false;

  [[nodiscard]] bool is_air() const { return role == Role::air; }
  [[nodiscard]] bool is_diode() const { return role == Role::repeater || role == Role::comparator; }
  [[nodiscard]] bool is_piston() const {
    return role == Role::piston || role == Role::sticky_piston;
  }
  [[nodiscard]] bool is_rail() const { return role == Role::rail || role == Role::powered_rail; }
  [[nodiscard]] bool is_container() const { return role >= Role::dispenser && role <= Role::chest; }
  [[nodiscard]] bool is_pressed_by_player() const {
    return role >= Role::lever && role <= Role::wooden_button;
  }
  /// A plate or tripwire.
  [[nodiscard]] bool is_sensor() const {
    return role >= Role::stone_plate && role <= Role::tripwire;
  }
};

/// There is one `Part` for each state, so parts are compared by address.
class Parts {
 public:
  /// Made at the first call for that set, and safe to share between threads.
  static const Parts& of(BlockSet blocks);
  explicit Parts(BlockSet blocks);

  [[nodiscard]] const Part& operator[](StateId state) const {
    return parts_[static_cast<std::size_t>(state)];
  }
  [[nodiscard]] const Part& named(std::string_view name) const {
    return (*this)[states_.named(name)];
  }
  [[nodiscard]] const BlockRef& block(const Part& part) const { return states_.block(part.id); }

  [[nodiscard]] bool has(const Part& part, Property property) const {
    return states_.has(part.id, property);
  }
  [[nodiscard]] int get(const Part& part, Property property) const {
    return states_.get(part.id, property);
  }
  template <typename Value>
  [[nodiscard]] const Part& with(const Part& part, Property property, Value value) const {
    return (*this)[states_.with(part.id, property, static_cast<int>(value))];
  }

  [[nodiscard]] bool has_tag(const Part& part, std::uint8_t wanted) const {
    return (kinds_[static_cast<std::size_t>(part.kind)].tags & wanted) != 0;
  }
  /// As a value of a note block's `instrument`.
  [[nodiscard]] int instrument(const Part& part) const {
    return kinds_[static_cast<std::size_t>(part.kind)].instrument;
  }

  [[nodiscard]] const Part& air() const { return *air_; }
  [[nodiscard]] const Part& bedrock() const { return *bedrock_; }
  /// For a value of `Part::water`; air for 0.
  [[nodiscard]] const Part& water(int water) const;
  [[nodiscard]] const Part& head(Direction facing, bool sticky) const;
  [[nodiscard]] const Part& moving(Direction facing, bool sticky) const;
  /// What concrete powder turns into.
  [[nodiscard]] const Part& hardened(const Part& powder) const;

 private:
  struct KindFacts {
    std::uint8_t tags = 0;
    std::uint8_t instrument = 0;
  };

  const States& states_;
  std::vector<Part> parts_;
  std::vector<KindFacts> kinds_;
  const Part* air_;
  const Part* bedrock_;
  const Part* water_;
  const Part* head_;
  const Part* moving_;
};

using SideOrder = std::array<Direction, 6>;

/// The game's fixed orders. Which of two blocks hears of a change first can decide a shot.
namespace order {
using enum Direction;
inline constexpr std::array update{west, east, down, up, north, south};
inline constexpr std::array shape{west, east, north, south, down, up};
inline constexpr std::array plain{down, up, north, south, west, east};
inline constexpr std::array compass{north, east, south, west};
// Under Paper's fix-cannons.
inline constexpr std::array fixed_torch{down, up, west, east, south, north};
inline constexpr std::array fixed_diode{east, west, south, north, down, up};
}  // namespace order

/// The property for the link or arm toward a horizontal side.
constexpr Property arm_toward(Direction side) {
  constexpr std::array arms{Property::north, Property::south, Property::west, Property::east};
  return arms[static_cast<std::size_t>(side) - 2];
}

/// One of the two horizontal sides across a horizontal direction.
constexpr Direction across(Direction side) {
  return axis_of(side) == 0 ? Direction::south : Direction::east;
}

/// The values of dust's arms.
enum class Link : std::uint8_t { up, side, none };

}  // namespace tntaim::machinery
