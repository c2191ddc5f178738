#include "io/report/bearing.hpp"

#include <cmath>
#include <numbers>

#include "cannon/cannon_data.hpp"

namespace tntaim {
namespace {

/// Maths libraries differ in an angle's last bits; rounded, every system prints the same.
double rounded(double degrees) {
  constexpr double steps_per_degree = 1e9;
  return std::round(degrees * steps_per_degree) / steps_per_degree;
}

}  // namespace

Bearing bearing(Vec3 from, Vec3 to) {
  const Vec3 way = to - from;
  return {std::sqrt((way.x * way.x) + (way.z * way.z)),
          rounded(std::atan2(0 - way.x, way.z) * 180 / std::numbers::pi)};
}

Bearing bearing(const TableRow& row) { return {row.range, rounded(row.yaw)}; }

Vec3 muzzle(const Cannon& cannon, const Setting& setting) {
  cannon.data().require_offered(setting);
  std::vector<Spawn> spawns;
  cannon.data().resolve(setting, spawns);
  return cannon.data().muzzle(spawns);
}

}  // namespace tntaim
