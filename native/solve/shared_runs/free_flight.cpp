#include "solve/shared_runs/free_flight.hpp"

#include <ranges>

#include "physics/scratch.hpp"

namespace tntaim {
namespace {

constexpr int shortest_glide = 4;

void load_lane(FlightLanes& lanes, std::size_t lane, const Rules& rules, const Motion& motion) {
  put(lanes.low, lane, rules.box_is_state ? motion.box.lo : motion.position);
  put(lanes.high, lane, motion.box.hi);
  put(lanes.velocity, lane, motion.velocity);
  lanes.fallen[lane] = motion.fallen;
}

void store_lane(const FlightLanes& lanes, std::size_t lane, const Rules& rules, Motion& motion) {
  const Box box{point_in(lanes.low, lane), point_in(lanes.high, lane)};
  if (!rules.box_is_state) {
    motion.position = box.lo;
    motion.box = box_at(motion.kind, box.lo);
  } else if (box != motion.box || rules.tiny_moves == TinyMoves::kept) {
    motion.box = box;
    motion.position = feet_of(box);
  }
  motion.velocity = point_in(lanes.velocity, lane);
  motion.fallen = lanes.fallen[lane];
}

}  // namespace

FreeFlight::FreeFlight(const Rules& rules, int ticks)
    : ticks_(ticks),
      glides_(!rules.max_speed && !rules.ticking_chunks && rules.gravity > 0 && rules.drag > 0.95) {
  for (std::size_t n = 1; n < carry_.size(); ++n) {
    carry_[n] = (carry_[n - 1] * rules.drag) + 1;
    drop_[n] = drop_[n - 1] + (rules.gravity * carry_[n]);
  }
}

bool FreeFlight::is_clear(RunContext& context, const Motion& motion, int ticks) const {
  // More than all the rounding, and than the tiny moves that the game drops.
  constexpr double slack = 0.05;
  const auto n = static_cast<std::size_t>(ticks);
  const Vec3 v = motion.velocity;
  const double rise =
      v.y > 0 ? std::min(v.y * carry_[n], v.y * v.y / (2 * context.rules.gravity)) : 0;
  const Vec3 way = (v * carry_[n]) - Vec3{0, drop_[n], 0};
  const Box space = grown(
      stretched(stretched(motion.box, {way.x, std::min(way.y, 0.0), way.z}), {0, rise, 0}), slack);
  // A wide diagonal box would ask for columns that the flight never nears.
  const bool too_wide =
      !context.level.all_known() && std::min(std::abs(way.x), std::abs(way.z)) > 16;
  const double furthest =
      std::max({-space.lo.x, -space.lo.y, -space.lo.z, space.hi.x, space.hi.y, space.hi.z});
  return space.lo.y >= context.setup.ground &&
         space.hi.y <= context.rules.tnt_height_limit.value_or(never) &&
         furthest + (2 * (std::abs(v.x) + std::abs(v.z) + 1)) < world_border && !too_wide &&
         !has(context.level.survey(grown(cells_of(space), 1)),
              feature::shape | feature::fluid | feature::special);
}

int FreeFlight::ticks_before_snap(const Rules& rules, Vec3 v, int most) const {
  // Drag takes off less than this in the longest glide.
  const auto may_fade = [](double speed) { return speed != 0 && std::abs(speed) < 1e-4; };
  if (may_fade(v.x) || may_fade(v.z)) {
    return 0;
  }
  // The rise in each tick falls steadily, so only the first that is not clearly upward can be tiny.
  const auto rise_in = [&](int tick) {
    const auto n = static_cast<std::size_t>(tick);
    return (v.y * (carry_[n + 1] - carry_[n])) - (rules.gravity * carry_[n + 1]);
  };
  const double near = (2 * epsilon) + (std::abs(v.y) * 1e-12);
  const auto ticks = std::views::iota(0, most);
  const auto first =
      std::ranges::partition_point(ticks, [&](int tick) { return rise_in(tick) > near; });
  return first != ticks.end() && rise_in(*first) > -near ? *first : most;
}

int FreeFlight::clear_ticks(RunContext& context, const Motion& motion, int wanted) const {
  if (context.rules.border_is_always_obstacle || context.rules.single_axis_clips_locally) {
    wanted = ticks_before_snap(context.rules, motion.velocity, std::min(wanted, longest_glide));
  }
  if (!glides_ || wanted < shortest_glide || motion.grounded || motion.in_water ||
      motion.stuck != Stuck::no || !is_clear(context, motion, shortest_glide)) {
    return 0;
  }
  int ticks = std::min(wanted, longest_glide);
  while (ticks > shortest_glide && !is_clear(context, motion, ticks)) {
    ticks /= 2;
  }
  return std::max(ticks, shortest_glide);
}

int FreeFlight::prepare(RunContext& context, Flight& flight) const {
  const Aim unaimed;
  PayloadState& state = flight.state;
  while (!flight.wanted_ticks.empty()) {
    const WantedTick& wanted_tick = flight.wanted_ticks.front();
    const PayloadRun payload_run{*wanted_tick.spawn, unaimed, ticks_};
    if (state.tick >= wanted_tick.tick || state.over) {
      *wanted_tick.outcome = payload_run.outcome(context.rules, state);
      flight.wanted_ticks = flight.wanted_ticks.subspan(1);
      continue;
    }
    if (flight.clear == 0) {
      context.level.restore(flight.blocks);
    }
    if (flight.clear == 0 && state.tick >= wanted_tick.spawn->release) {
      flight.clear =
          clear_ticks(context, state.motion, flight.wanted_ticks.back().tick - state.tick);
    }
    if (flight.clear > 0) {
      return std::min(flight.clear, wanted_tick.tick - state.tick);
    }
    payload_run.advance(context, state, state.tick + 1);
  }
  return 0;
}

void FreeFlight::fly(RunContext& context, std::span<Flight> flights) const {
  const Rules& rules = context.rules;
  FlightLanes lanes{.gravity = rules.gravity,
                    .drag = rules.drag,
                    .least_square = rules.tiny_moves == TinyMoves::dropped ? epsilon : -1,
                    .fallen_is_float = rules.float_fall_distance};
  std::array<Flight*, widest_vector> flying{};
  for (bool busy = true; busy;) {
    busy = false;
    for (std::size_t lane = 0; lane < widest_vector; ++lane) {
      Flight*& flight = flying[lane];
      int glide = flight != nullptr ? prepare(context, *flight) : 0;
      for (; glide == 0 && !flights.empty(); flights = flights.subspan(1)) {
        flight = &flights.front();
        glide = prepare(context, *flight);
      }
      lanes.ticks[lane] = glide;
      if (glide == 0) {
        flight = nullptr;
        continue;
      }
      busy = true;
      flight->clear -= glide;
      flight->state.tick += glide;
      load_lane(lanes, lane, rules, flight->state.motion);
    }
    scratch_of(context).kernels.fly(lanes);
    for (std::size_t lane = 0; lane < widest_vector; ++lane) {
      if (flying[lane] != nullptr) {
        store_lane(lanes, lane, rules, flying[lane]->state.motion);
      }
    }
  }
}

}  // namespace tntaim
