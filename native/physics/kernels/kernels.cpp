// Highway includes this file once for each instruction set. The choice among them is ours, because
// Highway's own needs its shared library.
#include "physics/kernels/kernels.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "physics/kernels/cpu.hpp"

// NOLINTBEGIN(cppcoreguidelines-macro-usage): Highway is configured by macros.
#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/kernels/kernels.cpp"
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_BROKEN_EMU128 1
#define HWY_IS_DEBUG_BUILD 0
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_NEON_WITHOUT_AES | HWY_SCALAR))
#endif
// NOLINTEND(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, widest_vector>;
using Floats = hn::Rebind<float, Doubles>;
using Ints = hn::Rebind<std::int32_t, Doubles>;
using Wide = hn::Vec<Doubles>;
using Mask = hn::Mask<Doubles>;
constexpr Doubles doubles;
constexpr Floats floats;
constexpr Ints ints;

HWY_INLINE Wide all(double value) { return hn::Set(doubles, value); }

template <typename Tag>
HWY_INLINE std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return bytes[0];
}

/// Some rays' start and way on one axis.
struct Span {
  Wide from;
  Wide way;

  [[nodiscard]] HWY_INLINE Wide at(Wide share) const { return hn::Add(from, hn::Mul(share, way)); }
};

HWY_INLINE Mask crosses_within(const Span& span, Wide share, double lo, double hi) {
  const Wide at = span.at(share);
  return hn::And(hn::Gt(at, all(lo - 1e-7)), hn::Lt(at, all(hi + 1e-7)));
}

template <int Axis>
HWY_INLINE Mask enters_face(const Span& along, const Span& side, const Span& other,
                            const Box& solid) {
  const Wide face =
      hn::IfThenElse(hn::Gt(along.way, all(0)), all(solid.lo[Axis]), all(solid.hi[Axis]));
  const Wide gap = hn::Sub(face, along.from);
  // A share between 0 and 1 needs a gap of the way's sign and no greater size, which spares most
  // divisions.
  const Mask possible = hn::And(
      hn::And(hn::Gt(hn::Abs(along.way), all(1e-7)), hn::Ge(hn::Mul(gap, along.way), all(0))),
      hn::Le(hn::Abs(gap), hn::Abs(along.way)));
  if (hn::AllFalse(doubles, possible)) {
    return possible;
  }
  constexpr int second = (Axis + 1) % 3;
  constexpr int third = (Axis + 2) % 3;
  const Wide share = hn::Div(gap, along.way);
  return hn::And(hn::And(possible, hn::And(hn::Gt(share, all(0)), hn::Lt(share, all(1)))),
                 hn::And(crosses_within(side, share, solid.lo[second], solid.hi[second]),
                         crosses_within(other, share, solid.lo[third], solid.hi[third])));
}

template <int Axis>
HWY_INLINE Mask holds_probe(const Span& span, const BlockingBox& shield) {
  const Wide probe = hn::Sub(span.at(all(0.001)), all(shield.corner[Axis]));
  return hn::And(hn::Ge(probe, all(shield.box.lo[Axis])), hn::Lt(probe, all(shield.box.hi[Axis])));
}

/// Narrows the shares of the way that lie well inside the cell on this axis.
HWY_INLINE void narrow_to_cell(const Span& span, double corner, Wide& enter, Wide& leave) {
  // Far above the walk's rounding and stretch, even at the edge of the world.
  constexpr double margin = 1e-4;
  const Wide way = hn::IfThenElse(hn::Lt(hn::Abs(span.way), all(1e-12)), all(1e-12), span.way);
  const Wide pitch = hn::Div(all(1), way);
  const Wide low = hn::Mul(hn::Sub(all(corner + margin), span.from), pitch);
  const Wide high = hn::Mul(hn::Sub(all(corner + 1 - margin), span.from), pitch);
  enter = hn::Max(enter, hn::Min(low, high));
  leave = hn::Min(leave, hn::Max(low, high));
}

