#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tntaim {

/// Refuses NaN too.
inline void require_within(std::string_view name, double value, double min, double max) {
  if (!(value >= min) || value > max) {
    refuse("model_value_out_of_range", "{name} is {value}. Give a value from {min} to {max}.",
           {{"name", std::string(name)},
            {"value", exact_text(value)},
            {"min", exact_text(min)},
            {"max", exact_text(max)}});
  }
}

}  // namespace tntaim
