/// Why there is no design, and what would be in reach.
#pragma once

#include "design/search/trials.hpp"

namespace tntaim::designing {

Diagnostic why_no_design(const Pushes& pushes, const Rules& rules, const Landscape& landscape,
                         const DesignOptions& options, const Setback& setback);

}  // namespace tntaim::designing
