#include "physics/motion/currents.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace tntaim {
namespace {

constexpr double water_push = 0.014;
constexpr auto sides = std::to_array({Facing::north, Facing::east, Facing::south, Facing::west});

Cell beside(Cell cell, Facing side) { return cell + cell_at(direction_of(side)); }
float level_of(const Block& block) { return static_cast<float>(block.fluid_amount) / 9.0F; }
int decay_of(const Block& block) { return 8 - block.fluid_amount; }

/// How strongly the cell drains toward one neighbour.
double drain(Stage& stage, const Block& own, Cell neighbour) {
  const bool by_decay = stage.rules.currents == Currents::decay;
  const Block& next = stage.terrain.at(neighbour);
  if (next.fluid == own.fluid) {
    return by_decay ? static_cast<double>(decay_of(next) - decay_of(own))
                    : double{level_of(own) - level_of(next)};
  }
  if ((next.fluid != Fluid::none && !by_decay) || next.blocks_motion) {
    return 0;
  }
  const Block& under = stage.terrain.at(above(neighbour, -1));
  if (under.fluid != own.fluid) {
    return 0;
  }
  return by_decay ? static_cast<double>(decay_of(under) - decay_of(own) + 8)
                  : double{level_of(own) - (level_of(under) - 0.8888889F)};
}

bool falls_along_wall(Stage& stage, Cell cell, Fluid fluid) {
  return std::ranges::any_of(sides, [&](Facing side) {
    const auto is_wall = [&](Cell at) {
      const Block& block = stage.terrain.at(at);
      return block.fluid != fluid && has(block.solid_sides, 1U << static_cast<unsigned>(side));
    };
    return is_wall(beside(cell, side)) || is_wall(above(beside(cell, side)));
  });
}

Vec3 compute_flow(Stage& stage, Cell cell, const Block& block) {
  Vec3 sum;
  for (const Facing side : sides) {
    sum = sum + (direction_of(side) * drain(stage, block, beside(cell, side)));
  }
  if (block.fluid_falling && falls_along_wall(stage, cell, block.fluid)) {
    sum = unit(sum, stage.rules) + Vec3{0, -6, 0};
  }
  return unit(sum, stage.rules);
}

Vec3 flow_at(Stage& stage, Cell cell, const Block& block) {
  const auto bit = [](std::int32_t value, unsigned place) {
    return (static_cast<unsigned>(value) & 1U) << place;
  };
  Stage::KnownFlow& known = stage.flows[bit(cell.x, 0) | bit(cell.y, 1) | bit(cell.z, 2)];
  if (known.cell != cell || known.revision != stage.terrain.revision()) {
    known = {cell, stage.terrain.revision(), compute_flow(stage, cell, block)};
  }
  return known.flow;
}

double surface_of(Stage& stage, Cell cell, const Block& block) {
  const float height = stage.terrain.at(above(cell)).fluid == block.fluid ? 1 : level_of(block);
  return stage.rules.currents == Currents::levels_revised
             ? cell.y + double{height}
             : double{static_cast<float>(cell.y) + height};
}

struct Stream {
  Vec3 total;
  int cells = 0;
  double depth = 0;
};

void push_by(const Rules& rules, Body& body, const Stream& stream, double strength) {
  Vec3 total = stream.total;
  if (rules.currents == Currents::levels_revised) {
    if (dot(total, total) < double{1e-5F}) {
      return;
    }
  } else if (dot(total, total) > 0) {
    total = total * (1.0 / stream.cells);
  } else {
    return;
  }
  Vec3 push = unit(total, rules) * strength;
  constexpr double least_push = 0.0045000000000000005;
  if (std::abs(body.velocity.x) < 0.003 && std::abs(body.velocity.z) < 0.003 &&
      length(push, rules) < least_push) {
    push = unit(push, rules) * least_push;
  }
  body.velocity = body.velocity + push;
}

bool enter_by_levels(Stage& stage, Body& body, bool pushed) {
  const bool revised = stage.rules.currents == Currents::levels_revised;
  const Box inner = grown(body.box, -0.001);
  const auto last = [](double high) { return -floor_to_int(-high) - 1; };
  Stream water;
  Stream lava;
  for_each_cell(
      {cell_at(inner.lo), {last(inner.hi.x), last(inner.hi.y), last(inner.hi.z)}}, [&](Cell cell) {
        const Block& block = stage.terrain.at(cell);
        if (block.fluid == Fluid::none) {
          return;
        }
        const double surface = surface_of(stage, cell, block);
        if (surface < inner.lo.y) {
          return;
        }
        Stream& stream = block.fluid == Fluid::water ? water : lava;
        stream.depth = std::max(stream.depth, surface - (revised ? body.box.lo.y : inner.lo.y));
        const Vec3 flow = pushed ? flow_at(stage, cell, block) : Vec3{};
        stream.total = stream.total + (stream.depth < 0.4 ? flow * stream.depth : flow);
        ++stream.cells;
      });
  push_by(stage.rules, body, water, water_push);
  if (stage.rules.lava_pushes) {
    push_by(stage.rules, body, lava, stage.rules.lava_push);
  }
  return water.cells > 0;
}

bool enter_by_decay(Stage& stage, Body& body, bool pushed) {
  // A pearl is thinner than what is taken off, and the game then swaps its bounds.
  const auto ordered = [](Box box) {
    if (box.lo.y > box.hi.y) {
      std::swap(box.lo.y, box.hi.y);
    }
    return box;
  };
  const Vec3 trim{0, 0.4F, 0};
  const Box inner = grown(ordered({body.box.lo + trim, body.box.hi - trim}), -0.001);
  Vec3 total;
  bool wet = false;
  for_each_cell(cells_of(inner), [&](Cell cell) {
    const Block& block = stage.terrain.at(cell);
    if (block.fluid == Fluid::water) {
      wet = true;
      total = total + flow_at(stage, cell, block);
    }
  });
  if (pushed && dot(total, total) > 0) {
    body.velocity = body.velocity + (unit(total, stage.rules) * water_push);
  }
  return wet;
}

}  // namespace

bool enter_fluids(Stage& stage, Body& body, bool pushed) {
  return stage.rules.currents == Currents::decay ? enter_by_decay(stage, body, pushed)
                                                 : enter_by_levels(stage, body, pushed);
}

}  // namespace tntaim
