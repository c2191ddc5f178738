// A move is three straight legs. Each is cut short by the obstacles in the game's order, and that
// order matters: a leg shorter than 1e-7 becomes zero only if another obstacle follows.
#include "physics/motion/clip.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tntaim {
namespace {

bool earlier(Cell a, Cell b) { return std::tie(a.z, a.y, a.x) < std::tie(b.z, b.y, b.x); }

const Block& obstacle_shape(const Rules& rules, const Block& block, const Motion& motion) {
  if (block.sign_like && rules.signs_stop_falling_blocks) {
    return full_cube();
  }
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the world owns every block.
  return block.behaviour == Behaviour::powder_snow ? shape_for(block, motion) : block;
}

bool reaches_into(const Block& shape, Cell cell, const Box& space) {
  const Vec3 corner = corner_of(cell);
  return std::ranges::any_of(shape.boxes,
                             [&](const Box& box) { return overlap(shifted(box, corner), space); });
}

template <typename Visit>
void for_each_obstacle(RunContext& context, const Motion& motion, const Box& searched,
                       const Box& space, Features nearby, const Visit& visit) {
  const CellRange cells = grown(cells_of(searched), has(nearby, feature::oversized) ? 1 : 0);
  context.level.for_each_block(cells, feature::shape, [&](Cell cell, const Block& block) {
    const Block& shape = obstacle_shape(context.rules, block, motion);
    if (reaches_into(shape, cell, space)) {
      visit(Obstacle{cell, &shape});
    }
  });
}

void gather(RunContext& context, const Motion& motion, const Box& searched, const Box& space,
            Features nearby) {
  context.obstacles.clear();
  if (has(nearby, feature::shape)) {
    for_each_obstacle(context, motion, searched, space, nearby,
                      [&](Obstacle found) { context.obstacles.push_back(found); });
    if (context.obstacles.size() > 1) {
      std::ranges::sort(context.obstacles, earlier, &Obstacle::cell);
    }
  }
}

/// One leg of a move, along `Axis`.
template <int Axis>
class Leg {
 public:
  static constexpr int side = (Axis + 1) % 3;
  static constexpr int other = (Axis + 2) % 3;

  static double against_exact(const Box& mover, const Box& solid, double way) {
    if (mover.lo[side] < solid.hi[side] && mover.hi[side] > solid.lo[side] &&
        mover.lo[other] < solid.hi[other] && mover.hi[other] > solid.lo[other]) {
      if (way > 0 && mover.hi[Axis] <= solid.lo[Axis]) {
        return std::min(way, solid.lo[Axis] - mover.hi[Axis]);
      }
      if (way < 0 && mover.lo[Axis] >= solid.hi[Axis]) {
        return std::max(way, solid.hi[Axis] - mover.lo[Axis]);
      }
    }
    return way;
  }

  /// Paper takes the direction once, from the whole leg.
  static double against_paper(const Box& mover, const Box& solid, double way, bool forward) {
    if (mover.lo[side] - solid.hi[side] < -epsilon && mover.hi[side] - solid.lo[side] > epsilon &&
        mover.lo[other] - solid.hi[other] < -epsilon &&
        mover.hi[other] - solid.lo[other] > epsilon) {
      const double gap =
          forward ? solid.lo[Axis] - mover.hi[Axis] : solid.hi[Axis] - mover.lo[Axis];
      if (forward ? gap >= -epsilon : gap <= epsilon) {
        return forward ? std::min(way, gap) : std::max(way, gap);
      }
    }
    return way;
  }

  /// The shape's boxes are moved by `corner`.
  static double against_tolerant(const Box& mover, const Block& shape, Vec3 corner, double way) {
    const bool forward = way > 0;
    for (const Box& local : shape.boxes) {
      const Box solid = shifted(local, corner);
      if (mover.lo[side] + epsilon < solid.hi[side] && mover.hi[side] - epsilon >= solid.lo[side] &&
          mover.lo[other] + epsilon < solid.hi[other] &&
          mover.hi[other] - epsilon >= solid.lo[other]) {
        way = forward ? up_to_plane(mover.hi[Axis], solid, shape, corner[Axis], way)
                      : down_to_plane(mover.lo[Axis], solid, shape, corner[Axis], way);
      }
    }
    return way;
  }

