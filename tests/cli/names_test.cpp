// Names that a careless writer would garble.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "support/scratch_folder.hpp"

namespace tntaim::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Two dials of two values, and a mode: four settings.
std::string scene_with(const std::string& name) {
  return R"({"game": "1.21", "ground": 64, "modes": {")" + name + R"(": {}}, "groups": [
    {"name": ")" +
         name + R"(", "position": [0.5, 64, 0.5], "count": {"min": 1, "max": 2}},
    {"name": ")" +
         name + R"(2", "payload": true, "position": [1.5, 64, 0.5],
     "tick": {"min": 20, "max": 21}}]})";
}

}  // namespace

TEST_CASE("a line break in a name is shown as a space, in every kind of output") {
  const std::string scene = scene_with(GENERATE("a\\nb", "a\\tb", "a\\u2028b"));
  for (const std::string command :
       {"predict -", "table -", "solve - --target 9 64 0.5 --tolerance 99"}) {
    for (const std::string style : {"", " --csv", " --svg -"}) {
      CHECK(output_of(command + style, scene) == output_of(command + style, scene_with("a b")));
    }
  }
  const ScratchFolder folder;
  REQUIRE(run({"export", "-", "--ucsm", path_text(folder.path())}, scene).exit == 0);
  CHECK(std::ranges::count(read_file(folder.path() / "Pt.txt", 9999), '\n') == 4);
  const std::string settings = read_file(folder.path() / "Ct.txt", 9999);
  CHECK(std::ranges::count(settings, '\n') == 4);
  CHECK(settings.starts_with("a b.count=1 a b2.tick=20 mode=a b\n"));
}

TEST_CASE("a group named chained is told from TNT that a blast lit") {
  const JsonDocument answer = answer_to("predict - --paths all", R"({"game": "1.21", "ground": 64,
    "blocks": [{"at": [1, 64, 0], "block": "tnt"}],
    "groups": [{"name": "chained", "position": [0.5, 64, 0.5]}]})");
  for (const char* key : {"entities", "explosions"}) {
    const Json list = answer.root().at(key).value();
    REQUIRE(list.size() == 2);
    CHECK(list[0]["group"].get<std::string>() == "chained");
    CHECK(list[1]["group"].get<std::string>() == "chained");
    CHECK_FALSE(list[0]["chained"].get<bool>());
    CHECK(list[1]["chained"].get<bool>());
  }
}

TEST_CASE("a name with full-width digits can be set") {
  const std::string typed = GENERATE("火薬１.count=2", "火薬1.count=2", "火薬１．count＝２");
  CHECK_THAT(output_of("predict - --set " + typed, scene_with("火薬１")),
             ContainsSubstring("火薬１.count = 2"));
}

}  // namespace tntaim::test
