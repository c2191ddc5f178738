/// Sorts the exposure rays of an entity in each lane into clear, blocked and doubtful. A ray's
/// way on one axis depends on one of three samples, so nine divisions serve all 27.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

using NarrowMask = hn::Mask<Floats>;
/// By axis and sample.
using BySample = std::array<std::array<Narrow, 3>, 3>;

/// The rays whose sample is the first on each axis, and how far apart the next one's bits are.
inline constexpr std::array<std::int32_t, 3> first_sample_rays{0777, 07007007, 0111111111};
inline constexpr std::array<int, 3> sample_stride{9, 3, 1};

HWY_INLINE Whole only_if(NarrowMask mask, Whole rays) {
  return hn::IfThenElseZero(hn::RebindMask(ints, mask), rays);
}

HWY_INLINE Whole sample_rays_if(NarrowMask mask, int axis, int sample) {
  return only_if(mask, all_ints(first_sample_rays[axis] << (sample * sample_stride[axis])));
}

HWY_INLINE NarrowMask has_rays(Whole rays) {
  return hn::RebindMask(floats, hn::Ne(rays, hn::Zero(ints)));
}

/// The rays that are in the box somewhere between the centre and `last` of their way back.
HWY_INLINE Whole rays_through(const BySample& pitch, const Shield::Corner& lo,
                              const Shield::Corner& hi, float last) {
  BySample enter;
  BySample leave;
  for (int axis = 0; axis < 3; ++axis) {
    for (int sample = 0; sample < 3; ++sample) {
      const Narrow one = hn::Mul(all_floats(lo[axis]), pitch[axis][sample]);
      const Narrow other = hn::Mul(all_floats(hi[axis]), pitch[axis][sample]);
      enter[axis][sample] = hn::Min(one, other);
      leave[axis][sample] = hn::Max(one, other);
    }
  }
  Whole rays = hn::Zero(ints);
  for (int x = 2; x >= 0; --x) {
    const Narrow enter_x = hn::Max(enter[0][x], hn::Zero(floats));
    const Narrow leave_x = hn::Min(leave[0][x], all_floats(last));
    for (int y = 2; y >= 0; --y) {
      const Narrow enter_xy = hn::Max(enter_x, enter[1][y]);
      const Narrow leave_xy = hn::Min(leave_x, leave[1][y]);
      for (int z = 2; z >= 0; --z) {
        const NarrowMask in =
            hn::Lt(hn::Max(enter_xy, enter[2][z]), hn::Min(leave_xy, leave[2][z]));
        rays = hn::Sub(hn::Add(rays, rays), hn::VecFromMask(ints, hn::RebindMask(ints, in)));
      }
    }
  }
  return rays;
}

HWY_INLINE Whole rays_starting_in(const BySample& at, const Shield& shield) {
  Whole rays = all_ints(-1);
  for (int axis = 0; axis < 3; ++axis) {
    Whole within = hn::Zero(ints);
    for (int sample = 0; sample < 3; ++sample) {
      const NarrowMask in = hn::And(hn::Ge(at[axis][sample], all_floats(shield.outer_lo[axis])),
                                    hn::Le(at[axis][sample], all_floats(shield.outer_hi[axis])));
      within = hn::Or(within, sample_rays_if(in, axis, sample));
    }
    rays = hn::And(rays, within);
  }
  return rays;
}

/// The lowest rays that start almost in a plane in which a floor may have a side.
HWY_INLINE Whole rays_near_planes(const BySample& at, const Shields& shields) {
  const Narrow planes = all_floats(shields.planes);
  Whole rays = hn::Zero(ints);
  for (const int axis : {0, 2}) {
    const auto within_cell =
        static_cast<float>(shields.centre[axis] - std::floor(shields.centre[axis]));
    for (int sample = 0; sample < 3; ++sample) {
      const Narrow place = hn::Mul(hn::Add(at[axis][sample], all_floats(within_cell)), planes);
      const Narrow near = hn::Add(
          hn::Mul(hn::Abs(at[axis][sample]), all_floats(shields.near_share)), all_floats(1e-5F));
      const NarrowMask is_near =
          hn::Lt(hn::Abs(hn::Sub(place, hn::Round(place))), hn::Mul(near, planes));
      rays = hn::Or(rays, sample_rays_if(is_near, axis, sample));
    }
  }
  return hn::And(rays, all_ints(first_sample_rays[1]));
}

/// Returns the rays that go far enough on every axis for the game to see the faces in their way.
HWY_INLINE Whole find_pitches(const BySample& at, BySample& pitch) {
  Whole flat = hn::Zero(ints);
  for (int axis = 0; axis < 3; ++axis) {
    for (int sample = 0; sample < 3; ++sample) {
      const Narrow size = hn::Abs(at[axis][sample]);
      const Narrow tiny = all_floats(1e-12F);
      pitch[axis][sample] =
          hn::Div(all_floats(1), hn::IfThenElse(hn::Lt(size, tiny), tiny, at[axis][sample]));
      flat = hn::Or(flat, sample_rays_if(hn::Lt(size, all_floats(1e-3F)), axis, sample));
    }
  }
  return hn::Not(flat);
}

