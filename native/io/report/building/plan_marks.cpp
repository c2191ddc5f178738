#include "io/report/building/plan_marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

using block_table::is_one_of;
using block_table::State;

std::optional<Direction> direction_named(std::string_view word) {
  constexpr auto names =
      std::to_array<std::string_view>({"down", "up", "north", "south", "west", "east"});
  const auto* const found = std::ranges::find(names, word);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Direction>(found - names.begin()));
}

void add_sides(const State& state, PlanMark& mark) {
  const std::optional<Direction> facing = direction_named(state.value_of("facing"));
  const std::string_view face = state.value_of("face");
  if (!facing || face == "floor") {
    return;
  }
  if (face == "ceiling") {
    mark.fixed = Direction::up;
  } else if (face == "wall" || state.name.find("wall_") != std::string::npos ||
             is_one_of(state.name, "ladder tripwire_hook *_trapdoor *_door")) {
    mark.fixed = opposite(*facing);
  } else {
    // The game's `facing` of these is where the signal comes from.
    mark.front = is_one_of(state.name, "repeater comparator") ? opposite(*facing) : *facing;
  }
}

std::string setting_of(const State& state) {
  std::vector<std::string> words;
  for (const std::string_view property : {"delay", "layers", "candles", "pickles"}) {
    words.emplace_back(state.value_of(property));
  }
  const auto add_if = [&](bool holds, std::string_view word) {
    words.emplace_back(holds ? word : "");
  };
  add_if(state.name == "lever", state.value_of("powered") == "true" ? "on" : "off");
  add_if(is_one_of(state.name, "composter *_cauldron"), state.value_of("level"));
  add_if(state.name.ends_with("rail"),
         state.value_of("shape").starts_with("ascending") ? "slope" : "");
  add_if(state.value_of("mode") == "subtract", "sub");
  add_if(state.value_of("half") == "top" || state.value_of("type") == "top", "top");
  add_if(state.value_of("type") == "double", "two");
  add_if(state.value_of("open") == "true", "open");
  add_if(state.value_of("inverted") == "true", "night");
  add_if(is_one_of(state.value_of("axis"), "x z"), state.value_of("axis"));
  add_if(state.value_of("waterlogged") == "true", "wet");
  std::erase(words, "");
  return joined(words, ",");
}

/// The capital initials, and then ever more letters of the last word.
std::string code_of(const std::string& kind, std::size_t extra_letters) {
  std::string code;
  const std::vector<std::string_view> words = block_table::split(kind, ' ');
  for (const std::string_view word : words) {
    code += static_cast<char>(word.front() >= 'a' ? word.front() - 'a' + 'A' : word.front());
  }
  code += words.back().substr(1, extra_letters);
  return code.append(extra_letters - std::min(extra_letters, words.back().size() - 1), '\'');
}

}  // namespace

PlanMark mark_of(const PlannedBlock& planned) {
  const State state = block_table::parse_state(planned.block->state);
  PlanMark mark{state.name};
  std::ranges::replace(mark.kind, '_', ' ');
  if (state.name == "redstone_wire") {
    mark.kind = "redstone dust";
  } else if (is_one_of(state.name, "water lava")) {
    mark.kind = planned.item.empty() ? "flowing " + state.name : state.name + " source";
  }
  add_sides(state, mark);
  mark.setting = setting_of(state);
  for (const ItemStack& slot : planned.contents) {
    mark.holds += slot.count;
  }
  return mark;
}

std::map<std::string, std::string> kind_codes(const Plan& plan) {
  std::set<const Block*> seen;
  std::map<std::string, std::string> codes;
  for (const Layer& layer : plan.layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      if (seen.insert(planned.block.get()).second) {
        codes[mark_of(planned).kind];
      }
    }
  }
  // The commonest have the same code in every plan.
  const std::map<std::string, std::string> usual{{"dispenser", "D"},
                                                 {"repeater", "R"},
                                                 {"redstone dust", "+"},
                                                 {"flowing water", "~"},
                                                 {"water source", "W"}};
  std::set<std::string> taken{"D", "R", "W"};
  for (auto& [kind, code] : codes) {
    if (const auto known = usual.find(kind); known != usual.end()) {
      code = known->second;
      continue;
    }
    std::size_t extra_letters = 0;
    do {
      code = code_of(kind, extra_letters++);
    } while (!taken.insert(code).second);
  }
  return codes;
}

std::string stacks_text(const Material& material) {
  const int size = stack_size(material.item);
  if (size == 1 || material.count < size) {
    return {};
  }
  const std::string stacks = fmt::format("{} x {}", material.count / size, size);
  return material.count % size == 0 ? stacks
                                    : fmt::format("{} + {}", stacks, material.count % size);
}

std::vector<std::string> loads_text(const Plan& plan) {
  std::map<std::string, int> loads;
  for (const Layer& layer : plan.layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      std::vector<std::string> slots;
      for (const ItemStack& slot : planned.contents) {
        slots.push_back(slot.count == 0 ? "a gap"
                                        : fmt::format("{} {}", slot.count, excerpt(slot.item)));
      }
      if (!slots.empty()) {
        ++loads[fmt::format("{} with {}", planned.block->name(), joined(slots))];
      }
    }
  }
  std::vector<std::string> lines;
  for (const auto& [load, count] : loads) {
    lines.push_back(fmt::format("{} x {}", count, load));
  }
  return lines;
}

}  // namespace tntaim
