// The game's block-state syntax.
#include <algorithm>

#include "base/text.hpp"
#include "world/block_table.hpp"

namespace tntaim::block_table {
namespace {

// Far more than any state needs; it keeps messages short and their cost fixed.
constexpr std::size_t longest_state = 1000;

std::string_view trimmed(std::string_view text, std::string_view padding = " \t\r\n") {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// "Oak Stairs" is "oak_stairs".
std::string word_from(std::string_view text) {
  std::string word = lower_case(trimmed(text, " \t\r\n\"'"));
  std::ranges::replace(word, ' ', '_');
  return word;
}

[[noreturn]] void refuse_syntax(std::string_view text) {
  constexpr std::size_t shown = 80;
  std::size_t length = std::min(text.size(), shown);
  // Do not cut a UTF-8 character in two.
  while (length > 0 && length < text.size() &&
         (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
    --length;
  }
  refuse("bad_block_state",
         "\"{state}\" is not a block state. Write it like stone or ladder[facing=east].",
         {{"state", std::string(text.substr(0, length))}});
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

bool is_one_of(std::string_view name, std::string_view words) {
  return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
    return word.starts_with('*') ? name.ends_with(word.substr(1)) : name == word;
  });
}

std::string_view State::value_of(std::string_view property) const {
  const auto found = std::ranges::find(properties, property, &Property::name);
  return found == properties.end() ? std::string_view() : found->value;
}

std::string State::text() const {
  std::string text = name;
  for (const Property& property : properties) {
    text += &property == properties.data() ? '[' : ',';
    text += property.name + '=' + property.value;
  }
  return properties.empty() ? text : text + ']';
}

State parse_state(std::string_view text) {
  text = trimmed(text);
  const std::size_t open = text.find('[');
  State state{word_from(text.substr(0, open))};
  if (constexpr std::string_view prefix = "minecraft:"; state.name.starts_with(prefix)) {
    state.name = trimmed(std::string_view(state.name).substr(prefix.size()), "_");
  }
  const bool bracketed = open != std::string_view::npos;
  if (text.size() > longest_state || state.name.empty() || bracketed != text.ends_with(']')) {
    refuse_syntax(text);
  }
  if (!bracketed) {
    return state;
  }
  for (const auto pair : split(trimmed(text.substr(open + 1, text.size() - open - 2)), ',')) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
      refuse_syntax(text);
    }
    State::Property property{word_from(pair.substr(0, equals)), word_from(pair.substr(equals + 1))};
    if (property.name.empty() || property.value.empty()) {
      refuse_syntax(text);
    }
    if (!state.value_of(property.name).empty()) {
      refuse("repeated_block_property", "{block} is given {property} twice. Keep one.",
             {{"block", state.name}, {"property", property.name}});
    }
    state.properties.push_back(std::move(property));
  }
  return state;
}

}  // namespace tntaim::block_table
