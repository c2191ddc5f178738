#include "io/calculators/ratio_text.hpp"

#include <algorithm>
#include <utility>

#include "base/encoding.hpp"
#include "io/calculators/readers.hpp"
#include "io/minecraft/byte_reader.hpp"
#include "io/report/models/lines.hpp"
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

/// Of "gt", "8gt", "rt" or "4rt".
std::optional<TickUnit> unit_of(std::string_view word) {
  if (word.ends_with("gt")) {
    return TickUnit::game;
  }
  return word.ends_with("rt") ? std::optional(TickUnit::redstone) : std::nullopt;
}

/// "8.3", "10+", "4-8", "381/384" and "8gt", but not a name such as "1rev".
bool is_figure(std::string_view word) {
  word.remove_suffix(unit_of(word) ? 2 : 0);
  return starts_with_digit(word) && word.find_first_not_of("0123456789.,+-/") == std::string::npos;
}

bool is_amount_word(std::string_view word) { return word == "amount" || word == "amt"; }
bool is_unit_word(std::string_view word) { return word == "gt" || word == "rt"; }
bool is_tick_word(std::string_view word) {
  return word == "tick" || word == "ticks" || is_unit_word(word);
}
bool is_keyword(std::string_view word) {
  return is_amount_word(word) || is_tick_word(word) || (is_figure(word) && unit_of(word));
}

std::string_view without_comment(std::string_view line) {
  return trimmed(line.substr(0, std::min(line.find("//"), line.find('#'))));
}

/// In lower case, without remarks in brackets; "(20)" becomes "(", "20".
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
        words.insert(words.end() - 1, {unit_of(inside) ? "tick" : "(", std::string(inside)});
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

/// In an amount, a comma or a point parts thousands; in a tick either is a point.
double number_in(std::string number, bool is_amount) {
  for (std::size_t mark = 0; (mark = number.find_first_of(".,", mark)) != std::string::npos;) {
    const std::size_t next = std::min(number.find_first_of(".,", mark + 1), number.size());
    if (is_amount && next - mark == 4) {
      number.erase(mark, 1);
    } else {
      number[mark++] = '.';
    }
  }
  return parse_number(number);
}

/// "40+5" is 45, and "10+" is 10. Of a range, it is the first number.
double value_of(std::string_view figure, bool is_amount) {
  figure = figure.substr(0, figure.find_first_of("-/gr"));
  double sum = 0;
  while (!figure.empty()) {
    const std::size_t plus = std::min(figure.find('+'), figure.size());
    sum += number_in(std::string(figure.substr(0, plus)), is_amount);
    figure.remove_prefix(std::min(plus + 1, figure.size()));
  }
  return sum;
}

class LineReader {
 public:
  explicit LineReader(std::string_view text) : words_(words_of(text)) {}

  RatioLine read() {
    for (; at_ < words_.size(); ++at_) {
      const std::string here = word(at_);
      const bool is_amount = is_amount_word(here) || here == "(";
      if (is_amount || is_tick_word(here)) {
        const std::string next = word(at_ + 1);
        const bool blank =
            next.empty() || next == "(" || is_amount_word(next) || is_tick_word(next);
        line_.unit = is_unit_word(here) ? unit_of(here) : line_.unit;
        // In "8 GT sand", the unit follows its figure.
        if (!blank && (is_amount || !line_.tick)) {
          ++at_;
          take_value(is_amount);
        }
      } else if (!line_.tick && is_bare_tick(at_)) {
        take_value(false);
      } else {
        add_to_name(here);
      }
    }
    return line_;
  }

  /// It gave a range, such as "4-8".
  [[nodiscard]] bool ranged() const { return ranged_; }
  /// Otherwise only their places tell what its numbers are, as in "8 hammer (561)".
  [[nodiscard]] bool has_keyword() const { return std::ranges::any_of(words_, is_keyword); }

 private:
  [[nodiscard]] std::string word(std::size_t at) const {
    return at < words_.size() ? words_[at] : "";
  }

  /// A figure that starts a line which has no "Tick:", or that has its unit after it.
  [[nodiscard]] bool is_bare_tick(std::size_t at) const {
    const bool leads = at == 0 && std::ranges::count(words_, "tick") == 0;
    const bool has_unit =
        unit_of(word(at)) || (is_unit_word(word(at + 1)) && !is_figure(word(at + 2)));
    return is_figure(word(at)) && (leads || has_unit);
  }

