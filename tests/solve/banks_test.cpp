// Pinned banks among blocks. TNTAIM_SEEDS=n runs n times as many random cases.
#include <random>

#include "solve/random_cannon.hpp"
#include "solve/same_answer.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Scene from_file(const std::string& name) {
  return read_scene_file("tests/data/cases/" + name + ".json");
}

bool is_exact(const SolveResult& result) {
  return !has_code(result.warnings, "search_inexact") &&
         !has_code(result.warnings, "search_cut_short");
}

End end_of(const Cannon& cannon, const Setting& setting, const PredictOptions& options = {}) {
  return predict(cannon, setting, options).entities.at(0).end;
}

TEST_CASE("random banks among blocks are solved as the reference solves them, with filters") {
  for (const EntityKind payload : {EntityKind::tnt, EntityKind::pearl}) {
    for (std::uint64_t seed = 0; seed < seeds(40); ++seed) {
      const Problem problem = random_banks_among_blocks(seed, payload, 400);
      INFO("seed " << seed << '\n' << write_scene(problem.scene));
      const Cannon cannon(problem.scene);
      require_same(solve(cannon, problem.options), solve_exhaustively(cannon, problem.options));
    }
  }
}

TEST_CASE("among millions of settings, the search finds where any one of them ends") {
  for (const EntityKind payload : {EntityKind::tnt, EntityKind::pearl}) {
    std::uint64_t exact = 0;
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
      const Problem problem = random_banks_among_blocks(seed, payload, 2e7);
      INFO("seed " << seed << '\n' << write_scene(problem.scene));
      const Cannon cannon(problem.scene);
      std::mt19937_64 bits(seed);
      Setting setting;
      for (const Dial& dial : cannon.dials()) {
        // Weak shots stay among the blocks.
        const auto values =
            static_cast<unsigned>(seed % 2 == 0 ? dial.size() : (dial.size() / 32) + 1);
        setting.push_back(dial.value(static_cast<int>(bits() % values)));
      }
      const int ticks = problem.options.ticks;
      const End end = end_of(cannon, setting, {.ticks = ticks, .intact = true});
      const Physics& physics = problem.scene.physics;
      if (end.event == Event::removed || end.position.y < cannon.rules().world_bottom ||
          physics.max_speed || physics.ticking_chunks || physics.restitution != 0 ||
          cannon.rules().gravity < 0) {
        continue;
      }
      CAPTURE(setting, end);
      const SolveResult result = solve(cannon, {.target = {end.position, seed % 3 == 0},
                                                .top = 1,
                                                .ticks = ticks,
                                                .intact = true,
                                                .allow_damage = true});
      if (is_exact(result)) {
        ++exact;
        REQUIRE(result.solutions.at(0).miss == 0);
        REQUIRE(result.solutions.at(0).tnt <= cannon.tnt_used(setting));
      }
    }
    CHECK(exact >= seeds(20) / 3);
  }
}

TEST_CASE("three counters among blocks are solved exactly") {
  const Cannon cannon(from_file("three-counters"));
  for (const Target& target :
       {Target{{1298.862, 0, -657.4951}, true}, Target{{1298.862, 64, -657.4951}}}) {
    const SolveResult result = solve(cannon, {.target = target});
    CHECK(is_exact(result));
    CHECK(result.solutions.at(0).setting == Setting{700, 1900, 300});
  }
}

TEST_CASE("the orbital cannon is solved over the ground, whether its shot lands or not") {
  const Scene scene = from_file("orbital");
  Scene weaker = scene;
  weaker.groups[0].count.dial->max = weaker.groups[1].count.dial->max = 60;
  weaker.groups[0].count.dial->initial = weaker.groups[1].count.dial->initial = 0;
  // Sixty of either bank throw it 2,000 blocks, and more throw it further.
  const SolveOptions options{.target = {{1500, 64, 900}}};
  CHECK((solve(Cannon(scene), options).solutions ==
         solve_exhaustively(Cannon(weaker), options).solutions));

  const Cannon cannon(scene);
  const SolveResult landed = solve(cannon, {.target = {end_of(cannon, {1500, 1000}).position}});
  CHECK(is_exact(landed));
  CHECK(landed.solutions.at(0).setting == Setting{1500, 1000});
}

