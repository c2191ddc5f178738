/// What one charge of each well does to the payload, measured by running it.
#pragma once

#include <array>

#include "design/search/layout.hpp"

namespace tntaim::designing {

/// A change of velocity. A kick leaves a charge in any corner of its well, hence the variance.
struct Push {
  Vec3 mean;
  Vec3 variance;
};

inline constexpr int shallowest_lift = 2;
inline constexpr int deepest_lift = 7;

class Pushes {
 public:
  Pushes(const Scene& surroundings, const Rules& rules);

  /// Of all the charges, and with the payload's own hop.
  [[nodiscard]] Push of(const Layout& layout) const;
  /// Of one charge, for a main well.
  [[nodiscard]] const Push& of(const Well& well) const;

 private:
  std::array<std::array<Push, furthest_well + 1>, 2> wells_{};
  std::array<Push, deepest_lift + 1> lifts_{};
  Vec3 hop_;
};

}  // namespace tntaim::designing
