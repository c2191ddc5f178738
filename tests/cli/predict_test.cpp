// predict and blast.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

JsonView first_entity(const JsonDocument& answer) { return answer.root().at("entities").item(0); }
Vec3 end_of(const JsonDocument& answer) {
  return first_entity(answer).at("end").at("position").point();
}

}  // namespace

TEST_CASE("predict gives the trough's worked values, to the last bit") {
  const auto [count, tick, x, y] = GENERATE(table<int, int, double, double>({
      {4, 40, 26.22733905491157, 64},
      {12, 40, 69.50999999046326, 64},
      {16, 40, 140.36518860534025, 71.64403022352354},
      {48, 78, 862.1131127166461, 298.2684977203726},
  }));
  const JsonDocument answer =
      answer_to("predict trough --intact --set charge.count=" + std::to_string(count) +
                " --set shot.tick=" + std::to_string(tick));
  CHECK(answer.root().at("format").whole() == 1);
  CHECK(answer.root().at("warnings").is_list());
  REQUIRE(answer.root().at("entities").size() == 1);
  const JsonView shot = first_entity(answer);
  CHECK(shot.at("group").text() == "shot");
  CHECK(shot.at("index").whole() == 0);
  CHECK(shot.at("end").at("event").text() == "explode");
  CHECK(shot.at("end").at("tick").whole() == tick + 80);
  CHECK(end_of(answer) == Vec3{x, y, 0.5});
  CHECK(shot.at("theta").number() == -90);
  CHECK(shot.at("r").number() == x - 6.5);
  const JsonView path = shot.at("path");
  REQUIRE(path.size() == 81);
  CHECK(path.item(0).at("tick").whole() == tick);
  CHECK(path.item(0).at("velocity").point() == Vec3{0, 0.2F, 0});
  CHECK(path.item(80).at("position").point() == Vec3{x, y, 0.5});
}

TEST_CASE("predict gives the two-bank cannon's worked value") {
  const JsonDocument answer = answer_to(
      "predict two-bank --set mode=south --set red.count=1094 --set blue.count=117 --ticks 2");
  CHECK(first_entity(answer).at("end").at("event").text() == "running");
  CHECK(end_of(answer).x == 1145.0535447595958);
  CHECK(end_of(answer).z == 1419.3038308125767);
  CHECK(answer.root().at("settings").at("mode").text() == "south");
}

TEST_CASE("predict prints the same shot as a table, as CSV and as a picture") {
  const std::string line = "predict trough --intact --set charge.count=16";
  CHECK_THAT(output_of(line), ContainsSubstring("shot.tick = 40 (5 repeaters on 4); 17 TNT") &&
                                  ContainsSubstring("explode   120  140.37  71.64  0.50"));
  CHECK_THAT(
      output_of(line + " --csv"),
      StartsWith("group,index,tick,x,y,z,vx,vy,vz,event,modified\nshot,0,40,6.5,64.5,0.5,") &&
          ContainsSubstring("shot,0,120,140.36518860534025,71.64403022352354,0.5,"));
  const ScratchFolder folder;
  const auto file = folder.path() / path_from_utf8("弾道 1.svg");
  std::vector<std::string> words = words_of(line + " --svg");
  words.push_back(path_text(file));
  CHECK(run(words).out == output_of(line));
  const std::string picture = read_file(file, 1 << 20);
  CHECK(picture == output_of(line + " --svg -"));
  for (const char* text : {"From the side", "From above", "x (blocks)", "y (blocks)", "z (blocks)",
                           ">ground<", ">water<", ">blocks<", ">shot<", ">burst<"}) {
    CHECK_THAT(picture, ContainsSubstring(text));
  }
}

TEST_CASE("a dial may be typed in other ways") {
  const std::string plain = output_of("predict shaft --set shot.tick=30 --json");
  CHECK(output_of("predict shaft --set shot.tick=15rt --json") == plain);
  CHECK(output_of("predict --set=Shot.Tick＝３０ shaft --json") == plain);
  CHECK(plain != output_of("predict shaft --json"));
}

TEST_CASE("--paths all lists the charges too") {
  CHECK(answer_to("predict trough --paths all").root().at("entities").size() == 13);
}

TEST_CASE("the scene is placed before it is run") {
  const Vec3 east = end_of(answer_to("predict shaft"));
  const JsonDocument placed = answer_to("predict shaft --origin -100 64 200 --facing north");
  CHECK(first_entity(placed).at("path").item(0).at("position").point() == Vec3{-99.5, 65, 197.5});
  CHECK(std::abs(end_of(placed).z - (201 - east.x)) < 1e-6);
  const std::string off_centre =
      R"({"game": "1.21", "groups": [{"name": "a", "payload": true, "position": [0.5, 9, 2.5]}]})";
  CHECK(end_of(answer_to("predict - --mirror", off_centre)).z == -1.5);
}