Shade shade(const RayFan& fan, std::span<const BlockingBox> blocking_boxes) {
  Shade result;
  for (std::size_t first = 0; first < fan.count; first += hn::Lanes(doubles)) {
    const Wide from_x = hn::LoadU(doubles, &fan.x[first]);
    const Wide from_y = hn::LoadU(doubles, &fan.y[first]);
    const Wide from_z = hn::LoadU(doubles, &fan.z[first]);
    const Span x{from_x, hn::Sub(all(fan.centre.x), from_x)};
    const Span y{from_y, hn::Sub(all(fan.centre.y), from_y)};
    const Span z{from_z, hn::Sub(all(fan.centre.z), from_z)};
    const Wide square =
        hn::Add(hn::Add(hn::Mul(x.way, x.way), hn::Mul(y.way, y.way)), hn::Mul(z.way, z.way));
    Mask open = hn::Ge(square, all(1e-7));
    for (const BlockingBox& shield : blocking_boxes) {
      const Box solid{shield.box.lo + shield.corner, shield.box.hi + shield.corner};
      const Mask inside = hn::And(hn::And(holds_probe<0>(x, shield), holds_probe<1>(y, shield)),
                                  holds_probe<2>(z, shield));
      const Mask met = hn::And(
          open, hn::Or(hn::Or(inside, enters_face<0>(x, y, z, solid)),
                       hn::Or(enters_face<1>(y, z, x, solid), enters_face<2>(z, x, y, solid))));
      if (hn::AllFalse(doubles, met)) {
        continue;
      }
      Wide enter = all(0);
      Wide leave = all(1);
      narrow_to_cell(x, shield.corner.x, enter, leave);
      narrow_to_cell(y, shield.corner.y, enter, leave);
      narrow_to_cell(z, shield.corner.z, enter, leave);
      const Mask blocked = hn::And(met, hn::Lt(enter, leave));
      result.blocked |= bits_of(doubles, blocked) << first;
      result.doubtful |= bits_of(doubles, met) << first;
      open = hn::AndNot(blocked, open);
      if (hn::AllFalse(doubles, open)) {
        break;
      }
    }
  }
  return result;
}

void march(const BlastRays& rays, const BlastGrid& grid) {
  static_assert(blast_ray_count % widest_vector == 0);
  const auto zero = hn::Zero(floats);
  const auto loss = hn::Set(floats, blast_step_loss);
  const Wide side = all(grid.side);
  for (std::size_t first = 0; first < blast_ray_count; first += hn::Lanes(doubles)) {
    Wide x = all(grid.centre.x);
    Wide y = all(grid.centre.y);
    Wide z = all(grid.centre.z);
    auto weak = hn::Set(floats, grid.weak);
    auto strong = hn::Set(floats, grid.strong);
    while (!hn::AllFalse(floats, hn::Gt(strong, zero))) {
      const Wide row = hn::Add(hn::Mul(hn::Sub(hn::Floor(x), all(grid.corner.x)), side),
                               hn::Sub(hn::Floor(y), all(grid.corner.y)));
      const auto index = hn::DemoteTo(
          ints, hn::Add(hn::Mul(row, side), hn::Sub(hn::Floor(z), all(grid.corner.z))));
      const auto buried =
          hn::DemoteTo(floats, hn::IfThenElseZero(hn::Lt(y, all(grid.ground)), all(1e9)));
      const auto cost = hn::Add(hn::GatherIndex(floats, grid.costs, index), buried);
      weak = hn::Sub(weak, cost);
      strong = hn::Sub(strong, cost);
      std::uint32_t blasted = bits_of(floats, hn::And(hn::Gt(strong, zero), hn::Gt(cost, zero)));
      if (blasted != 0) {
        const std::uint32_t certain = bits_of(floats, hn::Gt(weak, zero));
        std::array<std::int32_t, widest_vector> cells{};
        hn::StoreU(index, ints, cells.data());
        for (; blasted != 0; blasted &= blasted - 1) {
          const auto lane = static_cast<unsigned>(std::countr_zero(blasted));
          grid.marks[cells[lane]] |= ((certain >> lane) & 1U) != 0 ? mark_certain : mark_possible;
        }
      }
      x = hn::Add(x, hn::LoadU(doubles, &rays.x[first]));
      y = hn::Add(y, hn::LoadU(doubles, &rays.y[first]));
      z = hn::Add(z, hn::LoadU(doubles, &rays.z[first]));
      weak = hn::Sub(weak, loss);
      strong = hn::Sub(strong, loss);
    }
  }
}

/// One axis of some flights.
struct Glide {
  Wide low;
  Wide high;
  Wide velocity;

