// What minecraft-data does not say about a block, and a server does not tell us.
#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "world/block_table.hpp"

namespace tntaim::block_table {
namespace {

constexpr std::string_view airs = "air cave_air void_air";
constexpr std::string_view always_watered =
    "water bubble_column kelp kelp_plant seagrass tall_seagrass";
constexpr std::string_view replaceables =
    "water lava bubble_column fire soul_fire short_grass tall_grass fern large_fern dead_bush bush "
    "short_dry_grass tall_dry_grass seagrass tall_seagrass vine glow_lichen resin_clump light "
    "structure_void warped_roots crimson_roots nether_sprouts hanging_roots leaf_litter";
constexpr std::string_view tall_flowers = "sunflower lilac rose_bush peony";
constexpr std::string_view fall_breakers =
    "ladder vine scaffolding weeping_vines weeping_vines_plant twisting_vines twisting_vines_plant "
    "cave_vines cave_vines_plant sweet_berry_bush cobweb";
constexpr std::string_view signs_and_the_like =
    "*_sign *_fence_gate *torch *_button lever tripwire tripwire_hook *chest soul_sand *_bed "
    "enchanting_table brewing_stand";

// The game judges most blocks by their size, but has decided for these.
constexpr std::string_view solid_though_small =
    "*_sign *_banner *_pressure_plate *_fence_gate *cake *lantern *_chain *lightning_rod "
    "*_amethyst_bud amethyst_cluster bamboo bell conduit moving_piston pointed_dripstone "
    "sculk_vein turtle_egg sulfur_spike dried_ghast *_wall";
constexpr std::string_view open_though_large =
    "ladder snow end_rod chorus_plant chorus_flower azalea flowering_azalea big_dripleaf "
    "scaffolding";

Behaviour behaviour_of(const State& state) {
  if (state.name == "bubble_column") {
    return state.value_of("drag") == "true" ? Behaviour::bubbles_down : Behaviour::bubbles_up;
  }
  if (is_one_of(state.value_of("potent_sulfur_state"), "dormant erupting continuous")) {
    return Behaviour::geyser;
  }
  constexpr auto behaviours = std::to_array<std::pair<std::string_view, Behaviour>>({
      {"slime_block", Behaviour::slime},
      {"*_bed", Behaviour::bed},
      {"honey_block", Behaviour::honey},
      {"soul_sand", Behaviour::soul_sand},
      {"cobweb", Behaviour::cobweb},
      {"powder_snow", Behaviour::powder_snow},
      {"tnt", Behaviour::tnt},
      {"moving_piston nether_portal end_portal end_gateway big_dripleaf", Behaviour::not_modelled},
  });
  for (const auto& [names, behaviour] : behaviours) {
    if (is_one_of(state.name, names)) {
      return behaviour;
    }
  }
  return Behaviour::plain;
}

void add_fluid(BlockTraits& traits, const State& state) {
  constexpr int full = 8;
  if (state.name == "lava") {
    traits.fluid = Fluid::lava;
  } else if (is_one_of(state.name, always_watered) || state.value_of("waterlogged") == "true") {
    traits.fluid = Fluid::water;
  } else {
    return;
  }
  int level = 0;
  if (is_one_of(state.name, "water lava")) {
    const std::string_view text = state.value_of("level");
    std::from_chars(text.data(), text.data() + text.size(), level);
  }
  traits.fluid_falling = level >= full;
  traits.fluid_amount = traits.fluid_falling ? full : full - std::max(level, 0);
}

bool is_large(const std::vector<Box>& boxes) {
  if (boxes.empty()) {
    return false;
  }
  Box hull = boxes.front();
  for (const Box& box : boxes) {
    for (int axis = 0; axis < 3; ++axis) {
      hull.lo[axis] = std::min(hull.lo[axis], box.lo[axis]);
      hull.hi[axis] = std::max(hull.hi[axis], box.hi[axis]);
    }
  }
  // A trapdoor is just large enough.
  constexpr double least_sum_of_sides = 2 + (3.0 / 16);
  const Vec3 size = hull.hi - hull.lo;
  return size.y >= 1 || size.x + size.y + size.z >= least_sum_of_sides;
}

bool blocks_motion(const std::string& name, const std::vector<Box>& boxes) {
  if (name == "resin_brick_wall") {
    return is_large(boxes);
  }
  if (is_one_of(name, solid_though_small) ||
      (name.starts_with("dead_") && name.find("_coral") != std::string::npos)) {
    return true;
  }
  return !is_one_of(name, open_though_large) && is_large(boxes);
}

/// Every shape of the game lies on 32nds, so one probe in each is enough.
bool covers_side(const std::vector<Box>& boxes, Facing side) {
  constexpr int probes = 32;
  const Vec3 outward = direction_of(side);
  const int axis = outward.x != 0 ? 0 : 2;
  const int across = 2 - axis;
  const double depth = outward[axis] > 0 ? 1 - 1e-6 : 1e-6;
  for (int row = 0; row < probes; ++row) {
    for (int column = 0; column < probes; ++column) {
      const double y = (row + 0.5) / probes;
      const double along = (column + 0.5) / probes;
      if (std::ranges::none_of(boxes, [&](const Box& box) {
            return box.lo[axis] < depth && depth < box.hi[axis] && box.lo.y < y && y < box.hi.y &&
                   box.lo[across] < along && along < box.hi[across];
          })) {
        return false;
      }
    }
  }
  return true;
}

std::uint8_t solid_sides(const BlockTraits& traits, const std::string& name, BlockSet blocks) {
  constexpr std::uint8_t all = 0b1111;
  if (is_one_of(name, "ice frosted_ice")) {
    return 0;
  }
  // 1.8 asks the material, not the shape.
  if (blocks == BlockSet::v1_8) {
    return traits.blocks_motion || name == "cobweb" ? all : 0;
  }
  if (blocks == BlockSet::v1_12) {
    constexpr std::string_view excepted =
        "*glass glowstone sea_lantern piston sticky_piston *_leaves beacon *shulker_box "
        "chorus_flower";
    const bool whole = traits.boxes == std::vector<Box>{{{}, {1, 1, 1}}} || name == "soul_sand";
    return whole && !is_one_of(name, excepted) ? all : 0;
  }
  // These hold things up with another shape than they collide with.
  if (is_one_of(name, "soul_sand mud") || traits.state == "snow[layers=8]") {
    return all;
  }
  if (is_one_of(name, "*_leaves chorus_flower")) {
    return 0;
  }
  unsigned sides = 0;
  for (const Facing side : {Facing::north, Facing::east, Facing::south, Facing::west}) {
    sides |= covers_side(traits.boxes, side) ? 1U << static_cast<unsigned>(side) : 0U;
  }
  return static_cast<std::uint8_t>(sides);
}

/// Where sand may land, and what it cannot rest on.
void add_sand_traits(BlockTraits& traits, const State& state, BlockSet blocks) {
  const std::string& name = state.name;
  const bool soft = traits.air || is_one_of(name, replaceables);
  if (is_before_flattening(blocks)) {
    traits.replaceable = soft || name == "snow" || is_one_of(name, tall_flowers);
    traits.sand_falls_through = traits.air || is_one_of(name, "fire water lava");
    return;
  }
  const bool closed_vine = name == "vine" && traits.state.find("=false") == std::string::npos;
  // Sand destroys frogspawn as it touches it.
  traits.replaceable = (soft && !closed_vine) || traits.state == "snow[layers=1]" ||
                       is_one_of(name, "sculk_vein frogspawn");
  traits.sand_falls_through =
      soft || name == "snow" || (blocks == BlockSet::v1_16 && is_one_of(name, tall_flowers));
}

}  // namespace

void add_named_traits(BlockTraits& traits, const State& state, BlockSet blocks) {
  traits.state = state.text();
  // A mod's names mean nothing to us, however they end.
  const bool modded = state.name.find(':') != std::string::npos;
  const State known{modded ? "" : state.name, state.properties};
  const std::string& name = known.name;

  traits.behaviour = behaviour_of(known);
  if (traits.behaviour == Behaviour::powder_snow) {
    // Its shape depends on what touches it, so the physics supplies it.
    traits.boxes.clear();
    traits.outline.clear();
  }
  add_fluid(traits, known);
  traits.air = is_one_of(name, airs);
  add_sand_traits(traits, known, blocks);
  if (name == "scaffolding") {
    const bool hangs = known.value_of("bottom") == "true" && known.value_of("distance") != "0";
    traits.shape_varies = hangs ? ShapeVaries::hanging_scaffolding : ShapeVaries::scaffolding;
  }
  traits.breaks_falls = is_one_of(name, fall_breakers);
  traits.blocks_motion = blocks_motion(name, traits.boxes);
  traits.solid_sides = solid_sides(traits, name, blocks);
  traits.sign_like = is_one_of(name, signs_and_the_like);
}

}  // namespace tntaim::block_table