TEST_CASE("--game and --server replace the scene's, and warnings go where they belong") {
  // TNT had one more tick of fuse in 1.8.
  CHECK(first_entity(answer_to("predict trough --game 1.8.9")).at("end").at("tick").whole() == 121);
  // Paper ticks 100 TNT, so the 101st waits until they are gone.
  const std::string volley = R"({"game": "1.21", "groups": [
      {"name": "a", "position": [0, 9, 0], "count": 100},
      {"name": "b", "payload": true, "position": [99, 9, 0]}]})";
  const auto burst_tick = [&](const std::string& line) {
    return first_entity(answer_to(line, volley)).at("end").at("tick").whole();
  };
  CHECK(burst_tick("predict -") == 80);
  CHECK(burst_tick("predict - --server Paper") == 160);

  const Ran for_people = run(words_of("predict shaft --game 99.1"));
  CHECK_THAT(for_people.err, StartsWith("warning: ") && ContainsSubstring("99.1"));
  const Ran as_json = run(words_of("predict shaft --game 99.1 --json"));
  CHECK(as_json.err.empty());
  const JsonDocument answer(as_json.out);
  const JsonView warning = answer.root().at("warnings").item(0);
  CHECK_THAT(for_people.err, ContainsSubstring(warning.at("message").text()));
  CHECK_FALSE(warning.at("code").text().empty());
  CHECK(warning.at("args").is_object());
}

TEST_CASE("predict tells the order of arrival and the height of a sand stack") {
  const std::string scene = R"({"game": "1.21", "ground": 64, "groups": [
      {"name": "late", "entity": "sand", "payload": true, "position": [2.5, 80, -3.5], "tick": 20},
      {"name": "early", "entity": "sand", "payload": true, "position": [2.5, 80, -3.5]}]})";
  const JsonDocument answer = answer_to("predict -", scene);
  CHECK(json_text(answer.root().at("stacks").value()) ==
        R"([{"x":2,"z":-4,"bottom":64,"height":2}])");
  CHECK(answer.root().at("arrivals").item(0).at("group").text() == "early");
  CHECK(answer.root().at("arrivals").item(1).at("event").text() == "land");
  CHECK_THAT(output_of("predict -", scene),
             ContainsSubstring("1  early") && ContainsSubstring("2  late") &&
                 ContainsSubstring("height\n  2  -4        64       2\n"));
}

TEST_CASE("sand that stacks in one tick shares a row, so that it hides no later arrival") {
  const std::string scene = R"({"game": "1.21", "ground": 64, "groups": [
      {"name": "sand", "entity": "sand", "payload": true, "count": 60, "position": [0.5, 200, 0.5],
       "velocity": [0, -150, 0]},
      {"name": "hammer", "payload": true, "position": [99.5, 64, 0.5]}]})";
  CHECK_THAT(output_of("predict -", scene), ContainsSubstring("sand 0-59") &&
                                                ContainsSubstring("64.00 to 123.00") &&
                                                ContainsSubstring("2  hammer"));
}

TEST_CASE("a name from a scene stays text in every output") {
  const std::string scene = R"({"game": "1.21", "groups": [
      {"name": "=1+<b>", "payload": true, "position": [0, 9, 0]}]})";
  CHECK_THAT(output_of("predict - --csv", scene), ContainsSubstring("\n'=1+<b>,0,"));
  CHECK_THAT(output_of("predict - --svg -", scene),
             ContainsSubstring("=1+&lt;b&gt;") && !ContainsSubstring("<b>"));
  CHECK(first_entity(answer_to("predict -", scene)).at("group").text() == "=1+<b>");
}

TEST_CASE("blast lists what is certain to break, and spares what is too hard") {
  const std::string scene = R"({"game": "1.21", "body": {"from": [1, 9, 0], "to": [1, 9, 0]},
      "blocks": [{"at": [1, 9, 0], "block": "dirt"}, {"at": [-1, 9, 0], "block": "obsidian"}],
      "groups": [{"name": "a", "pinned": true, "fuse": 3, "position": [0.5, 9.4, 0.5]}]})";
  const std::string line = GENERATE("blast -", "blast - --at 0.5 9.5 0.5");
  const JsonDocument answer = answer_to(line, scene);
  REQUIRE(answer.root().at("blocks").size() == 1);
  CHECK(answer.root().at("blocks").item(0).at("at").cell() == Cell{1, 9, 0});
  CHECK(answer.root().at("certain").whole() == 1);
  CHECK(answer.root().at("possible").whole() == 0);
  CHECK(answer.root().at("self_damage").boolean());
  CHECK_THAT(output_of(line, scene),
             ContainsSubstring("1 block will break, including 1 of the cannon itself."));
  CHECK_THAT(output_of(line + " --csv", scene), ContainsSubstring("\n1,9,0,dirt,true,"));
  CHECK_THAT(output_of(line + " --svg -", scene), ContainsSubstring(">will break<"));
  CHECK(answer_to("blast - --at 0.5 9.5 0.5 --power 0.1", scene).root().at("blocks").size() == 0);
}

}  // namespace tntaim::test
