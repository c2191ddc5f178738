#include "cannon/scan/wiring_walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

#include "base/text.hpp"
#include "machinery/cell_map.hpp"

namespace tntaim::scanning {
namespace {

using machinery::Part;
using machinery::Parts;
using machinery::PistonClass;
using machinery::Role;
namespace order = machinery::order;

/// Through a conductor, and then down by quasi-connectivity.
constexpr int longest_link = 3;
constexpr std::size_t most_pushed = 12;
/// A little more than water flows on level ground.
constexpr int longest_drift = 9;
constexpr int longest_fall = 64;
constexpr int highest_guider = 32;

bool is_fed_from_above(const Part& part) {
  return part.is_piston() || part.role == Role::dispenser || part.role == Role::dropper;
}

bool is_flap(const Part& part) {
  return part.role == Role::trapdoor || part.role == Role::gate || part.role == Role::door;
}

bool is_sticky(const Part& part) { return part.role == Role::slime || part.role == Role::honey; }
bool falls(const Part& part) {
  return part.role == Role::sand || part.role == Role::concrete_powder;
}

bool heeds_power(const Part& part) {
  constexpr std::array others{Role::dust, Role::redstone_torch, Role::lamp,   Role::note_block,
                              Role::bulb, Role::powered_rail,   Role::hopper, Role::tnt};
  return part.is_diode() || is_fed_from_above(part) || is_flap(part) ||
         std::ranges::find(others, part.role) != others.end();
}

bool is_active(const Part& part) { return part.source || heeds_power(part); }

bool has_one_output(const Part& part) { return part.is_diode() || part.role == Role::observer; }

/// Whether its power goes on through a conductor on that side.
bool powers_strongly(const Part& part, Direction side) {
  if (part.role == Role::dust || part.role == Role::redstone_torch) {
    return (side == Direction::up) != (part.role == Role::dust);
  }
  return has_one_output(part) ||
         ((part.is_pressed_by_player() || part.is_sensor() || part.role == Role::hook) &&
          side == part.side);
}

template <typename Visit>
void for_each_within(Cell middle, int steps, const Visit& visit) {
  for_each_cell(grown({}, steps), [&](Cell offset) {
    if (std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z) <= steps) {
      visit(middle + offset);
    }
  });
}

class Walk {
 public:
  Walk(Level& level, const Parts& parts, int most_cells)
      : level_(level), parts_(parts), most_cells_(most_cells) {}

  WiredCells from(std::span<const Cell> inputs, const Control& control) {
    for (const Cell input : inputs) {
      add(input);
    }
    // The list grows meanwhile.
    for (std::size_t done = 0; done < found_.parts.size();) {
      control.check();
      follow(found_.parts[done++]);
    }
    for (const auto& [cell, drift] : drift_left_) {
      found_.spaces.push_back(cell);
    }
    std::ranges::sort(found_.parts);
    return std::move(found_);
  }

 private:
  const Part& at(Cell cell) { return parts_[level_.at(cell).id]; }

  void check_size() const {
    if (std::ssize(found_.parts) + std::ssize(drift_left_) > most_cells_) {
      refuse_build_size(most_cells_);
    }
  }

  void add(Cell cell) {
    if (seen_.insert(cell).second) {
      found_.parts.push_back(cell);
      check_size();
    }
  }

  void follow(Cell cell) {
    const Part& part = at(cell);
    for (const Cell linked : links(cell, part)) {
      add(linked);
    }
    for_each_within(cell, longest_link, [&](Cell other) {
      if (const Part& near = at(other); is_active(near) && !seen_.contains(other)) {
        const std::vector<Cell> linked = links(other, near);
        if (std::ranges::find(linked, cell) != linked.end() ||
            (near.is_piston() && moves_next_to(other, near, cell))) {
          add(other);
        }
      }
    });
    if (part.is_piston()) {
      follow_piston(cell, part);
    } else if (part.role == Role::dispenser) {
      add_outlet(cell + part.side);
    } else if (part.role == Role::tnt || falls(part)) {
      add_outlet(cell);
    }
  }

  /// The blocks that this one powers, reads, feeds or reshapes.
  std::vector<Cell> links(Cell cell, const Part& part) {
    std::vector<Cell> linked;
    for (const Direction side : order::plain) {
      const Cell next = cell + side;
      if (part.source && (!has_one_output(part) || side == opposite(part.side))) {
        add_powered(linked, next);
        if (at(next).conductor && powers_strongly(part, side)) {
          for (const Direction further : order::plain) {
            add_powered(linked, next + further);
          }
        }
      }
      if (works_with(part, side, next)) {
        linked.push_back(next);
      }
      for (const int rise : {-1, 0, 1}) {
        if ((part.role == Role::dust || part.role == Role::powered_rail) && axis_of(side) != 1 &&
            at(above(next, rise)).kind == part.kind) {
          linked.push_back(above(next, rise));
        }
      }
    }
    const Cell rear = cell + part.side;
    if (part.role == Role::comparator && at(rear).conductor && has_level(rear + part.side)) {
      linked.push_back(rear + part.side);
    }
    return linked;
  }

  bool has_level(Cell cell) { return parts_.has_tag(at(cell), machinery::tag::has_level); }

  void add_powered(std::vector<Cell>& linked, Cell cell) {
    if (heeds_power(at(cell))) {
      linked.push_back(cell);
    }
    if (is_fed_from_above(at(above(cell, -1)))) {
      linked.push_back(above(cell, -1));
    }
  }

