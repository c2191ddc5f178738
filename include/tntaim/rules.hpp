/// Game versions and servers, resolved once into the constants and switches in force.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/geometry.hpp"

namespace tntaim {

/// 1.21.11 is {1, 21, 11}; 26.3 is {26, 3, 0}. It has no order: ask `rules_for` instead.
struct GameVersion {
  int era = 1;
  int release = 21;
  int patch = 11;
  friend constexpr bool operator==(const GameVersion&, const GameVersion&) = default;
};

/// Reads "1.21.11" or "26.3"; a suffix such as "-pre1" is ignored. Throws `InputError`.
GameVersion parse_game_version(std::string_view text);
std::string to_string(GameVersion version);

enum class Server : std::uint8_t { vanilla, spigot, paper };

struct ChunkRange {
  Chunk from;
  Chunk to;
  friend constexpr bool operator==(const ChunkRange&, const ChunkRange&) = default;
};

/// A scene's `physics`: the server's settings, and constants changed by mods.
struct Physics {
  /// Absent: the server's default (100 on Spigot and Paper). Zero or less: no limit, from 1.9.
  std::optional<int> max_tnt_per_tick{};
  /// TNT or sand whose feet rise above this is deleted.
  std::optional<double> tnt_height_nerf{};
  std::optional<double> falling_block_height_nerf{};
  bool prevent_tnt_from_moving_in_water = false;
  bool optimize_explosions = false;
  /// These three exist on 1.8 servers only.
  bool fix_cannons = false;
  bool fix_east_west_cannoning = false;
  bool falling_blocks_collide_with_signs = false;
  /// Lava pushes harder in the Nether.
  bool nether = false;
  /// Entities outside these chunks are frozen, but can be pushed. Absent: every chunk ticks.
  std::optional<ChunkRange> ticking_chunks{};

  /// Multipliers. Changing any field from here to `max_speed` marks results as `modified`.
  double gravity = 1;
  double drag = 1;
  double blast_power = 1;
  /// The share of its speed that TNT or sand keeps when it bounces off a block.
  double restitution = 0;
  /// A bounce slower than this, in blocks per tick, is none.
  double rest_speed = 0;
  /// Blocks per tick.
  std::optional<double> max_speed{};

  /// Blasts push sand as they push TNT, as on modern factions servers.
  bool falling_block_parity = false;
  /// A height nerf of 0 is a height, as on Paper from 1.19. Otherwise it means off.
  bool zero_nerf_is_height = false;

  // For machines: settings of Paper, or for the hopper's numbers of Spigot. Absent: their default.
  bool allow_piston_duplication = false;
  bool allow_permanent_block_break_exploits = false;
  /// Any other than "vanilla" is not modelled, and gives a warning.
  std::string redstone_implementation = "vanilla";
  std::optional<int> max_block_ticks{};
  std::optional<int> max_fluid_ticks{};
  bool disable_noteblock_updates = false;
  bool disable_tripwire_updates = false;
  bool cooldown_when_full = true;
  std::optional<int> hopper_transfer{};
  std::optional<int> hopper_check{};
  std::optional<int> hopper_amount{};

