// Each bundled example does what its name and docs/players.md say.
#include <algorithm>
#include <array>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numbers>

#include "support/diagnostics.hpp"
#include "support/trial.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

using Turns = std::initializer_list<std::pair<const char*, const char*>>;

Prediction fire(const Cannon& cannon, Turns turns = {}) {
  Setting setting = cannon.default_setting();
  for (const auto& [dial, value] : turns) {
    cannon.set(setting, dial, value);
  }
  return predict(cannon, setting);
}

Cannon bundled(const char* name) { return Cannon(example_scene(name)); }

int dispensers_facing(const World& world, Cell cell) {
  const auto sides = std::to_array<std::pair<std::string, Cell>>({{"east", {-1, 0, 0}},
                                                                  {"west", {1, 0, 0}},
                                                                  {"south", {0, 0, -1}},
                                                                  {"north", {0, 0, 1}},
                                                                  {"up", {0, -1, 0}},
                                                                  {"down", {0, 1, 0}}});
  return static_cast<int>(std::ranges::count_if(sides, [&](const auto& side) {
    const auto& [facing, step] = side;
    const Block& block = world.at({cell.x + step.x, cell.y + step.y, cell.z + step.z});
    return block.state.starts_with("dispenser[facing=" + facing);
  }));
}

bool may_break(const Prediction& prediction, Cell cell) {
  return std::ranges::count(prediction.broken, cell, &BrokenBlock::cell) > 0;
}

}  // namespace

TEST_CASE("Every example runs as it comes, without a warning or harm to itself") {
  REQUIRE(examples().size() >= 7);
  for (const Example& example : examples()) {
    const Cannon cannon(read_scene(example.text));
    const Prediction prediction = fire(cannon);
    CAPTURE(example.name, prediction.warnings);
    CHECK_FALSE(prediction.entities.empty());
    CHECK_FALSE(prediction.self_damage);
    CHECK(prediction.warnings.empty());
  }
}

TEST_CASE("A survival cannon spawns TNT only where, when and as a dispenser can") {
  const char* name = GENERATE("shaft", "water-trough");
  const Facing facing = GENERATE(Facing::east, Facing::north);
  const bool mirror = GENERATE(false, true);
  const Cannon cannon(place(example_scene(name), {{7, 70, -9}, facing, mirror}));
  Setting highest;
  for (const Dial& dial : cannon.dials()) {
    highest.push_back(dial.range.max);
    // Repeaters give even delays only.
    CHECK((dial.kind != DialKind::tick || (dial.range.min % 2 == 0 && dial.range.step % 2 == 0)));
  }
  for (const Group& group : cannon.groups(highest)) {
    CAPTURE(name, facing, mirror, group.name);
    const Group plain{.name = group.name,
                      .payload = group.payload,
                      .positions = group.positions,
                      .count = group.count,
                      .tick = group.tick};
    CHECK(group == plain);
    REQUIRE(group.count.value == std::ssize(group.positions));
    for (const Vec3& feet : group.positions) {
      CAPTURE(feet);
      CHECK(feet == corner_of(cell_at(feet)) + Vec3{0.5, 0, 0.5});
      CHECK(cannon.world().at(cell_at(feet)).boxes.empty());
      CHECK(std::ranges::count(group.positions, feet) <=
            dispensers_facing(cannon.world(), cell_at(feet)));
    }
  }
}

TEST_CASE("water-trough: the water runs as from one bucket, and every charge bursts in it") {
  const Cannon cannon = bundled("water-trough");
  for (int x = 0; x <= 6; ++x) {
    CHECK(cannon.world().at({x, 64, 0}).fluid_amount == 8 - x);
  }
  double last_range = 0;
  for (const char* count : {"2", "4", "8", "12"}) {
    const Prediction prediction = fire(cannon, {{"charge.count", count}});
    CAPTURE(count);
    for (const Explosion& explosion : prediction.explosions) {
      CHECK(explosion.in_fluid == (explosion.group == 0));
    }
    CHECK(prediction.entities.at(0).end.position.x > last_range);
    last_range = prediction.entities.at(0).end.position.x;
  }
  CHECK(last_range > 60);
}

