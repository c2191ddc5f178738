#include "io/scene/json_syntax.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/scene/typed.hpp"
#include "tntaim/limits.hpp"

namespace tntaim {
namespace {

constexpr std::size_t none = std::string_view::npos;

[[noreturn]] void refuse_at(std::string_view text, std::size_t offset, Diagnostic problem) {
  throw InputError(located(std::move(problem), line_and_column(text, offset)));
}

std::size_t string_end(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') {
    at += text[at] == '\\' ? 2U : 1U;
  }
  return std::min(at + 1, text.size());
}

/// The end of the comment or odd space at `at`; `at` itself if there is none.
std::size_t filler_end(std::string_view text, std::size_t at) {
  const auto first = static_cast<unsigned char>(text[at]);
  if (first < 0x80 && first != '/' && first != '#' && first != '`' && first != 0x1A) {
    return at;
  }
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//") || rest.starts_with('#')) {
    return std::min(text.find('\n', at), text.size());
  }
  // A scene copied from a chat comes between the lines "```json" and "```".
  if (rest.starts_with("```")) {
    return std::min(text.find_first_not_of("`jsonc5JSON", at), text.size());
  }
  if (rest.starts_with("/*")) {
    const std::size_t close = text.find("*/", at + 2);
    if (close == none) {
      refuse_at(text, at, diagnostic("bad_json", "this comment never ends. Close it with */."));
    }
    return close + 2;
  }
  if (first >= 0x80) {
    std::string_view after = rest;
    take_character(after);
    const std::size_t length = rest.size() - after.size();
    return ascii_folded(rest.substr(0, length)) == " " ? at + length : at;
  }
  // Old DOS editors end a file with Ctrl-Z.
  return rest == "\x1A" ? at + 1 : at;
}

/// The run of characters around `offset` that has no space or punctuation of JSON's.
std::string_view word_around(std::string_view text, std::size_t offset) {
  constexpr std::string_view bounds = " \t\n,:[]{}";
  const std::size_t start = offset == 0 ? 0 : text.find_last_of(bounds, offset - 1) + 1;
  return text.substr(start, std::max(text.find_first_of(bounds, offset), start + 1) - start);
}

}  // namespace

std::string strict_json(std::string_view text) {
  std::string strict(text);
  int depth = 0;
  char previous = '[';
  std::size_t comma_after_value = none;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (const std::size_t end = filler_end(text, at); end != at) {
      strict.replace(at, end - at, end - at, ' ');
      at = end;
      continue;
    }
    if (letter == ' ' || letter == '\n' || letter == '\t') {
      ++at;
      continue;
    }
    if (letter == '\0') {
      // The parser would take it for the end, and ignore the rest.
      refuse_at(text, at,
                diagnostic("not_text", "this is not a text file. Give a JSON file, not packed."));
    }
    if ((letter == '[' || letter == '{') && ++depth > limits::nesting) {
      refuse_at(text, at,
                diagnostic("nested_too_deep",
                           "brackets are nested deeper than the limit of {limit}. Check that each "
                           "is closed.",
                           {{"limit", std::to_string(limits::nesting)}}));
    }
    if (letter == ']' || letter == '}') {
      --depth;
      if (comma_after_value != none) {
        strict[comma_after_value] = ' ';
      }
    }
    comma_after_value = letter == ',' && previous != '[' && previous != '{' ? at : none;
    previous = letter;
    at = letter == '"' ? string_end(text, at) : at + 1;
  }
  return strict;
}

std::string line_and_column(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const auto starts_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
  };
  const auto column =
      std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character);
  return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
         std::to_string(column + 1);
}

void refuse_json_syntax(std::string_view text, std::size_t offset, std::string_view detail) {
  if (trimmed(text).empty()) {
    refuse("empty_file", "there is nothing in it. Check that it was saved.");
  }
  if (offset >= text.size()) {
    refuse_at(text, text.size(),
              diagnostic("bad_json",
                         "the JSON ends too soon. Check that it was copied whole, and that every "
                         "bracket and quote is closed."));
  }
  const std::string_view word = word_around(text, offset);
  const std::string lowered = lower_case(word.substr(0, 10));
  const auto says = [&](std::string_view part) { return detail.find(part) != none; };
  const Args found{{"text", excerpt(word, 30)}};
  std::string_view code = "bad_json";
  std::string_view pattern =
      "this is not valid JSON, at {text}. Look for a missing comma, colon, quote or bracket just "
      "before it.";
  if (says("number overflow") || lowered == "nan" || lowered == "-nan" || lowered == "inf" ||
      lowered == "-inf" || lowered.ends_with("infinity")) {
    code = "not_finite";
    pattern = "{text} is not a finite number. Write it as in 12 or -0.5.";
  } else if (says("ill-formed UTF-8")) {
    code = "bad_encoding";
    pattern = "this text is neither UTF-8 nor UTF-16. Save the file as UTF-8.";
  } else if (word.starts_with('\'') || word.starts_with("“") || word.starts_with("”") ||
             word.starts_with("„") || word.starts_with("‘")) {
    pattern = "{text} has the wrong kind of quotes for JSON. Use straight double quotes: \".";
  } else if (says("invalid string")) {
    pattern =
        "the text at {text} is not valid JSON. Close its quotes on the same line, and write a "
        "backslash as \\\\.";
  } else if (says("invalid literal")) {
    pattern = "{text} is not valid JSON. Put keys and text in double quotes.";
  }
  refuse_at(text, offset, diagnostic(code, pattern, found));
}

}  // namespace tntaim
