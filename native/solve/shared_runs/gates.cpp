// A lever's *branch* is every block that its power could reach. If no two branches meet, no block's
// power depends on two levers. A branch could still act on other blocks by its updates alone, so
// runs must show that shutting it takes its own writes away and leaves all others in their order.
#include "solve/shared_runs/gates.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "cannon/dial.hpp"
#include "cannon/wiring.hpp"
#include "machinery/reactions.hpp"

namespace tntaim {
namespace {

using machinery::Part;
using machinery::Role;
namespace order = machinery::order;

/// Errs toward too many blocks: dust is taken to point every way, and never to be cut off.
class BranchWalk {
 public:
  explicit BranchWalk(RunContext& context)
      : context_(context),
        parts_(machinery::Parts::of(context.rules.blocks)),
        reactions_(machinery::reactions_for(context.rules.machinery)) {}

  /// Absent if it may reach anything but dust, torches, repeaters and dispensers.
  std::optional<std::set<Cell>> from(Cell lever) {
    context_.level.restore(nullptr);
    is_known_ = true;
    reached_ = {lever};
    for (waiting_ = {lever}; !waiting_.empty() && is_known_;) {
      const Cell cell = waiting_.back();
      waiting_.pop_back();
      leave(cell);
    }
    return is_known_ ? std::optional(std::move(reached_)) : std::nullopt;
  }

 private:
  const Part& at(Cell cell) {
    const Block& block = context_.level.at(cell);
    return block.air && cell.y <= ground_layer(context_.setup) ? parts_.bedrock()
                                                               : parts_[block.id];
  }

  void reach(Cell cell) {
    if (reached_.insert(cell).second) {
      waiting_.push_back(cell);
    }
  }

  void leave(Cell cell) {
    const Part& part = at(cell);
    for (const Direction side : order::plain) {
      is_known_ = is_known_ && at(cell + side).role != Role::observer;
      if (powers(part, side)) {
        offer(cell + side, opposite(side), part.role == Role::repeater);
      }
      if (powers_strongly(part, side) && at(cell + side).conductor) {
        for (const Direction further : order::plain) {
          offer(cell + side + further, opposite(further), false);
        }
      }
    }
    if (part.role == Role::dust) {
      follow_slopes(cell);
    }
  }

  void follow_slopes(Cell dust) {
    for (const Direction side : order::compass) {
      for (const Cell next : {above(dust + side), above(dust + side, -1)}) {
        if (at(next).role == Role::dust) {
          reach(next);
        }
      }
    }
  }

  static bool powers(const Part& part, Direction side) {
    switch (part.role) {
      case Role::lever:
        return true;
      case Role::redstone_torch:
        return side != part.side;
      default:
        return powers_strongly(part, side);
    }
  }

  static bool powers_strongly(const Part& part, Direction side) {
    switch (part.role) {
      case Role::lever:
        return side == part.side;
      case Role::redstone_torch:
        return side == Direction::up;
      case Role::repeater:
        return side == opposite(part.side);
      case Role::dust:
        return side != Direction::up;
      default:
        return false;
    }
  }

  /// Power may come to that cell from that side.
  void offer(Cell cell, Direction side, bool may_lock) {
    const Part& part = at(cell);
    if (part.role == Role::redstone_torch || part.role == Role::repeater) {
      if (part.side == side || (may_lock && part.role == Role::repeater)) {
        reach(cell);
      }
    } else if (part.role == Role::dust || part.role == Role::dispenser) {
      reach(cell);
    } else if (part.role != Role::water) {
      const auto& reactions = reactions_.at(static_cast<std::size_t>(part.role));
      is_known_ = is_known_ && reactions.neighbour_update == nullptr;
    }
    // These also take power from the cell above them.
    const Part& below = at(above(cell, -1));
    is_known_ = is_known_ && below.role != Role::dropper && !below.is_piston();
    if (below.role == Role::dispenser) {
      reach(above(cell, -1));
    }
  }

  RunContext& context_;
  const machinery::Parts& parts_;
  machinery::ReactionTable reactions_;
  std::set<Cell> reached_;
  std::vector<Cell> waiting_;
  bool is_known_ = true;
};

class GateFinder {
 public:
  GateFinder(RunContext& context, const Cannon::Data& cannon, int ticks, const Control& control)
      : context_(context), cannon_(cannon), ticks_(ticks), control_(control) {}

  std::optional<Gates> find() {
    if (!list_levers() || !walk_branches() || !open_all() || !shutting_only_takes_away()) {
      return std::nullopt;
    }
    Gates gates{.script = std::move(open_.script)};
    GateSet next = GateSet{1} << (most_levers - 1);
    for (const Dispensed& tnt : gates.script.tnt) {
      Lever* const lever = lever_of(tnt.source);
      if (lever != nullptr && lever->gate == 0) {
        lever->gate = std::exchange(next, next >> 1U);
      }
      gates.needed.push_back(lever != nullptr ? lever->gate : 0);
    }
    std::span<const Lever> levers = levers_;
    for (const Dial& dial : cannon_.dials) {
      gates.opened.push_back(opened_by(dial, levers));
      levers = levers.subspan(dial.range.switches.size());
    }
    return gates;
  }

