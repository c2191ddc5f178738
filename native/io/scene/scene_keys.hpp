/// The keys of a scene file, which its reader, its writer and the test of its schema share.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "tntaim/rules.hpp"

namespace tntaim::scene_keys {

template <typename... Words>
constexpr std::array<std::string_view, sizeof...(Words)> keys(const Words&... words) {
  return {words...};
}

inline constexpr auto scene = keys("$schema", "format", "description", "game", "server", "physics",
                                   "ground", "height", "origin", "facing", "body", "blocks",
                                   "groups", "modes", "learned", "inputs", "dials", "payload");
inline constexpr auto range = keys("from", "to");
inline constexpr auto fill = keys("at", "from", "to", "block", "items", "output");
inline constexpr auto item = keys("item", "count");
inline constexpr auto input = keys("tick", "press");
/// The first three are in the order of `MachineDialKind`.
inline constexpr auto machine_dial = keys("repeaters", "dispensers", "levers", "weights");
inline constexpr auto group =
    keys("name", "entity", "payload", "position", "velocity", "count", "tick", "fuse", "power",
         "pinned", "freeze", "release", "block", "push");
inline constexpr auto dial = keys("min", "max", "step", "default", "switches");
inline constexpr auto linked_count = keys("same", "by");
inline constexpr auto linked_tick = keys("after", "by");
/// What may follow "GROUP." in a mode.
inline constexpr auto change =
    keys("position", "velocity", "count", "tick", "fuse", "power", "release", "push");
inline constexpr auto learned = keys("world", "observed", "replay_error", "machinery", "shots");

struct PhysicsKey {
  std::string_view name;
  std::variant<bool Physics::*, double Physics::*, std::optional<int> Physics::*,
               std::optional<double> Physics::*, std::optional<ChunkRange> Physics::*,
               std::string Physics::*>
      field;
  /// The lowest `format` that has it.
  int format = 1;
};

inline constexpr auto physics = std::to_array<PhysicsKey>({
    {"max_tnt_per_tick", &Physics::max_tnt_per_tick},
    {"tnt_height_nerf", &Physics::tnt_height_nerf},
    {"falling_block_height_nerf", &Physics::falling_block_height_nerf},
    {"prevent_tnt_from_moving_in_water", &Physics::prevent_tnt_from_moving_in_water},
    {"optimize_explosions", &Physics::optimize_explosions},
    {"fix_cannons", &Physics::fix_cannons},
    {"fix_east_west_cannoning", &Physics::fix_east_west_cannoning},
    {"falling_blocks_collide_with_signs", &Physics::falling_blocks_collide_with_signs},
    {"falling_block_parity", &Physics::falling_block_parity, 2},
    {"nether", &Physics::nether},
    {"ticking_chunks", &Physics::ticking_chunks},
    {"gravity", &Physics::gravity},
    {"drag", &Physics::drag},
    {"blast_power", &Physics::blast_power},
    {"restitution", &Physics::restitution},
    {"rest_speed", &Physics::rest_speed},
    {"max_speed", &Physics::max_speed},
    {"allow_piston_duplication", &Physics::allow_piston_duplication, 2},
    {"allow_permanent_block_break_exploits", &Physics::allow_permanent_block_break_exploits, 2},
    {"redstone_implementation", &Physics::redstone_implementation, 2},
    {"max_block_ticks", &Physics::max_block_ticks, 2},
    {"max_fluid_ticks", &Physics::max_fluid_ticks, 2},
    {"disable_noteblock_updates", &Physics::disable_noteblock_updates, 2},
    {"disable_tripwire_updates", &Physics::disable_tripwire_updates, 2},
    {"cooldown_when_full", &Physics::cooldown_when_full, 2},
    {"hopper_transfer", &Physics::hopper_transfer, 2},
    {"hopper_check", &Physics::hopper_check, 2},
    {"hopper_amount", &Physics::hopper_amount, 2},
});

}  // namespace tntaim::scene_keys
