#include "design/plan/materials.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "machinery/stored_data.hpp"
#include "world/block_table.hpp"

namespace tntaim {
namespace {

using block_table::is_one_of;
using block_table::State;
using Counts = std::map<std::string, std::int64_t>;

struct PlacedWith {
  std::string_view blocks;
  std::string_view item;
};

/// Where the item has another name than the block.
constexpr auto placed_with = std::to_array<PlacedWith>({
    {"redstone_wire", "redstone"},
    {"tripwire", "string"},
    {"water bubble_column", "water_bucket"},
    {"lava", "lava_bucket"},
    {"powder_snow", "powder_snow_bucket"},
    {"*_cauldron", "cauldron"},
    {"*candle_cake", "cake"},
    {"farmland dirt_path", "dirt"},
    {"wheat", "wheat_seeds"},
    {"carrots", "carrot"},
    {"potatoes", "potato"},
    {"beetroots", "beetroot_seeds"},
    {"cocoa", "cocoa_beans"},
    {"*pumpkin_stem", "pumpkin_seeds"},
    {"*melon_stem", "melon_seeds"},
    {"torchflower_crop", "torchflower_seeds"},
    {"pitcher_crop", "pitcher_pod"},
    {"sweet_berry_bush", "sweet_berries"},
    {"cave_vines cave_vines_plant", "glow_berries"},
    {"kelp_plant", "kelp"},
    {"weeping_vines_plant", "weeping_vines"},
    {"twisting_vines_plant", "twisting_vines"},
    {"bamboo_sapling", "bamboo"},
    {"big_dripleaf_stem", "big_dripleaf"},
    {"tall_seagrass", "seagrass"},
});

bool comes_by_itself(const State& state) {
  return is_one_of(state.name,
                   "piston_head moving_piston fire soul_fire *_portal end_gateway frosted_ice") ||
         (is_one_of(state.name, "water lava") && state.value_of("level") != "0") ||
         state.value_of("half") == "upper" || state.value_of("part") == "head";
}

/// How many of its own item one block takes.
int pieces_of(const State& state) {
  for (const std::string_view property : {"layers", "candles", "pickles", "eggs"}) {
    if (const std::string_view number = state.value_of(property); !number.empty()) {
      return number.front() - '0';
    }
  }
  return state.value_of("type") == "double" ? 2 : 1;
}

/// What is poured into it, or put on it.
std::string second_item(const State& state) {
  constexpr std::string_view potted = "potted_";
  if (state.value_of("waterlogged") == "true") {
    return "water_bucket";
  }
  if (state.name.ends_with("_cauldron")) {
    return state.name.substr(0, state.name.rfind('_')) + "_bucket";
  }
  if (state.name.ends_with("candle_cake")) {
    return state.name.substr(0, state.name.rfind('_'));
  }
  if (state.name.starts_with(potted)) {
    const std::size_t end =
        state.name.ends_with("azalea_bush") ? state.name.rfind('_') : state.name.size();
    return state.name.substr(potted.size(), end - potted.size());
  }
  return {};
}

void count_blocks(const Block& block, std::int64_t blocks, Counts& counts) {
  const State state = block_table::parse_state(block.state);
  if (const std::string item = item_for(block); !item.empty()) {
    counts[item] += blocks * pieces_of(state);
  }
  if (const std::string item = second_item(state); !item.empty()) {
    counts[item] += blocks;
  }
}

}  // namespace

int stack_size(std::string_view item) {
  machinery::Items items;
  return items.limit(items.add(item));
}

std::string item_for(const Block& block) {
  const State state = block_table::parse_state(block.state);
  if (block.air || comes_by_itself(state)) {
    return {};
  }
  for (const PlacedWith& entry : placed_with) {
    if (is_one_of(state.name, entry.blocks)) {
      return std::string(entry.item);
    }
  }
  if (state.name.starts_with("potted_")) {
    return "flower_pot";
  }
  // Torches, signs, banners, heads and corals are one item, on a wall or not.
  constexpr std::string_view on_wall = "wall_";
  std::string item = state.name;
  const std::size_t at = item.find(on_wall);
  return at == std::string::npos ? item : item.erase(at, on_wall.size());
}

std::vector<Material> count_materials(std::span<const Layer> layers) {
  std::map<const Block*, std::int64_t> blocks;
  Counts counts;
  for (const Layer& layer : layers) {
    for (const PlannedBlock& planned : layer.blocks) {
      ++blocks[planned.block.get()];
      for (const ItemStack& slot : planned.contents) {
        if (slot.count > 0) {
          counts[slot.item] += slot.count;
        }
      }
    }
  }
  for (const auto& [block, count] : blocks) {
    count_blocks(*block, count, counts);
  }
  std::vector<Material> materials;
  for (const auto& [item, count] : counts) {
    materials.push_back({item, count});
  }
  std::ranges::stable_sort(materials, std::greater{}, &Material::count);
  return materials;
}

}  // namespace tntaim
