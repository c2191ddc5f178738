#include "design/search/stand.hpp"

#include <algorithm>
#include <vector>

#include "world/cells.hpp"

namespace tntaim::designing {
namespace {

const std::string stone = "cobblestone";

/// Squared. To a block's middle or to its lowest corner, whichever is further, since people and
/// programs measure to either.
double distance_to(Vec3 spot, Cell cell) {
  const Vec3 to_corner = corner_of(cell) - spot;
  const Vec3 to_middle = to_corner + Vec3{0.5, 0.5, 0.5};
  return std::max(dot(to_corner, to_corner), dot(to_middle, to_middle));
}

bool in_column(Vec3 spot, Cell cell) {
  return cell.x == cell_at(spot).x && cell.z == cell_at(spot).z;
}

}  // namespace

bool stands_by(const Blocks& blocks, const Stand& stand, Vec3 spot) {
  bool near = false;
  for (const auto& entry : blocks) {
    const Cell cell = stand.cell(entry.first);
    if (in_column(spot, cell) && cell.y <= spot.y + 2) {
      return false;
    }
    near = near || distance_to(spot, cell) <= spot_radius * spot_radius;
  }
  return near;
}

bool Landscape::open(Cell cell) const {
  return !under_ground(cell) && world_.at(cell).boxes.empty();
}

bool Landscape::vacant(Cell cell) const {
  const Block& block = world_.at(cell);
  return open(cell) && block.fluid == Fluid::none && block.behaviour == Behaviour::plain;
}

bool Landscape::carries(Cell cell) const {
  if (ground_ && cell.y + 1 <= *ground_) {
    return true;
  }
  constexpr std::uint8_t all_sides = 15;
  const Block& block = world_.at(cell);
  return block.solid_sides == all_sides && block.behaviour == Behaviour::plain &&
         block.boxes == std::vector<Box>{{{0, 0, 0}, {1, 1, 1}}} && block.fluid == Fluid::none &&
         !block.name().ends_with("leaves") && block.name() != "redstone_block";
}

std::optional<int> Landscape::drop_under(Cell cell) const {
  for (int drop = 0; drop <= highest_deck; ++drop) {
    if (!open(above(cell, -drop - 1))) {
      return drop;
    }
  }
  return std::nullopt;
}

bool Landscape::add_deck(Blocks& blocks, const Stand& stand, std::optional<Vec3> spot) const {
  std::vector<Cell> deck;
  for (const auto& entry : blocks) {
    if (entry.first.y == 0 && entry.first != button) {
      deck.push_back(above(entry.first, -1));
    }
  }
  if (std::ranges::all_of(deck, [&](Cell cell) { return carries(stand.cell(cell)); })) {
    return true;
  }
  for (const Cell cell : deck) {
    blocks[cell] = stone;
  }
  std::vector<Cell> pillars{above(hub, -1)};
  if (spot) {
    std::erase_if(deck, [&](Cell cell) { return in_column(*spot, stand.cell(cell)); });
    pillars.push_back(*std::ranges::min_element(deck, {}, [&](Cell cell) {
      return distance_to(*spot, {stand.cell(cell).x, cell_at(*spot).y, stand.cell(cell).z});
    }));
  }
  for (const Cell top : pillars) {
    const std::optional<int> drop = drop_under(stand.cell(top));
    if (!drop) {
      return false;
    }
    for (int down = 1; down <= *drop; ++down) {
      blocks[above(top, -down)] = stone;
    }
  }
  // From any higher, the button is out of a player's reach.
  constexpr int highest_without_ladder = 3;
  if (blocks.contains(above(hub, -highest_without_ladder - 1))) {
    for (int y = -1; blocks.contains(above(hub, y)) && vacant(stand.cell(above(button, y))); --y) {
      blocks[above(button, y)] = "ladder[facing=west,waterlogged=false]";
    }
  }
  return true;
}

bool Landscape::settle(Blocks& blocks, const Stand& stand, std::optional<Vec3> spot) const {
  blocks[piston_reach] = "air";
  const bool has_room = std::ranges::all_of(
      blocks, [&](const auto& entry) { return vacant(stand.cell(entry.first)); });
  if (!has_room || !add_deck(blocks, stand, spot)) {
    return false;
  }
  // It is named only if a plant must make way there.
  if (world_.at(stand.cell(piston_reach)).air) {
    blocks.erase(piston_reach);
  }
  return true;
}

}  // namespace tntaim::designing
