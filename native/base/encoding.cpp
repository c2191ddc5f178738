#include "base/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace tntaim {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::string_view mark;
  std::size_t unit_bytes;
  bool big_endian;
};

// UTF-32 comes first: its little-endian mark begins with that of UTF-16.
constexpr std::array<WideEncoding, 4> wide_encodings{{{"\xFF\xFE\0\0"sv, 4, false},
                                                      {"\0\0\xFE\xFF"sv, 4, true},
                                                      {"\xFF\xFE"sv, 2, false},
                                                      {"\xFE\xFF"sv, 2, true}}};

char32_t first_unit(std::string_view bytes, const WideEncoding& encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    const std::size_t place = encoding.big_endian ? i : encoding.unit_bytes - 1 - i;
    unit = (unit << 8U) | static_cast<unsigned char>(bytes[place]);
  }
  return unit;
}

std::string narrowed(std::string_view bytes, const WideEncoding& encoding) {
  std::u32string units;
  for (; bytes.size() >= encoding.unit_bytes; bytes.remove_prefix(encoding.unit_bytes)) {
    units += first_unit(bytes, encoding);
  }
  std::string text;
  // Pair by pair, so that half a pair spoils one character and not the file.
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (units[i] >> 10U == 0xD800 >> 10U && units[i + 1] >> 10U == 0xDC00 >> 10U) {
      utf8::unchecked::utf16to8(&units[i], &units[i + 2], std::back_inserter(text));
      ++i;
    } else {
      append_utf8(text, units[i]);
    }
  }
  return text;
}

std::string as_utf8(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) {
      return narrowed(bytes, encoding);
    }
  }
  // Without a mark, a wide encoding shows in the zero bytes of its first, ASCII, character.
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.size() >= encoding.unit_bytes) {
      const char32_t unit = first_unit(bytes, encoding);
      if (unit > 0 && unit < 0x80) {
        return narrowed(bytes, encoding);
      }
    }
  }
  return std::string(bytes);
}

char32_t ascii_twin(char32_t character) {
  if (character >= 0xFF01 && character <= 0xFF5E) {
    return character - 0xFEE0;
  }
  if (character == 0xA0 || (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
      character == 0x3000 || character == 0xFEFF) {
    return ' ';
  }
  if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) {
    return '-';
  }
  switch (character) {
    case 0x3001:  // Ideographic comma.
      return ',';
    case 0x301C:  // Wave dash.
      return '~';
    default:
      return character;
  }
}

bool is_wide(char32_t character) {
  return (character >= 0x1100 && character <= 0x115F) ||
         (character >= 0x2E80 && character <= 0xA4CF) ||
         (character >= 0xAC00 && character <= 0xD7A3) ||
         (character >= 0xF900 && character <= 0xFAFF) ||
         (character >= 0xFF01 && character <= 0xFF60) ||
         (character >= 0x1F300 && character <= 0x3FFFD);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = as_utf8(bytes);
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::size_t read = 0;
  while (std::string_view(text).substr(read).starts_with(mark)) {
    read += mark.size();
  }
  text.erase(0, read);
  read = std::min(text.find('\r'), text.size());
  std::size_t written = read;
  for (; read < text.size(); ++read) {
    if (text[read] != '\r') {
      text[written++] = text[read];
    } else if (read + 1 == text.size() || text[read + 1] != '\n') {
      text[written++] = '\n';
    }
  }
  text.resize(written);
  return text;
}

char32_t take_character(std::string_view& text) {
  constexpr std::size_t longest = 4;
  const char* next = text.data();
  const bool valid = utf8::find_invalid(next, next + std::min(text.size(), longest)) != next;
  const char32_t character = valid ? utf8::unchecked::next(next) : replacement_character;
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  const bool valid = character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
  utf8::unchecked::append(valid ? character : replacement_character, std::back_inserter(text));
}

std::string ascii_folded(std::string_view text) {
  if (std::ranges::all_of(text,
                          [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
    return std::string(text);
  }
  std::string folded;
  while (!text.empty()) {
    append_utf8(folded, ascii_twin(take_character(text)));
  }
  return folded;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    return std::string(text);
  }
  std::string shown;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\n' || character == '\t' || character == 0x2028 || character == 0x2029) {
      shown += ' ';
      continue;
    }
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0) ||
                         character == 0xFFFE || character == 0xFFFF;
    append_utf8(shown, control ? replacement_character : character);
  }
  return shown;
}

std::string excerpt(std::string_view text, std::size_t characters) {
  if (text.size() <= characters) {
    return printable(text);
  }
  std::string_view rest = text;
  for (; characters > 0 && !rest.empty(); --characters) {
    take_character(rest);
  }
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    width += is_wide(take_character(text)) ? 2U : 1U;
  }
  return width;
}

}  // namespace tntaim
