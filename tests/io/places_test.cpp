#include "io/scene/places.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/diagnostics.hpp"
#include "support/printing.hpp"

namespace tntaim::test {

TEST_CASE("a position may be typed or pasted in any usual way") {
  const std::string text = GENERATE(
      "120.5 64 -35", " 120.5,64,-35 ", "120.5, 64, -35", "120.5;64;-35", "120.5/64/-35",
      "(120.5, 64, -35)", "[120.5,64,-35]", "+120.5\t64.0\t−35",
      "XYZ: 120.500 / 64.00000 / -35.000", "XYZ: 120,500 / 64,00000 / -35,000",
      "Targeted Block: 120.5, 64, -35", "x=120.5 y=64 z=-35", "Z: -35, X: 120.5, Y: 64",
      "１２０．５　６４　－３５", "１２０．５、６４、－３５",
      "/execute in minecraft:overworld run tp @s 120.50 64.00 -35.00 -90.15 12.30",
      "/tp Steve 120.5 64 -35", "/tp @e[limit=1] 120.5 64 -35", "x=120.5 z=-35 y=64",
      "XZY: 120.5 -35 64", "X Y Z: 120.5 64 -35", "x=120.5 64 -35",
      R"({"z": -35, "y": 64, "x": 120.5})", "ブロック: 120.5 64 -35 [8 0 13]",
      "１２０。５・６４・ー３５", "120.5\u00A064\u00A0-35", "/setblock 120.5 64 -35 chest{a:[1,2]}",
      "/setblock 120.5 64 -35 minecraft:oak_stairs[facing=east]");
  CAPTURE(text);
  CHECK(parse_point(text) == Vec3{120.5, 64, -35});
  CHECK(parse_cell(text) == Cell{120, 64, -35});
  CHECK(parse_target(text).point == Vec3{120.5, 64, -35});
  CHECK_FALSE(parse_target(text).any_height);
}

TEST_CASE("a target may leave its height open") {
  const std::string text = GENERATE("1145 any -9", "1145 ~ -9", "1145,ANY,-9", "1145 -9",
                                    "1145, -9", "x: 1145 z: -9", "1145 ～ -9");
  CAPTURE(text);
  const Target target = parse_target(text);
  CHECK(target.any_height);
  CHECK(target.point == Vec3{1145, 0, -9});
}

TEST_CASE("a position in doubt is refused, not guessed") {
  const auto [text, code] = GENERATE(table<std::string, std::string>({
      {"1,200 64", "ambiguous_comma"},
      {"120,5 64 -35", "ambiguous_comma"},
      {"120,5", "ambiguous_comma"},
      {"1,145 1419", "ambiguous_comma"},
      {"120,5 -35", "ambiguous_comma"},
      {"120,5;-35", "ambiguous_comma"},
      {"x=1,145 z=1419", "ambiguous_comma"},
      {"1,045,-35", "ambiguous_comma"},
      {"１、１４５　１４１９", "ambiguous_comma"},
      {"/tp @s 120,5 64,0 -35,5", "ambiguous_comma"},
      {"1'145 1419", "ambiguous_thousands"},
      {"1\u202F145 1419", "ambiguous_thousands"},
      {"1 145, -35", "ambiguous_thousands"},
      {"x=120 y=64", "bad_labels"},
      {"x=120 x=64 z=0", "bad_labels"},
      {"120 z=0 64", "bad_labels"},
      {"Chunk: 7 4 -3", "bad_target"},
      {"^1 ^2 ^3", "relative_coordinate"},
      {"1 2 +-3", "not_a_number"},
      {"1 2 3 4", "bad_target"},
      {"1 /home/steve 3", "bad_target"},
      {"", "bad_target"},
      {"~5 64 0", "relative_coordinate"},
      {"any 64 0", "not_a_number"},
      {"1 nan 3", "not_a_number"},
      {"1 2 inf", "not_a_number"},
      {"1 2 1e999", "not_a_number"},
      {"1 2 0x10", "not_a_number"},
      {"1 2 3-4", "not_a_number"},
      {"30000001 2 3", "out_of_range"},
  }));
  CAPTURE(text);
  CHECK(refusal([&, typed = text] { parse_target(typed); }).code == code);
}

TEST_CASE("in the game, whole numbers mean a block's middle and ~ is relative") {
  const PlaceOptions game{.block_middles = true, .relative_to = Vec3{10.25, 70, -3.5}};
  const std::string text =
      GENERATE("140 64 -21", "140.5 64 -20.5", "140,64,-21", "~130.25 ~-6 ~-17",
               "Block: 140 64 -21 [12 0 11]", "z=-21 x=140 y=~-6");
  CAPTURE(text);
  CHECK(read_point(text, game) == Vec3{140.5, 64, -20.5});
  CHECK(read_point("140.0 64 -21.0", game) == Vec3{140, 64, -21});
  CHECK_FALSE(read_target("~100 ~ ~", game).any_height);
  CHECK(read_target("100 ~ 0", game).any_height);
  CHECK(refusal([&] { read_point("~30000000 0 0", game); }).code == "out_of_range");
}

TEST_CASE("a place tells of its decimals, and of the words after it") {
  const PlaceOptions game{.block_middles = true};
  const Place whole = read_place("200,170,-300 North", game);
  CHECK(cell_at(whole.point) == Cell{200, 170, -300});
  CHECK_FALSE(whole.has_decimals);
  CHECK(whole.rest == std::vector<std::string>{"north"});
  CHECK(read_place("200.5 170 -300", game).has_decimals);
  CHECK(read_place("x=1 z=2 y=any", game).rest.empty());
}

}  // namespace tntaim::test
