/// Block states: their shape, resistance, fluid and special behaviour.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/geometry.hpp"
#include "tntaim/rules.hpp"

namespace tntaim {

enum class Fluid : std::uint8_t { none, water, lava };

enum class Behaviour : std::uint8_t {
  plain,
  slime,
  bed,
  honey,
  soul_sand,
  cobweb,
  powder_snow,
  bubbles_up,
  bubbles_down,
  tnt,
  /// Touching it gives a warning: moving pistons, portals, big dripleaves.
  not_modelled,
  /// Potent sulfur that erupts all the time, or now and then.
  geyser,
};

/// What a block's shape depends on besides its state.
enum class ShapeVaries : std::uint8_t {
  no,
  /// On who comes, and how far it has fallen.
  powder_snow,
  /// On whether the entity's feet are above it. Hanging scaffolding has a floor as well.
  scaffolding,
  hanging_scaffolding,
  /// On its place in the world, which shifts it by up to a quarter or an eighth of a block.
  shifted_by_quarter,
  shifted_by_eighth,
  /// On its place, since 1.8 rounds its bounds to binary32.
  rounded_to_float,
};

/// One block state, as plain data. `make_block` turns it into something that a world can hold.
struct BlockTraits {
  /// In the game's syntax, without "minecraft:": "stone_slab[type=top,waterlogged=false]".
  std::string state;
  /// Collision boxes, relative to the cell's lowest corner. Fences reach above 1.
  std::vector<Box> boxes{};
  /// The selection boxes, which shield before 1.16.
  std::vector<Box> outline{};
  /// The block's own; a fluid in the cell adds its 100 by itself.
  float resistance = 0;
  Behaviour behaviour = Behaviour::plain;
  Fluid fluid = Fluid::none;
  /// 1 to 8; sources and falling fluid have 8.
  int fluid_amount = 0;
  bool fluid_falling = false;
  bool air = false;
  /// Sand may land in this cell: air, fire, liquid, grass.
  bool replaceable = false;
  /// Keeps a current from looking at the fluid beneath it.
  bool blocks_motion = false;
  /// Bit `1 << Facing`: that side is a whole face, and turns falling fluid downward (ice has none).
  std::uint8_t solid_sides = 0;
  /// A full cube to TNT and sand under Paper 1.8's `falling-blocks-collide-with-signs`.
  bool sign_like = false;
  /// Sand cannot rest on it. Absent: as `replaceable`.
  std::optional<bool> sand_falls_through{};
  ShapeVaries shape_varies = ShapeVaries::no;
  /// A fast fall through it counts from zero again: ladders, vines, cobwebs.
  bool breaks_falls = false;
};

/// A state's number in the built-in table, which may differ from release to release.
enum class StateId : std::uint32_t { unlisted };

struct Block : BlockTraits {
  /// Per axis, the planes of the game's shape grid, which stop an entity that is already inside.
  std::array<std::vector<double>, 3> planes{};
  /// A box reaches out of the cell.
  bool oversized = false;
  /// What a blast ray loses for each step in this cell.
  float ray_cost = 0;
  /// Water itself or a bubble column, as against a waterlogged block.
  bool open_water = false;
  /// Which of the engine's searches must look at it.
  std::uint8_t features = 0;
  /// Of every trait.
  std::uint64_t hash = 0;
  /// `unlisted` for a mod's block.
  StateId id = StateId::unlisted;

  /// The state without its properties.
  [[nodiscard]] std::string_view name() const {
    return std::string_view(state).substr(0, state.find('['));
  }
};

using BlockRef = std::shared_ptr<const Block>;

/// Throws `InputError` if a box or number is not finite or makes no sense.
BlockRef make_block(BlockTraits traits);

const BlockRef& air_block();

/// Looks up "oak_stairs[facing=east]" in the built-in table; properties left out take the game's
/// defaults. Throws `InputError`, naming the nearest valid word, for an unknown block or property.
BlockRef find_block(std::string_view state, BlockSet blocks = BlockSet::modern);

/// For a running server, which knows shapes and resistances best. The rest comes from the name;
/// an unknown name, such as a mod's, is a plain block.
BlockRef hosted_block(std::string_view state, std::vector<Box> boxes, float resistance);

/// The state after mirroring (east and west swap if `mirror_x`, north and south if `mirror_z`),
/// then turning clockwise as seen from above.
std::string turned_block_state(std::string_view state, int quarter_turns, bool mirror_x = false,
                               bool mirror_z = false, BlockSet blocks = BlockSet::modern);

}  // namespace tntaim
