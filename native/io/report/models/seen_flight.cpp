#include "io/report/models/seen_flight.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/text.hpp"
#include "io/report/models/lines.hpp"
#include "io/scene/places.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::formula {
namespace {

using States = std::vector<SeenState>;

constexpr double drag = 0.98;
constexpr Vec3 gravity{0, 0.04, 0};

double size_of(Vec3 way) { return std::sqrt(dot(way, way)); }
double across(Vec3 way) { return std::hypot(way.x, way.z); }
Vec3 a_tick_later(Vec3 velocity) { return (velocity - gravity) * drag; }

/// Whether some of every `stride`th list, from `first`, change as a velocity in open air does.
bool holds_velocities(std::span<const Vec3> lists, std::size_t first, std::size_t stride) {
  for (std::size_t i = first; i + stride < lists.size(); i += stride) {
    if (size_of(lists[i + stride] - a_tick_later(lists[i])) < 1e-5) {
      return true;
    }
  }
  return false;
}

/// The game prints "Pos" and "Motion" alike, so only their values tell them apart.
SeenFlight flight_of_lists(std::span<const Vec3> lists) {
  const bool only_velocities = holds_velocities(lists, 0, 1);
  const bool velocity_first = holds_velocities(lists, 0, 2);
  const bool pairs = !only_velocities && (velocity_first || holds_velocities(lists, 1, 2));
  SeenFlight flight;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (!pairs || i % 2 == 0) {
      flight.states.push_back({static_cast<int>(flight.states.size())});
    }
    const bool is_velocity = only_velocities || (pairs && (i % 2 == 0) == velocity_first);
    (is_velocity ? flight.states.back().velocity : flight.states.back().position) = lists[i];
  }
  const char* const one = only_velocities ? "Motion" : "Pos";
  flight.warnings.push_back(diagnostic(
      "pasted_lines_assumed",
      "The lines have no names or times, so they were read as {kind} in each tick. The whole of "
      "/data get entity has both.",
      {{"kind", pairs ? "Pos and Motion" : one}}));
  return flight;
}

void add_state(const EntityData& data, std::optional<int> first_fuse, States& states) {
  const int tick =
      data.fuse && first_fuse ? *first_fuse - *data.fuse : static_cast<int>(states.size());
  if (states.empty() || tick > states.back().tick) {
    states.push_back({tick, data.position, data.velocity});
  } else if (tick < states.back().tick || data.position != states.back().position) {
    refuse(
        "pasted_other_entity",
        "The fuse has not gone down since the line before. Paste the lines of one TNT, in order.");
  }
}

std::optional<Vec3> traced_point(const NumberTable& table, std::size_t row,
                                 const std::string& stem) {
  const auto x = table.find(row, table.column({stem + 'x'}));
  const auto y = table.find(row, table.column({stem + 'y'}));
  const auto z = table.find(row, table.column({stem + 'z'}));
  if (!x || !y || !z) {
    return std::nullopt;
  }
  if (size_of({*x, *y, *z}) > 2 * limits::coordinate) {
    table.fail(row, "observed_too_far", "A value is larger than the world. Correct the row.");
  }
  return Vec3{*x, *y, *z};
}

/// As read in that state; or else as its last step shows it.
std::optional<Vec3> velocity_at(const States& states, std::size_t index) {
  const SeenState& state = states[index];
  if (state.velocity || index == 0) {
    return state.velocity;
  }
  const SeenState& before = states[index - 1];
  return state.position && before.position && state.tick == before.tick + 1
             ? std::optional((*state.position - *before.position) * drag)
             : std::nullopt;
}

/// The index of the state in the tick before the push.
std::size_t find_start(const States& states) {
  constexpr double least_push = 0.1;
  for (std::size_t i = states.size() - 1; i > 0; --i) {
    const std::optional<Vec3> before = velocity_at(states, i - 1);
    const std::optional<Vec3> after = velocity_at(states, i);
    const int ticks = states[i].tick - states[i - 1].tick;
    if (!before || !after ||
        size_of(*after) - size_of(*before) < least_push + (gravity.y * ticks)) {
      continue;
    }
    // TNT that ticks before its charges has its new velocity a tick before it moves by it.
    const std::optional<Vec3>& from = states[i - 1].position;
    const std::optional<Vec3>& to = states[i].position;
    const bool moved =
        ticks == 1 && (!from || !to || size_of(((*to - *from) * drag) - *after) < least_push / 10);
    return moved ? i - 1 : i;
  }
  return 0;
}

}  // namespace

