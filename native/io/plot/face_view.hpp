/// Damage as the gunner sees it: the face of the hull, coloured by how deep the shot digs.
#pragma once

#include <optional>

#include "io/plot/plot.hpp"
#include "tntaim/solve.hpp"

namespace tntaim {

/// Looks from the muzzle along the world's X or Z. Absent unless several blasts break blocks ahead
/// of the cannon. It is for a figure of that many columns.
std::optional<plot::Panel> face_panel(const Cannon& cannon, Vec3 muzzle,
                                      const std::vector<Explosion>& explosions,
                                      const std::vector<BrokenBlock>& broken,
                                      const std::optional<Target>& target, int columns);

}  // namespace tntaim
