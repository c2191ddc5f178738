#include "io/report/models/observations.hpp"

#include <algorithm>
#include <cmath>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/models/number_table.hpp"
#include "io/report/models/seen_flight.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::formula {
namespace {

constexpr std::array<std::string_view, 15> headings{"real_x", "tick", "ticks", "n",  "seconds",
                                                    "time",   "t",    "r",     "x",  "y",
                                                    "z",      "vr",   "vx",    "vy", "vz"};

struct GroundPoint {
  double x;
  double z;
};

/// Absent unless the row has both.
std::optional<GroundPoint> ground_pair(const NumberTable& table, std::size_t row,
                                       std::string_view x_heading, std::string_view z_heading) {
  const auto x = table.find(row, table.column({x_heading}));
  const auto z = table.find(row, table.column({z_heading}));
  return x && z ? std::optional(GroundPoint{*x, *z}) : std::nullopt;
}

std::vector<Observation> read_rows(const NumberTable& table, int push_tick) {
  const auto tick_column = table.column({"tick", "ticks", "n"});
  const auto seconds_column = table.column({"seconds", "time", "t"});
  if (!tick_column && !seconds_column) {
    refuse("no_time_column",
           "No header names the columns. Head one tick or seconds, and others r, y, vr or vy.");
  }

  std::vector<Observation> observations;
  std::optional<GroundPoint> start;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const double time = tick_column ? table.at(row, *tick_column)
                                    : table.at(row, *seconds_column) * ticks_per_second;
    Observation seen{.ticks = time - (push_tick - 1)};
    if (seen.ticks > limits::ticks) {
      table.fail(row, "observed_too_late",
                 "This is over 100,000 ticks after the push. Give its tick with --push-tick.");
    }
    if (seen.ticks < 0) {
      continue;
    }
    for (const Quantity& quantity : quantities) {
      seen.*quantity.observed = table.find(row, table.column({quantity.name}));
    }
    if (const auto at = ground_pair(table, row, "x", "z"); at && !seen.r) {
      if (!start && seen.ticks != 0) {
        table.fail(row, "no_start_row",
                   "To take r from x and z, begin with the tick before the push. Add that row, or "
                   "give the tick of the push with --push-tick.");
      }
      start = start.value_or(*at);
      seen.r = std::hypot(at->x - start->x, at->z - start->z);
    }
    if (const auto velocity = ground_pair(table, row, "vx", "vz"); velocity && !seen.vr) {
      seen.vr = std::hypot(velocity->x, velocity->z);
    }
    if (seen.ticks == 0) {
      seen.vr = seen.vy = std::nullopt;
    }
    for (const Quantity& quantity : quantities) {
      if (std::abs((seen.*quantity.observed).value_or(0)) > 2 * limits::coordinate) {
        table.fail(row, "observed_too_far", "A value is larger than the world. Correct the row.");
      }
    }
    if (seen.r || seen.y || seen.vr || seen.vy) {
      observations.push_back(seen);
    }
  }
  if (observations.empty()) {
    refuse("nothing_observed",
           "No row from the push on has r, y, vr or vy. Check the header, and --push-tick.");
  }
  return observations;
}

}  // namespace

Measurements read_observations(std::string_view bytes, std::optional<int> push_tick) {
  const std::string text = decode_text(bytes);
  if (trimmed(text).starts_with('{') && text.find("\"game\"") != std::string::npos) {
    refuse("scene_observed",
           "This is a scene, which holds no measurements. Of a trace's two files, give the .csv.");
  }
  if (const std::optional<SeenFlight> pasted = read_pasted_flight(text)) {
    return measurements_of(*pasted, push_tick);
  }
  const NumberTable table(text, headings);
  if (table.column({"real_x"})) {
    return measurements_of(furthest_traced_flight(table), push_tick);
  }
  Measurements read{read_rows(table, push_tick.value_or(1))};
  if (const auto push = std::ranges::find(read.rows, 1.0, &Observation::ticks);
      push != read.rows.end()) {
    read.v0r = push->vr;
    read.v0y = push->vy;
  }
  return read;
}

}  // namespace tntaim::formula
