#include "physics/blast/crowd.hpp"

#include <bit>

#include "physics/blast/aim.hpp"
#include "physics/blast/exposure.hpp"
#include "physics/blast/shields.hpp"
#include "physics/scratch.hpp"

namespace tntaim {
namespace {

constexpr double nowhere = std::numeric_limits<double>::infinity();

bool is_exposed_alike(const Motion& a, const Motion& b) {
  return a.box == b.box && a.position == b.position && a.kind == b.kind && a.fallen == b.fallen;
}

}  // namespace

void Crowd::clear() {
  members_.clear();
  first_left_ = 0;
  has_pearls_ = false;
  aimed_revision_ = 0;
}

void Crowd::add(const Rules& rules, Motion& motion, Rest& rest) {
  const std::size_t place = size();
  const std::size_t lane = place % widest_vector;
  if (place / widest_vector == lanes_.size()) {
    lanes_.emplace_back();
  }
  PushLanes& lanes = lanes_[place / widest_vector];
  if (lane == 0) {
    lanes.feet[0].fill(nowhere);
    lanes.lift.fill(0);
  }
  const auto [rise, lift] = aim_at(rules, motion.kind);
  put(lanes.feet, lane, motion.position);
  put(lanes.velocity, lane, motion.velocity);
  lanes.rise[lane] = rise;
  lanes.lift[lane] = lift;
  members_.push_back({&motion, &rest});
  aimed_revision_ = 0;
  if (motion.kind == EntityKind::pearl) {
    has_pearls_ = true;
    if (!rules.blasts_push_pearls) {
      remove(place);
    }
  }
}

void Crowd::remove(std::size_t place) {
  lanes_[place / widest_vector].feet[0][place % widest_vector] = nowhere;
  members_[place].motion = nullptr;
}

std::span<PushLanes> Crowd::lanes_in_use() {
  while (first_left_ < size() && members_[first_left_].motion == nullptr) {
    ++first_left_;
  }
  return std::span(lanes_)
      .first((size() + widest_vector - 1) / widest_vector)
      .subspan(first_left_ / widest_vector);
}

void Crowd::push(RunContext& context, const Blast& blast, ExposureMemory* memory) {
  const Kernels& kernels = scratch_of(context).kernels;
  const bool as_before = aimed_revision_ == context.level.revision() &&
                         same_bits(aimed_.centre, blast.centre) && aimed_.power == blast.power &&
                         (context.warnings == nullptr || !context.warnings->has_doubts());
  if (!as_before) {
    const Reached reached = kernels.aim(lanes_in_use(), context.rules, blast.centre, blast.power);
    if (reached.count > 0) {
      weaken(context, reached, blast.centre, memory);
    }
    aimed_ = blast;
    aimed_revision_ = context.level.revision();
  }
  kernels.push(lanes_in_use());
}

void Crowd::weaken(RunContext& context, const Reached& reached, Vec3 centre,
                   ExposureMemory* memory) {
  // About what the search for one entity's shields looks at.
  constexpr double cells_for_each = 48;
  const Scratch& scratch = scratch_of(context);
  const bool together = memory == nullptr && gather_shields(context, reached.feet, centre,
                                                            cells_for_each * reached.count);
  if (together && scratch.shields.boxes.empty() && !has_pearls_) {
    return;
  }
  const Motion* previous = nullptr;
  float exposed = 1;
  Shade shade{};
  for (PushLanes& lanes : lanes_in_use()) {
    const std::size_t first = static_cast<std::size_t>(&lanes - lanes_.data()) * widest_vector;
    const std::uint32_t shaded =
        together && lanes.reached != 0
            ? scratch.kernels.shade(lanes.feet, lanes.reached, scratch.shields, shade)
            : 0;
    for (std::uint32_t left = together && !has_pearls_ ? shaded : lanes.reached; left != 0;
         left &= left - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(left));
      const Motion& motion = *members_[first + lane].motion;
      if (previous != nullptr && is_exposed_alike(*previous, motion)) {
        // It keeps that exposure.
      } else if (memory != nullptr) {
        exposed = remembered_exposure(context, motion, centre, *memory);
      } else if (together && motion.kind != EntityKind::pearl) {
        exposed = exposure_in_shade(context, motion, centre, shade, lane);
      } else {
        exposed = exposure(context, motion, centre);
      }
      previous = &motion;
      lanes.strength[lane] *= exposed;
    }
  }
}

void Crowd::release() {
  for (std::size_t place = first_left_; place < size(); ++place) {
    const auto [motion, rest] = members_[place];
    if (motion != nullptr && !same_bits(motion->velocity, velocity(place))) {
      motion->velocity = velocity(place);
      *rest = {};
    }
  }
  clear();
}

}  // namespace tntaim
