#include "io/scene/typed.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

using Words = std::vector<std::string>;

std::string plain_word(std::string_view text) {
  std::string word = lower_case(trimmed(ascii_folded(text)));
  constexpr std::string_view prefix = "minecraft:";
  return word.starts_with(prefix) ? word.substr(prefix.size()) : word;
}

Words split(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool has_comma_between_digits(std::string_view text) {
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] == ',' && is_digit(text[i - 1]) && is_digit(text[i + 1])) {
      return true;
    }
  }
  return false;
}

Words split_numbers(std::string_view typed) {
  // No paste is longer, and the cost must not grow with whatever was typed.
  constexpr std::size_t longest = 4096;
  std::string text = typed.size() > longest ? "" : lower_case(ascii_folded(typed));
  constexpr std::string_view separators = ", \t\r\n;/()[]{}:=\"'";
  if (has_comma_between_digits(text) && split(text, separators.substr(1)).size() > 1) {
    // F3 in some languages gives "1,500 / 64,00000 / -2,500", always with these lengths.
    const Words parts = split(text, "/");
    const auto has_one_comma = [](const std::string& part) {
      return std::ranges::count(part, ',') == 1 && part.find('.') == std::string::npos;
    };
    if (parts.size() == 3 && std::ranges::all_of(parts, has_one_comma)) {
      std::ranges::replace(text, ',', '.');
    } else if (std::ranges::count_if(split(text, separators.substr(1)), [](const auto& word) {
                 return std::ranges::any_of(word, is_digit);
               }) > 1) {
      refuse("ambiguous_comma",
             "a comma in \"{text}\" could be part of a number or stand between two. Write "
             "numbers as in 1200.5, with spaces between them.",
             {{"text", excerpt(typed)}});
    }
  }
  return split(text, separators);
}

bool is_any(const std::string& word) { return word == "any" || word == "~" || word == "*"; }

/// The coordinates alone, in the order X, Y, Z.
Words coordinate_words(std::string_view text) {
  Words words = split_numbers(text);
  // F3+C copies "/execute in minecraft:overworld run tp @s X Y Z YAW PITCH", and F3+I
  // "/setblock X Y Z BLOCK".
  const auto command = std::ranges::find_if(words, [](const std::string& word) {
    return word == "tp" || word == "teleport" || word == "setblock";
  });
  if (command != words.end()) {
    const auto first = std::find_if(command, words.end(), [](const std::string& word) {
      return try_number(word).has_value() || word.starts_with('~');
    });
    return {first, first + std::min<std::ptrdiff_t>(3, words.end() - first)};
  }
  constexpr std::array<std::string_view, 5> captions{"xyz", "targeted", "block", "fluid", "pos"};
  while (!words.empty() && std::ranges::find(captions, words.front()) != captions.end()) {
    words.erase(words.begin());
  }
  if (words.size() == 4 || words.size() == 6) {
    Words labelled{"", words.size() == 4 ? "any" : "", ""};
    for (std::size_t i = 0; i < words.size(); i += 2) {
      if (words[i] == "x" || words[i] == "y" || words[i] == "z") {
        labelled[static_cast<std::size_t>(words[i].front() - 'x')] = words[i + 1];
      }
    }
    if (std::ranges::none_of(labelled, &std::string::empty)) {
      return labelled;
    }
  }
  return words;
}

double parse_coordinate(const std::string& word) {
  if (word.starts_with('~') || word.starts_with('^')) {
    refuse("relative_coordinate", "\"{text}\" is relative. Give the coordinate as a number.",
           {{"text", excerpt(word)}});
  }
  return number_within(parse_number(word), -limits::coordinate, limits::coordinate);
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
  if (folded.find_first_not_of("0123456789+-.eE") != std::string::npos) {
    return std::nullopt;
  }
  // Not every standard library has from_chars for doubles, and strtod obeys the host's locale.
  std::istringstream in(folded);
  in.imbue(std::locale::classic());
  double number = 0;
  if (!(in >> number) || !in.eof() || !std::isfinite(number)) {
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

std::vector<double> parse_numbers(std::string_view text, std::size_t count) {
  const Words words = split_numbers(text);
  if (words.size() != count) {
    refuse("wrong_number_count", "\"{text}\" is not {count} numbers. Put spaces between them.",
           {{"text", excerpt(text)}, {"count", std::to_string(count)}});
  }
  std::vector<double> numbers(count);
  std::ranges::transform(words, numbers.begin(), parse_number);
  return numbers;
}

Vec3 parse_point(std::string_view text) {
  const Words words = coordinate_words(text);
  if (words.size() != 3) {
    refuse("bad_point", "\"{text}\" is not a position. Give X Y Z, as in 120 64 -35.",
           {{"text", excerpt(text)}});
  }
  return {parse_coordinate(words[0]), parse_coordinate(words[1]), parse_coordinate(words[2])};
}

Cell parse_cell(std::string_view text) { return cell_at(parse_point(text)); }

Target parse_target(std::string_view text) {
  const Words words = coordinate_words(text);
  if (words.size() == 2 && has_comma_between_digits(ascii_folded(text))) {
    refuse("ambiguous_comma",
           "\"{text}\" could be one number or two. Give X Y Z, with \"any\" for any height.",
           {{"text", excerpt(text)}});
  }
  if (words.size() == 2 || (words.size() == 3 && is_any(words[1]))) {
    return {{parse_coordinate(words.front()), 0, parse_coordinate(words.back())}, true};
  }
  if (words.size() != 3) {
    refuse("bad_target",
           "\"{text}\" is not a target. Give X Y Z, as in 120 64 -35; for any height write "
           "120 any -35, since a shell replaces a bare ~.",
           {{"text", excerpt(text)}});
  }
  return {parse_point(text), false};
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