 private:
  /// The first plane ahead with a filled part behind it is the face, unless the mover is inside.
  static double up_to_plane(double front, const Box& solid, const Block& shape, double corner,
                            double way) {
    double plane = solid.lo[Axis];
    for (auto next = shape.planes[Axis].begin(); !(front - epsilon < plane); ++next) {
      if (next == shape.planes[Axis].end()) {
        return way;
      }
      plane = *next + corner;
    }
    const double gap = plane - front;
    return (plane == solid.lo[Axis] || plane < solid.hi[Axis]) && gap >= -epsilon
               ? std::min(way, gap)
               : way;
  }

  static double down_to_plane(double front, const Box& solid, const Block& shape, double corner,
                              double way) {
    double plane = solid.hi[Axis];
    for (auto next = shape.planes[Axis].rbegin(); !(front + epsilon >= plane); ++next) {
      if (next == shape.planes[Axis].rend()) {
        return way;
      }
      plane = *next + corner;
    }
    const double gap = plane - front;
    return (plane == solid.hi[Axis] || plane > solid.lo[Axis]) && gap <= epsilon
               ? std::max(way, gap)
               : way;
  }
};

class Sweep {
 public:
  Sweep(RunContext& context, const Motion& motion, Vec3 way, Features nearby)
      : context_(context),
        motion_(motion),
        nearby_(nearby),
        space_(stretched(motion.box, way)),
        box_(motion.box) {
    const int axes = (way.x != 0 ? 1 : 0) + (way.y != 0 ? 1 : 0) + (way.z != 0 ? 1 : 0);
    local_ = context.rules.single_axis_clips_locally && axes == 1;
    if (local_) {
      space_ = grown(space_, epsilon);
    }
    meets_ground_ = space_.lo.y < context.setup.ground;
    leg_by_leg_ = has(nearby, feature::shape) && !is_small_sweep(cells_of(space_));
    // The legs of a fast diagonal move cover few of its cells.
    constexpr double worth_three_searches = 64;
    legs_first_ = context.use_shortcuts && !leg_by_leg_ && has(nearby, feature::shape) &&
                  axes > 1 && volume(cells_of(space_)) > worth_three_searches;
    if (!leg_by_leg_ && !legs_first_) {
      gather(context, motion, space_, space_, nearby);
    }
  }

  template <int Axis>
  double take_leg(double way) {
    if (way == 0) {
      return way;
    }
    if (leg_by_leg_ || legs_first_) {
      Vec3 leg;
      leg[Axis] = way;
      gather(context_, motion_, grown(stretched(box_, leg), epsilon), space_, nearby_);
    }
    double allowed = allowed_way<Axis>(way);
    // An obstacle beside the leg can only turn a tiny way into none.
    if (legs_first_ && allowed != 0 && std::abs(allowed) <= epsilon) {
      gather(context_, motion_, space_, space_, nearby_);
      allowed = allowed_way<Axis>(way);
    }
    box_.lo[Axis] += allowed;
    box_.hi[Axis] += allowed;
    return allowed;
  }

 private:
  [[nodiscard]] double down_to_ground(double way) const {
    const double gap = context_.setup.ground - box_.lo.y;
    bool above = gap <= epsilon;
    if (context_.rules.clipping == Clipping::exact) {
      above = gap <= 0;
    } else if (context_.rules.clipping == Clipping::tolerant) {
      above = above && box_.lo.y + epsilon >= context_.setup.ground;
    }
    return above ? std::max(way, gap) : way;
  }

  /// Whether that shape turns a tiny way into none.
  [[nodiscard]] bool snaps(const Block& shape) const {
    return context_.rules.clipping == Clipping::tolerant ||
           (context_.rules.clipping == Clipping::paper && shape.boxes.size() != 1);
  }