HWY_INLINE NarrowMask comes_near(const BySample& at, const Shield& shield, NarrowMask lanes) {
  for (int axis = 0; axis < 3; ++axis) {
    const Narrow low = hn::Min(at[axis][0], hn::Zero(floats));
    const Narrow high = hn::Max(at[axis][2], hn::Zero(floats));
    lanes = hn::And(lanes, hn::And(hn::Le(low, all_floats(shield.outer_hi[axis])),
                                   hn::Ge(high, all_floats(shield.outer_lo[axis]))));
  }
  return lanes;
}

HWY_INLINE void shade_fans(const BySample& at, Narrow height, NarrowMask open,
                           const Shields& shields, Whole& blocked, Whole& doubtful) {
  // The game looks for a block that holds the ray's start a thousandth of the way along.
  constexpr float before_probe = 0.998F;
  BySample pitch;
  bool has_pitches = false;
  Whole steep = hn::Zero(ints);
  NarrowMask on_floor = has_rays(steep);
  for (const Shield& shield : shields.boxes) {
    const NarrowMask near = comes_near(at, shield, open);
    const NarrowMask is_floor = hn::Ge(height, all_floats(shield.floor));
    on_floor = hn::Or(on_floor, hn::And(near, is_floor));
    const NarrowMask tried = hn::AndNot(is_floor, near);
    if (hn::AllFalse(floats, tried)) {
      continue;
    }
    if (!has_pitches) {
      steep = find_pitches(at, pitch);
      has_pitches = true;
    }
    const Whole met = hn::AndNot(
        blocked, only_if(tried, rays_through(pitch, shield.outer_lo, shield.outer_hi, 1)));
    doubtful = hn::Or(doubtful, met);
    if (shield.certain && !hn::AllFalse(floats, has_rays(met))) {
      Whole stopped = hn::And(hn::And(met, steep),
                              rays_through(pitch, shield.inner_lo, shield.inner_hi, before_probe));
      if (shields.stepping) {
        // From inside a box, the old walk may slip out through an edge.
        const NarrowMask lower = hn::Lt(height, all_floats(shield.cell_top));
        stopped = hn::AndNot(only_if(lower, rays_starting_in(at, shield)), stopped);
      }
      blocked = hn::Or(blocked, stopped);
      open = hn::And(open, has_rays(hn::Xor(blocked, all_ints((1 << fan_rays) - 1))));
    }
  }
  if (!hn::AllFalse(floats, on_floor)) {
    doubtful = hn::Or(doubtful, only_if(on_floor, rays_near_planes(at, shields)));
  }
}

inline std::uint32_t shade(const LanePoints& feet, std::uint32_t lanes, const Shields& shields,
                           Shade& result) {
  static constexpr Lanes<std::int32_t> lane_bits{1, 2, 4, 8, 16, 32, 64, 128};
  std::array<Lanes<float>, 3> from_centre{};
  Lanes<float> heights{};
  for (std::size_t first = 0; (lanes >> first) != 0; first += hn::Lanes(doubles)) {
    const Points at = load(feet, first);
    const Points away = difference(at, all(shields.centre));
    const Wide cells_up = hn::Sub(hn::Floor(at.y), hn::Floor(all(shields.centre.y)));
    hn::StoreU(hn::DemoteTo(demoted, away.x), demoted, &from_centre[0][first]);
    hn::StoreU(hn::DemoteTo(demoted, away.y), demoted, &from_centre[1][first]);
    hn::StoreU(hn::DemoteTo(demoted, away.z), demoted, &from_centre[2][first]);
    hn::StoreU(hn::DemoteTo(demoted, shields.stepping ? cells_up : away.y), demoted,
               &heights[first]);
  }
  std::uint32_t shaded = 0;
  for (std::size_t first = 0; (lanes >> first) != 0; first += hn::Lanes(floats)) {
    const NarrowMask open = has_rays(
        hn::And(hn::LoadU(ints, &lane_bits[first]), all_ints(static_cast<std::int32_t>(lanes))));
    if (hn::AllFalse(floats, open)) {
      continue;
    }
    BySample at;
    for (int axis = 0; axis < 3; ++axis) {
      for (int sample = 0; sample < 3; ++sample) {
        at[axis][sample] = hn::Add(hn::LoadU(floats, &from_centre[axis][first]),
                                   all_floats(shields.offsets[axis][sample]));
      }
    }
    Whole blocked = hn::Zero(ints);
    Whole doubtful = hn::Zero(ints);
    shade_fans(at, hn::LoadU(floats, &heights[first]), open, shields, blocked, doubtful);
    hn::StoreU(blocked, ints, &result.blocked[first]);
    hn::StoreU(hn::AndNot(blocked, doubtful), ints, &result.doubtful[first]);
    shaded |= bits_of(floats, has_rays(doubtful)) << first;
  }
  return shaded;
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
