#include "physics/blast/push.hpp"

#include "base/arithmetic.hpp"
#include "rules/lengths.hpp"

namespace tntaim {
namespace {

/// How far above the feet an explosion aims.
double aim_height(const Rules& rules, EntityKind kind) {
  const bool at_feet =
      kind == EntityKind::tnt || (kind == EntityKind::sand && rules.blasts_aim_at_sand_feet);
  return at_feet ? 0 : double{static_cast<float>(side_of(kind)) * 0.85F};
}

float remembered_exposure(RunContext& context, const Motion& motion, Vec3 centre,
                          ExposureMemory& memory) {
  constexpr std::size_t most_remembered = 1U << 17U;
  const auto& [lo, hi] = motion.box;
  const std::array key{centre.x, centre.y, centre.z, lo.x, lo.y, lo.z, hi.x, hi.y, hi.z};
  if (const auto found = memory.find(key); found != memory.end()) {
    return found->second;
  }
  const float share = exposure(context, motion, centre);
  if (memory.size() < most_remembered) {
    memory.emplace(key, share);
  }
  return share;
}

}  // namespace

std::optional<Vec3> impulse(RunContext& context, const Blast& blast, const Motion& motion,
                            ExposureMemory* memory) {
  const Rules& rules = context.rules;
  if (motion.kind == EntityKind::pearl && !rules.blasts_push_pearls) {
    return std::nullopt;
  }
  Vec3 measured = motion.position;
  double lift = aim_height(rules, motion.kind);
  if (rules.pushes_aim_at_middle && motion.kind != EntityKind::pearl) {
    measured.y += side_of(motion.kind) / 2;
    lift = 0;
  }
  const double distance = length(measured - blast.centre, rules);
  const double quotient = distance / (blast.power * 2.0F);
  const double share = rules.float_distance_share ? as_float(quotient) : quotient;
  if (!(share <= 1)) {
    return std::nullopt;
  }
  const Vec3 away = Vec3{measured.x, measured.y + lift, measured.z} - blast.centre;
  const double size = lift == 0 ? distance : length(away, rules);
  if (size == 0 || size < rules.least_push_distance) {
    return std::nullopt;
  }
  const float exposed = memory != nullptr
                            ? remembered_exposure(context, motion, blast.centre, *memory)
                            : exposure(context, motion, blast.centre);
  return (away / size) * ((1 - share) * exposed);
}

}  // namespace tntaim
