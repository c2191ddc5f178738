#include "io/scene/places.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";
/// Stands for the spaces that do not break a line, which some languages put between thousands.
constexpr char fixed_space = '\v';
constexpr std::string_view separators = ", \v;/()[]{}:=\"'";

struct Word {
  std::string text;
  /// The separators before it.
  std::string gap;
};
using Words = std::vector<Word>;

bool is_digit(char letter) { return digits.find(letter) != npos; }
bool has_number(const Word& word) { return word.text.find_first_of("0123456789~") != npos; }
bool is_number(const Word& word) { return word.text.starts_with('~') || try_number(word.text); }

/// Also what a Japanese keyboard gives for the minus, slash, point and comma keys.
char32_t key_meant(char32_t character) {
  constexpr std::u32string_view typed = U"ーｰ・･。｡､\u00A0\u2009\u202F’\t\r\n";
  constexpr std::u32string_view meant = U"--//..,\v\v\v'   ";
  const std::size_t index = typed.find(character);
  return index == npos ? character : meant[index];
}

std::string plain_text(std::string_view typed) {
  // No paste is longer, and the cost must not grow with whatever was typed.
  constexpr std::size_t longest = 4096;
  std::string text;
  for (typed = typed.size() > longest ? "" : typed; !typed.empty();) {
    append_utf8(text, key_meant(take_character(typed)));
  }
  text = lower_case(trimmed(ascii_folded(text)));
  text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(),
             text.end());
  return text;
}

Words split(std::string_view text) {
  Words words;
  for (std::size_t end = 0, start = 0; (start = text.find_first_not_of(separators, end)) != npos;) {
    std::string gap(text.substr(end, start - end));
    end = text.find_first_of(separators, start);
    words.push_back({std::string(text.substr(start, end - start)), std::move(gap)});
  }
  return words;
}

/// F3 in some languages gives "1,500 / 64,00000 / -2,500".
Words with_decimal_commas_joined(Words words) {
  const auto has = [&](std::size_t index, char mark) {
    return words[index].gap.find(mark) != npos;
  };
  const auto is_pair = [&](std::size_t index) {
    return words[index + 1].gap == "," && is_digit(words[index + 1].text.front()) &&
           (words[index].text + words[index + 1].text).find('.') == npos;
  };
  if (words.size() == 6 && has(2, '/') && has(4, '/') && is_pair(0) && is_pair(2) && is_pair(4)) {
    const auto number = [&](std::size_t index) {
      return Word{words[index].text + '.' + words[index + 1].text, "/"};
    };
    return {number(0), number(2), number(4)};
  }
  return words;
}

bool could_be_one_number(const Word& left, const Word& right) {
  if (!is_digit(left.text.back()) || !is_digit(right.text.front())) {
    return false;
  }
  const bool thousands = std::min(right.text.find('.'), right.text.size()) == 3 &&
                         left.text.find('.') == npos &&
                         std::ranges::count_if(left.text, is_digit) <= 3;
  return right.gap == "," || right.gap == "'" ||
         (thousands && (right.gap == " " || right.gap == std::string{fixed_space}));
}

/// A mark that can stand inside a number parts two numbers only if it parts them all.
void refuse_doubtful_gaps(const Words& words, std::string_view typed) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    const Word& word = words[i];
    const bool mixed = std::any_of(words.begin() + 1, words.end(),
                                   [&](const Word& other) { return other.gap != word.gap; });
    const bool padded = word.gap == "," && word.text.size() == 3 && word.text.front() == '0' &&
                        is_digit(word.text[1]);
    if (!could_be_one_number(words[i - 1], word) || !(mixed || padded || word.gap == "'")) {
      continue;
    }
    if (word.gap == ",") {
      refuse("ambiguous_comma",
             "a comma in \"{text}\" could be part of a number or stand between two. Write "
             "numbers as in 1200.5, with spaces between them.",
             {{"text", excerpt(typed)}});
    }
    refuse("ambiguous_thousands",
           "\"{text}\" could have a mark between thousands. Write numbers as in 1200.5, with "
           "spaces between them.",
           {{"text", excerpt(typed)}});
  }
}

/// F3+C copies "/execute in minecraft:overworld run tp @s X Y Z YAW PITCH", and F3+I
/// "/setblock X Y Z BLOCK". Empty if this is no such command.
Words command_coordinates(const Words& words) {
  const auto command = std::ranges::find_if(words, [](const Word& word) {
    return word.text == "tp" || word.text == "teleport" || word.text == "setblock";
  });
  // A number after "=" belongs to a selector, such as @e[limit=1].
  const auto first = std::find_if(command, words.end(), [](const Word& word) {
    return is_number(word) && !word.gap.ends_with('=');
  });
  return {first, first + std::min<std::ptrdiff_t>(3, words.end() - first)};
}

