// solve, table and spread.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "io/report/results_json.hpp"
#include "support/printing.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;

JsonView best_of(const JsonDocument& answer) { return answer.root().at("solutions").item(0); }

/// The trough with just a few settings, about its worked value for 16 TNT and tick 40.
Scene small_trough() {
  Scene scene = example_scene("trough");
  scene.groups[0].count.dial = DialRange{15, 17, 1, 16};
  scene.groups[1].tick.dial = DialRange{38, 42, 2, 40};
  return scene;
}

}  // namespace

TEST_CASE("solve finds the setting of a worked value") {
  const JsonDocument answer = answer_to("solve trough --intact --top 3 --target 140.5 71.5 0.25");
  CHECK(answer.root().at("reachable").boolean());
  CHECK_FALSE(answer.root().find("reason"));
  CHECK_FALSE(answer.root().find("stats"));
  CHECK(answer.root().at("solutions").size() == 3);
  const JsonView best = best_of(answer);
  const Vec3 burst{140.36518860534025, 71.64403022352354, 0.5};
  const Vec3 offset = burst - Vec3{140.5, 71.5, 0.25};
  CHECK(json_text(best.at("settings").value()) == R"({"charge.count":16,"shot.tick":40})");
  CHECK(best.at("position").point() == burst);
  CHECK(best.at("offset").point() == offset);
  CHECK(best.at("miss").number() == std::sqrt(dot(offset, offset)));
  CHECK(best.at("event").text() == "explode");
  CHECK(best.at("tick").whole() == 120);
  CHECK_FALSE(best.at("self_damage").boolean());
  CHECK_FALSE(best.find("hit_chance"));
  CHECK(best.at("controls").at("shot.tick").at("repeaters").at("on_four").whole() == 5);
}

TEST_CASE("solve tells a builder what to set, and how the shot misses") {
  const std::string line = "solve - --intact --target 140.5 71.5 0.25";
  const std::string scene = write_scene(small_trough());
  CHECK_THAT(output_of(line, scene),
             ContainsSubstring("is in reach") &&
                 ContainsSubstring("charge.count = 16, shot.tick = 40 (5 repeaters on 4)") &&
                 ContainsSubstring("0.13 short, 0.25 right, 0.14 high") &&
                 ContainsSubstring("4 repeaters on 4 + 1 on 3"));
  CHECK_THAT(output_of(line + " --csv", scene), StartsWith("charge.count,shot.tick,miss,") &&
                                                    ContainsSubstring("modified\n16,40,0.3"));
  CHECK_THAT(output_of(line + " --svg -", scene),
             ContainsSubstring(">target<") && ContainsSubstring(">shot<"));
}

TEST_CASE("solve names the switches and the direction bits of a pearl cannon") {
  Scene scene = example_scene("two-bank");
  scene.modes[0].bits = "00";
  for (const std::size_t bank : {0U, 1U}) {
    scene.groups[bank].count.dial = {.max = 2145,
                                     .switches = {1, 2, 4, 8, 10, 20, 40, 80, 160, 260, 520, 1040}};
  }
  const std::string line = "solve - --target 1145 any 1419 --ticks 2";
  const JsonDocument answer = answer_to(line, write_scene(scene));
  CHECK(best_of(answer).at("miss").number() < 0.309);
  CHECK(json_text(best_of(answer).at("controls").value()) ==
        R"({"red.count":{"switches":[1040,40,10,4]},)"
        R"("blue.count":{"switches":[80,20,10,4,2,1]},"mode":{"bits":"00"}})");
  CHECK_THAT(output_of(line, write_scene(scene)),
             ContainsSubstring("red.count = 1094 (switches 1040 + 40 + 10 + 4)") &&
                 ContainsSubstring("mode = south (bits 00)"));
}

TEST_CASE("a target out of reach exits with 1, and still gives the nearest miss and the reason") {
  const JsonDocument answer = answer_to("solve shaft --target 900 64 0.5", "", 1);
  CHECK_FALSE(answer.root().at("reachable").boolean());
  CHECK(answer.root().at("reason").at("code").text() == "too_far");
  CHECK(best_of(answer).at("miss").number() > 600);
  CHECK_THAT(output_of("solve shaft --target 900 64 0.5", "", 1),
             ContainsSubstring("out of reach") && ContainsSubstring("Nearest miss: charge.count"));
  CHECK(run(words_of("solve shaft --target 900 64 0.5 --tolerance 800")).exit == 0);
}

TEST_CASE("a setting that ranks first by its chance is not called the nearest miss") {
  const std::string line = "solve water-trough --target 60.5 64 0.5 --game 26.2";
  const JsonDocument plain = answer_to(line, "", 1);
  const JsonDocument robust = answer_to(line + " --robust", "", 1);
  REQUIRE(best_of(robust).at("miss").number() > best_of(plain).at("miss").number());
  CHECK_THAT(output_of(line + " --robust", "", 1),
             ContainsSubstring("Best chance: ") && !ContainsSubstring("Nearest miss"));
}

