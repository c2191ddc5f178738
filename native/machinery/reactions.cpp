#include "machinery/reactions.hpp"

namespace tntaim::machinery {

const ReactionTable& all_reactions() {
  static const auto by_role = [] {
    ReactionTable all{};
    const auto give = [&](const Reactions& rules, std::initializer_list<Role> roles) {
      for (const Role role : roles) {
        all.at(static_cast<std::size_t>(role)) = rules;
      }
    };
    give(reactions::water, {Role::water});
    give(reactions::dust, {Role::dust});
    give(reactions::lever, {Role::lever});
    give(reactions::button, {Role::stone_button, Role::wooden_button});
    give(reactions::redstone_torch, {Role::redstone_torch});
    give(reactions::repeater, {Role::repeater});
    give(reactions::comparator, {Role::comparator});
    give(reactions::observer, {Role::observer});
    give(reactions::lamp, {Role::lamp});
    give(reactions::trapdoor, {Role::trapdoor});
    give(reactions::gate, {Role::gate});
    give(reactions::door, {Role::door});
    give(reactions::note_block, {Role::note_block});
    give(reactions::bulb, {Role::bulb});
    give(reactions::rail, {Role::rail, Role::powered_rail});
    give(reactions::plate,
         {Role::stone_plate, Role::wooden_plate, Role::gold_plate, Role::iron_plate});
    give(reactions::tripwire, {Role::tripwire});
    give(reactions::hook, {Role::hook});
    give(reactions::dispenser, {Role::dispenser, Role::dropper});
    give(reactions::hopper, {Role::hopper});
    give(reactions::chest, {Role::chest});
    give(reactions::tnt, {Role::tnt});
    give(reactions::sand, {Role::sand});
    give(reactions::concrete_powder, {Role::concrete_powder});
    give(reactions::piston, {Role::piston, Role::sticky_piston});
    give(reactions::head, {Role::head});
    give(reactions::fence, {Role::fence, Role::nether_fence, Role::pane});
    give(reactions::wall, {Role::wall});
    give(reactions::scaffolding, {Role::scaffolding});
    give(reactions::leaves, {Role::leaves});
    give(reactions::held, {Role::torch, Role::attached});
    give(reactions::carpet, {Role::carpet});
    give(reactions::sign, {Role::sign});
    give(reactions::stairs, {Role::stairs});
    give(reactions::plant, {Role::plant});
    give(reactions::not_modelled, {Role::not_modelled});
    return all;
  }();
  return by_role;
}

}  // namespace tntaim::machinery
