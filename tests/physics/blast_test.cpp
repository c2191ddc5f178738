// Explosions acting on blocks.
#include <algorithm>
#include <array>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include <random>
#include <set>

#include "physics/rule_checks.hpp"

namespace tntaim::test {
namespace {

/// The rays as described, with every one drawing `rho`.
std::set<Cell> doomed_cells(const World& world, Vec3 centre, float power, float rho) {
  std::set<Cell> doomed;
  for (int ray = 0; ray < 16 * 16 * 16; ++ray) {
    const Cell index{ray / 256, ray / 16 % 16, ray % 16};
    if (index.x % 15 != 0 && index.y % 15 != 0 && index.z % 15 != 0) {
      continue;
    }
    const auto component = [](int i) { return (static_cast<float>(i) / 15 * 2) - 1; };
    const Vec3 toward{component(index.x), component(index.y), component(index.z)};
    const double length = std::sqrt(dot(toward, toward));
    const Vec3 step = Vec3{toward.x / length, toward.y / length, toward.z / length} * 0.3F;
    float strength = power * (0.7F + (rho * 0.6F));
    for (Vec3 point = centre; strength > 0; point = point + step) {
      if (const Block& block = world.at(cell_at(point)); !block.air) {
        const float fluid = block.fluid == Fluid::none ? 0 : 100;
        strength -= (std::max(block.resistance, fluid) + 0.3F) * 0.3F;
        if (strength > 0) {
          doomed.insert(cell_at(point));
        }
      }
      strength -= 0.22500001F;
    }
  }
  return doomed;
}

std::set<Cell> cells_of(const std::vector<BrokenBlock>& broken, bool certain_only) {
  std::set<Cell> cells;
  for (const BrokenBlock& block : broken) {
    if (block.certain || !certain_only) {
      cells.insert(block.cell);
    }
  }
  return cells;
}

std::vector<BrokenBlock> blast_beside(const char* block) {
  return Trial().block({1, 64, 0}, block).charge({0.5, 64.5, 0.5}).run().broken;
}

Track chained(const Trial& trial) {
  const std::vector<Track> tracks = trial.run().entities;
  const auto found = std::ranges::find(tracks, "chained", &Track::group);
  REQUIRE(found != tracks.end());
  return *found;
}

/// A TNT block on obsidian, which a charge lights in tick 5 (in 1.8, tick 6).
Trial beside_tnt_block() {
  return Trial().ground(64).block({2, 64, 0}, "tnt").tnt({0.5, 64, 0.5}, {}, 5);
}

}  // namespace

TEST_CASE("Certain and possible blocks are those that the weakest and strongest draws break") {
  std::mt19937 random(GENERATE(1U, 2U, 3U, 4U));
  const std::array palette{"dirt",  "glass",    "stone",   "oak_planks",
                           "water", "obsidian", "end_rod", "netherrack"};
  Trial trial = Trial().charge({0, 0, 0});
  for (int i = 0; i < 900; ++i) {
    const auto near = [&] { return static_cast<int>(random() % 15) - 7; };
    trial.block({near(), 64 + near(), near()}, palette.at(random() % palette.size()));
  }
  const Cannon cannon = trial.block({0, 64, 0}, "air").cannon();
  const Vec3 centre{0.125 * static_cast<double>(random() % 8), 64.06125, 0.5};
  const float power = random() % 2 == 0 ? 4 : 6.5F;
  const BlastReport report = blast_at(cannon, centre, power);
  CHECK(cells_of(report.broken, true) == doomed_cells(cannon.world(), centre, power, 0));
  CHECK(cells_of(report.broken, false) ==
        doomed_cells(cannon.world(), centre, power, std::nextafter(1.0F, 0.0F)));
  CHECK(cells_of(report.broken, true).size() > 5);
  CHECK(std::ranges::is_sorted(report.broken, {}, &BrokenBlock::cell));
}

TEST_CASE("Beside a blast, stone is certain to break, end stone may, and obsidian cannot") {
  // Two steps through air leave 2.35 to 4.75; a step in these costs 1.89, 2.79 and 360.
  CHECK(blast_beside("stone").at(0).certain);
  CHECK_FALSE(blast_beside("end_stone").at(0).certain);
  CHECK(blast_beside("obsidian").empty());
  CHECK(blast_beside("oak_slab[waterlogged=true]").empty());
}

TEST_CASE("A blast from a cell that holds any water breaks nothing, and pushes as usual") {
  Trial trial =
      Trial().block({0, 65, 0}, "glass").charge({0.5, 64.5, 0.5}).tnt({2.5, 64.5, 0.5}).held();
  const Vec3 dry_push = trial.after(1).velocity;
  CHECK(trial.run(1).broken.size() == 1);
  trial.block({0, 64, 0}, GENERATE("water[level=7]", "oak_sign[waterlogged=true]", "lava"));
  CHECK(trial.run(1).broken.empty());
  CHECK(trial.after(1).velocity == dry_push);
}

TEST_CASE("The endless floor never breaks, and shelters what is under it") {
  CHECK(Trial().ground(64).block({0, 62, 0}, "glass").tnt({0.5, 64, 0.5}).run().broken.empty());
}

TEST_CASE("1.17: blast rays end at the limits of the world") {
  const auto breaks = [](const Trial& trial) { return !trial.run().broken.empty(); };
  check_change(&Rules::blast_rays_stop_at_world_limits,
               Trial().block({0, 255, 0}, "dirt").charge({0.5, 256.5, 0.5}), breaks,
               On{"1.16.5", true}, On{"1.17", false});
}

TEST_CASE("A block that is certain to break is gone for what follows, unless the run is intact") {
  Trial trial = Trial().ground(50).block({0, 63, 0}, "dirt").charge({0.5, 64, 0.5});
  trial.sand({0.5, 70, 0.5}).at_tick(5);
  CHECK(trial.end().position.y == 50);
  CHECK(trial.run().broken.at(0) == BrokenBlock{{0, 63, 0}, "dirt", true, 1, false});
  CHECK(trial.intact().end().position.y == 64);
}

TEST_CASE("Only blocks of the body count as damage to the cannon") {
  Trial trial = Trial().block({1, 64, 0}, "end_stone").charge({0.5, 64.5, 0.5});
  trial.scene.body = CellRange{{-3, 64, 0}, {0, 64, 0}};
  CHECK_FALSE(trial.run().self_damage);
  trial.scene.body = CellRange{{-3, 64, 0}, {1, 64, 0}};
  CHECK(trial.run().self_damage);
  CHECK(trial.run().broken.at(0).body);
}

TEST_CASE("A blast lights a TNT block, with a short fuse and the priming hop") {
  const Track track = chained(beside_tnt_block());
  CHECK(track.path.at(0).tick == 5);
  CHECK(track.path.at(0).position == Vec3{2.5, 64, 0.5});
  CHECK(track.path.at(0).velocity == Vec3{0, 0.2F, 0});
  CHECK(track.end.event == Event::explode);
  CHECK(track.end.tick >= 5 + 10);
  CHECK(track.end.tick <= 5 + 29);
  CHECK(beside_tnt_block().intact().run().explosions.size() == 1);
}

TEST_CASE("TNT lit by a blast can be pushed at once, but only in 1.8 does it move at once") {
  const auto moves_at_once = [](const Trial& trial) {
    return chained(trial).path.at(0).position.y > 64;
  };
  check_change(&Rules::chained_tnt_ticks_at_once, beside_tnt_block(), moves_at_once,
               On{"1.8.9", true}, On{"1.16.5", false});
  Trial twice = Trial().ground(64).block({2, 64, 0}, "tnt").charge({0.5, 64, 0.5}, 2);
  CHECK(chained(twice).path.at(0).velocity.x == 0.7495313842762282);
}

TEST_CASE("Paper 1.8 lights a TNT block half a block higher") {
  const auto start_height = [](const Trial& trial) {
    // It has made its first move, the hop less gravity.
    return chained(trial).path.at(0).position.y - (double{0.2F} - 0.04F);
  };
  CHECK(start_height(beside_tnt_block().on("1.8.8", Server::spigot)) == about(64));
  check_rule(&Rules::lit_tnt_lift, 0, beside_tnt_block().on("1.8.8", Server::paper), start_height,
             about(64.5));
}

}  // namespace tntaim::test
