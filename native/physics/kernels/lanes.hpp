/// The vectors that the kernels work in.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, widest_vector>;
using Floats = hn::CappedTag<float, widest_vector>;
using Ints = hn::Rebind<std::int32_t, Floats>;
using Wide = hn::Vec<Doubles>;
using Mask = hn::Mask<Doubles>;
using Narrow = hn::Vec<Floats>;
using Whole = hn::Vec<Ints>;
inline constexpr Doubles doubles;
inline constexpr Floats floats;
inline constexpr Ints ints;
/// As many floats as a vector has doubles.
inline constexpr hn::Rebind<float, Doubles> demoted;

HWY_INLINE Wide all(double value) { return hn::Set(doubles, value); }
HWY_INLINE Narrow all_floats(float value) { return hn::Set(floats, value); }
HWY_INLINE Whole all_ints(std::int32_t value) { return hn::Set(ints, value); }
HWY_INLINE Mask all_if(bool holds) { return hn::Gt(all(holds ? 1 : 0), all(0)); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(doubles, mask); }
HWY_INLINE Wide as_floats(Wide value) {
  return hn::PromoteTo(doubles, hn::DemoteTo(demoted, value));
}

template <typename Tag>
HWY_INLINE std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  return static_cast<std::uint32_t>(hn::BitsFromMask(tag, mask));
}

/// A point in each lane.
struct Points {
  Wide x;
  Wide y;
  Wide z;

  template <int Axis>
  [[nodiscard]] HWY_INLINE Wide on() const {
    return Axis == 0 ? x : (Axis == 1 ? y : z);
  }
};

HWY_INLINE Wide load(const Lanes<double>& lanes, std::size_t first) {
  return hn::LoadU(doubles, &lanes[first]);
}

HWY_INLINE void store(Wide values, Lanes<double>& lanes, std::size_t first) {
  hn::StoreU(values, doubles, &lanes[first]);
}

HWY_INLINE Points load(const LanePoints& points, std::size_t first) {
  return {load(points[0], first), load(points[1], first), load(points[2], first)};
}

HWY_INLINE void store(const Points& values, LanePoints& points, std::size_t first) {
  store(values.x, points[0], first);
  store(values.y, points[1], first);
  store(values.z, points[2], first);
}

HWY_INLINE Points all(Vec3 point) { return {all(point.x), all(point.y), all(point.z)}; }

HWY_INLINE Points sum(const Points& a, const Points& b) {
  return {hn::Add(a.x, b.x), hn::Add(a.y, b.y), hn::Add(a.z, b.z)};
}

HWY_INLINE Points difference(const Points& a, const Points& b) {
  return {hn::Sub(a.x, b.x), hn::Sub(a.y, b.y), hn::Sub(a.z, b.z)};
}

HWY_INLINE Points scaled(const Points& a, Wide by) {
  return {hn::Mul(a.x, by), hn::Mul(a.y, by), hn::Mul(a.z, by)};
}

HWY_INLINE Points least(const Points& a, const Points& b) {
  return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)};
}

HWY_INLINE Points most(const Points& a, const Points& b) {
  return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)};
}

HWY_INLINE Points chosen(Mask mask, const Points& yes, const Points& no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
          hn::IfThenElse(mask, yes.z, no.z)};
}

/// Summed in the game's order.
HWY_INLINE Wide square_of(const Points& a) {
  return hn::Add(hn::Add(hn::Mul(a.x, a.x), hn::Mul(a.y, a.y)), hn::Mul(a.z, a.z));
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
