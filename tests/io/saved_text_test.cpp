// Files as people save them, and arguments as they type them.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <sstream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "io/scene/json.hpp"
#include "support/diagnostics.hpp"
#include "support/scratch_folder.hpp"

namespace tntaim::test {
namespace {

using namespace std::string_literals;

template <typename Unit>
std::string bytes_of(std::basic_string_view<Unit> units, bool big_endian) {
  std::string bytes;
  for (const Unit unit : units) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    }
  }
  return bytes;
}

std::string compact(std::string_view text) { return json_text(JsonDocument(text).root().value()); }

}  // namespace

TEST_CASE("every Unicode encoding and line end gives the same text") {
  const std::string plain = "a\né大💥\n";
  const bool big_endian = GENERATE(false, true);
  const std::size_t skipped_mark = GENERATE(0U, 1U);
  const std::u16string_view utf16 = u"\uFEFFa\r\né大💥\r";
  const std::u32string_view utf32 = U"\uFEFFa\r\né大💥\r";
  CHECK(decode_text(bytes_of(utf16.substr(skipped_mark), big_endian)) == plain);
  CHECK(decode_text(bytes_of(utf32.substr(skipped_mark), big_endian)) == plain);
  CHECK(decode_text("\xEF\xBB\xBF" + plain) == plain);
}

TEST_CASE("what is quoted in a message is short and cannot steer a terminal") {
  CHECK(printable("a\x1B[2J\xFF\xC0\x80\nb") == "a\uFFFD[2J\uFFFD\uFFFD\uFFFD b");
  CHECK(excerpt("大砲大砲", 3) == "大砲大...");
  CHECK(display_width("aé大") == 4);
}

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

TEST_CASE("a file is read up to its limit, and the cause of a failure is named") {
  const ScratchFolder folder;
  const auto file = folder.path() / path_from_utf8("大砲 1.json");
  write_file(file, [](std::ostream& out) { out << "12\r\n5"; });
  CHECK(read_file(file, 5) == "12\r\n5");
  CHECK(refusal([&] { read_file(file, 4); }).code == "file_too_large");
  CHECK(mentions(refusal([&] { read_file(folder.path(), 4); }), "folder"));
  CHECK(mentions(refusal([&] { read_file(folder.path() / "gone.json", 4); }), "gone.json"));
}

TEST_CASE("a failed write leaves the old file, and nothing else") {
  const ScratchFolder folder;
  const auto file = folder.path() / "shot.svg";
  write_file(file, [](std::ostream& out) { out << "old"; });
  const auto fill_the_disk = [](std::ostream& out) { (out << "half").setstate(std::ios::badbit); };
  CHECK(refusal([&] { write_file(file, fill_the_disk); }).code == "unwritable_file");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  CHECK(mentions(refusal([&] { write_file(file, [](std::ostream&) {}); }), "read-only"));
  CHECK(read_file(file, 99) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

}  // namespace tntaim::test
