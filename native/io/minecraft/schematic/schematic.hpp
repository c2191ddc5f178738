/// A file of blocks, in any of the four formats.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/minecraft/nbt.hpp"
#include "tntaim/import.hpp"

namespace tntaim::imports {

bool starts_like_schematic(std::string_view bytes);

class Schematic {
 public:
  /// Throws `InputError` if it is damaged, too large, or other NBT data.
  explicit Schematic(std::string_view bytes);
  // `root_` points into `unpacked_`.
  Schematic(const Schematic&) = delete;
  Schematic(Schematic&&) = delete;
  Schematic& operator=(const Schematic&) = delete;
  Schematic& operator=(Schematic&&) = delete;
  ~Schematic() = default;

  [[nodiscard]] ImportFormat format() const { return format_; }
  /// The release that saved it, if it says so.
  std::optional<GameVersion> game(std::vector<Diagnostic>& warnings) const;
  /// Adds its blocks to `imported.scene`.
  void paste(const ImportOptions& options, const Rules& rules, Imported& imported) const;

 private:
  std::string unpacked_;
  Nbt root_;
  ImportFormat format_ = ImportFormat::structure;
};

}  // namespace tntaim::imports
