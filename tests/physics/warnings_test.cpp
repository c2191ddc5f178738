// What is not modelled, or not certain, is said: with the block and the tick.
#include <catch2/generators/catch_generators.hpp>

#include "physics/rule_checks.hpp"
#include "support/diagnostics.hpp"

namespace tntaim::test {
namespace {

/// Flies east at about a block a tick; its front enters cell 3 in tick 3.
Trial flying_past(Cell cell, const char* block) {
  return Trial().block(cell, block).tnt({0.5, 100.5, 0.5}, {0.9, 0, 0});
}

void check_warning(const Trial& trial, const char* code, const std::string& block, int tick) {
  const Diagnostic found = warning(trial.run().warnings, code);
  CAPTURE(found);
  CHECK(argument(found, "block") == block);
  CHECK(argument(found, "tick") == std::to_string(tick));
  CHECK(mentions(found, block));
  CHECK(mentions(found, "tick " + std::to_string(tick)));
}

}  // namespace

TEST_CASE("An ordinary shot gives no warning") {
  Trial trial = Trial().ground(64).block({0, 64, 0}, "water").block({9, 64, 0}, "slime_block");
  CHECK(trial.tnt({0.5, 64, 0.5}).tnt({1.5, 64.5, 0.5}).at_tick(40).run().warnings.empty());
}

TEST_CASE("Portals, and leaves that tilt, are warned of when touched") {
  const char* block = GENERATE("nether_portal", "end_portal", "end_gateway", "big_dripleaf");
  check_warning(flying_past({3, 100, 0}, block), "not_modelled", block, 3);
  CHECK_FALSE(has_code(flying_past({3, 100, 2}, block).run().warnings, "not_modelled"));
}

TEST_CASE("A portal is warned of however fast it is crossed, by TNT, sand or a pearl") {
  Trial trial = Trial(GENERATE("1.16.5", "1.21.4", "26.3")).block({300, 100, 0}, "nether_portal");
  trial.tnt({0.5, 100.5, 0.5}, {700, 0, 0}).last().entity =
      GENERATE(EntityKind::tnt, EntityKind::sand, EntityKind::pearl);
  check_warning(trial, "not_modelled", "nether_portal", 1);
}

TEST_CASE("Reported: a moving slime block is warned of, even beside TNT at rest") {
  // While a piston moves it, any block is a moving_piston in the cell that it moves into.
  const Cell cell = GENERATE(Cell{0, 64, 0}, Cell{-1, 64, 0});
  check_warning(Trial().ground(64).block(cell, "moving_piston[facing=east]").tnt({0.5, 64, 0.5}),
                "not_modelled", "moving_piston", 1);
}

TEST_CASE("Sand does not land in a moving piston") {
  CHECK(Trial().ground(64).block({0, 64, 0}, "moving_piston").sand({0.5, 65, 0.5}).end().event ==
        Event::running);
}

TEST_CASE("A geyser that erupts only now and then is warned of") {
  Trial trial = Trial("26.2").ground(60).block({0, 65, 0}, "water").tnt({0.5, 65, 0.5});
  check_warning(Trial(trial).block({0, 64, 0}, "potent_sulfur[potent_sulfur_state=dormant]"),
                "not_modelled", "potent_sulfur", 1);
  trial.block({0, 64, 0}, "potent_sulfur[potent_sulfur_state=continuous]");
  CHECK(trial.run().warnings.empty());
}

TEST_CASE("Blocks above the world are left out, with a warning") {
  const Trial trial = Trial().blocks({0, 319, 0}, {0, 321, 0}, "obsidian").tnt({0.5, 323, 0.5});
  CHECK(trial.end().position.y == 320);
  CHECK(argument(warning(trial.run().warnings, "blocks_outside_world"), "max") == "319");
}

TEST_CASE("A block that may have broken is warned of only where it matters") {
  const Trial blasted = Trial().ground(50).block({1, 64, 0}, "end_stone").charge({0.5, 64.5, 0.5});
  CHECK(Trial(blasted).sand({9.5, 66, 0.5}).at_tick(10).run().warnings.empty());
  const Trial landing = Trial(blasted).sand({1.5, 65.5, 0.5}, {0, -1, 0}).at_tick(10);
  check_warning(landing, "uncertain_block", "end_stone", 11);
  CHECK(Trial(landing).intact().run().warnings.empty());

  Trial shielded = Trial(blasted).charge({0.5, 64.5, 0.5}).at_tick(4).tnt({3.5, 64, 0.5}).held(9);
  check_warning(shielded, "uncertain_block", "end_stone", 5);
}

TEST_CASE("A chain reaction is warned of, since its fuses are random") {
  const Trial trial = Trial().ground(64).block({2, 64, 0}, "tnt").charge({0.5, 64, 0.5});
  CHECK(argument(warning(trial.run().warnings, "chained_tnt"), "cell") == "2 64 0");
}

TEST_CASE("Sand or water that a blast sets free is warned of while anything still flies") {
  const char* block = GENERATE("water", "anvil");
  Trial trial =
      Trial().block({1, 64, 0}, "glass").block({1, 65, 0}, block).charge({0.5, 64.2, 0.5});
  CHECK(trial.run().warnings.empty());
  check_warning(trial.tnt({30.5, 64, 0.5}), "undermined_block", block, 1);
}

TEST_CASE("A volley that max-tnt-per-tick splits is warned of") {
  Trial trial = Trial("1.21.11", Server::paper).ground(64).tnt({0.5, 64, 0.5}, {}, 3);
  CHECK(trial.times(100).run().warnings.empty());
  CHECK(argument(warning(trial.times(101).run().warnings, "tnt_limit"), "limit") == "100");
}

TEST_CASE("An entity that hangs outside the ticking chunks, or leaves the world, is warned of") {
  const Trial lazy = Trial()
                         .physics({.ticking_chunks = ChunkRange{{0, 0}, {0, 0}}})
                         .tnt({0.5, 99, 0.5}, {20, 0, 0});
  CHECK(argument(warning(lazy.run().warnings, "frozen_entity"), "tick") == "2");
  const Trial leaving = Trial().tnt({29'999'990, 99, 0.5}, {20, 0, 0});
  CHECK(has_code(leaving.run().warnings, "left_world"));
  CHECK(leaving.end().event == Event::removed);
}

TEST_CASE("TNT at the foot of a dispenser's cell is warned of where the server spawns it higher") {
  const auto warned = [](const Trial& trial) {
    return has_code(trial.run(1).warnings, "dispensed_higher");
  };
  Trial trial = Trial("1.8.8", GENERATE(Server::spigot, Server::paper));
  trial.add({.name = "lit", .positions = {{0.5, 64, 0.5}}});
  check_change(&Rules::dispensed_tnt_lift, trial, warned, On{"1.8.8", true}, On{"1.16.5", false});
  CHECK_FALSE(warned(Trial(trial).on("1.8.8")));
  CHECK_FALSE(warned(Trial(trial).physics({.fix_cannons = true})));
  trial.last().positions[0].y = 64.5;
  CHECK_FALSE(warned(trial));
}

}  // namespace tntaim::test
