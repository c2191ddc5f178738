#include "base/encoding.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace tntaim::test {
namespace {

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

TEST_CASE("half a surrogate pair, or a cut character, spoils nothing after it") {
  const std::u16string halves{0xFEFF, 0xD83D, u'"', 0xDCA5, u'b', 0xD83D};
  CHECK(decode_text(bytes_of(std::u16string_view(halves), false)) == "\uFFFD\"\uFFFDb\uFFFD");
  CHECK(printable("\xE5\xA4!\xED\xA0\x80") == "\uFFFD\uFFFD!\uFFFD\uFFFD\uFFFD");
}

}  // namespace tntaim::test
