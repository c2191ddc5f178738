// Builders' own files, as any command's FILE. The cases' values are worked out from the rules.
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "io/samples.hpp"
#include "support/printing.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

const std::string cases = "tests/data/cases/";

std::string errors_of(const std::string& line, const std::string& input = {}) {
  return run(words_of(line), input).err;
}

Scene scene_from(const std::string& line, const std::string& input = {}) {
  return read_scene(output_of("import " + line, input));
}

Vec3 end_of(const std::string& line, const std::string& input = {}) {
  const JsonDocument answer = answer_to("predict " + line, input);
  return answer.root().at("entities").item(0).at("end").at("position").point();
}

double gap(Vec3 a, Vec3 b) { return std::sqrt(dot(a - b, a - b)); }

TEST_CASE("a measured push throws the payload, however the cannon is turned or run") {
  const std::string shot = cases + "measured-push.json --ticks 30";
  CHECK(gap(end_of(shot), {10936.647, 132.282, -1515.256}) < 0.002);
  CHECK(end_of(shot + " --exhaustive") == end_of(shot));
  // A quarter turn about the middle of cell 0, 0, 0 takes x, z to 1 - z, x.
  CHECK(gap(end_of(shot + " --facing south"), {1516.256, 132.282, 10936.647}) < 0.002);

  const Scene scene = read_scene_file(cases + "measured-push.json");
  CHECK(holds(write_scene(scene), R"("format": 2)"));
  CHECK(read_scene(write_scene(scene)) == scene);
}

TEST_CASE("a measured push acts on nothing else, and stands only for a pinned position") {
  const auto scene = [](const std::string& bank) {
    return R"({"game": "1.21.11", "blocks": [{"at": [0, 98, 0], "block": "glass"}], "groups": [
      {"name": "bystander", "entity": "pearl", "position": [2, 100, 0]},
      {"name": "pearl", "entity": "pearl", "payload": true, "position": [0, 100, 0]},
      {"name": "bank", "fuse": 1, "push": [0.5, 0, 0])" +
           bank + "}]}";
  };
  const std::string pinned = scene(R"(, "pinned": true)");
  CHECK(end_of("- --paths all --ticks 3", pinned).x == 2);
  CHECK(answer_to("blast - --ticks 3", pinned).root().at("possible").whole() == 0);
  CHECK(holds(errors_of("predict -", scene("")), "pinned"));
  CHECK(holds(errors_of("predict -", scene(R"(, "pinned": true, "position": [0, 0, 0])")),
              "only one"));
}

