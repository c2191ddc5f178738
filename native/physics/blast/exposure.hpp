/// How much of an entity an explosion can see.
#pragma once

#include "physics/blast/push.hpp"
#include "physics/kernels/kernels.hpp"

namespace tntaim {

/// The share of the entity's sample rays that reach the centre.
float exposure(RunContext& context, const Motion& motion, Vec3 centre);

/// The same for TNT or sand whose rays the kernel has sorted, in that lane.
float exposure_in_shade(RunContext& context, const Motion& motion, Vec3 centre, const Shade& shade,
                        std::size_t lane);

float remembered_exposure(RunContext& context, const Motion& motion, Vec3 centre,
                          ExposureMemory& memory);

}  // namespace tntaim
