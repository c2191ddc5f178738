/// The live blocks of one run: reading and writing them, and the updates that a write sends.
/// What each kind of block does about an update is in the folders beside this file.
#pragma once

#include <array>
#include <deque>
#include <span>
#include <vector>

#include "machinery/entities.hpp"
#include "machinery/parts.hpp"
#include "machinery/schedule.hpp"
#include "machinery/stored_data.hpp"
#include "physics/run_context.hpp"
#include "tntaim/control.hpp"

namespace tntaim::machinery {

/// How much a write tells its neighbours.
struct Write {
  bool neighbour_updates = false;
  bool shape_updates = false;
  /// Of all leaving rules only an observer's runs then, but that even if the write is not loud.
  bool by_piston = false;

  [[nodiscard]] constexpr Write of_piston() const {
    return {neighbour_updates, shape_updates, true};
  }
};
inline constexpr Write loudly{true, true};
inline constexpr Write quietly{false, true};
inline constexpr Write silently{};

struct Arrival {
  /// The cell held another kind before.
  bool is_new = false;
  bool by_piston = false;
};

/// The rules of one role. One that is null does nothing.
struct Reactions {
  void (*neighbour_update)(Machine&, Cell, const Part&) = nullptr;
  /// `neighbour` is on `side`, as it was when the update was sent. Gives the block's new state.
  const Part& (*shape_update)(Machine&, Cell, const Part&, Direction side,
                              const Part& neighbour) = nullptr;
  void (*run)(Machine&, Cell, const Part&) = nullptr;
  void (*arrive)(Machine&, Cell, const Part&, Arrival) = nullptr;
  void (*leave)(Machine&, Cell, const Part&) = nullptr;
};

/// By role.
using ReactionTable = std::array<Reactions, role_count>;

enum class PistonAction : std::uint8_t { extend, retract, drop };

struct PistonEvent {
  Cell cell;
  Role role;
  PistonAction action;
  Direction facing;
};

struct MovingBlock {
  const Part* carried = nullptr;
  /// The piston's, even in a pull.
  Direction facing = Direction::down;
  bool extending = true;
  /// The piston's own head or base.
  bool of_piston = false;
  /// Its progress, in halves.
  int turns = 0;
  int last_turn = -1;
  std::uint32_t serial = 0;
  Faces faces{};

  [[nodiscard]] Direction travel() const { return extending ? facing : opposite(facing); }
  [[nodiscard]] bool is_base() const { return of_piston && !extending; }
};

struct MovingShape {
  BlockRef block;
  Faces faces;
};

struct Pistons {
  std::deque<PistonEvent> events{};
  std::unordered_map<CellKey, bool, CellHash> queued{};
  CellMap<MovingBlock> moving{};
  /// In the order made, tagged with their serial numbers. Some may have gone since.
  std::vector<CellKey> turn_order{};
  std::uint32_t serial = 0;
  std::unordered_map<std::uint64_t, MovingShape> shapes{};
};

/// Dust is asked for its power dozens of times between two changes, so it keeps its last answers.
struct DustMemory {
  struct Known {
    Cell cell;
    int signal = 0;
    int target = 0;
    /// The counts below when these two were worked out.
    std::uint64_t signal_at = 0;
    std::uint64_t target_at = 0;
  };

  /// Of any state, or of a comparator's output.
  void note_change(bool of_dust_alone) {
    ++changes;
    changes_beside_dust += of_dust_alone ? 0 : 1;
  }

  std::uint64_t changes = 1;
  std::uint64_t changes_beside_dust = 1;
  std::array<Known, 128> known{};
};

class Machine {
 public:
  /// Everything but `data` must outlive it.
  Machine(RunContext& run, Entities& world_entities, const Items& known_items, StoredData data,
          const Control& control);

  RunContext& context;
  const MachineRules& rules;
  const Parts& parts;
  Entities& entities;
  const Items& items;

