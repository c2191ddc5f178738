// Every struct, enum and limit of the first release, as a program written against it names them.
#include <set>
#include <tntaim/block.hpp>
#include <tntaim/cannon.hpp>
#include <tntaim/control.hpp>
#include <tntaim/diagnostic.hpp>
#include <tntaim/format.hpp>
#include <tntaim/geometry.hpp>
#include <tntaim/import.hpp>
#include <tntaim/import_limits.hpp>
#include <tntaim/limits.hpp>
#include <tntaim/models.hpp>
#include <tntaim/observed.hpp>
#include <tntaim/outcome.hpp>
#include <tntaim/predict.hpp>
#include <tntaim/rules.hpp>
#include <tntaim/saved_world.hpp>
#include <tntaim/scene.hpp>
#include <tntaim/solve.hpp>
#include <tntaim/world.hpp>
#include <type_traits>

#include "check.hpp"

namespace released {
namespace {

using namespace tntaim;

template <typename Field>
Field sample() {
  if constexpr (std::is_arithmetic_v<Field>) {
    return static_cast<Field>(7);
  } else {
    return Field{};
  }
}

template <typename Field>
bool is_sample(const Field& field) {
  if constexpr (std::is_arithmetic_v<Field>) {
    return field == sample<Field>();
  } else {
    return true;
  }
}

/// Fills the struct by position, and reads it by name. A field that was moved, renamed or put
/// before the end fails to compile, or gets another's value.
template <typename Struct, typename... Field>
void fields(Field Struct::*... field) {
  const Struct filled{sample<Field>()...};
  check((is_sample(filled.*field) && ...));
}

template <typename Enum>
void distinct(std::initializer_list<Enum> values) {
  check(std::set<Enum>(values).size() == values.size());
}

// A limit may rise, but not fall.
static_assert(limits::moving_entities >= (10'000));
static_assert(limits::pinned_count >= (1 << 24));
static_assert(limits::ticks >= (100'000));
static_assert(limits::path_points >= (2'000'000));
static_assert(limits::filled_cells >= (std::int64_t{1} << 26));
static_assert(limits::sections >= (1 << 16));
static_assert(limits::coordinate >= (30'000'000));
static_assert(limits::speed >= (30'000'000));
static_assert(limits::blast_power >= (128));
static_assert(limits::simulated_settings >= (1'000'000));
static_assert(limits::solutions >= (1'000'000));
static_assert(limits::shots >= (1'000'000));
static_assert(limits::scene_bytes >= (16 << 20));
static_assert(limits::nesting >= (64));
static_assert(limits::import_bytes >= (16 << 20));
static_assert(limits::schematic_unpacked_bytes >= (64 << 20));
static_assert(limits::schematic_cells >= (1 << 25));
static_assert(limits::schematic_boxes >= (1 << 20));
static_assert(limits::schematic_regions >= (4096));
static_assert(limits::block_states >= (1 << 15));
static_assert(limits::unknown_block_states >= (512));
static_assert(limits::nbt_nesting >= (512));
static_assert(limits::nbt_tags >= (1 << 23));
static_assert(limits::chunk_bytes >= (32 << 20));
static_assert(limits::world_columns >= (4096));
static_assert(limits::world_unpacked_bytes >= (1 << 30));
static_assert(limits::world_columns_asked >= (1 << 16));
static_assert(limits::ratio_groups >= (256));
static_assert(limits::recorded_samples >= 200'000);

}  // namespace

void use_declarations() {
  fields(&BlockTraits::state, &BlockTraits::boxes, &BlockTraits::outline, &BlockTraits::resistance,
         &BlockTraits::behaviour, &BlockTraits::fluid, &BlockTraits::fluid_amount,
         &BlockTraits::fluid_falling, &BlockTraits::air, &BlockTraits::replaceable,
         &BlockTraits::blocks_motion, &BlockTraits::solid_sides, &BlockTraits::sign_like);
  fields(&Dial::name, &Dial::kind, &Dial::group, &Dial::range, &Dial::sums);
  fields(&Repeaters::on_four, &Repeaters::last, &Repeaters::odd_tick);
  fields(&Control::pool, &Control::cancel, &Control::deadline, &Control::progress);
  fields(&Diagnostic::code, &Diagnostic::message, &Diagnostic::args);
  fields(&Example::name, &Example::text);
  fields(&Vec3::x, &Vec3::y, &Vec3::z);
  fields(&Box::lo, &Box::hi);
  fields(&Cell::x, &Cell::y, &Cell::z);
  fields(&CellRange::from, &CellRange::to);
  fields(&Chunk::x, &Chunk::z);
  fields(&ImportOptions::game, &ImportOptions::server, &ImportOptions::cannon,
         &ImportOptions::pearl_at, &ImportOptions::replay, &ImportOptions::tick_unit,
         &ImportOptions::at, &ImportOptions::body, &ImportOptions::for_saving,
         &ImportOptions::into);
  fields(&Imported::scene, &Imported::format, &Imported::target, &Imported::warnings);
  fields(&UcsmFiles::points, &UcsmFiles::settings);
  fields(&formula::Launch::v0r, &formula::Launch::v0y, &formula::Launch::y0);
  fields(&formula::State::r, &formula::State::y, &formula::State::vr, &formula::State::vy);
  fields(&formula::Furthest::launch, &formula::Furthest::tick, &formula::Furthest::reachable);
  fields(&tether::Vec2::x, &tether::Vec2::y);
  fields(&tether::Multipliers::gravity, &tether::Multipliers::collision_constant,
         &tether::Multipliers::natural_length, &tether::Multipliers::rubber_constant,
         &tether::Multipliers::ball_mass);
  fields(&tether::Waypoint::tick, &tether::Waypoint::anchor);
  fields(&tether::Setup::anchor, &tether::Setup::anchor_path, &tether::Setup::position,
         &tether::Setup::velocity, &tether::Setup::mass, &tether::Setup::radius,
         &tether::Setup::arena, &tether::Setup::multipliers, &tether::Setup::max_speed,
         &tether::Setup::rest_speed, &tether::Setup::growth, &tether::Setup::max_stretch,
         &tether::Setup::stretch_growth, &tether::Setup::overstretch);
  fields(&tether::State::tick, &tether::State::position, &tether::State::velocity,
         &tether::State::anchor, &tether::State::mass, &tether::State::radius);
  fields(&tether::Run::path, &tether::Run::snapped_at, &tether::Run::modified,
         &tether::Run::warnings);
  fields(&Sample::id, &Sample::entity, &Sample::position, &Sample::velocity, &Sample::fuse,
         &Sample::power, &Sample::grounded);
  fields(&Frame::tick, &Frame::spawned, &Frame::entities, &Frame::gone);
  fields(&Recording::stage, &Recording::frames);
  fields(&TracedFlight::id, &TracedFlight::group, &TracedFlight::entity, &TracedFlight::real,
         &TracedFlight::predicted, &TracedFlight::error);
  fields(&Parting::tick, &Parting::flight, &Parting::real, &Parting::predicted, &Parting::cause);
  fields(&Trace::flights, &Trace::compared, &Trace::parting, &Trace::scene, &Trace::warnings,
         &Trace::missing);
  fields(&PlannedSpawn::group, &PlannedSpawn::entity, &PlannedSpawn::tick, &PlannedSpawn::position,
         &PlannedSpawn::velocity, &PlannedSpawn::fuse, &PlannedSpawn::power,
         &PlannedSpawn::remove_after);
  fields(&Firing::spawns, &Firing::payload_only, &Firing::missing);
  fields(&SelfTestPlan::spawns, &SelfTestPlan::missing);
  fields(&Verdict::outcome, &Verdict::summary, &Verdict::checks, &Verdict::trace,
         &Verdict::recording);
  fields(&LearnOptions::builder, &LearnOptions::world, &LearnOptions::earlier);
  fields(&Lesson::scene, &Lesson::shot, &Lesson::real_end, &Lesson::ignored, &Lesson::notes,
         &Lesson::missing);
  fields(&PathPoint::tick, &PathPoint::position, &PathPoint::velocity, &PathPoint::fuse,
         &PathPoint::grounded);
  fields(&End::event, &End::tick, &End::position);
  fields(&Explosion::tick, &Explosion::centre, &Explosion::power, &Explosion::group,
         &Explosion::count, &Explosion::in_fluid);
  fields(&BrokenBlock::cell, &BrokenBlock::block, &BrokenBlock::certain, &BrokenBlock::tick,
         &BrokenBlock::body);
  fields(&PredictOptions::ticks, &PredictOptions::intact, &PredictOptions::paths,
         &PredictOptions::seed, &PredictOptions::shot, &PredictOptions::exhaustive);
  fields(&Track::group, &Track::index, &Track::entity, &Track::payload, &Track::path, &Track::end,
         &Track::unchecked_from);
  fields(&SandStack::x, &SandStack::z, &SandStack::bottom, &SandStack::height);
  fields(&Arrival::group, &Arrival::count, &Arrival::end);
  fields(&Prediction::entities, &Prediction::explosions, &Prediction::arrivals, &Prediction::stacks,
         &Prediction::broken, &Prediction::self_damage, &Prediction::modified,
         &Prediction::warnings, &Prediction::missing, &Prediction::tnt_left);
  fields(&BlastReport::broken, &BlastReport::warnings, &BlastReport::missing);
  fields(&GameVersion::era, &GameVersion::release, &GameVersion::patch);
  fields(&ChunkRange::from, &ChunkRange::to);
  fields(&Physics::max_tnt_per_tick, &Physics::tnt_height_nerf, &Physics::falling_block_height_nerf,
         &Physics::prevent_tnt_from_moving_in_water, &Physics::optimize_explosions,
         &Physics::fix_cannons, &Physics::fix_east_west_cannoning,
         &Physics::falling_blocks_collide_with_signs, &Physics::nether, &Physics::ticking_chunks,
         &Physics::gravity, &Physics::drag, &Physics::blast_power, &Physics::restitution,
         &Physics::rest_speed, &Physics::max_speed);
  fields(&Rules::blocks, &Rules::world_bottom, &Rules::world_top, &Rules::gravity, &Rules::drag,
         &Rules::ground_factor, &Rules::fuse_has_extra_tick, &Rules::float_kick,
         &Rules::sideways_kick, &Rules::chained_tnt_ticks_at_once, &Rules::dispensed_tnt_lift,
         &Rules::lit_tnt_lift, &Rules::sand_drag_before_landing, &Rules::pearl_gravity,
         &Rules::pearl_drag, &Rules::pearl_water_drag, &Rules::pearl_moves_after_drag,
         &Rules::pearl_touches_blocks, &Rules::pearl_bubbles_uncapped, &Rules::axis_order,
         &Rules::clipping, &Rules::single_axis_clips_locally, &Rules::box_is_state,
         &Rules::tiny_moves, &Rules::wall_stop, &Rules::support_is_block_rested_on,
         &Rules::touch_shrink, &Rules::touched_cells, &Rules::speed_factor_first, &Rules::bounce,
         &Rules::beds_bounce, &Rules::slime_slows, &Rules::soul_sand_slows_per_cell,
         &Rules::honey_undoes_drag, &Rules::bubbles_surface_by_shape,
         &Rules::signs_stop_falling_blocks, &Rules::currents, &Rules::currents_push_tnt,
         &Rules::lava_pushes, &Rules::lava_push, &Rules::float_lengths,
         &Rules::float_distance_share, &Rules::unit_threshold, &Rules::least_push_distance,
         &Rules::blast_centre_lift, &Rules::pushes_aim_at_middle, &Rules::float_exposure_steps,
         &Rules::fused_exposure_samples, &Rules::stepping_ray_walk, &Rules::outlines_shield,
         &Rules::blast_rays_stop_at_world_limits, &Rules::exposure_reused_within_tick,
         &Rules::tnt_ticks_allowed, &Rules::tnt_height_limit, &Rules::sand_height_limit,
         &Rules::ticking_chunks, &Rules::modified, &Rules::blast_power_scale, &Rules::restitution,
         &Rules::rest_speed, &Rules::max_speed);
  fields(&DialRange::min, &DialRange::max, &DialRange::step, &DialRange::initial,
         &DialRange::switches);
  fields(&Amount::value, &Amount::dial, &Amount::follows);
  fields(&Group::name, &Group::entity, &Group::payload, &Group::positions, &Group::velocities,
         &Group::count, &Group::tick, &Group::fuse, &Group::power, &Group::pinned, &Group::release,
         &Group::block);
  fields(&GroupChange::group, &GroupChange::positions, &GroupChange::velocities,
         &GroupChange::count, &GroupChange::tick, &GroupChange::fuse, &GroupChange::power,
         &GroupChange::release);
  fields(&Mode::name, &Mode::bits, &Mode::changes);
  fields(&BlockFill::cells, &BlockFill::block);
  fields(&ObservedDial::dial, &ObservedDial::min, &ObservedDial::max);
  fields(&Learned::world, &Learned::observed, &Learned::replay_error, &Learned::machinery,
         &Learned::shots);
  fields(&WorldHeight::min, &WorldHeight::max);
  fields(&Scene::description, &Scene::game, &Scene::server, &Scene::physics, &Scene::ground,
         &Scene::height, &Scene::blocks, &Scene::body, &Scene::origin, &Scene::facing,
         &Scene::groups, &Scene::modes, &Scene::learned);
  fields(&Placement::origin, &Placement::facing, &Placement::mirror);
  fields(&Target::point, &Target::any_height);
  fields(&SolveOptions::target, &SolveOptions::top, &SolveOptions::tolerance, &SolveOptions::ticks,
         &SolveOptions::intact, &SolveOptions::allow_damage, &SolveOptions::robust,
         &SolveOptions::robust_candidates, &SolveOptions::shots, &SolveOptions::seed,
         &SolveOptions::exhaustive, &SolveOptions::cache);
  fields(&GunnerOffset::beyond, &GunnerOffset::right, &GunnerOffset::above);
  fields(&Scatter::hit_chance, &Scatter::radius50, &Scatter::radius95);
  fields(&Solution::setting, &Solution::miss, &Solution::end, &Solution::offset, &Solution::gunner,
         &Solution::tnt, &Solution::self_damage, &Solution::scatter);
  fields(&SolveResult::reachable, &SolveResult::reason, &SolveResult::solutions,
         &SolveResult::modified, &SolveResult::warnings, &SolveResult::missing);
  fields(&TableOptions::ticks, &TableOptions::intact, &TableOptions::held);
  fields(&TableRow::setting, &TableRow::end, &TableRow::range, &TableRow::yaw, &TableRow::tnt,
         &TableRow::self_damage);
  fields(&RangeTable::rows, &RangeTable::modified, &RangeTable::warnings, &RangeTable::missing);
  fields(&SpreadOptions::target, &SpreadOptions::radius, &SpreadOptions::shots,
         &SpreadOptions::seed, &SpreadOptions::ticks, &SpreadOptions::intact,
         &SpreadOptions::exhaustive);
  fields(&Spread::nominal, &Spread::centre, &Spread::scatter, &Spread::ends, &Spread::modified,
         &Spread::warnings, &Spread::missing);
  fields(&Column::status, &Column::lowest_section, &Column::sections);
  fields(&World::Fill::cells, &World::Fill::block);

  distinct({Fluid::none, Fluid::water, Fluid::lava});
  distinct({Behaviour::plain, Behaviour::slime, Behaviour::bed, Behaviour::honey,
            Behaviour::soul_sand, Behaviour::cobweb, Behaviour::powder_snow, Behaviour::bubbles_up,
            Behaviour::bubbles_down, Behaviour::tnt, Behaviour::not_modelled});
  distinct({DialKind::count, DialKind::tick, DialKind::mode});
  distinct({Facing::north, Facing::east, Facing::south, Facing::west});
  distinct({ImportFormat::pearl_calculator, ImportFormat::pearl_calculator_list,
            ImportFormat::share_code, ImportFormat::lsp, ImportFormat::ratio,
            ImportFormat::carpet_log, ImportFormat::sponge_schematic, ImportFormat::litematic});
  distinct({TickUnit::game, TickUnit::redstone});
  distinct({formula::Form::published, formula::Form::integral, formula::Form::exact});
  distinct({tether::Overstretch::hold, tether::Overstretch::snap});
  distinct({SelfTestOutcome::passed, SelfTestOutcome::failed, SelfTestOutcome::inconclusive});
  distinct({Event::explode, Event::land, Event::broke, Event::hit, Event::removed, Event::running});
  distinct({Paths::none, Paths::payloads, Paths::all});
  distinct({Server::vanilla, Server::spigot, Server::paper});
  distinct({BlockSet::v1_8, BlockSet::v1_16, BlockSet::modern});
  distinct({AxisOrder::x_first, AxisOrder::larger_first, AxisOrder::smaller_first});
  distinct({Clipping::exact, Clipping::tolerant, Clipping::paper});
  distinct({TinyMoves::kept, TinyMoves::dropped, TinyMoves::dropped_if_clipped});
  distinct({WallStop::each_axis, WallStop::corner_keeps_x, WallStop::each_axis_tolerant});
  distinct({TouchedCells::final_box, TouchedCells::straight_path, TouchedCells::legs_achieved,
            TouchedCells::legs_wanted});
  distinct({Bounce::full, Bounce::damped, Bounce::restitution});
  distinct({Currents::decay, Currents::levels, Currents::levels_revised});
  distinct({Dimension::overworld, Dimension::nether, Dimension::end});
  distinct({EntityKind::tnt, EntityKind::sand, EntityKind::pearl});
  distinct({ColumnStatus::ticking, ColumnStatus::lazy, ColumnStatus::unloaded});
}

}  // namespace released
