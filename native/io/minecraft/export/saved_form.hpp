/// Blocks, items and block entities as one release of the game saves them.
#pragma once

#include "io/minecraft/export/nbt_writer.hpp"
#include "tntaim/plan.hpp"
#include "world/block_table.hpp"

namespace tntaim::exports {

class SavedForm {
 public:
  /// That of the newest release that we know and that is no later than `game`. Throws `InputError`
  /// if it is too old to be exported for.
  explicit SavedForm(GameVersion game);

  [[nodiscard]] int data_version() const { return data_version_; }
  /// Whether this is that release, or a later one.
  [[nodiscard]] bool is_from(GameVersion release) const;

  /// With "minecraft:", and with the name and the properties that it had then.
  [[nodiscard]] block_table::State state(const Block& block) const;
  /// The members of a palette's entry.
  void write_state(NbtWriter& out, const Block& block) const;

  /// Such as "minecraft:sign"; empty if the block needs no block entity.
  [[nodiscard]] std::string entity_id(const Block& block) const;
  /// The members of its block entity, but for the id and the place.
  void write_entity(NbtWriter& out, const PlannedBlock& planned) const;

 private:
  [[nodiscard]] std::string name(std::string_view today) const;

  int data_version_;
};

}  // namespace tntaim::exports
