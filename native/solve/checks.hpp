/// Checks of the solver's options. Each throws `InputError`.
#pragma once

#include <cmath>

#include "base/text.hpp"
#include "tntaim/limits.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

inline void require_option(std::string_view option, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    refuse("bad_option", "The {option} cannot be {value}. Keep it from {min} to {max}.",
           {{"option", std::string(option)},
            {"value", exact_text(value)},
            {"min", rounded_text(least, 0)},
            {"max", rounded_text(most, 0)}});
  }
}

inline void require_distance(std::string_view option, double value) {
  require_option(option, value, 0, 1e9);
}

inline void require_target(const Target& target) {
  for (const double coordinate :
       {target.point.x, target.any_height ? 0 : target.point.y, target.point.z}) {
    require_option("target's coordinate", coordinate, -limits::coordinate, limits::coordinate);
  }
}

}  // namespace tntaim
