#include "io/minecraft/export/saved_form.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/minecraft/data_versions.hpp"

namespace tntaim::exports {
namespace {

using block_table::is_one_of;
using block_table::State;

/// Litematica takes any earlier file for one of 1.12.
constexpr GameVersion oldest{1, 13, 2};

struct Change {
  GameVersion since;
  std::string_view blocks;
  std::string_view word;
};

// Both tables are from minecraft-data. WorldEdit pastes air for a name or property that it lacks.
constexpr auto former_names = std::to_array<Change>({
    {{1, 14, 0}, "oak_sign", "sign"},
    {{1, 14, 0}, "oak_wall_sign", "wall_sign"},
    {{1, 14, 0}, "smooth_stone_slab", "stone_slab"},
    {{1, 17, 0}, "dirt_path", "grass_path"},
    {{1, 17, 0}, "water_cauldron", "cauldron"},
    {{1, 20, 3}, "short_grass", "grass"},
    {{1, 21, 9}, "iron_chain", "chain"},
});
constexpr auto added_properties = std::to_array<Change>({
    {{1, 15, 0}, "bell", "powered"},
    {{1, 16, 2}, "iron_chain", "axis"},
    {{1, 16, 2}, "lantern soul_lantern", "waterlogged"},
    {{1, 17, 0}, "*rail", "waterlogged"},
    {{1, 19, 0}, "*_leaves", "waterlogged"},
    {{1, 20, 0}, "decorated_pot", "cracked"},
    {{1, 20, 2}, "*_skull *_head", "powered"},
    {{1, 20, 2}, "barrier", "waterlogged"},
});

struct EntityKindOf {
  std::string_view blocks;
  /// Empty: the block's own name.
  std::string_view id{};
};

/// Those that store what a machine needs, or are invisible without one. The game makes the rest.
constexpr auto block_entities = std::to_array<EntityKindOf>({
    {"dispenser dropper hopper comparator barrel chest trapped_chest ender_chest bell conduit "
     "decorated_pot enchanting_table daylight_detector"},
    {"*copper_chest", "chest"},
    {"*shulker_box", "shulker_box"},
    {"*_hanging_sign", "hanging_sign"},
    {"*_sign", "sign"},
    {"*_banner", "banner"},
    {"*_skull *_head", "skull"},
    {"*_bed", "bed"},
});

int data_version_of(GameVersion game) {
  const auto order = [](GameVersion v) { return std::tuple(v.era, v.release, v.patch); };
  int version = 0;
  for (const imports::Release& release : imports::releases) {
    version = order(release.game) <= order(game) ? release.data_version : version;
  }
  return version;
}

void require_item_name(const std::string& item, Cell cell) {
  constexpr std::size_t longest = 128;
  if (item.empty() || item.size() > longest ||
      item.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./:") != std::string::npos) {
    refuse("bad_item_name",
           "The container at {cell} holds \"{item}\", which is no name of an item. Write it like "
           "tnt or water_bucket.",
           {{"cell", cell_text(cell)}, {"item", excerpt(item)}});
  }
}

}  // namespace

SavedForm::SavedForm(GameVersion game) : data_version_(data_version_of(game)) {
  if (!is_from(oldest)) {
    refuse("game_too_old_to_export",
           "These files hold the blocks of {oldest} and later, and the cannon is for {game}. Build "
           "it from tntaim plan, or choose a later game with --game.",
           {{"oldest", to_string(oldest)}, {"game", to_string(game)}});
  }
}

bool SavedForm::is_from(GameVersion release) const {
  return data_version_ >= data_version_of(release);
}

std::string SavedForm::name(std::string_view today) const {
  for (const Change& change : former_names) {
    today = today == change.blocks && !is_from(change.since) ? change.word : today;
  }
  return (today.find(':') == std::string_view::npos ? "minecraft:" : "") + std::string(today);
}

State SavedForm::state(const Block& block) const {
  State state = block_table::parse_state(block.state);
  for (const Change& change : added_properties) {
    if (!is_from(change.since) && is_one_of(state.name, change.blocks)) {
      std::erase_if(state.properties, [&](const auto& one) { return one.name == change.word; });
    }
  }
  if (state.name.ends_with("_wall") && !is_from({1, 16, 0})) {
    for (auto& [property, value] : state.properties) {
      if (is_one_of(property, "north east south west")) {
        value = value == "none" ? "false" : "true";
      }
    }
  }
  state.name = name(state.name);
  return state;
}

void SavedForm::write_state(NbtWriter& out, const Block& block) const {
  const State saved = state(block);
  const auto write = [&](std::string_view name_key, std::string_view properties_key) {
    out.text(name_key, saved.name);
    if (!saved.properties.empty()) {
      out.compound(properties_key, [&] {
        for (const auto& [property, value] : saved.properties) {
          out.text(property, value);
        }
      });
    }
  };
  write("Name", "Properties");
  // The game has changed these keys, and other readers have not yet.
  if (is_from({26, 3, 0})) {
    write("id", "properties");
  }
}

std::string SavedForm::entity_id(const Block& block) const {
  if (block.name() == "piston_head" || (block.name().ends_with("_bed") && is_from({26, 2, 0}))) {
    return {};
  }
  const auto* const kind = std::ranges::find_if(
      block_entities, [&](const EntityKindOf& one) { return is_one_of(block.name(), one.blocks); });
  return kind == block_entities.end() ? "" : name(kind->id.empty() ? block.name() : kind->id);
}

void SavedForm::write_entity(NbtWriter& out, const PlannedBlock& planned) const {
  std::vector<int> filled;
  for (std::size_t slot = 0; slot < planned.contents.size(); ++slot) {
    if (planned.contents[slot].count > 0) {
      filled.push_back(static_cast<int>(slot));
    }
  }
  const std::string_view block = planned.block->name();
  if (!filled.empty() || is_one_of(block, "dispenser dropper hopper")) {
    out.compounds("Items", filled.size(), [&](std::size_t i) {
      const ItemStack& stack = planned.contents[static_cast<std::size_t>(filled[i])];
      require_item_name(stack.item, planned.cell);
      out.int8("Slot", filled[i]);
      out.text("id", name(stack.item));
      if (is_from({1, 20, 5})) {
        out.int32("count", stack.count);
      } else {
        out.int8("Count", stack.count);
      }
    });
  }
  if (block == "comparator") {
    out.int32("OutputSignal", planned.output);
  }
  if (block.ends_with("_sign") && !is_from({1, 20, 0})) {
    for (const char* line : {"Text1", "Text2", "Text3", "Text4"}) {
      out.text(line, R"({"text":""})");
    }
  }
}

}  // namespace tntaim::exports
