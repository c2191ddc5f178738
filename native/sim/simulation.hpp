/// Runs entities and machinery tick by tick. Each entity finishes its whole tick, explosion
/// included, before the next starts, in the order that they entered the world.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "physics/blast/blast.hpp"
#include "physics/motion/tick.hpp"
#include "sim/batch_index.hpp"
#include "sim/launch.hpp"
#include "tntaim/control.hpp"

namespace tntaim {

/// A run stops as soon as its goal is known.
enum class StopWhen : std::uint8_t {
  /// Every end and every blasted block.
  everything,
  /// Every end, what changes the blocks on the way, and whether the body may break.
  all_ends,
  payload_ends,
  /// Whether a blast may break the cannon's body.
  self_damage,
};

struct RunOptions {
  int ticks = 0;
  bool intact = false;
  std::optional<Draws> draws{};
  StopWhen stop_when = StopWhen::everything;
  /// Blasts remove what breaks with every ray at this draw.
  float blast_draw = 0;
  /// If set, a machine adds every write to it.
  std::vector<machinery::Overwritten>* journal = nullptr;
};

class Observer {
 public:
  Observer() = default;
  Observer(const Observer&) = delete;
  Observer(Observer&&) = delete;
  Observer& operator=(const Observer&) = delete;
  Observer& operator=(Observer&&) = delete;
  virtual ~Observer() = default;

  /// Whether `ended` is wanted for that group.
  [[nodiscard]] virtual bool follows(const Spawn& /*spawn*/) const { return false; }
  /// Whether `ticked` looks at TNT. If not, TNT may be ahead of the tick until the first blast.
  [[nodiscard]] virtual bool watches_tnt() const { return true; }
  virtual void ticked(int /*tick*/, const Batches& /*batches*/) {}
  virtual void ended(const Spawn& /*spawn*/, int /*member*/, const EntityState& /*state*/,
                     const End& /*end*/) {}
  /// Told before the blocks are removed.
  virtual void bursting(int /*tick*/, const Spawn& /*spawn*/, int /*member*/,
                        const Blast& /*burst*/, std::span<const BlastedBlock> /*blasted*/) {}
  /// The pinned members from `member` on burst as the round before them did.
  virtual void repeated(const Spawn& /*spawn*/, int /*member*/) {}
  /// Told after blocks were broken, or sand landed in that cell.
  virtual void changed_blocks(int /*tick*/, const Spawn& /*spawn*/,
                              std::optional<Cell> /*landed*/) {}
};

class Simulation final : private machinery::Entities {
 public:
  /// Starts from the setup's own blocks.
  Simulation(RunContext& context, const RunOptions& options, Observer& observer,
             const Control& control);
  Simulation(const Simulation&) = delete;
  Simulation(Simulation&&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  Simulation& operator=(Simulation&&) = delete;
  ~Simulation() override;

  /// `spawns` must be in entering order.
  void run(std::span<const Spawn> spawns);
  /// A machine is run until its entities have ended and its blocks are at rest.
  void run(const Launch& launch);

  /// Whether the goal is known; if not, the ticks ran out.
  [[nodiscard]] bool is_done() const;
  [[nodiscard]] bool has_tnt_left() const { return tnt_left_ > 0; }
  [[nodiscard]] std::int64_t tnt_made() const { return tnt_made_; }
  [[nodiscard]] bool self_damage() const { return self_damage_; }
  /// A blast may have broken more than it did here.
  [[nodiscard]] bool spared_blocks() const { return spared_blocks_; }
  /// Another blast came after such a one.
  [[nodiscard]] bool depends_on_draws() const { return depends_on_draws_; }

 private:
  void expect(const Spawn& spawn, int count);
  void enter(std::span<const Spawn>& waiting);
  /// 0 if no TNT may go ahead.
  [[nodiscard]] int last_quiet_tick(std::span<const Spawn> spawns) const;
  void go_ahead(Batches::iterator first_new);
  void tick();
  void tick_entities();
  void erupt_geysers();
  void end_running(std::span<const Spawn> waiting);
  void tell_end(Spawn& spawn, int member, const EntityState& state, Event event);

  void tick_batch(Batches::iterator batch);
  bool tick_shared(Batches::iterator batch);
  void tick_pinned(Batch& batch);
  void tick_member(Batch& batch, int member, EntityState& state);
  void end_turn(Batch& batch, int member, EntityState& state, const Ticked& ticked);
  bool take_tnt_ticks(int count);
  [[nodiscard]] bool bursts_now(const EntityState& state) const;
  Ticked advance(const Spawn& spawn, EntityState& state);
  std::span<const Box> hittable_boxes();
  void warn_of_terrain(EntityState& state);
  void end_member(Batch& batch, int member, const EntityState& state, Event event);

  [[nodiscard]] bool bursts_whole(const Batch& batch) const;
  void burst_members(Batch& batch);
  std::size_t gather_crowd(const Batch& bursting);
  bool explode(const Spawn& spawn, int member, Vec3 feet);
  const std::vector<BlastedBlock>& blasted_by(const Blast& blast);
  void push_all(const Blast& blast);
  void repeat_pinned(const Batch& batch, int member);
  void give_measured_push(Batch& bank);
  bool break_blocks(const Spawn& spawn, std::span<const BlastedBlock> blasted);
  void light(Cell cell);

  void start_machine(const MachineStart& start);
  [[nodiscard]] bool is_machine_done() const;
  void press_inputs();
  Ticked advance_in_machine(Batch& batch, int member, EntityState& state);
  void break_live_blocks(std::span<const Cell> cells);
  void warn_of_blast_in_machine(std::span<const BlastedBlock> blasted);
  void warn_if_machine_runs_on();
  void add_made(Spawn spawn, Vec3 feet, Vec3 velocity);
  void add_tnt(Cell cell, Cell source) override;
  void add_falling(Cell cell, const BlockRef& dry, const BlockRef& wet) override;
  void carry(Cell from, Cell to) override;
  std::vector<machinery::FoundEntity> find(const Box& box) override;

  RunContext& context_;
  RunOptions options_;
  Observer& observer_;
  const Control& control_;
  Batches batches_;
  BatchIndex index_;
  int tick_ = 0;
  int quiet_until_ = 0;
  int tnt_ticks_left_ = 0;
  // These count what is yet to enter, too.
  std::int64_t payloads_left_ = 0;
  std::int64_t tnt_left_ = 0;
  std::int64_t entities_left_ = 0;
  int moving_ = 0;
  int chained_ = 0;
  bool self_damage_ = false;
  bool spared_blocks_ = false;
  bool depends_on_draws_ = false;
  std::vector<Box> hittable_;
  std::vector<EntityState> trial_;
  /// The context's crowd holds every entity, from one blast to the next.
  bool keeps_crowd_ = false;
  ExposureMemory exposures_;
  struct {
    Blast blast;
    std::uint32_t revision = 0;
    std::vector<BlastedBlock> blasted;
  } last_blast_;
  int entered_ = 0;
  bool entities_are_moving_ = false;

  /// Null unless the blocks are live.
  std::unique_ptr<machinery::Machine> machine_;
  const Wiring* wiring_ = nullptr;
  /// Those that are still to act.
  std::span<const Input> inputs_;
  /// The payload's cells, and those to which pistons have carried their blocks.
  std::set<Cell> aimed_cells_;
  std::map<const Block*, Landing> landings_;
  SourceDraws draws_;
  bool payload_ended_ = false;
  int made_ = 0;
  std::int64_t tnt_made_ = 0;
};

}  // namespace tntaim