std::optional<SeenFlight> read_pasted_flight(std::string_view text) {
  SeenFlight flight;
  std::vector<Vec3> lists;
  std::optional<int> first_fuse;
  read_lines(text, [&](std::string_view line, std::size_t /*number*/) {
    const EntityData data =
        line.find_first_of("dD") == std::string_view::npos ? EntityData{} : read_entity_data(line);
    if (data.position || data.velocity) {
      first_fuse = flight.states.empty() ? data.fuse : first_fuse;
      add_state(data, first_fuse, flight.states);
    } else if (data.unnamed) {
      lists.push_back(*data.unnamed);
    }
    const bool mixed = !lists.empty() && !flight.states.empty();
    if (mixed || lists.size() + flight.states.size() > limits::ticks) {
      refuse("pasted_lines_differ",
             "Paste up to 100,000 lines of one kind: all of an entity's data, or only its lists.");
    }
  });
  if (!lists.empty()) {
    return flight_of_lists(lists);
  }
  if (!first_fuse) {
    flight.warnings.push_back(diagnostic(
        "pasted_lines_timeless", "The lines have no fuse, so they were taken to be a tick apart."));
  }
  return flight.states.empty() ? std::nullopt : std::optional(flight);
}

SeenFlight furthest_traced_flight(const NumberTable& table) {
  const auto tick_column = table.column({"tick"});
  std::vector<States> flights;
  double fuse_before = 0;
  for (std::size_t row = 0; tick_column && row < table.rows(); ++row) {
    const std::optional<Vec3> position = traced_point(table, row, "real_");
    if (!position) {
      continue;
    }
    const int tick = whole_within(table.at(row, *tick_column), 0, limits::ticks);
    const double fuse = table.find(row, table.column({"real_fuse"})).value_or(0);
    if (flights.empty() || tick <= flights.back().back().tick || fuse > fuse_before) {
      flights.emplace_back();
    }
    fuse_before = fuse;
    flights.back().push_back({tick, position, traced_point(table, row, "real_v")});
  }
  if (flights.empty()) {
    refuse("trace_without_flight",
           "No row has a tick and a real position. Export the trace again.");
  }
  SeenFlight flight{std::ranges::max(flights, {}, [](const States& states) {
    return size_of(*states.back().position - *states.front().position);
  })};
  if (flights.size() > 1) {
    flight.warnings.push_back(
        diagnostic("several_flights", "Of {count} flights, the one that went furthest was taken.",
                   {{"count", std::to_string(flights.size())}}));
  }
  return flight;
}

Measurements measurements_of(const SeenFlight& flight, std::optional<int> push_tick) {
  const States& states = flight.states;
  const auto first =
      push_tick ? static_cast<std::size_t>(
                      std::ranges::find(states, *push_tick - 1, &SeenState::tick) - states.begin())
                : find_start(states);
  if (first + 1 >= states.size()) {
    refuse("flight_too_short",
           "The tick before the push and at least one after it are needed. Add more of the flight, "
           "or check --push-tick.");
  }
  const SeenState& start = states[first];
  Measurements read{.warnings = flight.warnings};
  for (const SeenState& state : std::span(states).subspan(first)) {
    Observation& row =
        read.rows.emplace_back(Observation{static_cast<double>(state.tick - start.tick)});
    if (state.position && start.position) {
      row.r = across(*state.position - *start.position);
      row.y = state.position->y;
    }
    if (state.velocity && row.ticks > 0) {
      row.vr = across(*state.velocity);
      row.vy = state.velocity->y;
    }
  }
  std::optional<Vec3> launch =
      read.rows[1].ticks == 1 ? velocity_at(states, first + 1) : std::nullopt;
  if (!launch && start.velocity) {
    launch = a_tick_later(*start.velocity);
  }
  if (launch) {
    read.v0r = across(*launch);
    read.v0y = launch->y;
  }
  if (!push_tick && first > 0) {
    read.warnings.push_back(
        diagnostic("push_found",
                   "The push was found in tick {tick} of the file. For another, give --push-tick.",
                   {{"tick", std::to_string(start.tick + 1)}}));
  }
  return read;
}

}  // namespace tntaim::formula
