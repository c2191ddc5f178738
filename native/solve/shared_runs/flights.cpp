#include "solve/shared_runs/flights.hpp"

#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr int shortest_glide = 4;

void load_lane(FreeFlights& lanes, std::size_t lane, const Rules& rules, const Body& body) {
  for (int axis = 0; axis < 3; ++axis) {
    lanes.low[axis][lane] = rules.box_is_state ? body.box.lo[axis] : body.position[axis];
    lanes.high[axis][lane] = body.box.hi[axis];
    lanes.velocity[axis][lane] = body.velocity[axis];
  }
  lanes.fallen[lane] = body.fallen;
}

void store_lane(const FreeFlights& lanes, std::size_t lane, const Rules& rules, Body& body) {
  const auto point = [lane](const std::array<FreeFlights::Lanes, 3>& axes) {
    return Vec3{axes[0][lane], axes[1][lane], axes[2][lane]};
  };
  const Box box{point(lanes.low), point(lanes.high)};
  if (!rules.box_is_state) {
    body.position = box.lo;
    body.box = box_at(body.kind, box.lo);
  } else if (box != body.box || rules.tiny_moves == TinyMoves::kept) {
    body.box = box;
    body.position = feet_of(box);
  }
  body.velocity = point(lanes.velocity);
  body.fallen = lanes.fallen[lane];
}

}  // namespace

FlightControl::FlightControl(const Rules& rules, int ticks)
    : ticks_(ticks),
      glides_(!rules.max_speed && !rules.ticking_chunks && rules.gravity > 0 && rules.drag > 0.95) {
  for (std::size_t n = 1; n < carry_.size(); ++n) {
    carry_[n] = (carry_[n - 1] * rules.drag) + 1;
    drop_[n] = drop_[n - 1] + (rules.gravity * carry_[n]);
  }
}

bool FlightControl::is_clear(Stage& stage, const Body& body, int ticks) const {
  // More than all the rounding, and than the tiny moves that the game drops.
  constexpr double slack = 0.05;
  const auto n = static_cast<std::size_t>(ticks);
  const Vec3 v = body.velocity;
  const double rise =
      v.y > 0 ? std::min(v.y * carry_[n], v.y * v.y / (2 * stage.rules.gravity)) : 0;
  const Vec3 way = (v * carry_[n]) - Vec3{0, drop_[n], 0};
  const Box space = grown(
      stretched(stretched(body.box, {way.x, std::min(way.y, 0.0), way.z}), {0, rise, 0}), slack);
  // A wide diagonal box would ask for columns that the flight never nears.
  const bool too_wide =
      !stage.terrain.all_known() && std::min(std::abs(way.x), std::abs(way.z)) > 16;
  const double furthest =
      std::max({-space.lo.x, -space.lo.y, -space.lo.z, space.hi.x, space.hi.y, space.hi.z});
  return space.lo.y >= stage.arena.ground &&
         space.hi.y <= stage.rules.tnt_height_limit.value_or(never) &&
         furthest <= limits::coordinate && !too_wide &&
         !has(stage.terrain.survey(grown(cells_of(space), 1)),
              feature::shape | feature::fluid | feature::special);
}

int FlightControl::clear_ticks(Stage& stage, const Body& body, int wanted) const {
  // A move along one axis has its own snap to zero in some versions.
  const bool may_snap = stage.rules.single_axis_clips_locally &&
                        std::max(std::abs(body.velocity.x), std::abs(body.velocity.z)) < 1e-3;
  if (!glides_ || wanted < shortest_glide || body.grounded || body.stuck != Stuck::no || may_snap ||
      !is_clear(stage, body, shortest_glide)) {
    return 0;
  }
  int ticks = std::min(wanted, longest_glide);
  while (ticks > shortest_glide && !is_clear(stage, body, ticks)) {
    ticks /= 2;
  }
  return std::max(ticks, shortest_glide);
}

int FlightControl::prepare(Stage& stage, Flight& flight) const {
  const Aim unaimed;
  Rider& rider = flight.rider;
  while (!flight.stops.empty()) {
    const Stop& stop = flight.stops.front();
    const Ride ride{*stop.spawn, unaimed, ticks_};
    if (rider.tick >= stop.tick || rider.over) {
      *stop.outcome = ride.outcome(stage.rules, rider);
      flight.stops = flight.stops.subspan(1);
      continue;
    }
    if (flight.clear == 0) {
      stage.terrain.restore(flight.blocks);
      flight.clear = clear_ticks(stage, rider.body, flight.stops.back().tick - rider.tick);
    }
    if (flight.clear > 0) {
      return std::min(flight.clear, stop.tick - rider.tick);
    }
    ride.advance(stage, rider, rider.tick + 1);
  }
  return 0;
}

void FlightControl::fly(Stage& stage, std::span<Flight> flights) const {
  const Rules& rules = stage.rules;
  FreeFlights lanes{.gravity = rules.gravity,
                    .drag = rules.drag,
                    .least_square = rules.tiny_moves == TinyMoves::dropped ? epsilon : -1};
  std::array<Flight*, widest_vector> flying{};
  for (bool busy = true; busy;) {
    busy = false;
    for (std::size_t lane = 0; lane < widest_vector; ++lane) {
      Flight*& flight = flying[lane];
      int glide = flight != nullptr ? prepare(stage, *flight) : 0;
      for (; glide == 0 && !flights.empty(); flights = flights.subspan(1)) {
        flight = &flights.front();
        glide = prepare(stage, *flight);
      }
      lanes.ticks[lane] = glide;
      if (glide == 0) {
        flight = nullptr;
        continue;
      }
      busy = true;
      flight->clear -= glide;
      flight->rider.tick += glide;
      load_lane(lanes, lane, rules, flight->rider.body);
    }
    stage.kernels.fly(lanes);
    for (std::size_t lane = 0; lane < widest_vector; ++lane) {
      if (flying[lane] != nullptr) {
        store_lane(lanes, lane, rules, flying[lane]->rider.body);
      }
    }
  }
}

}  // namespace tntaim
