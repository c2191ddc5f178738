/// What a builder needs of a cannon: its materials, its layers, and a check of the work so far.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim {

namespace limits {
/// In the box around a plan, air included.
inline constexpr std::int64_t plan_cells = 1 << 20;
}  // namespace limits

struct Material {
  /// "redstone", "water_bucket".
  std::string item;
  std::int64_t count = 0;
  friend bool operator==(const Material&, const Material&) = default;
};

/// How many of that item fill a slot.
int stack_size(std::string_view item);

struct PlannedBlock {
  Cell cell;
  BlockRef block;
  /// What a player places it with. Empty if it comes by itself: flowing water, a piston's head.
  std::string item{};
  /// One for each slot, up to the last that is filled. An empty slot has the count 0.
  std::vector<ItemStack> contents{};
  /// What a comparator has stored.
  int output = 0;
};

struct Layer {
  int y = 0;
  /// No air. From north to south, and in each row from west to east.
  std::vector<PlannedBlock> blocks{};
  /// The cells that the scene fills with air, in the same order.
  std::vector<Cell> clear{};
};

struct Plan {
  GameVersion game{};
  /// Around every cell that the scene fills. `bounds.from` is the lowest corner of an exported
  /// file.
  CellRange bounds{};
  /// The scene's.
  std::optional<double> ground{};
  /// One for each height of `bounds`, lowest first.
  std::vector<Layer> layers{};
  /// What a survival player needs, the contents of containers included; the most first.
  std::vector<Material> materials{};
  /// In the order in which they tick.
  std::vector<Cell> hoppers{};
  /// What the blocks alone do not give: not_wired, scenery_left_out.
  std::vector<Diagnostic> warnings{};
};

/// The scene's blocks, with the changes that make this setting.
Scene with_setting(const Cannon& cannon, const Setting& setting);

/// Of the scene's `body`, or of all its blocks if it has none. Throws `InputError` if there is no
/// block, or past `limits::plan_cells`.
Plan plan(const Scene& scene);
/// Those of `plan(scene)`.
std::vector<Material> materials(const Scene& scene);

enum class MistakeKind : std::uint8_t {
  /// The cell is empty, or holds only what a placed block replaces.
  missing,
  /// It holds another block.
  wrong,
  /// The right block faces another way, or is in the other half of its cell.
  turned,
  /// The right block needs a click or a bucket: a repeater's delay, a lever, an open trapdoor.
  not_set,
  /// The cell must be left empty, or to flowing water or a piston's head.
  in_the_way,
};

struct Mistake {
  MistakeKind kind = MistakeKind::missing;
  Cell cell;
  /// Block states.
  std::string wanted;
  std::string found;
  /// For `turned` and `not_set`: the first property that differs, such as "facing" or "delay".
  std::string property{};
  friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// The enumerator's own name.
std::string_view to_string(MistakeKind kind);

/// Where `world`, which must hold the columns under the plan, differs from it; lowest layer first.
/// What follows by itself is not compared: dust's shape and power, flowing water, a fence's arms.
/// Nor are the contents of containers, which a `World` does not hold.
std::vector<Mistake> mistakes(const Plan& plan, const World& world);

}  // namespace tntaim
