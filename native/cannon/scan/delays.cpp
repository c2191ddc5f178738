// Each repeater is clicked once, to see what then happens at another time. Those that move the
// same things, and lie one after another, are one delay, whatever stands between them.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "cannon/scan/steps.hpp"
#include "machinery/cell_map.hpp"
#include "tntaim/limits.hpp"

namespace tntaim::scanning {
namespace {

using machinery::Role;
using Ticks = std::map<Cell, std::set<int>>;

constexpr int dispenser_lag = 4;
constexpr int ticks_per_notch = 2;

struct Timing {
  /// When entities appear, or would if their dispensers were loaded; and when blocks move.
  Ticks actions{};
  Ticks repeaters{};
  friend bool operator==(const Timing&, const Timing&) = default;
};

bool can_move_entities(Role role) {
  return role == Role::moving || role == Role::trapdoor || role == Role::gate || role == Role::door;
}

Timing timing_of(const Cannon& cannon, const Prediction& shot) {
  const machinery::Parts& parts = machinery::Parts::of(cannon.rules().blocks);
  Timing timing;
  for (const Track& track : shot.entities) {
    timing.actions[*track.source].insert(track.path.front().tick);
  }
  for (const BlockChange& change : shot.changes.value_or(std::vector<BlockChange>{})) {
    const machinery::Part& part = parts[change.block->id];
    if (part.role == Role::repeater && part.on != part_at(cannon, change.cell).on) {
      timing.repeaters[change.cell].insert(change.tick);
    } else if (part.role == Role::dispenser && part.on) {
      timing.actions[change.cell].insert(change.tick + dispenser_lag);
    } else if (can_move_entities(part.role)) {
      timing.actions[change.cell].insert(change.tick);
    }
  }
  return timing;
}

/// A piston that only passes a signal on, or acts after the shot has gone, is left out.
std::vector<Cell> cells_that_matter(const Fired& fired, const Ticks& actions) {
  const CellRange body = grown(fired.cannon.scene().body.value_or(CellRange{}), 1);
  machinery::CellMap<int> last_visit;
  for (const Track& track : fired.shot.entities) {
    last_visit[*track.source] = limits::ticks;
    for (const PathPoint& point : track.path) {
      if (const Cell cell = cell_at(point.position); body.contains(cell)) {
        last_visit[cell] = std::max(last_visit[cell], point.tick);
      }
    }
  }
  std::vector<Cell> cells;
  for (const auto& [cell, ticks] : actions) {
    bool matters = part_at(fired.cannon, cell).role == Role::dispenser;
    for_each_cell(grown({cell, cell}, 1), [&, first = *ticks.begin()](Cell near) {
      const auto visit = last_visit.find(near);
      matters = matters || (visit != last_visit.end() && visit->second + 1 >= first);
    });
    if (matters) {
      cells.push_back(cell);
    }
  }
  return cells;
}

/// How much later that cell first acts; absent if it no longer does.
std::optional<int> shift_of(Cell cell, const Ticks& usual, const Ticks& now) {
  return now.contains(cell) && usual.contains(cell)
             ? std::optional(*now.at(cell).begin() - *usual.at(cell).begin())
             : std::nullopt;
}

class DelaySearch {
 public:
  DelaySearch(const Fired& fired, const Control& control)
      : control_(control), scene_(fired.cannon.scene()) {
    const Timing whole = timing_of(fired.cannon, fired.shot);
    watched_ = cells_that_matter(fired, whole.actions);
    for (const Cell cell : watched_) {
      ticks_ = std::max(ticks_, *whole.actions.at(cell).rbegin() + (2 * ticks_per_notch));
    }
    ticks_ = std::min(ticks_, watched_ticks(scene_));
    usual_ = time(fired.cannon, fired.cannon.default_setting());
    drop_tnt_if_idle();
  }

  /// In the order in which they switch.
  [[nodiscard]] std::vector<Cell> repeaters() const {
    std::vector<Cell> cells;
    for (const auto& [cell, ticks] : usual_.repeaters) {
      cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, {},
                             [&](Cell cell) { return *usual_.repeaters.at(cell).begin(); });
    return cells;
  }

