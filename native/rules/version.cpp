#include <array>
#include <charconv>

#include "base/text.hpp"
#include "tntaim/rules.hpp"

namespace tntaim {

GameVersion parse_game_version(std::string_view text) {
  std::array<int, 3> numbers{};
  std::size_t found = 0;
  const char* at = text.data();
  const char* const end = at + text.size();
  bool valid = false;
  while (found < numbers.size()) {
    const auto [next, error] = std::from_chars(at, end, numbers.at(found));
    valid = error == std::errc{} && numbers.at(found) >= 0;
    at = next;
    ++found;
    if (!valid || at == end || *at != '.' || found == numbers.size()) {
      break;
    }
    ++at;
  }
  const bool only_suffix_left =
      at == end || std::string_view("-+ _.").find(*at) != std::string_view::npos;
  if (!valid || found < 2 || !only_suffix_left) {
    refuse("bad_game_version",
           R"("{text}" is not a game version. Write one such as "1.21.11" or "26.3".)",
           {{"text", std::string(text.substr(0, 64))}});
  }
  return {numbers[0], numbers[1], numbers[2]};
}

std::string to_string(GameVersion version) {
  const std::string text = std::to_string(version.era) + '.' + std::to_string(version.release);
  return version.patch == 0 ? text : text + '.' + std::to_string(version.patch);
}

}  // namespace tntaim
