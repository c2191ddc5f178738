// Flights in the forms that `formula --observed` reads, stepped here by the game's rule.
#include <fmt/format.h>

#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "cli/program.hpp"

namespace tntaim::test {
namespace {

struct State {
  Vec3 position;
  Vec3 velocity;
};

/// It rests up to tick 4, and is pushed in tick 5: before it moves, or else after.
std::vector<State> flight(bool pushed_before_moving) {
  constexpr Vec3 push{3, 2, -4};
  std::vector<State> states(5, {{10, 64, 20}, {}});
  if (!pushed_before_moving) {
    states.push_back({states.back().position, push});
  }
  for (State now{states.back().position, push}; states.size() < 30; states.push_back(now)) {
    now.velocity.y -= 0.04;
    now.position = now.position + now.velocity;
    now.velocity = now.velocity * 0.98;
  }
  return states;
}

std::string numbers(Vec3 point, std::string_view after, std::string_view gap) {
  return fmt::format("{0}{3}{4}{1}{3}{4}{2}{3}", point.x, point.y, point.z, after, gap);
}

void check_fits(const std::string& file) {
  const JsonDocument answer = answer_to("formula --observed -", file);
  const JsonView launch = answer.root().at("launch");
  CHECK(std::abs(launch.at("v0r").number() - (5 * 0.98)) < 1e-9);
  CHECK(std::abs(launch.at("v0y").number() - (1.96 * 0.98)) < 1e-9);
  CHECK(launch.at("y0").number() == 64);
  const JsonView errors = answer.root().at("observed").at("largest_error");
  CHECK(errors.at("exact").at("r").number() < 1e-9);
  CHECK(errors.at("exact").at("y").number() < 1e-9);
  CHECK(holds(output_of("formula --observed - --svg -", file), "Residual of y"));
}

TEST_CASE("of a trace's CSV, the furthest flight is compared from its push on") {
  std::string csv =
      "group,tick,real_x,real_y,real_z,real_vx,real_vy,real_vz,real_fuse,distance\n"
      "charge,0,9,64,21,0,0,0,5,0\ncharge,1,9,64,21,0,0,0,4,0\n";
  int tick = 0;
  for (const State& state : flight(GENERATE(true, false))) {
    csv += fmt::format("shot,{},{},{},{},0\n", tick, numbers(state.position, "", ","),
                       numbers(state.velocity, "", ","), 80 - tick);
    ++tick;
  }
  check_fits(csv + "shot,30,,,,,,,,\n");
}

TEST_CASE("pasted lines of /data get are compared, whole or as bare lists") {
  const std::string start = "[10:00:04] [CHAT] Primed TNT has the following entity data: ";
  std::string whole;
  std::string positions;
  std::string pairs;
  int fuse = 80;
  for (const State& state : flight(true)) {
    const std::string pos = '[' + numbers(state.position, "d", ", ") + ']';
    const std::string motion = '[' + numbers(state.velocity, "d", ", ") + ']';
    --fuse;
    // Later ticks may be skipped, since the fuse tells the time.
    if (fuse > 70 || fuse % 4 == 0) {
      whole += fmt::format("{}{{Motion: {}, fuse: {}s, Pos: {}}}\n", start, motion, fuse, pos);
    }
    positions += start + pos + '\n';
    pairs += start + pos + '\n' + start + motion + '\n';
  }
  check_fits(whole);
  check_fits(positions);
  check_fits(pairs);
  CHECK(holds(run(words_of("formula --observed -"), whole + whole).err, "one TNT"));
}

}  // namespace
}  // namespace tntaim::test
