#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

namespace tntaim {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Diagnostic diagnostic(std::string_view code, std::string_view pattern, Args args) {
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
    } else {
      message += arg->second;
      pattern.remove_prefix(close + 1);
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
    const std::size_t distance = edit_distance(typed, lower_case(choice.substr(0, longest_name)));
    if (distance < least) {
      least = distance;
      nearest = choice;
    }
  }
  return nearest;
}

}  // namespace tntaim
