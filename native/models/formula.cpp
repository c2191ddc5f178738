#include <algorithm>
#include <cmath>
#include <limits>

#include "models/checks.hpp"
#include "tntaim/limits.hpp"
#include "tntaim/models.hpp"
#include "tntaim/predict.hpp"

namespace tntaim::formula {
namespace {

constexpr double gravity = 0.04;
constexpr double drag = 0.98;
/// As read after a tick. The step taken in that tick is 2.
constexpr double terminal_speed = 1.96;

/// Every form is r = v0r * across, and y = y0 + (v0y + 1.96) * up - fall.
struct Factors {
  double across;
  double up;
  double fall;
};

Factors factors(double ticks, Form form) {
  const double spent = 1 - std::pow(drag, ticks);
  if (form == Form::published) {
    return {51 * spent, 50 * spent, terminal_speed * ticks};
  }
  if (form == Form::integral) {
    const double area = spent / -(drag * std::log(drag));
    return {area, area, terminal_speed * ticks};
  }
  return {50 / drag * spent, 50 / drag * spent, 2 * ticks};
}

double v0y_rising(double rise, const Factors& by) {
  return ((rise + by.fall) / by.up) - terminal_speed;
}

void check_coordinate(std::string_view name, double value) {
  require_within(name, value, -limits::coordinate, limits::coordinate);
}

void check(const Launch& launch) {
  require_within("v0r", launch.v0r, -max_speed, max_speed);
  require_within("v0y", launch.v0y, -max_speed, max_speed);
  check_coordinate("y0", launch.y0);
}

}  // namespace

State state_at(const Launch& launch, double ticks, Form form) {
  check(launch);
  require_within("The number of ticks", ticks, 0, limits::ticks);
  const Factors by = factors(ticks, form);
  const double kept = std::pow(drag, ticks - 1);
  const double above_terminal = launch.v0y + terminal_speed;
  return {.r = launch.v0r * by.across,
          .y = launch.y0 + (above_terminal * by.up) - by.fall,
          .vr = launch.v0r * kept,
          .vy = (above_terminal * kept) - terminal_speed};
}

Launch launch_reaching(double r, double y, double y0, double ticks, Form form) {
  check_coordinate("r", r);
  check_coordinate("y", y);
  check_coordinate("y0", y0);
  require_within("The number of ticks", ticks, 1, limits::ticks);
  const Factors by = factors(ticks, form);
  const Launch launch{r / by.across, v0y_rising(y - y0, by), y0};
  if (std::max(std::abs(launch.v0r), std::abs(launch.v0y)) > max_speed) {
    refuse("launch_too_fast",
           "That takes over {max} blocks a tick. Choose a nearer point, or a longer flight with "
           "--seconds.",
           {{"max", exact_text(max_speed)}});
  }
  return launch;
}

Furthest furthest_launch(double speed, double y0, double floor, int ticks) {
  require_within("The speed", speed, 0, max_speed);
  check_coordinate("y0", y0);
  check_coordinate("The floor", floor);
  require_within("The number of ticks", ticks, 1, limits::ticks);

  Furthest highest{.launch = {0, speed, y0}, .tick = 1, .reachable = false};
  std::optional<Furthest> best;
  double best_r = -1;
  double best_y = std::numeric_limits<double>::lowest();
  for (int tick = 1; tick <= ticks; ++tick) {
    // For one tick, the best launch is the flattest that is not yet below the floor.
    const Factors by = factors(tick, Form::exact);
    const double v0y = std::max(0.0, v0y_rising(floor - y0, by));
    if (v0y <= speed) {
      const double v0r = std::sqrt((speed * speed) - (v0y * v0y));
      if (v0r * by.across > best_r) {
        best_r = v0r * by.across;
        best = Furthest{{v0r, v0y, y0}, tick};
      }
    } else if (const double y = state_at(highest.launch, tick).y; y > best_y) {
      best_y = y;
      highest.tick = tick;
    }
  }
  return best.value_or(highest);
}

std::vector<State> simulate(const Launch& launch, int ticks) {
  check(launch);
  require_within("The number of ticks", ticks, 1, limits::ticks);
  std::vector<State> states;
  Group shot{.name = "shot",
             .payload = true,
             .positions = {{0, launch.y0, 0}},
             .velocities = {{launch.v0r / drag, (launch.v0y / drag) + gravity, 0}},
             .fuse = ticks + 1};
  const Cannon cannon(Scene{.groups = {std::move(shot)}});
  const Prediction flight = predict(cannon, cannon.default_setting(), {.ticks = ticks});
  for (const PathPoint& point : flight.entities.front().path) {
    if (point.tick > 0) {
      states.push_back({point.position.x, point.position.y, point.velocity.x, point.velocity.y});
    }
  }
  return states;
}

}  // namespace tntaim::formula
