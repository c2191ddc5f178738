/// The terrain of a world that the game saved, from 1.13 on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "tntaim/diagnostic.hpp"
#include "tntaim/dimension.hpp"
#include "tntaim/world.hpp"

namespace tntaim {

/// Reads only the columns that are asked for, and never writes. For one thread at a time.
class SavedWorld {
 public:
  /// `folder` is the world's, or that of one dimension, or a "region" folder. Blocks get the shapes
  /// of `blocks`. Throws `InputError` if no region folder is there.
  explicit SavedWorld(const std::filesystem::path& folder,
                      Dimension dimension = Dimension::overworld,
                      BlockSet blocks = BlockSet::modern);
  ~SavedWorld();
  SavedWorld(const SavedWorld&) = delete;
  SavedWorld& operator=(const SavedWorld&) = delete;
  SavedWorld(SavedWorld&& other) noexcept;
  SavedWorld& operator=(SavedWorld&& other) noexcept;

  /// What has been read so far; the rest is unknown. Run a cannon in it, `load` what the result
  /// lists as `missing`, and run again until that is nothing.
  [[nodiscard]] const World& world() const;
  /// Reads these columns. One that the game has not finished generating becomes `unloaded`.
  /// Throws `InputError` for a damaged file, or past a limit.
  void load(std::span<const Chunk> chunks);
  /// About blocks that had to be guessed.
  [[nodiscard]] std::vector<Diagnostic> warnings() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tntaim
