#include "physics/blast/exposure.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/arithmetic.hpp"
#include "physics/blast/ray.hpp"
#include "physics/blast/shields.hpp"
#include "physics/scratch.hpp"

namespace tntaim {
namespace {

/// The sample coordinates on one axis: three for TNT and sand, two for a pearl.
struct SampleRow {
  std::array<double, 3> at{};
  std::size_t count = 0;
};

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

constexpr std::uint32_t whole_fan = (1U << unsigned{fan_rays}) - 1;

/// Walks those of the rays that the entity has.
float walked_exposure(RunContext& context, const Motion& motion, Vec3 centre, std::uint32_t rays,
                      int blocked) {
  const auto& [lo, hi] = motion.box;
  const SampleRow xs = sample_row(context.rules, lo.x, hi.x, true);
  const SampleRow ys = sample_row(context.rules, lo.y, hi.y, false);
  const SampleRow zs = sample_row(context.rules, lo.z, hi.z, true);
  for (; rays != 0; rays &= rays - 1) {
    const auto ray = static_cast<std::size_t>(std::countr_zero(rays));
    const std::size_t x = ray / 9;
    const std::size_t y = (ray / 3) % 3;
    const std::size_t z = ray % 3;
    if (x >= xs.count || y >= ys.count || z >= zs.count) {
      continue;
    }
    if (const auto hit = cast_ray(context, motion, {xs.at[x], ys.at[y], zs.at[z]}, centre)) {
      ++blocked;
      if (context.warnings != nullptr && hit->cell) {
        context.warnings->relied_on(*hit->cell, context.level.at(*hit->cell));
      }
    }
  }
  const auto count = static_cast<float>(xs.count * ys.count * zs.count);
  return (count - static_cast<float>(blocked)) / count;
}

bool is_in_open_air(RunContext& context, const Box& box, Vec3 centre) {
  // The old walk can end a hair under where it began.
  const double clearance = context.rules.stepping_ray_walk ? 0.01 : 0;
  // A pearl's samples stick out of its box by less than this.
  constexpr double overhang = 0.1;
  return std::min(box.lo.y, centre.y) >= context.setup.ground + clearance &&
         !has(context.level.survey(cells_of(grown(enclosing(box, centre), overhang))),
              feature::shape);
}

}  // namespace

float exposure_in_shade(RunContext& context, const Motion& motion, Vec3 centre, const Shade& shade,
                        std::size_t lane) {
  auto blocked = static_cast<std::uint32_t>(shade.blocked[lane]);
  auto doubtful = static_cast<std::uint32_t>(shade.doubtful[lane]);
  // Only the walk tells which block stops a ray.
  if (context.warnings != nullptr && context.warnings->has_doubts()) {
    doubtful |= std::exchange(blocked, 0);
  }
  return doubtful == 0 ? static_cast<float>(fan_rays - std::popcount(blocked)) / fan_rays
                       : walked_exposure(context, motion, centre, doubtful, std::popcount(blocked));
}

float exposure(RunContext& context, const Motion& motion, Vec3 centre) {
  constexpr double most_cells = 1000;
  if (context.use_shortcuts && is_in_open_air(context, motion.box, centre)) {
    return 1;
  }
  if (!context.use_shortcuts || motion.kind == EntityKind::pearl ||
      !gather_shields(context, {motion.position, motion.position}, centre, most_cells)) {
    return walked_exposure(context, motion, centre, whole_fan, 0);
  }
  const Scratch& scratch = scratch_of(context);
  LanePoints feet{};
  put(feet, 0, motion.position);
  Shade shade{};
  return scratch.kernels.shade(feet, 1, scratch.shields, shade) == 0
             ? 1
             : exposure_in_shade(context, motion, centre, shade, 0);
}

float remembered_exposure(RunContext& context, const Motion& motion, Vec3 centre,
                          ExposureMemory& memory) {
  constexpr std::size_t most_remembered = 1U << 17U;
  const auto& [lo, hi] = motion.box;
  const std::array key{centre.x, centre.y, centre.z, lo.x, lo.y, lo.z, hi.x, hi.y, hi.z};
  if (const auto found = memory.find(key); found != memory.end()) {
    return found->second;
  }
  const float share = exposure(context, motion, centre);
  if (memory.size() < most_remembered) {
    memory.emplace(key, share);
  }
  return share;
}

}  // namespace tntaim
