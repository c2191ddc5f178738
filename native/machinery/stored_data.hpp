/// What blocks store beside their states.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "machinery/cell_map.hpp"

namespace tntaim::machinery {

/// Any other item is numbered after these, by `Items`.
enum class Item : std::uint32_t { tnt, water_bucket, bucket, flint_and_steel };

struct Slot {
  Item item = Item::tnt;
  int count = 0;
};

/// The items that one machine knows.
class Items {
 public:
  Items();
  /// Takes the name with or without "minecraft:".
  Item add(std::string_view name);
  [[nodiscard]] const std::string& name(Item item) const { return of(item).name; }
  /// How many fit in a slot.
  [[nodiscard]] int limit(Item item) const { return of(item).limit; }

 private:
  struct Known {
    std::string name;
    int limit;
  };
  [[nodiscard]] const Known& of(Item item) const { return known_[static_cast<std::size_t>(item)]; }

  std::vector<Known> known_;
};

struct Container {
  std::vector<Slot> slots{};
  /// Another block has read its contents, changed them, or heard that they changed.
  bool was_noticed = false;
  // Of a hopper.
  int cooldown = 0;
  int last_turn = -1;
};

/// All of it goes with its block.
struct StoredData {
  CellMap<Container> containers{};
  /// In ticking order.
  std::vector<Cell> hoppers{};
  CellMap<int> comparator_outputs{};
};

}  // namespace tntaim::machinery
