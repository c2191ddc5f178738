// The options that choose among answers, and the three builders of docs/choosing.md.
#include <algorithm>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "support/printing.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

struct Shown {
  std::string line;
  std::string output{};
};

/// Each command of the manual's page, with as much of its output as is shown.
std::vector<Shown> shown_in_manual() {
  constexpr std::string_view prompt = "$ tntaim ";
  std::ifstream page("docs/choosing.md");
  std::vector<Shown> shown;
  bool in_output = false;
  for (std::string line; std::getline(page, line);) {
    in_output = in_output && line != "```" && line != "  ...";
    if (in_output) {
      shown.back().output += line + '\n';
    } else if (line.starts_with(prompt)) {
      shown.push_back({line.substr(prompt.size())});
      in_output = true;
    }
  }
  return shown;
}

Json json_from(const std::string& line, const std::string& input = {}, int exit = 0) {
  return Json::parse(output_of(line + " --json", input, exit));
}

/// Runs another command on the file of that `solve`, with the solution's setting.
Json replay(const std::string& command, const std::string& solve, const Json& solution) {
  const std::size_t file = solve.find(' ');
  std::string line = command + solve.substr(file, solve.find(" --target") - file);
  for (const auto& [dial, value] : solution["settings"].items()) {
    line += " --set " + dial + '=' + (value.is_string() ? value.get<std::string>() : value.dump());
  }
  return json_from(line);
}

}  // namespace

TEST_CASE("the manual's three builders get the settings that it shows, and those work") {
  const std::vector<Shown> shown = shown_in_manual();
  REQUIRE(shown.size() == 3);
  std::vector<Json> best;
  for (const auto& [line, output] : shown) {
    CHECK_THAT(output, ContainsSubstring("is in reach"));
    CHECK_THAT(output_of(line), StartsWith(output));
    best.push_back(json_from(line)["solutions"][0]);
  }
  // 9160 / 8 and 11352 / 8.
  const Json path = replay("predict", shown[0].line, best[0])["entities"][0]["path"];
  const Json pearl = path[best[0]["tick"].get<std::size_t>()]["position"];
  CHECK(std::hypot(pearl[0].get<double>() - 1145, pearl[2].get<double>() - 1419) <= 2);
  CHECK(pearl[1].get<double>() >= 128);
  CHECK(best[0]["position_in"]["position"][0].get<double>() == 8 * pearl[0].get<double>());

  const Json stacks = replay("predict", shown[1].line, best[1])["stacks"];
  CHECK(stacks.dump() == R"([{"x":47,"z":0,"bottom":-63,"height":30}])");

  const auto breaches = [&](const Json& solution) {
    const Json blocks = replay("blast", shown[2].line, solution)["blocks"];
    return std::ranges::any_of(blocks, [](const Json& block) {
      return block["at"].dump() == "[60,72,0]" && block["certain"].get<bool>();
    });
  };
  CHECK(breaches(best[2]));
  best[2]["settings"]["charge.count"] = best[2]["settings"]["charge.count"].get<int>() - 1;
  CHECK_FALSE(breaches(best[2]));
}

TEST_CASE("solve holds and bounds dials, and heeds its limits") {
  const Json answer = json_from(
      "solve shaft --target 144 any 0.5 --top 99 --set charge.count=15..18 --set shot.tick=20rt "
      "--max-tnt 18 --min-y 73 --min-tick 60rt --tolerance 99");
  // One TNT is the shot, and 15 charges burst under y = 73.
  REQUIRE(answer["solutions"].size() == 2);
  CHECK(answer["solutions"][0]["settings"].dump() == R"({"charge.count":17,"shot.tick":40})");
  CHECK(answer["solutions"][1]["settings"].dump() == R"({"charge.count":16,"shot.tick":40})");
  CHECK(json_from("solve shaft --target 144 64 0.5 --prefer chance --shots 5")["solutions"][0]
            .contains("hit_chance"));
}

TEST_CASE("a spreadsheet of targets gives the answers of its plain list") {
  CHECK(json_from("solve shaft --targets -", "Bases\nName;Z;X;Y\nA;0,5;144;64\nB;0,5;60;\n") ==
        json_from("solve shaft --targets -", "144 64 0.5\n60 any 0.5\n"));
  for (const char* text : {"x,y,z\n#DIV/0!,64,0.5\n60,64,0.5\n", "60 64 0.5\n#N/A 64 0.5\n"}) {
    CHECK_THAT(run({"solve", "shaft", "--targets", "-"}, text).err, ContainsSubstring("line 2"));
  }
}

TEST_CASE("a file of targets is answered line by line") {
  const std::string targets = "\xEF\xBB\xBF# two bases\r\n144 64 0.5\r\n\r\n900,any,0.5 # far\r\n";
  const Json answers = json_from("solve shaft --targets -", targets, 1)["answers"];
  REQUIRE(answers.size() == 2);
  CHECK(answers[0].dump() == json_from("solve shaft --target 144 64 0.5").dump());
  CHECK(answers[1].dump() == json_from("solve shaft --target 900 any 0.5", "", 1).dump());
  CHECK_THAT(output_of("solve shaft --targets -", targets, 1),
             StartsWith("In reach: 1 of 2 targets."));
  CHECK_THAT(output_of("solve shaft --targets - --csv", targets, 1),
             StartsWith("target_x,") && ContainsSubstring("\n900,,0.5,false,"));
}

TEST_CASE("a wrong choice is refused with its cause") {
  const auto refusal = [](const std::string& options, const std::string& input = {}) {
    const Ran ran = run(words_of("solve shaft " + options), input);
    CHECK(ran.exit == 2);
    return ran.err;
  };
  CHECK_THAT(refusal("--targets -", "1 2 3\nsomewhere\n"), ContainsSubstring("line 2"));
  CHECK_THAT(refusal("--targets -", "# none\n"), ContainsSubstring("0 targets"));
  CHECK_THAT(refusal("--target 1 2 3 --set charge.count=9..3"), ContainsSubstring("from 9 to 3"));
  CHECK_THAT(refusal("--target 1 2 3 --prefer cheap"), ContainsSubstring("tnt, time"));
  CHECK_THAT(refusal("--target 1 2 3 --goal stack"), ContainsSubstring("fires no sand"));
}

TEST_CASE("the pictures show the hull from the gun, and the scatter with rings and a scale") {
  CHECK_THAT(output_of("blast wargear-volley --svg -"),
             ContainsSubstring("From the gun, looking east: up to 8 blocks deep"));
  CHECK_THAT(output_of("blast wargear-volley --facing north --svg -"),
             ContainsSubstring("From the gun, looking north: up to 8 blocks deep"));
  CHECK_THAT(output_of("spread shaft --target 90.5 65 0.5 --shots 50 --svg -"),
             ContainsSubstring(">target<") && ContainsSubstring(">50% within ") &&
                 ContainsSubstring(">95% within ") && ContainsSubstring(">1 block<"));
}

}  // namespace tntaim::test
