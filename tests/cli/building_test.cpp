#include <catch2/matchers/catch_matchers_string.hpp>
#include <ostream>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "support/scratch_folder.hpp"

using namespace tntaim;
using namespace tntaim::test;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("an exported setting is planned as the scene's own is") {
  const ScratchFolder folder;
  const std::string file = path_text(folder.path() / "cannon.litematic");
  const JsonDocument written(
      run({"export", "shaft-wired", "--set", "charges=16", "--output", file, "--json"}).out);
  CHECK(written.root().at("corner").cell() == Cell{-4, 63, -5});
  const auto materials = [](const std::string& json) {
    return json_text(JsonDocument(json).root().at("materials").value());
  };
  const Ran planned = run({"plan", file, "--json"});
  CHECK(materials(planned.out) == materials(output_of("plan shaft-wired --set charges=16 --json")));
  // Sixteen charges and the shot.
  CHECK_THAT(planned.out, ContainsSubstring(R"({"item":"tnt","count":1088,"stacks":17,"rest":0})"));
}

TEST_CASE("a failed export leaves the old file") {
  const ScratchFolder folder;
  const std::string file = path_text(folder.path() / "old.nbt");
  write_file(path_from_utf8(file), [](std::ostream& out) { out << "old"; });
  for (const char* line :
       {"two-bank", "shaft-wired --game 1.8.8", "shaft-wired --set charges=99"}) {
    std::vector<std::string> words = words_of("export " + std::string(line));
    words.insert(words.end(), {"--output", file});
    CHECK(run(words).exit == 2);
    CHECK(read_file(path_from_utf8(file), 100) == "old");
  }
  CHECK_THAT(run({"export", "shaft"}).err, ContainsSubstring("--output"));
  CHECK_THAT(run({"export", "shaft", "--output", "cannon.json"}).err,
             ContainsSubstring(".litematic"));
}

TEST_CASE("a plan's arrow shows where a repeater's signal goes") {
  const std::string scene =
      R"({"game": "1.21.11", "blocks": [{"at": [7, 64, 9], "block": "repeater[facing=west,delay=3]"}]})";
  CHECK_THAT(output_of("plan -", scene), ContainsSubstring("R>:3"));
  const std::string picture = output_of("plan - --svg -", scene);
  CHECK_THAT(picture.substr(picture.find("<title>7 64 9")),
             ContainsSubstring("rotate(90)") && ContainsSubstring(">R3<"));
}

TEST_CASE("the options that site prints make the shot that it promises") {
  const std::string text =
      output_of("site shaft --target 400.5 64 -250.5 --near 300 64 -240 --shots 50");
  const std::size_t start = text.find("--origin");
  const std::string options = text.substr(start, text.find('\n', start) - start);
  const JsonDocument shot = answer_to("predict shaft " + options);
  const Vec3 off =
      shot.root().at("entities").item(0).at("end").at("position").point() - Vec3{400.5, 64, -250.5};
  CHECK(dot(off, off) <= 4);
  CHECK(answer_to("site shaft --target 400 64 0 --ticks 5", {}, 1).root().at("sites").size() == 0);
}

TEST_CASE("a design's file, loaded at its corner, fires the design's shot") {
  const ScratchFolder folder;
  const std::string file = path_text(folder.path() / "cannon.schem");
  std::vector<std::string> words =
      words_of("design --target -90 64 70 --from 0 64 0 --game 26.2 --shots 24 --json --output");
  words.push_back(file);
  const JsonDocument designed(run(words).out);
  const JsonView answer = designed.root();
  CHECK(answer.at("miss").number() <= 2);

  const std::string ground = path_text(folder.path() / "ground.json");
  write_file(path_from_utf8(ground),
             [](std::ostream& out) { out << R"({"game": "26.2", "ground": 64})"; });
  words = words_of("predict --json --at " + cell_text(answer.at("corner").cell()));
  words.insert(words.end(), {file, "--into", ground});
  CHECK_THAT(run(words).out, ContainsSubstring(json_text(answer.at("end").value())));
}

TEST_CASE("a design that fails leaves the old file") {
  const ScratchFolder folder;
  const std::string file = path_text(folder.path() / "old.nbt");
  write_file(path_from_utf8(file), [](std::ostream& out) { out << "old"; });
  CHECK(run({"design", "--target", "5000 64 0", "--from", "0 64 0", "--output", file}).exit == 1);
  CHECK(run({"design", "--target", "1 64 0", "--from", "0 64 0", "--output", file}).exit == 2);
  CHECK(read_file(path_from_utf8(file), 100) == "old");
}
