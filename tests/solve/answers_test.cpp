#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <cmath>
#include <limits>

#include "solve/same_answer.hpp"
#include "support/diagnostics.hpp"
#include "support/trial.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Amount dial(int min, int max) { return {.dial = DialRange{min, max}}; }

/// A payload that hangs still until it bursts there.
Group resting(const char* name, Vec3 at) {
  return {
      .name = name, .payload = true, .positions = {at}, .velocities = {{}}, .fuse = 1, .power = 0};
}

TEST_CASE("the trough's worked bursts are found by their own settings") {
  const Cannon cannon(example_scene("trough"));
  for (const auto& [setting, burst] :
       {std::pair<Setting, Vec3>{{4, 40}, {26.22733905491157, 64, 0.5}},
        {{16, 40}, {140.36518860534025, 71.64403022352354, 0.5}},
        {{48, 78}, {862.1131127166461, 298.2684977203726, 0.5}}}) {
    // A shot that slides to a stop ends in the same place at several delays.
    const SolveResult result = solve(cannon, {.target = {burst}, .top = 39, .intact = true});
    const auto listed = std::ranges::find(result.solutions, setting, &Solution::setting);
    REQUIRE(listed != result.solutions.end());
    const Solution& found = *listed;
    CHECK(found.miss == result.solutions.front().miss);
    CHECK(found.end.position.x == burst.x);
    CHECK(found.end.position.y == burst.y);
    CHECK(found.end.tick == setting[1] + 80);
    CHECK(found.tnt == setting[0] + 1);
  }
}

TEST_CASE("the two-bank cannon's 45 million settings give the worked shot") {
  const Cannon cannon(example_scene("two-bank"));
  const SolveResult result = solve(cannon, {.target = {{1145, 0, 1419}, true}, .top = 50});
  CHECK(result.reachable);
  CHECK(result.solutions.at(0).miss < 0.309);
  const auto worked =
      std::ranges::find(result.solutions, Setting{1094, 117, 0}, &Solution::setting);
  REQUIRE(worked != result.solutions.end());
  CHECK(worked->end.tick == 2);
  CHECK(worked->end.position.x == 1145.0535447595958);
  CHECK(worked->end.position.z == 1419.3038308125767);
  CHECK(std::ranges::is_sorted(result.solutions, {}, &Solution::miss));
}

TEST_CASE("banks of millions are searched, and each answer is what a prediction gives") {
  Scene scene = example_scene("two-bank");
  scene.groups[0].count.dial->max = scene.groups[1].count.dial->max = 1 << 24;
  const Cannon cannon(scene);
  const Solution best =
      solve(cannon, {.target = {{-2'000'000, 0, 7'654'321}, true}}).solutions.at(0);
  // One tick carries a pearl 0.99 of 0.6026 a charge on each axis: the lattice leaves no gap above
  // 0.6.
  CHECK(best.miss < 0.6);
  const Track flight = predict(cannon, best.setting, {.ticks = best.end.tick}).entities.at(0);
  CHECK(flight.path.back().position == best.end.position);
}

TEST_CASE("equal misses go to the least TNT, then to lower dial values in file order") {
  Trial trial;
  trial.ground(64).add(resting("shot", {0.5, 64, 0.5}));
  for (const char* name : {"a", "b"}) {
    trial.add({.name = name, .positions = {{100, 64, 0}}, .count = dial(0, 2)});
  }
  std::vector<Setting> order;
  for (const Solution& solution :
       solve(trial.cannon(), {.target = {{0, 64, 0}}, .top = 6}).solutions) {
    order.push_back(solution.setting);
  }
  CHECK(order == std::vector<Setting>{{0, 0}, {0, 1}, {1, 0}, {0, 2}, {1, 1}, {2, 0}});
}

TEST_CASE("of several payloads the lower median counts, and any height ignores y") {
  Trial trial;
  trial.ground(64)
      .add(resting("a", {40, 64, 0}))
      .add(resting("b", {10, 64, 0}))
      .add(resting("c", {30, 64, 0}))
      .add(resting("d", {20, 64, 0}));
  CHECK(solve(trial.cannon(), {.target = {{0, 999, 0}, true}}).solutions.at(0).miss == 20);
  CHECK(solve(trial.cannon(), {.target = {{0, 79, 0}}}).solutions.at(0).miss == 25);
}

