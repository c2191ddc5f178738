/// Lists the points of a lattice that lie near zero, however skewed its basis: the basis is reduced
/// as by Lenstra, Lenstra and Lovász, and then searched as by Fincke and Pohst.
#pragma once

#include <array>
#include <optional>
#include <vector>

namespace tntaim {

/// The points origin + sum of x[i] * basis[i], for whole x.
struct Lattice {
  static constexpr std::size_t most_vectors = 4;
  using Point = std::array<double, most_vectors + 3>;
  using Steps = std::array<double, most_vectors>;

  Point origin{};
  /// The first `size` must be independent.
  std::array<Point, most_vectors> basis{};
  std::size_t size = 0;
};

/// The x of every point whose squared length is at most `square`, but for rounding. Absent if there
/// may be more than about `most`.
std::optional<std::vector<Lattice::Steps>> points_within(const Lattice& lattice, double square,
                                                         double most);

}  // namespace tntaim
