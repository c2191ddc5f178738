/// Names and dial values as people type them, on the command line and in the game.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/cannon.hpp"

namespace tntaim {

/// The index of the dial's, group's or mode's name that was meant. Letter case never matters.
/// Full-width letters and digits matter only where they tell two names apart, and a name may be
/// typed as it is printed, with a space for a line break.
std::optional<std::size_t> find_spelled(std::span<const std::string> names, std::string_view typed);

template <typename Named>
std::optional<std::size_t> find_named(const std::vector<Named>& things, std::string_view typed) {
  std::vector<std::string> names;
  names.reserve(things.size());
  for (const Named& thing : things) {
    names.push_back(thing.name);
  }
  return find_spelled(names, typed);
}

/// `Cannon::set`, in any such spelling. Returns the dial's index.
std::size_t turn_dial(const Cannon& cannon, Setting& setting, std::string_view dial,
                      std::string_view value);

/// Splits "DIAL=VALUE", where either may hold an equals sign of its own. Throws `InputError` if the
/// text has none.
std::array<std::string_view, 2> dial_and_value(const Cannon& cannon, std::string_view assignment);

}  // namespace tntaim
