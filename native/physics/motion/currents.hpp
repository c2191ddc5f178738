#pragma once

#include "physics/stage.hpp"

namespace tntaim {

/// Lets water, and then lava, push the body if it is `pushed` by them. Tells whether it is in
/// water.
bool enter_fluids(Stage& stage, Body& body, bool pushed);

}  // namespace tntaim