  /// Whether the whole sweep holds such an obstacle after that one; the legs alone do not show it.
  bool snap_follows(const std::optional<Cell>& last) {
    bool follows = false;
    for_each_obstacle(context_, motion_, space_, space_, nearby_, [&](Obstacle found) {
      follows = follows || (snaps(*found.block) && (!last || earlier(*last, found.cell)));
    });
    return follows;
  }

  template <int Axis>
  double against(const Obstacle& obstacle, double way, bool forward) const {
    const Block& shape = *obstacle.block;
    const Vec3 corner = corner_of(obstacle.cell);
    const Clipping clipping = context_.rules.clipping;
    if (clipping == Clipping::exact) {
      for (const Box& box : shape.boxes) {
        way = Leg<Axis>::against_exact(box_, shifted(box, corner), way);
      }
      return way;
    }
    if (!snaps(shape)) {
      return Leg<Axis>::against_paper(box_, shifted(shape.boxes.front(), corner), way, forward);
    }
    if (std::abs(way) < epsilon) {
      return 0;
    }
    return local_
               ? Leg<Axis>::against_tolerant({box_.lo - corner, box_.hi - corner}, shape, {}, way)
               : Leg<Axis>::against_tolerant(box_, shape, corner, way);
  }

  template <int Axis>
  double allowed_way(double way) {
    const bool tolerant = context_.rules.clipping == Clipping::tolerant;
    const bool forward = way > 0;
    if (meets_ground_) {
      if (tolerant && std::abs(way) < epsilon) {
        return 0;
      }
      if (Axis == 1 && !forward) {
        way = down_to_ground(way);
      }
    }
    std::optional<Cell> last_cut;
    for (const Obstacle& obstacle : context_.obstacles) {
      const double allowed = against<Axis>(obstacle, way, forward);
      if (context_.warnings != nullptr && std::abs(allowed - way) >= epsilon) {
        context_.warnings->relied_on(obstacle.cell, context_.level.at(obstacle.cell));
      }
      if (allowed != way) {
        last_cut = obstacle.cell;
      }
      way = allowed;
    }
    const bool tiny = way != 0 && std::abs(way) < epsilon;
    return tiny && ((tolerant && local_) || (leg_by_leg_ && snap_follows(last_cut))) ? 0 : way;
  }

  RunContext& context_;
  const Motion& motion_;
  Features nearby_;
  Box space_;
  /// The entity's, moved by the legs taken so far.
  Box box_;
  /// A move along one axis is compared in each cell's own coordinates.
  bool local_ = false;
  bool meets_ground_ = false;
  /// The whole sweep is too large to gather.
  bool leg_by_leg_ = false;
  /// The whole sweep is gathered only where a leg's own obstacles leave a doubt.
  bool legs_first_ = false;
};

}  // namespace

std::array<int, 3> axis_order(Vec3 way, const Rules& rules) {
  const bool z_first =
      (rules.axis_order == AxisOrder::larger_first && std::abs(way.x) < std::abs(way.z)) ||
      (rules.axis_order == AxisOrder::smaller_first && std::abs(way.x) > std::abs(way.z));
  return z_first ? std::array{1, 2, 0} : std::array{1, 0, 2};
}

void gather_obstacles(RunContext& context, const Motion& motion, const Box& space,
                      Features nearby) {
  gather(context, motion, space, space, nearby);
}

Vec3 clip(RunContext& context, const Motion& motion, Vec3 way, Features nearby) {
  Sweep sweep(context, motion, way, nearby);
  Vec3 achieved;
  achieved.y = sweep.take_leg<1>(way.y);
  if (axis_order(way, context.rules)[1] == 2) {
    achieved.z = sweep.take_leg<2>(way.z);
    achieved.x = sweep.take_leg<0>(way.x);
  } else {
    achieved.x = sweep.take_leg<0>(way.x);
    achieved.z = sweep.take_leg<2>(way.z);
  }
  return achieved;
}

}  // namespace tntaim
