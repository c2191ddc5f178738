/// Runs the command line inside the test's own process.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "io/scene/json.hpp"

namespace tntaim::test {

struct Ran {
  int exit = 0;
  std::string out;
  std::string err;
};

/// `input` is what the file name "-" reads.
inline Ran run(std::vector<std::string> words, const std::string& input = {}) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const cli::Exit exit = cli::run_program(std::move(words), {in, out, err});
  return {static_cast<int>(exit), out.str(), err.str()};
}

inline bool holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// The words of a line that has no quotes.
inline std::vector<std::string> words_of(const std::string& line) {
  std::istringstream in(line);
  std::vector<std::string> words;
  for (std::string word; in >> word;) {
    words.push_back(word);
  }
  return words;
}

/// What a line prints. The test fails on another exit status.
inline std::string output_of(const std::string& line, const std::string& input = {}, int exit = 0) {
  const Ran ran = run(words_of(line), input);
  CAPTURE(line, ran.err);
  REQUIRE(ran.exit == exit);
  return ran.out;
}

inline JsonDocument answer_to(const std::string& line, const std::string& input = {},
                              int exit = 0) {
  return JsonDocument(output_of(line + " --json", input, exit));
}

}  // namespace tntaim::test
