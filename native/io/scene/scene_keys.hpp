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

inline constexpr auto scene =
    keys("$schema", "format", "description", "game", "server", "physics", "ground", "height",
         "origin", "facing", "body", "blocks", "groups", "modes", "learned");
inline constexpr auto range = keys("from", "to");
inline constexpr auto fill = keys("at", "from", "to", "block");
inline constexpr auto group = keys("name", "entity", "payload", "position", "velocity", "count",
                                   "tick", "fuse", "power", "pinned", "freeze", "release", "block");
inline constexpr auto dial = keys("min", "max", "step", "default", "switches");
inline constexpr auto linked_count = keys("same", "by");
inline constexpr auto linked_tick = keys("after", "by");
/// What may follow "GROUP." in a mode.
inline constexpr auto change =
    keys("position", "velocity", "count", "tick", "fuse", "power", "release");
inline constexpr auto learned = keys("world", "observed", "replay_error", "machinery", "shots");

struct PhysicsKey {
  std::string_view name;
  std::variant<bool Physics::*, double Physics::*, std::optional<int> Physics::*,
               std::optional<double> Physics::*, std::optional<ChunkRange> Physics::*>
      field;
};

inline constexpr std::array<PhysicsKey, 17> physics{{
    {"max_tnt_per_tick", &Physics::max_tnt_per_tick},
    {"tnt_height_nerf", &Physics::tnt_height_nerf},
    {"falling_block_height_nerf", &Physics::falling_block_height_nerf},
    {"prevent_tnt_from_moving_in_water", &Physics::prevent_tnt_from_moving_in_water},
    {"optimize_explosions", &Physics::optimize_explosions},
    {"fix_cannons", &Physics::fix_cannons},
    {"fix_east_west_cannoning", &Physics::fix_east_west_cannoning},
    {"falling_blocks_collide_with_signs", &Physics::falling_blocks_collide_with_signs},
    {"falling_block_parity", &Physics::falling_block_parity},
    {"nether", &Physics::nether},
    {"ticking_chunks", &Physics::ticking_chunks},
    {"gravity", &Physics::gravity},
    {"drag", &Physics::drag},
    {"blast_power", &Physics::blast_power},
    {"restitution", &Physics::restitution},
    {"rest_speed", &Physics::rest_speed},
    {"max_speed", &Physics::max_speed},
}};

}  // namespace tntaim::scene_keys
