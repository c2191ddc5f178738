// Compares only what a builder decides. Every other property follows from the neighbours.
#include <algorithm>
#include <array>
#include <tuple>

#include "tntaim/plan.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

using block_table::is_one_of;
using block_table::State;

State state_of(const Block& block) {
  State state = block_table::parse_state(block.state);
  if (const std::optional<std::size_t> row = block_table::row_named(state.name)) {
    state.name = block_table::listing(*row).name;
  }
  // A source over soul sand or magma turns into this by itself.
  if (state.name == "bubble_column") {
    state = {"water"};
  }
  block_table::add_defaults(state);
  return state;
}

bool is_chosen_in_placing(const State& state, std::string_view property) {
  if (property == "facing") {
    // A button or lever on a floor or a ceiling works the same whichever way it points.
    return !is_one_of(state.value_of("face"), "floor ceiling");
  }
  return is_one_of(property, "face axis half hinge orientation attachment hanging") ||
         (property == "type" && state.name.ends_with("_slab")) ||
         (property == "shape" && state.name.ends_with("rail"));
}

bool is_set_by_hand(const State& state, std::string_view property) {
  return is_one_of(property, "delay mode inverted waterlogged layers candles pickles bites") ||
         (property == "powered" && state.name == "lever") ||
         (property == "open" && state.value_of("powered") == "false") ||
         (property == "level" && is_one_of(state.name, "composter *_cauldron"));
}

/// Dust on its own is a cross, and a click makes it a dot.
bool is_other_lone_dust(const State& wanted, const State& found) {
  const auto has_arms = [](const State& dust, std::string_view value) {
    return std::ranges::all_of(std::array{"north", "east", "south", "west"},
                               [&](const char* arm) { return dust.value_of(arm) == value; });
  };
  return wanted.name == "redstone_wire" && ((has_arms(wanted, "none") && has_arms(found, "side")) ||
                                            (has_arms(wanted, "side") && has_arms(found, "none")));
}

bool is_flowing(const State& state) {
  return is_one_of(state.name, "water lava") && state.value_of("level") != "0";
}

std::optional<Mistake> property_mistake(const State& wanted, const State& found) {
  for (const MistakeKind kind : {MistakeKind::turned, MistakeKind::not_set}) {
    const auto counts = kind == MistakeKind::turned ? is_chosen_in_placing : is_set_by_hand;
    for (const auto& [name, value] : wanted.properties) {
      if (found.value_of(name) != value && counts(wanted, name)) {
        return Mistake{kind, {}, {}, {}, name};
      }
    }
  }
  if (is_other_lone_dust(wanted, found)) {
    return Mistake{MistakeKind::not_set, {}, {}, {}, "shape"};
  }
  return std::nullopt;
}

/// Without its cell and its blocks.
std::optional<Mistake> mistake_at(const PlannedBlock& planned, const Block& block) {
  if (block.state == planned.block->state) {
    return std::nullopt;
  }
  const State wanted = state_of(*planned.block);
  const State found = state_of(block);
  const auto of_kind = [](MistakeKind kind) { return Mistake{kind, {}, {}, {}}; };
  if (planned.item.empty()) {
    const bool is_free = block.air || is_flowing(found) ||
                         (found.name == wanted.name && !is_flowing(wanted)) ||
                         (is_flowing(wanted) && block.replaceable && block.fluid == Fluid::none);
    return is_free ? std::nullopt : std::optional(of_kind(MistakeKind::in_the_way));
  }
  if (found.name != wanted.name || is_flowing(found)) {
    return of_kind(block.air || block.replaceable ? MistakeKind::missing : MistakeKind::wrong);
  }
  return property_mistake(wanted, found);
}

/// Grass and the like stop neither an entity nor a signal.
bool is_clear(const Block& block) {
  return block.air || (block.replaceable && block.fluid == Fluid::none && block.boxes.empty());
}

}  // namespace

std::string_view to_string(MistakeKind kind) {
  constexpr auto names =
      std::to_array<std::string_view>({"missing", "wrong", "turned", "not_set", "in_the_way"});
  return names.at(static_cast<std::size_t>(kind));
}

std::vector<Mistake> mistakes(const Plan& plan, const World& world) {
  std::vector<Mistake> found;
  for (const Layer& layer : plan.layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      const Block& block = world.at(planned.cell);
      if (const std::optional<Mistake> mistake = mistake_at(planned, block)) {
        found.push_back(
            {mistake->kind, planned.cell, planned.block->state, block.state, mistake->property});
      }
    }
    for (const Cell cell : layer.clear) {
      if (const Block& block = world.at(cell); !is_clear(block)) {
        found.push_back({MistakeKind::in_the_way, cell, "air", block.state});
      }
    }
  }
  std::ranges::sort(
      found, {}, [](const Mistake& one) { return std::tuple(one.cell.y, one.cell.z, one.cell.x); });
  return found;
}

}  // namespace tntaim