  [[nodiscard]] bool modified() const;
  friend bool operator==(const Physics&, const Physics&) = default;
};

/// Which generation of block names and shapes a version has. `v1_12` is for 1.9 to 1.12.
enum class BlockSet : std::uint8_t { v1_8, v1_16, modern, v1_12 };
/// Y always comes first.
enum class AxisOrder : std::uint8_t { x_first, larger_first, smaller_first };
/// How a box is stopped on one axis: with no tolerance, within 1e-7, or Paper's variant of that.
enum class Clipping : std::uint8_t { exact, tolerant, paper };
/// Which tiny moves are dropped.
enum class TinyMoves : std::uint8_t { kept, dropped, dropped_if_clipped };
/// How a wall zeroes velocity.
enum class WallStop : std::uint8_t { each_axis, corner_keeps_x, each_axis_tolerant };
/// Which cells act on an entity that moved.
enum class TouchedCells : std::uint8_t { final_box, straight_path, legs_achieved, legs_wanted };
enum class Bounce : std::uint8_t { full, damped, restitution };
enum class Currents : std::uint8_t { decay, levels, levels_revised, levels_by_own_depth };
/// How far along a fast move water, ladders and the like reset the distance fallen.
enum class FallReset : std::uint8_t { never, whole_move, eight_blocks };

/// Every field is one rule of docs/machines.md. The defaults are those of vanilla 1.21.11.
struct MachineRules {
  /// An update that is sent during another waits until that one's receiver has finished.
  bool updates_are_held = true;
  /// The game drops the rest of a longer chain of updates.
  int longest_chain = 1'000'000;
  /// In one game tick.
  int block_ticks_allowed = 65'536;
  int fluid_ticks_allowed = 65'536;
  /// They retract at once, empty each cell with all its updates, and shove by fixed distances.
  bool pistons_of_1_8 = false;
  /// A block travels as it was when the piston started, even if an update has lit it since.
  bool pistons_duplicate = true;
  /// A plain piston that retracts removes whatever is in front of it.
  bool pistons_break_anything = true;
  bool cobweb_scales_shove = false;
  /// Otherwise the block goes in its entity's first tick.
  bool sand_leaves_at_once = true;
  /// Added to the y of its cell when sand starts to fall.
  double sand_lift = 0;
  /// It cannot trip again in the tick in which it let go.
  bool tripwire_waits = false;
  bool tripwire_changes = true;
  bool note_blocks_change = true;
  bool water_evaporates = false;
  /// A hopper's wait after moving items, its wait after moving none, and how many it moves.
  int hopper_transfer = 8;
  int hopper_check = 1;
  int hopper_amount = 1;
  bool hopper_cools_when_full = false;
  /// A container that is pulled from tells its comparators only after the hopper has.
  bool giver_pokes_last = false;
  /// A hopper that is about to act waits after any item that it gets, even if it was not empty.
  bool hopper_waits_after_any_item = false;

  /// As before 1.13: blocks look at their support, and sand at the cell below, on any update.
  bool only_neighbour_updates = false;
  /// Dust and diodes drop on a shape update from below too.
  bool redstone_drops_on_shape = true;
  /// Dust's shape updates over an edge reach any block but an observer.
  bool diagonal_shapes_reach_all = false;
  bool dust_climbs_trapdoors = true;
  /// Dust climbs only conductors, and powers a side only as the end of a straight line.
  bool dust_points_straight = false;
  /// Dust loses one level at a time.
  bool dust_counts_down = false;
  /// Paper's fix-cannons changes the order in which dust, torches and diodes send updates.
  bool fixed_cannon_order = false;
  /// When they change: once for the old state, and once for the new.
  bool torches_announce_twice = false;
  bool repeaters_announce_twice = false;
  /// Of the booking that ends a pulse shorter than the repeater's delay.
  int short_pulse_priority = -2;
  /// Even while the side input is greater.
  bool comparator_stores_rear = false;
  /// It takes no side input from a redstone block, and may be on with an output of 0.
  bool comparators_of_1_8 = false;
  /// What a piston crushes sends its updates before the load starts to move.
  bool crushed_leave_at_once = false;
  /// A shove touches the blocks along the entity's own last move again, which is not modelled.
  bool shove_retraces_move = false;
  bool note_blocks_hear_heads = true;
  /// How far from its cell's sides a pressure plate feels an entity.
  double plate_inset = 0.0625;
  /// Water that changes its level sends its shape updates before its neighbour updates.
  bool water_shapes_first = false;
  bool water_updates_below = true;
  /// A set of the parts whose rules were not read for this game. They warn when they are reached.
  std::uint32_t unconfirmed = 0;

  friend bool operator==(const MachineRules&, const MachineRules&) = default;
};

/// Every field is one rule of docs/physics.md. The defaults are those of vanilla 1.21.11.
struct Rules {
  BlockSet blocks = BlockSet::modern;
  /// The default `height` of a scene.
  int world_bottom = -64;
  int world_top = 320;

