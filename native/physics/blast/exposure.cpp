#include <algorithm>
#include <bit>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/push.hpp"
#include "physics/blast/ray.hpp"
#include "physics/scratch.hpp"
#include "physics/shape.hpp"

namespace tntaim {
namespace {

/// The sample coordinates on one axis: three for TNT and sand, two for a pearl.
struct SampleRow {
  std::array<double, 3> at{};
  std::size_t count = 0;

  [[nodiscard]] std::span<const double> values() const { return {at.data(), count}; }
};
using Samples = std::array<SampleRow, 3>;

SampleRow sample_row(const Rules& rules, double lo, double hi, bool centred) {
  const double extent = hi - lo;
  const double step = 1 / ((extent * 2) + 1);
  const double offset = centred ? (1 - (floor_to_int(1 / step) * step)) / 2 : 0;
  SampleRow row;
  double share = 0;
  while (share <= 1 && row.count < row.at.size()) {
    row.at[row.count++] = rules.fused_exposure_samples ? std::fma(share, extent, offset + lo)
                                                       : (lo + (share * extent)) + offset;
    share = rules.float_exposure_steps ? as_float(share + step) : share + step;
  }
  return row;
}

RayFan fan_of(const Samples& samples, Vec3 centre) {
  RayFan fan;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled below, and on a hot path.
  fan.centre = centre;
  std::size_t ray = 0;
  for (const double x : samples[0].values()) {
    for (const double y : samples[1].values()) {
      for (const double z : samples[2].values()) {
        fan.x[ray] = x;
        fan.y[ray] = y;
        fan.z[ray] = z;
        ++ray;
      }
    }
  }
  fan.count = ray;
  for (; ray < fan.x.size(); ++ray) {
    fan.x[ray] = fan.x[0];
    fan.y[ray] = fan.y[0];
    fan.z[ray] = fan.z[0];
  }
  return fan;
}

/// Bit i stands for ray i of a fan.
std::uint32_t walk_rays(RunContext& context, const Motion& motion, const RayFan& fan,
                        std::uint32_t rays) {
  std::uint32_t blocked = 0;
  for (; rays != 0; rays &= rays - 1) {
    const auto ray = static_cast<unsigned>(std::countr_zero(rays));
    if (const auto hit =
            cast_ray(context, motion, {fan.x[ray], fan.y[ray], fan.z[ray]}, fan.centre)) {
      blocked |= 1U << ray;
      if (context.warnings != nullptr && hit->cell) {
        context.warnings->relied_on(*hit->cell, context.level.at(*hit->cell));
      }
    }
  }
  return blocked;
}

/// A floor under both ends stops a ray only if a sample lies almost in the plane of its side.
bool is_harmless_floor(const Box& solid, const Samples& samples, Vec3 centre) {
  constexpr double least_rise = 0.05;
  // Twice the 1e-7 of tolerance, over the least rise, along the longest reach of a blast.
  constexpr double near = 2e-7 / least_rise * 260;
  if (solid.hi.y > samples[1].at[0] || centre.y - solid.hi.y < least_rise) {
    return false;
  }
  const auto clear_of_sides = [&](int axis) {
    return std::ranges::all_of(samples[axis].values(), [&](double at) {
      return std::abs(at - solid.lo[axis]) > near && std::abs(at - solid.hi[axis]) > near;
    });
  };
  return clear_of_sides(0) && clear_of_sides(2);
}

/// False if there are so many that walking the rays is quicker.
bool gather_blocking_boxes(RunContext& context, const Motion& motion, const Samples& samples,
                           Vec3 centre) {
  constexpr std::size_t most_boxes = 48;
  constexpr double most_cells = 1000;
  const auto first = [&](int axis) { return samples[axis].values().front(); };
  const auto last = [&](int axis) { return samples[axis].values().back(); };
  const Box hull =
      grown(enclosing({{first(0), first(1), first(2)}, {last(0), last(1), last(2)}}, centre), 1e-4);
  const CellRange cells = cells_of(hull);
  if (volume(cells) > most_cells) {
    return false;
  }
  scratch_of(context).blocking_boxes.clear();
  context.level.for_each_block(cells, feature::shape, [&](Cell cell, const Block& block) {
    for (const Box& box : shielding_boxes(context, block, cell, motion)) {
      const Box solid = shifted(box, corner_of(cell));
      if (overlap(solid, hull) && !is_harmless_floor(solid, samples, centre)) {
        scratch_of(context).blocking_boxes.push_back({box, corner_of(cell)});
      }
    }
  });
  return scratch_of(context).blocking_boxes.size() <= most_boxes;
}

}  // namespace

float exposure(RunContext& context, const Motion& motion, Vec3 centre) {
  const Rules& rules = context.rules;
  const Box& box = motion.box;
  // The old walk can end a hair under where it began.
  const double clearance = rules.stepping_ray_walk ? 0.01 : 0;
  const bool above_ground = std::min(box.lo.y, centre.y) >= context.setup.ground + clearance;
  // A pearl's samples stick out of its box by less than this.
  constexpr double overhang = 0.1;
  if (context.use_shortcuts && above_ground &&
      !has(context.level.survey(cells_of(grown(enclosing(box, centre), overhang))),
           feature::shape)) {
    return 1;
  }
  const Samples samples{sample_row(rules, box.lo.x, box.hi.x, true),
                        sample_row(rules, box.lo.y, box.hi.y, false),
                        sample_row(rules, box.lo.z, box.hi.z, true)};
  const bool by_boxes = context.use_shortcuts && above_ground && !rules.stepping_ray_walk &&
                        (context.warnings == nullptr || !context.warnings->has_doubts()) &&
                        gather_blocking_boxes(context, motion, samples, centre);
  if (by_boxes && scratch_of(context).blocking_boxes.empty()) {
    return 1;
  }
  const RayFan fan = fan_of(samples, centre);
  const std::uint32_t all = (1U << fan.count) - 1;
  const Shade shade =
      by_boxes ? scratch_of(context).kernels.shade(fan, scratch_of(context).blocking_boxes)
               : Shade{.doubtful = all};
  const std::uint32_t blocked =
      (shade.blocked & all) |
      walk_rays(context, motion, fan, shade.doubtful & ~shade.blocked & all);
  return static_cast<float>(std::popcount(all & ~blocked)) / static_cast<float>(fan.count);
}

}  // namespace tntaim