TEST_CASE("water-trough: with random kicks it survives, and most shots land close together") {
  const Cannon cannon = bundled("water-trough");
  for (int shot = 0; shot < 40; ++shot) {
    const Prediction prediction =
        predict(cannon, cannon.default_setting(), {.seed = 1, .shot = shot});
    CAPTURE(shot);
    CHECK_FALSE(prediction.self_damage);
  }
  CHECK(spread(cannon, cannon.default_setting(), {.shots = 100}).scatter.radius50 < 2);
}

TEST_CASE("sand-stacker: hammer, then a stack, then a burst inside it that reaches the wall") {
  Scene scene = example_scene("sand-stacker");
  scene.game = parse_game_version(GENERATE("1.8.8", "1.21.11"));
  const Prediction prediction = fire(Cannon(scene));
  REQUIRE(prediction.stacks.size() == 1);
  CHECK(prediction.stacks[0].x == 47);
  CHECK(prediction.stacks[0].bottom == 64);
  CHECK(prediction.stacks[0].height == 24);

  std::vector<std::string> order;
  for (const Arrival& arrival : prediction.arrivals) {
    if (order.empty() || order.back() != arrival.group) {
      order.push_back(arrival.group);
    }
  }
  CHECK(order == std::vector<std::string>{"hammer", "sand", "breach"});
  for (const Explosion& explosion : prediction.explosions) {
    CHECK(explosion.in_fluid ==
          (scene.groups.at(static_cast<std::size_t>(explosion.group)).name != "breach"));
  }
  CHECK(may_break(prediction, {48, 64, 0}));
}

TEST_CASE("sand-stacker: it takes hammer to stack, and sand and power to harm the wall") {
  const Cannon cannon = bundled("sand-stacker");
  CHECK(fire(cannon, {{"hammer.count", "8"}}).stacks.at(0).height < 4);
  CHECK_FALSE(may_break(fire(cannon, {{"sand.count", "0"}}), {48, 64, 0}));
  CHECK_FALSE(may_break(fire(cannon, {{"power.count", "32"}}), {48, 64, 0}));
}

TEST_CASE("wargear-volley: each projectile bursts one block deeper in the hull, all in one tick") {
  const Cannon cannon = bundled("wargear-volley");
  const Prediction prediction = fire(cannon);
  REQUIRE(prediction.entities.size() == 8);
  for (const Track& projectile : prediction.entities) {
    CHECK(projectile.end == End{Event::explode, 80, {52 + projectile.index - half_side, 72, 0.5}});
    CHECK(may_break(prediction, {52 + projectile.index, 72, 0}));
  }
  CHECK(fire(cannon, {{"charge.count", "45"}}).broken.empty());
  for (const BlockFill& fill : cannon.scene().blocks) {
    // The limit that the game mode sets.
    CHECK((fill.block == "water" || find_block(fill.block)->resistance <= 9));
  }
}

TEST_CASE("all-direction: its table gives range and bearing, which follow from the two banks") {
  const RangeTable table =
      range_table(bundled("all-direction"), {.held = {12, std::nullopt, 20, std::nullopt}});
  REQUIRE(table.rows.size() == std::size_t{32} * 4);
  for (const TableRow& row : table.rows) {
    const double red = row.setting[0];
    const double blue = row.setting[1];
    // Red pushes 45 degrees to the right of the mode's heading, and blue as far to the left.
    const double yaw =
        -90 + (90 * row.setting[3]) + (std::atan2(red - blue, red + blue) * 180 / std::numbers::pi);
    CAPTURE(row.setting, row.yaw, yaw);
    CHECK(std::abs(std::remainder(row.yaw - yaw, 360)) < 1e-6);
    CHECK(std::abs(row.range - std::hypot(row.end.position.x - 0.5, row.end.position.z - 0.5)) <
          1e-9);
    CHECK_FALSE(row.self_damage);
  }
}

TEST_CASE("all-direction: it reaches targets all round") {
  const Cannon cannon = bundled("all-direction");
  SolveCache cache;
  for (int degrees = 10; degrees < 360; degrees += 70) {
    const double angle = degrees * std::numbers::pi / 180;
    const Target target{{100 * std::cos(angle), 0, 100 * std::sin(angle)}, true};
    CAPTURE(degrees);
    CHECK(solve(cannon, {.target = target, .top = 1, .cache = &cache}).reachable);
  }
}

}  // namespace tntaim::test
