#include "solve/banks/miss_bound.hpp"

#include "solve/banks/lattice.hpp"

namespace tntaim {
namespace {

constexpr double most_listed = 400;

Vec3 cross(Vec3 a, Vec3 b) {
  return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)};
}

int step_of(const Dial& dial) { return dial.sums.empty() ? dial.range.step : 1; }

}  // namespace

// Both 1 / carry and drop / carry are monotonic, so the span's ends bound them.
Interval speeds_to(Interval away, Vec3 direction, const Span& span) {
  const double early = 1 / span.first.carry;
  const double late = 1 / span.last.carry;
  return enclosing(away * early, away * late) +
         enclosing(around(direction.y * span.first.drop * early),
                   around(direction.y * span.last.drop * late));
}

MissBound::MissBound(const PushSum& sum, Vec3 way, Vec3 measured)
    : sum_(sum.scaled_by(measured)), way_(scaled(way, measured)), measured_(measured) {
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    strengths_[bank] = norm(sum_.push(bank));
  }
  choose_directions();
}

// The dual basis of as many pushes as are independent, filled up with directions in which none
// pushes. Any directions would be sound; these make each bound tight.
void MissBound::choose_directions() {
  std::array<Vec3, 3> basis{};
  std::array<Vec3, 3> orthonormal{};
  std::size_t size = 0;
  const auto try_to_add = [&](Vec3 way, double least_share) {
    Vec3 rest = way;
    for (const Vec3& known : orthonormal) {
      rest = rest - (known * dot(rest, known));
    }
    const bool is_new = size < basis.size() && norm(rest) > least_share * norm(way);
    if (is_new) {
      orthonormal[size] = rest * (1 / norm(rest));
      basis[size++] = way;
    }
    return is_new;
  };
  for (int axis = 0; axis < 3; ++axis) {
    try_to_add(unit_along(axis) * (1 - measured_[axis]), 0);
  }
  const std::size_t unmeasured = size;
  std::array<double, most_banks> reaches{};
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    reaches[bank] = strengths_[bank] * (sum_.dial(bank).range.max - sum_.dial(bank).range.min);
  }
  for (auto most = std::ranges::max_element(reaches); *most > 0;
       *most = 0, most = std::ranges::max_element(reaches)) {
    const auto bank = static_cast<std::size_t>(most - reaches.begin());
    // One that is nearly in line with the others is of as little use.
    const std::size_t added = size;
    const bool is_new = try_to_add(sum_.push(bank), 1e-6);
    has_spare_banks_ = has_spare_banks_ || !is_new ||
                       dot(orthonormal[added], sum_.push(bank)) < strengths_[bank] / 100;
  }
  for (const int axis : {0, 2, 1}) {
    if (try_to_add(unit_along(axis), 0.5)) {
      basis[size - 1] = orthonormal[size - 1];
    }
  }
  for (std::size_t i = unmeasured; i < size; ++i) {
    const Vec3 dual = scaled(cross(basis[(i + 1) % 3], basis[(i + 2) % 3]), measured_);
    directions_[direction_count_++] = dual * (1 / norm(dual));
  }
}

double MissBound::narrow(Region& region, const Span& span, double radius, Vec3 slack) const {
  for (const Vec3& direction : std::span(directions_).first(direction_count_)) {
    const Interval away = around(dot(direction, way_), radius + dot(sizes(direction), slack));
    if (!sum_.keep(direction, speeds_to(away, direction, span), region)) {
      return never;
    }
  }
  return least_distance(region, span, slack);
}

/// How far beyond the target the whole region lies, looking toward the nearest point of its axis.
double MissBound::least_distance(const Region& region, const Span& span, Vec3 slack) const {
  const Vec3 velocity = sum_.middle(region);
  const Vec3 first = offset(velocity, span.first);
  const Vec3 axis = offset(velocity, span.last) - first;
  const double share =
      axis == Vec3{} ? 0 : std::clamp(-dot(first, axis) / dot(axis, axis), 0.0, 1.0);
  const Vec3 look = first + (axis * share);
  const double size = norm(look);
  if (!(size > 1e-9)) {
    return 0;
  }
  const double speed = sum_.along(look, region).low;
  const auto along = [&](double carry, double drop) { return (speed * carry) - (look.y * drop); };
  double least =
      std::min(along(span.first.carry, span.first.drop), along(span.last.carry, span.last.drop));
  // An arc of several ticks bulges upward, which matters only when looking down on it.
  if (look.y < 0 && region.first_tick < region.last_tick) {
    least = std::min(least, along(span.last.carry, span.first.drop));
  }
  return std::max(0.0, (least - dot(look, way_) - dot(sizes(look), slack)) / size);
}

