/// Entities that entered the world one after another. Those in the same state share one state.
#pragma once

#include <algorithm>
#include <list>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "machinery/entities.hpp"
#include "physics/motion/kick.hpp"
#include "physics/motion/motion.hpp"
#include "tntaim/block.hpp"

namespace tntaim {

inline constexpr int chained_group = -1;
inline constexpr int machine_group = -2;

/// What falling blocks turn into.
struct Landing {
  BlockRef dry;
  /// Null unless they harden in water.
  BlockRef wet;
};

/// A group as one setting makes it. What it points to belongs to the cannon.
struct Spawn {
  int group = 0;
  EntityKind kind = EntityKind::tnt;
  bool payload = false;
  bool pinned = false;
  int tick = 0;
  int count = 1;
  int fuse = 80;
  float power = 4;
  /// It is held in the ticks after `freeze`, up to `release`.
  int freeze = 0;
  int release = 0;
  std::span<const Vec3> positions{};
  std::span<const Vec3> velocities{};
  const Landing* landing = nullptr;
  /// Of what has no group: the dispenser or block that it came from.
  Cell source{};
  /// Of a machine's TNT, in place of its group and member.
  std::optional<int> draw{};
  /// Counts up as batches enter the world.
  int entered = 0;
  /// `payload` is then set as it ends.
  bool payload_if_it_leaves = false;
  /// The group's measured push. Such TNT has no power, and bursts where the payload starts.
  const Vec3* push = nullptr;

  [[nodiscard]] bool is_held(int in_tick) const { return in_tick > freeze && in_tick <= release; }
  /// Whether it moves for a while before it is held.
  [[nodiscard]] bool pauses() const { return tick < freeze && freeze < release; }
  /// The tick before its first move.
  [[nodiscard]] int start() const { return tick < freeze ? tick : std::max(tick, release); }
  /// The tick in which it has its nth turn, from 1.
  [[nodiscard]] int tick_of_turn(int turn) const {
    return start() + turn + (pauses() && tick + turn > freeze ? release - freeze : 0);
  }
  /// The inverse, for a tick in which it is not held.
  [[nodiscard]] int turn_in(int in_tick) const {
    return in_tick - start() - (pauses() && in_tick > release ? release - freeze : 0);
  }
  /// Unless something holds it up.
  [[nodiscard]] int burst_tick(const Rules& rules) const {
    return tick_of_turn(std::max(1, fuse + (rules.fuse_has_extra_tick ? 1 : 0)));
  }
  [[nodiscard]] bool gets_kick() const {
    return kind == EntityKind::tnt && !pinned && velocities.empty();
  }
  /// Entities tick in ascending order of this.
  [[nodiscard]] std::pair<int, int> order() const { return {tick, group}; }
  [[nodiscard]] Motion motion(int member, const Rules& rules,
                              const std::optional<Draws>& draws) const;
};

struct EntityState {
  Motion motion;
  int fuse = 0;
  int age = 0;
  /// The live entities that it stands for.
  int members = 0;
  Rest rest{};
  std::optional<int> unchecked_from{};
};

class Batch {
 public:
  /// With `share`, members in the same state get one state.
  Batch(const Spawn& source, const Rules& rules, const std::optional<Draws>& draws, bool share);
  /// One entity, numbered `member`.
  Batch(const Spawn& source, int member, const Motion& motion);

  Spawn spawn;
  /// Members are numbered from `first` up to, but without, `end`.
  int first = 0;
  int end = 0;
  int live = 0;
  /// Its states have already had their turns up to this tick.
  int ahead_until = 0;
  std::vector<EntityState> states;

  /// Otherwise the states are the members, in order.
  [[nodiscard]] bool is_shared() const { return !slots_.empty(); }
  [[nodiscard]] const EntityState& state_of(int member) const {
    return states[state_index(member)];
  }
  [[nodiscard]] EntityState& state_of(int member) { return states[state_index(member)]; }

  /// For the state at that index, in a batch that is not shared.
  [[nodiscard]] machinery::Contact& contact_of(std::size_t index) {
    contacts_.resize(states.size());
    return contacts_[index];
  }

  /// Gives each member a state of its own.
  void unshare();
  /// Of a shared batch: keeps the first `count` members, and returns the others.
  Batch split_after(int count);

 private:
  [[nodiscard]] std::size_t state_index(int member) const {
    const auto index = static_cast<std::uint32_t>(is_shared() ? member : member - first);
    return is_shared() ? slots_[index % static_cast<std::uint32_t>(slots_.size())] : index;
  }
  void count_members();

  /// Member i has the state `slots_[i mod size]`.
  std::vector<std::uint32_t> slots_;
  std::vector<machinery::Contact> contacts_;
};

/// In ticking order. A list, because explosions add to it while it is walked.
using Batches = std::list<Batch>;

/// Visits the state of every live entity that is not pinned.
template <typename Visit>
void for_each_pushable(std::ranges::range auto& batches, const Visit& visit) {
  for (Batch& batch : batches) {
    if (!batch.spawn.pinned) {
      for (EntityState& state : batch.states) {
        if (state.members > 0) {
          visit(state);
        }
      }
    }
  }
}

}  // namespace tntaim
