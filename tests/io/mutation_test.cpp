#include <catch2/catch_test_macros.hpp>
#include <random>

#include "fuzz/targets.hpp"

namespace tntaim::test {
namespace {

using namespace std::string_view_literals;

/// What parsers tend to get wrong.
constexpr std::array awkward{"-1"sv,
                             "0"sv,
                             "1e308"sv,
                             "1e-320"sv,
                             "NaN"sv,
                             "2147483647"sv,
                             "-2147483648"sv,
                             "99999999999999999999"sv,
                             "null"sv,
                             "[]"sv,
                             "{}"sv,
                             "\"\""sv,
                             "\n"sv,
                             "\0"sv,
                             "\xff\xff\xff\xff"sv,
                             "\x7f\xff\xff\xff"sv,
                             "\x80\0\0\0"sv,
                             "\xe3\x81"sv};

void mutate(std::string& bytes, std::mt19937& random) {
  const auto below = [&](std::size_t count) { return random() % count; };
  const std::size_t at = below(bytes.size() + 1);
  const std::string_view piece = awkward.at(below(awkward.size()));
  const std::size_t number = std::min(bytes.find_first_of("0123456789", at), bytes.size());
  const std::size_t span = below(16);
  switch (below(6)) {
    case 0:
      bytes.replace(at, 1, 1, static_cast<char>(below(256)));
      break;
    case 1:
      bytes.erase(at, span);
      break;
    case 2:
      bytes.insert(at, bytes.substr(below(bytes.size() + 1), span));
      break;
    case 3:
      bytes.replace(at, piece.size(), piece);
      break;
    case 4:
      bytes.replace(number, bytes.find_first_not_of("0123456789.", number) - number, piece);
      break;
    default:
      bytes.resize(at);
  }
}

TEST_CASE("a mutated input gives a result or an InputError, and nothing else") {
  constexpr unsigned rounds = 150;
  for (const fuzz::FuzzTarget& target : fuzz::all_targets()) {
    CAPTURE(target.name);
    CHECK_NOTHROW(target.run(target.seeds.front()));
    for (unsigned round = 0; round < rounds; ++round) {
      std::mt19937 random(round);
      std::string bytes = target.seeds[round % target.seeds.size()];
      for (unsigned change = 0; change <= round % 3; ++change) {
        mutate(bytes, random);
      }
      CAPTURE(round);
      CHECK_NOTHROW(fuzz::tolerating_refusal([&] { target.run(bytes); }));
    }
  }
}

}  // namespace
}  // namespace tntaim::test
