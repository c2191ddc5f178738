// all-direction-wired does what docs/players.md says of it.
#include <algorithm>
#include <array>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numbers>

#include "base/hash.hpp"
#include "examples/left_changed.hpp"
#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"
#include "tntaim/plan.hpp"
#include "tntaim/solve.hpp"

namespace tntaim::test {
namespace {

constexpr double nearest = 40;
constexpr double furthest = 200;

Scene bundled() { return example_scene("all-direction-wired"); }

/// Uniform over the ring's area, within that part of a turn.
Vec3 seeded_target(int number, int sector, int sectors) {
  const auto draw = [&](int which) { return uniform(mix_int(mix_int(13, number), which)); };
  const double range = std::sqrt(std::lerp(nearest * nearest, furthest * furthest, draw(0)));
  const double bearing = 2 * std::numbers::pi * (sector + draw(1)) / sectors;
  return {0.5 + (range * std::cos(bearing)), 64, 0.5 + (range * std::sin(bearing))};
}

/// Null if none ends within 2 blocks. The rows are in ascending order of x.
const TableRow* best_row(const std::vector<TableRow>& rows, Vec3 target) {
  const TableRow* best = nullptr;
  double least = 2 * 2;
  auto row = std::ranges::lower_bound(rows, target.x - 2, {},
                                      [](const TableRow& each) { return each.end.position.x; });
  for (; row != rows.end() && row->end.position.x <= target.x + 2; ++row) {
    if (const Vec3 off = row->end.position - target; dot(off, off) <= least) {
      least = dot(off, off);
      best = &*row;
    }
  }
  return best;
}

}  // namespace

TEST_CASE("all-direction-wired: it reaches the ground from 40 to 200 blocks on every bearing") {
  constexpr int sectors = 36;
  constexpr int targets = 100;
  constexpr int targets_shot_at = 5;
  const Cannon cannon(bundled());
  std::vector<TableRow> rows = range_table(cannon).rows;
  CHECK(std::ranges::max(rows, {}, &TableRow::tnt).tnt == 8 + 8 + 7 + 3);
  CHECK(std::ranges::none_of(
      rows, [](const TableRow& row) { return row.self_damage && row.range > 20; }));
  std::ranges::sort(rows, {}, [](const TableRow& row) { return row.end.position.x; });
  int reached = 0;
  double hit_chances = 0;
  for (int sector = 0; sector < sectors; ++sector) {
    const int reached_before = reached;
    for (int i = 0; i < targets; ++i) {
      const int number = (sector * targets) + i;
      const Vec3 target = seeded_target(number, sector, sectors);
      const TableRow* const row = best_row(rows, target);
      reached += row != nullptr ? 1 : 0;
      if (row != nullptr && i < targets_shot_at) {
        const SpreadOptions shots{
            .target = Target{target}, .shots = 10, .seed = static_cast<std::uint64_t>(number)};
        hit_chances += spread(cannon, row->setting, shots).scatter.hit_chance;
      }
    }
    CAPTURE(sector);
    CHECK(reached - reached_before >= 0.9 * targets);
  }
  CHECK(reached >= 0.99 * sectors * targets);
  CHECK(hit_chances >= 0.9 * sectors * targets_shot_at);
}

TEST_CASE("all-direction-wired: wherever it stands, it fires the same shots and ends as it was") {
  const auto [game, server] = GENERATE(table<const char*, Server>({{"26.2", Server::vanilla},
                                                                   {"26.1", Server::paper},
                                                                   {"1.21", Server::vanilla},
                                                                   {"1.21.11", Server::paper}}));
  const Cannon at_home(bundled());
  Scene scene = bundled();
  scene.game = parse_game_version(game);
  scene.server = server;
  // Between them, every dispenser fires.
  const auto settings = std::to_array<Setting>({{0, 16, 127}, {16, 0, 42}, {7, 11, 85}});
  int site = 0;
  for (const Facing facing : {Facing::north, Facing::east, Facing::south, Facing::west}) {
    for (const Setting& setting : settings) {
      ++site;
      const Cell origin{(site * 9973) - 50'000, (site * 37 % 200) - 40, 30'000 - (site * 6131)};
      const Cannon cannon(place(scene, {origin, facing, site % 2 == 0}));
      const Prediction shot = predict(cannon, setting, {.changes = true});
      CAPTURE(game, server, origin, facing, setting, shot.warnings);
      CHECK(shot.warnings.empty());
      CHECK(shot.broken.empty());
      CHECK(cells_left_changed(Cannon(with_setting(cannon, setting)).world(), shot).empty());
      const auto range_of = [](const Prediction& fired, Cell from) {
        const Vec3 end = fired.entities.at(0).end.position;
        return std::hypot(end.x - from.x - 0.5, end.z - from.z - 0.5);
      };
      CHECK(std::abs(range_of(shot, origin) - range_of(predict(at_home, setting), {})) < 0.5);
    }
  }
}

TEST_CASE("all-direction-wired: a second press fires the same shot") {
  Scene scene = bundled();
  scene.inputs->push_back({200, scene.inputs->front().press});
  const Prediction shots = predict(Cannon(scene), {3, 14, 127});
  REQUIRE(shots.entities.size() == 2);
  CHECK(shots.entities[0].end.position == shots.entities[1].end.position);
}

}  // namespace tntaim::test
