#include "machinery/pistons/moving.hpp"

#include <algorithm>

#include "machinery/cover.hpp"
#include "machinery/old/reactions.hpp"
#include "machinery/pistons/shove.hpp"

namespace tntaim::machinery {
namespace {

constexpr int last_turn = 2;

/// The game merges the parts of a moving head or base, and their planes, in a way of its own.
struct PistonShape {
  Direction facing;
  bool extending;
  int turns;
  /// Into `shape_numbers`: six for each box, and then the planes of each axis.
  std::size_t first;
  std::size_t boxes;
  std::array<std::size_t, 3> planes;
};

namespace data {
using enum Direction;
#include "machinery/pistons/shapes_data.inc"
}  // namespace data

const PistonShape& shape_of_piston(const MovingBlock& moving) {
  return *std::ranges::find_if(data::piston_shapes, [&](const PistonShape& shape) {
    return shape.facing == moving.facing && shape.extending == moving.extending &&
           shape.turns == moving.turns;
  });
}

std::vector<Box> boxes_of(const Parts& parts, const MovingBlock& moving, bool hollow) {
  std::vector<Box> boxes;
  if (hollow) {
    return moving.is_base()
               ? parts.block(parts.with(*moving.carried, Property::extended, true))->boxes
               : boxes;
  }
  if (moving.of_piston) {
    const PistonShape& shape = shape_of_piston(moving);
    for (std::size_t i = 0; i < shape.boxes; ++i) {
      const auto at = std::span(data::shape_numbers).subspan(shape.first + (6 * i));
      boxes.push_back({{at[0], at[1], at[2]}, {at[3], at[4], at[5]}});
    }
    return boxes;
  }
  for (const Box& box : parts.block(*moving.carried)->boxes) {
    boxes.push_back(shifted(box, offset_of(moving)));
    // Of a fence on its way down. No entity looks for shapes from so far away.
    boxes.back().hi.y = std::min(boxes.back().hi.y, 2.0);
  }
  return boxes;
}

MovingShape make_shape(const Parts& parts, const Part& part, const MovingBlock& moving,
                       bool hollow) {
  BlockTraits traits = static_cast<const BlockTraits&>(*parts.block(part));
  traits.outline = traits.boxes = boxes_of(parts, moving, hollow);
  traits.behaviour = Behaviour::plain;
  const Faces faces = faces_of(traits.boxes);
  for (std::size_t i = 0; i < order::compass.size(); ++i) {
    traits.solid_sides |=
        static_cast<std::uint8_t>(holds(faces.full, order::compass[i]) ? 1U << i : 0U);
  }
  auto block = std::make_shared<Block>(*make_block(std::move(traits)));
  if (moving.of_piston && !hollow) {
    const PistonShape& shape = shape_of_piston(moving);
    auto numbers = std::span(data::shape_numbers).subspan(shape.first + (6 * shape.boxes));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto planes = numbers.first(shape.planes[axis]);
      block->planes[axis].assign(planes.begin(), planes.end());
      numbers = numbers.subspan(planes.size());
    }
  }
  // Honey takes along what rests on it, so physics must look for the support there.
  if (moving.carried->role == Role::honey) {
    block->features |= feature::special;
  }
  return {std::move(block), faces};
}

/// It lags a turn behind the shove, and stops no ray.
MovingShape make_shape_of_1_8(const Parts& parts, const Part& part, const MovingBlock& moving) {
  BlockTraits traits = static_cast<const BlockTraits&>(*parts.block(part));
  traits.outline = traits.boxes = {};
  traits.behaviour = Behaviour::plain;
  if (const auto box = old::moving_box(parts, moving, std::max(moving.turns - 1, 0))) {
    traits.boxes.push_back(*box);
  }
  return {make_block(std::move(traits)), {}};
}

/// The carried state after a shape update from each side.
const Part& fitted(Machine& machine, Cell cell, const Part& carried) {
  const Part* part = &carried;
  for (const Direction side : order::shape) {
    part = &machine.answer_shape(cell, *part, side, machine.at(cell + side));
  }
  return *part;
}

void land(Machine& machine, Cell cell, const Part& carried) {
  machine.pistons.moving.erase(cell);
  const Part& part = fitted(machine, cell, carried);
  if (part.is_air()) {
    machine.write(cell, carried, silently.of_piston());
    machine.remove(cell);
  } else {
    machine.write(cell, machine.parts.with(part, Property::waterlogged, false), loudly.of_piston());
    machine.update(cell);
  }
}

}  // namespace

