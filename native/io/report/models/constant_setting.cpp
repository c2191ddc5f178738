#include <algorithm>
#include <array>
#include <string>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/models/lines.hpp"
#include "io/report/models/tether_files.hpp"

namespace tntaim::tether {
namespace {

struct Key {
  std::string_view name;
  double Multipliers::* field;
};

constexpr std::array<Key, 5> keys{{{"Gravity", &Multipliers::gravity},
                                   {"CollisionConstant", &Multipliers::collision_constant},
                                   {"NaturalLength", &Multipliers::natural_length},
                                   {"RubberConstant", &Multipliers::rubber_constant},
                                   {"BallMass", &Multipliers::ball_mass}}};
constexpr std::size_t most_warnings = 20;

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (take_character(text) == replacement_character && before - text.size() == 1) {
      return false;
    }
  }
  return true;
}

/// The ASCII twin of a two-byte Shift JIS letter, digit or sign; '?' for kana and kanji.
char ascii_twin(unsigned code) {
  struct Run {
    unsigned first;
    std::string_view twins;
  };
  constexpr std::array<Run, 9> runs{{{0x8140, " ??,.??;"},
                                     {0x815B, "---/"},
                                     {0x816D, "[]"},
                                     {0x817B, "+-"},
                                     {0x8181, "="},
                                     {0x8194, "#"},
                                     {0x824F, "0123456789"},
                                     {0x8260, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
                                     {0x8281, "abcdefghijklmnopqrstuvwxyz"}}};
  for (const Run& run : runs) {
    if (code >= run.first && code - run.first < run.twins.size()) {
      return run.twins[code - run.first];
    }
  }
  return '?';
}

/// Second bytes overlap ASCII, brackets included, so they cannot simply be passed through.
std::string ascii_from_shift_jis(std::string_view text) {
  std::string ascii;
  const auto byte_at = [&](std::size_t i) -> unsigned {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const unsigned byte = byte_at(i);
    const bool leads = (byte >= 0x81 && byte <= 0x9F) || byte >= 0xE0;
    if (leads && byte_at(i + 1) >= 0x40) {
      ascii += ascii_twin((byte << 8U) | byte_at(++i));
    } else {
      ascii += byte < 0x80 ? text[i] : '?';
    }
  }
  return ascii;
}

std::string_view without_comment(std::string_view line) {
  return trimmed(line.substr(0, std::min(line.find_first_of(";#"), line.find("//"))));
}

std::string_view unquoted(std::string_view value) {
  const bool quoted =
      value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

Diagnostic unknown_key(std::string_view name) {
  std::vector<std::string> names;
  std::ranges::transform(keys, std::back_inserter(names),
                         [](const Key& key) { return std::string(key.name); });
  const std::string shown = excerpt(name);
  return diagnostic("unknown_constant",
                    "\"{key}\" is no constant, and is ignored. Is it {nearest}?",
                    {{"key", shown}, {"nearest", nearest_word(shown, names)}});
}

class Reader {
 public:
  void read(std::size_t number, std::string_view line) {
    if (line.starts_with('[')) {
      in_section_ = lower_case(trimmed(line.substr(1, line.find(']') - 1))) == "constantsetting";
      found_section_ = found_section_ || in_section_;
    } else if (in_section_ && !line.empty()) {
      read_entry(number, line);
    }
  }

  ConstantSetting finish() && {
    if (!found_section_) {
      setting_.warnings.push_back(diagnostic(
          "no_constants",
          "The file has no [ConstantSetting] section, so the game's own constants are used."));
    }
    return std::move(setting_);
  }

 private:
  void read_entry(std::size_t number, std::string_view line) {
    const std::size_t sign = std::min(line.find_first_of("=:"), line.size());
    const std::string_view name = trimmed(line.substr(0, sign));
    const auto key = std::ranges::find(keys, lower_case(name),
                                       [](const Key& known) { return lower_case(known.name); });
    if (key == keys.end()) {
      if (setting_.warnings.size() < most_warnings) {
        setting_.warnings.push_back(at_line(unknown_key(name), number));
      }
      return;
    }
    const std::string_view typed = unquoted(trimmed(line.substr(std::min(sign + 1, line.size()))));
    const Args args{{"key", std::string(key->name)}, {"value", excerpt(typed)}};
    const auto fail = [&](std::string_view code, std::string_view pattern) {
      throw InputError(at_line(diagnostic(code, pattern, args), number));
    };
    const auto value = try_number(typed);
    double& field = setting_.multipliers.*key->field;
    bool& given = given_.at(static_cast<std::size_t>(key - keys.begin()));
    if (!value) {
      fail("bad_constant", "{key} is \"{value}\", which is not a number. Write it like {key}=1.5.");
    } else if (*value == 0 && key->field == &Multipliers::ball_mass) {
      fail("massless_ball", "{key} cannot be zero. Use 1 for the game's own mass.");
    } else if (given && *value != field) {
      fail("repeated_constant", "{key} is given twice, with different values. Remove one.");
    } else {
      field = *value;
      given = true;
    }
  }

  ConstantSetting setting_;
  std::array<bool, keys.size()> given_{};
  bool in_section_ = false;
  bool found_section_ = false;
};

}  // namespace

ConstantSetting read_constants(std::string_view bytes) {
  const std::string decoded = decode_text(bytes);
  const std::string text = is_utf8(decoded) ? ascii_folded(decoded) : ascii_from_shift_jis(decoded);
  Reader reader;
  for_each_line(text, [&](std::size_t number, std::string_view line) {
    reader.read(number, without_comment(line));
    return true;
  });
  return std::move(reader).finish();
}

}  // namespace tntaim::tether
