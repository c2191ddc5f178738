// Help, mistakes and exit statuses, which every command shares.
#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>

#include "base/files.hpp"
#include "cli/program.hpp"
#include "support/scratch_folder.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

TEST_CASE("help lists the commands, and each has examples that run") {
  const std::string command = GENERATE("predict", "solve", "spread", "table", "blast", "examples");
  CHECK_THAT(output_of("--help"), ContainsSubstring("  " + command + " "));
  const std::string help = output_of(command + " --help");
  CHECK(output_of("help " + command) == help);
  std::istringstream lines(help.substr(help.find("Examples:")));
  int tried = 0;
  for (std::string line; std::getline(lines, line);) {
    std::vector<std::string> words = words_of(line.substr(0, line.find('>')));
    if (words.empty() || words.front() != "tntaim") {
      continue;
    }
    words.erase(words.begin());
    for (std::string& word : words) {
      word = word == "cannon.json" ? "shaft" : (word.ends_with(".svg") ? "-" : word);
    }
    const Ran ran = run(words);
    CAPTURE(line, ran.err);
    CHECK(ran.exit == 0);
    ++tried;
  }
  CHECK(tried >= 2);
}

TEST_CASE("a mistake exits with 2, prints no answer, and names the place and the remedy") {
  const auto [line, place, remedy] = GENERATE(table<std::string, std::string, std::string>({
      {"slove shaft", "slove", "\"solve\""},
      {"solve shaft --traget 1 2 3", "--traget", "--target?"},
      {"solve shaft", "--target", "solve --help"},
      {"predict", "FILE", "predict --help"},
      {"predict shaft trough", "trough", "quotes"},
      {"predict shatf", "shatf", "\"shaft\""},
      {"predict no/such.json", "no/such.json", "Check the name"},
      {"predict shaft --ticks", "--ticks", "predict --help"},
      {"predict shaft --ticks 1 --ticks 2", "--ticks", "once"},
      {"predict shaft --svg --json", "--svg", "--svg FILE"},
      {"--json predict shaft", "--json", "command first"},
      {"solve shaft --target 1 2 3 --target 4 5 6", "--target", "X Y Z"},
      {"predict shaft --ticks 100001", "--ticks", "100000"},
      {"predict shaft --ticks -1", "--ticks", "from 0"},
      {"predict shaft --ticks 1.5", "--ticks", "fraction"},
      {"predict shaft --paths every", "--paths", "payloads, all"},
      {"predict shaft --json --csv", "--csv", "Leave one out"},
      {"predict shaft --shot 3", "--shot", "--seed"},
      {"predict shaft --seed -1", "--seed", "whole number"},
      {"predict shaft --set charge.count=22", "shaft: --set charge.count=22", "21"},
      {"predict shaft --set shot.tick=41", "--set shot.tick=41", "40"},
      {"predict shaft --set charge.cuont=9", "--set charge.cuont=9", "charge.count"},
      {"predict shaft --set 16", "--set 16", "charge.count=VALUE"},
      {"predict two-bank --set mode=suoth", "mode=suoth", "south"},
      {"predict shaft --facing up", "--facing", "north, east"},
      {"predict shaft --game 1.7.10", "1.7.10", "1.8"},
      {"predict shaft --svg no/such/folder.svg", "no/such/folder.svg", "folder exists"},
      {"solve shaft --target 1 nan 3", "--target", "finite"},
      {"solve shaft --target 1 2 3 --top 0", "--top", "from 1"},
      {"solve shaft --target 1 2 3 --tolerance -1", "--tolerance", "from 0"},
      {"solve shaft --target 1 2 3 --threads 0", "--threads", "from 1"},
      {"spread shaft --shots 0", "--shots", "from 1"},
      {"blast shaft --power 9", "--power", "--at"},
      {"examples shatf", "shatf", "\"shaft\""},
  }));
  const Ran ran = run(words_of(line));
  CAPTURE(line);
  CHECK(ran.exit == 2);
  CHECK(ran.out.empty());
  CHECK_THAT(ran.err,
             StartsWith("error: ") && ContainsSubstring(place) && ContainsSubstring(remedy));
}

TEST_CASE("a bad scene is named by file and place, whether the reader or the engine finds it") {
  const auto [members, place, remedy] = GENERATE(table<std::string, std::string, std::string>({
      {"\n\"ground\" 64", "line 2, column 11", "colon"},
      {R"("groups": [{"name": "a", "fuze": 1}])", "groups[0].fuze", "\"fuse\""},
      {R"("groups": [{"name": "a", "position": [0, 0, 0], "count": -1}])", "groups[0].count", "0"},
      {R"("blocks": [{"at": [0, 0, 0], "block": "obsidain"}],
          "groups": [{"name": "a", "position": [0, 0, 0]}])",
       "blocks[0]", "obsidian"},
  }));
  const ScratchFolder folder;
  const auto file = folder.path() / path_from_utf8("大砲 1.json");
  const std::string text = R"({"game": "1.21", )" + members + "}";
  write_file(file, [&](std::ostream& out) { out << text; });
  const Ran ran = run({"predict", path_text(file)});
  CHECK(ran.exit == 2);
  CHECK_THAT(ran.err,
             StartsWith("error: " + path_text(file) + ": " + place) && ContainsSubstring(remedy));
}

