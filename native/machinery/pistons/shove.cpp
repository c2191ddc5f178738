#include "machinery/pistons/shove.hpp"

#include <algorithm>
#include <cmath>

#include "machinery/cover.hpp"
#include "machinery/phases.hpp"
#include "machinery/pistons/moving.hpp"
#include "physics/motion/move.hpp"

namespace tntaim::machinery {
namespace {

constexpr double stride = 0.5;
constexpr double clearance = 0.01;

Vec3 along(Direction way, double distance) {
  Vec3 vector;
  vector[axis_of(way)] = sign_of(way) * distance;
  return vector;
}

/// The slab just ahead of the box.
Box sweep_of(Box box, Direction way) {
  const int axis = axis_of(way);
  const double front = sign_of(way) > 0 ? box.hi[axis] : box.lo[axis];
  const double reached = front + (sign_of(way) * stride);
  box.lo[axis] = std::min(front, reached);
  box.hi[axis] = std::max(front, reached);
  return box;
}

/// How far `entity` must go that way to be clear of `box`.
double way_out(const Box& box, const Box& entity, Direction way) {
  const int axis = axis_of(way);
  return sign_of(way) > 0 ? box.hi[axis] - entity.lo[axis] : entity.hi[axis] - box.lo[axis];
}

/// What is left of a shove once all those of this tick are held to 0.51 on each axis.
Vec3 capped(Contact& contact, int clock, Direction way, double distance) {
  constexpr double most = 0.51;
  if (std::exchange(contact.tick, clock) != clock) {
    contact.shoved = {};
  }
  const int axis = axis_of(way);
  double& total = contact.shoved[axis];
  const double sum = std::clamp((sign_of(way) * distance) + total, -most, most);
  Vec3 left;
  left[axis] = std::abs(sum - total) <= double{1e-5F} ? 0 : sum - total;
  total = sum;
  return left;
}

void set_hollow(Machine& machine, const CellRange& cells, Direction travel, bool hollow) {
  for (const CellKey& key : machine.pistons.turn_order) {
    MovingBlock* moving = cells.contains(key.cell) ? find_moving(machine, key.cell) : nullptr;
    if (moving != nullptr && moving->travel() == travel && moving->turns < 2) {
      set_shape(machine, key.cell, *moving, hollow);
    }
  }
}

/// Names a block that may act again on an entity that passed it in its own move.
void warn_of_retraced(Machine& machine, const Motion& motion) {
  const CellRange passed = grown(cells_of(stretched(motion.box, motion.velocity * -1.0)), 1);
  machine.context.level.for_each_block(
      passed, feature::special, [&](Cell cell, const Block& block) {
        using enum Behaviour;
        constexpr std::array touching{cobweb, powder_snow, honey, bubbles_up, bubbles_down};
        if (std::ranges::count(touching, block.behaviour) != 0 && block.id != StateId::unlisted) {
          machine.unconfirmed(cell, machine.at(cell));
        }
      });
}

/// Meanwhile the blocks that are on their way along `travel` do not stop the entity.
void shove_one(Machine& machine, const FoundEntity& entity, Direction way, double distance,
               Direction travel) {
  const CellRange near = grown(cells_of(entity.motion->box), 2);
  if (machine.rules.shove_retraces_move && machine.context.warnings != nullptr) {
    warn_of_retraced(machine, *entity.motion);
  }
  set_hollow(machine, near, travel, true);
  machine.context.support = entity.contact->support;
  shove(machine.context, *entity.motion, capped(*entity.contact, machine.clock, way, distance));
  entity.contact->support = machine.context.support;
  sense_touches(machine);
  set_hollow(machine, near, travel, false);
}

void push_out_of_base(Machine& machine, Cell cell, const FoundEntity& entity, Direction facing) {
  const Box base = shifted(whole_cell, corner_of(cell));
  const Box& box = entity.motion->box;
  if (!overlap(box, base)) {
    return;
  }
  const int axis = axis_of(facing);
  Box inside = box;
  inside.lo[axis] = std::max(box.lo[axis], base.lo[axis]);
  inside.hi[axis] = std::min(box.hi[axis], base.hi[axis]);
  const double distance = way_out(base, box, facing) + clearance;
  if (std::abs(distance - (way_out(base, inside, facing) + clearance)) < clearance) {
    shove_one(machine, entity, facing, std::min(distance, stride) + clearance, opposite(facing));
  }
}

void push_ahead(Machine& machine, Cell cell, const MovingBlock& moving,
                std::span<const Box> boxes) {
  const Direction travel = moving.travel();
  const Vec3 corner = corner_of(cell) + offset_of(moving);
  const Box reach = stretched(shifted(bounds_of(boxes), corner), along(travel, stride));
  for (const FoundEntity& entity : machine.entities.find(reach)) {
    Motion& motion = *entity.motion;
    if (moving.carried->role == Role::slime) {
      motion.velocity[axis_of(travel)] = sign_of(travel);
    }
    double distance = 0;
    for (const Box& box : boxes) {
      if (const Box sweep = sweep_of(shifted(box, corner), travel); overlap(sweep, motion.box)) {
        distance = std::max(distance, way_out(sweep, motion.box, travel));
      }
    }
    if (distance > 0) {
      shove_one(machine, entity, travel, std::min(distance, stride) + clearance, travel);
      if (moving.is_base()) {
        push_out_of_base(machine, cell, entity, moving.facing);
      }
    }
  }
}

void carry_on_honey(Machine& machine, Cell cell, const MovingBlock& moving) {
  const Box top =
      shifted({{0, 0.9375, 0}, {1, 1.5000010000000001, 1}}, corner_of(cell) + offset_of(moving));
  for (const FoundEntity& entity : machine.entities.find(top)) {
    const Motion& motion = *entity.motion;
    const Vec3& at = motion.position;
    const bool over = at.x >= top.lo.x && at.x <= top.hi.x && at.z >= top.lo.z && at.z <= top.hi.z;
    if (motion.grounded && (over || entity.contact->support == cell)) {
      shove_one(machine, entity, moving.travel(), stride, moving.travel());
    }
  }
}

}  // namespace

void shove_entities(Machine& machine, Cell cell, const MovingBlock& moving) {
  const Parts& parts = machine.parts;
  const Part& shoving = moving.is_base() ? parts.with(parts.head(moving.carried->side, false),
                                                      Property::short_arm, moving.turns > 0)
                                         : *moving.carried;
  if (const std::vector<Box>& boxes = parts.block(shoving)->boxes; !boxes.empty()) {
    push_ahead(machine, cell, moving, boxes);
  }
  if (moving.carried->role == Role::honey && axis_of(moving.facing) != 1) {
    carry_on_honey(machine, cell, moving);
  }
}

}  // namespace tntaim::machinery