  /// Takes the groups of "1 200" together, and refuses any other number that runs on.
  std::string take_figure(bool is_amount) {
    std::string figure = word(at_);
    const auto is_loose = [&](std::size_t at) {
      return is_figure(word(at)) && (line_.tick || !is_bare_tick(at));
    };
    const auto is_whole = [](const std::string& text) {
      return text.size() <= 3 && text.find_first_not_of(digits) == std::string::npos;
    };
    while (is_amount && is_whole(word(at_)) && is_loose(at_ + 1) && is_whole(word(at_ + 1)) &&
           word(at_ + 1).size() == 3) {
      figure += word(++at_);
    }
    const std::string next = word(at_ + 1);
    const bool has_sign = next.find_first_of("+-/x") == 0;
    if (is_loose(at_ + 1) ||
        (has_sign && (next.size() == 1 ? is_loose(at_ + 2) : is_figure(next.substr(1))))) {
      refuse("ratio_number_runs_on",
             "\"{text}\" is followed by another number. Write one amount and one tick, as in "
             "\"Amount: 45  Tick: 8\".",
             {{"text", excerpt(figure)}});
    }
    return figure;
  }

  void take_value(bool is_amount) {
    if (const std::string text = word(at_); !is_figure(text)) {
      // "-", "?" or "any" leave the value open.
      if (text.find_first_of(digits) != std::string::npos || text == "nan" ||
          text.starts_with("inf")) {
        refuse("bad_ratio_number",
               "\"{text}\" is no amount or tick. Write a number from 0, or \"-\".",
               {{"text", excerpt(text)}});
      }
      return;
    }
    const std::string figure = take_figure(is_amount);
    const double number = value_of(figure, is_amount);
    ranged_ =
        ranged_ || figure.find_first_of(digits, figure.find_first_of("-/")) != std::string::npos;
    if (is_amount) {
      line_.amount = line_.amount.value_or(whole_within(number, 0, limits::pinned_count));
    } else {
      line_.tick = number_within(number, 0, limits::ticks / 2.0);
      line_.unit = unit_of(figure) ? unit_of(figure) : line_.unit;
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

  Words words_;
  std::size_t at_ = 0;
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

/// Whether a line has a figure, and words that pass the test.
bool any_line(std::string_view text, bool (*test)(const Words&)) {
  bool found = false;
  for_each_line(text, [&](std::size_t number, std::string_view line) {
    const Words words = words_of(without_comment(line).substr(0, longest_line));
    found = test(words) && std::ranges::any_of(words, is_figure);
    return !found && number < most_lines;
  });
  return found;
}

bool has_keyword(const Words& words) { return std::ranges::any_of(words, is_keyword); }

}  // namespace

bool is_ratio(std::string_view text) {
  // A scene that has lost its first brace also has ticks.
  return text.find("\"groups\"") == std::string_view::npos &&
         any_line(text, [](const Words& words) {
           return has_keyword(words) || std::ranges::count(words, "(") > 0;
         });
}

std::vector<RatioLine> read_ratio_lines(std::string_view text, std::vector<Diagnostic>& warnings) {
  std::vector<RatioLine> lines;
  std::vector<std::string> skipped;
  std::vector<std::string> ranged;
  std::vector<std::string> unlabelled;
  const bool labelled = any_line(text, has_keyword);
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
    LineReader reader(written);
    // "384 stacker (2024)" has the form of a group, but a ratio begins with its power.
    const bool is_title = lines.empty() && !reader.has_keyword() && labelled &&
                          lower_case(written).find("power") == std::string::npos;
    RatioLine line = is_title ? RatioLine{} : reader.read();
    if (!line.amount && !line.tick) {
      skipped.push_back(std::to_string(number));
      return;
    }
    line.number = number;
    line.name = unique_name(line.name, lines);
    if (labelled && !reader.has_keyword()) {
      unlabelled.push_back(std::to_string(number));
    }
    if (reader.ranged()) {
      ranged.push_back(line.name);
    }
    lines.push_back(std::move(line));
  });
  if (!skipped.empty()) {
    warnings.push_back(
        diagnostic("ratio_lines_skipped",
                   "Skipped, as a title or for want of an amount and a tick: line {lines}.",
                   {{"lines", joined(skipped)}}));
  }
  if (!unlabelled.empty()) {
    warnings.push_back(diagnostic(
        "ratio_lines_unlabelled",
        "Read as TICK NAME (AMOUNT): line {lines}. If that is a remark, put // before it.",
        {{"lines", joined(unlabelled)}}));
  }
  if (!ranged.empty()) {
    warnings.push_back(diagnostic(
        "ratio_range_taken", "Where the ratio gives a range, its first number was taken: {groups}.",
        {{"groups", joined(ranged)}}));
  }
  return lines;
}

}  // namespace tntaim::imports
