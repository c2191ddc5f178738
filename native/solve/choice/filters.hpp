#pragma once

#include "tntaim/solve.hpp"

namespace tntaim {

/// Throws `InputError` unless they suit these dials and leave each a value.
void check_filters(const std::vector<Dial>& dials, const Filters& filters);

}  // namespace tntaim
