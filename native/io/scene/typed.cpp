#include "io/scene/typed.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace tntaim {
namespace {

using Words = std::vector<std::string>;

std::string plain_word(std::string_view text) {
  std::string word = lower_case(trimmed(ascii_folded(text)));
  constexpr std::string_view prefix = "minecraft:";
  return word.starts_with(prefix) ? word.substr(prefix.size()) : word;
}

}  // namespace

Diagnostic located(Diagnostic problem, std::string_view place) {
  if (!place.empty()) {
    problem.message = std::string(place) + ": " + problem.message;
    std::erase_if(problem.args, [](const auto& arg) { return arg.first == "where"; });
    problem.args.emplace_back("where", place);
  }
  return problem;
}

std::optional<double> try_number(std::string_view text) {
  const std::string folded(trimmed(ascii_folded(text)));
  const char* end = folded.data() + folded.size();
  const bool plus = folded.starts_with('+') && !folded.starts_with("+-");
  double number = 0;
  // A number too small for a double is read as 0, though it is reported as out of range.
  const auto read = fast_float::from_chars(folded.data() + (plus ? 1 : 0), end, number);
  if (read.ec == std::errc::invalid_argument || read.ptr != end || !std::isfinite(number)) {
    return std::nullopt;
  }
  return number;
}

double parse_number(std::string_view text) {
  const std::optional<double> number = try_number(text);
  if (!number) {
    refuse("not_a_number", "\"{text}\" is not a finite number. Write it as in 12 or -0.5.",
           {{"text", excerpt(text)}});
  }
  return *number;
}

double parse_ticks(std::string_view text) {
  const std::string word = plain_word(text);
  const bool redstone = word.ends_with("rt");
  const std::size_t unit = redstone || word.ends_with("gt") ? 2 : 0;
  const std::optional<double> number = try_number(word.substr(0, word.size() - unit));
  if (!number) {
    refuse("not_a_number",
           "\"{text}\" is not a number of ticks. Write 40 for game ticks, or 20rt for redstone "
           "ticks.",
           {{"text", excerpt(text)}});
  }
  return *number * (redstone ? 2 : 1);
}

double number_within(double number, double min, double max) {
  if (std::isnan(number) || number < min || number > max) {
    refuse("out_of_range", "{value} is out of range. Give a number from {min} to {max}.",
           {{"value", exact_text(number)}, {"min", exact_text(min)}, {"max", exact_text(max)}});
  }
  return number;
}

int whole_within(double number, int min, int max) {
  if (std::floor(number_within(number, min, max)) != number) {
    refuse("not_whole", "{value} is not a whole number. Leave out the fraction.",
           {{"value", exact_text(number)}});
  }
  return static_cast<int>(number);
}

std::size_t parse_choice(std::string_view word, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, plain_word(word));
  if (found == choices.end()) {
    const Words words(choices.begin(), choices.end());
    refuse("unknown_choice",
           "\"{word}\" is not known. Did you mean \"{nearest}\"? The choices are {choices}.",
           {{"word", excerpt(word)},
            {"nearest", nearest_word(word, words)},
            {"choices", joined(words)}});
  }
  return static_cast<std::size_t>(found - choices.begin());
}

Facing parse_facing(std::string_view word) {
  return static_cast<Facing>(parse_choice(word, facing_names));
}

Server parse_server(std::string_view word) {
  // For these the nearest spelling would suggest the wrong rules.
  using Fork = std::pair<std::string_view, std::string_view>;
  constexpr auto forks = std::to_array<Fork>({{"fabric", "vanilla"},
                                              {"quilt", "vanilla"},
                                              {"forge", "vanilla"},
                                              {"neoforge", "vanilla"},
                                              {"carpet", "vanilla"},
                                              {"folia", "paper"},
                                              {"purpur", "paper"},
                                              {"pufferfish", "paper"}});
  for (const auto& [fork, base] : forks) {
    if (plain_word(word) == fork) {
      refuse("server_by_base",
             "\"{word}\" has no rules of its own here. Write \"{base}\", which it is built on.",
             {{"word", excerpt(word)}, {"base", std::string(base)}});
    }
  }
  return static_cast<Server>(parse_choice(word, server_names));
}

EntityKind parse_entity(std::string_view word) {
  const std::string plain = plain_word(word);
  if (plain == "falling_block") {
    return EntityKind::sand;
  }
  if (plain == "ender_pearl") {
    return EntityKind::pearl;
  }
  return static_cast<EntityKind>(parse_choice(word, entity_names));
}

std::string_view name_of(Facing facing) {
  return facing_names.at(static_cast<std::size_t>(facing));
}

std::string_view name_of(Server server) {
  return server_names.at(static_cast<std::size_t>(server));
}

std::string_view name_of(EntityKind entity) {
  return entity_names.at(static_cast<std::size_t>(entity));
}

}  // namespace tntaim
