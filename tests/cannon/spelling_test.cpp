#include "cannon/spelling.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/diagnostics.hpp"
#include "tntaim/format.hpp"

namespace tntaim::test {
namespace {

Cannon oddly_named() {
  return Cannon(read_scene(R"({"game": "1.21", "groups": [
    {"name": "火薬１", "position": [0, 0, 0], "count": {"min": 1, "max": 9}},
    {"name": "a=b\nc", "position": [0, 0, 0], "count": {"min": 1, "max": 9}, "payload": true}],
    "modes": {"北": {}, "南２": {}}})"));
}

std::size_t assign(const Cannon& cannon, Setting& setting, std::string_view typed) {
  const auto [dial, value] = dial_and_value(cannon, typed);
  return turn_dial(cannon, setting, dial, value);
}

}  // namespace

TEST_CASE("a dial is turned in any spelling of its name and value") {
  const auto [typed, index, value] = GENERATE(table<std::string, std::size_t, int>({
      {"火薬１.count=7", 0, 7},
      {"火薬1.COUNT = 7", 0, 7},
      {"火薬１．ｃｏｕｎｔ＝７", 0, 7},
      {"火薬１.count＝７", 0, 7},
      {"a=b\nc.count=4", 1, 4},
      {"A=b c.count=4", 1, 4},
      {"mode=南２", 2, 1},
      {"ｍｏｄｅ＝南2", 2, 1},
  }));
  CAPTURE(typed);
  const Cannon cannon = oddly_named();
  Setting setting{1, 1, 0};
  Setting expected = setting;
  expected[index] = value;
  CHECK(assign(cannon, setting, typed) == index);
  CHECK(setting == expected);
}

TEST_CASE("what names no dial or mode is refused") {
  const Cannon cannon = oddly_named();
  Setting setting = cannon.default_setting();
  CHECK(refusal([&] { assign(cannon, setting, "7"); }).code == "bad_assignment");
  CHECK(refusal([&] { assign(cannon, setting, "火薬２.count=7"); }).code == "unknown_dial");
  CHECK(refusal([&] { assign(cannon, setting, "mode=南"); }).code == "unknown_mode");
}

TEST_CASE("names that differ only in width are told apart, and never guessed between") {
  const std::vector<std::string> names{"a１", "ａ1"};
  CHECK(find_spelled(names, "A１") == 0U);
  CHECK(find_spelled(names, "ａ1") == 1U);
  CHECK_FALSE(find_spelled(names, "a1"));
}

}  // namespace tntaim::test
