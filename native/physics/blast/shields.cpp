// The margins by which a ray is sure to miss a box, or to be stopped by it.
//
// From 1.14 a ray is straight, and its tolerances are 1e-7. Before that its start steps from side
// to side of the cells, and from exactly on a side it steps back by 1e-4 of the way that is left.
// That turns the ray a little about the centre, so those margins grow with the distance from there.
#include "physics/blast/shields.hpp"

#include <algorithm>
#include <cmath>

#include "physics/scratch.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

constexpr double side = side_of(EntityKind::tnt);
constexpr double sample_share = 1 / ((2 * side) + 1);
constexpr double sample_pitch = sample_share * side;
constexpr double first_across = ((1 - (2 * sample_share)) / 2) - (side / 2);
constexpr Vec3 first_sample{first_across, 0, first_across};
constexpr Vec3 last_sample = first_sample + (Vec3{2, 2, 2} * sample_pitch);

constexpr std::array<float, 3> samples_from(double first) {
  return {static_cast<float>(first), static_cast<float>(first + sample_pitch),
          static_cast<float>(first + (2 * sample_pitch))};
}

constexpr double no_floor = std::numeric_limits<double>::infinity();
/// The rays to a centre this far above a floor leave it steeply enough.
constexpr double least_rise = 0.05;
/// Nearly every shape has its sides at sixteenths of a block.
constexpr float planes_in_block = 16;
constexpr Box whole_cell{{}, {1, 1, 1}};

bool lies_on_planes(const Box& box) {
  return std::ranges::all_of(std::array{box.lo.x, box.lo.z, box.hi.x, box.hi.z}, [](double at) {
    return at * planes_in_block == floor_to_int(at * planes_in_block);
  });
}

/// Otherwise it has edges within the cell, where the old walk's rounding lets a ray slip through.
bool spans_two_axes(const Box& box) {
  const auto spans = [&](int axis) { return box.lo[axis] == 0 && box.hi[axis] == 1 ? 1 : 0; };
  return spans(0) + spans(1) + spans(2) >= 2;
}

bool varies_by_entity(const Block& block) {
  return block.shape_varies == ShapeVaries::powder_snow ||
         block.shape_varies == ShapeVaries::scaffolding ||
         block.shape_varies == ShapeVaries::hanging_scaffolding;
}

class ShieldList {
 public:
  ShieldList(RunContext& context, const Box& feet, Vec3 centre)
      : context_(context),
        shields_(scratch_of(context).shields),
        stepping_(context.rules.stepping_ray_walk),
        centre_(centre),
        lowest_feet_(feet.lo.y),
        hull_(enclosing(Box{feet.lo + first_sample, feet.hi + last_sample}, centre)) {
    const Vec3 size = hull_.hi - hull_.lo;
    const double longest = size.x + size.y + size.z;
    hull_ = grown(hull_, 2 * margin(longest));
    // The old walk gives up after 201 steps.
    can_be_certain_ = !stepping_ || longest < 100;
  }

  [[nodiscard]] CellRange cells() const { return cells_of(hull_); }

  void gather() {
    shields_.centre = centre_;
    shields_.offsets = {samples_from(first_sample.x), samples_from(0),
                        samples_from(first_sample.z)};
    shields_.stepping = stepping_;
    shields_.planes = stepping_ ? 1 : planes_in_block;
    shields_.near_share = stepping_ ? 1e-3F : 4e-6F;
    shields_.boxes.clear();
    context_.level.for_each_block(cells(), feature::shape,
                                  [&](Cell cell, const Block& block) { add_block(cell, block); });
    const double ground = context_.setup.ground;
    if (ground >= hull_.lo.y) {
      add_layer(ground, stepping_ ? std::ceil(ground) : ground);
    }
    if (shared_floor_ > -no_floor) {
      add_layer(shared_floor_, shared_floor_);
    }
  }

 private:
  [[nodiscard]] double margin(double from_centre) const {
    return stepping_ ? 1e-3 + (1e-3 * std::abs(from_centre))
                     : 1e-4 + (1e-5 * std::abs(from_centre));
  }

  void add_block(Cell cell, const Block& block) {
    const Vec3 corner = corner_of(cell);
    if (varies_by_entity(block)) {
      add(shifted(whole_cell, corner), no_floor);
      return;
    }
    for (const Box& box : shielding_boxes(context_, block, cell, anyone_)) {
      const Box solid = shifted(box, corner);
      if (!overlap(solid, hull_)) {
        continue;
      }
      // The old walk meets any block in the cell where it starts, even under the feet.
      const double top = stepping_ ? corner.y + 1 : (lies_on_planes(box) ? solid.hi.y : no_floor);
      if (top <= lowest_feet_ && centre_.y - top >= least_rise) {
        shared_floor_ = std::max(shared_floor_, top);
        continue;
      }
      Shield& shield = add(solid, top);
      if (can_be_certain_ && (!stepping_ || spans_two_axes(box))) {
        add_inner(shield, box, corner);
      }
    }
  }

  /// Everything below that height.
  void add_layer(double height, double top) {
    const Box wide = grown(hull_, 1);
    add({{wide.lo.x, std::min(wide.lo.y, height - 1), wide.lo.z}, {wide.hi.x, height, wide.hi.z}},
        top);
  }

  Shield& add(const Box& solid, double top) {
    Shield& shield = shields_.boxes.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      const double lo = solid.lo[axis] - centre_[axis];
      const double hi = solid.hi[axis] - centre_[axis];
      shield.outer_lo[axis] = static_cast<float>(lo - margin(lo));
      shield.outer_hi[axis] = static_cast<float>(hi + margin(hi));
    }
    const double height = top - (stepping_ ? floor_to_int(centre_.y) : centre_.y);
    shield.floor = static_cast<float>(centre_.y - top >= least_rise ? height : no_floor);
    return shield;
  }

  /// A ray meets a block only while it is in that block's cell.
  void add_inner(Shield& shield, const Box& box, Vec3 corner) const {
    shield.certain = true;
    shield.cell_top = static_cast<float>(corner.y + 1 - floor_to_int(centre_.y));
    for (int axis = 0; axis < 3; ++axis) {
      const double lo = std::max(box.lo[axis], 0.0) + corner[axis] - centre_[axis];
      const double hi = std::min(box.hi[axis], 1.0) + corner[axis] - centre_[axis];
      shield.inner_lo[axis] = static_cast<float>(lo + margin(lo));
      shield.inner_hi[axis] = static_cast<float>(hi - margin(hi));
      shield.certain = shield.certain && shield.inner_lo[axis] < shield.inner_hi[axis];
    }
  }

  static constexpr Motion anyone_{};
  RunContext& context_;
  Shields& shields_;
  bool stepping_;
  Vec3 centre_;
  double lowest_feet_;
  Box hull_;
  bool can_be_certain_ = true;
  /// The top of the blocks that are a floor to all the feet. One box stands for them.
  double shared_floor_ = -no_floor;
};

}  // namespace

bool gather_shields(RunContext& context, const Box& feet, Vec3 centre, double most_cells) {
  ShieldList list(context, feet, centre);
  if (volume(list.cells()) > most_cells) {
    return false;
  }
  list.gather();
  return true;
}

}  // namespace tntaim