TEST_CASE("a config of measured pushes is solved in one command") {
  const std::string line =
      "solve " + cases +
      "measured-settings.json --game 1.21.11 --target 2245.75828 188.8802 992.3118";
  const JsonDocument answer = answer_to(line);
  const JsonView best = answer.root().at("solutions").item(0);
  CHECK(best.at("settings").at("red.count").whole() == 310);
  CHECK(best.at("settings").at("blue.count").whole() == 120);
  CHECK(best.at("settings").at("mode").text() == "east");
  CHECK(best.at("controls").at("mode").at("bits").text() == "00");
  CHECK(best.at("tick").whole() == 9);

  const std::string small =
      replaced(read_file(cases + "measured-settings.json", 10'000), "2000", "15");
  const std::string few =
      "solve - --game 1.21.11 --target -30 any 90 --tolerance 9 --ticks 20 --json";
  CHECK(output_of(few, small) == output_of(few + " --exhaustive", small));
}

TEST_CASE("slots are switches, and each key that is left out is named") {
  const Ran slots = run(words_of("import " + cases + "slots.json --game 1.21.4"));
  const Scene scene = read_scene(slots.out);
  CHECK(scene.groups.at(0).count.dial->switches == std::vector{5, 10, 20, 40, 80, 160, 320});
  CHECK(scene.groups.at(1).count.dial->switches.front() == 320);
  CHECK(slots.err.empty());

  std::string more = read_file(cases + "slots.json", 10'000);
  more = replaced(more, R"("Pearl": {)", R"("TNTWeight": 50, "Pearl": {"Yaw": 1, )");
  CHECK(holds(errors_of("import - --game 1.21.4", more), "left out: TNTWeight, Pearl.Yaw."));
}

TEST_CASE("the game is the file's, where it names one") {
  const std::string older = replaced(read_file(cases + "slots.json", 10'000), R"("MaxTNT")",
                                     R"("GameVersion": "Version111To1211", "MaxTNT")");
  CHECK(scene_from("-", older).game == GameVersion{1, 21, 1});
  CHECK(scene_from("- --game 1.16.5", older).game == GameVersion{1, 16, 5});
  const std::string start =
      "[10:00:00] [main/INFO]: Loading Minecraft 1.20.4 with Fabric Loader 0.15\n";
  CHECK(scene_from("-", start + carpet_log()).game == GameVersion{1, 20, 4});
}

TEST_CASE("a log that cannot give a cannon is refused with advice that can be followed") {
  const std::string old = errors_of("import " + cases + "carpet-1.12.log --game 1.12.2");
  CHECK(holds(old, "no game times"));
  CHECK_FALSE(holds(old, "/log tnt full"));
  CHECK(holds(errors_of("import " + cases + "explosions.log --game 1.21.11"), "/log tnt full"));
}

TEST_CASE("a ratio's title is no group, and its amounts are read whole") {
  const Ran titled = run(words_of("import " + cases + "ratio-title.txt --game 1.8.8"));
  CHECK(read_scene(titled.out).groups.size() == 2);
  CHECK(holds(titled.err, "line 1"));
  const Scene sums = scene_from(cases + "ratio-numbers.txt --game 1.8.8");
  CHECK(sums.groups.at(0).count.value == 1200);
  CHECK(sums.groups.at(1).count.value == 45);

  const auto with = [](const std::string& amount) { return "power Amount: " + amount + " GT: 0"; };
  for (const char* amount : {"1.000", "1,000", "1 000", "990+5+5"}) {
    CHECK(scene_from("- --game 1.8.8", with(amount)).groups.at(0).count.value == 1000);
  }
  for (const char* amount : {"40 + 5", "40 x2", "40*2", "40 50", "1.5"}) {
    CHECK(holds(errors_of("import - --game 1.8.8", with(amount)), "error: standard input: line 1"));
  }
}

TEST_CASE("a ratio takes its wall, guider and physics from flags") {
  const std::string flags = cases +
                            "ratio-title.txt --game 1.21.11 --wall 32 --guider 100 --wall-block "
                            "stone --physics falling-block-parity=true";
  const Ran ran = run(words_of("import " + flags));
  const Scene scene = read_scene(ran.out);
  CHECK(scene.blocks.at(0).cells.from.y == 100);
  CHECK(scene.blocks.at(1).cells.from.x == 32);
  CHECK(scene.physics.falling_block_parity);
  CHECK(holds(ran.err, "y = 100 and a wall of stone 32 blocks east"));
  CHECK(end_of(flags) == end_of("-", ran.out));
  CHECK(cell_at(end_of(flags)).x == 31);

  const Ran open = run(words_of("import " + cases + "ratio-title.txt --game 1.8.8 --wall 0"));
  CHECK(read_scene(open.out).blocks.size() == 1);
  CHECK(holds(open.err, "no wall"));
  CHECK(
      holds(errors_of("import " + cases + "ratio-title.txt --game 1.8.8 --guider 300"), "to 255"));
}

TEST_CASE("a share code is a FILE, a bundled name is an --into, and a broken scene is no ratio") {
  CHECK(end_of(share_code() + " --game 1.21.11 --pearl-at 100.5 -20.5 --ticks 1").x == 100.5);
  CHECK(scene_from("- --into shaft", "charge Amount: 9").groups.at(0).count.dial->initial == 9);
  CHECK(holds(errors_of("predict shaft --wall 5"), "--wall has no effect"));
  CHECK(holds(errors_of("predict -", "# mine\n{\"game\": \"1.21\",\n\"tick\": 4"), "line 3"));
}

TEST_CASE("--physics changes a scene's own, and names a key that it does not know") {
  const std::string falling = R"({"game": "1.21.11", "physics": {"gravity": 3},
    "groups": [{"name": "shot", "payload": true, "position": [0, 0, 0], "velocity": [0, 0, 0]}]})";
  CHECK(end_of("- --ticks 1 --physics gravity=2", falling).y == -0.08);
  CHECK(holds(errors_of("predict shaft --physics gravty=2"), "\"gravity\""));
}

TEST_CASE("pasted entity data is a point, and its Motion a velocity") {
  const Vec3 end = end_of(cases + "data-get.json --ticks 5");
  CHECK(gap(end, {4.25, 132.2733919178827, -12.722022201231292}) < 1e-6);
  const std::string line =
      "[10:00:04] [Render thread/INFO]: [CHAT] Pearl 2 has the following entity data: {Motion: "
      "[0.0d, 2.5E-1d, 1.5d], Air: 300s, Rotation: [0.0f, 0.0f], Pos: [4.25d, 131.5d, -20.0d]}";
  const std::string scene = R"({"game": "1.21.11", "groups": [{"name": "pearl", "entity": "pearl",
    "payload": true, "position": "LINE", "velocity": "LINE"}]})";
  CHECK(end_of("- --ticks 5", replaced(scene, "LINE", line)) == end);

  const std::string pos =
      GENERATE("[144.0d, 64.0d, 0.5d]",
               "[10:00:04] [CHAT] Alex has the following entity data: [144.0d, 64.0d, 0.5d]");
  const std::string plain = output_of("solve shaft --target 144 64 0.5");
  CHECK(run({"solve", "shaft", "--target", pos}).out == plain);
  CHECK(output_of("solve shaft --target " + pos) == plain);
}

TEST_CASE("rt is two game ticks wherever a tick is typed") {
  const auto scene = [](const std::string& ticks) {
    return read_scene(
        replaced(R"({"game": "1.21.11", "inputs": [{"tick": T, "press": [0, 0, 0]}], "groups": [
      {"name": "a", "tick": {"min": T, "max": T, "step": T, "default": T}, "fuse": T, "freeze": T, "release": T},
      {"name": "b", "tick": {"after": "a", "by": T}}, {"name": "c", "tick": T}],
      "modes": {"m": {"c.tick": T, "c.fuse": T, "c.release": T}}})",
                 "T", ticks));
  };
  CHECK(scene(R"("3rt")") == scene("6"));
  CHECK(scene(R"("6 GT")") == scene("6"));
  CHECK(end_of("shaft --ticks 50rt") == end_of("shaft --ticks 100"));
  CHECK(scene_from("- --game 1.8.8", "power 0rt (5)\nhammer RT: 4") ==
        scene_from("- --game 1.8.8", "power 0gt (5)\nhammer GT: 8"));
  CHECK(holds(
      errors_of("predict -", R"({"game": "1.21", "groups": [{"name": "a", "count": "2rt"}]})"),
      "count"));
}

}  // namespace
}  // namespace tntaim::test
