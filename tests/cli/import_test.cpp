#include <fstream>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "io/samples.hpp"
#include "io/scene/places.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

std::string saved(const std::filesystem::path& file, const std::string& bytes) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return path_text(file);
}

/// TNT that falls on the cell 8, 8 from y = 70. Its own ground is at 10.
const std::string dropped = R"({"format": 1, "game": "1.21.11", "ground": 10, "groups": [
  {"name": "shot", "payload": true, "position": [8.5, 70, 8.5], "velocity": [0, 0, 0]}]})";

double height_of_burst(const std::string& options) {
  const JsonDocument answer = answer_to("predict - " + options, dropped);
  return answer.root().at("entities").item(0).at("end").at("position").point().y;
}

TEST_CASE("an imported cannon's answer names its switches and bits") {
  const std::string scene = output_of("import - --game 1.21.11", switched_cannon());
  const std::string answer =
      output_of("predict - --set mode=west --set red.count=612 --ticks 2", scene);
  CHECK(holds(answer, "520 + 80 + 10 + 2"));
  CHECK(holds(answer, "bits 01"));
  CHECK(output_of("import " + share_code() + " --game 1.21.11") == scene);
}

TEST_CASE("import keeps all but the scene off standard output") {
  const Ran ran = run(words_of("import - --game 1.21.11 --server paper --body"), cannon_list());
  CHECK(read_scene(ran.out).server == Server::paper);
  CHECK(holds(ran.err, "--target 500 any -70"));
  CHECK(holds(ran.err, "--body has no effect"));

  const Ran refused = run(words_of("import -"), switched_cannon());
  CHECK(refused.exit == 2);
  CHECK(refused.out.empty());
  CHECK(holds(refused.err, "--game"));
}

TEST_CASE("a whole cannon replaces a scene's groups with a warning, and never in place") {
  const ScratchFolder folder;
  const std::string scene = saved(folder.path() / "mine.json", dropped);
  const Ran printed = run({"import", "-", "--into", scene}, switched_cannon());
  CHECK(printed.exit == 0);
  CHECK(holds(printed.err, "its groups: shot"));
  CHECK(run({"import", "-", "--into", scene, "--output", scene}, switched_cannon()).exit == 2);
  CHECK(read_file(scene, 1000) == dropped);
  const Ran ratio = run({"import", "-", "--into", scene, "--output", scene}, "shot (3) GT: 90");
  CHECK(ratio.exit == 0);
  CHECK(read_scene(read_file(scene, 10'000)).groups.at(0).count.value == 3);
}

TEST_CASE("--world takes the place of the ground in every command") {
  const ScratchFolder folder;
  saved(folder.path() / "region/r.0.0.mca", region({{{}, 2, zlib_packed(flat_chunk())}}));
  saved(folder.path() / "DIM-1/region/r.0.0.mca", region({{{}, 3, flat_chunk(2)}}));
  const std::string world = " --world " + path_text(folder.path());
  CHECK(height_of_burst("") == 10);
  CHECK(height_of_burst(world) == 64);
  CHECK(height_of_burst(world + " --dimension nether") == 48);
  CHECK(answer_to("solve - --target 8.5 64 8.5" + world, dropped).root().at("reachable").boolean());
  CHECK(holds(output_of("table - --csv" + world, dropped), "8.5,64,8.5"));
  CHECK(holds(output_of("spread - --shots 2 --csv" + world, dropped), "8.5,64,8.5"));
  CHECK(holds(output_of("blast - --csv" + world, dropped), "8,63,8,stone"));
  CHECK(holds(run(words_of("predict - --dimension end" + world), dropped).err, "the_end"));
  CHECK(holds(run(words_of("predict - --dimension end"), dropped).err, "--world"));
}

TEST_CASE("a schematic gives the same terrain pasted or imported") {
  const ScratchFolder folder;
  const std::string file =
      saved(folder.path() / "a.schem", gzipped(sponge(3, {1, 1, 1}, {"oak_slab"}, {0})));
  CHECK(height_of_burst("--schematic " + file + " --schematic-at 8 40 8") == 40.5);
  const std::string scene = output_of("import " + file + " --into - --at 8 40 8", dropped);
  CHECK(output_of("predict - --json", scene) ==
        output_of("predict - --json --schematic " + file + " --schematic-at 8,40,8", dropped));
}

TEST_CASE("export writes a line of each UCSM file for each setting") {
  const ScratchFolder folder;
  const std::filesystem::path ucsm = folder.path() / "ucsm" / "trough";
  output_of(
      "export examples/trough.json --intact --allow-damage --set charge.count=16 --set "
      "shot.tick=40 --ucsm " +
      path_text(ucsm));
  CHECK(read_file(ucsm / "Ct.txt", 1000) == "charge.count=16 shot.tick=40\n");
  const Cell origin = example_scene("trough").origin.value_or(Cell{});
  const Vec3 point = parse_point(read_file(ucsm / "Pt.txt", 1000));
  CHECK(point.y == 71.64403022352354 - origin.y);
  CHECK(point.z == origin.x - 140.36518860534025);
}

}  // namespace
}  // namespace tntaim::test
