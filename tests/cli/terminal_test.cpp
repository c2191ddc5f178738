#include <catch2/generators/catch_generators.hpp>

#include "cli/busy.hpp"
#include "cli/program.hpp"
#include "io/report/colour.hpp"

namespace tntaim::test {
namespace {

TEST_CASE("a command that is stopped before any answer says so, and exits with 130") {
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  cli::Watcher watcher{.cancel = true};
  CHECK(cli::run_program({"table", "shaft"}, {in, out, err, &watcher}) == cli::Exit::interrupted);
  CHECK(out.str().empty());
  CHECK(holds(err.str(), "Stopped"));
}

TEST_CASE("progress keeps one width, so that each line covers the last") {
  CHECK(cli::progress_line(0.5F, 3) == "[##########          ] 50%    3 s  Ctrl-C stops");
  CHECK(cli::progress_line(1, 1000).size() == cli::progress_line(0, 1).size());
}

TEST_CASE("only a stream that allows colour gets it, and JSON never does") {
  const auto printed = [](const std::string& line) {
    std::istringstream in;
    std::ostringstream both;
    allow_colour(both);
    cli::run_program(words_of(line), {in, both, both});
    return both.str();
  };
  CHECK(printed("nonsense").starts_with("\x1b[31merror:\x1b[0m"));
  CHECK(holds(printed("predict shaft"), "\x1b[1m"));
  CHECK_FALSE(holds(printed("predict shaft --json"), "\x1b"));
  CHECK_FALSE(holds(output_of("predict shaft"), "\x1b"));
}

TEST_CASE("each shell's completion has the declared commands, options and choices") {
  const std::string script =
      output_of(std::string("completion ") + GENERATE("bash", "zsh", "fish"));
  for (const char* word : {"timeline", "anchor-path", "north east south west", "game redstone",
                           "falling_block_parity=", "sand-stacker"}) {
    CHECK(holds(script, word));
  }
}

TEST_CASE("a word that is near no choice gets the choices, and no guess") {
  const Ran ran =
      run({"predict", "-"}, R"({"game": "1.21", "groups": [{"name": "a", "entity": "arrow"}]})");
  CHECK(holds(ran.err, R"("arrow" is not known. The choices are tnt, sand, pearl.)"));
}

}  // namespace
}  // namespace tntaim::test
