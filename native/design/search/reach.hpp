/// Why there is no design, and what would be in reach.
#pragma once

#include "design/search/trials.hpp"

namespace tntaim::designing {

/// A remedy that has a number was tried: a move on level ground, and more TNT where it stands.
Diagnostic why_no_design(const Game& game, const Landscape& landscape, const DesignOptions& options,
                         const Setback& setback, const Control& control);

}  // namespace tntaim::designing