  /// Walls, scaffolding and placed leaves carry a change of shape to an observer.
  bool carries_shapes(Cell cell) {
    const Role role = at(cell).role;
    return role == Role::wall || role == Role::scaffolding ||
           (role == Role::leaves &&
            level_.at(cell).state.find("persistent=true") != std::string::npos);
  }

  /// Otherwise than by power.
  bool works_with(const Part& part, Direction side, Cell next) {
    const Part& other = at(next);
    switch (part.role) {
      case Role::observer:
        return side == part.side;
      case Role::comparator:
        return side == part.side && has_level(next);
      case Role::hopper:
        return (side == part.side || side == Direction::up) && other.is_container();
      case Role::dropper:
        return side == part.side && other.is_container();
      case Role::dispenser:
        return side == part.side && other.role == Role::tnt;
      case Role::tripwire:
      case Role::hook:
        return other.role == Role::tripwire || other.role == Role::hook;
      case Role::wall:
        return other.role == Role::wall && axis_of(side) == 1;
      case Role::scaffolding:
      case Role::leaves:
        return other.role == part.role && carries_shapes(next);
      default:
        return (is_flap(part) && carries_shapes(next)) ||
               ((falls(part) || part.role == Role::tnt) && side == Direction::up && falls(other));
    }
  }

  /// The head's cell, and the blocks that go with what is there.
  std::vector<Cell> moved_by(Cell cell, const Part& piston) {
    std::vector<Cell> moved{cell + piston.side};
    const auto take = [&](Cell next) {
      if (moved.size() <= most_pushed && !at(next).is_air() && next != cell &&
          at(next).piston != PistonClass::fixed && at(next).piston != PistonClass::fragile &&
          std::ranges::find(moved, next) == moved.end()) {
        moved.push_back(next);
      }
    };
    for (std::size_t done = 0; done < moved.size();) {
      const Cell block = moved[done++];
      for (const Direction side : order::plain) {
        if (side == piston.side || is_sticky(at(block))) {
          take(block + side);
        }
      }
    }
    return moved;
  }

  /// A piston can close or cut a circuit without being any part of it.
  bool moves_next_to(Cell cell, const Part& piston, Cell other) {
    return std::ranges::any_of(moved_by(cell, piston), [&](Cell block) {
      return std::ranges::any_of(order::plain, [&](Direction side) {
        return block == other + side || block + piston.side == other + side;
      });
    });
  }

  /// Whatever lies near a block that moves, before or after, may answer it.
  void follow_piston(Cell cell, const Part& piston) {
    for (const Cell block : moved_by(cell, piston)) {
      const Part& part = at(block);
      for (const Cell place : {block, block + piston.side, block - piston.side}) {
        add(place);
        for_each_within(place, 2, [&](Cell other) {
          if (is_active(at(other)) || falls(at(other)) || carries_shapes(other)) {
            add(other);
          }
        });
      }
      if (part.role == Role::tnt || falls(part) || is_sticky(part)) {
        add_outlet(block + piston.side);
      }
    }
  }

  void add_outlet(Cell cell) {
    found_.outlets.push_back(cell);
    drift_from(cell);
    for (int rise = 1; rise <= highest_guider; ++rise) {
      if (!level_.at(above(cell, rise)).boxes.empty()) {
        for (int step = 1; step <= rise; ++step) {
          drift_left_.try_emplace(above(cell, step), 0);
        }
        break;
      }
    }
  }

  /// Down through open cells, and along through water.
  void drift_from(Cell outlet) {
    std::vector<std::pair<Cell, int>> open{{outlet, longest_drift}};
    while (!open.empty()) {
      const auto [cell, left] = open.back();
      open.pop_back();
      int& known = drift_left_[cell];
      if (known >= left) {
        continue;
      }
      known = left;
      check_size();
      const Part& part = at(cell);
      if (part.is_sensor()) {
        add(cell);
      }
      for (const Direction side : order::plain) {
        const Cell next = cell + side;
        const Part& other = at(next);
        if (other.role == Role::observer && other.side == opposite(side)) {
          add(next);
        }
        if (side == Direction::down && other.water != machinery::source_water &&
            (level_.at(next).boxes.empty() || is_flap(other))) {
          open.emplace_back(next, outlet.y - next.y < longest_fall ? left : 0);
        } else if (other.water != 0 || (part.water != 0 && other.is_sensor())) {
          open.emplace_back(next, left - 1);
        }
      }
    }
  }

  Level& level_;
  const Parts& parts_;
  int most_cells_;
  WiredCells found_;
  std::unordered_set<Cell, machinery::CellHash> seen_;
  machinery::CellMap<int> drift_left_;
};

}  // namespace

void refuse_build_size(int most_cells) {
  refuse("build_too_large",
         "This wiring and what lies around it take more than {limit} cells. Part it from other "
         "circuits, or save the cannon as a schematic.",
         {{"limit", std::to_string(most_cells)}});
}

WiredCells walk_wiring(Level& level, const Parts& parts, std::span<const Cell> inputs,
                       int most_cells, const Control& control) {
  for (const Cell input : inputs) {
    const Block& block = level.at(input);
    if (!parts[block.id].is_pressed_by_player() && level.reads().missing.empty()) {
      refuse("not_an_input", "There is {block} at {cell}. Name a button or a lever.",
             {{"cell", cell_text(input)}, {"block", std::string(block.name())}});
    }
  }
  return Walk(level, parts, most_cells).from(inputs, control);
}

}  // namespace tntaim::scanning
