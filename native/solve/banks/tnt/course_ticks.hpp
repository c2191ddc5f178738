/// A tick of TNT, for a whole course at once. Whatever `tick_tnt` does with a launch velocity of
/// the course, one of the resulting courses does too.
#pragma once

#include <span>

#include "solve/banks/block_boxes.hpp"
#include "solve/banks/tnt/course.hpp"

namespace tntaim {

/// A box as the payload's feet find it.
struct Zone {
  Zone(const BlockBox& block, const Rules& rules);

  /// Where the feet are when the two boxes touch.
  Box faces;
  /// Where they are when the game takes the two to overlap.
  Box inner;
  BlockBox::Kind kind;
};

/// Whether launch velocities within these may meet the course's conditions that are no box.
bool may_take(const Course& course, const std::array<Interval, 3>& launch, const Rules& rules);

class CourseTicks {
 public:
  /// Unless `is_exact`, no course is ever lost: what is not followed is taken for air.
  CourseTicks(const Rules& rules, bool is_exact) : rules_(rules), is_exact_(is_exact) {}

  /// `courses` holds one, and then what becomes of it.
  void tick(std::vector<Course>& courses, std::span<const Zone* const> zones);

 private:
  void begin_move(Course& course) const;
  void lose_in_unfollowed(std::vector<Course>& courses);
  void choose_order(std::vector<Course>& courses);
  void take_leg(std::vector<Course>& courses, int axis, bool is_last);
  bool meet(Course& course, const Zone& solid, int axis, bool forward);
  void snap_tiny_ways(std::vector<Course>& courses, int axis);
  void end_move(Course& course) const;
  void touch(std::vector<Course>& courses, const Zone& zone);
  bool keep_passing(Course& course, const Box& box);
  bool keep_ending_in(Course& course, const Box& box);
  bool carve(Course& course, int axis, Place CourseAxis::* place, Interval allowed);
  template <typename Act>
  void for_each(std::vector<Course>& courses, const Act& act);

  const Rules& rules_;
  bool is_exact_;
  std::vector<const Zone*> near_;
  /// What the current step has split off.
  std::vector<Course> split_;
};

}  // namespace tntaim
