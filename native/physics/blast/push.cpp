#include "physics/blast/push.hpp"

#include "base/arithmetic.hpp"
#include "physics/blast/aim.hpp"
#include "physics/blast/exposure.hpp"
#include "rules/lengths.hpp"

namespace tntaim {

std::optional<Vec3> impulse(RunContext& context, const Blast& blast, const Motion& motion,
                            ExposureMemory* memory) {
  const Rules& rules = context.rules;
  if (motion.kind == EntityKind::pearl && !rules.blasts_push_pearls) {
    return std::nullopt;
  }
  const auto [rise, lift] = aim_at(rules, motion.kind);
  const Vec3 measured{motion.position.x, motion.position.y + rise, motion.position.z};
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
