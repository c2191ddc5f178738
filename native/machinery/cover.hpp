/// How much of a cell's side a shape covers.
#pragma once

#include <span>
#include <vector>

#include "machinery/parts.hpp"

namespace tntaim::machinery {

/// Adds the boxes that lie just inside that side of their cell.
void add_cross_section(std::vector<Box>& section, std::span<const Box> boxes, Direction side);

/// Whether the boxes cover `area`, as seen along `axis`.
bool covers(std::span<const Box> section, const Box& area, int axis);

inline constexpr Box whole_cell{{0, 0, 0}, {1, 1, 1}};
/// The middle 2/16, as seen from above.
inline constexpr Box middle_column{{0.4375, 0, 0.4375}, {0.5625, 1, 0.5625}};

/// There must be at least one box.
Box bounds_of(std::span<const Box> boxes);

Faces faces_of(std::span<const Box> boxes);

}  // namespace tntaim::machinery
