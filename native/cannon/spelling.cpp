#include "cannon/spelling.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace tntaim {
namespace {

std::string loose_spelling(std::string_view name) {
  return lower_case(trimmed(ascii_folded(printable(name))));
}

}  // namespace

std::optional<std::size_t> find_spelled(std::span<const std::string> names,
                                        std::string_view typed) {
  for (const auto spelling : std::array{&lower_case, &loose_spelling}) {
    const std::string wanted = spelling(typed);
    // A spelling that fits two names means neither.
    if (std::ranges::count(names, wanted, spelling) == 1) {
      return static_cast<std::size_t>(std::ranges::find(names, wanted, spelling) - names.begin());
    }
  }
  return std::nullopt;
}

std::size_t turn_dial(const Cannon& cannon, Setting& setting, std::string_view dial,
                      std::string_view value) {
  const std::optional<std::size_t> index = find_named(cannon.dials(), dial);
  // Where nothing is found, the cannon refuses what was typed, and names what it has.
  std::string name(dial);
  std::string plain(trimmed(ascii_folded(value)));
  if (index) {
    name = cannon.dials()[*index].name;
    if (cannon.dials()[*index].kind == DialKind::mode) {
      const std::optional<std::size_t> mode = find_named(cannon.scene().modes, value);
      plain = mode ? cannon.scene().modes[*mode].name : std::string(trimmed(value));
    }
  }
  cannon.set(setting, name, plain);
  return index.value_or(0);
}

std::array<std::string_view, 2> dial_and_value(const Cannon& cannon, std::string_view assignment) {
  std::optional<std::array<std::string_view, 2>> chosen;
  for (std::string_view value = assignment; !value.empty();) {
    const std::string_view dial = assignment.substr(0, assignment.size() - value.size());
    const char32_t sign = take_character(value);
    if ((sign == U'=' || sign == U'＝') && (!chosen || find_named(cannon.dials(), dial))) {
      chosen = {dial, value};
      if (find_named(cannon.dials(), dial)) {
        break;
      }
    }
  }
  if (!chosen) {
    const std::vector<Dial>& dials = cannon.dials();
    refuse("bad_assignment", "give a dial and its value, as in --set {example}.",
           {{"example", (dials.empty() ? "DIAL" : dials.front().name) + "=VALUE"}});
  }
  return *chosen;
}

}  // namespace tntaim
