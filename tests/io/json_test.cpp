// JSON as people save it.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "io/scene/json.hpp"
#include "support/diagnostics.hpp"

namespace tntaim::test {
namespace {

using namespace std::string_literals;

std::string compact(std::string_view text) { return json_text(JsonDocument(text).root().value()); }

}  // namespace

TEST_CASE("comments, trailing commas and odd spaces are not part of the JSON") {
  CHECK(compact("// a \"\n{\"b\": [1, 2, /* ] */ ], # c\n\u00A0\"a\":\u3000{\"c\": 3,},}") ==
        R"({"b":[1,2],"a":{"c":3}})");
  CHECK(compact("```json\n[1]\n```\n") == "[1]");
  const std::string inside_text = R"(["// /* # ,] \" ,}","\\"])";
  CHECK(compact(inside_text) == inside_text);
}

TEST_CASE("bad JSON is refused with its line, column and cause") {
  const auto [text, code, where] = GENERATE(table<std::string, std::string, std::string>({
      {"[1,\r\n 2\r\n 3]", "bad_json", "line 3, column 2"},
      {"[\"大砲\" 3]", "bad_json", "line 1, column 7"},
      {"/* a\nb */ [,]", "bad_json", "line 2, column 7"},
      {"[1,,]", "bad_json", "line 1, column 5"},
      {"[1] /* open", "bad_json", "line 1, column 5"},
      {"{\"a\": [1", "bad_json", "line 1, column 9"},
      {"[1] 2", "bad_json", "line 1, column 5"},
      {"[NaN]", "not_finite", "line 1, column 2"},
      {"[Infinity]", "not_finite", "line 1, column 2"},
      {"[-Infinity]", "not_finite", "line 1, column 3"},
      {"[1e999]", "not_finite", "line 1, column 6"},
      {"[\"caf\xE9\"]", "bad_encoding", "line 1, column 7"},
      {"[1]\0[2]"s, "not_text", "line 1, column 4"},
      {std::string(65, '[') + std::string(65, ']'), "nested_too_deep", "line 1, column 65"},
      {R"({"a": [0, {"b": 1, "c": 2, "b": 3}]})", "repeated_key", "a[1]"},
      {" \n", "empty_file", ""},
  }));
  const Diagnostic error = refusal([&, bytes = text] { compact(bytes); });
  CAPTURE(text, error);
  CHECK(error.code == code);
  CHECK(argument(error, "where") == where);
}

TEST_CASE("JSON may be nested as deep as the limit") {
  const std::string deepest = std::string(64, '[') + std::string(64, ']');
  CHECK(compact(deepest) == deepest);
}

TEST_CASE("an object with too many keys is refused before the rest is read") {
  std::string text = R"({"modes": {)";
  for (int key = 0; key <= 200'000; ++key) {
    text += '"' + std::to_string(key) + "\":0,";
  }
  const Diagnostic error = refusal([&] { compact(text + "never read"); });
  CHECK(error.code == "too_many_keys");
  CHECK(argument(error, "where") == "modes");
}

TEST_CASE("a word processor's quotes are named as the cause") {
  CHECK(mentions(refusal([] { compact("{“a”: 1}"); }), "straight double quotes"));
}

}  // namespace tntaim::test