MovingBlock* find_moving(Machine& machine, Cell cell) {
  const auto found = machine.pistons.moving.find(cell);
  return found == machine.pistons.moving.end() ? nullptr : &found->second;
}

const MovingBlock* still_extending(Machine& machine, Cell cell, Direction facing) {
  const MovingBlock* far = find_moving(machine, cell + facing + facing);
  return far != nullptr && far->extending && far->facing == facing ? far : nullptr;
}

Vec3 offset_of(const MovingBlock& moving) {
  Vec3 offset;
  offset[axis_of(moving.facing)] = sign_of(moving.travel()) * ((moving.turns / 2.0) - 1);
  return offset;
}

void set_shape(Machine& machine, Cell cell, MovingBlock& moving, bool hollow) {
  const Part& part = machine.at(cell);
  const auto bits = [](auto value, unsigned place) {
    return static_cast<std::uint64_t>(value) << place;
  };
  MovingShape& shape =
      machine.pistons
          .shapes[bits(moving.carried->id, 32) | bits(part.id, 8) | bits(moving.turns, 3) |
                  bits(moving.extending, 2) | bits(moving.of_piston, 1) | bits(hollow, 0)];
  if (!shape.block) {
    shape = machine.rules.pistons_of_1_8 ? make_shape_of_1_8(machine.parts, part, moving)
                                         : make_shape(machine.parts, part, moving, hollow);
  }
  moving.faces = shape.faces;
  machine.context.level.set(cell, shape.block);
}

void add_moving(Machine& machine, Cell cell, MovingBlock moving) {
  if (machine.at(cell).role == Role::moving) {
    moving.serial = ++machine.pistons.serial;
    machine.pistons.turn_order.push_back({cell, moving.serial});
    set_shape(machine, cell, machine.pistons.moving[cell] = moving);
  }
}

void cut_short(Machine& machine, Cell cell) {
  if (const MovingBlock* found = find_moving(machine, cell)) {
    const MovingBlock moving = *found;
    machine.pistons.moving.erase(cell);
    machine.write(cell,
                  moving.of_piston && !machine.rules.pistons_of_1_8
                      ? machine.parts.air()
                      : fitted(machine, cell, *moving.carried),
                  loudly);
    machine.update(cell);
  }
}

void run_moving_blocks(Machine& machine) {
  const auto still_there = [&](const CellKey& key) {
    MovingBlock* moving = find_moving(machine, key.cell);
    return moving != nullptr && moving->serial == key.tag ? moving : nullptr;
  };
  for (const CellKey& key : machine.pistons.turn_order) {
    MovingBlock* moving = still_there(key);
    if (moving == nullptr) {
      continue;
    }
    moving->last_turn = machine.clock;
    const MovingBlock before = *moving;
    if (machine.rules.pistons_of_1_8) {
      ++moving->turns;
      set_shape(machine, key.cell, *moving);
      old::shove_entities(machine, key.cell, *moving, before.turns == last_turn);
    } else if (before.turns < last_turn) {
      shove_entities(machine, key.cell, before);
      ++moving->turns;
      set_shape(machine, key.cell, *moving);
    }
    if (before.turns == last_turn) {
      land(machine, key.cell, *before.carried);
    }
  }
  std::erase_if(machine.pistons.turn_order,
                [&](const CellKey& key) { return still_there(key) == nullptr; });
}

}  // namespace tntaim::machinery