  // TNT and sand.
  double gravity = 0.04;
  double drag = 0.98;
  double ground_factor = 0.7;
  bool fuse_has_extra_tick = false;
  bool float_kick = false;
  bool sideways_kick = true;
  bool chained_tnt_ticks_at_once = false;
  /// Added to the y of its cell when TNT is dispensed, or lit as a block.
  double dispensed_tnt_lift = 0;
  double lit_tnt_lift = 0;
  bool sand_drag_before_landing = false;

  // Pearls.
  double pearl_gravity = 0.03;
  double pearl_drag = 0.99F;
  double pearl_water_drag = 0.8F;
  bool pearl_moves_after_drag = true;
  bool pearl_touches_blocks = true;
  bool pearl_bubbles_uncapped = false;

  // Moving against blocks.
  AxisOrder axis_order = AxisOrder::larger_first;
  Clipping clipping = Clipping::tolerant;
  bool single_axis_clips_locally = false;
  bool box_is_state = false;
  TinyMoves tiny_moves = TinyMoves::dropped_if_clipped;
  WallStop wall_stop = WallStop::each_axis_tolerant;
  bool support_is_block_rested_on = true;
  double touch_shrink = 1e-5F;
  TouchedCells touched_cells = TouchedCells::legs_wanted;
  bool speed_factor_first = true;
  Bounce bounce = Bounce::damped;
  bool beds_bounce = true;
  bool slime_slows = true;
  bool soul_sand_slows_per_cell = false;
  bool honey_undoes_drag = true;
  bool bubbles_surface_by_shape = true;
  bool signs_stop_falling_blocks = false;

  // Fluids.
  Currents currents = Currents::levels;
  bool currents_push_tnt = true;
  bool lava_pushes = true;
  double lava_push = 0.0023333333333333335;

  // Explosions.
  bool float_lengths = false;
  /// The distance as a share of the blast's reach is rounded to binary32 as well.
  bool float_distance_share = false;
  double unit_threshold = 1e-5F;
  /// A blast nearer than this to the point that it aims at gives no push.
  double least_push_distance = 1e-5F;
  double blast_centre_lift = 0.061250001192092896;
  bool pushes_aim_at_middle = false;
  bool float_exposure_steps = false;
  bool fused_exposure_samples = false;
  bool stepping_ray_walk = false;
  bool outlines_shield = false;
  bool blast_rays_stop_at_world_limits = true;
  bool exposure_reused_within_tick = false;

  // Server limits.
  /// How many TNT may tick in one game tick; absent = all.
  std::optional<int> tnt_ticks_allowed{};
  std::optional<double> tnt_height_limit{};
  std::optional<double> sand_height_limit{};
  std::optional<ChunkRange> ticking_chunks{};

  // Modded servers.
  bool modified = false;
  float blast_power_scale = 1;
  double restitution = 0;
  double rest_speed = 0;
  std::optional<double> max_speed{};

  // Pearls.
  bool pearl_hit_margin_grows = true;
  bool pearl_hits_border = true;
  bool blasts_push_pearls = true;

  // Sand, and TNT blocks.
  bool blasts_aim_at_sand_feet = false;
  bool sand_flies_on_over_gaps = false;
  bool sand_lasts_on_world_top = false;
  bool lit_tnt_centre_is_float = false;

  // Moving against blocks.
  bool bounces_at_gravity = false;
  /// It then turns a component under 1e-7 into zero, wherever the entity is.
  bool border_is_always_obstacle = false;
  bool obstacle_search_overflows = true;
  bool float_fall_distance = false;
  bool falls_count_in_water = false;
  FallReset fall_reset = FallReset::eight_blocks;
  bool packed_snow_must_be_met = true;

  MachineRules machinery{};

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Throws `InputError` for a game before 1.8, and for `physics` that would make a run unstable.
Rules rules_for(GameVersion game, Server server = Server::vanilla, const Physics& physics = {});

/// What is in doubt about those rules: a game newer than we know, a setting without effect.
std::vector<Diagnostic> rule_warnings(GameVersion game, Server server, const Physics& physics);
/// What is in doubt for a machine, beyond that.
std::vector<Diagnostic> machine_warnings(const Physics& physics);

}  // namespace tntaim
