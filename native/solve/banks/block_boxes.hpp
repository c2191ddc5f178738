/// The known blocks as a few large boxes, which a screen can test a whole region against.
#pragma once

#include <optional>
#include <vector>

#include "physics/run_context.hpp"

namespace tntaim {

struct BlockBox {
  enum class Kind : std::uint8_t {
    /// Its faces stop the payload, and it does nothing else.
    solid,
    cobweb,
    powder_snow,
    /// A fluid that flows.
    current,
    /// It may stop, slow or bounce the payload in a way that the screens do not follow.
    other,
  };

  Box box;
  Kind kind = Kind::solid;
};

/// What that kind of payload can meet in these cells. Absent if there is too much to be of use.
/// It asks for no column, and so finds currents only where every column is known.
std::optional<std::vector<BlockBox>> block_boxes(RunContext& context, EntityKind payload,
                                                 const CellRange& cells);

/// Encloses the known blocks of the columns that these cells reach into.
CellRange known_bounds(const World::Data& world, const CellRange& cells);

constexpr BlockBox ground_box(double ground) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  return {{{-endless, -endless, -endless}, {endless, ground, endless}}};
}

constexpr Box box_of(const CellRange& cells) {
  return {corner_of(cells.from), corner_of(cells.to) + Vec3{1, 1, 1}};
}

}  // namespace tntaim