  int clock = 0;
  /// From the start of a tick until its entities move.
  bool before_entities = false;
  /// The latest tick in which a block or a container's contents changed.
  int last_change = 0;
  Schedule block_ticks;
  Schedule fluid_ticks;
  StoredData stored;
  Pistons pistons;
  DustMemory dust_memory;
  /// For each redstone torch, the ticks of its latest switch-offs.
  CellMap<std::vector<int>> switch_offs;
  /// If set, every write is added to it.
  std::vector<Overwritten>* journal = nullptr;

  /// Under a scene's `ground`, empty cells are bedrock.
  [[nodiscard]] const Part& at(Cell cell) {
    const Block& block = context.level.at(cell);
    return cell.y < ground_ && block.air ? parts.bedrock() : parts[block.id];
  }
  /// Of `part` in that cell. A moving block's follow its shape.
  [[nodiscard]] Faces faces(Cell cell, const Part& part) const {
    return part.role == Role::moving ? moving_faces(cell) : part.faces;
  }
  [[nodiscard]] Faces faces(Cell cell) { return faces(cell, at(cell)); }
  [[nodiscard]] bool is_in_height(Cell cell) const {
    return cell.y >= context.setup.height.min && cell.y < context.setup.height.max;
  }

  /// A chain of shape updates stops this many writes deep.
  static constexpr int deepest_shapes = 512;
  void write(Cell cell, const Part& part, Write how, int depth = deepest_shapes);
  /// Leaves the water that the block held, or else air.
  void remove(Cell cell, Write how = loudly, int depth = deepest_shapes);
  /// Runs the leaving rule of a block that has gone from that cell.
  void leave(Cell cell, const Part& part);

  void update(Cell cell);
  /// The six neighbours, but for those on the sides left out.
  void update_around(Cell cell, Sides left_out = 0);
  /// Around each of the six neighbours.
  void update_widely(Cell cell, const SideOrder& sides = order::plain);
  /// Tells `cell` that `neighbour` is now on that side of it.
  void update_shape(Cell cell, Direction side, const Part& neighbour, int depth);
  /// Tells the six neighbours that `part` is now in that cell.
  void send_shapes(Cell cell, const Part& part, int depth = deepest_shapes);
  /// What `part` would turn into in that cell. It may book the cell, but writes nothing.
  const Part& answer_shape(Cell cell, const Part& part, Direction side, const Part& neighbour);

  static CellKey key_of(Cell cell, const Part& part) {
    return {cell, static_cast<std::uint32_t>(part.kind)};
  }
  void book(Cell cell, const Part& part, int delay, int priority = 0) {
    block_ticks.book(key_of(cell, part), clock + delay, priority);
  }
  /// Runs a booking, if its cell still holds that kind.
  void run(const CellKey& booked);

  /// Counts one update, booking or event. Throws `InputError` past `limits::block_updates`.
  void count_work();
  /// Warns that what the block in that cell does now is not modelled.
  void not_modelled(Cell cell) { not_modelled(cell, at(cell)); }
  void not_modelled(Cell cell, const Part& part);
  /// Warns that the rule which that block follows now is not confirmed for this game.
  void unconfirmed(Cell cell, const Part& part);
  /// Once for each code. `pattern` may mention {tick} and {cell}.
  void warn(std::string_view code, std::string_view pattern, Cell cell, Args more = {});

 private:
  struct Request {
    Cell cell;
    /// For an "around": the places in update order that are still to be visited.
    std::uint8_t around = 0;
    // For a shape update.
    Direction side = Direction::down;
    std::int16_t depth = 0;
    const Part* neighbour = nullptr;
  };

  [[nodiscard]] const Reactions& reactions(const Part& part) const {
    return reactions_[static_cast<std::size_t>(part.role)];
  }
  [[nodiscard]] Faces moving_faces(Cell cell) const;
  void forget(Cell cell, const Part& gone);
  void request(const Request& made);
  void deliver_next();
  void deliver_shape(const Request& shape);

  const Control& control_;
  ReactionTable reactions_;
  /// The lowest row above the ground.
  int ground_;
  /// The next to be carried out is last.
  std::vector<Request> requests_;
  int deliveries_ = 0;
  int chain_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace tntaim::machinery
