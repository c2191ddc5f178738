#include <catch2/catch_approx.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <filesystem>

#include "base/files.hpp"
#include "io/importing.hpp"
#include "io/scene/json.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::test {
namespace {

using Catch::Approx;

std::string public_sample(const std::string& name) {
  const std::filesystem::path file = "../shared/imports/" + name;
  if (!std::filesystem::exists(file)) {
    SKIP("../shared/imports is not there");
  }
  return read_file(file, limits::scene_bytes);
}

Setting setting_of(const Cannon& cannon, std::string_view mode, int red, int blue) {
  Setting setting = cannon.default_setting();
  cannon.set(setting, "mode", mode);
  cannon.set(setting, "red.count", std::to_string(red));
  cannon.set(setting, "blue.count", std::to_string(blue));
  return setting;
}

PathPoint pearl_after(const Scene& scene, std::string_view mode, int red, int blue, int ticks) {
  const Cannon cannon(scene);
  return predict(cannon, setting_of(cannon, mode, red, blue), {.ticks = ticks})
      .entities.at(0)
      .path.back();
}

/// Of red, blue and the pearl.
std::vector<Vec3> positions(const Scene& scene, std::string_view mode) {
  const Cannon cannon(scene);
  std::vector<Vec3> points;
  for (const Group& group : cannon.groups(setting_of(cannon, mode, 0, 0))) {
    points.push_back(group.positions.at(0));
  }
  return points;
}

TEST_CASE("PearlCalculatorRS's example gets that tool's own best answer") {
  const Imported result = imported(public_sample("pcrs-config.json"));
  CHECK(result.format == ImportFormat::pearl_calculator_list);
  CHECK(result.warnings.empty());
  CHECK(result.scene.groups == example_scene("two-bank").groups);
  CHECK(result.scene.modes == example_scene("two-bank").modes);
  const Cannon cannon(result.scene);
  const Solution best = solve(cannon, {.target = {{1145, 0, 1419}, true}}).solutions.at(0);
  CHECK(best.setting == setting_of(cannon, "south", 1094, 117));
  CHECK(best.end.tick == 2);
  CHECK(best.miss == Approx(0.308).margin(0.001));
}

TEST_CASE("a shot of 370,000 blocks ends where the game's trace does") {
  const std::string file = public_sample("pcrs-game-trace-case.json");
  const JsonDocument document(file);
  const JsonView shot = document.root().at("RegressionCases").item(0);
  const Vec3 origin = shot.at("WorldOrigin").point();
  Scene scene = imported(file, {.pearl_at = {{origin.x, origin.z}}}).scene;
  const PathPoint end = pearl_after(scene, "west", shot.at("RedTNT").whole(),
                                    shot.at("BlueTNT").whole(), shot.at("MaxTicks").whole());
  const JsonView landing = shot.at("Expected").at("WorldLandingPosition");
  // The sample's inputs are rounded, which costs 0.33 blocks in x.
  CHECK(end.position.x == Approx(landing.at("X").number()).epsilon(0).margin(0.34));
  CHECK(end.position.z == Approx(landing.at("Z").number()).epsilon(0).margin(0.05));
}

TEST_CASE("PearlCalculatorCore's example, with no limit on TNT, can be aimed") {
  const Imported result = imported(public_sample("pcc-2.7-settings.json"));
  CHECK(result.format == ImportFormat::pearl_calculator);
  CHECK(has_code(result.warnings, "bank_unlimited"));
  CHECK_FALSE(result.target);
  CHECK(result.scene.groups.at(0).count.dial->max == limits::pinned_count);
  CHECK(solve(Cannon(result.scene), {.target = {{1145, 0, 1419}, true}, .ticks = 40}).reachable);
}

TEST_CASE("the bank that rests behind the pearl stays, and the other comes beside it") {
  const Vec3 north_west{-0.625, 65.5, -0.75};
  const Vec3 north_east{0.875, 65.5, -0.75};
  const Vec3 south_west{-0.625, 65.5, 0.5};
  const Vec3 south_east{0.875, 65.5, 0.5};
  const Vec3 pearl{0, 65.25, 0};
  const Scene scene = imported(flat_cannon()).scene;
  CHECK(positions(scene, "south") == std::vector{north_east, north_west, pearl});
  CHECK(positions(scene, "north") == std::vector{south_east, south_west, pearl});
  CHECK(positions(scene, "east") == std::vector{north_west, south_west, pearl});
  CHECK(positions(scene, "west") == std::vector{north_east, south_east, pearl});
}

TEST_CASE("corners count from the chamber, and the offset moves only the pearl") {
  const std::string file =
      replaced(flat_cannon(R"("Offset": {"X": 0.125, "Z": -0.25})"),
               R"("X": 0, "Y": 65.25, "Z": 0)", R"("X": 100, "Y": 65.25, "Z": -8)");
  CHECK(positions(imported(file).scene, "south") ==
        std::vector<Vec3>{{100.875, 65.5, -8.75}, {99.375, 65.5, -8.75}, {100.125, 65.25, -8.25}});
  CHECK(positions(imported(file, {.pearl_at = {{0, 0}}}).scene, "south") ==
        std::vector<Vec3>{{0.75, 65.5, -0.5}, {-0.75, 65.5, -0.5}, {0, 65.25, 0}});
}

TEST_CASE("an old template's east side is moved in by 0.02, unless it has a place in the world") {
  // From the pearl, the corners are at x = -0.75 and 0.77.
  const std::string old =
      replaced(flat_cannon(R"("Offset": {"X": 0.125, "Z": 0})"), "0.875", "0.895");
  const Imported result = imported(old);
  CHECK(argument(warning(result.warnings, "old_template_corrected"), "sides") == "east");
  CHECK(positions(result.scene, "south").at(0).x == Approx(0.875).epsilon(1e-12));
  const Imported placed = imported(replaced(old, R"(65.25, "Z": 0)", R"(65.25, "Z": 9)"));
  CHECK(positions(placed.scene, "south").at(0).x == 0.895);
}

TEST_CASE("two equal corners are refused by both of their keys") {
  const Diagnostic resting =
      import_refusal(replaced(flat_cannon(), "\"SouthWest\"", "\"NorthEast\""));
  CHECK(resting.code == "equal_corners");
  CHECK(mentions(resting, "DefaultRedTNTDirection and DefaultBlueTNTDirection"));
  CHECK(mentions(import_refusal(replaced(cannon_list(), "\"SouthWest\"", "\"NorthEast\"")),
                 "DefaultRedDirection and DefaultBlueDirection"));
  CHECK(import_refusal(replaced(flat_cannon(), "\"SouthWest\"", "\"NorthWest\"")).code ==
        "corners_not_opposite");
  CHECK(mentions(import_refusal(replaced(flat_cannon(), "0.875", "-0.625")),
                 "NorthWestTNT and NorthEastTNT"));
}

TEST_CASE("bad values are refused by their key") {
  CHECK(mentions(import_refusal(replaced(flat_cannon(), "65.5", "0.25")),
                 "NorthWestTNT is 8 blocks"));
  CHECK(mentions(import_refusal(replaced(flat_cannon(), "0.875", "\"NaN\"")), "NorthEastTNT.X"));
  CHECK(mentions(import_refusal(flat_cannon(R"("MaxTNT": -1)")), "MaxTNT"));
  CHECK(mentions(import_refusal(replaced(flat_cannon(), "SouthEastTNT", "SouthEstTNT")),
                 "SouthEastTNT"));
  CHECK(refusal([] { return import_cannon(flat_cannon(), {}); }).code == "import_needs_game");
  CHECK(import_refusal("{}").code == "unknown_import");
  CHECK(import_refusal("").code == "empty_import");
  CHECK(import_refusal(write_scene(example_scene("shaft"))).code == "already_a_scene");
}

TEST_CASE("switches and direction bits come along") {
  const Cannon cannon(imported(switched_cannon()).scene);
  CHECK(cannon.dials().at(1).range.max == 1820);
  CHECK(cannon.dials().at(1).switches_for(913) == std::vector{520, 260, 80, 40, 10, 2, 1});
  std::string bits;
  for (const Mode& mode : cannon.scene().modes) {
    bits += mode.name + "=" + mode.bits + " ";
  }
  CHECK(bits == "south=11 north=00 east=10 west=01 ");
}

TEST_CASE("an accumulating cannon ignores MaxTNT, and has a second row of switches") {
  const Imported result = imported(flat_cannon(R"("Mode": "Accumulation", "MaxTNT": 3,
    "RedValues": [1, 2, 0], "MultiplierValues": [1, 2], "Multiplier": 4,
    "Plugins": [{"Code": "never run"}])"));
  CHECK(result.scene.groups.at(1).count.dial == DialRange{.max = 15, .switches = {1, 2, 4, 8}});
}

TEST_CASE("a third bank is used in Vector3D alone") {
  const std::string file = flat_cannon(R"("Mode": "Vector3D", "MaxTNT": 9, "MaxVerticalTNT": 7,
    "VerticalTNT": {"X": 0, "Y": 64, "Z": 0})");
  const Group vertical = imported(file).scene.groups.at(2);
  CHECK(vertical.positions == std::vector<Vec3>{{0, 64, 0}});
  CHECK(vertical.count.dial->max == 7);
  CHECK(imported(replaced(file, "Vector3D", "Standard")).scene.groups.size() == 3);
}

TEST_CASE("of a list, the selected cannon comes with its last answer") {
  const Imported result = imported(cannon_list());
  CHECK(has_code(result.warnings, "several_cannons"));
  CHECK(result.scene.description == "Home");
  CHECK(result.target->point == Vec3{500, 0, -70});
  const Cannon cannon(result.scene);
  CHECK(cannon.default_setting() == setting_of(cannon, "east", 5, 30));
  CHECK(cannon.dials().at(1).range.switches == std::vector{10, 20});

  CHECK(imported(cannon_list(), {.cannon = GENERATE("base", "1")}).scene.description == "Base");
  CHECK(mentions(import_refusal(cannon_list(), {.cannon = "3"}), "2 \"Home\""));
  CHECK_FALSE(has_code(result.warnings, "import_other_game"));
  CHECK(has_code(imported(cannon_list(), {.game = {{1, 20, 4}}}).warnings, "import_other_game"));
}

TEST_CASE("a cannon that cancels vertical motion flies as far, but starts level") {
  const Scene plain = imported(flat_cannon()).scene;
  const Scene levelled = imported(flat_cannon(R"("PearlYMotionCancellation": true,
    "PearlYPositionAdjusted": 65)"))
                             .scene;
  const Vec3 end = pearl_after(levelled, "east", 100, 30, 1).position;
  CHECK(end.x == Approx(pearl_after(plain, "east", 100, 30, 1).position.x).epsilon(1e-12));
  CHECK(end.z == Approx(pearl_after(plain, "east", 100, 30, 1).position.z).epsilon(1e-12));
  CHECK(end.y == Approx(65 - (0.03 * 0.99F)).epsilon(1e-12));
}

TEST_CASE("a share code gives the cannon that it was made from") {
  const std::string code = share_code();
  const Imported result = imported(
      GENERATE_COPY(code, " `" + code + "`\r\n", code.substr(0, 40) + "\n" + code.substr(40)));
  CHECK(result.format == ImportFormat::share_code);
  CHECK(result.scene == imported(switched_cannon()).scene);
  CHECK(has_code(result.warnings, "share_code_rounded"));
}

TEST_CASE("a share code with any one digit changed is refused") {
  for (std::size_t at = 1; at + 4 < share_code().size(); ++at) {
    std::string code = share_code();
    code[at] = code[at] == 'A' ? 'B' : 'A';
    CHECK(import_refusal(code).code == "share_code_checksum");
  }
}

TEST_CASE("LSP's measured pushes are reproduced") {
  // That tool moves the pearl before drag, as the game did up to 1.21.1.
  const Scene scene = imported(lsp_settings(), {.game = {{1, 20, 4}}}).scene;
  const auto [direction, x, z] =
      GENERATE(table<std::string, int, int>({{"east", 913 + 612, -913 + 612},
                                             {"west", -913 - 612, -913 + 612},
                                             {"north", 913 - 612, -913 - 612},
                                             {"south", 913 - 612, 913 + 612}}));
  const Vec3 flat = pearl_after(scene, direction, 612, 913, 1).position;
  CHECK(flat.x == Approx(-31.9375 + (0.6025 * x)).epsilon(1e-11));
  CHECK(flat.y == Approx(178.35 + 0.27 - (0.0011 * 1525)).epsilon(1e-11));
  CHECK(flat.z == Approx(-8.0625 + (0.6025 * z)).epsilon(1e-11));
  const Vec3 lofted = pearl_after(scene, direction + "-lofted", 612, 913, 1).position;
  CHECK(lofted.x == Approx(-31.9375 + (0.6026 * x)).epsilon(1e-11));
  CHECK(lofted.y == Approx(178.41 + 0.69 + (0.0006 * 1525)).epsilon(1e-11));
}

TEST_CASE("LSP's switches are modules, tens and ones, each in binary, for every count") {
  const Dial dial = Cannon(imported(lsp_settings()).scene).dials().at(0);
  int wrong = 0;
  for (int count = 0; count <= 3640; count += 7) {
    std::vector<int> expected;
    for (const auto& [unit, units] :
         {std::pair{260, count / 260}, {10, count % 260 / 10}, {1, count % 10}}) {
      for (int bit = 16; bit > 0; bit /= 2) {
        expected.insert(expected.end(), (units & bit) != 0 ? 1 : 0, unit * bit);
      }
    }
    wrong += dial.switches_for(count) == expected ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("LSP files without a lofted mode, misspelt, or impossible") {
  CHECK(imported(replaced(lsp_settings(), "true", "false")).scene.modes.size() == 4);
  CHECK(imported(replaced(lsp_settings(), "XZ_INIT_POSITION", "XZ_INIT_POSTION")).scene ==
        imported(lsp_settings()).scene);
  CHECK(import_refusal(replaced(lsp_settings(), "0.6025", "0.8")).code == "impossible_push");
}

}  // namespace
}  // namespace tntaim::test
