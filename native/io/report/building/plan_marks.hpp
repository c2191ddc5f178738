/// How a plan shows each block, in text and in its picture.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "tntaim/plan.hpp"
#include "world/direction.hpp"

namespace tntaim {

/// What a builder must get right about one block.
struct PlanMark {
  /// As the legend names it: "dispenser", "flowing water".
  std::string kind;
  /// Where its front points; for a repeater or a comparator, where the signal goes.
  std::optional<Direction> front{};
  /// The side by which it is fixed, unless that is the floor; a trapdoor's or door's hinge.
  std::optional<Direction> fixed{};
  /// A repeater's clicks plus one, "on", "top", "open", "sub", "wet"; or several of these.
  std::string setting{};
  /// How many items it holds.
  int holds = 0;
};

PlanMark mark_of(const PlannedBlock& planned);

/// For each kind in the plan, a few letters that stand for it alone.
std::map<std::string, std::string> kind_codes(const Plan& plan);

/// "3 x 64 + 5"; empty if it is less than a stack, or does not stack.
std::string stacks_text(const Material& material);

/// What the containers hold, one line for each different load: "27 x dispenser with 64 tnt".
std::vector<std::string> loads_text(const Plan& plan);

}  // namespace tntaim
