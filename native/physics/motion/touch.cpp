#include "physics/motion/touch.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/motion/clip.hpp"

namespace tntaim {
namespace {

/// From this length on, newer games follow a move's path.
constexpr double fast_move = 0.99999F;
constexpr int most_path_steps = 16;

void slide_on_honey(const Rules& rules, Motion& motion, Cell cell) {
  Vec3& v = motion.velocity;
  const double fall = rules.honey_undoes_drag ? (v.y / 0.98F) + 0.08 : v.y;
  const double reach = 0.4375 + (side_of(motion.kind) / 2);
  const bool beside = std::abs((cell.x + 0.5) - motion.position.x) + epsilon > reach ||
                      std::abs((cell.z + 0.5) - motion.position.z) + epsilon > reach;
  if (motion.grounded || motion.position.y > (cell.y + 0.9375) - epsilon || !(fall < -0.08) ||
      !beside) {
    return;
  }
  if (fall < -0.13) {
    const double scale = -0.05 / fall;
    v.x *= scale;
    v.z *= scale;
  }
  v.y = rules.honey_undoes_drag ? (-0.05 - 0.08) * 0.98F : -0.05;
  motion.fallen = 0;
}

void ride_bubbles(RunContext& context, Motion& motion, Cell cell, bool upward) {
  const Block& over = context.level.at(above(cell));
  const bool surface = context.rules.bubbles_surface_by_shape
                           ? over.boxes.empty() && over.fluid == Fluid::none
                           : over.air;
  const bool capped = motion.kind != EntityKind::pearl || !context.rules.pearl_bubbles_uncapped;
  double& vy = motion.velocity.y;
  if (upward) {
    vy += surface ? 0.1 : 0.06;
    vy = capped ? std::min(surface ? 1.8 : 0.7, vy) : vy;
  } else {
    vy -= 0.03;
    vy = capped ? std::max(surface ? -0.9 : -0.3, vy) : vy;
  }
}

bool is_bubbles(const Block& block) {
  return block.behaviour == Behaviour::bubbles_up || block.behaviour == Behaviour::bubbles_down;
}

void touch(RunContext& context, Motion& motion, Cell cell) {
  const Block& block = context.level.at(cell);
  if (is_bubbles(block)) {
    ride_bubbles(context, motion, cell, block.behaviour == Behaviour::bubbles_up);
  } else if (block.behaviour == Behaviour::honey) {
    slide_on_honey(context.rules, motion, cell);
  } else if (motion.kind == EntityKind::pearl) {
    return;
  } else if (block.behaviour == Behaviour::cobweb || block.behaviour == Behaviour::powder_snow) {
    motion.stuck = block.behaviour == Behaviour::cobweb ? Stuck::cobweb : Stuck::powder_snow;
    motion.fallen = 0;
  } else if (block.behaviour == Behaviour::soul_sand && context.rules.soul_sand_slows_per_cell) {
    motion.velocity.x *= 0.4;
    motion.velocity.z *= 0.4;
  }
}

CellRange touched_by(const Box& box, const Rules& rules) {
  return cells_of(grown(box, -rules.touch_shrink));
}

struct Piece {
  Box from;
  Vec3 way;
};

/// The legs of the move, or its one straight line.
std::vector<Piece> pieces_of(const Rules& rules, const Motion& motion, Box start, Vec3 wanted,
                             Vec3 achieved, bool legs) {
  if (!legs || motion.kind == EntityKind::pearl) {
    return {{start, achieved}};
  }
  std::vector<Piece> pieces;
  for (const int axis :
       axis_order(rules.touched_cells == TouchedCells::legs_achieved ? achieved : wanted, rules)) {
    if (achieved[axis] != 0) {
      Vec3 leg;
      leg[axis] = achieved[axis];
      pieces.push_back({start, leg});
      start = shifted(start, leg);
    }
  }
  return pieces;
}

/// Calls `visit` with boxes no more than a block apart along the piece, its end last.
template <typename Visit>
void step_along(const Piece& piece, double most_steps, const Visit& visit) {
  const double steps = std::ceil(std::sqrt(dot(piece.way, piece.way)));
  const int taken = static_cast<int>(std::min(steps - 1, most_steps));
  for (int step = 1; step <= taken; ++step) {
    visit(shifted(piece.from, piece.way * (step / steps)));
  }
  visit(shifted(piece.from, piece.way));
}

bool is_fast(Vec3 way) { return dot(way, way) >= fast_move * fast_move; }

void touch_along_path(RunContext& context, Motion& motion, const Box& start, Vec3 wanted,
                      Vec3 achieved) {
  const Rules& rules = context.rules;
  std::vector<Cell> done;
  const auto touch_once = [&](const Box& box) {
    for_each_cell(touched_by(box, rules), [&](Cell cell) {
      if (has(context.level.at(cell).features, feature::special) &&
          std::ranges::find(done, cell) == done.end()) {
        done.push_back(cell);
        touch(context, motion, cell);
      }
    });
  };
  const bool legs = rules.touched_cells != TouchedCells::straight_path;
  const std::vector<Piece> pieces = pieces_of(rules, motion, start, wanted, achieved, legs);
  for (const Piece& piece : pieces) {
    step_along(piece, is_fast(piece.way) ? most_path_steps : 0, touch_once);
  }
  touch_once(motion.box);
}

bool acts_on_touch(const Block& block, const Motion& motion) {
  return is_bubbles(block) || block.behaviour == Behaviour::honey ||
         (motion.kind != EntityKind::pearl &&
          (block.behaviour == Behaviour::cobweb || block.behaviour == Behaviour::powder_snow));
}

/// A moving piston sweeps the cells beside it too.
double reach_of(const Block& block) { return block.name() == "moving_piston" ? 1 : epsilon; }

}  // namespace

void warn_of_passed_blocks(RunContext& context, const Motion& motion, const Box& start, Vec3 wanted,
                           Vec3 achieved) {
  const bool in_outline =
      context.rules.touched_cells != TouchedCells::final_box && is_fast(achieved);
  const auto note_within = [&](const Box& passed) {
    context.level.for_each_block(
        grown(cells_of(passed), 1), feature::special, [&](Cell cell, const Block& block) {
          const Box space{corner_of(cell), corner_of(cell) + Vec3{1, 1, 1}};
          if (block.behaviour == Behaviour::not_modelled &&
              overlap(grown(passed, reach_of(block)), space)) {
            context.warnings->not_modelled(cell, block);
          } else if (acts_on_touch(block, motion) && overlap(passed, space)) {
            context.warnings->relied_on(cell, block);
            if (in_outline) {
              context.warnings->fast_pass(cell, block);
            }
          }
        });
  };
  note_within(motion.box);
  if (motion.kind != EntityKind::pearl) {
    for (const Piece& leg : pieces_of(context.rules, motion, start, wanted, achieved, true)) {
      note_within(stretched(leg.from, leg.way));
    }
  }
  if (motion.kind == EntityKind::pearl ||
      context.rules.touched_cells == TouchedCells::straight_path) {
    // Far enough for any pearl cannon, and bounded for absurd speeds.
    constexpr double longest_line = 1 << 16;
    step_along({start, achieved}, longest_line, [&](const Box& box) { note_within(box); });
  }
}

void touch_in_place(RunContext& context, Motion& motion) {
  for_each_cell(touched_by(motion.box, context.rules),
                [&](Cell cell) { touch(context, motion, cell); });
}

void touch_blocks(RunContext& context, Motion& motion, const Box& start, Vec3 wanted,
                  Vec3 achieved) {
  if (context.warnings != nullptr) {
    warn_of_passed_blocks(context, motion, start, wanted, achieved);
  }
  if (context.rules.touched_cells == TouchedCells::final_box) {
    touch_in_place(context, motion);
  } else {
    touch_along_path(context, motion, start, wanted, achieved);
  }
}

void touch_bubbles(RunContext& context, Motion& motion) {
  for_each_cell(touched_by(motion.box, context.rules), [&](Cell cell) {
    if (is_bubbles(context.level.at(cell))) {
      touch(context, motion, cell);
    }
  });
}

}  // namespace tntaim
