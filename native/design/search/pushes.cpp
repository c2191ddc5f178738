#include "design/search/pushes.hpp"

#include "tntaim/predict.hpp"

namespace tntaim::designing {
namespace {

/// Clear of the bottom of any game's world.
constexpr int muzzle = 16;
constexpr Vec3 payload_feet{0.5, muzzle, 0.5};

Vec3 squared(Vec3 vector) {
  return {vector.x * vector.x, vector.y * vector.y, vector.z * vector.z};
}

/// A side well is a main well mirrored in the diagonal.
Vec3 mirrored(Vec3 vector) { return {vector.z, vector.y, vector.x}; }

/// With the charge in the cell `water`, seen through `window`.
Push measure(GameVersion game, const Rules& rules, Cell water, const Blocks& window) {
  Scene scene{.game = game};
  for (const auto& [cell, block] : window) {
    scene.blocks.push_back({{cell, cell}, block});
  }
  const World world = Cannon(scene, {}, rules).world();
  scene.blocks.clear();
  scene.groups = {
      {.name = "charge", .fuse = 1, .pinned = true},
      {.name = "shot", .payload = true, .positions = {payload_feet}, .velocities = {{}}}};
  // TNT is 0.98 wide.
  constexpr std::array<Vec3, 4> corners{
      {{0.49, 0, 0.49}, {0.49, 0, 0.51}, {0.51, 0, 0.49}, {0.51, 0, 0.51}}};
  Push push;
  for (const Vec3 corner : corners) {
    scene.groups.front().positions = {corner_of(water) + corner};
    const Prediction run = predict(Cannon(scene, world, rules), {}, {.ticks = 1, .intact = true});
    const Vec3 moved = run.entities.front().end.position - payload_feet;
    const Vec3 velocity = moved + Vec3{0, rules.gravity, 0};
    push.mean = push.mean + (velocity * 0.25);
    push.variance = push.variance + (squared(velocity) * 0.25);
  }
  push.variance = push.variance - squared(push.mean);
  return push;
}

}  // namespace

Pushes::Pushes(const Scene& surroundings, const Rules& rules)
    : hop_{0, priming_velocity(0, rules).y, 0} {
  for (const bool low : {false, true}) {
    for (int distance = nearest_well; distance <= furthest_well; ++distance) {
      wells_.at(low ? 1 : 0).at(static_cast<std::size_t>(distance)) =
          measure(surroundings.game, rules, {-distance, muzzle - (low ? 1 : 0), 0},
                  window_of({distance, low}, muzzle));
    }
  }
  for (int depth = shallowest_lift; depth <= deepest_lift; ++depth) {
    lifts_.at(static_cast<std::size_t>(depth)) =
        measure(surroundings.game, rules, {0, muzzle - depth, 0}, {});
  }
}

const Push& Pushes::of(const Well& well) const {
  return wells_[well.low ? 1 : 0][static_cast<std::size_t>(well.distance)];
}

Push Pushes::of(const Layout& layout) const {
  const Push& main = of(layout.main);
  const Push& side = of(layout.side);
  const Push& lift = lifts_[static_cast<std::size_t>(layout.lift.depth)];
  const auto sum = [&](Vec3 Push::* part) {
    return ((main.*part) * layout.main.charges) + (mirrored(side.*part) * layout.side.charges) +
           ((lift.*part) * layout.lift.charges);
  };
  return {hop_ + sum(&Push::mean), sum(&Push::variance)};
}

}  // namespace tntaim::designing
