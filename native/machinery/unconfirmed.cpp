// Chooses a game's rules. A part whose rules were not read for it follows the nearest that were,
// and is named when the machinery reaches it. Confirmed parts pay nothing for this.
#include "machinery/old/reactions.hpp"
#include "rules/mechanisms.hpp"

namespace tntaim::machinery {
namespace {

std::uint32_t mechanism_of(Role role) {
  switch (role) {
    case Role::plain:
    case Role::air:
    case Role::moving:
    case Role::not_modelled:
      return 0;
    case Role::dust:
      return mechanism::dust;
    case Role::comparator:
      return mechanism::comparators;
    case Role::stone_plate:
    case Role::wooden_plate:
    case Role::gold_plate:
    case Role::iron_plate:
      return mechanism::plates;
    case Role::note_block:
      return mechanism::note_blocks;
    case Role::hopper:
      return mechanism::hoppers;
    case Role::rail:
    case Role::powered_rail:
      return mechanism::rails;
    case Role::tripwire:
    case Role::hook:
      return mechanism::tripwire;
    case Role::door:
      return mechanism::doors;
    case Role::wall:
      return mechanism::walls;
    case Role::sand:
    case Role::concrete_powder:
      return mechanism::sand;
    default:
      return mechanism::others;
  }
}

const ReactionTable& table_of(const MachineRules& rules) {
  return rules.only_neighbour_updates ? old::all_reactions() : all_reactions();
}

template <auto rule, typename... More>
void warn_and_follow(Machine& machine, Cell cell, const Part& part, More... more) {
  machine.unconfirmed(cell, part);
  if (const auto own = table_of(machine.rules)[static_cast<std::size_t>(part.role)].*rule) {
    own(machine, cell, part, more...);
  }
}

}  // namespace

ReactionTable reactions_for(const MachineRules& rules) {
  ReactionTable table = table_of(rules);
  for (std::size_t role = 0; rules.unconfirmed != 0 && role < table.size(); ++role) {
    if ((rules.unconfirmed & mechanism_of(static_cast<Role>(role))) == 0) {
      continue;
    }
    table[role].arrive = warn_and_follow<&Reactions::arrive, Arrival>;
    table[role].run = warn_and_follow<&Reactions::run>;
    if (table[role].neighbour_update != nullptr) {
      table[role].neighbour_update = warn_and_follow<&Reactions::neighbour_update>;
    }
  }
  return table;
}

}  // namespace tntaim::machinery
