/// Follows the courses of all cases, those that may end nearest the target first.
#pragma once

#include <queue>

#include "solve/banks/flight_forms.hpp"
#include "solve/banks/push_sum.hpp"
#include "solve/banks/tnt/course_ticks.hpp"

namespace tntaim {

/// What a lost course may still do.
struct Leeway {
  const FlightForms* forms = nullptr;
  bool has_currents = false;
  /// Something may bounce or lift the payload.
  bool may_rise = false;

  /// Where those launch speeds may end on that axis. Blocks only ever shorten a level move.
  [[nodiscard]] Interval end_of(const Course& course, int axis, Interval launch) const;
};

class CourseFinder {
 public:
  /// Null if the blocks are too many, or not all known.
  static std::unique_ptr<CourseFinder> exact(SolveContext& solving, const Ranking& ranking,
                                             const Banks& banks, const FlightForms& forms);
  /// Knows only the blocks at the muzzle, and takes the ground to be level with the target's.
  static std::unique_ptr<CourseFinder> rough(SolveContext& solving, const Ranking& ranking,
                                             const Banks& banks, const FlightForms& forms);

  CourseFinder(const SolveContext& solving, const Ranking& ranking, const Banks& banks,
               const FlightForms& forms, std::span<const BlockBox> blocks, bool is_exact);

  /// A further course that is over or lost, and may end within `radius`. Absent if there is none,
  /// or once it has given up.
  std::optional<Course> next(double radius);
  [[nodiscard]] bool has_given_up() const { return ticks_left_ < 0; }
  [[nodiscard]] const Leeway& leeway() const { return leeway_; }

 private:
  void add(Course course);
  void follow(const Course& course);

  const SolveContext& solving_;
  const Ranking& ranking_;
  const Banks& banks_;
  std::vector<PushSum> sums_;
  std::vector<Zone> zones_;
  Leeway leeway_;
  CourseTicks ticks_;
  /// Of all courses together.
  double ticks_left_;
  std::vector<Course> waiting_;
  std::vector<std::size_t> unused_;
  /// The least miss of each waiting course, and its index.
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest_;
  // Kept to spare allocations.
  std::vector<const Zone*> ahead_;
  std::vector<Course> parts_;
};

}  // namespace tntaim