TEST_CASE("a pearl's far landing pad is hit as the reference hits it") {
  const Cannon cannon(from_file("pearl-pad"));
  CHECK(is_exact(solve(cannon, {.target = {{2'000'000, 0, 5'000'000}, true}})));

  // Its ray is thousands of blocks long, and most of the walk is skipped.
  Scene scene = from_file("pearl-pad");
  scene.blocks.push_back({{{-100, 0, 20'011}, {900, 60, 20'011}}, "obsidian"});
  const Cannon walled(scene);
  for (const int red : {3000, 3001, 3077, 3211}) {
    SpreadOptions options{.shots = 1, .intact = true};
    const End end = spread(walled, {red, 3000, 0}, options).nominal;
    CHECK(end.event == Event::hit);
    options.exhaustive = true;
    CHECK(end == spread(walled, {red, 3000, 0}, options).nominal);
  }
}

TEST_CASE("before 1.14 a pearl that starts on the ground may hit it behind where it started") {
  Scene scene = example_scene("two-bank");
  scene.game = parse_game_version("1.12.2");
  scene.groups[0].count.dial->max = scene.groups[1].count.dial->max = 12;
  scene.ground = 36;
  scene.groups[2].positions = {{0.5, 36, 0.5}};
  scene.groups[2].velocities = {{0, -0.2, 0}};
  const Cannon cannon(scene);
  const SolveOptions options{.target = {{-4, 38, 1}}};
  require_same(solve(cannon, options), solve_exhaustively(cannon, options));
}

TEST_CASE("a lifting bank gives no more than keeps the pearl in the world") {
  const Cannon cannon(from_file("pearl-three-banks"));
  const SolveResult result = solve(cannon, {.target = {{20'000, 0, 50'000}, true}});
  CHECK(is_exact(result));
  Solution best = result.solutions.at(0);
  CHECK(best.end.position.y >= -64);
  --best.setting.at(2);
  CHECK(end_of(cannon, best.setting, {.ticks = best.end.tick}).position.y < -64);
}

TEST_CASE("among hills, only the terrain toward the target is asked for") {
  Scene scene = without_scenery(example_scene("all-direction"));
  scene.groups[0].count.dial = scene.groups[1].count.dial = DialRange{0, 7};
  scene.groups[2].tick.dial = DialRange{18, 22, 2};
  const BlockRef stone = find_block("stone");
  const BlockRef water = find_block("water[level=2]");
  const auto columns_of = [&](const std::vector<Chunk>& chunks) {
    std::vector<World::Fill> fills;
    for (const auto [x, z] : chunks) {
      const int top = 63 + (((x * 5) + (z * 3)) % 4 * 2);
      fills.push_back({{{x * 16, 50, z * 16}, {(x * 16) + 15, top, (z * 16) + 15}}, stone});
      fills.push_back({{{x * 16, top + 1, z * 16}, {(x * 16) + 3, top + 1, (z * 16) + 15}}, water});
    }
    return World().with_blocks(fills);
  };
  const SolveOptions options{.target = {{40, 76, 25}}, .intact = true};
  World known = World::unknown();
  SolveResult result = solve(Cannon(scene, known), options);
  for (; !result.missing.empty(); result = solve(Cannon(scene, known), options)) {
    const World hills = columns_of(result.missing);
    std::vector<std::pair<Chunk, Column>> columns;
    for (const Chunk chunk : result.missing) {
      columns.emplace_back(chunk, *hills.column(chunk));
    }
    known = known.with_columns(columns);
  }
  // These shots go over 100 blocks in every direction.
  std::vector<Chunk> all;
  for (int x = -12; x <= 12; ++x) {
    for (int z = -12; z <= 12; ++z) {
      all.push_back({x, z});
    }
  }
  CHECK(known.chunks().size() < all.size() / 10);
  require_same(result, solve_exhaustively(Cannon(scene, columns_of(all)), options));
}

TEST_CASE("a long search of banks gives the same answer on any number of threads", "[threads]") {
  WorkerPool pool(3);
  for (const char* name : {"two-bank", "all-direction"}) {
    const Cannon cannon(example_scene(name));
    const SolveOptions options{.target = {{300, 0, 140}, true}, .top = 3000};
    require_same(solve(cannon, options, {.pool = &pool}), solve(cannon, options));
  }
}

}  // namespace
}  // namespace tntaim::test
