#include "machinery/stored_data.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/block_table.hpp"

namespace tntaim::machinery {
namespace {

constexpr std::string_view sixteen_to_a_slot =
    "ender_pearl snowball egg blue_egg brown_egg bucket *_sign *_banner honey_bottle armor_stand "
    "written_book";
constexpr std::string_view one_to_a_slot =
    "*_bucket *_sword *_shovel *_pickaxe *_axe *_hoe *_spear *_helmet *_chestplate *_leggings "
    "*_boots *_armor *_harness *_boat *_raft *minecart *_bed *shulker_box *bundle *potion *_stew "
    "*_soup *_banner_pattern *_on_a_stick bow crossbow trident mace shield elytra saddle shears "
    "flint_and_steel fishing_rod brush spyglass goat_horn cake totem_of_undying enchanted_book "
    "writable_book knowledge_book debug_stick";

int limit_of(std::string_view name) {
  if (block_table::is_one_of(name, one_to_a_slot) || name.starts_with("music_disc_")) {
    return 1;
  }
  return block_table::is_one_of(name, sixteen_to_a_slot) ? 16 : 64;
}

}  // namespace

Items::Items() : known_{{"tnt", 64}, {"water_bucket", 1}, {"bucket", 16}, {"flint_and_steel", 1}} {}

Item Items::add(std::string_view name) {
  std::string plain = lower_case(name);
  if (constexpr std::string_view prefix = "minecraft:"; plain.starts_with(prefix)) {
    plain.erase(0, prefix.size());
  }
  const auto index = std::ranges::find(known_, plain, &Known::name) - known_.begin();
  if (index == std::ssize(known_)) {
    constexpr int most_kinds = 4096;
    if (index == most_kinds) {
      refuse("too_many_items", "The containers hold more than {limit} kinds of item. Use fewer.",
             {{"limit", std::to_string(most_kinds)}});
    }
    known_.push_back({plain, limit_of(plain)});
  }
  return Item{static_cast<std::uint32_t>(index)};
}

}  // namespace tntaim::machinery
