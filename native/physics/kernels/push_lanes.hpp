/// What `impulse` does, for an entity in each lane.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

HWY_INLINE Wide length_of(Wide square, const Rules& rules) {
  const Wide exact = hn::Sqrt(square);
  return rules.float_lengths ? as_floats(exact) : exact;
}

inline Reached aim(std::span<PushLanes> crowd, const Rules& rules, Vec3 centre, float power) {
  constexpr double far = std::numeric_limits<double>::infinity();
  const Points from = all(centre);
  const double reach = power * 2.0F;
  Points low = all({far, far, far});
  Points high = all({-far, -far, -far});
  int count = 0;
  for (PushLanes& lanes : crowd) {
    std::uint32_t reached = 0;
    for (std::size_t first = 0; first < widest_vector; first += hn::Lanes(doubles)) {
      const Points feet = load(lanes.feet, first);
      const Wide measured = hn::Add(feet.y, load(lanes.rise, first));
      Points away = difference({feet.x, measured, feet.z}, from);
      const Wide square = square_of(away);
      if (!any(hn::Le(square, all(reach * reach * 1.001)))) {
        continue;
      }
      const Wide distance = length_of(square, rules);
      const Wide quotient = hn::Div(distance, all(reach));
      const Wide share = rules.float_distance_share ? as_floats(quotient) : quotient;
      const Wide lift = load(lanes.lift, first);
      away.y = hn::Sub(hn::Add(measured, lift), from.y);
      const Wide size = any(hn::Ne(lift, all(0))) ? length_of(square_of(away), rules) : distance;
      const Mask pushed =
          hn::And(hn::Le(share, all(1)),
                  hn::And(hn::Gt(size, all(0)), hn::Ge(size, all(rules.least_push_distance))));
      // Adding -0 changes no number, not even the sign of a zero.
      store(chosen(pushed, {hn::Div(away.x, size), hn::Div(away.y, size), hn::Div(away.z, size)},
                   all({-0.0, -0.0, -0.0})),
            lanes.direction, first);
      store(hn::IfThenElseZero(pushed, hn::Sub(all(1), share)), lanes.strength, first);
      low = chosen(pushed, least(low, feet), low);
      high = chosen(pushed, most(high, feet), high);
      reached |= bits_of(doubles, pushed) << first;
    }
    lanes.reached = reached;
    count += std::popcount(reached);
  }
  return {count,
          {{hn::ReduceMin(doubles, low.x), hn::ReduceMin(doubles, low.y),
            hn::ReduceMin(doubles, low.z)},
           {hn::ReduceMax(doubles, high.x), hn::ReduceMax(doubles, high.y),
            hn::ReduceMax(doubles, high.z)}}};
}

inline void push(std::span<PushLanes> crowd) {
  const std::uint32_t one_vector = (1U << hn::Lanes(doubles)) - 1;
  for (PushLanes& lanes : crowd) {
    for (std::size_t first = 0; first < widest_vector; first += hn::Lanes(doubles)) {
      if (((lanes.reached >> first) & one_vector) != 0) {
        const Points gain = scaled(load(lanes.direction, first), load(lanes.strength, first));
        store(sum(load(lanes.velocity, first), gain), lanes.velocity, first);
      }
    }
  }
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
