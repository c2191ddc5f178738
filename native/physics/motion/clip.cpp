// A move is three straight legs. Each is cut short by the obstacles in the game's order, and that
// order matters: a leg shorter than 1e-7 becomes zero only if another obstacle follows.
#include "physics/motion/clip.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "physics/scratch.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

constexpr auto earlier = [](Cell a, Cell b) {
  return std::tie(a.z, a.y, a.x) < std::tie(b.z, b.y, b.x);
};

bool boxes_reach_into(const Rules& rules, const Block& shape, Vec3 corner, const Box& space) {
  // The game merges planes that lie within 1e-7, except for a full cube.
  const Box inner = rules.clipping != Clipping::exact ? grown(space, -epsilon) : space;
  return std::ranges::any_of(shape.boxes,
                             [&](const Box& box) { return overlap(shifted(box, corner), inner); });
}

inline bool reaches_into(const Rules& rules, const Block& shape, Cell cell, const Box& space) {
  const Vec3 corner = corner_of(cell);
  return is_full_cube(shape) ? overlap({corner, corner + Vec3{1, 1, 1}}, space)
                             : boxes_reach_into(rules, shape, corner, space);
}

/// Further out, 1.8 may round one into the next cell.
bool shapes_stay_in_cells(Vec3 near) {
  return std::max(std::abs(near.x), std::abs(near.z)) < 0x1p22;
}

template <typename Visit>
void for_each_obstacle(RunContext& context, const Motion& motion, const Box& searched,
                       const Box& space, Features nearby, const Visit& visit) {
  const Rules& rules = context.rules;
  CellRange cells = cells_of(searched);
  if (has(nearby, feature::oversized)) {
    // 1.8 looks further only downward, for fences.
    cells = rules.blocks == BlockSet::v1_8 ? CellRange{above(cells.from, -1), cells.to}
                                           : grown(cells, 1);
  } else if (context.use_shortcuts && shapes_stay_in_cells(space.lo)) {
    // Without the cells that the space only touches, as those of a wall that it slides along.
    const auto last = [](double high) { return -floor_to_int(-high) - 1; };
    cells =
        common(cells, {cell_at(space.lo), {last(space.hi.x), last(space.hi.y), last(space.hi.z)}});
  }
  const auto try_cell = [&](const Section& section, Cell cell) {
    const Block& block = section.at(cell);
    if (has(block.features, feature::shape)) {
      const Block& shape = block.sign_like && rules.signs_stop_falling_blocks
                               ? full_cube()
                               : shape_for(context, block, cell, motion);
      if (reaches_into(rules, shape, cell, space)) {
        visit(Obstacle{cell, &shape});
      }
    }
  };
  context.level.for_each_section(cells, [&](const Section& section, const CellRange& part) {
    if (has(section.features(), feature::shape)) {
      // In the game's order, so that little is left to sort.
      for_each_cell({{part.from.z, part.from.y, part.from.x}, {part.to.z, part.to.y, part.to.x}},
                    [&](Cell turned) { try_cell(section, {turned.z, turned.y, turned.x}); });
    }
  });
}

/// The game counts the cells around a sweep in 32 bits, X fastest and Z slowest. Where the count
/// overflows, it never looks at the later ones.
class SearchedCells {
 public:
  explicit SearchedCells(const Box& sweep) : cells_(grown(cells_of(grown(sweep, epsilon)), 1)) {}

  [[nodiscard]] bool overflows() const { return volume(cells_) >= first_negative; }

  [[nodiscard]] bool includes(Cell cell) const {
    const Vec3 at = corner_of(cell) - corner_of(cells_.from);
    const std::uint32_t count = side(0) * side(1) * side(2);
    return (((at.z * side(1)) + at.y) * side(0)) + at.x < std::min<double>(count, first_negative);
  }

 private:
  static constexpr double first_negative = 0x1p31;

  [[nodiscard]] std::uint32_t side(int axis) const {
    return static_cast<std::uint32_t>(std::int64_t{cells_.to[axis]} - cells_.from[axis] + 1);
  }

  CellRange cells_;
};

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