TEST_CASE("settings that may break the body come last unless damage is allowed") {
  Trial trial;
  trial.ground(64)
      .block({-1, 64, 0}, "stone")
      .add({.name = "charge", .positions = {{0.5, 64, 0.5}}, .count = dial(0, 1), .fuse = 5});
  trial.add(
      {.name = "shot", .payload = true, .positions = {{2.5, 64, 0.5}}, .fuse = 20, .power = 0});
  trial.scene.body = {{-1, 64, 0}, {-1, 64, 0}};
  const Cannon cannon = trial.cannon();
  SolveOptions options{.target = {predict(cannon, {1}).entities.at(0).end.position},
                       .tolerance = 0.1};
  const SolveResult careful = solve(cannon, options);
  CHECK(careful.solutions.at(0).setting == Setting{0});
  CHECK(careful.solutions.at(1).self_damage);
  CHECK(careful.reason.value().code == "self_damage");
  options.allow_damage = true;
  const SolveResult reckless = solve(cannon, options);
  CHECK(reckless.reachable);
  CHECK(reckless.solutions.at(0).setting == Setting{1});
  CHECK(has_code(reckless.warnings, "may_break_cannon"));
}

TEST_CASE("a kick that can bring the payload within reach of the cannon is warned of") {
  // The strongest ray, 5.2, loses 0.75 a block and 0.09 in a torch: it breaks one within 6.8
  // blocks. A kick of 0.02 carries TNT about 0.2 before the ground has stopped it.
  const auto answers = [](double gap) {
    Trial trial;
    trial.ground(64)
        .block({-1, 64, 0}, "torch")
        .add({.name = "shot", .payload = true, .positions = {{gap, 64, 0.5}}});
    trial.scene.body = {{-1, 64, 0}, {-1, 64, 0}};
    const Cannon cannon = trial.cannon();
    return std::pair(solve(cannon, {.target = {{gap, 64, 0.5}}, .robust = true}),
                     spread(cannon, {}, {.shots = 100}));
  };
  bool only_when_kicked = false;
  for (int tenths = 40; tenths <= 75; ++tenths) {
    const auto [solved, scattered] = answers(tenths / 10.0);
    const bool warned = has_code(solved.warnings, "short_shots");
    CHECK_FALSE((warned && solved.solutions.at(0).self_damage));
    CHECK((!warned || has_code(scattered.warnings, "short_shots")));
    only_when_kicked = only_when_kicked || warned;
  }
  CHECK(only_when_kicked);
  CHECK(has_code(answers(2).second.warnings, "short_shots"));
  CHECK_FALSE(has_code(answers(7.5).first.warnings, "short_shots"));
  CHECK_FALSE(has_code(answers(7.5).second.warnings, "short_shots"));
}

TEST_CASE("an unreachable target gets the nearest miss and the reason") {
  const auto reason = [](const Scene& scene, const Target& target, double tolerance = 2,
                         int ticks = 1000) {
    const SolveResult result =
        solve(Cannon(scene), {.target = target, .tolerance = tolerance, .ticks = ticks});
    CHECK_FALSE(result.reachable);
    return result.reason.value().code;
  };
  Scene shaft = example_scene("shaft");
  CHECK(reason(shaft, {{900, 64, 0.5}}) == "too_far");
  CHECK(reason(shaft, {{100, 64, 40}}) == "off_line");
  CHECK(reason(shaft, {{-50, 64, 0.5}}) == "off_line");
  CHECK(reason(shaft, {{0.5, 64, 0.5}}) == "too_near");
  CHECK(reason(shaft, {{100, 300, 0.5}}) == "too_high");
  CHECK(reason(shaft, {{100, 10, 0.5}}) == "too_low");
  CHECK(reason(shaft, {{100.001, 0, 0.5}, true}, 0) == "between_settings");
  CHECK(reason(shaft, {{100, 64, 0.5}}, 2, 50) == "never_ends");
  shaft.blocks.push_back({{{30, 64, -5}, {30, 200, 5}}, "obsidian"});
  CHECK(reason(shaft, {{100, 64, 0.5}}) == "blocked");
  Scene buried = example_scene("shaft");
  buried.ground = 70;
  CHECK(reason(buried, {{100, 64, 0.5}}) == "never_leaves");
}

TEST_CASE("settings that outlast the ticks are counted in a warning") {
  // A shot that enters in tick t bursts in tick t + 80, and the dial is 2, 4, ... 78.
  const Cannon cannon(example_scene("shaft"));
  const auto warnings = [&](int ticks) {
    return solve(cannon, {.target = {{150, 64, 0.5}}, .ticks = ticks}).warnings;
  };
  CHECK(mentions(warning(warnings(157), "ticks_ran_out"),
                 std::to_string(cannon.dials().front().size()) + " of"));
  CHECK_FALSE(has_code(warnings(158), "ticks_ran_out"));
}

TEST_CASE("TNT that bursts under the world is no hit") {
  const Target target{{0.5, 0, 0.5}, true};
  for (const double y : {-60.0, -70.0}) {
    const Cannon cannon({.groups = {resting("shot", {0.5, y, 0.5})}});
    CHECK(solve(cannon, {.target = target}).reachable == (y >= -64));
    CHECK(solve(cannon, {.target = {{0.5, y, 0.5}}}).reachable == (y >= -64));
    const Spread shots = spread(cannon, {}, {.target = target});
    CHECK(shots.scatter.hit_chance == (y >= -64 ? 1 : 0));
    CHECK(has_code(shots.warnings, "below_world") == (y < -64));
  }
}

