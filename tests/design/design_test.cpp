#include "tntaim/design.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <map>
#include <numbers>
#include <random>
#include <sstream>

#include "base/text.hpp"
#include "solve/solve_context.hpp"
#include "solve/terrain_loop.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/predict.hpp"
#include "world/cells.hpp"

namespace tntaim {
namespace {

using namespace test;

constexpr Vec3 spot{1000.5, 64, -700.5};
const Cell spot_cell = cell_at(spot);

Scene flat(std::vector<BlockFill> blocks = {}) {
  return {.game = {26, 2, 0}, .ground = 64, .blocks = std::move(blocks)};
}

/// Its corners are counted from the spot.
BlockFill rock(Cell from, Cell to) { return {{spot_cell + from, spot_cell + to}, "obsidian"}; }

double distance(Vec3 a, Vec3 b) { return std::sqrt(dot(a - b, a - b)); }

Design design_for(const Scene& around, Vec3 way) {
  return design(around, {}, {.target = spot + way, .from = spot, .shots = 60});
}

Cannon standing_in(const Scene& around, Scene designed) {
  designed.blocks.insert(designed.blocks.begin(), around.blocks.begin(), around.blocks.end());
  return Cannon(std::move(designed));
}

int number_in(const Diagnostic& reason, const std::string& name) {
  return std::stoi(argument(reason, name));
}

void check_hits(const Scene& around, const Design& found, Vec3 target) {
  INFO((found.reason ? found.reason->message : ""));
  REQUIRE(found.reachable);
  const Cannon cannon = standing_in(around, found.scene);
  const Prediction shot = predict(cannon, cannon.default_setting(), {.exhaustive = true});
  REQUIRE(shot.entities.size() == 1);
  CHECK(shot.entities.front().end == found.end);
  CHECK(distance(found.end.position, target) <= 2);
  CHECK_FALSE(shot.self_damage);
  const SpreadOptions other_kicks{.target = Target{target}, .shots = 60, .seed = 99};
  CHECK(spread(cannon, cannon.default_setting(), other_kicks).scatter.hit_chance >= 0.95);
}

void check_is_buildable(const Scene& around, const Scene& scene) {
  const World world = standing_in(around, scene).world();
  for (const BlockFill& fill : scene.blocks) {
    const Cell cell = fill.cells.from;
    CAPTURE(fill.block, cell_text(cell));
    const std::string_view name = world.at(cell).name();
    const auto holds = [&](Cell other) {
      return other.y < scene.ground || !world.at(other).boxes.empty();
    };
    if (name == "redstone_wire" || name == "repeater" || name == "water") {
      CHECK(holds(above(cell, -1)));
    }
    if (name == "water") {
      for (const Cell step : {Cell{1, 0, 0}, Cell{-1, 0, 0}, Cell{0, 0, 1}, Cell{0, 0, -1}}) {
        CHECK(holds(cell + step));
      }
    }
  }
}

TEST_CASE("A design hits on any bearing, in each game and server") {
  const int index = GENERATE(Catch::Generators::range(0, 8));
  const double range = 20 + (580.0 * index / 7);
  const double bearing = (index + 0.3) * std::numbers::pi / 4;
  const Vec3 way{range * std::cos(bearing), 0, range * std::sin(bearing)};
  Scene around = flat();
  around.server = index % 2 == 0 ? Server::vanilla : Server::paper;
  around.game = index % 4 < 2 ? around.game : GameVersion{1, 21, 1};
  CAPTURE(range, bearing);

  const Design found = design_for(around, way);
  check_hits(around, found, spot + way);
  check_is_buildable(around, found.scene);
  CHECK(found.scene.blocks.size() <= 1500);
  CHECK(found.scene.groups.empty());
  CHECK(found.scene.inputs->size() == 1);
  CHECK(std::ranges::any_of(found.scene.blocks, [](const BlockFill& fill) {
    return distance(corner_of(fill.cells.from) + Vec3{0.5, 0.5, 0.5}, spot) <= 4;
  }));
  CHECK(std::ranges::none_of(found.scene.blocks,
                             [](const BlockFill& fill) { return fill.cells.contains(spot_cell); }));
  if (range < 120 || range > 280) {
    CHECK(has_code(found.warnings, "needs_ticking_chunks") == (range > 280));
  }
}

TEST_CASE("A design is ready again after each shot") {
  const Vec3 way{-310, 0, 240};
  Scene scene = design_for(flat(), way).scene;
  const Cell button = scene.inputs->front().press;
  scene.inputs = {{{0, button}, {200, button}, {400, button}}};
  const Cannon cannon(scene);
  const Prediction shots = predict(cannon, cannon.default_setting(), {.seed = 5, .changes = true});

  REQUIRE(shots.entities.size() == 3);
  for (const Track& shot : shots.entities) {
    CHECK(distance(shot.end.position, spot + way) <= 2);
  }
  std::map<Cell, std::string> last;
  for (const BlockChange& change : *shots.changes) {
    last[change.cell] = change.block->state;
  }
  for (const auto& [cell, state] : last) {
    CHECK(state == cannon.world().at(cell).state);
  }
}

TEST_CASE("A design's piston is no bar to a script, unless it stays out or TNT could meet it") {
  Scene scene = design_for(flat(), {40, 0, 22}).scene;
  const auto cell_of = [&](std::string_view name) {
    return std::ranges::find_if(
        scene.blocks, [&](const BlockFill& fill) { return fill.block.starts_with(name); });
  };
  bool scripted = false;
  SECTION("as designed") { scripted = true; }
  SECTION("a plain piston leaves its block out") {
    cell_of("sticky_piston")->block.erase(0, std::string_view("sticky_").size());
  }
  SECTION("a current runs in the column of a well") {
    const Cell well = cell_of("water")->cells.from;
    scene.blocks.push_back({{above(well, 30), above(well, 30)}, "water[level=0]"});
    scene.blocks.push_back(
        {{above(well, 30) + Cell{1, 0, 0}, above(well, 30) + Cell{1, 0, 0}}, "water[level=1]"});
  }
  SECTION("TNT is dispensed beside it") {
    const Cell over_hub = above(scene.inputs->front().press);
    scene.blocks.push_back({{over_hub, over_hub}, "dispenser[facing=up]", {{"tnt", 1}}});
  }
  const Cannon cannon(scene);
  const Control control;
  SolveContext solving(cannon, {1000, false, false}, control);
  CHECK(solving.scripts.fired(solving.context(), cannon.default_setting()).has_value() == scripted);

  SolveOptions options{.target = {spot + Vec3{40, 0, 22}},
                       .top = 8,
                       .robust = true,
                       .robust_candidates = 8,
                       .shots = 3};
  const SolveResult fast = solve(cannon, options);
  options.exhaustive = true;
  CHECK((fast.solutions == solve(cannon, options).solutions));
}

TEST_CASE("The other settings that a design lists end where it says") {
  const Design found = design_for(flat(), {90, 0, 60});
  const Cannon cannon(found.scene);
  REQUIRE(found.nearby.size() >= 4);
  for (const NearbyShot& shot : found.nearby) {
    CHECK(shot.setting != found.setting);
    CHECK(predict(cannon, shot.setting, {.exhaustive = true}).entities.at(0).end == shot.end);
  }
}

TEST_CASE("A design hits where no shot could slide") {
  Scene around = flat();
  Vec3 way;
  SECTION("the top of a pillar") {
    around.blocks = {rock({120, 0, 70}, {120, 59, 70})};
    way = {120, 60, 70};
  }
  SECTION("the face of a wall") {
    around.blocks = {rock({-150, 0, -60}, {-149, 40, 0})};
    way = {-148.5, 25, -30};
  }
  SECTION("the foot of a cliff") {
    around.ground = 24;
    around.blocks = {rock({-20, -40, -20}, {20, -1, 20})};
    way = {40, -40, -160};
  }
  SECTION("behind a wall that is higher than the usual arc") {
    around.blocks = {rock({60, 0, -40}, {60, 35, 40})};
    way = {120, 0, 10};
  }
  SECTION("in hills") {
    std::mt19937 random(3);
    for (int x = -24; x < 120; x += 3) {
      for (int z = -24; z < 80; z += 3) {
        const bool level = (x == 0 && z == 0) || (x == 99 && z == 60);
        if (const int top = static_cast<int>(random() % 4) - 1; top >= 0 && !level) {
          around.blocks.push_back(rock({x, 0, z}, {x + 2, top, z + 2}));
        }
      }
    }
    way = {100, 2, 61};
  }
  const Design found = design_for(around, way);
  check_hits(around, found, spot + way);
  check_is_buildable(around, found.scene);
  CHECK_FALSE(has_code(found.warnings, "design_slides"));
}

TEST_CASE("Under a roof, a design slides its shot, and says so") {
  const Scene around = flat({rock({-30, 16, -30}, {90, 16, 60})});
  const Design found = design_for(around, {60, 0, 25});
  check_hits(around, found, spot + Vec3{60, 0, 25});
  CHECK(has_code(found.warnings, "design_slides"));
}

TEST_CASE("Without a spot, a design takes a site for a simpler cannon") {
  const Vec3 way{200, 0, 130};
  const Design anywhere = design(flat(), {}, {.target = spot + way, .shots = 60});
  check_hits(flat(), anywhere, spot + way);
  const Design fixed = design_for(flat(), way);
  CHECK(anywhere.scene.blocks.size() < fixed.scene.blocks.size());
  CHECK(anywhere.tnt < fixed.tnt);
}

TEST_CASE("The remedy for a target out of reach brings it in") {
  const auto reason_for = [](const Scene& around, const DesignOptions& options) {
    const Design none = design(around, {}, options);
    REQUIRE_FALSE(none.reachable);
    return *none.reason;
  };
  DesignOptions options{.target = {}, .from = spot, .shots = 60};
  Scene around = flat();
  SECTION("too far") {
    const Vec3 line = GENERATE(Vec3{1, 0, 0}, Vec3{-0.6, 0, 0.8});
    options.target = spot + (line * 2000);
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_too_far");
    CHECK(number_in(reason, "reach") >= 600);
    options.from = spot + (line * number_in(reason, "nearer"));
  }
  SECTION("too high") {
    options.target = spot + Vec3{80, 240, 0};
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_too_high");
    options.from->y += number_in(reason, "by");
    around.ground = options.from->y;
  }
  SECTION("too low") {
    options.target = spot + Vec3{200, -120, 0};
    around = flat({rock({-20, -1, -20}, {20, -1, 20})});
    around.ground = -60;
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_too_low");
    const int by = number_in(reason, "by");
    options.from->y -= by;
    around.blocks = {rock({-20, -1 - by, -20}, {20, -1 - by, 20})};
  }
  SECTION("behind a wall that no arc clears") {
    options.target = spot + Vec3{150, 0, 0};
    around = flat({rock({70, 0, -40}, {70, 90, 40})});
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_blocked_here");
    std::istringstream(argument(reason, "site")) >> options.from->x >> options.from->y >>
        options.from->z;
  }
  SECTION("under the ground") {
    options.target = spot + Vec3{100, -24, 0};
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_under_ground");
    options.target.y += number_in(reason, "depth");
  }
  SECTION("too little TNT") {
    options.target = spot + Vec3{250, 0, 100};
    options.max_tnt = 5;
    const Diagnostic reason = reason_for(around, options);
    REQUIRE(reason.code == "design_needs_tnt");
    options.max_tnt = *options.max_tnt + number_in(reason, "more");
  }
  const Design found = design(around, {}, options);
  check_hits(around, found, options.target);
  CHECK(found.tnt <= options.max_tnt.value_or(100));
}

TEST_CASE("A target that is walled in is said to be, and where the shot stops") {
  const Design none = design_for(flat({rock({90, 0, -10}, {110, 20, 10})}), {100, 5, 0});
  REQUIRE_FALSE(none.reachable);
  CHECK(none.reason->code == "design_blocked");
  CHECK(number_in(*none.reason, "cell") >= spot_cell.x + 89);
}

TEST_CASE("The plants around a crater are no cause for a warning") {
  const Scene meadow{
      .game = {26, 2, 0},
      .blocks = {{{spot_cell + Cell{-20, -3, -20}, spot_cell + Cell{70, -1, 20}}, "dirt"},
                 {{spot_cell + Cell{40, 0, -20}, spot_cell + Cell{70, 0, 20}}, "poppy"}}};
  const Design found = design_for(meadow, {55, 0, 0});
  REQUIRE(found.reachable);
  CHECK(found.warnings.empty());
}

TEST_CASE("A design refuses what makes no sense") {
  CHECK(refusal([] { design_for(flat(), {2, 0, 1}); }).code == "target_in_cannon");
  CHECK(refusal([] { design_for(flat({rock({0, 0, 0}, {0, 5, 0})}), {50, 0, 0}); }).code ==
        "site_in_wall");
  CHECK(refusal([] { design_for({.ground = 0}, {50, 0, 0}); }).code == "site_in_air");
  CHECK(refusal([] { design_for({.game = {1, 12, 2}, .ground = 64}, {50, 0, 0}); }).code ==
        "design_needs_newer_game");
}

TEST_CASE("A design asks for the terrain that it lacks, and then equals one that had it") {
  const Column plain{.lowest_section = 3, .sections = {make_section({find_block("stone")})}};
  const Scene around{.game = {26, 2, 0}};
  const DesignOptions options{.target = spot + Vec3{-70, 0, 45}, .from = spot, .shots = 24};
  World world = World::unknown();
  TerrainLoop loop(world, [&](const std::vector<Chunk>& missing) {
    for (const Chunk chunk : missing) {
      world = world.with_columns({{chunk, plain}});
    }
    return world;
  });
  const Design found = loop.run(spot, [&] { return design(around, loop.world(), options); });
  REQUIRE(found.reachable);
  CHECK(found.scene.blocks == design(flat(), {}, options).scene.blocks);
}

}  // namespace
}  // namespace tntaim
