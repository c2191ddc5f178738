#include "io/minecraft/schematic/derived_states.hpp"

#include <algorithm>
#include <map>

#include "machinery/machine.hpp"
#include "machinery/redstone/power.hpp"
#include "world/block_table.hpp"

namespace tntaim::imports {
namespace {

using machinery::Part;
using machinery::Role;
namespace order = machinery::order;

Direction clockwise(Direction side) {
  const auto place = std::ranges::find(order::compass, side) - order::compass.begin();
  return order::compass.at(static_cast<std::size_t>(place + 1) % order::compass.size());
}

class NoEntities final : public machinery::Entities {
 public:
  void add_tnt(Cell /*cell*/, Cell /*source*/) override {}
  void add_falling(Cell /*cell*/, const BlockRef& /*dry*/, const BlockRef& /*wet*/) override {}
  void carry(Cell /*from*/, Cell /*to*/) override {}
  std::vector<machinery::FoundEntity> find(const Box& /*box*/) override { return {}; }
};

World world_of(const BlockGrid& grid, BlockSet blocks) {
  FillList list(false);
  list.add(grid, {});
  std::map<std::string, BlockRef> by_state;
  std::vector<World::Fill> fills;
  for (const BlockFill& fill : list.take()) {
    BlockRef& block = by_state[fill.block];
    block = block != nullptr ? block : find_block(fill.block, blocks);
    fills.push_back({fill.cells, block});
  }
  return World().with_blocks(fills);
}

/// Shape updates are what fits a block to its neighbours, and the old games had none.
Rules with_shape_updates(Rules rules) {
  rules.machinery.only_neighbour_updates = false;
  return rules;
}

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): parts live in their table.
/// Asks the machinery wherever today's game has a rule for it.
class Neighbours {
 public:
  Neighbours(const BlockGrid& grid, const Rules& rules)
      : setup_{with_shape_updates(rules), world_of(grid, rules.blocks)},
        context_(setup_, true),
        machine_(context_, nothing_, items_, {}, unlimited_),
        parts_(machine_.parts) {}

  /// Later cells see the result.
  const BlockRef& derive(Cell cell) {
    const BlockRef& block = parts_.block(derived(cell, machine_.at(cell)));
    context_.level.set(cell, block);
    return block;
  }

 private:
  const Part& derived(Cell cell, const Part& part) {
    switch (part.role) {
      case Role::dust:
        // Dust that links to nothing powers all four sides, which today takes a cross.
        return fitted(cell, parts_.with(part, Property::north, machinery::Link::side),
                      Direction::up);
      case Role::repeater:
        return fitted(cell, part, Direction::up);
      case Role::gate:
        return fitted(cell, part, machinery::across(part.side));
      case Role::note_block:
        return powered(cell, fitted(cell, part, Direction::down));
      case Role::trapdoor:
        return powered(cell, part);
      case Role::door:
        return door(cell, part);
      case Role::stairs:
        return stairs(cell, part);
      case Role::chest:
        return chest(cell, part);
      case Role::fence:
      case Role::nether_fence:
      case Role::pane:
      case Role::tripwire:
        return with_arms(cell, part);
      case Role::wall:
        return wall(cell, with_arms(cell, part));
      default:
        // The top of a tall plant does not say which plant it is.
        const Part& below = machine_.at(above(cell, -1));
        return is_upper(part) && parts_.has(below, Property::half) && below.role == part.role
                   ? parts_.with(below, Property::half, parts_.get(part, Property::half))
                   : part;
    }
  }

  [[nodiscard]] bool is_upper(const Part& part) const {
    return parts_.block(part)->state.find("half=upper") != std::string::npos;
  }

  /// A block without its support stays, as in any paste.
  const Part& fitted(Cell cell, const Part& part, Direction side) {
    const Part& answer = machine_.answer_shape(cell, part, side, machine_.at(cell + side));
    return answer.is_air() ? part : answer;
  }

  const Part& powered(Cell cell, const Part& part) {
    return parts_.with(part, Property::powered, machinery::is_powered(machine_, cell));
  }

  /// The lower half stores the facing and whether it is open, the upper the hinge and the power.
  const Part& door(Cell cell, const Part& part) {
    const Part& other = machine_.at(above(cell, is_upper(part) ? -1 : 1));
    if (other.kind != part.kind || is_upper(other) == is_upper(part)) {
      return part;
    }
    const Part& lower = is_upper(part) ? other : part;
    const Part* whole = is_upper(part) ? &part : &other;
    for (const Property property : {Property::facing, Property::open}) {
      whole = &parts_.with(*whole, property, parts_.get(lower, property));
    }
    return parts_.with(*whole, Property::half, parts_.get(part, Property::half));
  }

