#include "machinery/pistons/search.hpp"

#include <algorithm>

namespace tntaim::machinery {
namespace {

constexpr std::size_t most_moved = 12;

bool is_sticky(const Part& part) { return part.role == Role::slime || part.role == Role::honey; }

bool stick(const Part& a, const Part& b) {
  return is_sticky(a) && is_sticky(b) ? a.role == b.role : is_sticky(a) || is_sticky(b);
}

/// At the world's top or bottom a block counts as fixed.
PistonClass class_of(Machine& machine, Cell cell, Direction travel) {
  const Part& part = machine.at(cell);
  if (part.id == StateId::unlisted) {
    machine.not_modelled(cell);
  }
  return machine.is_in_height(cell) && machine.is_in_height(cell + travel) ? part.piston
                                                                           : PistonClass::fixed;
}

class Search {
 public:
  Search(Machine& machine, Cell piston, Direction travel)
      : machine_(machine), piston_(piston), travel_(travel) {}

  Load load;

  /// `first` must be movable. False if the search fails.
  bool run(Cell first) {
    load.moved.reserve(most_moved);
    if (!add_line(first)) {
      return false;
    }
    // NOLINTNEXTLINE(modernize-loop-convert): branching adds to the list.
    for (std::size_t i = 0; i < load.moved.size(); ++i) {
      if (!branch(load.moved[i])) {
        return false;
      }
    }
    return true;
  }

 private:
  bool branch(Cell cell) {
    const Part& part = machine_.at(cell);
    return !is_sticky(part) || std::ranges::all_of(order::plain, [&](Direction side) {
      return axis_of(side) == axis_of(travel_) || !drags(cell, cell + side) ||
             add_line(cell + side);
    });
  }

  bool drags(Cell cell, Cell other) {
    return is_sticky(machine_.at(cell)) && stick(machine_.at(cell), machine_.at(other)) &&
           other != piston_ && can_be_dragged(machine_, other, travel_);
  }

  bool add_line(Cell cell) {
    std::vector<Cell>& moved = load.moved;
    if (std::ranges::find(moved, cell) != moved.end()) {
      return true;
    }
    const auto earlier = std::ssize(moved);
    for (Cell rear = cell;; rear = rear - travel_) {
      if (moved.size() == most_moved) {
        return false;
      }
      moved.insert(moved.begin() + earlier, rear);
      if (!drags(rear, rear - travel_)) {
        break;
      }
    }
    for (Cell next = cell + travel_;; next = next + travel_) {
      if (const auto met = std::ranges::find(moved, next); met != moved.end()) {
        return join_line(met - moved.begin(), earlier);
      }
      if (machine_.at(next).is_air()) {
        return true;
      }
      const PistonClass kind = class_of(machine_, next, travel_);
      if (kind == PistonClass::fixed || next == piston_) {
        return false;
      }
      if (kind == PistonClass::fragile) {
        load.crushed.push_back(next);
        return true;
      }
      if (moved.size() == most_moved) {
        return false;
      }
      moved.push_back(next);
    }
  }

  /// The line that starts at index `line` has run into the entry at `met`, and goes before it.
  bool join_line(std::ptrdiff_t met, std::ptrdiff_t line) {
    std::vector<Cell>& moved = load.moved;
    const auto last = static_cast<std::size_t>(met + std::ssize(moved) - line);
    std::rotate(moved.begin() + met, moved.begin() + line, moved.end());
    for (std::size_t i = 0; i <= last; ++i) {
      if (!branch(moved[i])) {
        return false;
      }
    }
    return true;
  }

  Machine& machine_;
  Cell piston_;
  Direction travel_;
};

}  // namespace

bool can_be_dragged(Machine& machine, Cell cell, Direction travel) {
  return !machine.at(cell).is_air() && class_of(machine, cell, travel) == PistonClass::normal;
}

std::optional<Load> find_load(Machine& machine, Cell piston, Direction facing, bool extending) {
  const Direction travel = extending ? facing : opposite(facing);
  const Cell first = extending ? piston + facing : piston + facing + facing;
  const Part& part = machine.at(first);
  if (part.is_air()) {
    return machine.is_in_height(first) ? std::optional(Load{}) : std::nullopt;
  }
  if (extending && part.piston == PistonClass::fragile) {
    return Load{.crushed = {first}};
  }
  const PistonClass kind = class_of(machine, first, travel);
  Search search(machine, piston, travel);
  if ((kind == PistonClass::normal || (kind == PistonClass::push_only && extending)) &&
      search.run(first)) {
    return std::move(search.load);
  }
  return std::nullopt;
}

}  // namespace tntaim::machinery
