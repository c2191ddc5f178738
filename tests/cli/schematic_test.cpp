#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "io/samples.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

constexpr const char* one_dispenser = " tests/data/cases/one-dispenser.schem ";

TEST_CASE("a schematic is fired as it is, wherever it is put") {
  using namespace std::string_literals;
  const nlohmann::json shot = nlohmann::json::parse(
      output_of("predict"s + one_dispenser + "--at 0 64 0 --paths all --json"));
  REQUIRE(shot["entities"].size() == 1);
  CHECK(shot["entities"][0]["end"]["position"] == nlohmann::json{2.5, 65, 0.5});
  CHECK(output_of("blast"s + one_dispenser + "--schematic-at 100 64 0 --json").find("102.5") !=
        std::string::npos);
}

TEST_CASE("import --scan writes a machine, and says what it found") {
  const Ran ran = run(words_of(std::string("import") + one_dispenser + "--at 0 64 0 --scan"));
  REQUIRE(ran.exit == 0);
  const Scene scene = read_scene(ran.out);
  CHECK(scene.game == GameVersion{1, 21, 4});
  CHECK(scene.inputs.value().size() == 1);
  CHECK(scene.payload == std::vector<Cell>{{1, 65, 0}});
  CHECK(ran.err.find("Payload: what comes from 1 65 0") != std::string::npos);
  CHECK_FALSE(read_scene(output_of(std::string("import") + one_dispenser)).inputs);
}

TEST_CASE("several buttons are listed, and --press picks one in the world's coordinates") {
  const std::string file =
      sponge(2, {4, 1, 1}, {"stone_button[face=floor]", "tnt", "air"}, {0, 1, 2, 0});
  const std::string line = "predict - --game 26.2 --at 10 64 0 --paths all --csv";
  const Ran ran = run(words_of(line), file);
  CHECK(ran.exit == 2);
  CHECK(ran.err.find("stone_button at 10 64 0, stone_button at 13 64 0") != std::string::npos);
  CHECK(output_of(line + " --press 10 64 0", file).find("11.5") != std::string::npos);
  CHECK(output_of(line + " --press 13 64 0", file).find("11.5") == std::string::npos);
  CHECK(run(words_of(line + " --press 0 0 0"), file).exit == 2);
  CHECK(run(words_of("predict shaft --at 0 64 0")).exit == 2);
}

TEST_CASE("the numbered format is imported") {
  const Cannon cannon(
      read_scene(output_of("import tests/data/cases/numbered.schematic --game 1.8.8 --at 0 64 0")));
  int x = 0;
  for (const char* state :
       {"obsidian", "water", "dispenser[facing=east]", "smooth_stone_slab[type=bottom]"}) {
    CHECK(cannon.world().at({x++, 64, 0}).state == find_block(state)->state);
  }
}

}  // namespace
}  // namespace tntaim::test