  void click_each(std::span<const Cell> cells) {
    const Cannon cannon = with_a_dial_each(scene_, MachineDialKind::repeaters, cells);
    for (std::size_t i = 0; i < cannon.dials().size(); ++i) {
      if (const Dial& dial = cannon.dials()[i]; dial.machine_dial) {
        Setting setting = cannon.default_setting();
        setting[i] += setting[i] < dial.range.max ? ticks_per_notch : -ticks_per_notch;
        add(cells[*dial.machine_dial], time(cannon, setting));
      }
    }
  }

  struct Chain {
    std::vector<Cell> repeaters;
    std::vector<Cell> moved;
    /// When the repeaters switch once its last one has been clicked.
    Ticks after_last;
  };
  std::vector<Chain> chains;

 private:
  [[nodiscard]] Timing time(const Cannon& cannon, const Setting& setting) const {
    return timing_of(cannon, fire(cannon, setting, ticks_, control_));
  }

  /// TNT is most of a run's cost, and few builds notice it.
  void drop_tnt_if_idle() {
    Scene unloaded = scene_;
    for (BlockFill& fill : unloaded.blocks) {
      if (fill.block.find("dispenser") != std::string::npos) {
        std::erase_if(fill.items, [](const ItemStack& stack) { return stack.item == "tnt"; });
      }
    }
    if (const Cannon cannon(unloaded); time(cannon, cannon.default_setting()) == usual_) {
      scene_ = std::move(unloaded);
    }
  }

  void add(Cell repeater, Timing now) {
    std::vector<Cell> moved;
    std::set<std::optional<int>> shifts;
    for (const Cell cell : watched_) {
      shifts.insert(shift_of(cell, usual_.actions, now.actions));
      if (!now.actions.contains(cell) || now.actions[cell] != usual_.actions[cell]) {
        moved.push_back(cell);
      }
    }
    // One that delays everything alike changes no shot.
    if (moved.empty() || (shifts.size() == 1 && *shifts.begin() != 0)) {
      return;
    }
    auto chain = std::ranges::find_if(chains, [&](const Chain& earlier) {
      return earlier.moved == moved &&
             shift_of(repeater, usual_.repeaters, earlier.after_last) != 0;
    });
    if (chain == chains.end()) {
      chain = chains.insert(chain, {{}, std::move(moved), {}});
    }
    chain->repeaters.push_back(repeater);
    chain->after_last = std::move(now.repeaters);
  }

  const Control& control_;
  Scene scene_;
  std::vector<Cell> watched_;
  int ticks_ = 0;
  Timing usual_;
};

}  // namespace

std::vector<Delay> find_delays(const Fired& fired, const Payload& payload,
                               std::vector<Diagnostic>& warnings, const Control& control) {
  DelaySearch search(fired, control);
  std::vector<Cell> cells = search.repeaters();
  limit_controls(cells, warnings);
  for (std::span<const Cell> rest = cells; !rest.empty();) {
    const std::size_t count = std::min<std::size_t>(rest.size(), limits::machine_dials);
    search.click_each(rest.first(count));
    rest = rest.subspan(count);
  }
  const std::vector<std::set<Cell>> charges = find_charges(fired);
  std::vector<Delay> delays;
  for (auto& chain : search.chains) {
    const bool only_charges = std::ranges::all_of(chain.moved, [&](Cell cell) {
      return part_at(fired.cannon, cell).role == Role::dispenser && !payload.sources.contains(cell);
    });
    const bool moves_a_whole_one = std::ranges::any_of(charges, [&](const std::set<Cell>& charge) {
      return std::ranges::all_of(charge,
                                 [&](Cell cell) {
                                   return payload.sources.contains(cell) ||
                                          std::ranges::binary_search(chain.moved, cell);
                                 }) &&
             std::ranges::any_of(chain.moved, [&](Cell cell) { return charge.contains(cell); });
    });
    if (!only_charges || moves_a_whole_one) {
      delays.push_back({std::move(chain.repeaters), only_charges});
    }
  }
  std::ranges::stable_sort(delays, {}, [](const Delay& delay) {
    return std::pair(delay.only_charges, -std::ssize(delay.repeaters));
  });
  return delays;
}

}  // namespace tntaim::scanning
