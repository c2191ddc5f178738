// Blocks that take their shape or state from their neighbours, and so carry shape updates on.
#include <algorithm>

#include "machinery/cover.hpp"
#include "machinery/reactions.hpp"

namespace tntaim::machinery {
namespace {

enum class WallArm : std::uint8_t { none, low, tall };

bool joins(Machine& machine, Cell cell, const Part& part, Direction side, const Part& neighbour) {
  switch (neighbour.role) {
    case Role::gate:
      return part.role != Role::pane && axis_of(neighbour.side) != axis_of(side);
    case Role::pane:
    case Role::wall:
      return part.role == Role::pane || part.role == Role::wall;
    default:
      return neighbour.role == part.role ||
             (holds(machine.faces(cell + side, neighbour).full, opposite(side)) &&
              !machine.parts.has_tag(neighbour, tag::takes_no_arm));
  }
}

const Part& join_fence(Machine& machine, Cell cell, const Part& part, Direction side,
                       const Part& neighbour) {
  return axis_of(side) == 1 ? part
                            : machine.parts.with(part, arm_toward(side),
                                                 joins(machine, cell, part, side, neighbour));
}

/// What must be covered from above for that arm to be tall.
Box strip_toward(Direction side) {
  Box strip = middle_column;
  (sign_of(side) > 0 ? strip.hi : strip.lo)[axis_of(side)] = sign_of(side) > 0 ? 1 : 0;
  return strip;
}

const Part& join_wall(Machine& machine, Cell cell, const Part& wall, Direction side,
                      const Part& neighbour) {
  if (side == Direction::down) {
    return wall;
  }
  const Parts& parts = machine.parts;
  const Part& now_over = machine.at(above(cell));
  const Part& over = side == Direction::up ? neighbour : now_over;
  const Block& shape = &over == &now_over || over.id == StateId::unlisted
                           ? machine.context.level.at(above(cell))
                           : *parts.block(over);
  std::vector<Box> underside;
  add_cross_section(underside, shape.boxes, Direction::down);

  const Part* joined = &wall;
  std::array<WallArm, 4> arms{};
  for (std::size_t i = 0; i < arms.size(); ++i) {
    const Direction each = order::compass[i];
    if (each == side ? joins(machine, cell, wall, side, neighbour)
                     : parts.get(wall, arm_toward(each)) != 0) {
      arms[i] = covers(underside, strip_toward(each), 1) ? WallArm::tall : WallArm::low;
    }
    joined = &parts.with(*joined, arm_toward(each), arms[i]);
  }
  const auto lacks = [&](std::size_t i) { return arms[i] == WallArm::none; };
  const auto tall_across = [&](std::size_t i) {
    return arms[i] == WallArm::tall && arms[i + 2] == WallArm::tall;
  };
  const bool post =
      (over.role == Role::wall && parts.get(over, Property::up) != 0) || lacks(0) != lacks(2) ||
      lacks(1) != lacks(3) || (lacks(0) && lacks(1)) ||
      (!tall_across(0) && !tall_across(1) &&
       (parts.has_tag(over, tag::raises_post) || covers(underside, middle_column, 1)));
  return parts.with(*joined, Property::up, post);
}

constexpr int far_from_log = 7;

int log_distance(const Parts& parts, const Part& part) {
  if (parts.has_tag(part, tag::log)) {
    return 0;
  }
  return part.role == Role::leaves ? parts.get(part, Property::distance) : far_from_log;
}

const Part& book_leaves(Machine& machine, Cell cell, const Part& leaves, Direction /*side*/,
                        const Part& neighbour) {
  if (log_distance(machine.parts, neighbour) != 0 || log_distance(machine.parts, leaves) != 1) {
    machine.book(cell, leaves, 1);
  }
  return leaves;
}

void measure_leaves(Machine& machine, Cell cell, const Part& leaves) {
  int distance = far_from_log;
  for (const Direction side : order::plain) {
    distance = std::min(distance, log_distance(machine.parts, machine.at(cell + side)) + 1);
  }
  machine.write(cell, machine.parts.with(leaves, Property::distance, distance), loudly);
}

/// Stairs may gain or lose a corner, which is not modelled.
const Part& watch_corner(Machine& machine, Cell cell, const Part& stairs, Direction side,
                         const Part& neighbour) {
  const bool crossed = neighbour.role == Role::stairs && axis_of(neighbour.side) != axis_of(side);
  const bool has_corner = machine.parts.get(stairs, Property::shape) != 0;
  if (axis_of(side) == axis_of(stairs.side) && crossed != has_corner) {
    machine.not_modelled(cell, stairs);
  }
  return stairs;
}

}  // namespace

const Reactions reactions::fence{.shape_update = join_fence};
const Reactions reactions::wall{.shape_update = join_wall};
const Reactions reactions::leaves{.shape_update = book_leaves, .run = measure_leaves};
const Reactions reactions::stairs{.shape_update = watch_corner};

}  // namespace tntaim::machinery
