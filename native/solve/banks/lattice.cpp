#include "solve/banks/lattice.hpp"

#include <cmath>
#include <numeric>

namespace tntaim {
namespace {

using Point = Lattice::Point;
using Steps = Lattice::Steps;

double product(const Point& a, const Point& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

template <typename Numbers>
void add(Numbers& sum, const Numbers& step, double times) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    sum[i] += step[i] * times;
  }
}

double nearest_whole(double value) { return std::floor(value + 0.5); }

class ReducedBasis {
 public:
  explicit ReducedBasis(const Lattice& lattice) : lattice_(lattice), vectors_(lattice.basis) {
    for (std::size_t i = 0; i < lattice.size; ++i) {
      steps_[i][i] = 1;
    }
    reduce();
    // Afresh, without the rounding that the reduction piled up.
    for (std::size_t i = 0; i < lattice.size; ++i) {
      vectors_[i] = moved({}, steps_[i]);
      straighten(i);
    }
  }

  /// At most this many points lie within that radius of any centre.
  [[nodiscard]] double most_points(double radius) const {
    double points = 1;
    for (std::size_t i = 0; i < lattice_.size; ++i) {
      points *= 1 + (2 * radius / std::sqrt(squares_[i]));
    }
    return points;
  }

  /// A point near zero. Each round makes up for the rounding of the long way before.
  [[nodiscard]] Steps nearby() const {
    constexpr int rounds = 3;
    Steps steps{};
    for (int round = 0; round < rounds; ++round) {
      Point point = moved(lattice_.origin, steps);
      for (std::size_t i = lattice_.size; i-- > 0;) {
        const double times = -nearest_whole(share(point, i));
        add(point, vectors_[i], times);
        add(steps, steps_[i], times);
      }
    }
    return steps;
  }

  /// Tries the multiples of the first `free` vectors that use up no more than `square`.
  void list(const Steps& steps, std::size_t free, double square, std::vector<Steps>& found) const {
    if (free == 0) {
      found.push_back(steps);
      return;
    }
    const std::size_t i = free - 1;
    const double centre = -share(moved(lattice_.origin, steps), i);
    const double reach = std::sqrt(std::max(square, 0.0) / squares_[i]);
    const double first = std::ceil(centre - reach);
    for (int more = 0; more <= centre + reach - first; ++more) {
      const double off = first + more - centre;
      Steps next = steps;
      add(next, steps_[i], first + more);
      list(next, i, square - (off * off * squares_[i]), found);
    }
  }

 private:
  [[nodiscard]] Point moved(Point point, const Steps& steps) const {
    for (std::size_t i = 0; i < lattice_.size; ++i) {
      add(point, lattice_.basis[i], steps[i]);
    }
    return point;
  }

  [[nodiscard]] double share(const Point& point, std::size_t i) const {
    return product(point, straight_[i]) / squares_[i];
  }

  void straighten(std::size_t i) {
    straight_[i] = vectors_[i];
    for (std::size_t j = 0; j < i; ++j) {
      add(straight_[i], straight_[j], -share(straight_[i], j));
    }
    squares_[i] = product(straight_[i], straight_[i]);
  }

  void reduce() {
    // Any basis gives the same points, so rounding may as well end this early.
    constexpr int most_turns = 400;
    std::size_t i = 0;
    for (int turn = 0; turn < most_turns && i < lattice_.size; ++turn) {
      for (std::size_t j = i; j-- > 0;) {
        const double times = -nearest_whole(share(vectors_[i], j));
        add(vectors_[i], vectors_[j], times);
        add(steps_[i], steps_[j], times);
      }
      straighten(i);
      if (i > 0 && squares_[i] < squares_[i - 1] / 2) {
        std::swap(vectors_[i], vectors_[i - 1]);
        std::swap(steps_[i], steps_[i - 1]);
        --i;
      } else {
        ++i;
      }
    }
  }

  const Lattice& lattice_;
  std::array<Point, Lattice::most_vectors> vectors_;
  /// Each vector in the lattice's own basis.
  std::array<Steps, Lattice::most_vectors> steps_{};
  /// The part of each that is square to those before it, and its squared length.
  std::array<Point, Lattice::most_vectors> straight_{};
  Steps squares_{};
};

}  // namespace

std::optional<std::vector<Steps>> points_within(const Lattice& lattice, double square,
                                                double most) {
  const ReducedBasis basis(lattice);
  if (!(basis.most_points(std::sqrt(square)) <= most)) {
    return std::nullopt;
  }
  std::vector<Steps> found;
  basis.list(basis.nearby(), lattice.size, square, found);
  return found;
}

}  // namespace tntaim