MissBound::Widest MissBound::widest(const Region& region) const {
  Widest widest;
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    const double width = strengths_[bank] * (region.most[bank] - region.least[bank]);
    if (region.most[bank] > region.least[bank] && (!widest.bank || width > widest.width)) {
      widest = {bank, width};
    }
  }
  return widest;
}

void MissBound::halve(const Region& region, std::size_t bank, std::vector<Region>& parts) const {
  const int middle = (region.least[bank] + region.most[bank]) / 2;
  parts.emplace_back(region).most[bank] = offered_up_to(sum_.dial(bank), middle);
  parts.emplace_back(region).least[bank] = offered_from(sum_.dial(bank), middle + 1);
}

bool MissBound::is_worth_listing(const Region& region, const Moment& at, double radius) const {
  // Halving finds fewer as quickly, and doubles cannot tell apart the points of a wider lattice.
  constexpr double least_settings = 256;
  constexpr double widest_lattice = 1e12;
  double settings = 1;
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    settings *= 1 + ((region.most[bank] - region.least[bank]) / double(step_of(sum_.dial(bank))));
  }
  double expected = settings;
  for (const Vec3& direction : std::span(directions_).first(direction_count_)) {
    const Interval speed = sum_.along(direction, region);
    expected *= std::min(1.0, 2 * radius / ((speed.high - speed.low) * at.carry));
  }
  return has_spare_banks_ && settings >= least_settings && expected <= most_listed / 16 &&
         widest(region).width * at.carry < widest_lattice * radius;
}

// A setting is a point with three coordinates for its offset and one for each count, scaled so that
// each of the two parts of a wanted point is at most 1 long.
bool MissBound::list(const Region& region, const Moment& at, double radius,
                     std::vector<Region>& parts) const {
  if (!is_worth_listing(region, at, radius)) {
    return false;
  }
  const auto point_of = [&](Vec3 way) {
    return Lattice::Point{way.x / radius, way.y / radius, way.z / radius};
  };
  Lattice lattice{point_of(offset(sum_.at(region.least), at))};
  std::array<std::size_t, most_banks> free{};
  for (std::size_t bank = 0; bank < sum_.banks(); ++bank) {
    if (region.least[bank] < region.most[bank]) {
      free[lattice.size++] = bank;
    }
  }
  const double half = 1 / std::sqrt(static_cast<double>(lattice.size));
  for (std::size_t i = 0; i < lattice.size; ++i) {
    const double step = step_of(sum_.dial(free[i]));
    lattice.basis[i] = point_of(sum_.push(free[i]) * (step * at.carry));
    lattice.basis[i][3 + i] = 2 * half * step / (region.most[free[i]] - region.least[free[i]]);
    lattice.origin[3 + i] = -half;
  }
  constexpr double both_parts = 2.05;
  const auto points = points_within(lattice, both_parts, most_listed);
  if (!points) {
    return false;
  }
  std::vector<std::pair<double, BankCounts>> near;
  for (const Lattice::Steps& steps : *points) {
    BankCounts counts = region.least;
    bool offered = true;
    for (std::size_t i = 0; i < lattice.size; ++i) {
      const std::size_t bank = free[i];
      counts[bank] = floor_to_int(counts[bank] + (steps[i] * step_of(sum_.dial(bank))));
      offered = offered && counts[bank] >= region.least[bank] &&
                counts[bank] <= region.most[bank] && sum_.dial(bank).offers(counts[bank]);
    }
    if (offered) {
      near.emplace_back(norm(offset(sum_.at(counts), at)), counts);
    }
  }
  std::ranges::sort(near);
  for (const auto& [miss, counts] : near) {
    Region& part = parts.emplace_back(region);
    part.least = part.most = counts;
  }
  return true;
}

}  // namespace tntaim