/// Whether the game counts the world border among the obstacles of this move.
bool meets_border(const Rules& rules, const Motion& motion, Vec3 way) {
  const double gap =
      world_border - std::max(std::abs(motion.position.x), std::abs(motion.position.z));
  if (rules.border_is_always_obstacle) {
    return gap + epsilon >= side_of(motion.kind) / 2;
  }
  const double width =
      std::max(side_of(motion.kind) + std::max(std::abs(way.x), std::abs(way.z)), 1.0);
  return gap < 2 * width && gap > -width;
}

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
      space_ = grown(space_, 2 * epsilon);
    }
    meets_ground_ = space_.lo.y < context.setup.ground;
    meets_border_ = meets_border(context.rules, motion, way);
    if (context.rules.obstacle_search_overflows && !local_ && !is_small_sweep(cells_of(space_))) {
      if (const SearchedCells searched(space_); searched.overflows()) {
        searched_ = searched;
        const Cell floor{floor_to_int(box_.lo.x), ground_layer(context.setup),
                         floor_to_int(box_.lo.z)};
        meets_ground_ = meets_ground_ && !is_overlooked(floor, way.y < 0);
      }
    }
    leg_by_leg_ = has(nearby, feature::shape) && !is_small_sweep(cells_of(space_));
    // The legs of a fast diagonal move cover few of its cells.
    constexpr double worth_three_searches = 32;
    legs_first_ = context.use_shortcuts && !leg_by_leg_ && has(nearby, feature::shape) &&
                  (axes > 1 || !has(nearby, feature::oversized)) &&
                  volume(cells_of(space_)) > worth_three_searches;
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
      gather_leg<Axis>(way);
    }
    if (searched_) {
      std::erase_if(context_.obstacles, [&](const Obstacle& obstacle) {
        return is_overlooked(obstacle.cell, against<Axis>(obstacle, way, way > 0) != way);
      });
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
  /// What the box passes between those distances along a leg.
  template <int Axis>
  [[nodiscard]] Box part_of_leg(double way, double from, double to) const {
    Vec3 start;
    Vec3 rest;
    start[Axis] = std::copysign(from, way);
    rest[Axis] = std::copysign(std::min(to, std::abs(way)) - from, way);
    return grown(stretched(shifted(box_, start), rest), epsilon);
  }

  /// A long leg is searched stretch by stretch, up to the first that stops it. What lies beyond
  /// could only be warned of.
  template <int Axis>
  void gather_leg(double way) {
    constexpr double stretch = 16;
    constexpr double longest = 1024;
    // No block reaches this far out of its cell.
    constexpr int overhang = 2;
    const auto gather_between = [&](double from, double to) {
      gather(context_, motion_, part_of_leg<Axis>(way, from, to), space_, nearby_);
    };
    if (!context_.use_shortcuts || searched_ || std::abs(way) <= stretch ||
        std::abs(way) > longest ||
        (context_.warnings != nullptr && context_.warnings->has_doubts())) {
      gather_between(0, std::abs(way));
      return;
    }
    SearchedLeg& last = scratch_of(context_).legs[Axis];
    // Sand has mostly landed at the end of the last one, so that part is searched again.
    double from = last.clear - (2 * stretch);
    if (from <= 0 || last.way != way || last.start != box_ || !same_bits(last.motion, motion_) ||
        !context_.level.same_shapes(last.revision,
                                    grown(cells_of(part_of_leg<Axis>(way, 0, from)), overhang))) {
      from = 0;
    }
    const auto stops = [&](const Obstacle& obstacle) {
      return std::abs(against<Axis>(obstacle, way, way > 0)) <= from + stretch;
    };
    for (;; from += stretch) {
      gather_between(from, from + stretch + overhang);
      if (from + stretch >= std::abs(way) || std::ranges::any_of(context_.obstacles, stops)) {
        break;
      }
    }
    last = {motion_, box_, way, from, context_.level.revision()};
  }

  bool is_overlooked(Cell cell, bool is_in_the_way) {
    const bool overlooked = !searched_->includes(cell);
    if (overlooked && is_in_the_way && context_.warnings != nullptr) {
      context_.warnings->overlooked(cell);
    }
    return overlooked;
  }

  template <int Axis>
  [[nodiscard]] double up_to_border(double way) const {
    const double slack = context_.rules.clipping == Clipping::exact ? 0 : epsilon;
    if (way > 0) {
      const double gap = world_border - box_.hi[Axis];
      return gap >= -slack ? std::min(way, gap) : way;
    }
    const double gap = -world_border - box_.lo[Axis];
    return gap <= slack ? std::max(way, gap) : way;
  }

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
      follows = follows || (snaps(*found.block) && (!last || earlier(*last, found.cell)) &&
                            (!searched_ || searched_->includes(found.cell)));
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

  /// The order of the obstacles decides whether a tiny way is kept, and the ground's cells have
  /// their places in that order.
  [[nodiscard]] bool can_list_ground() const {
    const double ground = context_.setup.ground;
    return meets_ground_ && context_.rules.clipping == Clipping::tolerant && !local_ &&
           ground == std::floor(ground) && motion_.box.lo.y + epsilon >= ground &&
           is_small_sweep(cells_of(space_));
  }

  void list_ground() {
    gather(context_, motion_, space_, space_, nearby_);
    CellRange cells = cells_of(space_);
    cells.from.y = cells.to.y = ground_layer(context_.setup);
    for_each_cell(cells, [&](Cell cell) {
      if (reaches_into(context_.rules, full_cube(), cell, space_)) {
        context_.obstacles.push_back({cell, &full_cube()});
      }
    });
    std::ranges::stable_sort(context_.obstacles, earlier, &Obstacle::cell);
    meets_ground_ = false;
    legs_first_ = false;
  }

  template <int Axis>
  double allowed_way(double wanted) {
    const bool tolerant = context_.rules.clipping == Clipping::tolerant;
    const auto is_tiny = [](double way) { return way != 0 && std::abs(way) < epsilon; };
    const bool forward = wanted > 0;
    double way = wanted;
    if (meets_border_) {
      if (tolerant && std::abs(way) < epsilon) {
        return 0;
      }
      way = Axis == 1 ? way : up_to_border<Axis>(way);
    }
    bool was_tiny = is_tiny(way);
    if (meets_ground_) {
      way = tolerant && was_tiny ? 0 : way;
      way = Axis == 1 && !forward ? down_to_ground(way) : way;
      was_tiny = was_tiny || is_tiny(way);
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
      was_tiny = was_tiny || is_tiny(way);
    }
    if (was_tiny && can_list_ground()) {
      list_ground();
      return allowed_way<Axis>(wanted);
    }
    return is_tiny(way) && ((tolerant && local_) || (leg_by_leg_ && snap_follows(last_cut))) ? 0
                                                                                             : way;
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
  bool meets_border_ = false;
  /// Set only if the game overlooks some cells.
  std::optional<SearchedCells> searched_;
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
