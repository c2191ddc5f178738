/// Readers of options' values, beside those of io/scene. Each throws `InputError`.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "io/scene/places.hpp"
#include "io/scene/typed.hpp"

namespace tntaim::cli {

/// Wider than the world, corner to corner.
inline constexpr double largest_radius = 1e9;

inline std::string as_typed(const std::string& text) { return text; }

inline auto number(double min, double max) {
  return [=](const std::string& word) { return number_within(parse_number(word), min, max); };
}

inline auto whole(int min, int max) {
  return [=](const std::string& word) { return whole_within(parse_number(word), min, max); };
}

/// Also takes "20rt".
inline auto ticks(int min, int max) {
  return [=](const std::string& word) { return whole_within(parse_ticks(word), min, max); };
}

template <typename Pair>
Pair parse_pair(const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, 2);
  return {numbers.front(), numbers.back()};
}

inline std::uint64_t parse_seed(const std::string& word) {
  const std::string digits(trimmed(ascii_folded(word)));
  const char* end = digits.data() + digits.size();
  std::uint64_t value = 0;
  if (const auto read = std::from_chars(digits.data(), end, value);
      read.ec != std::errc() || read.ptr != end) {
    refuse("bad_seed", "\"{text}\" is not a seed. Give a whole number from 0 to 2^64 - 1.",
           {{"text", excerpt(word)}});
  }
  return value;
}

inline GameVersion parse_game(const std::string& text) {
  return parse_game_version(trimmed(ascii_folded(text)));
}

inline std::string parse_block(const std::string& text) {
  return std::string(trimmed(ascii_folded(text)));
}

inline Shell parse_shell(const std::string& word) {
  return static_cast<Shell>(parse_choice(word, shell_names));
}

inline Dimension parse_dimension(const std::string& word) {
  constexpr std::array<std::string_view, 5> names{"overworld", "nether", "end", "the_nether",
                                                  "the_end"};
  constexpr std::array dimensions{Dimension::overworld, Dimension::nether, Dimension::end,
                                  Dimension::nether, Dimension::end};
  return dimensions.at(parse_choice(word, names));
}

inline Preference parse_preference(const std::string& word) {
  const std::array choices{to_string(Preference::nearest), to_string(Preference::tnt),
                           to_string(Preference::time), to_string(Preference::chance)};
  return static_cast<Preference>(parse_choice(word, choices));
}

inline Goal parse_goal(const std::string& word) {
  const std::array choices{to_string(Goal::hit), to_string(Goal::stack), to_string(Goal::breach)};
  return static_cast<Goal>(parse_choice(word, choices));
}

inline Paths parse_paths(const std::string& word) {
  constexpr std::array<std::string_view, 2> choices{"payloads", "all"};
  return parse_choice(word, choices) == 0 ? Paths::payloads : Paths::all;
}

inline TickUnit parse_tick_unit(const std::string& word) {
  constexpr std::array<std::string_view, 2> names{"game", "redstone"};
  return static_cast<TickUnit>(parse_choice(word, names));
}

inline std::array<double, 2> parse_column(const std::string& text) {
  const Vec3 point = parse_target(text).point;
  return {point.x, point.z};
}

inline tether::Overstretch parse_overstretch(std::string_view word) {
  constexpr std::array<std::string_view, 2> names{"hold", "snap"};
  return static_cast<tether::Overstretch>(parse_choice(word, names));
}

}  // namespace tntaim::cli
