// The default path against the reference. TNTAIM_SEEDS=n runs n times as many random cases.
#include <algorithm>
#include <string>

#include "solve/random_cannon.hpp"
#include "solve/same_answer.hpp"
#include "support/random_cases.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

TEST_CASE("random cannons are solved as the reference solves them, at any vector width") {
  for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
    const Problem problem = random_cannon(seed);
    INFO("seed " << seed << '\n' << write_scene(problem.scene));
    const Cannon cannon(problem.scene);
    const SolveResult reference = solve_exhaustively(cannon, problem.options);
    for_each_vector_target([&] { require_same(solve(cannon, problem.options), reference); });
  }
}

TEST_CASE("random pinned banks are solved as the reference solves them") {
  for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
    const Problem problem = random_banks(seed);
    INFO("seed " << seed << '\n' << write_scene(problem.scene));
    const Cannon cannon(problem.scene);
    require_same(solve(cannon, problem.options), solve_exhaustively(cannon, problem.options));
  }
}

TEST_CASE("a pearl that its pinned bank cannot move gets the reference's reason") {
  const Cannon cannon({.ground = 64,
                       .groups = {{.name = "bank",
                                   .positions = {{0.5, 90, 0.5}},
                                   .count = {.dial = DialRange{0, 5}},
                                   .fuse = 1,
                                   .pinned = true},
                                  {.name = "shot",
                                   .entity = EntityKind::pearl,
                                   .payload = true,
                                   .positions = {{0.5, 64.01, 0.5}},
                                   .velocities = {{0.1, -1, 0}}}}});
  const SolveOptions options{.target = {{100, 64, 0.5}}};
  require_same(solve(cannon, options), solve_exhaustively(cannon, options));
}

TEST_CASE("robust answers and scatter are the reference's, on any number of threads", "[threads]") {
  WorkerPool pool(3);
  for (std::uint64_t seed = 1'000'000; seed < 1'000'000 + seeds(10); ++seed) {
    Problem problem = random_cannon(seed);
    INFO("seed " << seed << '\n' << write_scene(problem.scene));
    SolveOptions& options = problem.options;
    options.robust = true;
    options.top = 3;
    options.robust_candidates = 6;
    options.shots = 6;
    const Cannon cannon(problem.scene);
    require_same(solve(cannon, options, {.pool = &pool}), solve_exhaustively(cannon, options));

    Setting strongest;
    for (const Dial& dial : cannon.dials()) {
      strongest.push_back(dial.value(dial.size() * 2 / 3));
    }
    SpreadOptions scatter{.shots = 10, .seed = seed, .ticks = options.ticks};
    const Spread found = spread(cannon, strongest, scatter, {.pool = &pool});
    scatter.exhaustive = true;
    REQUIRE(found.ends == spread(cannon, strongest, scatter).ends);
  }
}

TEST_CASE("threads that share one cannon's payloads change no answer", "[threads]") {
  WorkerPool pool(4);
  const Cannon cannon(example_scene("trough"));
  const SolveOptions options{.target = {{140, 70, 0.5}}, .top = 2000};
  require_same(solve(cannon, options, {.pool = &pool}), solve(cannon, options));
}

TEST_CASE("random shots are predicted as the reference predicts them, at any vector width") {
  for (std::uint64_t seed = 2'000'000; seed < 2'000'000 + seeds(150); ++seed) {
    const Problem problem = random_cannon(seed);
    INFO("seed " << seed << '\n' << write_scene(problem.scene));
    const Cannon cannon(problem.scene);
    Setting setting;
    for (const Dial& dial : cannon.dials()) {
      setting.push_back(
          dial.value(dial.kind == DialKind::count ? dial.size() - 1 : dial.size() / 2));
    }
    PredictOptions options{.ticks = 120, .paths = Paths::all, .exhaustive = true};
    options.seed = seed % 2 == 0 ? std::optional(seed) : std::nullopt;
    const Prediction reference = predict(cannon, setting, options);
    options.exhaustive = false;
    for_each_vector_target([&] {
      const Prediction found = predict(cannon, setting, options);
      REQUIRE(
          std::ranges::equal(found.entities, reference.entities, {}, &Track::path, &Track::path));
      REQUIRE((found.broken == reference.broken));
      REQUIRE((found.explosions == reference.explosions));
      REQUIRE(found.warnings == reference.warnings);
    });
  }
}

TEST_CASE("the two-bank cannon with both maxima cut to 40 is solved as the reference solves it") {
  Scene scene = example_scene("two-bank");
  scene.groups[0].count.dial->max = scene.groups[1].count.dial->max = 40;
  const Cannon cannon(scene);
  for (const Target& target : {Target{{1145, 0, 1419}, true}, Target{{-300, 20, 41}},
                               Target{{9000, 0, -9000}, true}, Target{{0, 37, 0}}}) {
    CAPTURE(target.point);
    const SolveOptions options{.target = target, .top = 40};
    require_same(solve(cannon, options), solve_exhaustively(cannon, options));
  }
}

}  // namespace
}  // namespace tntaim::test
