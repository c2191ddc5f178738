/// Entities laid out in lanes, so that a blast pushes several at once.
#pragma once

#include <vector>

#include "physics/blast/push.hpp"
#include "physics/kernels/kernels.hpp"

namespace tntaim {

/// It holds their velocities until `release`. Meanwhile none of them may move.
class Crowd {
 public:
  /// Forgets its entities, without a write to any.
  void clear();
  /// Its place is the `size` before.
  void add(const Rules& rules, Motion& motion, Rest& rest);
  void remove(std::size_t place);
  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] Vec3 velocity(std::size_t place) const {
    return point_in(lanes_[place / widest_vector].velocity, place % widest_vector);
  }

  /// Adds to each velocity what `impulse` gives.
  void push(RunContext& context, const Blast& blast, ExposureMemory* memory);
  void release();

 private:
  struct Member {
    /// Null once it is removed.
    Motion* motion;
    Rest* rest;
  };

  [[nodiscard]] std::span<PushLanes> lanes_in_use();
  void weaken(RunContext& context, const Reached& reached, Vec3 centre, ExposureMemory* memory);

  std::vector<Member> members_;
  /// It never shrinks.
  std::vector<PushLanes> lanes_;
  /// The lanes before this one are all empty.
  std::size_t first_left_ = 0;
  bool has_pearls_ = false;
  /// What the lanes' pushes are for. A revision of 0 is none.
  Blast aimed_;
  std::uint32_t aimed_revision_ = 0;
};

}  // namespace tntaim
