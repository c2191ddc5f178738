#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>

#include "io/report/models/observations.hpp"
#include "io/report/models/tether_files.hpp"
#include "support/diagnostics.hpp"

namespace tntaim {
namespace {

using formula::read_observations;
using test::mentions;
using test::refusal;
using tether::read_anchor_path;
using tether::read_constants;

std::string utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) {
    bytes += {letter, '\0'};
  }
  return bytes;
}

TEST_CASE("Constants read the same however they were saved") {
  const std::string plain = "[ConstantSetting]\nGravity=-0.5\nBallMass=2\n";
  const std::string file =
      GENERATE_COPY(plain, "\xEF\xBB\xBF" + plain, utf16(plain),
                    "[constantsetting]\r\n GRAVITY = -0.5 ; up\r\n\r\nballmass=\"2\"",
                    "[Other]\nGravity=9\n" + plain + "[More]\nBallMass=0\n",
                    "［ConstantSetting］\n; 重力\nGravity＝－０．５\nBallMass=２　\n",
                    // Shift JIS, in which the second byte of the long vowel mark is '['.
                    "; \x83\x7B\x81\x5B\x83\x8B\r\n[ConstantSetting]\r\n"
                    "Gravity\x81\x81\x81\x7C\x82\x4F\x81\x44\x82\x54\r\n"
                    "\x81\x40"
                    "BallMass=2 ;\x8E\xBF\x97\xCA\r\n");
  CAPTURE(file);
  const auto [multipliers, warnings] = read_constants(file);
  CHECK(multipliers.gravity == -0.5);
  CHECK(multipliers.ball_mass == 2);
  CHECK(multipliers.rubber_constant == 1);
  CHECK(warnings.empty());
}

TEST_CASE("Each key sets its own multiplier") {
  const auto by =
      read_constants("[ConstantSetting]\nCollisionConstant=2\nNaturalLength=3\nRubberConstant=4")
          .multipliers;
  CHECK(by.collision_constant == 2);
  CHECK(by.natural_length == 3);
  CHECK(by.rubber_constant == 4);
}

TEST_CASE("Faults in the constants name the line and the key") {
  const std::string entry = GENERATE("BallMass=0", "BallMass=heavy", "BallMass=", "BallMass=nan",
                                     "BallMass=1,5", "BallMass");
  const Diagnostic error = refusal([&] { read_constants("[ConstantSetting]\n" + entry); });
  CHECK(mentions(error, "line 2: BallMass"));
}

TEST_CASE("Constants that have no effect are not passed over in silence") {
  CHECK(mentions(read_constants("[ConstantSetting]\nGravty=2").warnings.at(0), "Is it Gravity?"));
  CHECK(read_constants("Gravity=2").warnings.at(0).code == "no_constants");
  CHECK(refusal([] { read_constants("[ConstantSetting]\nGravity=2\ngravity=3"); }).code ==
        "repeated_constant");
}

TEST_CASE("Measurements read the same however they were saved") {
  const std::string plain = "tick,r,y\n10,1.5,64\n20,2.25,\n";
  const std::string file =
      GENERATE_COPY(plain, utf16(plain), "tick,r,y\n-,blocks,blocks\n10,1.5,64\n20,2.25",
                    "Shot 3, r and y\n\n" + plain + ",,\n# the end\n",
                    "Tick;R (blocks);Y [blocks]\r\n10;1,5;64\r\n20;2,25;\r\n",
                    "y\tnote\tseconds\tr\n64\tup, up\t0.5\t1.5\n\t\t1\t2.25\n",
                    "\"tick\",\"r\",\"y\"\n\"10\",\"1,5\",\"64\"\n\"20\",\"2.25\",\"\"\n",
                    "t   r    y\n0.5 1.5  64\n1   2.25\n");
  CAPTURE(file);
  const auto rows = read_observations(file).rows;
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].ticks == 10);
  CHECK(rows[0].r == 1.5);
  CHECK(rows[0].y == 64);
  CHECK(rows[1].r == 2.25);
  CHECK_FALSE(rows[1].y);
}

TEST_CASE("World coordinates become distances from where the shot stood before the push") {
  const std::string file = "tick,x,z,vx,vz\n78,0,0,0,0\n79,10,20,0,0\n80,13,16,-0.75,1\n";
  const auto rows = read_observations(file, 80).rows;
  REQUIRE(rows.size() == 2);
  CHECK_FALSE(rows[0].vr);
  CHECK(rows[1].ticks == 1);
  CHECK(rows[1].r == 5);
  CHECK(rows[1].vr == 1.25);
  CHECK(refusal([&] { read_observations(file); }).code == "no_start_row");
}

TEST_CASE("Measurements that could be misread are refused") {
  const std::string row = GENERATE("2,far", "2,\"1,234\"", "2,1,5", ",3", "2,inf");
  CHECK(mentions(refusal([&] { read_observations("tick,r\n1,1\n" + row); }), "line 3"));
  CHECK(refusal([] { read_observations("tick;r\n1;0,5\n2;1.310\n"); }).code == "bad_cell");
  CHECK(read_observations("tick;r\n1;1,310\n").rows.at(0).r == 1.31);
  CHECK(refusal([] { read_observations("1,2\n3,4\n"); }).code == "no_time_column");
  CHECK(refusal([] { read_observations("tick,r,r\n1,2,3\n"); }).code == "repeated_column");
  CHECK(refusal([] { read_observations(""); }).code == "no_rows");
}

TEST_CASE("An anchor's path may leave out the header and the ticks") {
  const std::string file = GENERATE("tick,x,y\n1,10,20\n2,30.5,40\n", "1 10 20\n2 30.5 40",
                                    "y,x\n20,10\n40,30.5", "10,20\n30.5,40\n", "10, 20\n30.5, 40");
  CAPTURE(file);
  const auto path = read_anchor_path(file);
  REQUIRE(path.size() == 2);
  CHECK(path[0].anchor == tether::Vec2{10, 20});
  CHECK(path[1].tick == 2);
  CHECK(path[1].anchor == tether::Vec2{30.5, 40});
}

TEST_CASE("A faulty anchor's path names the line") {
  const std::string file =
      GENERATE("5,1,1\n5,2,2", "1,1,1\n2.5,2,2", "1,1\n2,2,2", "tick,x,y\n1,2,", "1,1\nup,2");
  CHECK(mentions(refusal([&] { read_anchor_path(file); }), "line 2"));
}

}  // namespace
}  // namespace tntaim
