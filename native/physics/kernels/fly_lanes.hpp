/// What `tick_tnt` does in open air, for a TNT in each lane.
// No include guard: kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace tntaim::HWY_NAMESPACE {

inline void fly(FlightLanes& flights) {
  for (std::size_t first = 0; first < widest_vector; first += hn::Lanes(doubles)) {
    Points low = load(flights.low, first);
    Points high = load(flights.high, first);
    Points velocity = load(flights.velocity, first);
    Wide fallen = load(flights.fallen, first);
    Wide left = load(flights.ticks, first);
    for (Mask flying = hn::Gt(left, all(0)); any(flying); flying = hn::Gt(left, all(0))) {
      velocity.y = hn::IfThenElse(flying, hn::Sub(velocity.y, all(flights.gravity)), velocity.y);
      const Mask moving = hn::And(flying, hn::Gt(square_of(velocity), all(flights.least_square)));
      fallen = hn::Sub(fallen, as_floats(hn::IfThenElseZero(flying, hn::Min(velocity.y, all(0)))));
      fallen = flights.fallen_is_float ? as_floats(fallen) : fallen;
      low = chosen(moving, sum(low, velocity), low);
      high = chosen(moving, sum(high, velocity), high);
      velocity = chosen(flying, scaled(velocity, all(flights.drag)), velocity);
      left = hn::Sub(left, all(1));
    }
    store(low, flights.low, first);
    store(high, flights.high, first);
    store(velocity, flights.velocity, first);
    store(fallen, flights.fallen, first);
  }
}

}  // namespace tntaim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
