// The one table of versions and servers. No other file compares a version.
#include "tntaim/rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "base/text.hpp"
#include "rules/mechanisms.hpp"

namespace tntaim {
namespace {

constexpr GameVersion oldest{1, 8, 0};
constexpr GameVersion newest{26, 3, 0};
constexpr int spigot_tnt_per_tick = 100;

bool before(GameVersion a, GameVersion b) {
  return std::tie(a.era, a.release, a.patch) < std::tie(b.era, b.release, b.patch);
}

/// The game's numbers went from 1.21 straight to 26.1, so those between are no release of the past.
bool is_newer_than_known(GameVersion game) {
  return before(newest, {game.era, game.release, 0}) ||
         (!before(game, {1, 22, 0}) && before(game, {26, 1, 0}));
}

Rules rules_of_1_8() {
  Rules r;
  r.blocks = BlockSet::v1_8;
  r.world_bottom = 0;
  r.world_top = 256;
  r.gravity = 0.04F;
  r.drag = 0.98F;
  r.ground_factor = 0.7F;
  r.fuse_has_extra_tick = true;
  r.float_kick = true;
  r.chained_tnt_ticks_at_once = true;
  r.sand_drag_before_landing = true;
  r.pearl_gravity = 0.03F;
  r.pearl_moves_after_drag = false;
  r.pearl_touches_blocks = false;
  r.pearl_hit_margin_grows = false;
  r.pearl_hits_border = false;
  r.sand_lasts_on_world_top = true;
  r.lit_tnt_centre_is_float = true;
  r.obstacle_search_overflows = false;
  r.float_fall_distance = true;
  r.falls_count_in_water = true;
  r.fall_reset = FallReset::never;
  r.packed_snow_must_be_met = false;
  r.axis_order = AxisOrder::x_first;
  r.clipping = Clipping::exact;
  r.box_is_state = true;
  r.tiny_moves = TinyMoves::kept;
  r.wall_stop = WallStop::each_axis;
  r.support_is_block_rested_on = false;
  r.touch_shrink = 0.001;
  r.touched_cells = TouchedCells::final_box;
  r.speed_factor_first = false;
  r.bounce = Bounce::full;
  r.beds_bounce = false;
  r.slime_slows = false;
  r.soul_sand_slows_per_cell = true;
  r.honey_undoes_drag = false;
  r.bubbles_surface_by_shape = false;
  r.currents = Currents::decay;
  r.lava_pushes = false;
  r.float_lengths = true;
  r.unit_threshold = 1e-4;
  r.least_push_distance = 0;
  r.float_exposure_steps = true;
  r.stepping_ray_walk = true;
  r.outlines_shield = true;
  r.blast_rays_stop_at_world_limits = false;
  return r;
}

struct Change {
  GameVersion from;
  void (*apply)(Rules&);
};

constexpr auto vanilla_changes = std::to_array<Change>({
    {{1, 9, 0},
     [](Rules& r) {
       r.blocks = BlockSet::v1_12;
       r.fuse_has_extra_tick = false;
       r.pearl_touches_blocks = true;
       r.bounce = Bounce::damped;
       r.sand_flies_on_over_gaps = true;
     }},
    {{1, 12, 0},
     [](Rules& r) {
       r.sand_drag_before_landing = false;
       r.beds_bounce = true;
     }},
    {{1, 13, 0},
     [](Rules& r) {
       r.blocks = BlockSet::v1_16;
       r.currents = Currents::levels;
     }},
    {{1, 14, 0},
     [](Rules& r) {
       r.gravity = 0.04;
       r.drag = 0.98;
       r.ground_factor = 0.7;
       r.float_kick = false;
       r.chained_tnt_ticks_at_once = false;
       r.axis_order = AxisOrder::larger_first;
       r.clipping = Clipping::tolerant;
       r.single_axis_clips_locally = true;
       r.tiny_moves = TinyMoves::dropped;
       r.wall_stop = WallStop::corner_keeps_x;
       r.float_distance_share = true;
       r.stepping_ray_walk = false;
       r.sand_flies_on_over_gaps = false;
       r.border_is_always_obstacle = true;
       r.obstacle_search_overflows = true;
     }},
    {{1, 15, 0},
     [](Rules& r) {
       r.soul_sand_slows_per_cell = false;
       r.slime_slows = true;
     }},
    {{1, 16, 0},
     [](Rules& r) {
       r.outlines_shield = false;
       r.lava_pushes = true;
       r.lit_tnt_centre_is_float = false;
     }},
    {{1, 17, 0},
     [](Rules& r) {
       r.blocks = BlockSet::modern;
       r.float_lengths = false;
       r.float_distance_share = false;
       r.box_is_state = false;
       r.blast_rays_stop_at_world_limits = true;
     }},
    {{1, 18, 0},
     [](Rules& r) {
       r.world_bottom = -64;
       r.world_top = 320;
       r.single_axis_clips_locally = false;
       r.border_is_always_obstacle = false;
     }},
    {{1, 18, 2},
     [](Rules& r) {
       r.wall_stop = WallStop::each_axis_tolerant;
       r.float_exposure_steps = false;
       r.fall_reset = FallReset::whole_move;
     }},
    {{1, 19, 3}, [](Rules& r) { r.touch_shrink = 1e-7; }},
    {{1, 20, 0}, [](Rules& r) { r.support_is_block_rested_on = true; }},
    {{1, 20, 5}, [](Rules& r) { r.pearl_gravity = 0.03; }},
    {{1, 21, 2},
     [](Rules& r) {
       r.pearl_moves_after_drag = true;
       r.tiny_moves = TinyMoves::dropped_if_clipped;
       r.touch_shrink = 1e-5F;
       r.touched_cells = TouchedCells::straight_path;
       r.speed_factor_first = true;
       r.honey_undoes_drag = true;
       r.unit_threshold = 1e-5F;
       r.pearl_hits_border = true;
       r.sand_lasts_on_world_top = false;
     }},
    {{1, 21, 5},
     [](Rules& r) {
       r.touched_cells = TouchedCells::legs_achieved;
       r.bubbles_surface_by_shape = true;
       r.packed_snow_must_be_met = true;
       r.float_fall_distance = false;
       r.falls_count_in_water = false;
     }},
    {{1, 21, 6}, [](Rules& r) { r.pearl_hit_margin_grows = true; }},
    {{1, 21, 9},
     [](Rules& r) {
       r.least_push_distance = 1e-5F;
       r.touched_cells = TouchedCells::legs_wanted;
       r.fall_reset = FallReset::eight_blocks;
     }},
    {{26, 1, 0}, [](Rules& r) { r.currents = Currents::levels_revised; }},
    {{26, 2, 0},
     [](Rules& r) {
       r.drag = 0.98F;
       r.bounce = Bounce::restitution;
       r.bounces_at_gravity = true;
     }},
    {{26, 3, 0}, [](Rules& r) { r.bounces_at_gravity = false; }},
});

bool has_cannon_patches(GameVersion game) { return before(game, {1, 9, 0}); }

void apply_server(Rules& r, GameVersion game, Server server) {
  if (server == Server::vanilla) {
    return;
  }
  if (before(game, {1, 10, 0})) {
    r.blast_centre_lift = 0.49000000953674316;
  }
  if (before(game, {1, 9, 0})) {
    r.dispensed_tnt_lift = 0.5;
    r.lit_tnt_lift = server == Server::paper ? 0.5 : 0;
  }
  r.blasts_push_pearls = !before(game, {1, 18, 2});
  if (server != Server::paper) {
    return;
  }
  if (!before(game, {1, 20, 2})) {
    r.fused_exposure_samples = true;
    r.clipping = Clipping::paper;
    r.obstacle_search_overflows = false;
  }
  if (!before(game, {1, 21, 4}) && before(game, {1, 21, 9})) {
    r.currents = Currents::levels_by_own_depth;
  }
}

void apply_settings(Rules& r, GameVersion game, Server server, const Physics& physics) {
  if (physics.max_tnt_per_tick || server != Server::vanilla) {
    const int limit = physics.max_tnt_per_tick.value_or(spigot_tnt_per_tick);
    if (before(game, {1, 9, 0})) {
      r.tnt_ticks_allowed = std::clamp(limit, -1, 1 << 30) + 1;
    } else if (limit > 0) {
      r.tnt_ticks_allowed = limit;
    }
  }
  const auto nerf = [&](std::optional<double> height) {
    const bool zero_counts = physics.zero_nerf_is_height && !before(game, {1, 19, 0});
    return height == 0.0 && !zero_counts ? std::nullopt : height;
  };
  r.blasts_aim_at_sand_feet = physics.falling_block_parity;
  r.tnt_height_limit = nerf(physics.tnt_height_nerf);
  r.sand_height_limit = nerf(physics.falling_block_height_nerf);
  r.currents_push_tnt = !physics.prevent_tnt_from_moving_in_water;
  r.exposure_reused_within_tick = physics.optimize_explosions;
  r.ticking_chunks = physics.ticking_chunks;
  if (physics.nether) {
    r.lava_push = 0.007;
  }
  if (!has_cannon_patches(game)) {
    return;
  }
  r.signs_stop_falling_blocks = physics.falling_blocks_collide_with_signs;
  if (physics.fix_east_west_cannoning) {
    r.axis_order = AxisOrder::smaller_first;
  }
  if (physics.fix_cannons) {
    r.sideways_kick = false;
    r.dispensed_tnt_lift = 0;
    r.lit_tnt_lift = 0;
    r.currents_push_tnt = false;
    r.pushes_aim_at_middle = true;
  }
}

void require_between(std::string_view key, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    refuse("unstable_physics",
           "The physics setting {key} is {value}, which would make a run unstable. Keep it from "
           "{min} to {max}.",
           {{"key", std::string(key)},
            {"value", exact_text(value)},
            {"min", exact_text(least)},
            {"max", exact_text(most)},
            {"where", "physics." + std::string(key)}});
  }
}

/// Of those between two versions that were read, only what differs between the two is in doubt.
std::uint32_t unconfirmed_mechanisms(GameVersion game, Server server) {
  using namespace mechanism;
  if (before(game, {1, 9, 0})) {
    return rails | tripwire | doors | walls | (server == Server::vanilla ? 0 : hoppers);
  }
  if (before(game, {1, 16, 5})) {
    return all;
  }
  if (before(game, {1, 17, 0})) {
    return walls;
  }
  if (before(game, {1, 21, 0})) {
    return dust | comparators | plates | note_blocks | sand | walls;
  }
  return before(game, {26, 3, 0}) ? 0 : hoppers;
}

MachineRules vanilla_machine_rules(GameVersion game) {
  MachineRules r;
  r.tripwire_waits = !before(game, {26, 2, 0});
  r.cobweb_scales_shove = before(game, {1, 21, 9});
  r.shove_retraces_move = before(game, {1, 21, 7}) && !before(game, {1, 21, 2});
  r.crushed_leave_at_once = before(game, {1, 21, 5});
  r.torches_announce_twice = before(game, {1, 21, 5}) && !before(game, {1, 13, 0});
  r.water_shapes_first = before(game, {1, 21, 2});
  if (before(game, {1, 20, 0})) {
    r.redstone_drops_on_shape = false;
    r.dust_climbs_trapdoors = false;
    r.note_blocks_hear_heads = false;
    r.plate_inset = 0.125;
  }
  if (before(game, {1, 19, 0})) {
    r.updates_are_held = false;
    r.diagonal_shapes_reach_all = !before(game, {1, 13, 0});
  }
  if (before(game, {1, 18, 2})) {
    r.sand_leaves_at_once = false;
    r.sand_lift = 0.009999990463256836;
  }
  r.comparator_stores_rear = before(game, {1, 17, 0});
  r.dust_points_straight = before(game, {1, 16, 0});
  if (before(game, {1, 13, 0})) {
    r.only_neighbour_updates = true;
    r.dust_counts_down = true;
    r.repeaters_announce_twice = true;
    r.short_pulse_priority = -1;
    r.comparators_of_1_8 = true;
  }
  if (before(game, {1, 9, 0})) {
    r.block_ticks_allowed = 1000;
    r.pistons_of_1_8 = true;
    r.sand_lift = 0;
    r.hopper_waits_after_any_item = true;
  }
  return r;
}

MachineRules machine_rules(GameVersion game, Server server, const Physics& physics) {
  MachineRules r = vanilla_machine_rules(game);
  r.unconfirmed = unconfirmed_mechanisms(game, server);
  if (server == Server::paper && before(game, {1, 9, 0})) {
    r.block_ticks_allowed = 10'000;
    r.water_updates_below = false;
  } else if (server == Server::paper && !before(game, {1, 16, 0})) {
    r.pistons_duplicate = physics.allow_piston_duplication;
    r.pistons_break_anything = physics.allow_permanent_block_break_exploits;
    r.hopper_cools_when_full = physics.cooldown_when_full;
    r.giver_pokes_last = true;
  }
  r.fixed_cannon_order = physics.fix_cannons && has_cannon_patches(game);
  r.tripwire_changes = !physics.disable_tripwire_updates;
  r.note_blocks_change = !physics.disable_noteblock_updates;
  r.water_evaporates = physics.nether;
  const auto set = [](int& rule, std::string_view key, std::optional<int> value, int most) {
    rule = value.value_or(rule);
    require_between(key, rule, 1, most);
  };
  set(r.block_ticks_allowed, "max_block_ticks", physics.max_block_ticks, 1 << 30);
  set(r.fluid_ticks_allowed, "max_fluid_ticks", physics.max_fluid_ticks, 1 << 30);
  set(r.hopper_transfer, "hopper_transfer", physics.hopper_transfer, 100'000);
  set(r.hopper_check, "hopper_check", physics.hopper_check, 100'000);
  set(r.hopper_amount, "hopper_amount", physics.hopper_amount, 64);
  return r;
}

void apply_mods(Rules& r, const Physics& physics) {
  constexpr double far = 30'000'000;
  require_between("gravity", physics.gravity, -1000, 1000);
  // Past this, TNT would gain speed from drag.
  require_between("drag", physics.drag, 0, std::floor(1e4 / r.drag) / 1e4);
  require_between("blast_power", physics.blast_power, 0, 32);
  require_between("restitution", physics.restitution, 0, 1);
  require_between("rest_speed", physics.rest_speed, 0, far);
  require_between("max_speed", physics.max_speed.value_or(1), 0.001, far);
  require_between("tnt_height_nerf", physics.tnt_height_nerf.value_or(0), -far, far);
  require_between("falling_block_height_nerf", physics.falling_block_height_nerf.value_or(0), -far,
                  far);
  r.modified = physics.modified();
  r.gravity *= physics.gravity;
  r.pearl_gravity *= physics.gravity;
  r.drag *= physics.drag;
  r.pearl_drag = std::min(1.0, r.pearl_drag * physics.drag);
  r.pearl_water_drag *= physics.drag;
  r.blast_power_scale = static_cast<float>(physics.blast_power);
  r.restitution = physics.restitution;
  r.rest_speed = physics.rest_speed;
  r.max_speed = physics.max_speed;
}

}  // namespace

bool Physics::modified() const {
  return gravity != 1 || drag != 1 || blast_power != 1 || restitution != 0 || rest_speed != 0 ||
         max_speed.has_value();
}

Rules rules_for(GameVersion game, Server server, const Physics& physics) {
  if (before(game, oldest)) {
    refuse("game_too_old", "The rules of game {game} are not known. Use {oldest} or later.",
           {{"game", to_string(game)}, {"oldest", to_string(oldest)}, {"where", "game"}});
  }
  const GameVersion known = is_newer_than_known(game) ? newest : game;
  Rules rules = rules_of_1_8();
  for (const Change& change : vanilla_changes) {
    if (!before(known, change.from)) {
      change.apply(rules);
    }
  }
  apply_server(rules, known, server);
  apply_settings(rules, known, server, physics);
  apply_mods(rules, physics);
  rules.machinery = machine_rules(known, server, physics);
  return rules;
}

std::vector<Diagnostic> rule_warnings(GameVersion game, Server /*server*/, const Physics& physics) {
  std::vector<Diagnostic> warnings;
  if (is_newer_than_known(game)) {
    warnings.push_back(diagnostic("newer_game",
                                  "Game {game} is not a known release, so the rules of the newest, "
                                  "{newest}, are used. Check them with /tntaim selftest.",
                                  {{"game", to_string(game)}, {"newest", to_string(newest)}}));
  } else if (!before(game, {1, 9, 0}) && before(game, {1, 16, 5}) &&
             (before(game, {1, 12, 0}) || !before(game, {1, 13, 0}))) {
    warnings.push_back(diagnostic("unconfirmed_game",
                                  "The rules of game {game} are pieced together from 1.8, 1.12, "
                                  "1.16.5 and a list of changes. "
                                  "Check the answer with a real shot.",
                                  {{"game", to_string(game)}}));
  }
  const auto patches = std::to_array<std::pair<bool, const char*>>(
      {{physics.fix_cannons, "fix_cannons"},
       {physics.fix_east_west_cannoning, "fix_east_west_cannoning"},
       {physics.falling_blocks_collide_with_signs, "falling_blocks_collide_with_signs"}});
  for (const auto& [on, key] : patches) {
    if (on && !has_cannon_patches(game)) {
      warnings.push_back(diagnostic(
          "setting_without_effect",
          "The setting {key} exists only on 1.8 servers, and is ignored for game {game}.",
          {{"key", key}, {"game", to_string(game)}}));
    }
  }
  if (physics.modified()) {
    warnings.push_back(
        diagnostic("modified_physics",
                   "The physics constants are modified: this is not the game's own result."));
  }
  return warnings;
}

std::vector<Diagnostic> machine_warnings(const Physics& physics) {
  std::vector<Diagnostic> warnings;
  if (lower_case(physics.redstone_implementation) != "vanilla") {
    warnings.push_back(diagnostic(
        "other_redstone",
        "The redstone implementation {name} updates dust in another order, which is not modelled. "
        "Dispensers that fire in one tick may do so in another order than here.",
        {{"name", physics.redstone_implementation}}));
  }
  return warnings;
}

}  // namespace tntaim
