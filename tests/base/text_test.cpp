#include "base/text.hpp"

#include <catch2/catch_test_macros.hpp>

namespace tntaim {
namespace {

TEST_CASE("a count of one takes the singular") {
  CHECK(counted(1, "blocks") == "1 block");
  CHECK(counted(0, "blocks") == "0 blocks");
  CHECK(counted("1.5", "blocks") == "1.5 blocks");
  CHECK(counted(1, "entities") == "1 entity");
  CHECK(counted(1, "switches") == "1 switch");
  CHECK(diagnostic("code", "{a} blocks in {b} ticks; {a} is it.", {{"a", "1"}, {"b", "11"}})
            .message == "1 block in 11 ticks; 1 is it.");
}

TEST_CASE("only a slip or a part of a name is guessed at") {
  const std::vector<std::string> names{"tnt", "sand", "pearl", "charge.count"};
  CHECK(nearest_word("snad", names) == "sand");
  CHECK(nearest_word("Perl", names) == "pearl");
  CHECK(nearest_word("charge", names) == "charge.count");
  CHECK(nearest_word("arrow", names).empty());
  CHECK(nearest_word("", names).empty());
  constexpr std::string_view pattern = R"(Not known. Did you mean "{nearest}"? See the list.)";
  CHECK(diagnostic("code", pattern, {{"nearest", ""}}).message == "Not known. See the list.");
}

}  // namespace
}  // namespace tntaim