TEST_CASE("robust ranking prefers the setting that stays near the target under kicks") {
  const Cannon cannon(example_scene("shaft"));
  const SolveResult result = solve(cannon, {.target = {{144, 0, 0.5}, true},
                                            .top = 8,
                                            .robust = true,
                                            .robust_candidates = 8,
                                            .shots = 100});
  const auto chance = [](const Solution& solution) { return solution.scatter.value().hit_chance; };
  CHECK(std::ranges::is_sorted(result.solutions, std::greater(), chance));
  CHECK(chance(result.solutions.front()) > 0.9);
  CHECK(std::ranges::any_of(result.solutions, [](const Solution& other) {
    return other.miss < 2 && other.scatter->radius95 > 10;
  }));

  const Solution& best = result.solutions.front();
  CHECK(
      spread(cannon, best.setting, {.target = Target{{144, 0, 0.5}, true}, .shots = 100}).scatter ==
      best.scatter);
}

TEST_CASE("the kick alone puts falling TNT on a ring") {
  Trial trial;
  trial.add({.name = "shot", .payload = true, .positions = {{0, 200, 0}}});
  const Spread found = spread(trial.cannon(), {}, {.radius = 0.5, .shots = 200});
  const double ring = 0.02 * (1 - std::pow(0.98, 80)) / 0.02;
  CHECK(found.scatter.radius50 == Catch::Approx(ring).epsilon(1e-9));
  CHECK(found.scatter.radius95 == Catch::Approx(ring).epsilon(1e-9));
  CHECK(found.scatter.hit_chance == 0);
  const auto east =
      std::ranges::count_if(found.ends, [](const End& end) { return end.position.x > 0; });
  CHECK((east > 70 && east < 130));
  CHECK(found.ends.at(7) == predict(trial.cannon(), {}, {.seed = 0, .shot = 7}).entities.at(0).end);
  CHECK(found.ends != spread(trial.cannon(), {}, {.shots = 200, .seed = 1}).ends);
}

TEST_CASE("a range table lists what each setting's prediction gives") {
  const Cannon cannon(example_scene("shaft"));
  const RangeTable table = range_table(cannon, {.held = {12, std::nullopt}});
  REQUIRE(table.rows.size() == 39);
  for (const TableRow& row : table.rows) {
    const Prediction shot = predict(cannon, row.setting);
    CHECK(row.setting.at(0) == 12);
    CHECK(row.end == shot.entities.at(0).end);
    CHECK(row.self_damage == shot.self_damage);
    CHECK(row.range ==
          Catch::Approx(std::hypot(row.end.position.x - 3.5, row.end.position.z - 0.5)));
  }
  CHECK(table.rows.at(20).yaw == Catch::Approx(-90).margin(1));
}

TEST_CASE("bad questions are refused by name") {
  const Cannon shaft(example_scene("shaft"));
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK(refusal([&] { solve(shaft, {.target = {{nan, 0, 0}}}); }).code == "bad_option");
  CHECK(refusal([&] { solve(shaft, {.target = {}, .top = 0}); }).code == "bad_option");
  CHECK(refusal([&] { solve(shaft, {.target = {}, .tolerance = -1}); }).code == "bad_option");
  CHECK(refusal([&] { solve(shaft, {.target = {}, .ticks = 100'001}); }).code == "too_many_ticks");
  CHECK(refusal([&] { spread(shaft, {12, 40}, {.shots = 0}); }).code == "bad_option");
  CHECK(refusal([&] { range_table(shaft, {.held = {3, std::nullopt}}); }).code == "off_dial");
  CHECK(refusal([&] { solve(Trial().tnt({}).cannon(), {}); }).code == "no_payload");
  CHECK(refusal([&] { solve_exhaustively(Cannon(example_scene("two-bank")), {}); }).code ==
        "too_many_settings");
  CHECK(refusal([&] { use_vector_target("abacus"); }).code == "unknown_vector_target");
}

TEST_CASE("a search too large to run, with water about, says that it may overlook a setting") {
  Scene scene = example_scene("two-bank");
  const SolveOptions options{.target = {{1145, 0, 1419}, true}};
  CHECK_FALSE(has_code(solve(Cannon(scene), options).warnings, "search_inexact"));
  scene.blocks.push_back({{{50, 30, 50}, {50, 30, 50}}, "water"});
  CHECK(has_code(solve(Cannon(scene), options).warnings, "search_inexact"));
}

}  // namespace
}  // namespace tntaim::test
