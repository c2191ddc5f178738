// Blocks that only hang on to a neighbour, and those that are not modelled.
#include "machinery/reactions.hpp"

namespace tntaim::machinery {
namespace {

const Part& keep_carpet(Machine& machine, Cell cell, const Part& carpet, Direction /*side*/,
                        const Part& /*neighbour*/) {
  return machine.at(above(cell, -1)).is_air() ? machine.parts.air() : carpet;
}

const Part& keep_sign(Machine& machine, Cell cell, const Part& sign, Direction side,
                      const Part& /*neighbour*/) {
  return side == sign.side && !machine.at(cell + side).solid ? machine.parts.air() : sign;
}

const Part& watch_plant(Machine& machine, Cell cell, const Part& plant, Direction side,
                        const Part& neighbour) {
  if ((side == plant.side || side == Direction::down) && neighbour.kind != plant.kind &&
      !neighbour.conductor) {
    machine.not_modelled(cell, plant);
  }
  return plant;
}

void name_block(Machine& machine, Cell cell, const Part& part) { machine.not_modelled(cell, part); }

const Part& name_on_shape(Machine& machine, Cell cell, const Part& part, Direction /*side*/,
                          const Part& /*neighbour*/) {
  machine.not_modelled(cell, part);
  return part;
}

}  // namespace

const Part& keep_if_held(Machine& machine, Cell cell, const Part& part, Direction side,
                         const Part& /*neighbour*/) {
  if (side != part.side) {
    return part;
  }
  const Faces holder = machine.faces(cell + side);
  const bool stands =
      side == Direction::down && (part.role == Role::torch || part.role == Role::redstone_torch);
  return (stands ? holder.centre != 0 : holds(holder.full, opposite(side))) ? part
                                                                            : machine.parts.air();
}

const Reactions reactions::held{.shape_update = keep_if_held};
const Reactions reactions::carpet{.shape_update = keep_carpet};
const Reactions reactions::sign{.shape_update = keep_sign};
const Reactions reactions::plant{.shape_update = watch_plant};
const Reactions reactions::not_modelled{name_block, name_on_shape};

}  // namespace tntaim::machinery
