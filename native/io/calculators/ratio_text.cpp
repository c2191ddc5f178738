#include "io/calculators/ratio_text.hpp"

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "io/calculators/lines.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "tntaim/import_limits.hpp"

namespace tntaim::imports {
namespace {

constexpr std::size_t longest_line = 400;
constexpr std::size_t most_lines = 4 * std::size_t{limits::ratio_groups};
constexpr std::string_view digits = "0123456789";

using Words = std::vector<std::string>;

bool starts_with_digit(std::string_view word) {
  return !word.empty() && digits.find(word.front()) != std::string_view::npos;
}

/// "8.3", "10+", "4-8", "381/384" and "8gt", but not a name such as "1rev".
bool is_figure(std::string_view word) {
  word.remove_suffix(word.ends_with("gt") ? 2 : 0);
  return starts_with_digit(word) && word.find_first_not_of("0123456789.,+-/") == std::string::npos;
}

bool is_amount_word(std::string_view word) { return word == "amount" || word == "amt"; }
bool is_tick_word(std::string_view word) {
  return word == "tick" || word == "ticks" || word == "gt";
}

std::string_view without_comment(std::string_view line) {
  return trimmed(line.substr(0, std::min(line.find("//"), line.find('#'))));
}

/// In lower case, without remarks in brackets; "(20)" becomes "amount", "20".
Words words_of(std::string_view line) {
  const std::string text = lower_case(line);
  Words words(1);
  const auto end_word = [&] {
    while (words.back().ends_with(',')) {
      words.back().pop_back();
    }
    words.resize(words.size() + (words.back().empty() ? 0 : 1));
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '(' || letter == '[') {
      end_word();
      const std::size_t close = std::min(text.find_first_of(")]", at), text.size());
      const std::string_view inside =
          trimmed(std::string_view(text).substr(at + 1, close - at - 1));
      if (is_figure(inside)) {
        words.insert(words.end() - 1,
                     {inside.ends_with("gt") ? "gt" : "amount", std::string(inside)});
      }
      at = close;
    } else if (std::string_view(" \t:=;|<>~*`\"").find(letter) != std::string_view::npos) {
      end_word();
    } else {
      words.back() += letter;
      if ((is_amount_word(words.back()) || is_tick_word(words.back())) &&
          starts_with_digit(std::string_view(text).substr(at + 1))) {
        end_word();
      }
    }
  }
  end_word();
  words.pop_back();
  return words;
}

/// The first number of a figure. In an amount a comma parts thousands; in a tick it is a point.
double first_number(std::string_view figure, bool is_amount) {
  std::string number(figure.substr(0, figure.find_first_of("+-/g")));
  const std::size_t comma = number.find(',');
  if (comma != std::string::npos && is_amount && number.size() - comma == 4) {
    number.erase(comma, 1);
  } else if (comma != std::string::npos && !is_amount) {
    number[comma] = '.';
  }
  return parse_number(number);
}

/// A figure that starts a line which has no "Tick:", or that has its unit after it.
bool is_bare_tick(const Words& words, std::size_t at) {
  const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
  const bool leads = at == 0 && std::ranges::count(words, "tick") == 0;
  const bool has_unit =
      word(at).ends_with("gt") || (word(at + 1) == "gt" && !is_figure(word(at + 2)));
  return is_figure(word(at)) && (leads || has_unit);
}

class LineReader {
 public:
  RatioLine read(std::string_view text) {
    const Words words = words_of(text);
    for (std::size_t at = 0; at < words.size(); ++at) {
      const std::string& word = words[at];
      const std::string next = at + 1 < words.size() ? words[at + 1] : "";
      if (is_amount_word(word) || is_tick_word(word)) {
        const bool blank = next.empty() || is_amount_word(next) || is_tick_word(next);
        line_.game_ticks = line_.game_ticks || word == "gt";
        // In "8 GT sand", the unit follows its figure.
        if (!blank && (is_amount_word(word) || !line_.tick)) {
          take_value(next, is_amount_word(word));
          ++at;
        }
      } else if (!line_.tick && is_bare_tick(words, at)) {
        take_value(word, false);
      } else {
        add_to_name(word);
      }
    }
    return line_;
  }