  HWY_INLINE void go(Mask flying, Mask moving, Wide drag) {
    low = hn::IfThenElse(moving, hn::Add(low, velocity), low);
    high = hn::IfThenElse(moving, hn::Add(high, velocity), high);
    velocity = hn::IfThenElse(flying, hn::Mul(velocity, drag), velocity);
  }
};

HWY_INLINE Glide load_glide(const FlightLanes& flights, std::size_t axis, std::size_t first) {
  return {hn::LoadU(doubles, &flights.low[axis][first]),
          hn::LoadU(doubles, &flights.high[axis][first]),
          hn::LoadU(doubles, &flights.velocity[axis][first])};
}

HWY_INLINE void store_glide(const Glide& glide, FlightLanes& flights, std::size_t axis,
                            std::size_t first) {
  hn::StoreU(glide.low, doubles, &flights.low[axis][first]);
  hn::StoreU(glide.high, doubles, &flights.high[axis][first]);
  hn::StoreU(glide.velocity, doubles, &flights.velocity[axis][first]);
}

HWY_INLINE Wide as_floats(Wide value) {
  return hn::PromoteTo(doubles, hn::DemoteTo(floats, value));
}

void fly(FlightLanes& flights) {
  const Wide drag = all(flights.drag);
  for (std::size_t first = 0; first < widest_vector; first += hn::Lanes(doubles)) {
    Glide x = load_glide(flights, 0, first);
    Glide y = load_glide(flights, 1, first);
    Glide z = load_glide(flights, 2, first);
    Wide fallen = hn::LoadU(doubles, &flights.fallen[first]);
    Wide left = hn::LoadU(doubles, &flights.ticks[first]);
    for (Mask flying = hn::Gt(left, all(0)); !hn::AllFalse(doubles, flying);
         flying = hn::Gt(left, all(0))) {
      y.velocity = hn::IfThenElse(flying, hn::Sub(y.velocity, all(flights.gravity)), y.velocity);
      const Wide square =
          hn::Add(hn::Add(hn::Mul(x.velocity, x.velocity), hn::Mul(y.velocity, y.velocity)),
                  hn::Mul(z.velocity, z.velocity));
      const Mask moving = hn::And(flying, hn::Gt(square, all(flights.least_square)));
      fallen = hn::Sub(fallen, as_floats(hn::IfThenElseZero(flying, hn::Min(y.velocity, all(0)))));
      fallen = flights.fallen_is_float ? as_floats(fallen) : fallen;
      x.go(flying, moving, drag);
      y.go(flying, moving, drag);
      z.go(flying, moving, drag);
      left = hn::Sub(left, all(1));
    }
    store_glide(x, flights, 0, first);
    store_glide(y, flights, 1, first);
    store_glide(z, flights, 2, first);
    hn::StoreU(fallen, doubles, &flights.fallen[first]);
  }
}

}  // namespace
}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tntaim {
namespace {

std::vector<Kernels> find_usable_kernels() {
  std::vector<Kernels> found;
#if HWY_TARGETS & HWY_AVX3
  if (cpu_has_avx512()) {
    found.push_back({"avx512", N_AVX3::shade, N_AVX3::march, N_AVX3::fly});
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (cpu_has_avx2()) {
    found.push_back({"avx2", N_AVX2::shade, N_AVX2::march, N_AVX2::fly});
  }
#endif
#if HWY_TARGETS & HWY_NEON_WITHOUT_AES
  found.push_back(
      {"neon", N_NEON_WITHOUT_AES::shade, N_NEON_WITHOUT_AES::march, N_NEON_WITHOUT_AES::fly});
#endif
  found.push_back({"scalar", N_SCALAR::shade, N_SCALAR::march, N_SCALAR::fly});
  return found;
}

std::atomic<const Kernels*>& chosen_kernels() {
  static std::atomic<const Kernels*> chosen{usable_kernels().data()};
  return chosen;
}

}  // namespace

const std::vector<Kernels>& usable_kernels() {
  static const std::vector<Kernels> usable = find_usable_kernels();
  return usable;
}

const Kernels& active_kernels() { return *chosen_kernels().load(); }

void activate_kernels(const Kernels& kernels) { chosen_kernels().store(&kernels); }

}  // namespace tntaim
#endif
