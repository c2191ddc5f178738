// What the commands print for a machine.
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;
using nlohmann::json;

constexpr const char* scene = R"({"format": 2, "game": "26.2", "ground": 64, "blocks": [
    {"at": [0, 64, 0], "block": "stone_button[face=floor]"},
    {"at": [1, 64, 0], "block": "repeater[facing=west]"},
    {"at": [2, 64, 0], "block": "dispenser[facing=east]", "items": [{"item": "tnt", "count": 64}]},
    {"at": [0, 64, 1], "block": "tnt"}],
  "inputs": [{"tick": 3, "press": [0, 64, 0]}],
  "dials": {"delay": {"repeaters": [[1, 64, 0]]}},
  "payload": [[2, 64, 0]]})";

json answer(const std::string& line) { return json::parse(output_of(line + " --json", scene)); }

}  // namespace

TEST_CASE("predict lists a machine's sources, changes and controls") {
  const json shot = answer("predict - --intact --changes --paths all --set delay=3rt");
  CHECK(shot["entities"][0]["source"] == json{0, 64, 1});
  CHECK(shot["entities"][1]["source"] == json{2, 64, 0});
  CHECK(shot["changes"][2] ==
        json{9, 1, 64, 0, "repeater[delay=3,facing=west,locked=false,powered=true]"});
  CHECK(shot["controls"] == json::parse(R"({"delay": {"set": [
      {"at": [1, 64, 0], "block": "repeater[delay=3,facing=west,locked=false,powered=false]"}]}})"));
  CHECK_THAT(output_of("predict - --set delay=8", scene),
             ContainsSubstring("delay = 8 (set to 4 the repeater at 1 64 0); 2 TNT in all"));
}

TEST_CASE("timeline gives each tick's events in order") {
  std::vector<std::string> events;
  const json timeline = answer("timeline - --intact");
  for (const json& event : timeline["events"]) {
    events.push_back(event["tick"].dump() + ' ' + event["event"].get<std::string>());
  }
  CHECK(events ==
        std::vector<std::string>{"3 press", "3 appear", "9 appear", "83 explode", "88 explode"});
  CHECK(timeline["events"][2]["payload"] == true);
  CHECK_THAT(output_of("timeline - --csv", scene),
             ContainsSubstring("\n9,appear,tnt,true,2,64,0,"));
  CHECK_THAT(output_of("timeline - --svg -", scene), ContainsSubstring(">other TNT<"));
  CHECK_THAT(output_of("timeline shaft"), ContainsSubstring("40  appear       1  tnt (payload)"));
}

}  // namespace tntaim::test
