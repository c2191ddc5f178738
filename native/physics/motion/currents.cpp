#include "physics/motion/currents.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "rules/lengths.hpp"

namespace tntaim {
namespace {

constexpr double water_push = 0.014;
constexpr auto sides = std::to_array({Facing::north, Facing::east, Facing::south, Facing::west});

Cell beside(Cell cell, Facing side) { return cell + cell_at(direction_of(side)); }
float level_of(const Block& block) { return static_cast<float>(block.fluid_amount) / 9.0F; }
int decay_of(const Block& block) { return 8 - block.fluid_amount; }

/// How strongly the cell drains toward one neighbour.
double drain(RunContext& context, const Block& own, Cell neighbour) {
  const bool by_decay = context.rules.currents == Currents::decay;
  const Block& next = context.level.at(neighbour);
  if (next.fluid == own.fluid) {
    return by_decay ? static_cast<double>(decay_of(next) - decay_of(own))
                    : double{level_of(own) - level_of(next)};
  }
  if ((next.fluid != Fluid::none && !by_decay) || next.blocks_motion) {
    return 0;
  }
  const Block& under = context.level.at(above(neighbour, -1));
  if (under.fluid != own.fluid) {
    return 0;
  }
  return by_decay ? static_cast<double>(decay_of(under) - decay_of(own) + 8)
                  : double{level_of(own) - (level_of(under) - 0.8888889F)};
}

bool falls_along_wall(RunContext& context, Cell cell, Fluid fluid) {
  return std::ranges::any_of(sides, [&](Facing side) {
    const auto is_wall = [&](Cell at) {
      const Block& block = context.level.at(at);
      return block.fluid != fluid && has(block.solid_sides, 1U << static_cast<unsigned>(side));
    };
    return is_wall(beside(cell, side)) || is_wall(above(beside(cell, side)));
  });
}

Vec3 compute_flow(RunContext& context, Cell cell, const Block& block) {
  Vec3 sum;
  for (const Facing side : sides) {
    sum = sum + (direction_of(side) * drain(context, block, beside(cell, side)));
  }
  if (block.fluid_falling && falls_along_wall(context, cell, block.fluid)) {
    sum = unit(sum, context.rules) + Vec3{0, -6, 0};
  }
  return unit(sum, context.rules);
}

Vec3 flow_at(RunContext& context, Cell cell, const Block& block) {
  const auto bit = [](std::int32_t value, unsigned place) {
    return (static_cast<unsigned>(value) & 1U) << place;
  };
  RunContext::KnownFlow& known = context.flows[bit(cell.x, 0) | bit(cell.y, 1) | bit(cell.z, 2)];
  if (known.cell != cell ||
      !context.level.same_shapes(known.revision, grown(CellRange{cell, cell}, 1))) {
    known = {cell, context.level.revision(), compute_flow(context, cell, block)};
  }
  return known.flow;
}

double surface_of(RunContext& context, Cell cell, const Block& block) {
  const float height = context.level.at(above(cell)).fluid == block.fluid ? 1 : level_of(block);
  return context.rules.currents == Currents::levels_revised
             ? cell.y + double{height}
             : double{static_cast<float>(cell.y) + height};
}

struct Stream {
  Vec3 total;
  int cells = 0;
  double depth = 0;
};

void push_by(const Rules& rules, Motion& motion, const Stream& stream, double strength) {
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
  if (std::abs(motion.velocity.x) < 0.003 && std::abs(motion.velocity.z) < 0.003 &&
      length(push, rules) < least_push) {
    push = unit(push, rules) * least_push;
  }
  motion.velocity = motion.velocity + push;
}

/// Chunk by chunk, and within each with X fastest and Y slowest.
template <typename Visit>
void for_each_cell_as_stored(const CellRange& cells, const Visit& visit) {
  const CellRange sections = sections_of(cells);
  for (int z = sections.from.z; z <= sections.to.z; ++z) {
    for (int x = sections.from.x; x <= sections.to.x; ++x) {
      const CellRange part = common(
          cells, {{x * 16, cells.from.y, z * 16}, {(x * 16) + 15, cells.to.y, (z * 16) + 15}});
      for_each_cell({{part.from.y, part.from.z, part.from.x}, {part.to.y, part.to.z, part.to.x}},
                    [&](Cell turned) { visit(Cell{turned.z, turned.x, turned.y}); });
    }
  }
}

bool enter_by_levels(RunContext& context, Motion& motion, bool pushed) {
  const bool revised = context.rules.currents == Currents::levels_revised;
  const bool by_own_depth = context.rules.currents == Currents::levels_by_own_depth;
  const Box inner = grown(motion.box, -0.001);
  const auto last = [](double high) { return -floor_to_int(-high) - 1; };
  const CellRange cells{cell_at(inner.lo), {last(inner.hi.x), last(inner.hi.y), last(inner.hi.z)}};
  Stream water;
  Stream lava;
  const auto add_flow = [&](Cell cell) {
    const Block& block = context.level.at(cell);
    if (block.fluid == Fluid::none) {
      return;
    }
    const double surface = surface_of(context, cell, block);
    if (surface < inner.lo.y) {
      return;
    }
    Stream& stream = block.fluid == Fluid::water ? water : lava;
    const double depth = surface - (revised ? motion.box.lo.y : inner.lo.y);
    stream.depth = by_own_depth ? depth : std::max(stream.depth, depth);
    const Vec3 flow = pushed ? flow_at(context, cell, block) : Vec3{};
    stream.total = stream.total + (stream.depth < 0.4 ? flow * stream.depth : flow);
    ++stream.cells;
  };
  if (by_own_depth) {
    for_each_cell_as_stored(cells, add_flow);
  } else {
    for_each_cell(cells, add_flow);
  }
  push_by(context.rules, motion, water, water_push);
  if (context.rules.lava_pushes) {
    push_by(context.rules, motion, lava, context.rules.lava_push);
  }
  return water.cells > 0;
}

bool enter_by_decay(RunContext& context, Motion& motion, bool pushed) {
  // A pearl is thinner than what is taken off, and the game then swaps its bounds.
  const auto ordered = [](Box box) {
    if (box.lo.y > box.hi.y) {
      std::swap(box.lo.y, box.hi.y);
    }
    return box;
  };
  const Vec3 trim{0, 0.4F, 0};
  const Box inner = grown(ordered({motion.box.lo + trim, motion.box.hi - trim}), -0.001);
  Vec3 total;
  bool wet = false;
  for_each_cell(cells_of(inner), [&](Cell cell) {
    const Block& block = context.level.at(cell);
    if (block.fluid == Fluid::water) {
      wet = true;
      total = total + flow_at(context, cell, block);
    }
  });
  if (pushed && dot(total, total) > 0) {
    motion.velocity = motion.velocity + (unit(total, context.rules) * water_push);
  }
  return wet;
}

}  // namespace

std::optional<Box> still_water_in(RunContext& context, Cell cell, const Block& block) {
  const Rules& rules = context.rules;
  if (block.fluid != Fluid::water ||
      (rules.currents_push_tnt && flow_at(context, cell, block) != Vec3{})) {
    return std::nullopt;
  }
  const Vec3 lo = corner_of(cell);
  const double top =
      rules.currents == Currents::decay ? lo.y + 1 : surface_of(context, cell, block);
  return Box{lo, {lo.x + 1, top, lo.z + 1}};
}

Vec3 fluid_trim(const Rules& rules) {
  return {0.001, rules.currents == Currents::decay ? 0.4F + 0.001 : 0.001, 0.001};
}

bool enter_fluids(RunContext& context, Motion& motion, bool pushed) {
  return context.rules.currents == Currents::decay ? enter_by_decay(context, motion, pushed)
                                                   : enter_by_levels(context, motion, pushed);
}

}  // namespace tntaim