/// The number in "4.25d" or "80s", as the game prints an entity's data.
std::optional<double> suffixed_number(const Word& word, char suffix) {
  return word.text.ends_with(suffix) ? try_number(word.text.substr(0, word.text.size() - 1))
                                     : std::nullopt;
}

/// Three doubles in a row, and the word before them.
struct DataList {
  std::string key;
  Words numbers;
};

std::vector<DataList> data_lists(const Words& words) {
  const auto is_double = [](const Word& word) { return suffixed_number(word, 'd').has_value(); };
  std::vector<DataList> lists;
  for (auto from = words.begin(), to = from; to != words.end();) {
    from = std::find_if(to, words.end(), is_double);
    to = std::find_if_not(from, words.end(), is_double);
    if (to - from == 3) {
      lists.push_back({from == words.begin() ? "" : from[-1].text, {from, to}});
      for (Word& number : lists.back().numbers) {
        number.text.pop_back();
      }
    }
  }
  return lists;
}

/// The only list, or else the only one with this key. Empty if there is no list at all.
Words data_coordinates(const Words& words, std::string_view key, std::string_view typed) {
  std::vector<DataList> lists = data_lists(words);
  if (lists.size() > 1) {
    std::erase_if(lists, [&](const DataList& list) { return list.key != key; });
    if (lists.size() != 1) {
      refuse("several_points", "\"{text}\" holds several points. Paste only one line.",
             {{"text", excerpt(typed)}});
    }
  }
  return lists.empty() ? Words{} : lists.front().numbers;
}

bool is_label(const Word& word) {
  return word.text != "xyz" && word.text.find_first_not_of("xyz") == npos;
}

/// Drops what F3 shows around a place: "Targeted Block:", in any language, and "[12 0 11]".
Words without_captions(Words words) {
  const auto first = std::ranges::find_if(words, has_number);
  if (words.end() - first == 6 && first[3].gap.ends_with('[')) {
    words.resize(words.size() - 3);
  }
  constexpr std::array<std::string_view, 5> known{"xyz", "targeted", "block", "fluid", "pos"};
  const auto colon =
      std::ranges::find_if(words, [](const Word& word) { return word.gap.find(':') != npos; });
  const bool captioned = colon != words.end() && std::none_of(words.begin(), colon, has_number);
  auto kept = words.begin();
  // "Chunk:" heads numbers that count chunks.
  while (kept != words.end() && !is_label(*kept) && kept->text != "chunk" &&
         ((captioned && kept < colon) || std::ranges::count(known, kept->text) != 0)) {
    ++kept;
  }
  words.erase(words.begin(), kept);
  return words;
}

struct Label {
  char axis;
  std::size_t values_before;
};

/// Labels name the values in turn. If only some have one, those must stand in the usual order.
Words in_axis_order(Words values, const std::vector<Label>& labels, std::string_view typed) {
  if (labels.empty() || values.size() < 2 || values.size() > 3) {
    return values;
  }
  const std::string usual = values.size() == 3 ? "xyz" : "xz";
  std::string axes = usual;
  bool agree = true;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels.size() == values.size()) {
      axes[i] = labels[i].axis;
    } else {
      agree = agree && usual.find(labels[i].axis) == labels[i].values_before;
    }
  }
  if (!agree || !std::ranges::is_permutation(axes, usual)) {
    refuse("bad_labels",
           "the labels in \"{text}\" do not give X and Z, and at most one Y. Write it as in "
           "x=120 y=64 z=-35.",
           {{"text", excerpt(typed)}});
  }
  Words ordered;
  for (const char axis : usual) {
    ordered.push_back(values[axes.find(axis)]);
  }
  return ordered;
}

/// In the order X, Y, Z. With `rest`, words after the last number go there.
Words coordinates(std::string_view typed, std::vector<std::string>* rest) {
  const Words words = split(plain_text(typed));
  if (Words listed = data_coordinates(words, "pos", typed); !listed.empty()) {
    return listed;
  }
  Words values = command_coordinates(words);
  std::vector<Label> labels;
  for (Word& word : values.empty() ? without_captions(words) : Words{}) {
    if (!is_label(word)) {
      values.push_back(std::move(word));
      continue;
    }
    for (const char axis : word.text) {
      labels.push_back({axis, values.size()});
    }
  }
  while (rest != nullptr && values.size() > std::max<std::size_t>(2, labels.size()) &&
         !has_number(values.back())) {
    rest->insert(rest->begin(), values.back().text);
    values.pop_back();
  }
  values = with_decimal_commas_joined(std::move(values));
  refuse_doubtful_gaps(values, typed);
  return in_axis_order(std::move(values), labels, typed);
}