  /// Stairs across the back make an outer corner, and across the front an inner one, unless that
  /// would break a straight run.
  const Part& stairs(Cell cell, const Part& part) {
    enum class Shape : std::uint8_t { straight, inner_left, inner_right, outer_left, outer_right };
    const auto facing_at = [&](Direction side) -> std::optional<Direction> {
      const Part& other = machine_.at(cell + side);
      return other.role == Role::stairs &&
                     parts_.get(other, Property::half) == parts_.get(part, Property::half)
                 ? std::optional(other.side)
                 : std::nullopt;
    };
    for (const bool outer : {true, false}) {
      const std::optional<Direction> turn = facing_at(outer ? part.side : opposite(part.side));
      if (turn && axis_of(*turn) != axis_of(part.side) &&
          facing_at(outer ? opposite(*turn) : *turn) != part.side) {
        const Shape left = outer ? Shape::outer_left : Shape::inner_left;
        return parts_.with(part, Property::shape,
                           static_cast<int>(left) + (*turn == clockwise(part.side) ? 1 : 0));
      }
    }
    return part;
  }

  const Part& chest(Cell cell, const Part& part) {
    enum class Type : std::uint8_t { single, left, right };
    if (parts_.has(part, Property::type)) {
      if (machine_.at(cell + clockwise(part.side)).kind == part.kind) {
        return parts_.with(part, Property::type, Type::left);
      }
      if (machine_.at(cell - clockwise(part.side)).kind == part.kind) {
        return parts_.with(part, Property::type, Type::right);
      }
    }
    return part;
  }

  /// In 1.8 an arm goes by the neighbour's material, and to a gate from any side.
  bool joins_in_1_8(const Part& part, const Part& other) {
    const std::string_view name = parts_.block(other)->name();
    if (part.role == Role::pane) {
      return other.role == Role::pane || (other.conductor && name != "slime_block") ||
             block_table::is_one_of(
                 name, "glass *_stained_glass tnt redstone_block glowstone sea_lantern");
    }
    return other.role == part.role || other.role == Role::gate ||
           ((other.conductor || name == "redstone_block") &&
            !parts_.has_tag(other, machinery::tag::takes_no_arm));
  }

  const Part& with_arms(Cell cell, const Part& part) {
    const BlockSet blocks = setup_.rules.blocks;
    const Part* joined = &part;
    for (const Direction side : order::compass) {
      const Part& other = machine_.at(cell + side);
      const Property arm = machinery::arm_toward(side);
      bool joins = parts_.get(fitted(cell, part, side), arm) != 0;
      if (blocks == BlockSet::v1_8 && part.role != Role::tripwire) {
        joins = joins_in_1_8(part, other);
      } else if (blocks == BlockSet::v1_12 && other.role != part.role) {
        joins = joins && other.role != Role::pane && other.role != Role::wall;
      }
      joined = &parts_.with(*joined, arm, joins);
    }
    return *joined;
  }

  const Part& wall(Cell cell, const Part& part) {
    if (!block_table::is_before_flattening(setup_.rules.blocks)) {
      return fitted(cell, part, Direction::up);
    }
    const auto has = [&](Property arm) { return parts_.get(part, arm) != 0; };
    const bool straight = has(Property::north) == has(Property::south) &&
                          has(Property::east) == has(Property::west) &&
                          has(Property::north) != has(Property::east);
    return parts_.with(part, Property::up, !straight || !machine_.at(above(cell)).is_air());
  }

  RunSetup setup_;
  RunContext context_;
  NoEntities nothing_;
  machinery::Items items_;
  Control unlimited_;
  machinery::Machine machine_;
  const machinery::Parts& parts_;
};
// NOLINTEND(bugprone-return-const-ref-from-parameter)

}  // namespace

void derive_states(BlockGrid& grid, const Rules& rules) {
  constexpr std::array roles{Role::dust,     Role::repeater,     Role::gate,   Role::note_block,
                             Role::trapdoor, Role::door,         Role::stairs, Role::chest,
                             Role::fence,    Role::nether_fence, Role::pane,   Role::tripwire,
                             Role::wall};
  std::vector<bool> incomplete;
  for (const BlockRef& block : grid.palette) {
    const Role role = machinery::Parts::of(rules.blocks)[block->id].role;
    incomplete.push_back(std::ranges::count(roles, role) > 0 ||
                         block->state.find("half=upper") != std::string::npos);
  }
  if (std::ranges::count(incomplete, true) == 0) {
    return;
  }
  Neighbours neighbours(grid, rules);
  std::map<StateId, std::uint16_t> added;
  for_each_cell(grid.range(), [&](Cell cell) {
    // From the top down, since a wall's post depends on the wall above it.
    cell.y = grid.size.y - 1 - cell.y;
    if (std::uint16_t& index = grid.at(cell); incomplete[index]) {
      const BlockRef& block = neighbours.derive(cell);
      const auto [entry, is_new] = added.try_emplace(block->id, grid.palette.size());
      if (is_new) {
        grid.palette.push_back(block);
      }
      index = entry->second;
    }
  });
}

}  // namespace tntaim::imports