 private:
  static constexpr std::size_t most_levers = std::numeric_limits<GateSet>::digits;
  /// Each value of a dial is worked out beforehand.
  static constexpr int most_values = 1 << 16;

  struct Lever {
    Cell cell;
    bool is_built_open = false;
    bool is_shut = false;
    GateSet gate = 0;
  };
  struct Run {
    Script script{};
    std::vector<ScriptWrite> writes{};
  };

  bool list_levers() {
    for (const Dial& dial : cannon_.dials) {
      if (!dial.machine_dial || dial.size() > most_values) {
        return false;
      }
      const MachineDial& source = cannon_.scene.dials[*dial.machine_dial];
      if (source.kind != MachineDialKind::levers) {
        return false;
      }
      for (const Cell cell : source.cells) {
        levers_.push_back({cell});
      }
    }
    return levers_.size() <= most_levers;
  }

  bool walk_branches() {
    BranchWalk walk(context_);
    for (Lever& lever : levers_) {
      control_.check();
      const std::optional<std::set<Cell>> branch = walk.from(lever.cell);
      const auto claim = [&](Cell cell) { return branches_.try_emplace(cell, &lever).second; };
      if (!branch || !std::ranges::all_of(*branch, claim)) {
        return false;
      }
    }
    return true;
  }

  /// Null if the cell is in no branch.
  [[nodiscard]] Lever* lever_of(Cell cell) const {
    const auto found = branches_.find(cell);
    return found == branches_.end() ? nullptr : found->second;
  }

  std::optional<Run> run_flipped(std::span<const Cell> levers) {
    control_.check();
    const std::optional<MachineStart> start = flip_levers(cannon_, levers);
    Run run;
    std::optional<Script> script =
        start ? record_script(context_, *start, ticks_, control_, &run.writes) : std::nullopt;
    if (!script || !script->noticed.empty()) {
      return std::nullopt;
    }
    run.script = std::move(*script);
    return run;
  }

  std::optional<Run> run() {
    std::vector<Cell> flipped;
    for (const Lever& lever : levers_) {
      if (lever.is_built_open == lever.is_shut) {
        flipped.push_back(lever.cell);
      }
    }
    return run_flipped(flipped);
  }

  bool open_all() {
    const std::optional<Run> as_built = run_flipped({});
    if (!as_built) {
      return false;
    }
    for (const ScriptWrite& write : as_built->writes) {
      if (Lever* const lever = lever_of(write.cell)) {
        lever->is_built_open = true;
      }
    }
    std::optional<Run> open = run();
    open_ = open.value_or(Run{});
    return open.has_value();
  }

  bool lacks_just_shut_branches() {
    const auto is_shut = [&](Cell cell) {
      const Lever* const lever = lever_of(cell);
      return lever != nullptr && lever->is_shut;
    };
    Run expected = open_;
    std::erase_if(expected.writes, [&](const ScriptWrite& write) { return is_shut(write.cell); });
    std::erase_if(expected.script.tnt, [&](const Dispensed& tnt) { return is_shut(tnt.source); });
    const std::optional<Run> found = run();
    return found && found->writes == expected.writes && found->script.tnt == expected.script.tnt;
  }

  /// Each alone, and then all together.
  bool shutting_only_takes_away() {
    for (Lever& lever : levers_) {
      lever.is_shut = true;
      if (!lacks_just_shut_branches()) {
        return false;
      }
      lever.is_shut = false;
    }
    for (Lever& lever : levers_) {
      lever.is_shut = true;
    }
    return lacks_just_shut_branches();
  }

  /// `levers` begins with the dial's own.
  [[nodiscard]] std::vector<GateSet> opened_by(const Dial& dial,
                                               std::span<const Lever> levers) const {
    std::vector<GateSet> opened;
    for (int index = 0; index < dial.size(); ++index) {
      control_.check();
      const std::vector<Cell> flipped = levers_to_flip(cannon_, dial, dial.value(index));
      GateSet& open = opened.emplace_back();
      for (const Lever& lever : levers.first(dial.range.switches.size())) {
        const bool is_flipped = std::ranges::find(flipped, lever.cell) != flipped.end();
        open |= lever.is_built_open != is_flipped ? lever.gate : 0;
      }
    }
    return opened;
  }

  RunContext& context_;
  const Cannon::Data& cannon_;
  int ticks_;
  const Control& control_;
  /// In the order of the dials.
  std::vector<Lever> levers_;
  machinery::CellMap<Lever*> branches_;
  Run open_;
};

}  // namespace

GateSet Gates::open_at(const Cannon::Data& cannon, const Setting& setting) const {
  GateSet open = 0;
  for (std::size_t dial = 0; dial < opened.size(); ++dial) {
    open |= opened[dial][static_cast<std::size_t>(index_from(cannon.dials[dial], setting[dial]))];
  }
  return open;
}

std::optional<Gates> find_gates(RunContext& context, const Cannon::Data& cannon, int ticks,
                                const Control& control) {
  return GateFinder(context, cannon, ticks, control).find();
}

}  // namespace tntaim
