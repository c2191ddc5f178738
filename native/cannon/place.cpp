// A cannon is moved before it is run, because the game is not symmetric.
#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "cannon/cannon_data.hpp"

namespace tntaim {
namespace {

constexpr auto compass = std::to_array<std::string_view>({"north", "east", "south", "west"});

class Frame {
 public:
  Frame(const Scene& scene, const Placement& placement)
      : from_(scene.origin.value_or(Cell{})), to_(placement.origin) {
    const Facing facing = scene.facing.value_or(Facing::east);
    turns_ = (static_cast<int>(placement.facing) - static_cast<int>(facing) + 4) % 4;
    const bool fires_along_x = direction_of(facing).x != 0;
    mirror_x_ = placement.mirror && !fires_along_x;
    mirror_z_ = placement.mirror && fires_along_x;
  }

  [[nodiscard]] Vec3 vector(Vec3 way) const {
    // Subtracting from zero, unlike negating, never makes a -0.
    way = {mirror_x_ ? 0 - way.x : way.x, way.y, mirror_z_ ? 0 - way.z : way.z};
    for (int turn = 0; turn < turns_; ++turn) {
      way = {0 - way.z, way.y, way.x};
    }
    return way;
  }

  [[nodiscard]] Vec3 point(Vec3 at) const {
    // One rounding, since the two middles are whole or half numbers.
    constexpr Vec3 middle{0.5, 0, 0.5};
    return vector(at) + ((corner_of(to_) + middle) - vector(corner_of(from_) + middle));
  }

  [[nodiscard]] Cell cell(Cell at) const {
    return cell_at(point(corner_of(at) + Vec3{0.5, 0.5, 0.5}));
  }

  [[nodiscard]] CellRange cells(const CellRange& range) const {
    return enclosing({cell(range.from), cell(range.from)}, {cell(range.to), cell(range.to)});
  }

  [[nodiscard]] std::string block(const std::string& state, BlockSet blocks) const {
    return turns_ == 0 && !mirror_x_ && !mirror_z_
               ? state
               : turned_block_state(state, turns_, mirror_x_, mirror_z_, blocks);
  }

  /// Turns each compass point that stands as a word of its own, as in "south_lofted".
  [[nodiscard]] std::string name(const std::string& text) const {
    const std::string lowered = lower_case(text);
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    std::string turned;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t end =
          std::max(at + 1, std::min(lowered.find_first_not_of(letters, at), text.size()));
      const auto* const word =
          std::ranges::find(compass, std::string_view(lowered).substr(at, end - at));
      turned += word == compass.end() ? text.substr(at, end - at)
                                      : heading(static_cast<Facing>(word - compass.begin()));
      at = end;
    }
    return turned;
  }

  void move_points(std::vector<Vec3>& points) const {
    std::ranges::transform(points, points.begin(), [&](Vec3 at) { return point(at); });
  }
  void move_cells(std::vector<Cell>& list) const {
    std::ranges::transform(list, list.begin(), [&](Cell at) { return cell(at); });
  }
  void turn_vector(std::optional<Vec3>& way) const {
    if (way) {
      way = vector(*way);
    }
  }
  void turn_vectors(std::vector<Vec3>& ways) const {
    std::ranges::transform(ways, ways.begin(), [&](Vec3 way) { return vector(way); });
  }

 private:
  [[nodiscard]] std::string heading(Facing facing) const {
    std::size_t index = 0;
    while (direction_of(static_cast<Facing>(index)) != vector(direction_of(facing))) {
      ++index;
    }
    return std::string(compass.at(index));
  }

  Cell from_;
  Cell to_;
  int turns_ = 0;
  bool mirror_x_ = false;
  bool mirror_z_ = false;
};

}  // namespace

Scene place(const Scene& scene, const Placement& placement) {
  check_scene(scene);
  check_scene({.origin = placement.origin});
  const Frame frame(scene, placement);
  Scene placed = scene;
  placed.origin = placement.origin;
  placed.facing = placement.facing;
  if (scene.ground) {
    placed.ground = frame.point({0, *scene.ground, 0}).y;
  }
  if (scene.body) {
    placed.body = frame.cells(*scene.body);
  }
  const BlockSet blocks = rules_for(scene.game).blocks;
  std::map<std::string, std::string> turned;
  for (BlockFill& fill : placed.blocks) {
    std::string& state = turned[fill.block];
    if (state.empty()) {
      state = frame.block(fill.block, blocks);
    }
    fill.cells = frame.cells(fill.cells);
    fill.block = state;
  }
  for (Input& input : placed.inputs ? *placed.inputs : std::span<Input>()) {
    input.press = frame.cell(input.press);
  }
  for (MachineDial& dial : placed.dials) {
    frame.move_cells(dial.cells);
  }
  frame.move_cells(placed.payload);
  for (Group& group : placed.groups) {
    frame.move_points(group.positions);
    frame.turn_vectors(group.velocities);
    frame.turn_vector(group.push);
  }
  for (Mode& mode : placed.modes) {
    mode.name = frame.name(mode.name);
    for (GroupChange& change : mode.changes) {
      if (change.positions) {
        frame.move_points(*change.positions);
      }
      if (change.velocities) {
        frame.turn_vectors(*change.velocities);
      }
      frame.turn_vector(change.push);
    }
  }
  return placed;
}

Scene without_scenery(Scene scene) {
  scene.ground.reset();
  // Without a body nothing tells the cannon from its scenery, and it cannot fire without its
  // blocks.
  if (scene.body) {
    for (BlockFill& fill : scene.blocks) {
      fill.cells = common(fill.cells, *scene.body);
    }
    std::erase_if(scene.blocks, [](const BlockFill& fill) { return is_empty(fill.cells); });
  }
  return scene;
}

}  // namespace tntaim
