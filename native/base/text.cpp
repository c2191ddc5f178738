#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace tntaim {
namespace {

/// Two neighbours that are swapped count as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::string singular(std::string_view plural) {
  const auto without = [&](std::size_t letters) {
    return std::string(plural.substr(0, plural.size() - letters));
  };
  if (plural.ends_with("ies")) {
    return without(3) + 'y';
  }
  return without(plural.ends_with("ches") ? 2 : plural.ends_with('s') ? 1 : 0);
}

/// How much of `text` is a space and a noun that messages count; 0 if it starts otherwise.
std::size_t counted_noun_length(std::string_view text) {
  constexpr auto nouns = std::to_array<std::string_view>(
      {" blocks",     " bytes",    " cells",   " charges",     " chunks",       " dials",
       " dispensers", " entities", " flights", " game ticks",  " groups",       " layers",
       " levers",     " lines",    " numbers", " payloads",    " repeaters",    " seconds",
       " settings",   " shots",    " slots",   " states",      " switches",     " targets",
       " ticks",      " values",   " weights", " more blocks", " more charges", " more ticks"});
  const auto* const noun =
      std::ranges::find_if(nouns, [&](std::string_view each) { return text.starts_with(each); });
  return noun == nouns.end() ? 0 : noun->size();
}

std::string without_guess(std::string_view pattern) {
  std::string text(pattern);
  const std::size_t guess = text.find("{nearest}");
  const std::size_t start = text.rfind(". ", guess);
  const std::size_t end = text.find('?', guess);
  if (start != std::string::npos && end != std::string::npos) {
    text.erase(start + 1, end - start);
  }
  return text;
}

}  // namespace

Diagnostic diagnostic(std::string_view code, std::string_view pattern, Args args) {
  std::string shortened;
  if (std::ranges::find(args, Args::value_type{"nearest", ""}) != args.end()) {
    shortened = without_guess(pattern);
    pattern = shortened;
  }
  std::string message;
  while (!pattern.empty()) {
    const std::size_t close = pattern.front() == '{' ? pattern.find('}') : std::string_view::npos;
    const auto arg =
        close == std::string_view::npos
            ? args.end()
            : std::ranges::find(args, pattern.substr(1, close - 1), &Args::value_type::first);
    if (arg == args.end()) {
      message += pattern.front();
      pattern.remove_prefix(1);
      continue;
    }
    message += arg->second;
    pattern.remove_prefix(close + 1);
    if (arg->second == "1") {
      const std::size_t noun = counted_noun_length(pattern);
      message += singular(pattern.substr(0, noun));
      pattern.remove_prefix(noun);
    }
  }
  return {std::string(code), std::move(message), std::move(args)};
}

void refuse(std::string_view code, std::string_view pattern, Args args) {
  throw InputError(diagnostic(code, pattern, std::move(args)));
}

std::string exact_text(double value) { return fmt::format("{}", value); }

std::string rounded_text(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (text.front() == '-' && text.find_first_not_of("-0.") == std::string::npos) {
    text.erase(0, 1);
  }
  return text;
}

std::string counted(std::string_view number, std::string_view plural) {
  return fmt::format("{} {}", number, number == "1" ? singular(plural) : std::string(plural));
}

std::string cell_text(Cell cell) { return fmt::format("{} {} {}", cell.x, cell.y, cell.z); }

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lowered;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) {
      text += separator;
    }
    text += word;
  }
  return text;
}

std::string nearest_word(std::string_view word, std::span<const std::string> choices) {
  // No name is longer, and the cost must not grow with whatever was typed.
  constexpr std::size_t longest_name = 64;
  const std::string typed = lower_case(word.substr(0, longest_name));
  std::string nearest;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const std::string& choice : choices) {
    const std::string name = lower_case(choice.substr(0, longest_name));
    const std::size_t distance = edit_distance(typed, name);
    const std::size_t shorter = std::min(typed.size(), name.size());
    const bool is_slip = 3 * distance <= std::max(typed.size(), name.size());
    const bool is_part = shorter >= 3 && (name.find(typed) != std::string::npos ||
                                          typed.find(name) != std::string::npos);
    if ((is_slip || is_part) && distance < least) {
      least = distance;
      nearest = choice;
    }
  }
  return nearest;
}

}  // namespace tntaim
