// Filters, preferences and goals. Each is checked against the whole list, or against `predict`.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <random>

#include "solve/random_cannon.hpp"
#include "solve/same_answer.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::test {
namespace {

std::vector<Setting> settings_of(std::span<const Solution> solutions) {
  std::vector<Setting> settings(solutions.size());
  std::ranges::transform(solutions, settings.begin(), &Solution::setting);
  return settings;
}

/// Limits that some of the solutions just meet.
SolveOptions with_limits(SolveOptions options, std::span<const Solution> all, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  const auto any = [&]() -> const Solution& { return all[random() % all.size()]; };
  const auto sometimes = [&] { return random() % 3 == 0; };
  Filters& filters = options.filters;
  filters.max_tnt = sometimes() ? std::optional(any().tnt) : std::nullopt;
  filters.min_tick = sometimes() ? std::optional(any().end.tick) : std::nullopt;
  filters.min_y = sometimes() ? std::optional(any().end.position.y) : std::nullopt;
  for (std::size_t dial = 0; dial < all.front().setting.size(); ++dial) {
    const int one = any().setting[dial];
    const int other = any().setting[dial];
    const DialBounds bounds{std::min(one, other), std::max(one, other)};
    filters.dials.push_back(sometimes() ? std::optional(bounds) : std::nullopt);
  }
  options.tolerance = any().miss;
  options.prefer = static_cast<Preference>(random() % 3);
  options.top = 6;
  return options;
}

bool is_left_out(const Solution& one, const Filters& filters) {
  for (std::size_t dial = 0; dial < filters.dials.size(); ++dial) {
    const auto& bounds = filters.dials[dial];
    if (bounds && (one.setting[dial] < bounds->least || one.setting[dial] > bounds->most)) {
      return true;
    }
  }
  return (filters.max_tnt && one.tnt > *filters.max_tnt) ||
         (filters.min_tick && one.end.tick < *filters.min_tick) ||
         (filters.min_y && one.end.position.y < *filters.min_y);
}

std::vector<Solution> chosen_by_hand(std::vector<Solution> all, const SolveOptions& options) {
  std::erase_if(all, [&](const Solution& one) { return is_left_out(one, options.filters); });
  std::ranges::stable_sort(all, {}, [&](const Solution& one) {
    const bool favoured = options.prefer != Preference::nearest && one.miss <= options.tolerance;
    const std::int64_t cost = options.prefer == Preference::tnt ? one.tnt : one.end.tick;
    return std::tuple(one.self_damage && !options.allow_damage, !favoured, favoured ? cost : 0);
  });
  all.resize(std::min(all.size(), static_cast<std::size_t>(options.top)));
  return all;
}

/// Power 64 to 128, 0 to 32 sand, and 8 to 64 hammer, in fewer steps.
Scene small_stacker() {
  Scene scene = example_scene("sand-stacker");
  scene.groups[0].count.dial = DialRange{64, 128, 32, 128};
  scene.groups[3].count.dial = DialRange{0, 24, 12, 24};
  scene.groups[4].count.dial = DialRange{8, 56, 16, 56};
  return scene;
}

Scene small_volley() {
  Scene scene = example_scene("wargear-volley");
  scene.groups[0].count.dial = DialRange{50, 74, 3, 62};
  scene.groups[1].tick.dial = DialRange{0, 2, 2, 0};
  return scene;
}

int stack_at(const Prediction& shot, int x, int z) {
  const auto found = std::ranges::find_if(
      shot.stacks, [&](const SandStack& stack) { return stack.x == x && stack.z == z; });
  return found == shot.stacks.end() ? 0 : found->height;
}

constexpr Target wall_foot{{47.5, 64, 0.5}};

TEST_CASE("filters and preferences choose what the whole list holds, on every path") {
  for (std::uint64_t seed = 0; seed < seeds(24); ++seed) {
    Problem problem = seed % 2 == 0 ? random_cannon(seed + 3'000'000) : random_banks(seed);
    INFO("seed " << seed << '\n' << write_scene(problem.scene));
    const Cannon cannon(problem.scene);
    problem.options.top = limits::solutions;
    const std::vector<Solution> all = solve_exhaustively(cannon, problem.options).solutions;
    for (std::uint64_t round = 0; round < 3 && !all.empty(); ++round) {
      const SolveOptions options = with_limits(problem.options, all, (3 * seed) + round);
      CAPTURE(round);
      const SolveResult found = solve(cannon, options);
      REQUIRE(settings_of(found.solutions) == settings_of(chosen_by_hand(all, options)));
      require_same(found, solve_exhaustively(cannon, options));
    }
  }
}

TEST_CASE("a pearl is not measured under the bottom of the world") {
  const SolveResult result =
      solve(Cannon(example_scene("two-bank")), {.target = {{20054, 0, -25865}, true}, .top = 50});
  CHECK(result.reachable);
  for (const Solution& solution : result.solutions) {
    CHECK(solution.end.position.y >= -64);
  }
}

TEST_CASE("a pearl cannon's least TNT within the tolerance is not its nearest setting") {
  const Cannon cannon(example_scene("two-bank"));
  SolveOptions options{.target = {{1145, 0, 1419}, true}, .top = 2000, .tolerance = 1};
  const std::vector<Solution> nearest = solve(cannon, options).solutions;
  REQUIRE(nearest.back().miss > 1);
  options.prefer = Preference::tnt;
  options.top = 3;
  const std::vector<Solution> cheapest = solve(cannon, options).solutions;
  CHECK(settings_of(cheapest) == settings_of(chosen_by_hand(nearest, options)));
  CHECK(cheapest.front().tnt < nearest.front().tnt);
}

TEST_CASE("a limit that keeps every hit out is named, with the TNT that would do") {
  const Cannon cannon(example_scene("shaft"));
  SolveOptions options{.target = {{144, 64, 0.5}}, .prefer = Preference::tnt};
  const std::int64_t least = solve(cannon, options).solutions.front().tnt;
  for (const std::int64_t limit : {least - 1, std::int64_t{0}}) {
    options.filters.max_tnt = limit;
    const SolveResult result = solve(cannon, options);
    REQUIRE(result.reason);
    CHECK(result.reason->code == "filtered_out");
    CHECK(mentions(*result.reason, std::to_string(least) + " TNT"));
  }
}

TEST_CASE("a dial is held or bounded as typed") {
  const Cannon cannon(example_scene("shaft"));
  const auto bounds = [&](std::string_view values) {
    Filters filters;
    filters.set(cannon, "SHOT.tick", values);
    return filters.dials.at(1).value();
  };
  // The dial is 2, 4, ... 78.
  CHECK((bounds("40") == DialBounds{40, 40}));
  CHECK((bounds("3..9") == DialBounds{3, 9}));
  CHECK((bounds("10rt .. ２０rt") == DialBounds{20, 40}));
  CHECK((bounds("..9") == DialBounds{2, 9}));
  CHECK((bounds("70..") == DialBounds{70, 78}));
  for (const char* wrong : {"41", "3..3", "9..3", "80..90", "1.5..9", "2...9", "a..b"}) {
    CAPTURE(wrong);
    CHECK_THROWS_AS(bounds(wrong), InputError);
  }
}

TEST_CASE("where sand is aimed, the highest stack comes first, then the least TNT") {
  const Cannon cannon(small_stacker());
  const SolveResult all = solve(cannon, {.target = wall_foot, .top = 100, .allow_damage = true});
  REQUIRE(all.goal == Goal::stack);
  REQUIRE(all.solutions.size() == 3 * 3 * 4);
  for (const Solution& one : all.solutions) {
    CHECK(one.stack == stack_at(predict(cannon, one.setting), 47, 0));
    // Sand, hammer, and the one TNT that breaches.
    CHECK(one.payloads.value().of == one.setting[1] + one.setting[2] + 1);
  }
  CHECK(all.solutions.front().stack == 24);
  CHECK(std::ranges::is_sorted(all.solutions, {}, [](const Solution& one) {
    return std::pair(-*one.stack, one.stack > 0 ? one.tnt : 0);
  }));
  const SolveOptions few{.target = wall_foot, .top = 2, .allow_damage = true};
  CHECK(settings_of(solve(cannon, few).solutions) == settings_of({all.solutions.data(), 2}));
  require_same(solve(cannon, few), solve_exhaustively(cannon, few));
}

TEST_CASE("the bundled stacker is not told to break its sand") {
  const Cannon cannon(example_scene("sand-stacker"));
  const SolveResult result = solve(cannon, {.target = wall_foot, .top = 1});
  REQUIRE(result.reachable);
  CHECK(stack_at(predict(cannon, result.solutions.front().setting), 47, 0) == 32);
}

TEST_CASE("a stack beside the target's column is named") {
  const SolveResult result = solve(Cannon(small_stacker()), {.target = {{48.5, 64, 0.5}}});
  REQUIRE(result.reason);
  CHECK(result.reason->code == "no_stack");
  CHECK(mentions(*result.reason, "24 high, at x 47, z 0, 1 block away"));
}

TEST_CASE("what spoils a stack is told") {
  Scene scene = example_scene("sand-stacker");
  const auto warnings = [&](const Setting& setting) {
    SolveOptions options{.target = wall_foot};
    for (const int value : setting) {
      options.filters.dials.emplace_back(DialBounds{value, value});
    }
    return solve(Cannon(scene), options).warnings;
  };
  const Setting working{128, 24, 56};
  SECTION("nothing, as bundled") { CHECK(warnings(working).empty()); }
  SECTION("too little hammer") {
    const auto spoiled = warnings({64, 12, 8});
    CHECK(mentions(warning(spoiled, "sand_breaks"), "Of the 12 sand, 11 "));
    CHECK(has_code(spoiled, "burst_before_stack"));
  }
  SECTION("the hammer before the sand") {
    scene.groups[1].tick.value = 0;
    scene.groups[4].tick.value = 78;
    CHECK(has_code(warnings(working), "hammer_early"));
  }
  SECTION("the hammer after the sand has fallen") {
    scene.groups[1].tick.value = 120;
    CHECK(has_code(warnings(working), "hammer_late"));
  }
  SECTION("a block in the way") {
    scene.blocks.push_back({.cells = {{20, 103, 0}, {20, 103, 0}}, .block = "obsidian"});
    CHECK(mentions(warning(warnings(working), "clips_block"), "obsidian at 20 103 0"));
  }
}

TEST_CASE(
    "a breach takes the least TNT that is certain to break the block, else does most damage") {
  const Cannon cannon(small_volley());
  // The hull begins at x = 52, and each of the eight projectiles digs one block.
  const int x = GENERATE(59, 62);
  const Cell block{x, 72, 0};
  SolveOptions options{.target = {{x + 0.5, 72.5, 0.5}}, .top = 100, .goal = Goal::breach};
  const SolveResult all = solve(cannon, options);
  CHECK(all.reachable == (x == 59));
  CHECK(all.solutions.front().depth == 8);
  for (const Solution& one : all.solutions) {
    std::vector<BrokenBlock> broken = predict(cannon, one.setting).broken;
    std::erase_if(broken, [&](const BrokenBlock& other) {
      return !other.certain || other.body || std::abs(other.cell.x - x) > breach_radius;
    });
    CHECK(one.broken == std::ssize(broken));
    CHECK(one.breaches == (std::ranges::count(broken, block, &BrokenBlock::cell) == 1));
  }
  CHECK(std::ranges::is_sorted(all.solutions, {}, [](const Solution& one) {
    return std::tuple(one.self_damage, !one.breaches, one.breaches ? one.tnt : -*one.broken);
  }));
  options.top = 2;
  CHECK(settings_of(solve(cannon, options).solutions) == settings_of({all.solutions.data(), 2}));
  require_same(solve(cannon, options), solve_exhaustively(cannon, options));
}

TEST_CASE("random cannons stack and breach as the reference has it") {
  for (std::uint64_t seed = 4'000'000; seed < 4'000'000 + seeds(12); ++seed) {
    auto [scene, options] = random_cannon(seed);
    INFO("seed " << seed << '\n' << write_scene(scene));
    const bool sand = std::ranges::count(scene.groups, EntityKind::sand, &Group::entity) > 0;
    options.goal = sand ? Goal::stack : Goal::breach;
    options.target.any_height = false;
    options.top = 3;
    const Cannon cannon(scene);
    require_same(solve(cannon, options), solve_exhaustively(cannon, options));
  }
}

TEST_CASE("a goal that cannot be judged is refused") {
  const Cannon cannon(example_scene("shaft"));
  CHECK_THROWS_AS(solve(cannon, {.target = {}, .goal = Goal::stack}), InputError);
  CHECK_THROWS_AS(solve(cannon, {.target = {{}, true}, .goal = Goal::breach}), InputError);
}

TEST_CASE("of several payloads, those within the tolerance are counted") {
  const Cannon cannon(example_scene("wargear-volley"));
  // As bundled, they burst at x = 51.51, 52.51, ... 58.51.
  SolveOptions options{.target = {{55.5, 72, 0.5}}, .tolerance = 1.5};
  options.filters.dials = {DialBounds{80, 80}, DialBounds{0, 0}};
  CHECK((solve(cannon, options).solutions.front().payloads == PayloadCount{3, 8}));
}

TEST_CASE("several targets get the answers that each gets alone", "[threads]") {
  WorkerPool pool(3);
  const std::vector<Target> targets{
      {{47.5, 64, 0.5}}, {{58, 72, 0.5}}, {{53, 72, 0.5}}, {{144, 0, 0.5}, true}};
  for (const Scene& scene :
       {small_stacker(), small_volley(), example_scene("shaft"), example_scene("two-bank")}) {
    const Cannon cannon(scene);
    SolveOptions options{
        .target = {}, .top = 3, .robust = true, .robust_candidates = 4, .shots = 4};
    const std::vector<SolveResult> each = solve_each(cannon, targets, options, {.pool = &pool});
    REQUIRE(each.size() == targets.size());
    for (std::size_t i = 0; i < targets.size(); ++i) {
      options.target = targets[i];
      require_same(each[i], solve(cannon, options));
    }
  }
}

TEST_CASE("the likeliest of all the settings within the tolerance comes first") {
  const Cannon cannon(example_scene("shaft"));
  SolveOptions options{.target = {{100, 0, 0.5}, true}, .top = 200, .tolerance = 4, .shots = 20};
  double best_radius = 1e9;
  for (const Solution& one : solve(cannon, options).solutions) {
    if (one.miss <= options.tolerance && !one.self_damage) {
      const SpreadOptions shots{options.target, options.tolerance, options.shots};
      best_radius = std::min(best_radius, spread(cannon, one.setting, shots).scatter.radius95);
    }
  }
  options.top = 1;
  options.robust_candidates = 1;
  options.prefer = Preference::chance;
  const Scatter scatter = solve(cannon, options).solutions.front().scatter.value();
  CHECK(scatter.hit_chance == 1);
  CHECK(scatter.radius95 == best_radius);
}

TEST_CASE("those that outlast the early dropping have all their shots") {
  Scene scene = small_volley();
  scene.groups[1].velocities.clear();
  scene.groups[1].count = {2};
  scene.groups[1].tick.dial = DialRange{2, 4, 2, 2};
  const Cannon cannon(scene);
  SolveCache cache;
  SolveOptions options{
      .target = {{51.5, 72, 0.5}}, .top = 1, .robust = true, .robust_candidates = 6, .shots = 110};
  const SolveResult found = solve(cannon, options);
  const Solution& best = found.solutions.front();
  CHECK((best.scatter == spread(cannon, best.setting, {options.target, 2, 110}).scatter));
  options.cache = &cache;
  require_same(solve(cannon, options), found);
  options.top = 3;
  require_same(solve(cannon, options), solve_exhaustively(cannon, options));
}

TEST_CASE("a search that is stopped gives its best so far, marked as such") {
  /// Cancels once some of the work has been done.
  class Impatient final : public WorkerPool {
   public:
    Impatient() : WorkerPool(2) {}
    std::atomic<bool> cancel = false;
    std::atomic<float> progress = 0;

    void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override {
      for (std::size_t i = 0; i < count; ++i) {
        cancel = progress > 0.3F;
        task(i);
      }
    }
  };
  const Cannon cannon(GENERATE(small_volley(), small_stacker()));
  SolveOptions options{.target = wall_foot, .top = 40};
  const auto stopped = [&] {
    Impatient pool;
    return solve(cannon, options, {&pool, &pool.cancel, std::nullopt, &pool.progress});
  };
  CHECK_THROWS_AS(stopped(), Interrupted);
  options.keep_partial = true;
  const SolveResult result = stopped();
  const SolveResult whole = solve(cannon, options);
  CHECK_FALSE(whole.partial);
  CHECK(result.partial);
  CHECK(has_code(result.warnings, "stopped_early"));
  REQUIRE_FALSE(result.solutions.empty());
  CHECK(result.solutions.size() < whole.solutions.size());
  for (const Solution& one : result.solutions) {
    const auto same = std::ranges::find(whole.solutions, one.setting, &Solution::setting);
    REQUIRE(same != whole.solutions.end());
    CHECK(same->end == one.end);
  }
}

}  // namespace
}  // namespace tntaim::test