  /// It gave a range, such as "4-8".
  [[nodiscard]] bool ranged() const { return ranged_; }

 private:
  void take_value(const std::string& word, bool is_amount) {
    if (!is_figure(word)) {
      // "-", "?" or "any" leave the value open.
      if (word.find_first_of(digits) != std::string::npos || word == "nan" ||
          word.starts_with("inf")) {
        refuse("bad_ratio_number",
               "\"{text}\" is no amount or tick. Write a number from 0, or \"-\".",
               {{"text", excerpt(word)}});
      }
      return;
    }
    const double number = first_number(word, is_amount);
    ranged_ = ranged_ || word.find_first_of(digits, word.find_first_of("-/")) != std::string::npos;
    if (is_amount) {
      line_.amount = line_.amount.value_or(whole_within(number, 0, limits::pinned_count));
    } else {
      line_.tick = number_within(number, 0, limits::ticks / 2.0);
      line_.game_ticks = line_.game_ticks || word.ends_with("gt");
    }
  }

  void add_to_name(std::string_view word) {
    std::string kept = excerpt(word);
    std::erase_if(kept, [](char letter) {
      return std::string_view(".,!?'/\\+()[]{}&%$@^").find(letter) != std::string_view::npos;
    });
    if (kept.find_first_not_of("-_") != std::string::npos) {
      line_.name += (line_.name.empty() ? "" : "-") + kept;
    }
  }

  RatioLine line_;
  bool ranged_ = false;
};

std::string unique_name(std::string name, const std::vector<RatioLine>& earlier) {
  name = name.empty() ? "tnt" : name;
  std::string candidate = name;
  for (int copy = 2; std::ranges::count(earlier, candidate, &RatioLine::name) > 0; ++copy) {
    candidate = name + "-" + std::to_string(copy);
  }
  return candidate;
}

}  // namespace

bool is_ratio(std::string_view text) {
  const auto is_keyword = [](const std::string& word) {
    return is_amount_word(word) || is_tick_word(word) || (is_figure(word) && word.ends_with("gt"));
  };
  bool found = false;
  for_each_line(text, [&](std::size_t number, std::string_view line) {
    const Words words = words_of(without_comment(line).substr(0, longest_line));
    found = std::ranges::any_of(words, is_keyword) && std::ranges::any_of(words, is_figure);
    return !found && number < most_lines;
  });
  return found;
}

std::vector<RatioLine> read_ratio_lines(std::string_view text, std::vector<Diagnostic>& warnings) {
  std::vector<RatioLine> lines;
  std::vector<std::string> skipped;
  std::vector<std::string> ranged;
  read_lines(text, [&](std::string_view written, std::size_t number) {
    written = without_comment(written);
    if (written.empty()) {
      return;
    }
    if (written.size() > longest_line) {
      refuse_over_limit("characters in the line", longest_line, "Give each group its own line.");
    }
    if (std::cmp_greater_equal(lines.size() + skipped.size(), limits::ratio_groups)) {
      refuse_over_limit("lines in the ratio", limits::ratio_groups, "Keep only the ratio itself.");
    }
    LineReader reader;
    RatioLine line = reader.read(written);
    if (!line.amount && !line.tick) {
      skipped.push_back(std::to_string(number));
      return;
    }
    line.number = number;
    line.name = unique_name(line.name, lines);
    if (reader.ranged()) {
      ranged.push_back(line.name);
    }
    lines.push_back(std::move(line));
  });
  if (!skipped.empty()) {
    warnings.push_back(diagnostic("ratio_lines_skipped",
                                  "Lines with no amount and no tick were skipped: {lines}.",
                                  {{"lines", joined(skipped)}}));
  }
  if (!ranged.empty()) {
    warnings.push_back(diagnostic(
        "ratio_range_taken", "Where the ratio gives a range, its first number was taken: {groups}.",
        {{"groups", joined(ranged)}}));
  }
  return lines;
}

}  // namespace tntaim::imports