TEST_CASE("an example gives the same answer by name, as a file, and as a Windows editor saves it") {
  const std::string plain = output_of("predict shaft --json");
  CHECK(output_of("predict examples/shaft.json --json") == plain);
  std::string saved = "// My cannon\n" + output_of("examples shaft");
  saved.replace(saved.find("\"water\""), 7, "\"Minecraft:WATER\",");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : saved) {
    utf16 += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
  }
  CHECK(output_of("predict - --json", utf16) == plain);
}

TEST_CASE("no output overwrites an input") {
  const ScratchFolder folder;
  const auto file = folder.path() / "input";
  write_file(file, [](std::ostream& out) { out << "mine"; });
  const std::string tether =
      "tether --anchor 0 0 --position 1 1 --mass 1 --radius 1 --arena 9 9 --max-speed 9 --ticks 1 ";
  for (const std::string& line : std::vector<std::string>{
           "import IN --game 1.21.11 --output IN", "predict shaft --schematic IN --svg IN",
           "formula --observed IN --svg IN", tether + "--constants IN --svg IN",
           tether + "--anchor-path IN --svg IN"}) {
    std::vector<std::string> words = words_of(line);
    std::ranges::replace(words, std::string("IN"), path_text(file));
    CAPTURE(line);
    CHECK(run(words).err.find("would overwrite") != std::string::npos);
    CHECK(read_file(file, 100) == "mine");
  }
}

TEST_CASE("only files are guarded: an export's too, but no value that merely spells one") {
  const ScratchFolder folder;
  const std::string scene = path_text(folder.path() / "Ct.txt");
  const std::string picture = path_text(folder.path() / "7");
  write_file(scene, [](std::ostream& out) { out << output_of("examples shaft"); });
  write_file(picture, [](std::ostream& out) { out << "old"; });
  CHECK_THAT(run({"export", scene, "--ucsm", path_text(folder.path())}).err,
             ContainsSubstring("--ucsm would overwrite"));
  CHECK(read_file(scene, 1 << 20) == output_of("examples shaft"));

  const auto before = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  const Ran ran = run(words_of("predict shaft --ticks 7 --svg 7"));
  std::filesystem::current_path(before);
  CHECK(ran.exit == 0);
  CHECK_THAT(read_file(picture, 1 << 20), ContainsSubstring("</svg>"));
}

TEST_CASE("the file may follow the coordinates") {
  CHECK(output_of("solve --target 144 64 0.5 shaft --json") ==
        output_of("solve shaft --target 144 64 0.5 --json"));
}

TEST_CASE("a hint is not just the nearest spelling where that would mislead") {
  const auto error = [](const char* line) { return run(words_of(line)).err; };
  CHECK(error("predict shaft --server Fabric").find("\"vanilla\"") != std::string::npos);
  CHECK(error("predict shaft --server folia").find("\"paper\"") != std::string::npos);
  CHECK(error("table shaft --paths all").find("but of predict") != std::string::npos);
}

TEST_CASE("blast warns if the ticks end before the last burst") {
  // The shot enters in tick 40, with a fuse of 80.
  const std::string line = "blast trough --set shot.tick=40 --ticks ";
  CHECK(run(words_of(line + "119")).err.find("yet to explode") != std::string::npos);
  CHECK(run(words_of(line + "120")).err.find("yet to explode") == std::string::npos);
}

TEST_CASE("a picture never overwrites its scene") {
  const ScratchFolder folder;
  const auto file = folder.path() / "cannon.json";
  const std::string scene = output_of("examples shaft");
  write_file(file, [&](std::ostream& out) { out << scene; });
  const std::string same_file = path_text(folder.path() / "." / "cannon.json");
  CHECK(run({"predict", path_text(file), "--svg", same_file}).exit == 2);
  CHECK(read_file(file, 1 << 20) == scene);
}

TEST_CASE("the list of examples names them all") {
  const std::string list = output_of("examples");
  for (const Example& example : examples()) {
    CHECK_THAT(list, ContainsSubstring(std::string(example.name)));
  }
}

TEST_CASE("an answer that cannot be written is not called done") {
  std::istringstream in;
  std::ostream full(nullptr);
  std::ostringstream err;
  CHECK(cli::run_program({"predict", "shaft"}, {in, full, err}) == cli::Exit::bad_input);
  CHECK_THAT(err.str(), ContainsSubstring("could not be written"));
}

#ifndef _WIN32
TEST_CASE("the program itself runs outside the checkout, and returns its status") {
  const char* built = std::getenv("TNTAIM_PROGRAM");
  const auto program = std::filesystem::absolute(built == nullptr ? "build/bin/tntaim" : built);
  const ScratchFolder folder;
  const auto status_of = [&](const std::string& words) {
    const std::string line = "cd '" + folder.path().string() + "' && '" + program.string() + "' " +
                             words + " >out 2>err; echo $? >status";
    // NOLINTNEXTLINE(bugprone-command-processor): a shell is what users run it from.
    REQUIRE(std::system(line.c_str()) == 0);
    return read_file(folder.path() / "status", 9);
  };
  const std::string reachable = "solve shaft --target 144 64 0.5 --json";
  CHECK(status_of(reachable) == "0\n");
  CHECK(read_file(folder.path() / "out", 1 << 20) == output_of(reachable));
  CHECK(status_of("solve shaft --target -100 64 0.5") == "1\n");
  CHECK(status_of("solve shaft") == "2\n");
}
#endif

}  // namespace tntaim::test
