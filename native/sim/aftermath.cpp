#include "sim/aftermath.hpp"

#include <algorithm>
#include <vector>

#include "physics/shape.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

using block_table::is_one_of;

struct Side {
  Cell step;
  std::string_view name;
  std::string_view opposite;
};

constexpr auto sides = std::to_array<Side>({{{0, 1, 0}, "up", "down"},
                                            {{1, 0, 0}, "east", "west"},
                                            {{-1, 0, 0}, "west", "east"},
                                            {{0, 0, 1}, "south", "north"},
                                            {{0, 0, -1}, "north", "south"},
                                            {{0, -1, 0}, "down", "up"}});

bool falls(const Block& block) {
  return is_one_of(block.name(), "sand red_sand gravel *_concrete_powder *anvil");
}

/// Whether the state of a block on that side of a cell makes it hang on, or stand on, that cell.
bool needs_neighbour(const block_table::State& state, const Side& side) {
  const std::string_view face = state.value_of("face");
  if (face == "wall" ||
      is_one_of(state.name, "ladder *wall_torch *_wall_sign *_wall_banner tripwire_hook")) {
    return state.value_of("facing") == side.name && state.name != "grindstone";
  }
  if (!face.empty()) {
    return side.name == (face == "floor" ? "up" : "down") && state.name != "grindstone";
  }
  return side.name == "up" && !state.name.ends_with("hanging_sign") &&
         is_one_of(state.name,
                   "*torch *_sign *_banner *_pressure_plate *rail redstone_wire repeater "
                   "comparator *_carpet snow *_door cactus cake");
}

/// Null unless the block has arms, and that one changes.
BlockRef with_arm(block_table::State state, std::string_view side, bool joined, BlockSet blocks) {
  if (!is_one_of(state.name, "*_fence *glass_pane *_bars *_wall")) {
    return nullptr;
  }
  const auto arm = std::ranges::find(state.properties, side, &block_table::State::Property::name);
  if (arm == state.properties.end() || is_one_of(arm->value, "false none") != joined) {
    return nullptr;
  }
  const bool is_wall = state.name.ends_with("_wall");
  const std::string_view present = is_wall ? "low" : "true";
  const std::string_view absent = is_wall ? "none" : "false";
  arm->value = joined ? present : absent;
  return find_block(state.text(), blocks);
}

/// Cubes and fluids never react at once, and a mod's blocks are not known.
bool may_react(const Block& block) {
  return block.id != StateId::unlisted && has(block.features, feature::shape) &&
         !is_full_cube(block);
}

/// A block that the scene gives no support, or that only power holds in its state, may change at
/// the first update.
bool is_unsteady(RunContext& context, Cell cell, const block_table::State& state) {
  return (state.value_of("powered") == "true" && !state.value_of("open").empty()) ||
         std::ranges::any_of(sides, [&](const Side& side) {
           const Cell holder{cell.x - side.step.x, cell.y - side.step.y, cell.z - side.step.z};
           return needs_neighbour(state, side) && holder.y >= context.setup.ground &&
                  context.level.at(holder).air;
         });
}

/// Tells of what the neighbours of a changed cell do, if any entity is left to notice.
class Neighbours {
 public:
  Neighbours(RunContext& context, bool matters)
      : context_(context), warnings_(matters ? context.warnings : nullptr) {}

  void replace(Cell cell, const BlockRef& block) {
    warn_of_reaction(cell);
    context_.level.set(cell, block);
  }

  /// `joins` tells whether fences and panes hold on to what the cell now has.
  void update_around(Cell cell, bool joins) {
    for (const Side& side : sides) {
      const Cell next = cell + side.step;
      const Block& block = context_.level.at(next);
      if (!may_react(block)) {
        continue;
      }
      const block_table::State state = block_table::parse_state(block.state);
      const BlockRef changed =
          side.step.y == 0 ? with_arm(state, side.opposite, joins, context_.rules.blocks) : nullptr;
      if (changed) {
        replace(next, changed);
      } else if (warnings_ != nullptr && is_unsteady(context_, next, state)) {
        warn_of_reaction(next);
      }
    }
  }

  void warn_of_undermined(Cell opened) {
    for (std::size_t i = 0; warnings_ != nullptr && sides.at(i).step.y >= 0; ++i) {
      const Cell next = opened + sides.at(i).step;
      const Block& block = context_.level.at(next);
      if (block.fluid != Fluid::none || (next.y > opened.y && !block.air && falls(block))) {
        warnings_->undermined(next, block);
      }
    }
  }

  void warn_of_dammed(Cell landed) {
    for (const Side& side : sides) {
      const Block& block = context_.level.at(landed + side.step);
      if (warnings_ != nullptr && side.step.y == 0 && block.fluid != Fluid::none &&
          block.fluid_amount < 8) {
        warnings_->dammed(landed + side.step, block);
      }
    }
  }

 private:
  void warn_of_reaction(Cell cell) {
    const Block& block = context_.level.at(cell);
    if (warnings_ != nullptr && (!block.boxes.empty() || context_.rules.outlines_shield)) {
      warnings_->reacted(cell, block);
    }
  }

  RunContext& context_;
  Warnings* warnings_;
};

}  // namespace

std::map<Cell, std::size_t> dropped_with(Level& level, std::span<const Cell> emptied) {
  std::map<Cell, std::size_t> dropped;
  std::vector<Cell> waiting;
  for (std::size_t holder = 0; holder < emptied.size(); ++holder) {
    for (waiting = {emptied[holder]}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Side& side : sides) {
        const Cell next = cell + side.step;
        const Block& block = level.at(next);
        if (may_react(block) && needs_neighbour(block_table::parse_state(block.state), side) &&
            dropped.emplace(next, holder).second) {
          waiting.push_back(next);
        }
      }
    }
  }
  return dropped;
}

void react_to_breaking(RunContext& context, std::span<const Cell> broken, bool matters) {
  Neighbours neighbours(context, matters);
  for (const auto& [cell, holder] : dropped_with(context.level, broken)) {
    const bool wet = context.level.at(cell).fluid != Fluid::none;
    neighbours.replace(cell, wet ? find_block("water", context.rules.blocks) : air_block());
  }
  for (const Cell cell : broken) {
    neighbours.warn_of_undermined(cell);
    neighbours.update_around(cell, false);
  }
}

void react_to_landing(RunContext& context, Cell landed, bool matters) {
  Neighbours neighbours(context, matters);
  neighbours.warn_of_dammed(landed);
  neighbours.update_around(landed, is_full_cube(context.level.at(landed)));
}

}  // namespace tntaim
