// Which versions and servers have which rules. What each rule does is tested in tests/physics.
#include "tntaim/rules.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <limits>

#include "support/diagnostics.hpp"

namespace tntaim::test {
namespace {

Rules rules_of(const char* game, Server server = Server::vanilla, const Physics& physics = {}) {
  return rules_for(parse_game_version(game), server, physics);
}

std::vector<Diagnostic> warnings_of(const char* game, const Physics& physics = {}) {
  return rule_warnings(parse_game_version(game), Server::paper, physics);
}

}  // namespace

TEST_CASE("Game versions are read as the game prints them") {
  CHECK(parse_game_version("1.21.11") == GameVersion{1, 21, 11});
  CHECK(parse_game_version("1.8") == GameVersion{1, 8, 0});
  CHECK(parse_game_version("26.3") == GameVersion{26, 3, 0});
  CHECK(parse_game_version("1.21.5-pre1") == GameVersion{1, 21, 5});
  CHECK(to_string(GameVersion{26, 1, 2}) == "26.1.2");
  CHECK(to_string(GameVersion{1, 8, 0}) == "1.8");
}

TEST_CASE("What is no version is refused, with an example of one") {
  const char* text = GENERATE("", "1", "latest", "1.x", "1.21.", "-1.8", "1.99999999999", "25w14a");
  CAPTURE(text);
  CHECK(mentions(refusal([&] { parse_game_version(text); }), "1.21.11"));
}

TEST_CASE("A game before 1.8 is refused") {
  CHECK(mentions(refusal([] { rules_of("1.7.10"); }), "1.8"));
}

TEST_CASE("The default rules are those of vanilla 1.21.11") {
  CHECK(rules_of("1.21.11") == Rules());
}

TEST_CASE("From 1.16.5 on, the rules change in these releases and in no other") {
  const std::vector<std::string> expected{"1.17",   "1.18", "1.18.2", "1.19",   "1.19.3", "1.20",
                                          "1.20.5", "1.21", "1.21.2", "1.21.5", "1.21.6", "1.21.7",
                                          "1.21.9", "26.1", "26.2",   "26.3"};
  struct Series {
    int era;
    int release;
    int last_patch;
  };
  std::vector<std::string> changed;
  Rules previous = rules_of("1.16.5");
  for (const Series series : std::initializer_list<Series>{{1, 17, 1},
                                                           {1, 18, 2},
                                                           {1, 19, 4},
                                                           {1, 20, 6},
                                                           {1, 21, 11},
                                                           {26, 1, 2},
                                                           {26, 2, 0},
                                                           {26, 3, 0}}) {
    for (int patch = 0; patch <= series.last_patch; ++patch) {
      const GameVersion game{series.era, series.release, patch};
      if (rules_for(game) != previous) {
        changed.push_back(to_string(game));
      }
      previous = rules_for(game);
    }
  }
  CHECK(changed == expected);
}

TEST_CASE("A game newer than we know gets the newest rules and a warning") {
  const char* game = GENERATE("26.4", "27.1");
  CHECK(rules_of(game) == rules_of("26.3"));
  CHECK(mentions(warning(warnings_of(game), "newer_game"), game));
}

TEST_CASE("Versions whose rules were read in full give no warning; those pieced together do") {
  for (const char* game : {"1.8", "1.8.9", "1.12.2", "1.16.5", "1.21.11", "26.3"}) {
    CHECK(warnings_of(game).empty());
  }
  CHECK(has_code(warnings_of("1.14.4"), "unconfirmed_game"));
}

TEST_CASE("Spigot and Paper tick 100 TNT by default; 0 lifts that, except in 1.8") {
  const Server server = GENERATE(Server::spigot, Server::paper);
  CHECK_FALSE(rules_of("1.21.11").tnt_ticks_allowed);
  CHECK(rules_of("1.21.11", server).tnt_ticks_allowed == 100);
  CHECK(rules_of("1.8.8", server).tnt_ticks_allowed == 101);
  CHECK_FALSE(rules_of("1.21.11", server, {.max_tnt_per_tick = 0}).tnt_ticks_allowed);
  CHECK_FALSE(rules_of("1.21.11", server, {.max_tnt_per_tick = -1}).tnt_ticks_allowed);
  CHECK(rules_of("1.8.8", server, {.max_tnt_per_tick = 0}).tnt_ticks_allowed == 1);
  const Physics huge{.max_tnt_per_tick = std::numeric_limits<int>::max()};
  CHECK(rules_of("1.8.8", server, huge).tnt_ticks_allowed > 1'000'000);
}

TEST_CASE("A height nerf of 0 is off, as in old configuration files") {
  CHECK(rules_of("1.16.5", Server::paper, {.tnt_height_nerf = 0, .falling_block_height_nerf = 0}) ==
        rules_of("1.16.5", Server::paper));
}

TEST_CASE("A setting of 1.8 servers changes nothing later, and says so") {
  const auto [key, physics] = GENERATE(table<const char*, Physics>(
      {{"fix_cannons", Physics{.fix_cannons = true}},
       {"fix_east_west_cannoning", Physics{.fix_east_west_cannoning = true}},
       {"falling_blocks_collide_with_signs", Physics{.falling_blocks_collide_with_signs = true}}}));
  CHECK(rules_of("1.21.11", Server::paper, physics) == rules_of("1.21.11", Server::paper));
  CHECK(mentions(warning(warnings_of("1.21.11", physics), "setting_without_effect"), key));
  CHECK(warnings_of("1.8.8", physics).empty());
}

TEST_CASE("Modded constants mark the rules as modified; a server's own settings do not") {
  const Physics modded =
      GENERATE(Physics{.gravity = 0.5}, Physics{.drag = 0.9}, Physics{.blast_power = 2},
               Physics{.restitution = 0.7}, Physics{.rest_speed = 0.1}, Physics{.max_speed = 3});
  CHECK(rules_of("1.21.11", Server::vanilla, modded).modified);
  CHECK(has_code(warnings_of("1.21.11", modded), "modified_physics"));
  CHECK_FALSE(rules_of("1.21.11", Server::paper, {.max_tnt_per_tick = 5, .nether = true}).modified);
}

TEST_CASE("Constants that would make a run unstable are refused by name") {
  static constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  const auto [key, physics] =
      GENERATE(table<std::string, Physics>({{"gravity", Physics{.gravity = nan}},
                                            {"gravity", Physics{.gravity = -infinity}},
                                            {"drag", Physics{.drag = 1.03}},
                                            {"drag", Physics{.drag = -1}},
                                            {"blast_power", Physics{.blast_power = 1000}},
                                            {"restitution", Physics{.restitution = 1.01}},
                                            {"rest_speed", Physics{.rest_speed = -1}},
                                            {"max_speed", Physics{.max_speed = 0}},
                                            {"tnt_height_nerf", Physics{.tnt_height_nerf = nan}}}));
  const Diagnostic error =
      refusal([&, bad = physics] { rules_of("1.21.11", Server::vanilla, bad); });
  CHECK(mentions(error, key));
  CHECK(argument(error, "where") == "physics." + key);
}

}  // namespace tntaim::test