TEST_CASE("a shot that never ends gives no solution in any style") {
  const std::string style = GENERATE("", " --json", " --csv", " --svg -");
  CHECK_FALSE(output_of("solve shaft --target 9 64 0 --ticks 5" + style, "", 1).empty());
}

TEST_CASE("the answer does not depend on threads, shortcuts, or how the target is typed") {
  const std::string scene = write_scene(small_trough());
  const std::string plain = output_of("solve - --target 140 any -0.5 --json --threads 1", scene);
  for (const char* line :
       {"solve - --target 140 any -0.5 --json --threads 3", "solve - --target 140,~,-.5 --json",
        "solve --json --exhaustive --target 140 -0.5 -", "solve --target 140 any -0.5 - --json",
        "solve - --target=140/any/-0.5 --json",
        "solve - --target XYZ: 140.000 / any / -0.500 --json"}) {
    CHECK(output_of(line, scene) == plain);
  }
}

TEST_CASE("--robust and --stats add their keys") {
  const JsonDocument answer = answer_to("solve shaft --target 144 any 0.5 --robust --stats");
  CHECK(best_of(answer).at("hit_chance").number(0, 1) > 0.9);
  CHECK(best_of(answer).at("radius95").number() < 2);
  CHECK(answer.root().at("stats").at("seconds").number() > 0);
}

TEST_CASE("the printed JSON and the library's JSON value are the same") {
  const SolveOptions options{.target = {{140, 70, 0}}};
  const Cannon cannon(small_trough());
  const SolveReport report{cannon, options, solve(cannon, options)};
  std::ostringstream out;
  write_json(out, report);
  CHECK(json_text(JsonDocument(out.str()).root().value()) == json_text(json_of(report)));
}

TEST_CASE("table lists every setting that is not held") {
  const std::string line = "table trough --intact --set shot.tick=40";
  const JsonDocument answer = answer_to(line);
  REQUIRE(answer.root().at("rows").size() == 48);
  const JsonView row = answer.root().at("rows").item(15);
  CHECK(row.at("settings").at("charge.count").whole() == 16);
  CHECK(row.at("position").point().x == 140.36518860534025);
  CHECK(row.at("r").number() == 140.36518860534025 - 6.5);
  CHECK(row.at("theta").number() == -90);
  const std::string csv = output_of(line + " --csv");
  CHECK(std::ranges::count(csv, '\n') == 49);
  CHECK_THAT(csv, ContainsSubstring(",explode,120,26.22733905491157,64,0.5,5,false,false\n"));
  CHECK_THAT(output_of(line), ContainsSubstring("17  133.87  -90.00  explode"));
  CHECK_THAT(output_of(line + " --svg -"),
             ContainsSubstring(">charge.count<") && ContainsSubstring("r (blocks)"));
}

TEST_CASE("spread is seeded, and its figures agree with the shots that it lists") {
  const std::string line = "spread shaft --shots 200 --radius 0.3";
  CHECK(output_of(line + " --seed 7 --csv --threads 1") ==
        output_of(line + " --seed 7 --csv --threads 3"));
  CHECK(output_of(line + " --seed 7 --csv") != output_of(line + " --seed 8 --csv"));
  const JsonDocument answer = answer_to(line + " --seed 7");
  const JsonView ends = answer.root().at("ends");
  REQUIRE(ends.size() == 200);
  const auto shots_within = [&](double radius) {
    int count = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
      const Vec3 miss = ends.item(i).at("position").point() - answer.root().at("centre").point();
      count += std::sqrt(dot(miss, miss)) <= radius ? 1 : 0;
    }
    return count;
  };
  CHECK(shots_within(0.3) / 200.0 == answer.root().at("hit_chance").number());
  CHECK(shots_within(answer.root().at("radius50").number()) == 100);
  CHECK(shots_within(answer.root().at("radius95").number()) == 190);
  const JsonDocument replay = answer_to("predict shaft --seed 7 --shot 123");
  CHECK(json_text(replay.root().at("entities").item(0).at("end").value()) ==
        json_text(ends.item(123).value()));
  CHECK_THAT(output_of(line + " --svg -"), ContainsSubstring(">95% within "));
}

TEST_CASE("modified physics is marked in every output, and only then") {
  const std::string line = GENERATE("predict -", "solve - --target 140 any 0 --tolerance 99",
                                    "table -", "spread - --shots 5", "blast - --at 69.5 68 0.5");
  const bool modified = GENERATE(false, true);
  Scene scene = small_trough();
  scene.physics.gravity = modified ? 0.9 : 1;
  // A server's own setting is no modification.
  scene.physics.max_tnt_per_tick = 500;
  const std::string text = write_scene(scene);
  CAPTURE(line, modified);
  CHECK(answer_to(line, text).root().at("modified").boolean() == modified);
  CHECK_THAT(output_of(line + " --csv", text),
             ContainsSubstring(",modified\n") && EndsWith(modified ? ",true\n" : ",false\n"));
  for (const char* style : {"", " --svg -"}) {
    CHECK((output_of(line + style, text).find("modified physics") != std::string::npos) ==
          modified);
  }
}

}  // namespace tntaim::test