void read_axis(const Word& word, double Vec3::* axis, const PlaceOptions& options, Place& place) {
  const std::string_view text = word.text;
  const bool relative = text.starts_with('~');
  if (text.starts_with('^') || (relative && !options.relative_to)) {
    refuse("relative_coordinate", "\"{text}\" is relative. Give the coordinate as a number.",
           {{"text", excerpt(text)}});
  }
  double value = text == "~" ? 0 : parse_number(text.substr(relative ? 1 : 0));
  const bool whole = std::floor(value) == value;
  place.has_decimals = place.has_decimals || !whole;
  if (relative) {
    value += options.relative_to.value_or(Vec3{}).*axis;
  } else if (options.block_middles && axis != &Vec3::y && whole && text.find('.') == npos) {
    value += 0.5;
  }
  place.point.*axis = number_within(value, -limits::coordinate, limits::coordinate);
}

Place place_at(const Words& words, bool any_height, const PlaceOptions& options) {
  Place place{.point = options.relative_to.value_or(Vec3{}), .any_height = any_height};
  read_axis(words.front(), &Vec3::x, options, place);
  if (!any_height) {
    read_axis(words[1], &Vec3::y, options, place);
  }
  read_axis(words.back(), &Vec3::z, options, place);
  return place;
}

Place target_at(const Words& words, std::string_view typed, const PlaceOptions& options) {
  if (words.size() == 2 && words[1].gap == "," && could_be_one_number(words[0], words[1])) {
    refuse("ambiguous_comma",
           "\"{text}\" could be one number or two. Give X Y Z, with \"any\" for any height.",
           {{"text", excerpt(typed)}});
  }
  if (words.size() != 2 && words.size() != 3) {
    refuse("bad_target",
           "\"{text}\" is not a target. Give X Y Z, as in 120 64 -35; for any height write "
           "120 any -35, since a shell replaces a bare ~.",
           {{"text", excerpt(typed)}});
  }
  const std::string& y = words[1].text;
  const bool fixed = !words.front().text.starts_with('~') && !words.back().text.starts_with('~');
  return place_at(words, words.size() == 2 || y == "any" || y == "*" || (y == "~" && fixed),
                  options);
}

}  // namespace

Place read_place(std::string_view text, const PlaceOptions& options) {
  std::vector<std::string> rest;
  Place place = target_at(coordinates(text, &rest), text, options);
  place.rest = std::move(rest);
  return place;
}

Target read_target(std::string_view text, const PlaceOptions& options) {
  const Place place = target_at(coordinates(text, nullptr), text, options);
  return {place.point, place.any_height};
}

Vec3 read_point(std::string_view text, const PlaceOptions& options) {
  const Words words = coordinates(text, nullptr);
  if (words.size() != 3) {
    refuse("bad_point", "\"{text}\" is not a position. Give X Y Z, as in 120 64 -35.",
           {{"text", excerpt(text)}});
  }
  return place_at(words, false, options).point;
}

Vec3 parse_velocity(std::string_view text) {
  const Words listed = data_coordinates(split(plain_text(text)), "motion", text);
  return listed.empty() ? parse_point(text) : place_at(listed, false, {}).point;
}

EntityData read_entity_data(std::string_view line) {
  const Words words = split(plain_text(line));
  EntityData data;
  for (const DataList& list : data_lists(words)) {
    (list.key == "pos" ? data.position : (list.key == "motion" ? data.velocity : data.unnamed)) =
        place_at(list.numbers, false, {}).point;
  }
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (const auto fuse = suffixed_number(words[i], 's'); fuse && words[i - 1].text == "fuse") {
      data.fuse = whole_within(*fuse, -limits::ticks, limits::ticks);
    }
  }
  return data;
}

std::vector<double> parse_numbers(std::string_view text, std::size_t count) {
  const Words words = with_decimal_commas_joined(split(plain_text(text)));
  refuse_doubtful_gaps(words, text);
  if (words.size() != count) {
    refuse("wrong_number_count", "\"{text}\" is not {count} numbers. Put spaces between them.",
           {{"text", excerpt(text)}, {"count", std::to_string(count)}});
  }
  std::vector<double> numbers(count);
  std::ranges::transform(words, numbers.begin(), parse_number, &Word::text);
  return numbers;
}

}  // namespace tntaim
