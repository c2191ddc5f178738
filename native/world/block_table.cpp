#include "world/block_table.hpp"

#include <map>
#include <mutex>
#include <tuple>

#include "base/text.hpp"

namespace tntaim {
namespace {

using block_table::Entry;

/// A block that the game did not have yet may stand in as a shape, but brings no later physics.
void check_version(const BlockTraits& traits, const Entry& entry, BlockSet blocks) {
  const bool too_new =
      block_table::first_set(entry) > (blocks == BlockSet::v1_12 ? BlockSet::v1_16 : blocks);
  const bool special = traits.behaviour != Behaviour::plain && traits.behaviour != Behaviour::bed &&
                       traits.behaviour != Behaviour::not_modelled;
  if (too_new && special) {
    refuse("block_not_in_game",
           "{block} is not in this version of the game. Use another block, or a later version.",
           {{"block", entry.state.name}});
  }
  if (blocks == BlockSet::v1_8 && entry.state.value_of("waterlogged") == "true") {
    refuse("block_not_waterloggable",
           "This version of the game has no waterlogged blocks. Give {block} waterlogged=false, or "
           "use a later version.",
           {{"block", entry.state.name}});
  }
}

/// A server gives each of these with its own boxes, so only the table's blocks vary so.
ShapeVaries variation_by_place(std::string_view name, BlockSet blocks) {
  using block_table::is_one_of;
  constexpr std::string_view small_flowers =
      "dandelion poppy blue_orchid allium azure_bluet oxeye_daisy red_tulip orange_tulip "
      "white_tulip pink_tulip";
  if (name == "bamboo" || (blocks == BlockSet::v1_12 && is_one_of(name, small_flowers))) {
    return ShapeVaries::shifted_by_quarter;
  }
  if (is_one_of(name, "pointed_dripstone sulfur_spike")) {
    return ShapeVaries::shifted_by_eighth;
  }
  return blocks == BlockSet::v1_8 && is_one_of(name, "*_fence_gate cake cactus")
             ? ShapeVaries::rounded_to_float
             : ShapeVaries::no;
}

BlockRef make_listed_block(const Entry& entry, BlockSet blocks) {
  BlockTraits traits = block_table::listed_traits(entry, blocks);
  block_table::add_named_traits(traits, entry.state, blocks);
  check_version(traits, entry, blocks);
  if (traits.shape_varies == ShapeVaries::no) {
    traits.shape_varies = variation_by_place(entry.state.name, blocks);
  }
  return make_block(std::move(traits));
}

class BlockCache {
 public:
  BlockRef block(const Entry& entry, BlockSet blocks) {
    const Key key{blocks, entry.row, entry.index};
    const std::scoped_lock lock(mutex_);
    if (const auto found = made_.find(key); found != made_.end()) {
      return found->second;
    }
    if (made_.size() >= capacity) {
      made_.clear();
    }
    return made_.emplace(key, make_listed_block(entry, blocks)).first->second;
  }

 private:
  using Key = std::tuple<BlockSet, std::size_t, std::size_t>;
  static constexpr std::size_t capacity = 4096;
  std::mutex mutex_;
  std::map<Key, BlockRef> made_;
};

}  // namespace

BlockRef find_block(std::string_view state, BlockSet blocks) {
  static BlockCache cache;
  const Entry entry = block_table::look_up(block_table::parse_state(state), blocks);
  return entry.state.name == "air" ? air_block() : cache.block(entry, blocks);
}

BlockRef hosted_block(std::string_view state, std::vector<Box> boxes, float resistance) {
  block_table::State parsed = block_table::parse_state(state);
  block_table::add_defaults(parsed);
  BlockTraits traits;
  traits.outline = boxes;
  traits.boxes = std::move(boxes);
  traits.resistance = resistance;
  block_table::add_named_traits(traits, parsed, BlockSet::modern);
  return make_block(std::move(traits));
}

}  // namespace tntaim
