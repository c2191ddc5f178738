/// Block states as small integers. The states of one kind are numbered in a row, so reading or
/// changing a property is arithmetic.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/block.hpp"

namespace tntaim {

/// A block without its properties: a row of the block table. All unlisted blocks are one kind.
enum class Kind : std::uint16_t { unlisted };

/// The properties that a run reads or changes.
enum class Property : std::uint8_t {
  attached,
  bottom,
  delay,
  disarmed,
  distance,
  east,
  enabled,
  extended,
  face,
  facing,
  half,
  in_wall,
  instrument,
  level,
  lit,
  locked,
  mode,
  north,
  open,
  power,
  powered,
  shape,
  short_arm,
  south,
  triggered,
  type,
  up,
  waterlogged,
  west,
};

/// The number of a state that is written in full, as `Block::state` is; otherwise `unlisted`.
StateId state_id(std::string_view state);

/// A property's value is 0 or 1 for false and true, a number as it stands, a `Direction` for
/// `facing`, and for any other word its place in the block table's list.
class States {
 public:
  /// Made at the first call for that set, and safe to share between threads.
  static const States& of(BlockSet blocks);
  explicit States(BlockSet blocks);

  /// Every state's number is less than this.
  [[nodiscard]] std::size_t size() const { return kinds_.size(); }
  [[nodiscard]] Kind kind(StateId state) const { return kinds_[static_cast<std::size_t>(state)]; }
  [[nodiscard]] std::string text(StateId state) const;
  /// With the game's default properties. `unlisted` if there is no block of that name.
  [[nodiscard]] StateId named(std::string_view name) const;
  /// The lowest state of that state's kind.
  [[nodiscard]] StateId first(StateId state) const { return StateId{row_of(state).first}; }

  /// Made when it is first asked for. Throws `InputError` if this game cannot have that state.
  [[nodiscard]] const BlockRef& block(StateId state) const {
    const BlockRef* made = blocks_[static_cast<std::size_t>(state)].load(std::memory_order_acquire);
    return made != nullptr ? *made : make(state);
  }

  [[nodiscard]] bool has(StateId state, Property property) const {
    return field_of(state, property) != nullptr;
  }
  /// 0 if the state has no such property.
  [[nodiscard]] int get(StateId state, Property property) const;
  /// The state itself if it has no such property, or the property no such value.
  [[nodiscard]] StateId with(StateId state, Property property, int value) const;

 private:
  struct Field {
    Property property;
    std::uint16_t count;
    /// How far apart two states are that differ by one place in this property.
    std::uint16_t stride;
    std::uint32_t first_value;
  };
  struct Row {
    std::uint32_t first = 0;
    std::uint16_t first_field = 0;
    std::uint16_t fields = 0;
  };

  [[nodiscard]] const Row& row_of(StateId state) const {
    return rows_[static_cast<std::size_t>(kind(state))];
  }
  [[nodiscard]] const Field* field_of(StateId state, Property property) const;
  [[nodiscard]] std::uint32_t place_in(const Field& field, StateId state) const;
  const BlockRef& make(StateId state) const;

  BlockSet set_;
  std::vector<Kind> kinds_;
  std::vector<Row> rows_;
  std::vector<Field> fields_;
  std::vector<std::uint8_t> values_;
  mutable std::vector<std::atomic<const BlockRef*>> blocks_;
  mutable std::mutex mutex_;
  mutable std::deque<BlockRef> made_;
};

}  // namespace tntaim
